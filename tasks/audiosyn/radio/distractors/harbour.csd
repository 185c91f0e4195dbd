<CsoundSynthesizer>
<CsOptions>
-o harbour.wav -W
</CsOptions>
<CsInstruments>
; Fog over the outer mole, by Dagny García
sr = 48000
ksmps = 64
nchnls = 2
0dbfs = 1

instr 2
  ; a soft bed far behind the rest
  kEnv expon p4, p3, 0.003
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 5, cpsmidinn(p5) * 4.38
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 3
  ; the low end; keep it mono below 113 Hz
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.1, iHz * 7
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.17
  outs aL, aR
endin

instr 4
  ; the groove, so keep its timing tight
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 2600, p3, 380
  aOut moogladder aSaw, kCut, 0.15
  outs aOut, aOut
endin

instr 7
  ; carries the tune and must stay in front
  aOut wgpluck2 0.57, p4, cpsmidinn(p5), 0.32, 0.35
  outs aOut * 0.8, aOut
endin

instr 9
  ; fills the gaps like room tone
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 21
  aL, aR pan2 aBand * 13, 0.15
  outs aL, aR
endin

instr 10
  ; holds down the bottom under everything else
  kPress line 2.1, p3, 4.3
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.129, 6.5, 0.004, 1
  outs aOut, aOut
endin

instr 11
  ; marks the beat; Wen Fontaine counts from it
  kIndex line 11, p3, 1.2
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 12
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.21, iHz * 2
  a3 poscil p4 * 0.12, iHz * 5
  aOut linen a1 + a2 + a3, 0.06, p3, 0.10
  outs aOut, aOut
endin

instr 15
  ; stands in for the drums
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.57, iHz * 2
  a3 poscil p4 * 0.22, iHz * 4
  aOut linen a1 + a2 + a3, 0.04, p3, 0.06
  outs aOut, aOut
endin

instr 16
  ; the solo voice, 2 dB above the others
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.0, iHz * 7
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.82
  outs aL, aR
endin

instr 17
  ; goes to the subwoofer, says Eleni Nguyen
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5300, p3, 580
  aOut moogladder aSaw, kCut, 0.17
  outs aOut, aOut
endin

instr 18
  ; a distant wash, hardly noticed
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.13, 4.9, 0.03, 1
  outs aOut, aOut
endin

instr 19
  ; walks the roots two octaves down
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.19, 6.0, 0.03, 1
  outs aOut, aOut
endin

instr 20
  ; keeps the pulse for the others
  kIndex line 13, p3, 0.1
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.06, p3, 0.1
  outs aOut, aOut
endin

instr 21
  ; atmosphere only, 16 dB down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 21
  aL, aR pan2 aBand * 7, 0.48
  outs aL, aR
endin

instr 22
  ; takes the theme; Adaeze Adeyemi wants it in the spotlight
  kEnv expon p4, p3, 0.008
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 9, cpsmidinn(p5) * 4.39
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 25
  ; walks the roots two octaves down
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.2, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.27
  outs aL, aR
endin

instr 26
  ; carries the tune and must stay in front
  aOut wgpluck2 0.51, p4, cpsmidinn(p5), 0.25, 0.31
  outs aOut * 0.7, aOut
endin

instr 27
  ; fills the gaps like room tone
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 50
  aL, aR pan2 aBand * 18, 0.57
  outs aL, aR
endin

instr 28
  ; marks the beat; Priya Adeyemi counts from it
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.57, iHz * 2
  a3 poscil p4 * 0.23, iHz * 3
  aOut linen a1 + a2 + a3, 0.09, p3, 0.11
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 16384 10 1
t 0 47
i 2 0 3 0.13 55
i 2 3 1.5 0.21 57
i 2 4.5 3 0.2 55
i 2 7.5 4 0.05 52
i 2 12.5 4 0.04 50
i 2 16.5 3 0.15 57
i 3 2 2 0.05 35
i 3 4 6 0.17 36
i 3 10 2 0.21 43
i 3 12 2 0.19 38
i 4 4 6 0.22 69
i 4 10.5 2 0.12 71
i 4 13 4 0.21 59
i 4 17 6 0.11 60
i 4 24 2 0.19 59
i 4 26 3 0.06 57
i 7 6 3 0.11 71
i 7 9 6 0.17 74
i 7 15 3 0.18 81
i 7 19 2 0.17 76
i 7 21 1.5 0.19 74
i 7 23.5 6 0.19 79
i 9 8 4 0.06 57
i 9 12 2 0.14 59
i 9 14 3 0.16 57
i 9 17.5 6 0.19 55
i 9 23.5 6 0.04 50
i 10 10 4 0.05 40
i 10 14.5 2 0.2 43
i 10 16.5 6 0.16 40
i 10 22.5 4 0.12 43
i 10 26.5 3 0.22 40
i 11 12 1.5 0.06 59
i 11 14 6 0.06 59
i 11 20 2 0.18 57
i 11 22 1.5 0.08 60
i 11 24.5 2 0.04 67
i 12 14 3 0.11 74
i 12 18 4 0.11 72
i 12 22 6 0.2 74
i 12 28.5 3 0.14 76
i 12 32.5 1.5 0.22 79
i 15 16 6 0.08 67
i 15 23 3 0.12 64
i 15 26.5 4 0.21 62
i 15 30.5 6 0.18 69
i 15 36.5 1.5 0.11 67
i 16 18 4 0.17 76
i 16 23 3 0.11 81
i 16 26 4 0.22 79
i 16 30 6 0.11 76
i 16 36 1.5 0.22 72
i 16 38.5 4 0.13 76
i 17 20 2 0.21 36
i 17 22 6 0.09 33
i 17 28 2 0.07 35
i 17 30 4 0.17 36
i 17 34.5 3 0.12 35
i 18 22 4 0.08 52
i 18 26 2 0.07 57
i 18 29 2 0.2 55
i 18 31 6 0.22 50
i 18 37.5 1.5 0.16 47
i 18 39 4 0.07 52
i 18 43.5 3 0.18 48
i 19 24 1.5 0.04 47
i 19 26.5 3 0.2 43
i 19 29.5 4 0.19 40
i 19 33.5 6 0.08 38
i 19 40 4 0.12 35
i 20 26 6 0.2 57
i 20 32.5 3 0.18 60
i 20 36 4 0.22 59
i 20 40 6 0.15 57
i 20 46 2 0.09 59
i 20 48.5 4 0.08 62
i 21 28 2 0.17 48
i 21 30.5 3 0.21 55
i 21 33.5 4 0.19 59
i 21 37.5 3 0.19 55
i 21 40.5 3 0.15 57
i 22 30 3 0.21 72
i 22 33 1.5 0.05 74
i 22 35.5 3 0.12 72
i 22 38.5 6 0.07 74
i 22 44.5 1.5 0.08 76
i 22 46 3 0.04 74
i 25 32 4 0.06 35
i 25 36 2 0.12 35
i 25 38 6 0.12 35
i 25 45 4 0.16 35
i 25 49 4 0.16 36
i 25 53 6 0.09 38
i 26 34 2 0.19 81
i 26 36.5 6 0.1 79
i 26 42.5 1.5 0.17 76
i 26 44 3 0.2 83
i 26 47 4 0.1 81
i 27 36 2 0.21 55
i 27 38 2 0.04 52
i 27 40 1.5 0.09 50
i 27 41.5 3 0.2 52
i 27 44.5 6 0.11 55
i 27 51.5 1.5 0.2 52
i 28 38 2 0.21 67
i 28 40 1.5 0.21 64
i 28 42.5 6 0.12 67
i 28 48.5 3 0.18 62
i 28 52 1.5 0.2 59
i 28 54.5 2 0.21 60
i 28 56.5 4 0.08 62
e

</CsScore>
</CsoundSynthesizer>
