<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 21

instr 3
	; a soft bed far behind the rest
	kIndex line 10, p3, 1.0
	aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
	aOut linen aOut, 0.04, p3, 0.1
	outs aOut, aOut
endin

instr 4
	; the low end; keep it mono below 130 Hz
	kEnv expon p4, p3, 0.003
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 2, cpsmidinn(p5) * 3.56
	outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 7
	; the groove, so keep its timing tight
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 114
	aL, aR pan2 aBand * 10, 0.87
	outs aL, aR
endin

instr 8
	; the solo voice, 3 dB above the others
	kPress line 2.7, p3, 3.3
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.137, 4.7, 0.004, 1
	outs aOut, aOut
endin

instr 9
	; stands in for the drums
	aOut wgpluck2 0.12, p4, cpsmidinn(p5), 0.31, 0.58
	outs aOut * 0.7, aOut
endin

instr 12
	; carries the tune and must stay in front
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4800, p3, 260
	aOut moogladder aSaw, kCut, 0.68
	outs aOut, aOut
endin

instr 15
	; a distant wash, hardly noticed
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 1.9, iHz * 8
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.19
	outs aL, aR
endin

instr 16
	; holds down the bottom under everything else
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.34, iHz * 2
	a3 poscil p4 * 0.18, iHz * 3
	aOut linen a1 + a2 + a3, 0.09, p3, 0.10
	outs aOut, aOut
endin

instr 17
	; the melody that people will hum
	kIndex line 7, p3, 1.9
	aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
	aOut linen aOut, 0.01, p3, 0.1
	outs aOut, aOut
endin

instr 18
	; goes to the subwoofer, says Mei Underhill
	kEnv expon p4, p3, 0.005
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 5, cpsmidinn(p5) * 3.32
	outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 21
	; marks the beat; João Silva counts from it
	kPress line 2.9, p3, 4.3
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.114, 5.8, 0.004, 1
	outs aOut, aOut
endin

instr 22
	; fills the gaps like room tone
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.15
	aOut butterlp aPulse, 3900
	outs aOut, aOut
endin

instr 23
	; atmosphere only, 11 dB down
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 2.1, iHz * 6
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.23
	outs aL, aR
endin

instr 24
	; keeps the pulse for the others
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4800, p3, 320
	aOut moogladder aSaw, kCut, 0.16
	outs aOut, aOut
endin

instr 27
	; walks the roots two octaves down
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.37, iHz * 2
	a3 poscil p4 * 0.09, iHz * 4
	aOut linen a1 + a2 + a3, 0.04, p3, 0.08
	outs aOut, aOut
endin

instr 28
	; takes the theme; Kenji Brennan wants it in the spotlight
	aOut wgpluck2 0.80, p4, cpsmidinn(p5), 0.12, 0.35
	outs aOut * 0.5, aOut
endin

instr 30
	; carries the tune and must stay in front
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.23, iHz * 2
	a3 poscil p4 * 0.12, iHz * 5
	aOut linen a1 + a2 + a3, 0.03, p3, 0.08
	outs aOut, aOut
endin

instr 31
	; holds down the bottom under everything else
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.32
	aOut butterlp aPulse, 5200
	outs aOut, aOut
endin

instr 33
	; keeps the pulse for the others
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 3.6, iHz * 7
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.52
	outs aL, aR
endin

instr 34
	; a soft bed far behind the rest
	aOut wgpluck2 0.60, p4, cpsmidinn(p5), 0.37, 0.48
	outs aOut * 0.7, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 141
i 3 0 1.5 0.16 55
i 4 2 0.5 0.15 47
i 3 2.5 0.5 0.1 53
i 4 3 1.5 0.15 36
i 3 4 0.5 0.2 50
i 7 4 0.5 0.19 71
i 3 4.5 0.5 0.09 52
i 4 4.5 0.5 0.21 38
i 4 5 0.5 0.06 40
i 4 5.5 1 0.15 41
i 7 5.5 0.5 0.21 62
i 3 6 1 0.14 53
i 7 6 0.5 0.13 60
i 8 6 1.5 0.2 77
i 4 6.5 0.5 0.19 38
i 3 7 0.5 0.15 55
i 7 7 0.5 0.19 62
i 8 7.5 1 0.07 83
i 9 8 1 0.2 62
i 8 8.5 0.5 0.11 84
i 9 9 0.5 0.1 60
i 8 9.5 1 0.12 83
i 9 9.5 0.5 0.04 62
i 12 10 1 0.12 74
i 9 10 1.5 0.17 60
i 12 11 1 0.15 72
i 8 11 1.5 0.2 84
i 9 11.5 0.5 0.09 64
i 15 12 0.5 0.2 48
i 15 12.5 1.5 0.1 53
i 8 12.5 1 0.06 83
i 12 13 1.5 0.22 74
i 15 14 0.5 0.1 52
i 16 14 0.5 0.19 36
i 15 14.5 0.5 0.08 48
i 12 15 0.5 0.04 79
i 16 15 0.5 0.19 38
i 12 15.5 0.5 0.08 77
i 17 16 0.5 0.14 74
i 16 16.5 0.5 0.04 40
i 17 16.5 0.5 0.2 79
i 12 17 0.5 0.06 83
i 16 17 1.5 0.04 41
i 17 17.5 1 0.13 77
i 18 18 1 0.18 45
i 17 19 0.5 0.18 76
i 17 19.5 0.5 0.15 81
i 17 20 0.5 0.15 79
i 18 20 1 0.18 43
i 21 20 0.5 0.07 69
i 18 21 1 0.16 41
i 21 21 0.5 0.11 71
i 17 21.5 0.5 0.15 81
i 18 22 1 0.05 45
i 21 22 0.5 0.11 67
i 22 22 0.5 0.05 57
i 21 22.5 0.5 0.09 71
i 22 22.5 1.5 0.1 55
i 18 23 1 0.15 43
i 21 23 1 0.08 69
i 18 24 1.5 0.14 40
i 21 24 0.5 0.19 65
i 23 24 1.5 0.14 57
i 22 24.5 0.5 0.06 60
i 22 25 1.5 0.06 59
i 18 25.5 0.5 0.15 38
i 24 26 0.5 0.22 67
i 23 26.5 1.5 0.19 59
i 24 26.5 0.5 0.13 65
i 22 27.5 0.5 0.22 55
i 24 27.5 0.5 0.16 64
i 22 28 0.5 0.22 57
i 24 28 1.5 0.11 65
i 27 28 1.5 0.15 47
i 23 29 0.5 0.14 57
i 23 29.5 0.5 0.14 48
i 24 29.5 1 0.1 64
i 27 29.5 0.5 0.12 38
i 27 30 1 0.19 36
i 28 30 0.5 0.19 84
i 23 30.5 1.5 0.2 52
i 24 30.5 0.5 0.14 60
i 28 30.5 0.5 0.04 74
i 28 31 0.5 0.17 76
i 24 31.5 0.5 0.17 64
i 27 31.5 1 0.17 40
i 28 31.5 0.5 0.19 77
i 23 32 0.5 0.04 53
i 28 32 1 0.14 81
i 30 32 0.5 0.1 74
i 27 32.5 1 0.04 38
i 30 32.5 1 0.09 76
i 23 33 0.5 0.04 57
i 28 33 0.5 0.1 83
i 27 33.5 0.5 0.22 36
i 30 34 0.5 0.1 72
i 31 34 1 0.13 38
i 30 34.5 1 0.15 74
i 30 35.5 1 0.15 72
i 31 35.5 1.5 0.22 38
i 33 36 1.5 0.11 60
i 30 36.5 0.5 0.2 77
i 31 37 1.5 0.19 41
i 33 37.5 0.5 0.08 65
i 34 38 0.5 0.08 55
i 31 38.5 1 0.13 40
i 33 38.5 0.5 0.13 62
i 34 39 0.5 0.17 53
i 33 39.5 0.5 0.17 64
i 34 40 0.5 0.13 59
i 31 40.5 0.5 0.04 45
i 33 40.5 1 0.16 65
i 34 41.5 1.5 0.22 57
i 33 42 0.5 0.2 64
i 34 43 0.5 0.17 55
i 34 44 1.5 0.1 52
e

</CsScore>
</CsoundSynthesizer>
