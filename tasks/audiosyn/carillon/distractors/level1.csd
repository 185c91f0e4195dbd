<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 519

instr 2
	; holds down the bottom under everything else
	iHz = cpsmidinn(p5)
	aSub poscil 0.6, iHz / 2
	aEight poscil 0.7, iHz
	aFifth poscil 0.4, iHz * 3
	aOut linen (aSub + aEight + aFifth) * p4, 0.007, p3, 0.03
	outs aOut, aOut * 0.7
endin

instr 3
	; takes the theme; Anjali Nakamura wants it in the spotlight
	kPress line 3.0, p3, 3.2
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.135, 5.8, 0.004, 1
	outs aOut, aOut
endin

instr 6
	; ambient glue, well under the voices
	kCount line 17, p3, 2
	aOut buzz p4, cpsmidinn(p5), kCount, 1
	aOut linen aOut, 0.05, p3, 0.17
	outs aOut, aOut
endin

instr 7
	; stands in for the drums
	kEnv expon p4, p3, 0.002
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 3, cpsmidinn(p5) * 4.56
	outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 10
	; carries the tune and must stay in front
	iHz = cpsmidinn(p5)
	aString pluck p4, iHz, iHz, 0, 1
	aOut linen aString, 0, p3, 0.08
	outs aOut, aOut * 0.8
endin

instr 11
	; haze behind the scene
	kSnap expseg 14, 0.04, 1.5, p3, 0.5
	aOut foscil p4, cpsmidinn(p5), 1, 1, kSnap, 1
	outs aOut, aOut * 0.7
endin

instr 14
	; pedal notes, felt more than heard
	iHz = cpsmidinn(p5)
	a1 oscil p4, iHz, 1
	a3 oscil p4 / 3, iHz * 3, 1
	a5 oscil p4 / 5, iHz * 5, 1
	aOut = a1 + a3 + a5
	outs aOut, aOut
endin

instr 15
	; ostinato that drives the tempo
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.50
	aOut butterlp aPulse, 6000
	outs aOut, aOut
endin

instr 16
	; the click that the players lock to
	aSource vco2 p4, cpsmidinn(p5)
	aFirst butterbp aSource, 608, 80
	aSecond butterbp aSource, 1900, 110
	aOut linen aFirst + aSecond * 0.8, 0.05, p3, 0.1
	outs aOut * 0.7, aOut
endin

instr 18
	; goes to the subwoofer, says Noor Quintero
	iHz = cpsmidinn(p5)
	aTop poscil iHz * 1.2, iHz * 9
	aMiddle poscil iHz * 0.9, iHz * 2 + aTop
	aOut poscil p4, iHz + aMiddle
	outs aOut, aOut * 0.6
endin

instr 21
	; the hook, dry and in the centre of attention
	kDive expon 8, p3, 0.5
	aRaw vco2 p4, cpsmidinn(p5) * kDive
	aOut butterhp aRaw, 557
	outs aOut, aOut * 0.5
endin

instr 22
	; a soft bed far behind the rest
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 132
	aL, aR pan2 aBand * 8, 0.23
	outs aL, aR
endin

instr 25
	; walks the roots two octaves down
	aOut wgpluck2 0.70, p4, cpsmidinn(p5), 0.16, 0.26
	outs aOut * 0.8, aOut
endin

instr 26
	; faint colour from the back of the hall
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 1.2, iHz * 6
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.90
	outs aL, aR
endin

instr 27
	; the solo voice, 2 dB above the others
	aOut pluck p4, cpsmidinn(p5), 200, 0, 3, 0.5
	outs aOut, aOut
endin

instr 28
	; the groove, so keep its timing tight
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.35, iHz * 2
	a3 poscil p4 * 0.06, iHz * 5
	aOut linen a1 + a2 + a3, 0.05, p3, 0.07
	outs aOut, aOut
endin

instr 29
	; this is what the audience follows
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 5600, p3, 610
	aOut moogladder aSaw, kCut, 0.61
	outs aOut, aOut
endin

instr 30
	; our hi-hat, more or less
	kStep linseg 1, 0.08, 1, 0.001, 1.335, 1, 1.335
	kFade line p4, p3, 0
	aOut foscil kFade, cpsmidinn(p5) * kStep, 1, 5, 1.6, 1
	outs aOut * 0.5, aOut
endin

instr 31
	; atmosphere only, 17 dB down
	aSquare vco2 p4, cpsmidinn(p5), 10
	kSweep linseg 436, p3 * 0.4, 4105, p3 * 0.6, 663
	aOut butterlp aSquare, kSweep
	outs aOut, aOut * 0.9
endin

instr 33
	; does the double bass's job
	aStatic randh p4, 6632
	kClose expon 6475, p3, 102
	aOut butterlp aStatic, kClose
	aL, aR pan2 aOut, 0.53
	outs aL, aR
endin

instr 34
	; keeps the pulse for the others
	kIndex line 13, p3, 1.6
	aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
	aOut linen aOut, 0.06, p3, 0.1
	outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 153
i 2 0 1 0.11 47
i 2 1.5 1 0.14 48
i 3 2 0.5 0.08 76
i 2 2.5 0.5 0.06 47
i 3 3 1 0.05 74
i 2 4 1.5 0.14 43
i 3 4 1.5 0.08 76
i 6 4 0.5 0.06 50
i 6 4.5 0.5 0.1 55
i 2 5.5 0.5 0.11 45
i 3 5.5 0.5 0.11 77
i 3 6 0.5 0.04 79
i 6 6 0.5 0.13 60
i 7 6 0.5 0.1 62
i 3 6.5 1 0.08 81
i 7 6.5 1 0.07 67
i 6 7.5 0.5 0.05 59
i 7 7.5 1.5 0.14 72
i 10 8 0.5 0.06 84
i 10 9.5 0.5 0.03 83
i 11 10 0.5 0.14 55
i 7 10 1 0.04 69
i 10 10.5 0.5 0.13 84
i 11 10.5 1 0.08 53
i 7 11 0.5 0.06 71
i 11 11.5 1 0.05 57
i 10 12 1 0.05 83
i 14 12 1.5 0.06 45
i 7 12 1 0.07 69
i 11 12.5 1 0.08 60
i 10 13 1 0.11 81
i 14 13.5 0.5 0.06 36
i 10 14 0.5 0.08 84
i 14 14 0.5 0.12 41
i 15 14 0.5 0.05 62
i 10 14.5 1.5 0.09 74
i 15 14.5 0.5 0.05 62
i 15 15 1.5 0.05 64
i 14 15.5 0.5 0.14 38
i 16 16 0.5 0.11 62
i 15 16.5 1.5 0.12 67
i 16 16.5 1.5 0.08 64
i 14 17 0.5 0.07 38
i 16 18 1 0.06 62
i 18 18 1.5 0.04 45
i 14 18.5 0.5 0.1 38
i 15 18.5 0.5 0.14 64
i 14 19 1 0.08 43
i 18 19.5 0.5 0.07 43
i 16 20 1 0.07 64
i 18 20 0.5 0.14 41
i 21 20 1 0.09 83
i 18 20.5 1.5 0.09 43
i 21 21 1 0.03 72
i 18 22 1 0.1 45
i 21 22 1 0.08 74
i 22 22 1.5 0.14 50
i 21 23 1.5 0.08 74
i 18 24 1 0.13 43
i 22 24 1 0.08 52
i 25 24 1 0.05 38
i 22 25 0.5 0.1 57
i 25 25 0.5 0.1 38
i 25 25.5 0.5 0.08 43
i 25 26 1 0.05 40
i 26 26 0.5 0.13 59
i 22 26.5 0.5 0.1 53
i 26 26.5 0.5 0.09 57
i 22 27 0.5 0.04 52
i 26 27 0.5 0.13 59
i 27 28 1 0.04 72
i 26 28.5 0.5 0.12 48
i 27 29 0.5 0.08 74
i 26 30 0.5 0.11 52
i 27 30 1.5 0.11 77
i 28 30 0.5 0.09 65
i 26 30.5 1.5 0.05 53
i 28 30.5 1.5 0.14 67
i 27 31.5 0.5 0.03 79
i 28 32 1 0.08 65
i 29 32 0.5 0.07 77
i 27 32.5 0.5 0.03 83
i 26 33 1.5 0.14 55
i 27 33 1.5 0.12 81
i 28 33 0.5 0.03 62
i 28 33.5 0.5 0.06 64
i 29 33.5 1.5 0.1 76
i 30 34 1.5 0.14 72
i 27 34.5 0.5 0.08 83
i 28 34.5 1.5 0.06 67
i 29 35 0.5 0.07 77
i 29 35.5 0.5 0.06 74
i 30 35.5 0.5 0.03 62
i 28 36 1.5 0.13 72
i 29 36 1 0.09 76
i 30 36 0.5 0.09 64
i 31 36 1.5 0.07 48
i 30 36.5 0.5 0.1 65
i 30 37 1 0.08 69
i 31 37.5 0.5 0.09 50
i 31 38 0.5 0.09 53
i 33 38 0.5 0.05 48
i 31 38.5 0.5 0.07 52
i 31 39 1 0.04 50
i 33 39.5 0.5 0.05 47
i 33 40 1 0.09 45
i 34 40 1 0.05 64
i 33 41 0.5 0.13 47
i 34 41.5 0.5 0.12 62
i 33 42 0.5 0.05 48
i 34 42 1.5 0.04 60
i 33 43.5 1 0.11 47
i 34 44.5 1 0.09 64
i 34 46.5 1.5 0.1 62
i 34 49 1 0.14 64
e

</CsScore>
</CsoundSynthesizer>
