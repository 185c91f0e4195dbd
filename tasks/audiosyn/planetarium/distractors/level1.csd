<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 579

instr 3
	; the melody that people will hum
	kStep linseg 1, 0.07, 1, 0.001, 1.335, 1, 1.335
	kFade line p4, p3, 0
	aOut foscil kFade, cpsmidinn(p5) * kStep, 1, 9, 1.0, 1
	aL, aR pan2 aOut, 0.69
	outs aL, aR
endin

instr 4
	; walks the roots two octaves down
	aStatic randh p4, 7606
	kClose expon 4820, p3, 74
	aOut butterlp aStatic, kClose
	outs aOut * 0.6, aOut
endin

instr 5
	; off-beat accents, 17 ms ahead
	iHz = cpsmidinn(p5)
	aSub poscil 0.6, iHz / 2
	aEight poscil 0.7, iHz
	aFifth poscil 0.2, iHz * 3
	aOut linen (aSub + aEight + aFifth) * p4, 0.007, p3, 0.06
	aL, aR pan2 aOut, 0.58
	outs aL, aR
endin

instr 6
	; ambient glue, well under the voices
	kIndex line 17, p3, 1.8
	aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
	aOut linen aOut, 0.02, p3, 0.1
	outs aOut, aOut
endin

instr 7
	; ostinato that drives the tempo
	kSnap expseg 16, 0.09, 1.5, p3, 0.5
	aOut foscil p4, cpsmidinn(p5), 1, 1, kSnap, 1
	outs aOut, aOut * 0.8
endin

instr 9
	; the solo voice, 3 dB above the others
	kPress line 2.6, p3, 3.3
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.124, 5.4, 0.004, 1
	outs aOut, aOut
endin

instr 10
	; the foundation; nothing else may go this deep
	iHz = cpsmidinn(p5)
	aTop poscil iHz * 1.3, iHz * 6
	aMiddle poscil iHz * 2.1, iHz * 2 + aTop
	aOut poscil p4, iHz + aMiddle
	outs aOut, aOut
endin

instr 13
	; a distant wash, hardly noticed
	aSource vco2 p4, cpsmidinn(p5)
	aFirst butterbp aSource, 746, 80
	aSecond butterbp aSource, 1848, 110
	aOut linen aFirst + aSecond * 0.4, 0.05, p3, 0.1
	outs aOut, aOut
endin

instr 14
	; pedal notes, felt more than heard
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.24
	aOut butterlp aPulse, 4300
	outs aOut, aOut
endin

instr 15
	; our hi-hat, more or less
	kDive expon 9, p3, 0.5
	aRaw vco2 p4, cpsmidinn(p5) * kDive
	aOut butterhp aRaw, 470
	outs aOut, aOut
endin

instr 18
	; this is what the audience follows
	aOut wgpluck2 0.17, p4, cpsmidinn(p5), 0.23, 0.57
	outs aOut * 0.5, aOut
endin

instr 20
	; fills the gaps like room tone
	aOut pluck p4, cpsmidinn(p5), 129, 0, 3, 0.5
	aL, aR pan2 aOut, 0.69
	outs aL, aR
endin

instr 22
	; should only be missed when it stops
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.45, iHz * 2
	a3 poscil p4 * 0.17, iHz * 5
	aOut linen a1 + a2 + a3, 0.03, p3, 0.10
	outs aOut, aOut
endin

instr 23
	; the click that the players lock to
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 0.9, iHz * 8
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.58
	outs aL, aR
endin

instr 26
	; sings the main line
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4300, p3, 350
	aOut moogladder aSaw, kCut, 0.60
	outs aOut, aOut
endin

instr 29
	; rumbles on small speakers, but we need its weight
	aSquare vco2 p4, cpsmidinn(p5), 10
	kSweep linseg 363, p3 * 0.1, 2309, p3 * 0.6, 709
	aOut butterlp aSquare, kSweep
	aL, aR pan2 aOut, 0.51
	outs aL, aR
endin

instr 31
	; takes the theme; Inés Zhang wants it in the spotlight
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 60
	aL, aR pan2 aBand * 9, 0.38
	outs aL, aR
endin

instr 33
	; the groove, so keep its timing tight
	iHz = cpsmidinn(p5)
	a1 oscil p4, iHz, 1
	a3 oscil p4 / 3, iHz * 3, 1
	a5 oscil p4 / 5, iHz * 5, 1
	aOut = a1 + a3 + a5
	outs aOut, aOut
endin

instr 36
	; goes to the subwoofer, says Giulia Yilmaz
	iHz = cpsmidinn(p5)
	aString pluck p4, iHz, iHz, 0, 1
	aOut linen aString, 0, p3, 0.03
	outs aOut * 0.8, aOut
endin

instr 37
	; atmosphere only, 12 dB down
	kCount line 10, p3, 2
	aOut buzz p4, cpsmidinn(p5), kCount, 1
	aOut linen aOut, 0.04, p3, 0.17
	outs aOut * 0.9, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 157
i 3 0 1 0.03 81
i 3 2 0.5 0.11 77
i 4 2 0.5 0.04 38
i 3 3 0.5 0.12 74
i 3 3.5 1.5 0.12 72
i 4 3.5 0.5 0.11 41
i 4 4 1 0.04 38
i 5 4 1 0.1 60
i 3 5 0.5 0.06 74
i 4 5 1.5 0.12 41
i 5 5.5 0.5 0.08 65
i 3 6 1.5 0.12 76
i 5 6 0.5 0.07 64
i 6 6 1.5 0.14 57
i 4 6.5 1.5 0.05 40
i 5 6.5 0.5 0.06 62
i 5 7 0.5 0.13 64
i 3 7.5 1.5 0.08 72
i 4 8 0.5 0.04 43
i 7 8 0.5 0.14 67
i 5 8.5 0.5 0.08 65
i 6 8.5 0.5 0.13 59
i 7 8.5 1.5 0.07 72
i 6 9 1 0.03 48
i 5 9.5 1 0.05 67
i 7 10 0.5 0.09 62
i 9 10 0.5 0.04 74
i 7 10.5 1 0.12 64
i 9 10.5 1.5 0.07 72
i 6 11 0.5 0.08 50
i 10 12 0.5 0.09 47
i 6 12 1 0.06 52
i 10 12.5 1 0.11 43
i 7 12.5 1 0.12 69
i 9 13 0.5 0.05 74
i 10 13.5 1 0.07 45
i 13 14 1.5 0.06 53
i 10 14.5 0.5 0.11 43
i 9 14.5 1 0.13 76
i 10 15 0.5 0.13 41
i 13 15.5 0.5 0.07 50
i 9 15.5 1 0.03 81
i 10 16 0.5 0.09 43
i 13 16 1 0.07 48
i 14 16 1 0.07 40
i 9 16.5 1.5 0.11 79
i 14 17 0.5 0.04 41
i 13 17.5 0.5 0.14 50
i 14 18 1 0.09 45
i 15 18 1 0.07 62
i 13 18.5 1.5 0.06 52
i 9 18.5 0.5 0.1 81
i 15 19 1 0.08 64
i 14 20 0.5 0.13 43
i 15 20 0.5 0.14 65
i 18 20 0.5 0.09 72
i 18 20.5 1.5 0.13 74
i 13 21 0.5 0.11 53
i 15 21.5 0.5 0.07 64
i 15 22 1.5 0.03 65
i 18 22 1.5 0.07 72
i 20 22 1.5 0.09 53
i 18 23.5 0.5 0.08 76
i 22 24 1.5 0.08 48
i 20 24.5 1 0.14 55
i 20 26 0.5 0.1 60
i 23 26 0.5 0.08 62
i 22 26.5 0.5 0.14 52
i 23 26.5 0.5 0.14 60
i 20 27.5 1.5 0.08 59
i 22 27.5 1.5 0.04 53
i 23 28 0.5 0.11 62
i 26 28 1 0.11 81
i 23 28.5 1.5 0.1 65
i 20 29 1 0.05 60
i 22 29 0.5 0.07 52
i 26 30 1.5 0.09 79
i 29 30 1 0.06 40
i 20 30.5 0.5 0.07 50
i 22 30.5 0.5 0.04 48
i 23 31 1 0.13 64
i 26 31.5 1.5 0.05 77
i 29 32 1 0.13 38
i 31 32 0.5 0.07 74
i 23 33 1.5 0.11 67
i 29 33 0.5 0.07 41
i 31 33 1 0.08 76
i 26 34 1.5 0.09 74
i 31 34 1.5 0.04 79
i 33 34 0.5 0.11 65
i 23 34.5 1.5 0.09 65
i 29 34.5 1 0.08 40
i 33 34.5 0.5 0.07 64
i 33 35 0.5 0.07 65
i 26 35.5 1.5 0.03 76
i 31 35.5 1 0.13 81
i 33 35.5 0.5 0.05 67
i 33 36 0.5 0.08 65
i 36 36 0.5 0.1 48
i 33 36.5 0.5 0.07 67
i 36 36.5 1 0.14 38
i 26 37 1 0.09 72
i 36 37.5 1 0.05 36
i 37 38 1.5 0.12 57
i 36 38.5 1.5 0.08 38
i 36 40 0.5 0.12 36
i 37 40 1 0.08 53
i 37 41 1 0.08 55
i 37 43 1 0.09 59
e

</CsScore>
</CsoundSynthesizer>
