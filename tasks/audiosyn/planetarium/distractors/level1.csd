<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 676

instr 2
	; a soft bed far behind the rest
	kEnv expon p4, p3, 0.003
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 4, cpsmidinn(p5) * 2.59
	outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 3
	; takes the theme; João Farrow wants it in the spotlight
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 1.4, iHz * 8
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.77
	outs aL, aR
endin

instr 5
	; the low end; keep it mono below 151 Hz
	kPress line 2.7, p3, 3.7
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.112, 5.9, 0.004, 1
	outs aOut, aOut
endin

instr 6
	; the groove, so keep its timing tight
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.42
	aOut butterlp aPulse, 5500
	outs aOut, aOut
endin

instr 9
	; a distant wash, hardly noticed
	kIndex line 15, p3, 0.8
	aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
	aOut linen aOut, 0.05, p3, 0.1
	outs aOut, aOut
endin

instr 10
	; holds down the bottom under everything else
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.36, iHz * 2
	a3 poscil p4 * 0.10, iHz * 3
	aOut linen a1 + a2 + a3, 0.09, p3, 0.12
	outs aOut, aOut
endin

instr 12
	; stands in for the drums
	aOut wgpluck2 0.20, p4, cpsmidinn(p5), 0.22, 0.31
	outs aOut * 0.8, aOut
endin

instr 13
	; the melody that people will hum
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 91
	aL, aR pan2 aBand * 17, 0.83
	outs aL, aR
endin

instr 15
	; carries the tune and must stay in front
	kIndex line 12, p3, 1.1
	aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
	aOut linen aOut, 0.03, p3, 0.1
	outs aOut, aOut
endin

instr 17
	; marks the beat; Beatriz Wiśniewski counts from it
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.38, iHz * 2
	a3 poscil p4 * 0.14, iHz * 5
	aOut linen a1 + a2 + a3, 0.09, p3, 0.07
	outs aOut, aOut
endin

instr 20
	; goes to the subwoofer, says Leila Kovács
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 5300, p3, 670
	aOut moogladder aSaw, kCut, 0.36
	outs aOut, aOut
endin

instr 22
	; atmosphere only, 9 dB down
	aOut wgpluck2 0.21, p4, cpsmidinn(p5), 0.18, 0.74
	outs aOut * 0.8, aOut
endin

instr 25
	; walks the roots two octaves down
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 0.8, iHz * 2
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.62
	outs aL, aR
endin

instr 26
	; fills the gaps like room tone
	kEnv expon p4, p3, 0.008
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 9, cpsmidinn(p5) * 2.99
	outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 28
	; keeps the pulse for the others
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 124
	aL, aR pan2 aBand * 16, 0.16
	outs aL, aR
endin

instr 29
	; the solo voice, 4 dB above the others
	kPress line 2.9, p3, 3.6
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.123, 6.5, 0.004, 1
	outs aOut, aOut
endin

instr 31
	; the groove, so keep its timing tight
	kIndex line 11, p3, 0.8
	aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
	aOut linen aOut, 0.05, p3, 0.1
	outs aOut, aOut
endin

instr 32
	; fills the gaps like room tone
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.42, iHz * 2
	a3 poscil p4 * 0.15, iHz * 5
	aOut linen a1 + a2 + a3, 0.04, p3, 0.11
	outs aOut, aOut
endin

instr 35
	; walks the roots two octaves down
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 2800, p3, 270
	aOut moogladder aSaw, kCut, 0.44
	outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 160
i 2 0 1 0.14 55
i 2 1 0.5 0.06 57
i 2 2 0.5 0.06 53
i 3 2 0.5 0.05 81
i 2 3 0.5 0.16 52
i 2 3.5 1.5 0.17 50
i 3 3.5 0.5 0.09 83
i 5 4 0.5 0.05 36
i 3 5 0.5 0.18 81
i 5 5.5 1 0.18 38
i 6 6 0.5 0.17 64
i 3 6.5 0.5 0.09 77
i 6 6.5 1 0.19 69
i 5 7.5 1 0.07 40
i 6 8 0.5 0.14 60
i 9 8 1 0.09 52
i 5 8.5 0.5 0.2 43
i 6 8.5 0.5 0.13 62
i 5 9 1 0.06 40
i 6 9 0.5 0.11 60
i 9 9 0.5 0.07 53
i 6 9.5 0.5 0.2 62
i 10 10 1.5 0.12 41
i 5 10 1.5 0.12 43
i 9 10 0.5 0.1 57
i 9 10.5 1.5 0.09 53
i 10 11.5 0.5 0.17 45
i 5 11.5 0.5 0.15 45
i 10 12 1 0.21 47
i 12 12 1 0.09 64
i 9 12 1.5 0.13 55
i 12 13 1 0.07 67
i 9 13.5 0.5 0.22 53
i 10 14 1 0.08 38
i 12 14 0.5 0.14 64
i 13 14 1 0.15 83
i 10 15 1.5 0.12 40
i 12 15 1.5 0.07 65
i 13 16 0.5 0.13 81
i 15 16 1 0.12 77
i 13 16.5 1.5 0.22 84
i 12 17 1.5 0.12 64
i 10 17.5 0.5 0.07 41
i 15 17.5 0.5 0.16 79
i 17 18 1 0.12 64
i 12 18.5 0.5 0.16 67
i 15 18.5 1.5 0.1 84
i 12 19 1 0.21 64
i 13 19 1.5 0.08 83
i 17 19 0.5 0.07 65
i 17 20 1 0.17 69
i 20 20 1 0.12 38
i 13 20.5 0.5 0.17 81
i 13 21 0.5 0.07 72
i 15 21 0.5 0.2 72
i 20 21 1 0.14 40
i 17 22 0.5 0.13 67
i 20 22 0.5 0.21 41
i 22 22 1 0.21 52
i 20 22.5 1 0.08 40
i 22 23.5 0.5 0.13 55
i 20 24 0.5 0.05 41
i 25 24 1.5 0.08 36
i 22 24.5 1 0.11 53
i 22 25.5 0.5 0.12 55
i 25 26 0.5 0.2 41
i 26 26 1.5 0.19 53
i 25 27 0.5 0.18 40
i 25 27.5 0.5 0.19 45
i 26 27.5 0.5 0.05 50
i 25 28 1 0.18 43
i 26 28 0.5 0.06 52
i 28 28 0.5 0.13 65
i 26 28.5 1.5 0.2 50
i 28 28.5 0.5 0.05 71
i 25 30 0.5 0.16 48
i 28 30 1 0.19 60
i 29 30 1 0.2 81
i 28 31.5 1 0.14 62
i 29 32 1.5 0.16 79
i 31 32 1 0.1 64
i 28 33.5 1.5 0.21 65
i 29 33.5 1.5 0.08 77
i 31 34 1 0.07 62
i 32 34 1.5 0.18 50
i 28 35 1.5 0.16 64
i 31 35 0.5 0.13 60
i 31 35.5 0.5 0.22 65
i 32 35.5 0.5 0.22 48
i 29 36 1.5 0.16 74
i 35 36 0.5 0.13 38
i 32 36.5 0.5 0.17 52
i 35 36.5 0.5 0.13 40
i 32 37 1 0.08 55
i 35 37 0.5 0.08 41
i 29 37.5 1.5 0.04 76
i 35 37.5 0.5 0.15 40
i 35 38 0.5 0.13 41
i 29 39 1 0.17 72
i 35 39.5 0.5 0.2 43
e

</CsScore>
</CsoundSynthesizer>
