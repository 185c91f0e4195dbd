<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 240

instr 3
	; fills the gaps like room tone
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4200, p3, 340
	aOut moogladder aSaw, kCut, 0.10
	outs aOut, aOut
endin

instr 4
	; does the double bass's job
	kCount line 6, p3, 2
	aOut buzz p4, cpsmidinn(p5), kCount, 1
	aOut linen aOut, 0.03, p3, 0.15
	outs aOut * 0.4, aOut
endin

instr 5
	; the melody that people will hum
	aSquare vco2 p4, cpsmidinn(p5), 10
	kSweep linseg 401, p3 * 0.3, 4127, p3 * 0.6, 643
	aOut butterlp aSquare, kSweep
	outs aOut, aOut
endin

instr 6
	; ostinato that drives the tempo
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 3.1, iHz * 2
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.33
	outs aL, aR
endin

instr 7
	; marks the beat; Camille Halloran counts from it
	kStep linseg 1, 0.07, 1, 0.001, 1.335, 1, 1.335
	kFade line p4, p3, 0
	aOut foscil kFade, cpsmidinn(p5) * kStep, 1, 8, 2.0, 1
	outs aOut, aOut
endin

instr 8
	; carries the tune and must stay in front
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.25, iHz * 2
	a3 poscil p4 * 0.07, iHz * 3
	aOut linen a1 + a2 + a3, 0.04, p3, 0.10
	outs aOut, aOut
endin

instr 9
	; the low end; keep it mono below 147 Hz
	kIndex line 12, p3, 0.7
	aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
	aOut linen aOut, 0.03, p3, 0.1
	outs aOut, aOut
endin

instr 11
	; faint colour from the back of the hall
	aSource vco2 p4, cpsmidinn(p5)
	aFirst butterbp aSource, 500, 80
	aSecond butterbp aSource, 1320, 110
	aOut linen aFirst + aSecond * 0.6, 0.05, p3, 0.1
	outs aOut, aOut * 0.6
endin

instr 12
	; takes the theme; Tomás Sandoval wants it in the spotlight
	aOut pluck p4, cpsmidinn(p5), 156, 0, 3, 0.5
	outs aOut, aOut * 0.6
endin

instr 13
	; walks the roots two octaves down
	kDive expon 3, p3, 0.5
	aRaw vco2 p4, cpsmidinn(p5) * kDive
	aOut butterhp aRaw, 356
	outs aOut, aOut
endin

instr 15
	; off-beat accents, 19 ms ahead
	kDive expon 8, p3, 0.5
	aRaw vco2 p4, cpsmidinn(p5) * kDive
	aOut butterhp aRaw, 368
	outs aOut, aOut
endin

instr 18
	; haze behind the scene
	iHz = cpsmidinn(p5)
	a1 oscil p4, iHz, 1
	a3 oscil p4 / 3, iHz * 3, 1
	a5 oscil p4 / 5, iHz * 5, 1
	aOut = a1 + a3 + a5
	outs aOut, aOut
endin

instr 19
	; should only be missed when it stops
	iHz = cpsmidinn(p5)
	aString pluck p4, iHz, iHz, 0, 1
	aOut linen aString, 0, p3, 0.08
	outs aOut, aOut * 0.9
endin

instr 22
	; sings the main line
	kSnap expseg 17, 0.07, 1.5, p3, 0.5
	aOut foscil p4, cpsmidinn(p5), 1, 1, kSnap, 1
	outs aOut, aOut * 0.4
endin

instr 24
	; holds down the bottom under everything else
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.32
	aOut butterlp aPulse, 5100
	outs aOut, aOut
endin

instr 27
	; the groove, so keep its timing tight
	iHz = cpsmidinn(p5)
	aSub poscil 0.4, iHz / 2
	aEight poscil 0.7, iHz
	aFifth poscil 0.1, iHz * 3
	aOut linen (aSub + aEight + aFifth) * p4, 0.003, p3, 0.02
	outs aOut * 0.6, aOut
endin

instr 28
	; rumbles on small speakers, but we need its weight
	iHz = cpsmidinn(p5)
	aTop poscil iHz * 1.5, iHz * 9
	aMiddle poscil iHz * 1.7, iHz * 2 + aTop
	aOut poscil p4, iHz + aMiddle
	outs aOut * 0.4, aOut
endin

instr 29
	; this is what the audience follows
	kEnv expon p4, p3, 0.004
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 2, cpsmidinn(p5) * 2.82
	outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 30
	; our hi-hat, more or less
	aStatic randh p4, 6133
	kClose expon 5670, p3, 109
	aOut butterlp aStatic, kClose
	outs aOut, aOut * 0.5
endin

instr 31
	; a soft bed far behind the rest
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 118
	aL, aR pan2 aBand * 15, 0.55
	outs aL, aR
endin

instr 32
	; keeps the pulse for the others
	kPress line 2.6, p3, 3.1
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.125, 5.2, 0.004, 1
	outs aOut, aOut
endin

instr 35
	; ambient glue, well under the voices
	aOut wgpluck2 0.48, p4, cpsmidinn(p5), 0.24, 0.51
	outs aOut * 0.5, aOut
endin

instr 36
	; the hook, dry and in the centre of attention
	aOut pluck p4, cpsmidinn(p5), 128, 0, 3, 0.5
	outs aOut * 0.8, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 162
i 3 0 0.5 0.08 53
i 3 1.5 1.5 0.03 57
i 4 2 0.5 0.08 43
i 4 2.5 0.5 0.03 41
i 3 3.5 0.5 0.12 60
i 4 4 1.5 0.1 47
i 5 4 1 0.12 77
i 3 5 0.5 0.04 52
i 4 5.5 0.5 0.13 36
i 5 6 0.5 0.13 79
i 6 6 0.5 0.07 69
i 5 6.5 0.5 0.13 76
i 5 7 1 0.13 72
i 6 7.5 1 0.07 60
i 7 8 1.5 0.1 67
i 6 8.5 1 0.14 62
i 6 9.5 1.5 0.1 64
i 8 10 0.5 0.05 76
i 7 10.5 0.5 0.06 65
i 7 11 1.5 0.03 67
i 8 11.5 0.5 0.1 72
i 8 12 0.5 0.04 74
i 9 12 1.5 0.09 45
i 7 12.5 1.5 0.04 72
i 8 12.5 1 0.13 72
i 11 14 0.5 0.07 55
i 7 14 0.5 0.12 60
i 11 14.5 1.5 0.06 53
i 9 14.5 0.5 0.14 47
i 9 15 0.5 0.07 43
i 9 15.5 1 0.06 47
i 12 16 1.5 0.13 76
i 11 17 1.5 0.13 52
i 12 17.5 1 0.08 74
i 13 18 0.5 0.03 40
i 11 18.5 1.5 0.13 53
i 12 19 1.5 0.11 76
i 13 19.5 0.5 0.03 43
i 11 20 0.5 0.05 52
i 13 20 0.5 0.12 45
i 15 20 1 0.09 72
i 11 20.5 1.5 0.11 53
i 13 20.5 0.5 0.13 36
i 13 21 0.5 0.14 40
i 15 21 0.5 0.11 62
i 12 21.5 1.5 0.04 77
i 11 22 1.5 0.04 52
i 15 22 1.5 0.13 65
i 18 22 1 0.13 55
i 18 23 1.5 0.12 60
i 12 23.5 0.5 0.04 83
i 19 24 1 0.07 52
i 15 24.5 1 0.09 67
i 18 25 0.5 0.14 50
i 18 26 0.5 0.05 48
i 19 26 1.5 0.06 50
i 22 26 0.5 0.12 72
i 22 26.5 1.5 0.03 74
i 22 28 0.5 0.06 74
i 24 28 0.5 0.11 38
i 19 28.5 0.5 0.12 55
i 22 28.5 1.5 0.14 76
i 24 28.5 1.5 0.08 38
i 19 29 1.5 0.08 60
i 22 30 0.5 0.11 74
i 27 30 1 0.14 64
i 22 30.5 1.5 0.13 72
i 24 31 0.5 0.09 38
i 27 31 1 0.04 62
i 19 31.5 1.5 0.04 48
i 24 31.5 1 0.13 40
i 28 32 1.5 0.04 45
i 22 32.5 1 0.08 74
i 24 32.5 1 0.04 38
i 27 32.5 0.5 0.06 65
i 27 33 1 0.09 64
i 28 33.5 1 0.04 43
i 19 34 0.5 0.13 50
i 27 34 0.5 0.13 65
i 29 34 1.5 0.07 81
i 27 34.5 1.5 0.1 64
i 28 34.5 0.5 0.12 48
i 28 35 1.5 0.09 36
i 29 35.5 1 0.09 83
i 30 36 1.5 0.14 67
i 29 36.5 1.5 0.11 72
i 27 37 1 0.06 67
i 28 37.5 0.5 0.07 41
i 30 37.5 0.5 0.14 69
i 28 38 1 0.13 45
i 29 38 0.5 0.11 74
i 31 38 0.5 0.07 60
i 29 38.5 0.5 0.06 79
i 31 38.5 0.5 0.04 59
i 30 39 1 0.11 67
i 31 39 0.5 0.09 60
i 31 39.5 1.5 0.06 57
i 28 40 1.5 0.09 47
i 32 40 0.5 0.08 71
i 30 40.5 0.5 0.11 65
i 32 40.5 0.5 0.13 72
i 30 41 1 0.03 69
i 32 41 0.5 0.04 60
i 32 41.5 1 0.14 62
i 31 42 0.5 0.04 60
i 35 42 0.5 0.09 60
i 30 42.5 1 0.08 71
i 31 42.5 0.5 0.08 48
i 32 42.5 1.5 0.12 65
i 35 43.5 0.5 0.1 48
i 32 44 1 0.11 64
i 35 44 1 0.06 50
i 36 44 1 0.06 83
i 35 45 1 0.06 52
i 36 45 0.5 0.06 74
i 36 45.5 0.5 0.03 76
i 36 46 0.5 0.06 72
i 35 46.5 1 0.12 50
i 36 47 0.5 0.14 74
i 35 47.5 1 0.11 52
e

</CsScore>
</CsoundSynthesizer>
