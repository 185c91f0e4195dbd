<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 237

instr 2
	; first voice; duck the rest when it enters
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 5500, p3, 540
	aOut moogladder aSaw, kCut, 0.53
	outs aOut, aOut
endin

instr 4
	; rumbles on small speakers, but we need its weight
	kStep linseg 1, 0.08, 1, 0.001, 1.335, 1, 1.335
	kFade line p4, p3, 0
	aOut foscil kFade, cpsmidinn(p5) * kStep, 1, 2, 1.1, 1
	outs aOut * 0.8, aOut
endin

instr 5
	; marks the beat; Giulia Abara counts from it
	kDive expon 6, p3, 0.5
	aRaw vco2 p4, cpsmidinn(p5) * kDive
	aOut butterhp aRaw, 532
	outs aOut, aOut * 0.7
endin

instr 6
	; ambient glue, well under the voices
	iHz = cpsmidinn(p5)
	aTop poscil iHz * 0.7, iHz * 15
	aMiddle poscil iHz * 1.8, iHz * 2 + aTop
	aOut poscil p4, iHz + aMiddle
	outs aOut, aOut
endin

instr 7
	; pedal notes, felt more than heard
	aStatic randh p4, 8157
	kClose expon 6011, p3, 83
	aOut butterlp aStatic, kClose
	outs aOut, aOut
endin

instr 10
	; the solo voice, 3 dB above the others
	kPress line 3.0, p3, 3.8
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.112, 4.6, 0.004, 1
	outs aOut, aOut
endin

instr 13
	; the groove, so keep its timing tight
	aOut wgpluck2 0.18, p4, cpsmidinn(p5), 0.39, 0.22
	outs aOut * 0.8, aOut
endin

instr 16
	; faint colour from the back of the hall
	kCount line 11, p3, 2
	aOut buzz p4, cpsmidinn(p5), kCount, 1
	aOut linen aOut, 0.07, p3, 0.13
	outs aOut * 0.8, aOut
endin

instr 17
	; holds down the bottom under everything else
	iHz = cpsmidinn(p5)
	aString pluck p4, iHz, iHz, 0, 1
	aOut linen aString, 0, p3, 0.05
	aL, aR pan2 aOut, 0.84
	outs aL, aR
endin

instr 19
	; sings the main line
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 131
	aL, aR pan2 aBand * 5, 0.57
	outs aL, aR
endin

instr 22
	; fills the gaps like room tone
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.24
	aOut butterlp aPulse, 2300
	outs aOut, aOut
endin

instr 23
	; ostinato that drives the tempo
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.32, iHz * 2
	a3 poscil p4 * 0.14, iHz * 3
	aOut linen a1 + a2 + a3, 0.03, p3, 0.08
	outs aOut, aOut
endin

instr 24
	; the foundation; nothing else may go this deep
	kSnap expseg 12, 0.08, 1.5, p3, 0.5
	aOut foscil p4, cpsmidinn(p5), 1, 1, kSnap, 1
	outs aOut, aOut
endin

instr 27
	; carries the tune and must stay in front
	kIndex line 15, p3, 0.5
	aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
	aOut linen aOut, 0.05, p3, 0.1
	outs aOut, aOut
endin

instr 29
	; should only be missed when it stops
	kEnv expon p4, p3, 0.002
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 7, cpsmidinn(p5) * 3.07
	outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 30
	; the click that the players lock to
	aSquare vco2 p4, cpsmidinn(p5), 10
	kSweep linseg 505, p3 * 0.2, 3835, p3 * 0.6, 413
	aOut butterlp aSquare, kSweep
	outs aOut, aOut * 0.4
endin

instr 32
	; a soft bed far behind the rest
	iHz = cpsmidinn(p5)
	a1 oscil p4, iHz, 1
	a3 oscil p4 / 3, iHz * 3, 1
	a5 oscil p4 / 5, iHz * 5, 1
	aOut = a1 + a3 + a5
	outs aOut, aOut
endin

instr 33
	; the melody that people will hum
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 0.8, iHz * 7
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.60
	outs aL, aR
endin

instr 34
	; does the double bass's job
	aOut pluck p4, cpsmidinn(p5), 149, 0, 3, 0.5
	outs aOut * 0.4, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 152
i 2 0 0.5 0.03 79
i 2 0.5 1.5 0.08 81
i 4 2 0.5 0.03 45
i 2 2.5 0.5 0.13 79
i 4 2.5 0.5 0.07 43
i 2 3 0.5 0.07 81
i 2 3.5 0.5 0.06 84
i 4 3.5 0.5 0.04 45
i 4 4 0.5 0.08 41
i 5 4 1.5 0.05 62
i 2 5 0.5 0.04 72
i 4 5 0.5 0.06 43
i 2 5.5 0.5 0.03 76
i 4 5.5 1.5 0.03 48
i 5 5.5 0.5 0.09 62
i 6 6 1.5 0.05 57
i 5 7 1.5 0.06 65
i 4 7.5 1.5 0.05 47
i 6 8 1.5 0.03 59
i 7 8 1 0.04 40
i 5 9 0.5 0.13 69
i 6 9.5 1.5 0.13 48
i 10 10 0.5 0.13 79
i 7 10 1 0.09 38
i 7 11 0.5 0.11 41
i 10 11.5 0.5 0.04 81
i 6 11.5 0.5 0.13 52
i 13 12 1 0.06 71
i 6 12 1 0.09 50
i 10 12.5 0.5 0.14 79
i 7 12.5 1 0.13 47
i 10 13.5 1.5 0.12 77
i 6 13.5 0.5 0.06 55
i 13 14 0.5 0.09 69
i 16 14 0.5 0.07 48
i 7 14.5 1.5 0.04 45
i 10 15 0.5 0.06 79
i 13 15 1 0.06 60
i 16 15 0.5 0.07 52
i 10 15.5 1.5 0.11 77
i 16 15.5 0.5 0.13 53
i 13 16 1 0.11 62
i 17 16 0.5 0.07 48
i 16 16.5 0.5 0.04 55
i 16 17 0.5 0.14 53
i 13 17.5 0.5 0.06 65
i 16 17.5 0.5 0.06 57
i 17 17.5 0.5 0.04 38
i 10 18 1.5 0.07 83
i 17 18 0.5 0.05 41
i 19 18 0.5 0.04 76
i 19 18.5 1.5 0.11 74
i 17 19.5 1 0.07 43
i 19 20 0.5 0.09 76
i 22 20 0.5 0.08 57
i 17 20.5 1 0.05 45
i 19 20.5 0.5 0.08 77
i 22 21 1 0.07 55
i 23 22 1 0.09 60
i 17 22.5 1 0.03 36
i 22 23 1 0.06 60
i 22 24 0.5 0.13 48
i 23 24 0.5 0.03 64
i 24 24 0.5 0.14 36
i 24 24.5 1.5 0.05 38
i 23 25 0.5 0.07 65
i 23 25.5 1 0.06 62
i 27 26 0.5 0.14 74
i 23 26.5 0.5 0.1 64
i 24 26.5 1.5 0.12 43
i 27 26.5 1.5 0.14 72
i 24 28 0.5 0.03 47
i 27 28 1 0.09 74
i 29 28 1 0.11 52
i 24 28.5 0.5 0.12 48
i 27 29 1 0.08 79
i 29 29 1 0.05 48
i 24 30 0.5 0.12 47
i 27 30 1.5 0.06 76
i 29 30 0.5 0.12 50
i 30 30 1.5 0.12 64
i 29 31 1.5 0.04 53
i 24 31.5 0.5 0.05 45
i 30 31.5 1 0.03 69
i 32 32 0.5 0.08 57
i 27 32.5 0.5 0.11 79
i 30 32.5 1.5 0.03 60
i 32 32.5 0.5 0.05 60
i 32 33.5 1.5 0.03 57
i 33 34 1.5 0.11 79
i 30 35 1.5 0.14 64
i 32 36 0.5 0.06 59
i 34 36 0.5 0.05 48
i 32 36.5 1 0.08 60
i 33 36.5 1 0.1 83
i 30 37 1.5 0.12 62
i 32 37.5 1 0.06 59
i 33 37.5 1.5 0.07 84
i 34 37.5 1.5 0.14 47
i 32 38.5 0.5 0.07 57
i 30 39 0.5 0.1 65
i 33 39 0.5 0.06 83
i 34 39 1 0.09 45
i 33 40 1 0.12 72
i 34 40 0.5 0.11 43
i 33 41 1.5 0.1 76
e

</CsScore>
</CsoundSynthesizer>
