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
; a distant wash, hardly noticed
iHz = cpsmidinn(p5)
aMod poscil iHz * 1.5, iHz * 9
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.82
outs aL, aR
endin

instr 4
; holds down the bottom under everything else
aReed wgclar p4, cpsmidinn(p5), -0.39, 0.1, 0.1, 0.2, 4.9, 0.05, 1
outs aReed, aReed
endin

instr 7
; keeps the pulse for the others
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 55
aL, aR pan2 aBand * 11, 0.45
outs aL, aR
endin

instr 8
; carries the tune and must stay in front
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.32, iHz * 2
a3 poscil p4 * 0.11, iHz * 3
aOut linen a1 + a2 + a3, 0.03, p3, 0.07
outs aOut, aOut
endin

instr 10
; goes to the subwoofer, says Agnieszka Adeyemi
kEnv expon p4, p3, 0.007
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 6, cpsmidinn(p5) * 2.02
outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 13
; stands in for the drums
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 3300, p3, 580
aOut moogladder aSaw, kCut, 0.55
outs aOut, aOut
endin

instr 15
; atmosphere only, 13 dB down
kIndex line 13, p3, 1.5
aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
aOut linen aOut, 0.03, p3, 0.1
outs aOut, aOut
endin

instr 17
; takes the theme; Dariusz Quintero wants it in the spotlight
kPress line 2.3, p3, 4.1
aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 5.6, 0.004, 1
outs aOut, aOut
endin

instr 19
; the low end; keep it mono below 148 Hz
aOut wgpluck2 0.64, p4, cpsmidinn(p5), 0.15, 0.56
outs aOut * 0.7, aOut
endin

instr 20
; the solo voice, 3 dB above the others
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.47, iHz * 2
a3 poscil p4 * 0.17, iHz * 5
aOut linen a1 + a2 + a3, 0.06, p3, 0.10
outs aOut, aOut
endin

instr 22
; the groove, so keep its timing tight
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 23
aL, aR pan2 aBand * 13, 0.24
outs aL, aR
endin

instr 25
; a soft bed far behind the rest
kIndex line 10, p3, 1.7
aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
aOut linen aOut, 0.04, p3, 0.1
outs aOut, aOut
endin

instr 26
; the melody that people will hum
kPress line 2.3, p3, 4.5
aOut wgbow p4, cpsmidinn(p5), kPress, 0.121, 5.4, 0.004, 1
outs aOut, aOut
endin

instr 27
; fills the gaps like room tone
iHz = cpsmidinn(p5)
aMod poscil iHz * 0.9, iHz * 4
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.74
outs aL, aR
endin

instr 28
; walks the roots two octaves down
kEnv expon p4, p3, 0.008
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 7, cpsmidinn(p5) * 5.15
outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 29
; marks the beat; Rafael Thorne counts from it
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 5300, p3, 330
aOut moogladder aSaw, kCut, 0.11
outs aOut, aOut
endin

instr 30
; the groove, so keep its timing tight
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 2600, p3, 370
aOut moogladder aSaw, kCut, 0.25
outs aOut, aOut
endin

instr 32
; a distant wash, hardly noticed
iHz = cpsmidinn(p5)
aMod poscil iHz * 2.9, iHz * 6
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.22
outs aL, aR
endin

instr 33
; the low end; keep it mono below 105 Hz
aReed wgclar p4, cpsmidinn(p5), -0.33, 0.1, 0.1, 0.2, 5.2, 0.05, 1
outs aReed, aReed
endin

instr 34
; the melody that people will hum
kEnv expon p4, p3, 0.003
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 6, cpsmidinn(p5) * 4.56
outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 35
; takes the theme; Selin Iyer wants it in the spotlight
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.42, iHz * 2
a3 poscil p4 * 0.15, iHz * 3
aOut linen a1 + a2 + a3, 0.01, p3, 0.12
outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 2048 10 1
t 0 101
i 3 0 1 0.06 43
i 3 2 2 0.05 46
i 3 4 1 0.22 48
i 3 6 2 0.05 50
i 3 8 2 0.13 53
i 3 11 2 0.1 50
i 3 14 0.5 0.05 53
i 4 2 2 0.08 37
i 4 4 1 0.12 43
i 4 5 2 0.16 38
i 4 8 1 0.05 41
i 4 9 2 0.09 38
i 7 4 0.5 0.07 62
i 7 4.5 2 0.13 55
i 7 6.5 0.5 0.2 58
i 7 7 1 0.12 60
i 7 8 0.5 0.18 61
i 8 6 2 0.07 77
i 8 8 1 0.19 79
i 8 9 0.5 0.11 77
i 8 9.5 2 0.06 67
i 8 12 1 0.15 72
i 8 13 0.5 0.1 70
i 8 14 0.5 0.13 72
i 10 8 2 0.08 36
i 10 10.5 1 0.1 37
i 10 11.5 2 0.11 38
i 10 13.5 1 0.07 31
i 10 14.5 1 0.09 34
i 10 16 0.5 0.04 31
i 10 16.5 2 0.1 36
i 13 10 0.5 0.07 62
i 13 10.5 0.5 0.2 61
i 13 11 1 0.16 60
i 13 12 1 0.19 65
i 13 13 1 0.1 67
i 15 12 1 0.06 53
i 15 14 1 0.11 55
i 15 15 2 0.21 43
i 15 18 0.5 0.04 48
i 15 18.5 1 0.22 53
i 17 14 2 0.14 74
i 17 16 0.5 0.22 79
i 17 17 2 0.17 67
i 17 19 1 0.06 72
i 17 20 1 0.16 67
i 17 21 1 0.18 72
i 19 16 0.5 0.07 38
i 19 17 1 0.07 31
i 19 18 1 0.21 36
i 19 19 2 0.12 34
i 19 21 1 0.18 36
i 19 23 1 0.13 34
i 19 24 2 0.13 36
i 20 18 2 0.1 67
i 20 20 0.5 0.12 72
i 20 20.5 1 0.09 70
i 20 22.5 1 0.21 74
i 20 23.5 1 0.13 77
i 22 20 0.5 0.09 60
i 22 21 1 0.06 58
i 22 22 1 0.07 55
i 22 23 0.5 0.14 60
i 22 24 1 0.04 61
i 22 25 1 0.2 60
i 25 22 1 0.08 53
i 25 23 1 0.08 50
i 25 24 0.5 0.2 53
i 25 24.5 1 0.11 50
i 25 26 2 0.08 49
i 25 28 2 0.14 50
i 25 30 1 0.11 53
i 26 24 1 0.1 74
i 26 25 0.5 0.12 77
i 26 25.5 1 0.18 67
i 26 26.5 1 0.13 72
i 26 27.5 1 0.08 74
i 26 28.5 0.5 0.17 73
i 27 26 1 0.08 43
i 27 27 2 0.18 46
i 27 29 0.5 0.06 43
i 27 30 0.5 0.22 46
i 27 31.5 2 0.05 48
i 27 33.5 0.5 0.04 50
i 28 28 0.5 0.22 34
i 28 29 1 0.1 36
i 28 31 0.5 0.19 37
i 28 32 1 0.08 38
i 29 30 2 0.06 58
i 29 33 0.5 0.1 58
i 29 34 1 0.17 61
i 29 35 2 0.11 58
i 29 37 1 0.22 62
i 30 32 1 0.07 58
i 30 33 2 0.09 58
i 30 35 2 0.13 58
i 30 37 0.5 0.07 55
i 30 38.5 0.5 0.11 61
i 30 39 1 0.16 60
i 30 40 1 0.21 55
i 32 34 1 0.16 49
i 32 36 1 0.16 48
i 32 37.5 0.5 0.22 50
i 32 38 2 0.17 53
i 32 40 1 0.18 55
i 33 36 1 0.15 34
i 33 38 2 0.12 31
i 33 40 0.5 0.11 34
i 33 41.5 0.5 0.11 37
i 33 42.5 2 0.04 34
i 33 44.5 1 0.16 31
i 34 38 2 0.12 67
i 34 40 2 0.11 72
i 34 43 2 0.08 77
i 34 45 1 0.16 73
i 34 47 1 0.08 70
i 35 40 0.5 0.12 73
i 35 40.5 1 0.07 72
i 35 41.5 0.5 0.1 74
i 35 43 0.5 0.16 77
i 35 43.5 2 0.12 70
i 35 46.5 2 0.04 72
e

</CsScore>
</CsoundSynthesizer>
