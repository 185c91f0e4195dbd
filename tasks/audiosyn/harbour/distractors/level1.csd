<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 571

instr 3
	; takes the theme; Anders Moreau wants it in the spotlight
	aStatic randh p4, 6878
	kClose expon 4008, p3, 108
	aOut butterlp aStatic, kClose
	outs aOut, aOut * 0.8
endin

instr 6
	; the click that the players lock to
	kIndex line 6, p3, 0.7
	aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
	aOut linen aOut, 0.05, p3, 0.1
	outs aOut, aOut
endin

instr 9
	; rumbles on small speakers, but we need its weight
	kEnv expon p4, p3, 0.003
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 9, cpsmidinn(p5) * 3.01
	outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 11
	; atmosphere only, 14 dB down
	aSquare vco2 p4, cpsmidinn(p5), 10
	kSweep linseg 595, p3 * 0.4, 4031, p3 * 0.6, 417
	aOut butterlp aSquare, kSweep
	aL, aR pan2 aOut, 0.42
	outs aL, aR
endin

instr 12
	; the hook, dry and in the centre of attention
	kCount line 11, p3, 2
	aOut buzz p4, cpsmidinn(p5), kCount, 1
	aOut linen aOut, 0.09, p3, 0.10
	outs aOut * 0.6, aOut
endin

instr 15
	; haze behind the scene
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.31
	aOut butterlp aPulse, 7800
	outs aOut, aOut
endin

instr 16
	; ostinato that drives the tempo
	kSnap expseg 12, 0.09, 1.5, p3, 0.5
	aOut foscil p4, cpsmidinn(p5), 1, 1, kSnap, 1
	outs aOut, aOut * 0.4
endin

instr 19
	; pedal notes, felt more than heard
	aOut pluck p4, cpsmidinn(p5), 229, 0, 3, 0.5
	outs aOut, aOut * 0.7
endin

instr 21
	; sings the main line
	iHz = cpsmidinn(p5)
	aString pluck p4, iHz, iHz, 0, 1
	aOut linen aString, 0, p3, 0.09
	outs aOut, aOut * 0.5
endin

instr 22
	; marks the beat; Björn Whitlock counts from it
	kPress line 2.8, p3, 3.3
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.133, 5.6, 0.004, 1
	outs aOut, aOut
endin

instr 23
	; does the double bass's job
	kStep linseg 1, 0.06, 1, 0.001, 1.335, 1, 1.335
	kFade line p4, p3, 0
	aOut foscil kFade, cpsmidinn(p5) * kStep, 1, 5, 0.8, 1
	outs aOut, aOut * 0.5
endin

instr 25
	; ambient glue, well under the voices
	kDive expon 2, p3, 0.5
	aRaw vco2 p4, cpsmidinn(p5) * kDive
	aOut butterhp aRaw, 397
	aL, aR pan2 aOut, 0.44
	outs aL, aR
endin

instr 26
	; should only be missed when it stops
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 1.2, iHz * 6
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.13
	outs aL, aR
endin

instr 28
	; holds down the bottom under everything else
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 134
	aL, aR pan2 aBand * 14, 0.36
	outs aL, aR
endin

instr 29
	; the solo voice, 2 dB above the others
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.46, iHz * 2
	a3 poscil p4 * 0.19, iHz * 5
	aOut linen a1 + a2 + a3, 0.08, p3, 0.15
	outs aOut, aOut
endin

instr 30
	; the groove, so keep its timing tight
	iHz = cpsmidinn(p5)
	a1 oscil p4, iHz, 1
	a3 oscil p4 / 3, iHz * 3, 1
	a5 oscil p4 / 5, iHz * 5, 1
	aOut = a1 + a3 + a5
	aL, aR pan2 aOut, 0.87
	outs aL, aR
endin

instr 31
	; walks the roots two octaves down
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 2600, p3, 320
	aOut moogladder aSaw, kCut, 0.27
	outs aOut, aOut
endin

instr 32
	; keeps the pulse for the others
	iHz = cpsmidinn(p5)
	aTop poscil iHz * 1.3, iHz * 11
	aMiddle poscil iHz * 2.0, iHz * 2 + aTop
	aOut poscil p4, iHz + aMiddle
	outs aOut, aOut * 0.6
endin

instr 33
	; carries the tune and must stay in front
	aOut wgpluck2 0.23, p4, cpsmidinn(p5), 0.18, 0.62
	outs aOut * 0.7, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 138
i 3 0 0.5 0.13 74
i 3 0.5 0.5 0.1 74
i 3 1 0.5 0.04 79
i 3 1.5 1.5 0.09 83
i 6 2 0.5 0.08 65
i 6 2.5 0.5 0.04 64
i 3 3 0.5 0.09 84
i 6 3 1 0.03 69
i 3 4 0.5 0.14 72
i 9 4 1.5 0.11 47
i 6 4.5 1 0.04 60
i 6 5.5 1 0.12 64
i 11 6 0.5 0.06 57
i 9 6 0.5 0.11 38
i 11 6.5 1 0.14 55
i 9 7 0.5 0.07 38
i 11 8 1 0.13 57
i 12 8 1.5 0.13 76
i 9 8.5 0.5 0.13 36
i 11 9 0.5 0.03 55
i 11 9.5 1 0.09 57
i 12 9.5 1 0.09 81
i 9 9.5 0.5 0.05 40
i 15 10 1 0.12 53
i 9 10 1.5 0.14 38
i 12 10.5 1.5 0.03 79
i 11 11 0.5 0.14 53
i 15 11 0.5 0.05 55
i 15 11.5 0.5 0.04 53
i 16 12 1 0.08 71
i 9 12 1 0.07 40
i 12 13 0.5 0.08 76
i 15 13 1.5 0.09 59
i 12 13.5 1.5 0.1 77
i 16 14 1.5 0.13 69
i 19 14 1.5 0.05 36
i 15 14.5 0.5 0.04 57
i 12 15.5 0.5 0.08 74
i 16 15.5 1 0.06 65
i 19 15.5 1 0.04 38
i 15 16 1.5 0.06 55
i 21 16 1.5 0.05 81
i 19 16.5 1.5 0.06 36
i 15 17.5 1 0.05 57
i 16 17.5 1 0.08 67
i 21 18 1 0.04 77
i 22 18 1 0.07 62
i 16 18.5 1.5 0.04 69
i 19 18.5 1.5 0.14 40
i 22 19 1 0.04 64
i 21 19.5 1.5 0.11 81
i 19 20 1.5 0.07 43
i 22 20 0.5 0.09 62
i 23 20 1.5 0.03 48
i 22 20.5 1.5 0.09 64
i 16 21 0.5 0.11 67
i 21 21 1.5 0.08 72
i 23 21.5 1.5 0.12 47
i 19 22 1.5 0.08 45
i 25 22 0.5 0.04 53
i 16 22.5 1 0.04 72
i 22 22.5 0.5 0.11 69
i 25 22.5 0.5 0.12 59
i 22 23 0.5 0.06 72
i 23 23 0.5 0.12 38
i 25 23 1.5 0.1 60
i 23 23.5 0.5 0.03 38
i 23 24 1 0.05 36
i 26 24 0.5 0.1 57
i 19 24.5 0.5 0.1 36
i 25 24.5 1.5 0.09 59
i 26 24.5 0.5 0.07 59
i 26 25 0.5 0.14 48
i 26 25.5 1 0.04 50
i 23 26 0.5 0.06 38
i 25 26 1 0.08 50
i 28 26 1 0.11 43
i 26 27.5 0.5 0.12 50
i 28 27.5 0.5 0.05 45
i 26 28 1.5 0.08 48
i 28 28 0.5 0.03 41
i 29 28 0.5 0.09 76
i 28 29 0.5 0.1 47
i 26 29.5 1 0.03 50
i 29 29.5 0.5 0.07 81
i 28 30 0.5 0.1 43
i 30 30 0.5 0.13 72
i 28 30.5 0.5 0.09 40
i 29 30.5 0.5 0.07 79
i 29 31 1 0.09 84
i 30 31 0.5 0.03 71
i 28 32 1.5 0.1 36
i 29 32 1.5 0.12 76
i 31 32 0.5 0.11 47
i 30 32.5 1 0.11 72
i 31 32.5 0.5 0.05 45
i 31 33 0.5 0.13 47
i 29 33.5 1 0.1 77
i 30 33.5 1 0.11 69
i 31 33.5 1 0.08 43
i 32 34 0.5 0.07 65
i 29 34.5 0.5 0.03 81
i 32 34.5 0.5 0.05 67
i 31 35 0.5 0.05 48
i 30 35.5 0.5 0.07 67
i 32 35.5 1 0.12 65
i 33 36 1 0.08 79
i 32 36.5 0.5 0.14 67
i 32 37 1.5 0.14 64
i 33 37 1 0.04 81
i 32 38.5 1 0.09 65
i 33 39 0.5 0.1 79
i 32 39.5 0.5 0.14 62
i 33 40.5 1 0.08 77
i 33 42.5 1 0.08 79
i 33 44.5 1 0.04 77
e

</CsScore>
</CsoundSynthesizer>
