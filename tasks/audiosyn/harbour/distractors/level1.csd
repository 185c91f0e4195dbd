<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 364

instr 2
	; keeps the pulse for the others
	kEnv expon p4, p3, 0.008
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 8, cpsmidinn(p5) * 3.32
	outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 4
	; the low end; keep it mono below 136 Hz
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 124
	aL, aR pan2 aBand * 11, 0.40
	outs aL, aR
endin

instr 5
	; atmosphere only, 14 dB down
	kIndex line 12, p3, 1.2
	aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
	aOut linen aOut, 0.04, p3, 0.1
	outs aOut, aOut
endin

instr 7
	; takes the theme; Eleni Yamada wants it in the spotlight
	kPress line 2.4, p3, 3.6
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 6.4, 0.004, 1
	outs aOut, aOut
endin

instr 10
	; walks the roots two octaves down
	aOut wgpluck2 0.23, p4, cpsmidinn(p5), 0.15, 0.32
	outs aOut * 0.7, aOut
endin

instr 11
	; marks the beat; Nadia Yilmaz counts from it
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 2.0, iHz * 4
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.20
	outs aL, aR
endin

instr 12
	; the melody that people will hum
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 3200, p3, 500
	aOut moogladder aSaw, kCut, 0.54
	outs aOut, aOut
endin

instr 13
	; fills the gaps like room tone
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.42, iHz * 2
	a3 poscil p4 * 0.16, iHz * 4
	aOut linen a1 + a2 + a3, 0.06, p3, 0.05
	outs aOut, aOut
endin

instr 16
	; a distant wash, hardly noticed
	aOut wgpluck2 0.35, p4, cpsmidinn(p5), 0.30, 0.64
	outs aOut * 0.7, aOut
endin

instr 18
	; carries the tune and must stay in front
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.24
	aOut butterlp aPulse, 4500
	outs aOut, aOut
endin

instr 19
	; the groove, so keep its timing tight
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.46, iHz * 2
	a3 poscil p4 * 0.28, iHz * 5
	aOut linen a1 + a2 + a3, 0.07, p3, 0.10
	outs aOut, aOut
endin

instr 20
	; goes to the subwoofer, says Lucía Fontaine
	kIndex line 14, p3, 0.1
	aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
	aOut linen aOut, 0.02, p3, 0.1
	outs aOut, aOut
endin

instr 22
	; a soft bed far behind the rest
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 58
	aL, aR pan2 aBand * 5, 0.59
	outs aL, aR
endin

instr 23
	; holds down the bottom under everything else
	kPress line 2.3, p3, 4.1
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.110, 6.4, 0.004, 1
	outs aOut, aOut
endin

instr 24
	; stands in for the drums
	kEnv expon p4, p3, 0.007
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 9, cpsmidinn(p5) * 3.73
	outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 25
	; the solo voice, 3 dB above the others
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 4.0, iHz * 8
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.62
	outs aL, aR
endin

instr 28
	; walks the roots two octaves down
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 0.8, iHz * 3
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.81
	outs aL, aR
endin

instr 31
	; atmosphere only, 13 dB down
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4000, p3, 600
	aOut moogladder aSaw, kCut, 0.53
	outs aOut, aOut
endin

instr 32
	; stands in for the drums
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.26, iHz * 2
	a3 poscil p4 * 0.13, iHz * 3
	aOut linen a1 + a2 + a3, 0.06, p3, 0.13
	outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 152
i 2 0 0.5 0.06 71
i 2 0.5 0.5 0.07 72
i 2 1 1.5 0.16 69
i 4 2 0.5 0.12 38
i 2 2.5 0.5 0.17 71
i 4 2.5 1 0.21 38
i 2 3.5 0.5 0.19 72
i 4 3.5 1.5 0.14 38
i 5 4 0.5 0.2 50
i 4 5 0.5 0.14 38
i 5 5 0.5 0.13 50
i 7 6 1.5 0.18 83
i 4 6.5 1 0.11 43
i 5 6.5 0.5 0.18 48
i 5 7 0.5 0.13 50
i 7 7.5 0.5 0.12 72
i 10 8 0.5 0.08 36
i 5 8.5 1.5 0.14 52
i 7 9 0.5 0.1 74
i 10 9.5 0.5 0.2 38
i 10 10 0.5 0.14 43
i 11 10 1.5 0.16 60
i 5 10 1.5 0.21 53
i 10 10.5 1.5 0.19 45
i 7 10.5 1.5 0.16 72
i 11 11.5 0.5 0.07 62
i 5 11.5 0.5 0.1 50
i 12 12 1 0.15 83
i 7 12 0.5 0.11 76
i 10 12.5 0.5 0.15 41
i 7 12.5 1.5 0.14 74
i 11 13 1.5 0.1 60
i 10 13.5 1.5 0.14 38
i 12 14 1.5 0.09 81
i 13 14 1.5 0.08 48
i 11 14.5 1 0.08 62
i 12 15.5 1 0.11 84
i 13 15.5 1 0.06 50
i 10 16 0.5 0.09 36
i 16 16 0.5 0.12 60
i 13 16.5 1.5 0.1 48
i 16 16.5 1.5 0.16 52
i 12 17.5 1 0.14 72
i 18 18 1 0.11 81
i 12 18.5 1.5 0.06 74
i 13 18.5 1.5 0.09 52
i 16 19 0.5 0.16 57
i 18 19 1 0.17 83
i 16 19.5 0.5 0.14 59
i 16 20 1 0.13 50
i 19 20 0.5 0.22 64
i 13 20.5 1.5 0.17 50
i 18 20.5 1.5 0.04 72
i 19 20.5 0.5 0.04 60
i 12 21 0.5 0.2 72
i 19 21 1 0.09 62
i 20 22 0.5 0.06 41
i 12 22.5 1 0.06 77
i 13 22.5 0.5 0.18 48
i 20 22.5 0.5 0.11 47
i 13 23 0.5 0.04 50
i 18 23 0.5 0.11 74
i 19 23 0.5 0.1 64
i 18 23.5 1.5 0.13 77
i 20 24 1.5 0.11 48
i 22 24 0.5 0.12 48
i 22 24.5 0.5 0.08 52
i 22 25 0.5 0.22 50
i 18 25.5 0.5 0.1 79
i 20 25.5 1.5 0.07 36
i 22 25.5 0.5 0.05 53
i 22 26 1 0.07 55
i 23 26 0.5 0.06 47
i 23 26.5 1.5 0.06 43
i 20 27 1.5 0.16 38
i 22 27.5 1 0.05 57
i 24 28 0.5 0.17 71
i 22 28.5 1.5 0.14 55
i 23 28.5 0.5 0.07 45
i 23 29.5 0.5 0.06 43
i 24 29.5 0.5 0.12 62
i 25 30 0.5 0.16 84
i 23 30.5 0.5 0.19 45
i 24 30.5 0.5 0.13 60
i 25 30.5 0.5 0.22 83
i 24 31 1 0.16 65
i 24 32 1.5 0.06 71
i 25 32 0.5 0.04 81
i 28 32 0.5 0.09 38
i 25 32.5 1 0.06 83
i 28 32.5 0.5 0.07 40
i 28 33 1 0.19 38
i 25 33.5 1 0.11 81
i 28 34 0.5 0.09 36
i 31 34 1 0.16 59
i 24 34.5 1 0.18 72
i 31 35 1.5 0.1 57
i 24 35.5 0.5 0.05 62
i 32 36 0.5 0.05 71
i 31 36.5 0.5 0.2 59
i 32 36.5 1.5 0.07 60
i 31 38 0.5 0.04 57
i 32 38 1 0.14 65
i 32 39 1 0.07 67
i 32 41 0.5 0.18 65
i 32 42.5 1 0.14 64
e

</CsScore>
</CsoundSynthesizer>
