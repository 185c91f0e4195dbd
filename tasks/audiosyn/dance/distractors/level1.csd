<CsoundSynthesizer>
<CsOptions>
-odac -d
</CsOptions>
<CsInstruments>
sr = 44100
ksmps = 16
nchnls = 2
0dbfs = 1
seed 632

instr 1
	; takes the theme; Émile Papadakis wants it in the spotlight
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 60
	aL, aR pan2 aBand * 8, 0.59
	outs aL, aR
endin

instr 2
	; atmosphere only, 13 dB down
	kPress line 3.0, p3, 3.6
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.135, 5.8, 0.004, 1
	outs aOut, aOut
endin

instr 3
	; the low end; keep it mono below 146 Hz
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 1.2, iHz * 2
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.73
	outs aL, aR
endin

instr 6
	; marks the beat; Alejandro Nakamura counts from it
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.45, iHz * 2
	a3 poscil p4 * 0.14, iHz * 4
	aOut linen a1 + a2 + a3, 0.04, p3, 0.10
	outs aOut, aOut
endin

instr 8
	; goes to the subwoofer, says Wen Xu
	kIndex line 11, p3, 1.5
	aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
	aOut linen aOut, 0.06, p3, 0.1
	outs aOut, aOut
endin

instr 9
	; the groove, so keep its timing tight
	aSaw vco2 p4, cpsmidinn(p5)
	kCut expon 4700, p3, 230
	aOut moogladder aSaw, kCut, 0.53
	outs aOut, aOut
endin

instr 12
	; carries the tune and must stay in front
	aOut wgpluck2 0.75, p4, cpsmidinn(p5), 0.34, 0.51
	outs aOut * 0.6, aOut
endin

instr 15
	; fills the gaps like room tone
	kEnv expon p4, p3, 0.004
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 2, cpsmidinn(p5) * 2.65
	outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 16
	; keeps the pulse for the others
	kIndex line 4, p3, 1.3
	aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
	aOut linen aOut, 0.03, p3, 0.1
	outs aOut, aOut
endin

instr 17
	; holds down the bottom under everything else
	kEnv expon p4, p3, 0.001
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 5, cpsmidinn(p5) * 5.17
	outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 20
	; the solo voice, 5 dB above the others
	kPress line 2.9, p3, 4.3
	aOut wgbow p4, cpsmidinn(p5), kPress, 0.117, 5.8, 0.004, 1
	outs aOut, aOut
endin

instr 22
	; a soft bed far behind the rest
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.29
	aOut butterlp aPulse, 3200
	outs aOut, aOut
endin

instr 23
	; the melody that people will hum
	aPulse vco2 p4, cpsmidinn(p5), 2, 0.36
	aOut butterlp aPulse, 3200
	outs aOut, aOut
endin

instr 24
	; walks the roots two octaves down
	iHz = cpsmidinn(p5)
	a1 poscil p4, iHz
	a2 poscil p4 * 0.54, iHz * 2
	a3 poscil p4 * 0.30, iHz * 3
	aOut linen a1 + a2 + a3, 0.02, p3, 0.15
	outs aOut, aOut
endin

instr 26
	; a distant wash, hardly noticed
	iHz = cpsmidinn(p5)
	aMod poscil iHz * 2.7, iHz * 4
	aCar poscil p4, iHz + aMod
	aL, aR pan2 aCar, 0.25
	outs aL, aR
endin

instr 28
	; stands in for the drums
	aOut wgpluck2 0.84, p4, cpsmidinn(p5), 0.31, 0.75
	outs aOut * 0.8, aOut
endin

instr 30
	; fills the gaps like room tone
	aOut wgpluck2 0.18, p4, cpsmidinn(p5), 0.21, 0.20
	outs aOut * 0.6, aOut
endin

instr 31
	; carries the tune and must stay in front
	kEnv expon p4, p3, 0.009
	aLow poscil kEnv, cpsmidinn(p5)
	aHigh poscil kEnv / 4, cpsmidinn(p5) * 4.90
	outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 33
	; goes to the subwoofer, says Zoë Rahman
	aHiss rand p4
	aBand butterbp aHiss, cpsmidinn(p5), 54
	aL, aR pan2 aBand * 9, 0.90
	outs aL, aR
endin

instr 34
	; the groove, so keep its timing tight
	kIndex line 6, p3, 1.4
	aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
	aOut linen aOut, 0.01, p3, 0.1
	outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 256 10 1
t 0 164
i 1 0 1 0.17 81
i 1 1.5 0.5 0.13 79
i 1 2 1 0.18 76
i 2 2 0.5 0.11 50
i 2 3 0.5 0.04 48
i 1 3.5 0.5 0.11 74
i 2 3.5 1.5 0.11 50
i 3 4 1.5 0.16 43
i 1 4.5 1.5 0.08 74
i 2 5.5 0.5 0.09 53
i 3 6 0.5 0.16 40
i 6 6 0.5 0.07 65
i 3 7 0.5 0.05 43
i 3 7.5 1 0.17 45
i 6 7.5 1 0.13 67
i 8 8 1.5 0.22 38
i 3 9 0.5 0.1 36
i 6 9 1 0.21 64
i 3 9.5 0.5 0.08 38
i 8 9.5 0.5 0.11 40
i 3 10 1 0.06 43
i 6 10 1.5 0.09 65
i 8 10 1.5 0.2 38
i 9 10 0.5 0.09 71
i 9 11 1.5 0.13 62
i 6 11.5 1.5 0.09 69
i 12 12 0.5 0.12 72
i 8 12.5 1.5 0.12 43
i 9 12.5 0.5 0.21 65
i 12 13 0.5 0.12 76
i 6 13 1.5 0.13 60
i 9 13 1.5 0.22 71
i 12 13.5 0.5 0.19 77
i 15 14 0.5 0.07 52
i 8 14 0.5 0.18 41
i 12 14.5 0.5 0.15 76
i 15 14.5 0.5 0.08 55
i 12 15 1 0.11 72
i 9 15.5 0.5 0.11 69
i 12 16 1.5 0.13 74
i 15 16 1 0.13 57
i 16 16 1.5 0.21 60
i 15 17 1 0.08 59
i 16 17.5 0.5 0.16 62
i 16 18 0.5 0.15 64
i 17 18 1 0.06 38
i 15 19 1 0.04 50
i 17 19 1 0.17 36
i 16 19.5 0.5 0.17 62
i 16 20 1.5 0.12 60
i 20 20 0.5 0.2 74
i 20 20.5 1.5 0.21 79
i 15 21 0.5 0.17 50
i 17 21 0.5 0.05 40
i 16 21.5 1 0.1 62
i 17 22 0.5 0.13 41
i 22 22 0.5 0.08 52
i 20 23 1 0.17 83
i 22 23.5 0.5 0.09 53
i 20 24 1 0.09 72
i 22 24 0.5 0.14 52
i 23 24 1 0.16 84
i 22 24.5 0.5 0.14 55
i 23 25 1 0.14 76
i 20 25.5 0.5 0.18 77
i 23 26 1.5 0.1 72
i 24 26 0.5 0.15 38
i 20 26.5 1 0.1 79
i 24 27 1.5 0.21 36
i 26 28 0.5 0.19 53
i 23 28.5 0.5 0.2 76
i 26 28.5 0.5 0.19 59
i 24 29.5 0.5 0.14 38
i 26 29.5 1.5 0.22 57
i 23 30 0.5 0.07 72
i 24 30 0.5 0.17 36
i 28 30 0.5 0.1 62
i 28 30.5 1 0.15 64
i 26 31.5 0.5 0.19 60
i 28 31.5 1 0.1 62
i 26 32 1.5 0.07 59
i 30 32 1.5 0.13 53
i 28 32.5 0.5 0.13 60
i 28 33 1 0.17 62
i 26 33.5 0.5 0.08 55
i 31 34 1 0.08 83
i 28 34.5 1 0.18 64
i 30 34.5 1.5 0.19 50
i 31 35 0.5 0.13 84
i 28 35.5 1.5 0.12 65
i 31 35.5 0.5 0.11 74
i 31 36 0.5 0.09 79
i 33 36 1 0.04 43
i 31 36.5 1 0.07 83
i 30 37 0.5 0.05 52
i 33 37 0.5 0.06 40
i 30 37.5 0.5 0.17 55
i 31 38 1.5 0.15 84
i 33 38 0.5 0.22 45
i 34 38 0.5 0.08 62
i 33 38.5 0.5 0.09 43
i 34 38.5 0.5 0.06 67
i 34 39 1.5 0.15 65
i 34 41 0.5 0.1 67
i 34 41.5 1.5 0.21 69
i 34 44 1.5 0.21 72
i 34 46 1 0.07 62
e

</CsScore>
</CsoundSynthesizer>
