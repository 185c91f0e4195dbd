<CsoundSynthesizer>
<CsOptions>
-o carillon.aif -A
</CsOptions>
<CsInstruments>
/* Étude for a tower
   that has no bells */
sr = 96000
ksmps = 32
nchnls = 2
0dbfs = 1

instr 2
  ; takes the theme; Nadia Reyes wants it in the spotlight
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.4, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.4, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 3
  ; the low end; keep it mono below 159 Hz
  kIndex line 10, p3, 0.4
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 4
  ; a soft bed far behind the rest
  kPress line 2.3, p3, 4.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 4.7, 0.004, 1
  outs aOut, aOut
endin

instr 5
  ; stands in for the drums
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3500, p3, 560
  aOut moogladder aSaw, kCut, 0.57
  outs aOut, aOut
endin

instr 6
  ; keeps the pulse for the others
  kEnv expon p4, p3, 0.008
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 2.83
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 7
  ; walks the roots two octaves down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 102
  aL, aR pan2 aBand * 8, 0.46
  outs aL, aR
endin

instr 10
  ; a distant wash, hardly noticed
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.8, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.43
  outs aL, aR
endin

instr 13
  ; the solo voice, 4 dB above the others
  aOut wgpluck2 0.47, p4, cpsmidinn(p5), 0.13, 0.22
  outs aOut * 0.9, aOut
endin

instr 15
  ; carries the tune and must stay in front
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4400, p3, 290
  aOut moogladder aSaw, kCut, 0.47
  outs aOut, aOut
endin

instr 16
  ; goes to the subwoofer, says Zainab Iyer
  kIndex line 13, p3, 1.7
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 17
  ; the groove, so keep its timing tight
  kPress line 2.1, p3, 3.5
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.126, 5.3, 0.004, 1
  outs aOut, aOut
endin

instr 18
  ; atmosphere only, 15 dB down
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.56, iHz * 2
  a3 poscil p4 * 0.20, iHz * 4
  aOut linen a1 + a2 + a3, 0.06, p3, 0.15
  outs aOut, aOut
endin

instr 21
  ; marks the beat; Olek Nakamura counts from it
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 140
  aL, aR pan2 aBand * 10, 0.73
  outs aL, aR
endin

instr 23
  ; fills the gaps like room tone
  aOut wgpluck2 0.23, p4, cpsmidinn(p5), 0.40, 0.64
  outs aOut * 0.6, aOut
endin

instr 24
  ; holds down the bottom under everything else
  kEnv expon p4, p3, 0.009
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 2.39
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 25
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.9, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.40
  outs aL, aR
endin

instr 26
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.52, iHz * 2
  a3 poscil p4 * 0.27, iHz * 3
  aOut linen a1 + a2 + a3, 0.03, p3, 0.13
  outs aOut, aOut
endin

instr 29
  ; marks the beat; Tomás Abara counts from it
  kIndex line 10, p3, 0.9
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.05, p3, 0.1
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 2  0  1  0.11  74
i 2  2  2  0.22  76
i 2  4  1  0.06  78
i 2  5  2  0.19  83
i 2  7.5  2.5  0.15  86
i 2  10  4  0.21  78
i 2  15  1  0.11  76
i 3  2  4  0.1  40
i 3  6  1  0.12  40
i 3  7.5  4  0.09  38
i 3  11.5  4  0.11  42
i 4  4  4  0.17  57
i 4  8  1  0.06  50
i 4  9  2.5  0.19  52
i 4  12.5  4  0.17  50
i 4  17  2.5  0.06  52
i 4  19.5  4  0.18  54
i 5  6  2  0.1  66
i 5  8.5  2.5  0.06  71
i 5  12  2.5  0.18  66
i 5  14.5  1  0.11  74
i 5  15.5  2  0.18  71
i 5  17.5  4  0.11  74
i 6  8  1  0.21  69
i 6  9  4  0.19  74
i 6  13  2.5  0.04  71
i 6  15.5  2  0.07  66
i 6  17.5  2.5  0.19  64
i 7  10  2.5  0.04  45
i 7  12.5  2.5  0.12  38
i 7  15.5  2.5  0.09  45
i 7  18  2.5  0.12  42
i 7  20.5  1  0.19  50
i 7  21.5  1  0.04  47
i 10  12  2  0.19  52
i 10  14  2  0.1  59
i 10  16  2.5  0.19  50
i 10  19  2.5  0.06  54
i 10  22  1  0.04  62
i 10  24  4  0.04  59
i 13  14  1  0.18  74
i 13  15  2  0.2  78
i 13  18  4  0.07  76
i 13  22  1  0.18  74
i 15  16  1  0.04  81
i 15  17  2.5  0.15  78
i 15  19.5  1  0.06  74
i 15  20.5  1  0.09  78
i 15  21.5  2.5  0.11  83
i 15  24  1  0.07  86
i 16  18  1  0.17  40
i 16  20  4  0.17  38
i 16  24  2  0.04  40
i 16  26.5  2.5  0.06  45
i 16  30  4  0.2  47
i 16  34  2.5  0.09  50
i 17  20  2  0.04  62
i 17  22  2.5  0.21  66
i 17  24.5  1  0.16  62
i 17  25.5  1  0.07  69
i 17  26.5  1  0.2  71
i 18  22  4  0.16  50
i 18  26  1  0.14  54
i 18  27  2  0.16  52
i 18  30  1  0.16  50
i 18  31.5  4  0.1  52
i 18  35.5  4  0.21  50
i 18  40  2  0.18  52
i 21  24  4  0.13  64
i 21  28  4  0.06  62
i 21  33  1  0.14  66
i 21  34  1  0.19  69
i 21  35  2  0.04  62
i 21  37  2.5  0.19  64
i 21  39.5  2.5  0.04  62
i 23  26  2  0.13  52
i 23  28.5  2.5  0.2  54
i 23  31.5  4  0.14  52
i 23  35.5  1  0.08  59
i 23  37  4  0.1  50
i 23  41  1  0.06  54
i 23  42  2  0.13  50
i 24  28  1  0.1  38
i 24  29  2.5  0.07  40
i 24  31.5  1  0.21  45
i 24  32.5  4  0.04  40
i 24  36.5  4  0.11  38
i 24  41.5  2.5  0.22  45
i 24  44  4  0.21  50
i 25  30  4  0.07  74
i 25  34  4  0.06  76
i 25  38  1  0.11  78
i 25  39.5  2.5  0.2  76
i 25  42  2.5  0.1  78
i 26  32  2  0.12  62
i 26  34  2  0.1  52
i 26  36  2  0.1  50
i 26  38.5  2.5  0.04  54
i 26  41  4  0.17  62
i 26  45  1  0.12  57
i 29  34  2.5  0.04  69
i 29  37  1  0.11  74
i 29  38  4  0.11  66
i 29  42  1  0.17  74
i 29  43  2  0.04  64
i 29  45  4  0.22  64
e

</CsScore>
</CsoundSynthesizer>
