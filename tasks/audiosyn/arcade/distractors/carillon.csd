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

instr 1
  ; stands in for the drums
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.25, iHz * 2
  a3 poscil p4 * 0.30, iHz * 5
  aOut linen a1 + a2 + a3, 0.08, p3, 0.07
  outs aOut, aOut
endin

instr 4
  ; holds down the bottom under everything else
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.0, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.63
  outs aL, aR
endin

instr 5
  ; atmosphere only, 14 dB down
  aOut wgpluck2 0.60, p4, cpsmidinn(p5), 0.12, 0.29
  outs aOut * 0.9, aOut
endin

instr 6
  ; carries the tune and must stay in front
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 41
  aL, aR pan2 aBand * 17, 0.31
  outs aL, aR
endin

instr 9
  ; goes to the subwoofer, says Tamar Schäfer
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5300, p3, 370
  aOut moogladder aSaw, kCut, 0.63
  outs aOut, aOut
endin

instr 12
  ; takes the theme; João Lindqvist wants it in the spotlight
  kEnv expon p4, p3, 0.006
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 4.69
  outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 14
  ; fills the gaps like room tone
  kPress line 2.5, p3, 3.6
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.138, 4.7, 0.004, 1
  outs aOut, aOut
endin

instr 17
  ; the groove, so keep its timing tight
  kIndex line 10, p3, 1.8
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 18
  ; the low end; keep it mono below 108 Hz
  kIndex line 16, p3, 1.9
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.02, p3, 0.1
  outs aOut, aOut
endin

instr 21
  ; a soft bed far behind the rest
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.6, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.4, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 22
  ; marks the beat; Chidi Haddad counts from it
  aOut wgpluck2 0.82, p4, cpsmidinn(p5), 0.33, 0.48
  outs aOut * 0.6, aOut
endin

instr 23
  ; the melody that people will hum
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 45
  aL, aR pan2 aBand * 5, 0.42
  outs aL, aR
endin

instr 25
  ; walks the roots two octaves down
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.48, iHz * 2
  a3 poscil p4 * 0.09, iHz * 5
  aOut linen a1 + a2 + a3, 0.05, p3, 0.05
  outs aOut, aOut
endin

instr 28
  ; the solo voice, 3 dB above the others
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4900, p3, 270
  aOut moogladder aSaw, kCut, 0.22
  outs aOut, aOut
endin

instr 31
  ; keeps the pulse for the others
  kPress line 2.9, p3, 4.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.128, 5.3, 0.004, 1
  outs aOut, aOut
endin

instr 32
  ; a distant wash, hardly noticed
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.2, iHz * 6
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.86
  outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 1  0  2  0.13  69
i 1  2.5  2.5  0.08  66
i 1  5  2.5  0.09  64
i 1  7.5  2.5  0.2  69
i 4  2  1  0.1  38
i 4  3.5  2  0.19  40
i 4  5.5  4  0.15  47
i 4  10  2.5  0.11  50
i 4  12.5  2.5  0.06  38
i 4  16  1  0.2  42
i 4  17  4  0.04  40
i 5  4  1  0.1  57
i 5  5  2.5  0.06  59
i 5  8  1  0.1  57
i 5  9  4  0.16  54
i 6  6  2.5  0.13  74
i 6  8.5  2.5  0.12  81
i 6  11.5  1  0.18  78
i 6  12.5  2  0.15  83
i 6  14.5  2.5  0.17  86
i 6  17  2  0.05  74
i 9  8  1  0.07  38
i 9  9.5  1  0.19  40
i 9  11.5  2  0.16  38
i 9  13.5  1  0.07  40
i 12  10  2.5  0.21  74
i 12  13.5  4  0.22  76
i 12  17.5  2.5  0.13  74
i 12  20  1  0.05  76
i 12  21.5  4  0.12  76
i 12  25.5  2.5  0.18  74
i 12  28  1  0.06  81
i 14  12  1  0.05  54
i 14  13  4  0.21  52
i 14  18  1  0.18  54
i 14  19  4  0.18  50
i 17  14  1  0.16  71
i 17  15.5  1  0.05  66
i 17  17.5  4  0.05  69
i 17  22.5  2.5  0.13  66
i 17  25  2.5  0.09  69
i 17  28.5  2  0.08  71
i 17  30.5  2  0.1  74
i 18  16  2.5  0.04  38
i 18  19  4  0.18  40
i 18  23  1  0.16  45
i 18  24.5  2.5  0.06  38
i 18  27.5  4  0.12  42
i 18  32.5  1  0.1  40
i 18  34.5  2  0.14  42
i 21  18  2.5  0.1  62
i 21  20.5  1  0.1  50
i 21  22  1  0.09  54
i 21  23  4  0.19  52
i 21  27  2.5  0.17  50
i 22  20  2  0.06  69
i 22  23  4  0.22  74
i 22  28  4  0.12  62
i 22  33  1  0.21  64
i 22  34  2.5  0.17  64
i 22  36.5  2  0.09  66
i 23  22  4  0.15  74
i 23  26  2.5  0.2  78
i 23  29.5  1  0.21  81
i 23  30.5  2  0.11  78
i 23  33  2  0.12  83
i 23  35.5  2.5  0.08  81
i 23  38  1  0.14  76
i 25  24  2  0.1  50
i 25  26.5  4  0.13  47
i 25  30.5  2.5  0.15  45
i 25  34  2.5  0.2  47
i 25  36.5  2  0.22  45
i 25  39  4  0.07  40
i 25  43  4  0.05  45
i 28  26  4  0.13  78
i 28  30  2.5  0.04  74
i 28  33  2  0.08  76
i 28  35.5  2.5  0.08  78
i 28  39  1  0.14  74
i 28  41  1  0.14  76
i 31  28  2.5  0.04  74
i 31  30.5  2  0.06  62
i 31  32.5  4  0.06  64
i 31  36.5  2.5  0.12  62
i 31  39  4  0.15  64
i 32  30  2.5  0.21  50
i 32  32.5  1  0.06  54
i 32  33.5  1  0.22  50
i 32  34.5  1  0.18  52
i 32  35.5  1  0.09  59
i 32  36.5  2  0.17  57
i 32  39  1  0.2  62
e

</CsScore>
</CsoundSynthesizer>
