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
  ; a soft bed far behind the rest
  kIndex line 10, p3, 1.1
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 4
  ; keeps the pulse for the others
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.60, iHz * 2
  a3 poscil p4 * 0.13, iHz * 3
  aOut linen a1 + a2 + a3, 0.02, p3, 0.12
  outs aOut, aOut
endin

instr 6
  ; the solo voice, 4 dB above the others
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4300, p3, 510
  aOut moogladder aSaw, kCut, 0.12
  outs aOut, aOut
endin

instr 7
  ; the low end; keep it mono below 155 Hz
  aOut wgpluck2 0.25, p4, cpsmidinn(p5), 0.15, 0.43
  outs aOut * 0.7, aOut
endin

instr 9
  ; atmosphere only, 16 dB down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 58
  aL, aR pan2 aBand * 8, 0.81
  outs aL, aR
endin

instr 10
  ; walks the roots two octaves down
  kPress line 2.6, p3, 4.5
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.122, 5.6, 0.004, 1
  outs aOut, aOut
endin

instr 11
  ; marks the beat; Alejandro Brennan counts from it
  kEnv expon p4, p3, 0.006
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 2, cpsmidinn(p5) * 5.14
  outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 12
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.2, iHz * 9
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.19
  outs aL, aR
endin

instr 13
  ; a distant wash, hardly noticed
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 72
  aL, aR pan2 aBand * 9, 0.58
  outs aL, aR
endin

instr 14
  ; the groove, so keep its timing tight
  aOut wgpluck2 0.36, p4, cpsmidinn(p5), 0.25, 0.51
  outs aOut * 0.6, aOut
endin

instr 15
  ; carries the tune and must stay in front
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.8, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.2, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 17
  ; holds down the bottom under everything else
  kIndex line 16, p3, 0.7
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.02, p3, 0.1
  outs aOut, aOut
endin

instr 18
  ; takes the theme; Tomás Varga wants it in the spotlight
  kEnv expon p4, p3, 0.007
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 7, cpsmidinn(p5) * 2.40
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 20
  ; goes to the subwoofer, says Zainab Dvořák
  kPress line 2.0, p3, 3.4
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.126, 4.8, 0.004, 1
  outs aOut, aOut
endin

instr 22
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.5, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.81
  outs aL, aR
endin

instr 23
  ; stands in for the drums
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4200, p3, 360
  aOut moogladder aSaw, kCut, 0.14
  outs aOut, aOut
endin

instr 25
  ; a soft bed far behind the rest
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.0, iHz * 9
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.77
  outs aL, aR
endin

instr 26
  ; the melody that people will hum
  aOut wgpluck2 0.88, p4, cpsmidinn(p5), 0.16, 0.34
  outs aOut * 0.9, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 1  0  1  0.1  50
i 1  1  2  0.19  52
i 1  3  2.5  0.14  57
i 1  5.5  4  0.15  59
i 1  9.5  2  0.05  62
i 1  11.5  2.5  0.1  54
i 1  14  4  0.13  59
i 4  2  2.5  0.22  64
i 4  4.5  2.5  0.17  66
i 4  8  2.5  0.16  69
i 4  11.5  1  0.21  71
i 6  4  4  0.09  83
i 6  8.5  4  0.16  81
i 6  12.5  2.5  0.07  76
i 6  16  2  0.05  83
i 7  6  2  0.11  45
i 7  9  1  0.09  38
i 7  10  1  0.06  45
i 7  11.5  2  0.22  47
i 7  14  4  0.15  45
i 7  18  2  0.08  50
i 7  20.5  1  0.13  40
i 9  8  2  0.09  59
i 9  10  2.5  0.19  54
i 9  12.5  2  0.13  57
i 9  15  1  0.07  52
i 10  10  1  0.19  42
i 10  11  4  0.16  45
i 10  16  1  0.18  38
i 10  17  2  0.1  40
i 11  12  1  0.06  62
i 11  13  4  0.05  66
i 11  17  2.5  0.09  62
i 11  20  2  0.04  69
i 12  14  2.5  0.22  74
i 12  16.5  1  0.09  76
i 12  17.5  2  0.21  78
i 12  20  2  0.22  81
i 12  22  2.5  0.16  83
i 13  16  2  0.05  52
i 13  19  1  0.18  54
i 13  20  2  0.18  52
i 13  23  2.5  0.14  54
i 14  18  2.5  0.1  62
i 14  20.5  2.5  0.15  64
i 14  24  1  0.18  62
i 14  25.5  4  0.19  64
i 15  20  1  0.15  78
i 15  21  2  0.22  76
i 15  24  1  0.16  83
i 15  26  2.5  0.19  81
i 15  29  2.5  0.15  86
i 17  22  4  0.15  42
i 17  27  2.5  0.11  50
i 17  29.5  1  0.05  47
i 17  31  4  0.18  50
i 17  35.5  2.5  0.14  40
i 17  38.5  2.5  0.22  45
i 17  41  2  0.14  38
i 18  24  4  0.04  78
i 18  28  2.5  0.15  76
i 18  31.5  1  0.11  81
i 18  33.5  1  0.2  86
i 18  34.5  2.5  0.13  81
i 18  37  4  0.16  74
i 20  26  2.5  0.14  42
i 20  29.5  1  0.08  40
i 20  31  1  0.2  45
i 20  32  1  0.2  42
i 20  33.5  2.5  0.07  40
i 20  36  1  0.1  47
i 22  28  1  0.22  62
i 22  29  4  0.22  59
i 22  34  1  0.09  50
i 22  35  4  0.05  54
i 22  39.5  2.5  0.09  62
i 23  30  2.5  0.08  62
i 23  32.5  2.5  0.18  64
i 23  35  2  0.2  62
i 23  37  1  0.04  64
i 23  38  2.5  0.21  66
i 23  41  2.5  0.05  64
i 23  43.5  2  0.16  69
i 25  32  2  0.13  52
i 25  35  2  0.1  50
i 25  37  1  0.13  52
i 25  38  4  0.12  54
i 26  34  1  0.12  83
i 26  35  2  0.06  81
i 26  37  4  0.09  78
i 26  41.5  1  0.15  81
i 26  43  4  0.09  76
e

</CsScore>
</CsoundSynthesizer>
