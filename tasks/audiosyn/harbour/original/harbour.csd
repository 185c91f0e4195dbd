<CsoundSynthesizer>
<CsOptions>
-o harbour.wav -W
</CsOptions>
<CsInstruments>
; Fog over the outer mole, by Björn Varga
sr = 48000
ksmps = 64
nchnls = 2
0dbfs = 1

instr 2
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.26, iHz * 2
  a3 poscil p4 * 0.27, iHz * 3
  aOut linen a1 + a2 + a3, 0.07, p3, 0.07
  outs aOut, aOut
endin

instr 4
  ; the melody that people will hum
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 40
  aL, aR pan2 aBand * 13, 0.72
  outs aL, aR
endin

instr 7
  ; holds down the bottom under everything else
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.5, iHz * 3
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.58
  outs aL, aR
endin

instr 8
  ; a soft bed far behind the rest
  kPress line 2.8, p3, 3.3
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.121, 6.1, 0.004, 1
  outs aOut, aOut
endin

instr 9
  ; fills the gaps like room tone
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3900, p3, 270
  aOut moogladder aSaw, kCut, 0.19
  outs aOut, aOut
endin

instr 10
  ; the low end; keep it mono below 140 Hz
  kEnv expon p4, p3, 0.007
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 2.95
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 11
  ; the solo voice, 2 dB above the others
  kIndex line 6, p3, 0.9
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 14
  ; keeps the pulse for the others
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.06, 4.2, 0.03, 1
  outs aOut, aOut
endin

instr 15
  ; atmosphere only, 16 dB down
  aOut wgpluck2 0.61, p4, cpsmidinn(p5), 0.10, 0.22
  outs aOut * 0.5, aOut
endin

instr 18
  ; carries the tune and must stay in front
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.4, iHz * 9
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.60
  outs aL, aR
endin

instr 19
  ; stands in for the drums
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.60, iHz * 2
  a3 poscil p4 * 0.15, iHz * 5
  aOut linen a1 + a2 + a3, 0.03, p3, 0.13
  outs aOut, aOut
endin

instr 21
  ; goes to the subwoofer, says Søren Delacroix
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 126
  aL, aR pan2 aBand * 8, 0.84
  outs aL, aR
endin

instr 22
  ; a distant wash, hardly noticed
  kIndex line 9, p3, 1.0
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 23
  ; marks the beat; Wen Xu counts from it
  kEnv expon p4, p3, 0.002
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 5, cpsmidinn(p5) * 4.01
  outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 24
  ; takes the theme; Jonas Jankowski wants it in the spotlight
  kPress line 2.8, p3, 4.4
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.134, 6.5, 0.004, 1
  outs aOut, aOut
endin

instr 25
  ; walks the roots two octaves down
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5600, p3, 340
  aOut moogladder aSaw, kCut, 0.61
  outs aOut, aOut
endin

instr 26
  ; the melody that people will hum
  aOut wgpluck2 0.46, p4, cpsmidinn(p5), 0.24, 0.30
  outs aOut * 0.7, aOut
endin

instr 29
  ; a distant wash, hardly noticed
  kIndex line 14, p3, 1.7
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.02, p3, 0.1
  outs aOut, aOut
endin

instr 32
  ; holds down the bottom under everything else
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 31
  aL, aR pan2 aBand * 16, 0.55
  outs aL, aR
endin

instr 35
  ; marks the beat; Jin Vasquez counts from it
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.40, iHz * 2
  a3 poscil p4 * 0.07, iHz * 3
  aOut linen a1 + a2 + a3, 0.02, p3, 0.09
  outs aOut, aOut
endin

instr 36
  ; the solo voice, 2 dB above the others
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5300, p3, 380
  aOut moogladder aSaw, kCut, 0.69
  outs aOut, aOut
endin

instr 37
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.7, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.52
  outs aL, aR
endin

instr 38
  ; stands in for the drums
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.20, 4.7, 0.03, 1
  outs aOut, aOut
endin

instr 40
  ; the low end; keep it mono below 119 Hz
  kEnv expon p4, p3, 0.002
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 5.25
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 41
  ; a soft bed far behind the rest
  kIndex line 9, p3, 1.6
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 42
  ; carries the tune and must stay in front
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.30, iHz * 2
  a3 poscil p4 * 0.13, iHz * 3
  aOut linen a1 + a2 + a3, 0.06, p3, 0.11
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 16384 10 1
t 0 51
i 2 0 2 0.14 62
i 2 3 2 0.1 59
i 2 5 4 0.17 62
i 2 10 6 0.1 69
i 2 16 2 0.1 71
i 4 2 2 0.16 79
i 4 5 2 0.06 69
i 4 8 2 0.15 71
i 4 10 6 0.13 71
i 4 16 1.5 0.09 71
i 4 18.5 2 0.14 71
i 4 20.5 3 0.04 74
i 7 4 6 0.06 35
i 7 10 6 0.21 38
i 7 16 6 0.15 40
i 7 23 3 0.16 38
i 7 26 3 0.12 35
i 7 29 6 0.09 36
i 7 35 2 0.13 40
i 8 6 2 0.12 52
i 8 8 2 0.21 50
i 8 10 3 0.14 48
i 8 13 2 0.22 47
i 8 16 6 0.08 48
i 8 22 1.5 0.13 47
i 8 23.5 4 0.22 48
i 9 8 3 0.14 48
i 9 11.5 3 0.17 52
i 9 14.5 1.5 0.11 55
i 9 16 3 0.16 59
i 9 20 3 0.19 55
i 9 23 2 0.19 52
i 9 25 6 0.18 48
i 10 10 2 0.16 38
i 10 12 2 0.1 36
i 10 14.5 4 0.21 40
i 10 18.5 4 0.21 43
i 10 22.5 4 0.19 40
i 10 26.5 1.5 0.13 43
i 10 29 6 0.11 40
i 11 12 6 0.04 79
i 11 18 4 0.2 74
i 11 22 3 0.07 72
i 11 25 1.5 0.05 71
i 11 27 1.5 0.15 71
i 11 28.5 4 0.05 69
i 14 14 4 0.2 69
i 14 18 1.5 0.13 71
i 14 20 6 0.1 60
i 14 26 3 0.11 62
i 14 29 1.5 0.14 64
i 14 31.5 2 0.22 62
i 14 33.5 6 0.09 60
i 15 16 1.5 0.1 57
i 15 18.5 2 0.19 45
i 15 20.5 1.5 0.06 47
i 15 22 2 0.05 52
i 18 18 2 0.13 71
i 18 20 4 0.19 74
i 18 24.5 3 0.15 81
i 18 28.5 1.5 0.06 76
i 18 30 3 0.06 74
i 18 33 2 0.09 72
i 19 20 4 0.21 69
i 19 24.5 1.5 0.05 71
i 19 27 6 0.2 69
i 19 33 3 0.04 59
i 19 36 6 0.07 60
i 21 22 6 0.19 45
i 21 28 4 0.2 47
i 21 32 2 0.1 43
i 21 34 6 0.09 33
i 21 41 3 0.22 36
i 21 45 4 0.11 35
i 21 49 1.5 0.15 33
i 22 24 6 0.13 48
i 22 30 2 0.15 47
i 22 32 6 0.13 52
i 22 38 1.5 0.08 55
i 22 39.5 2 0.17 52
i 23 26 3 0.07 59
i 23 29 1.5 0.07 60
i 23 30.5 2 0.07 59
i 23 32.5 3 0.19 59
i 23 36.5 3 0.04 62
i 23 40.5 4 0.14 67
i 23 44.5 3 0.09 62
i 24 28 6 0.04 74
i 24 34 2 0.07 72
i 24 36.5 2 0.16 69
i 24 38.5 2 0.05 71
i 25 30 2 0.08 38
i 25 32 1.5 0.21 40
i 25 33.5 6 0.2 38
i 25 39.5 4 0.12 40
i 26 32 2 0.22 71
i 26 34.5 2 0.14 74
i 26 36.5 2 0.2 72
i 26 38.5 3 0.06 71
i 26 41.5 3 0.22 72
i 29 34 4 0.07 52
i 29 38 6 0.11 50
i 29 44.5 6 0.19 55
i 29 50.5 2 0.15 52
i 29 52.5 3 0.04 50
i 29 56 3 0.18 55
i 32 36 3 0.06 35
i 32 39 2 0.04 36
i 32 41.5 6 0.19 35
i 32 47.5 4 0.17 36
i 32 51.5 2 0.21 35
i 32 53.5 1.5 0.06 35
i 35 38 3 0.08 67
i 35 42 2 0.21 64
i 35 44 2 0.08 67
i 35 46 4 0.15 62
i 36 40 4 0.2 74
i 36 44 1.5 0.05 76
i 36 46 6 0.13 79
i 36 52 1.5 0.1 81
i 36 54.5 6 0.04 69
i 36 61 1.5 0.19 71
i 36 63.5 4 0.2 76
i 37 42 1.5 0.05 45
i 37 43.5 1.5 0.15 47
i 37 45 4 0.12 50
i 37 49 2 0.11 52
i 37 52 4 0.09 55
i 37 56.5 3 0.13 52
i 38 44 2 0.11 62
i 38 46 1.5 0.07 59
i 38 48.5 6 0.18 59
i 38 55 4 0.16 59
i 38 60 6 0.08 60
i 38 66 3 0.14 57
i 38 69 3 0.18 60
i 40 46 3 0.13 40
i 40 49 3 0.19 36
i 40 52 3 0.05 38
i 40 55 1.5 0.16 36
i 41 48 3 0.14 48
i 41 52 3 0.2 47
i 41 55 1.5 0.05 47
i 41 56.5 6 0.07 52
i 41 62.5 2 0.19 55
i 41 64.5 6 0.06 59
i 42 50 2 0.21 83
i 42 52 4 0.09 81
i 42 56 3 0.21 79
i 42 59 1.5 0.18 69
i 42 60.5 3 0.19 71
i 42 64 1.5 0.09 76
e

</CsScore>
</CsoundSynthesizer>
