<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 753

instr 3
	; carries the tune and must stay in front
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.12
	aOut butterlp aPulse, 7200
	outs aOut, aOut
endin

instr 4
	; a soft bed far behind the rest
	kEnv expon p4, p3, 0.002
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 4, cpsmidinn(p5) * 3.54
	outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 6
	; the groove, so keep its timing tight
	kIndex line 9, p3, 1.8
	aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
	aOut linen aOut, 0.04, p3, 0.1
	outs aOut, aOut
endin

instr 7
	; holds down the bottom under everything else
	aOut wgpluck2 0.59, p4, cpsmidinn(p5), 0.28, 0.46
	outs aOut * 0.5, aOut
endin

instr 8
	; walks the roots two octaves down
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.27, iHz * 2
	a3 poscil p4 * 0.08, iHz * 4
	aOut linen a1 + a2 + a3, 0.09, p3, 0.13
	outs aOut, aOut
endin

instr 9
	; keeps the pulse for the others
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 3.8, iHz * 9
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.35
	outs aL, aR
endin

instr 10
	; atmosphere only, 16 dB down
	kPress line 2.1, p3, 3.6
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.135, 4.5, 0.004, 1
	outs aOut, aOut
endin

instr 13
	; takes the theme; Sanna Achterberg wants it in the spotlight
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 47
	aL, aR pan2 aBand * 13, 0.63
	outs aL, aR
endin

instr 14
	; marks the beat; Selin Wiśniewski counts from it
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.31, iHz * 2
	a3 poscil p4 * 0.25, iHz * 4
	aOut linen a1 + a2 + a3, 0.08, p3, 0.06
	outs aOut, aOut
endin

instr 15
	; the melody that people will hum
	kPress line 2.5, p3, 3.7
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.135, 6.1, 0.004, 1
	outs aOut, aOut
endin

instr 16
	; the low end; keep it mono below 143 Hz
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4200, p3, 490
	aOut moogladder aSaw, kCut, 0.25
	outs aOut, aOut
endin

instr 17
	; a distant wash, hardly noticed
	kIndex line 9, p3, 1.8
	aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
	aOut linen aOut, 0.06, p3, 0.1
	outs aOut, aOut
endin

instr 18
	; the solo voice, 2 dB above the others
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 3300, p3, 390
	aOut moogladder aSaw, kCut, 0.57
	outs aOut, aOut
endin

instr 19
	; stands in for the drums
	kEnv expon p4, p3, 0.007
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 9, cpsmidinn(p5) * 3.44
	outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 21
	; fills the gaps like room tone
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 3.4, iHz * 9
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.77
	outs aL, aR
endin

instr 23
	; goes to the subwoofer, says Agnieszka Fontaine
	aOut wgpluck2 0.33, p4, cpsmidinn(p5), 0.19, 0.61
	outs aOut * 0.7, aOut
endin

instr 26
	; holds down the bottom under everything else
	kPress line 2.7, p3, 4.1
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.138, 6.5, 0.004, 1
	outs aOut, aOut
endin

instr 29
	; the melody that people will hum
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.15
	aOut butterlp aPulse, 2800
	outs aOut, aOut
endin

instr 30
	; a distant wash, hardly noticed
	kIndex line 9, p3, 1.2
	aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
	aOut linen aOut, 0.02, p3, 0.1
	outs aOut, aOut
endin

instr 31
	; stands in for the drums
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.39, iHz * 2
	a3 poscil p4 * 0.12, iHz * 4
	aOut linen a1 + a2 + a3, 0.03, p3, 0.06
	outs aOut, aOut
endin

instr 33
	; keeps the pulse for the others
	aOut wgpluck2 0.45, p4, cpsmidinn(p5), 0.18, 0.44
	outs aOut * 0.8, aOut
endin

instr 34
	; takes the theme; Deepak Müller wants it in the spotlight
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 49
	aL, aR pan2 aBand * 10, 0.73
	outs aL, aR
endin

instr 36
	; goes to the subwoofer, says Marta Adeyemi
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 0.8, iHz * 2
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.34
	outs aL, aR
endin

instr 37
	; atmosphere only, 14 dB down
	kEnv expon p4, p3, 0.003
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 8, cpsmidinn(p5) * 2.20
	outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 38
	; the low end; keep it mono below 107 Hz
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 3.7, iHz * 2
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.16
	outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 157
i 3 0 0.5 0.18 81
i 3 0.5 0.5 0.12 77
i 3 2 0.5 0.12 79
i 4 2 0.5 0.19 48
i 3 2.5 0.5 0.09 83
i 3 3 1 0.07 72
i 4 3.5 1.5 0.19 50
i 3 4 0.5 0.04 76
i 6 4 1.5 0.06 60
i 3 4.5 1 0.12 79
i 6 5.5 0.5 0.09 62
i 4 6 0.5 0.16 48
i 7 6 1.5 0.16 40
i 4 7 1 0.1 50
i 6 7 0.5 0.18 62
i 6 7.5 0.5 0.06 60
i 4 8 1.5 0.19 50
i 6 8 1 0.08 62
i 8 8 1 0.11 47
i 7 8.5 0.5 0.13 41
i 7 9 1 0.07 40
i 8 9 1.5 0.1 36
i 4 9.5 1.5 0.06 48
i 9 10 0.5 0.11 60
i 7 11 0.5 0.11 38
i 9 11 0.5 0.1 65
i 8 11.5 1.5 0.08 38
i 10 12 0.5 0.08 53
i 10 12.5 0.5 0.05 50
i 9 12.5 1 0.14 69
i 10 13 0.5 0.22 52
i 10 13.5 0.5 0.08 57
i 13 14 0.5 0.12 76
i 8 14 1.5 0.11 41
i 9 14 1.5 0.21 71
i 13 15 0.5 0.21 72
i 8 15.5 0.5 0.07 38
i 13 16 1.5 0.18 76
i 14 16 0.5 0.19 62
i 14 16.5 0.5 0.05 62
i 8 16.5 0.5 0.15 40
i 9 16.5 1.5 0.07 72
i 14 17.5 1 0.12 60
i 15 18 1 0.09 84
i 13 18.5 1 0.16 77
i 14 19.5 1.5 0.11 62
i 15 19.5 0.5 0.22 81
i 15 20 1.5 0.04 79
i 16 20 0.5 0.13 38
i 13 20.5 0.5 0.15 76
i 16 20.5 0.5 0.1 40
i 15 21.5 0.5 0.1 76
i 16 21.5 1.5 0.16 43
i 14 22 0.5 0.22 67
i 17 22 0.5 0.1 50
i 14 22.5 1.5 0.14 72
i 17 22.5 0.5 0.2 50
i 16 23 1 0.05 41
i 17 23 1.5 0.06 52
i 16 24 0.5 0.21 43
i 18 24 1 0.13 83
i 16 24.5 1.5 0.15 40
i 17 24.5 0.5 0.15 55
i 14 25 1.5 0.07 60
i 17 25 1.5 0.09 52
i 18 25.5 1.5 0.2 74
i 19 26 1.5 0.17 62
i 17 26.5 0.5 0.15 48
i 16 27 0.5 0.17 36
i 18 27 0.5 0.09 72
i 18 28 1.5 0.06 77
i 21 28 1.5 0.1 52
i 19 28.5 0.5 0.13 67
i 19 29 1 0.22 71
i 18 29.5 1 0.06 76
i 21 30 0.5 0.08 53
i 23 30 0.5 0.14 48
i 19 30.5 1.5 0.15 72
i 23 30.5 1.5 0.22 40
i 21 31.5 0.5 0.2 55
i 19 32 0.5 0.17 62
i 21 32 0.5 0.11 60
i 23 32 1.5 0.21 38
i 26 32 0.5 0.05 48
i 21 33.5 1 0.17 59
i 23 33.5 0.5 0.13 40
i 26 33.5 0.5 0.21 36
i 23 34 0.5 0.07 38
i 26 34 0.5 0.18 40
i 29 34 0.5 0.06 83
i 21 35 0.5 0.04 48
i 26 35.5 0.5 0.14 41
i 29 35.5 0.5 0.13 81
i 30 36 1.5 0.21 53
i 21 36.5 1 0.2 50
i 26 37 1 0.12 43
i 29 37 0.5 0.17 79
i 30 37.5 1.5 0.04 59
i 31 38 1.5 0.06 60
i 29 38.5 1 0.12 84
i 30 39 0.5 0.15 57
i 29 39.5 1 0.22 72
i 31 39.5 0.5 0.1 64
i 30 40 0.5 0.18 55
i 31 40 0.5 0.04 65
i 33 40 1 0.18 64
i 30 40.5 0.5 0.16 53
i 30 41 0.5 0.18 55
i 31 41 1 0.19 71
i 33 41 1.5 0.05 60
i 30 41.5 1 0.11 53
i 34 42 1.5 0.16 74
i 31 43 0.5 0.11 60
i 33 43.5 0.5 0.15 62
i 33 44 1.5 0.06 64
i 36 44 1.5 0.22 45
i 34 44.5 1.5 0.12 77
i 33 45.5 0.5 0.19 69
i 36 45.5 1.5 0.18 47
i 37 46 1.5 0.22 53
i 34 47 0.5 0.15 81
i 36 47 1.5 0.05 45
i 34 47.5 0.5 0.04 83
i 37 47.5 1 0.08 57
i 38 48 1 0.12 38
i 34 48.5 0.5 0.17 74
i 36 48.5 0.5 0.18 43
i 37 48.5 0.5 0.06 60
i 36 49 1 0.18 41
i 37 49 1.5 0.21 59
i 38 49 0.5 0.12 40
i 36 50 1 0.12 43
i 38 50 1.5 0.09 36
i 38 51.5 1.5 0.13 40
i 38 53 0.5 0.19 41
i 38 53.5 0.5 0.14 43
i 38 54 0.5 0.15 47
e

</CsScore>
</CsoundSynthesizer>
