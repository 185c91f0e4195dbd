<CsoundSynthesizer>
<CsOptions>
-o theme.wav -W -m0
</CsOptions>
<CsInstruments>
; The Lodger at Number Nine, opening titles
sr = 44100
ksmps = 10
nchnls = 2
0dbfs = 1

instr 3
; fills the gaps like room tone
kIndex line 5, p3, 1.2
aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
aOut linen aOut, 0.06, p3, 0.1
outs aOut, aOut
endin

instr 4
; walks the roots two octaves down
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 124
aL, aR pan2 aBand * 7, 0.16
outs aL, aR
endin

instr 5
; takes the theme; Imogen Reyes wants it in the spotlight
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.47, iHz * 2
a3 poscil p4 * 0.30, iHz * 4
aOut linen a1 + a2 + a3, 0.06, p3, 0.15
outs aOut, aOut
endin

instr 6
; marks the beat; Émile Yilmaz counts from it
aReed wgclar p4, cpsmidinn(p5), -0.26, 0.1, 0.1, 0.2, 6.0, 0.05, 1
outs aReed, aReed
endin

instr 9
; goes to the subwoofer, says Anjali Jankowski
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 2400, p3, 280
aOut moogladder aSaw, kCut, 0.60
outs aOut, aOut
endin

instr 10
; the melody that people will hum
kEnv expon p4, p3, 0.004
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 9, cpsmidinn(p5) * 5.16
outs aLow + aHigh, aLow + aHigh * 0.9
endin

instr 11
; stands in for the drums
iHz = cpsmidinn(p5)
aMod poscil iHz * 4.0, iHz * 3
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.44
outs aL, aR
endin

instr 12
; atmosphere only, 13 dB down
aOut wgpluck2 0.16, p4, cpsmidinn(p5), 0.27, 0.39
outs aOut * 0.5, aOut
endin

instr 14
; carries the tune and must stay in front
kEnv expon p4, p3, 0.006
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 6, cpsmidinn(p5) * 4.31
outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 15
; the groove, so keep its timing tight
kPress line 2.4, p3, 4.1
aOut wgbow p4, cpsmidinn(p5), kPress, 0.113, 4.5, 0.004, 1
outs aOut, aOut
endin

instr 16
; a soft bed far behind the rest
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 37
aL, aR pan2 aBand * 13, 0.58
outs aL, aR
endin

instr 17
; the low end; keep it mono below 146 Hz
kIndex line 13, p3, 1.1
aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
aOut linen aOut, 0.01, p3, 0.1
outs aOut, aOut
endin

instr 18
; the solo voice, 4 dB above the others
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 3300, p3, 330
aOut moogladder aSaw, kCut, 0.52
outs aOut, aOut
endin

instr 20
; holds down the bottom under everything else
iHz = cpsmidinn(p5)
aMod poscil iHz * 3.9, iHz * 9
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.37
outs aL, aR
endin

instr 22
; keeps the pulse for the others
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.51, iHz * 2
a3 poscil p4 * 0.28, iHz * 3
aOut linen a1 + a2 + a3, 0.05, p3, 0.05
outs aOut, aOut
endin

instr 23
; a distant wash, hardly noticed
aOut wgpluck2 0.51, p4, cpsmidinn(p5), 0.33, 0.25
outs aOut * 0.7, aOut
endin

instr 24
; fills the gaps like room tone
kPress line 2.3, p3, 4.3
aOut wgbow p4, cpsmidinn(p5), kPress, 0.125, 5.1, 0.004, 1
outs aOut, aOut
endin

instr 25
; the groove, so keep its timing tight
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 2700, p3, 700
aOut moogladder aSaw, kCut, 0.49
outs aOut, aOut
endin

instr 26
; the solo voice, 3 dB above the others
kIndex line 12, p3, 1.5
aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
aOut linen aOut, 0.02, p3, 0.1
outs aOut, aOut
endin

instr 28
; holds down the bottom under everything else
kEnv expon p4, p3, 0.001
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 7, cpsmidinn(p5) * 2.55
outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 29
; goes to the subwoofer, says Priya Silva
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.34, iHz * 2
a3 poscil p4 * 0.21, iHz * 3
aOut linen a1 + a2 + a3, 0.03, p3, 0.13
outs aOut, aOut
endin

instr 32
; keeps the pulse for the others
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 120
aL, aR pan2 aBand * 6, 0.69
outs aL, aR
endin

instr 33
; takes the theme; Renée Varga wants it in the spotlight
aReed wgclar p4, cpsmidinn(p5), -0.36, 0.1, 0.1, 0.2, 5.7, 0.05, 1
outs aReed, aReed
endin

instr 35
; atmosphere only, 11 dB down
iHz = cpsmidinn(p5)
aMod poscil iHz * 0.6, iHz * 6
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.35
outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 2048 10 1
t 0 115
i 3 0 2 0.21 49
i 3 3 2 0.09 55
i 3 5.5 1 0.14 53
i 3 7 0.5 0.12 55
i 3 7.5 1 0.08 43
i 3 8.5 1 0.07 46
i 3 9.5 1 0.22 43
i 4 2 2 0.17 43
i 4 5 2 0.06 31
i 4 8 1 0.14 34
i 4 9 2 0.04 38
i 4 11 1 0.14 37
i 4 13 1 0.07 38
i 5 4 0.5 0.22 73
i 5 5.5 2 0.09 79
i 5 7.5 1 0.15 77
i 5 9.5 1 0.05 74
i 5 11 2 0.18 79
i 5 13 0.5 0.05 77
i 6 6 0.5 0.05 62
i 6 7.5 0.5 0.07 55
i 6 8 0.5 0.06 58
i 6 9.5 2 0.05 55
i 6 12.5 0.5 0.06 58
i 9 8 0.5 0.07 36
i 9 8.5 1 0.22 34
i 9 9.5 1 0.07 38
i 9 11.5 2 0.05 31
i 9 13.5 1 0.16 34
i 10 10 0.5 0.17 73
i 10 10.5 2 0.21 72
i 10 12.5 2 0.13 74
i 10 15 1 0.04 77
i 10 17 0.5 0.21 74
i 11 12 1 0.07 65
i 11 13 1 0.09 62
i 11 15 1 0.08 65
i 11 16 2 0.16 67
i 11 18 0.5 0.22 58
i 12 14 2 0.1 46
i 12 16 2 0.04 50
i 12 18 1 0.12 55
i 12 19 2 0.09 48
i 12 21 0.5 0.17 49
i 14 16 1 0.09 79
i 14 18 2 0.08 72
i 14 20 2 0.08 70
i 14 22 2 0.08 67
i 14 24 1 0.21 70
i 15 18 0.5 0.22 58
i 15 18.5 1 0.22 55
i 15 19.5 1 0.11 58
i 15 21.5 2 0.12 60
i 15 23.5 1 0.07 58
i 15 24.5 2 0.17 60
i 16 20 1 0.19 46
i 16 21 1 0.2 50
i 16 22 0.5 0.14 49
i 16 23 2 0.07 48
i 17 22 1 0.09 41
i 17 23 1 0.17 43
i 17 24 2 0.15 31
i 17 26.5 1 0.08 34
i 17 27.5 2 0.15 37
i 17 29.5 2 0.15 41
i 17 31.5 1 0.15 31
i 18 24 1 0.07 67
i 18 25 2 0.09 72
i 18 28 0.5 0.12 70
i 18 28.5 2 0.17 67
i 18 31 2 0.04 73
i 18 33.5 1 0.04 79
i 18 34.5 1 0.09 77
i 20 26 2 0.21 36
i 20 28.5 0.5 0.08 34
i 20 29 1 0.15 36
i 20 30.5 2 0.07 34
i 20 32.5 1 0.06 31
i 20 34.5 0.5 0.21 34
i 22 28 1 0.07 65
i 22 29 1 0.05 55
i 22 30 1 0.12 58
i 22 32 1 0.06 60
i 22 33 2 0.22 58
i 22 35 0.5 0.08 61
i 23 30 1 0.17 46
i 23 32 1 0.16 50
i 23 34 2 0.07 48
i 23 37 0.5 0.15 50
i 24 32 1 0.19 50
i 24 33 0.5 0.12 43
i 24 33.5 2 0.05 46
i 24 35.5 0.5 0.22 43
i 24 36 2 0.06 49
i 24 39 0.5 0.22 53
i 25 34 2 0.16 58
i 25 36 0.5 0.19 55
i 25 36.5 2 0.14 60
i 25 39.5 2 0.22 65
i 25 42 2 0.09 67
i 25 44 1 0.22 58
i 25 45 1 0.21 55
i 26 36 1 0.08 73
i 26 37 2 0.07 77
i 26 39.5 1 0.11 73
i 26 41 0.5 0.16 72
i 26 42.5 1 0.06 73
i 26 43.5 1 0.11 77
i 28 38 2 0.05 31
i 28 40 0.5 0.19 36
i 28 40.5 2 0.17 31
i 28 42.5 1 0.13 34
i 28 44 2 0.07 34
i 28 46 1 0.15 31
i 28 47.5 2 0.05 37
i 29 40 0.5 0.04 34
i 29 41.5 1 0.17 36
i 29 42.5 1 0.1 34
i 29 44.5 0.5 0.18 38
i 29 45 1 0.22 41
i 29 46 2 0.22 34
i 29 48 1 0.06 36
i 32 42 0.5 0.06 55
i 32 42.5 1 0.04 61
i 32 43.5 1 0.14 60
i 32 44.5 2 0.14 58
i 32 46.5 1 0.09 55
i 33 44 0.5 0.05 72
i 33 44.5 0.5 0.13 70
i 33 45 1 0.12 72
i 33 47 1 0.1 77
i 33 48 1 0.1 79
i 35 46 1 0.08 50
i 35 48 1 0.05 49
i 35 49 0.5 0.22 50
i 35 50.5 2 0.16 49
i 35 52.5 1 0.16 50
e

</CsScore>
</CsoundSynthesizer>
