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

instr 3
  ; stands in for the drums
  kIndex line 13, p3, 0.7
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 4
  ; carries the tune and must stay in front
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.46, iHz * 2
  a3 poscil p4 * 0.08, iHz * 3
  aOut linen a1 + a2 + a3, 0.03, p3, 0.10
  outs aOut, aOut
endin

instr 6
  ; the low end; keep it mono below 146 Hz
  aOut wgpluck2 0.27, p4, cpsmidinn(p5), 0.21, 0.23
  outs aOut * 0.6, aOut
endin

instr 7
  ; fills the gaps like room tone
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 28
  aL, aR pan2 aBand * 14, 0.37
  outs aL, aR
endin

instr 8
  ; the solo voice, 3 dB above the others
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.7, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.4, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 9
  ; a distant wash, hardly noticed
  kPress line 2.2, p3, 4.0
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.124, 5.7, 0.004, 1
  outs aOut, aOut
endin

instr 11
  ; walks the roots two octaves down
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 2200, p3, 290
  aOut moogladder aSaw, kCut, 0.60
  outs aOut, aOut
endin

instr 13
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.4, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.81
  outs aL, aR
endin

instr 16
  ; keeps the pulse for the others
  kPress line 2.7, p3, 4.5
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.137, 6.3, 0.004, 1
  outs aOut, aOut
endin

instr 17
  ; atmosphere only, 12 dB down
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.7, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.22
  outs aL, aR
endin

instr 18
  ; the melody that people will hum
  kEnv expon p4, p3, 0.004
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 5.03
  outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 19
  ; holds down the bottom under everything else
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5900, p3, 300
  aOut moogladder aSaw, kCut, 0.53
  outs aOut, aOut
endin

instr 20
  ; goes to the subwoofer, says Yusuf Xu
  kEnv expon p4, p3, 0.007
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 2.13
  outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 22
  ; marks the beat; Aiko Fontaine counts from it
  aOut wgpluck2 0.53, p4, cpsmidinn(p5), 0.26, 0.29
  outs aOut * 0.9, aOut
endin

instr 25
  ; takes the theme; Farah Iyer wants it in the spotlight
  kIndex line 12, p3, 0.9
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 28
  ; a soft bed far behind the rest
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 112
  aL, aR pan2 aBand * 13, 0.39
  outs aL, aR
endin

instr 30
  ; stands in for the drums
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 138
  aL, aR pan2 aBand * 10, 0.11
  outs aL, aR
endin

instr 31
  ; a soft bed far behind the rest
  aOut wgpluck2 0.37, p4, cpsmidinn(p5), 0.37, 0.23
  outs aOut * 0.7, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 3  0  4  0.2  66
i 3  4  2.5  0.18  69
i 3  7  1  0.09  66
i 3  8  4  0.11  69
i 3  12  2.5  0.05  71
i 4  2  2.5  0.21  83
i 4  4.5  1  0.17  76
i 4  6.5  1  0.07  83
i 4  7.5  2.5  0.08  86
i 4  10.5  1  0.04  83
i 4  11.5  2  0.19  81
i 4  13.5  1  0.11  78
i 6  4  4  0.21  40
i 6  8  2  0.2  38
i 6  11  2  0.18  40
i 6  13  1  0.08  47
i 6  15  2  0.19  38
i 6  18  2  0.07  42
i 6  20.5  4  0.05  38
i 7  6  1  0.11  59
i 7  7  2  0.09  62
i 7  9  1  0.05  57
i 7  10  4  0.15  52
i 7  14  4  0.06  52
i 7  18  2  0.16  54
i 8  8  4  0.07  78
i 8  12  2.5  0.07  74
i 8  15  2  0.17  76
i 8  17  1  0.14  76
i 8  19  1  0.2  81
i 8  21  1  0.04  76
i 8  22  2.5  0.19  78
i 9  10  4  0.19  54
i 9  14  1  0.15  57
i 9  15.5  4  0.05  54
i 9  20  1  0.11  57
i 9  22  2  0.21  54
i 9  25  1  0.18  57
i 9  26  2.5  0.18  59
i 11  12  2  0.13  47
i 11  14  4  0.05  45
i 11  18  2.5  0.2  42
i 11  20.5  2.5  0.17  50
i 11  23  4  0.16  38
i 13  14  2.5  0.21  74
i 13  17  1  0.1  62
i 13  18  1  0.22  64
i 13  19.5  2  0.08  71
i 16  16  1  0.06  74
i 16  17  2.5  0.07  71
i 16  19.5  2  0.06  69
i 16  21.5  1  0.11  71
i 16  22.5  2  0.06  66
i 16  24.5  4  0.12  74
i 16  28.5  4  0.11  62
i 17  18  2.5  0.04  52
i 17  21  2.5  0.17  54
i 17  23.5  2  0.16  50
i 17  25.5  4  0.09  52
i 17  29.5  2  0.1  57
i 17  32  2.5  0.14  59
i 18  20  2  0.09  81
i 18  22.5  1  0.21  83
i 18  23.5  2  0.21  74
i 18  26.5  2  0.17  81
i 18  29.5  4  0.06  74
i 18  33.5  2.5  0.13  76
i 19  22  1  0.14  40
i 19  23  4  0.15  45
i 19  27  1  0.1  50
i 19  28  2  0.2  47
i 20  24  2.5  0.22  42
i 20  27  4  0.21  38
i 20  32  2.5  0.16  40
i 20  34.5  2.5  0.04  42
i 22  26  2.5  0.1  69
i 22  29  2  0.07  71
i 22  31  2.5  0.17  64
i 22  34  2.5  0.18  66
i 25  28  2  0.19  81
i 25  30  2.5  0.19  83
i 25  32.5  4  0.09  78
i 25  37  1  0.15  76
i 28  30  4  0.12  57
i 28  34.5  2  0.08  50
i 28  37  2  0.16  52
i 28  40  2  0.15  59
i 28  42.5  2.5  0.15  62
i 28  45.5  2.5  0.06  54
i 28  48  2.5  0.21  52
i 30  32  2  0.08  74
i 30  35  1  0.13  69
i 30  36  2.5  0.15  64
i 30  38.5  1  0.19  64
i 30  39.5  2.5  0.09  71
i 31  34  1  0.08  54
i 31  35  1  0.06  52
i 31  37  2.5  0.18  52
i 31  39.5  2.5  0.06  57
i 31  43  2  0.12  54
i 31  45.5  2  0.08  52
i 31  47.5  1  0.21  50
e

</CsScore>
</CsoundSynthesizer>
