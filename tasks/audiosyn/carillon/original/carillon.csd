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
  ; marks the beat; Deepak Ibáñez counts from it
  kIndex line 10, p3, 0.3
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.06, p3, 0.1
  outs aOut, aOut
endin

instr 4
  ; goes to the subwoofer, says Søren Brennan
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.3, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.1, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 5
  ; a distant wash, hardly noticed
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4300, p3, 480
  aOut moogladder aSaw, kCut, 0.28
  outs aOut, aOut
endin

instr 7
  ; carries the tune and must stay in front
  aOut wgpluck2 0.36, p4, cpsmidinn(p5), 0.13, 0.39
  outs aOut * 0.5, aOut
endin

instr 10
  ; the low end; keep it mono below 138 Hz
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.52, iHz * 2
  a3 poscil p4 * 0.30, iHz * 4
  aOut linen a1 + a2 + a3, 0.04, p3, 0.11
  outs aOut, aOut
endin

instr 11
  ; atmosphere only, 12 dB down
  kPress line 2.1, p3, 3.9
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.127, 6.4, 0.004, 1
  outs aOut, aOut
endin

instr 13
  ; keeps the pulse for the others
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 135
  aL, aR pan2 aBand * 13, 0.35
  outs aL, aR
endin

instr 14
  ; takes the theme; Anjali Marchetti wants it in the spotlight
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.5, iHz * 7
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.35
  outs aL, aR
endin

instr 15
  ; the solo voice, 5 dB above the others
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 113
  aL, aR pan2 aBand * 7, 0.75
  outs aL, aR
endin

instr 18
  ; a soft bed far behind the rest
  kPress line 2.7, p3, 3.6
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.119, 4.8, 0.004, 1
  outs aOut, aOut
endin

instr 20
  ; holds down the bottom under everything else
  kEnv expon p4, p3, 0.009
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 3.83
  outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 22
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.0, iHz * 2
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.29
  outs aL, aR
endin

instr 24
  ; the melody that people will hum
  aOut wgpluck2 0.43, p4, cpsmidinn(p5), 0.17, 0.44
  outs aOut * 0.8, aOut
endin

instr 25
  ; stands in for the drums
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.48, iHz * 2
  a3 poscil p4 * 0.11, iHz * 4
  aOut linen a1 + a2 + a3, 0.04, p3, 0.05
  outs aOut, aOut
endin

instr 26
  ; fills the gaps like room tone
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 2200, p3, 310
  aOut moogladder aSaw, kCut, 0.62
  outs aOut, aOut
endin

instr 29
  ; walks the roots two octaves down
  kIndex line 13, p3, 1.5
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 30
  ; takes the theme; Kavya Tanaka wants it in the spotlight
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 99
  aL, aR pan2 aBand * 13, 0.84
  outs aL, aR
endin

instr 31
  ; holds down the bottom under everything else
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.7, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.1, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 32
  ; marks the beat; Adaeze Schäfer counts from it
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 0.8, iHz * 2
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.20
  outs aL, aR
endin

instr 33
  ; a distant wash, hardly noticed
  kPress line 2.6, p3, 4.4
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.138, 6.1, 0.004, 1
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 3  0  2.5  0.13  69
i 3  2.5  1  0.14  64
i 3  3.5  2.5  0.1  62
i 3  6.5  2  0.08  64
i 3  8.5  1  0.1  62
i 3  9.5  2  0.14  69
i 3  12  4  0.14  71
i 4  2  4  0.05  38
i 4  6  4  0.22  42
i 4  10  4  0.04  45
i 4  14  2.5  0.16  47
i 4  17.5  2  0.22  38
i 4  20.5  1  0.16  40
i 4  21.5  4  0.18  40
i 5  4  2.5  0.1  59
i 5  6.5  2  0.06  57
i 5  8.5  1  0.09  50
i 5  9.5  2.5  0.07  52
i 5  12  1  0.06  52
i 5  13.5  4  0.21  50
i 5  17.5  2  0.18  52
i 7  6  1  0.16  74
i 7  7  1  0.2  76
i 7  9  1  0.12  81
i 7  10  2.5  0.2  78
i 10  8  2  0.05  50
i 10  10  1  0.2  42
i 10  11  2  0.22  40
i 10  14  4  0.18  38
i 10  19  1  0.18  40
i 10  20  2  0.06  42
i 10  22.5  2  0.22  45
i 11  10  2  0.08  57
i 11  12  2  0.15  52
i 11  15  4  0.1  54
i 11  19  2  0.07  59
i 11  22  2  0.19  62
i 11  25  2  0.07  59
i 13  12  2  0.08  62
i 13  14  2  0.05  64
i 13  17  2.5  0.1  66
i 13  20.5  2  0.11  64
i 14  14  4  0.22  81
i 14  18  2.5  0.16  74
i 14  20.5  4  0.22  78
i 14  24.5  2.5  0.04  74
i 15  16  2  0.22  74
i 15  18  4  0.08  76
i 15  22  2  0.17  81
i 15  24  2.5  0.04  86
i 15  26.5  2  0.18  83
i 15  29  2.5  0.17  76
i 18  18  2.5  0.1  50
i 18  20.5  1  0.17  57
i 18  22.5  2  0.21  62
i 18  24.5  2.5  0.12  54
i 18  27  2  0.19  52
i 18  29  4  0.16  54
i 20  20  4  0.07  45
i 20  24  4  0.06  38
i 20  28  4  0.09  40
i 20  32  1  0.14  47
i 20  33  2  0.22  40
i 20  35  2  0.15  40
i 20  37  2  0.07  38
i 22  22  2.5  0.17  71
i 22  25  2  0.11  74
i 22  28  2.5  0.1  62
i 22  30.5  2.5  0.05  66
i 22  33  4  0.06  64
i 24  24  2.5  0.13  76
i 24  27  2.5  0.09  74
i 24  30  1  0.22  76
i 24  32  2.5  0.09  78
i 24  34.5  4  0.2  76
i 25  26  1  0.2  71
i 25  27.5  2  0.2  64
i 25  29.5  1  0.18  62
i 25  30.5  2.5  0.13  66
i 25  33  2  0.16  69
i 26  28  1  0.14  52
i 26  29  1  0.19  50
i 26  30  2.5  0.15  54
i 26  32.5  2  0.14  52
i 26  34.5  2.5  0.21  50
i 26  37  2  0.11  52
i 26  39  4  0.15  50
i 29  30  2  0.2  40
i 29  32  2  0.13  45
i 29  34  2  0.21  42
i 29  36  2.5  0.2  40
i 30  32  4  0.16  74
i 30  36  1  0.15  78
i 30  37  4  0.12  74
i 30  41  1  0.07  76
i 30  42  2  0.06  81
i 31  34  2.5  0.17  42
i 31  37.5  2.5  0.11  47
i 31  40  2.5  0.2  50
i 31  42.5  2.5  0.15  40
i 31  45  4  0.11  45
i 31  49  1  0.08  42
i 31  50  2  0.18  40
i 32  36  1  0.05  69
i 32  37.5  4  0.14  62
i 32  42.5  2.5  0.21  64
i 32  45  4  0.17  64
i 32  49  1  0.06  64
i 32  50  4  0.22  62
i 33  38  4  0.04  62
i 33  42  1  0.21  50
i 33  43.5  2  0.15  54
i 33  45.5  4  0.12  59
i 33  49.5  2.5  0.16  57
i 33  53  2  0.22  54
i 33  56  4  0.04  50
e

</CsScore>
</CsoundSynthesizer>
