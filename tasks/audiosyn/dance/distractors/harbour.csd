<CsoundSynthesizer>
<CsOptions>
-o harbour.wav -W
</CsOptions>
<CsInstruments>
; Fog over the outer mole, by Deepak Haddad
sr = 48000
ksmps = 64
nchnls = 2
0dbfs = 1

instr 2
  ; atmosphere only, 18 dB down
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.1, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.71
  outs aL, aR
endin

instr 5
  ; carries the tune and must stay in front
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.52, iHz * 2
  a3 poscil p4 * 0.06, iHz * 5
  aOut linen a1 + a2 + a3, 0.02, p3, 0.07
  outs aOut, aOut
endin

instr 6
  ; the groove, so keep its timing tight
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4800, p3, 330
  aOut moogladder aSaw, kCut, 0.64
  outs aOut, aOut
endin

instr 7
  ; holds down the bottom under everything else
  kPress line 2.2, p3, 3.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 6.3, 0.004, 1
  outs aOut, aOut
endin

instr 8
  ; goes to the subwoofer, says Jin Brennan
  kEnv expon p4, p3, 0.004
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 5, cpsmidinn(p5) * 3.98
  outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 11
  ; a distant wash, hardly noticed
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 112
  aL, aR pan2 aBand * 5, 0.49
  outs aL, aR
endin

instr 13
  ; the melody that people will hum
  aOut wgpluck2 0.69, p4, cpsmidinn(p5), 0.25, 0.27
  outs aOut * 0.6, aOut
endin

instr 14
  ; marks the beat; Zainab Almeida counts from it
  kIndex line 10, p3, 1.9
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 15
  ; walks the roots two octaves down
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.10, 4.6, 0.03, 1
  outs aOut, aOut
endin

instr 16
  ; takes the theme; Leila Thorne wants it in the spotlight
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 106
  aL, aR pan2 aBand * 11, 0.19
  outs aL, aR
endin

instr 17
  ; a soft bed far behind the rest
  kIndex line 13, p3, 1.2
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.06, p3, 0.1
  outs aOut, aOut
endin

instr 18
  ; stands in for the drums
  kEnv expon p4, p3, 0.008
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 2.78
  outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 19
  ; keeps the pulse for the others
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.6, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.19
  outs aL, aR
endin

instr 20
  ; the solo voice, 5 dB above the others
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.10, 5.4, 0.03, 1
  outs aOut, aOut
endin

instr 22
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.28, iHz * 2
  a3 poscil p4 * 0.15, iHz * 4
  aOut linen a1 + a2 + a3, 0.08, p3, 0.10
  outs aOut, aOut
endin

instr 23
  ; the low end; keep it mono below 93 Hz
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3600, p3, 490
  aOut moogladder aSaw, kCut, 0.36
  outs aOut, aOut
endin

instr 24
  ; the solo voice, 5 dB above the others
  kIndex line 8, p3, 1.8
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 26
  ; goes to the subwoofer, says Kwame Halloran
  aOut wgpluck2 0.22, p4, cpsmidinn(p5), 0.29, 0.25
  outs aOut * 0.7, aOut
endin

instr 27
  ; the groove, so keep its timing tight
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 61
  aL, aR pan2 aBand * 8, 0.31
  outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 16384 10 1
t 0 50
i 2 0 2 0.04 48
i 2 3 1.5 0.22 55
i 2 5.5 6 0.2 57
i 2 11.5 2 0.22 55
i 5 2 3 0.04 79
i 5 5 6 0.11 76
i 5 11.5 3 0.05 79
i 5 14.5 1.5 0.1 81
i 5 16 6 0.1 76
i 5 22.5 3 0.06 81
i 5 25.5 1.5 0.2 71
i 6 4 1.5 0.2 71
i 6 5.5 4 0.06 57
i 6 9.5 1.5 0.19 62
i 6 11.5 3 0.14 64
i 6 14.5 1.5 0.08 67
i 6 16.5 2 0.2 64
i 7 6 3 0.09 40
i 7 9 1.5 0.04 36
i 7 11 1.5 0.2 33
i 7 12.5 2 0.09 35
i 7 15.5 2 0.15 33
i 7 17.5 2 0.15 36
i 8 8 4 0.16 43
i 8 12.5 2 0.09 33
i 8 14.5 1.5 0.12 35
i 8 16 4 0.22 40
i 8 20 6 0.17 38
i 11 10 3 0.08 47
i 11 13 6 0.11 50
i 11 19 4 0.21 52
i 11 23.5 6 0.2 55
i 13 12 3 0.19 76
i 13 16 3 0.05 72
i 13 20 1.5 0.09 69
i 13 21.5 2 0.05 71
i 13 24 1.5 0.09 76
i 13 26.5 3 0.07 79
i 14 14 6 0.18 64
i 14 20 3 0.09 62
i 14 23 2 0.05 67
i 14 25 2 0.15 71
i 14 27 4 0.13 57
i 14 31 4 0.22 62
i 15 16 2 0.16 36
i 15 18 2 0.14 35
i 15 20 2 0.19 33
i 15 23 3 0.14 35
i 15 26 3 0.07 36
i 15 29 2 0.07 40
i 15 31 1.5 0.1 43
i 16 18 3 0.13 79
i 16 22 4 0.06 81
i 16 26 6 0.08 76
i 16 33 3 0.17 79
i 16 37 6 0.22 76
i 17 20 1.5 0.05 57
i 17 21.5 3 0.11 52
i 17 25.5 2 0.21 50
i 17 28 4 0.16 57
i 18 22 2 0.17 71
i 18 24 3 0.06 57
i 18 28 6 0.09 59
i 18 35 6 0.05 60
i 18 41 3 0.19 67
i 19 24 3 0.11 59
i 19 27 1.5 0.16 60
i 19 29 3 0.12 67
i 19 32 2 0.2 57
i 19 34.5 1.5 0.18 59
i 20 26 2 0.17 76
i 20 29 4 0.13 79
i 20 33 2 0.15 76
i 20 35 4 0.05 79
i 20 39 3 0.07 76
i 22 28 2 0.1 50
i 22 30 2 0.13 48
i 22 32 4 0.06 47
i 22 36 1.5 0.2 50
i 23 30 2 0.06 38
i 23 32 6 0.12 45
i 23 39 1.5 0.11 40
i 23 41 4 0.04 43
i 24 32 6 0.17 74
i 24 38 1.5 0.05 71
i 24 39.5 4 0.11 72
i 24 44.5 3 0.14 76
i 24 47.5 2 0.06 79
i 24 49.5 4 0.14 81
i 24 53.5 3 0.11 76
i 26 34 1.5 0.09 35
i 26 35.5 3 0.2 36
i 26 38.5 1.5 0.17 33
i 26 41 6 0.07 35
i 26 47 2 0.21 33
i 26 49.5 3 0.05 38
i 27 36 2 0.19 57
i 27 38 1.5 0.08 59
i 27 39.5 6 0.12 60
i 27 45.5 4 0.15 64
i 27 49.5 4 0.08 69
i 27 54.5 1.5 0.22 67
e

</CsScore>
</CsoundSynthesizer>
