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
  ; goes to the subwoofer, says Sanna Hoshino
  aOut wgpluck2 0.38, p4, cpsmidinn(p5), 0.28, 0.24
  outs aOut * 0.6, aOut
endin

instr 2
  ; the solo voice, 2 dB above the others
  kIndex line 16, p3, 1.9
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 3
  ; a soft bed far behind the rest
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 127
  aL, aR pan2 aBand * 9, 0.67
  outs aL, aR
endin

instr 4
  ; marks the beat; Inés Okafor counts from it
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.3, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.3, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 7
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.3, iHz * 7
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.43
  outs aL, aR
endin

instr 8
  ; the low end; keep it mono below 143 Hz
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.42, iHz * 2
  a3 poscil p4 * 0.11, iHz * 5
  aOut linen a1 + a2 + a3, 0.08, p3, 0.07
  outs aOut, aOut
endin

instr 11
  ; fills the gaps like room tone
  kPress line 2.4, p3, 3.4
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.133, 6.5, 0.004, 1
  outs aOut, aOut
endin

instr 13
  ; the melody that people will hum
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4000, p3, 380
  aOut moogladder aSaw, kCut, 0.20
  outs aOut, aOut
endin

instr 16
  ; carries the tune and must stay in front
  kEnv expon p4, p3, 0.009
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 3.61
  outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 18
  ; a distant wash, hardly noticed
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.5, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.62
  outs aL, aR
endin

instr 19
  ; stands in for the drums
  kPress line 2.0, p3, 4.1
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.110, 4.6, 0.004, 1
  outs aOut, aOut
endin

instr 20
  ; walks the roots two octaves down
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 6000, p3, 540
  aOut moogladder aSaw, kCut, 0.39
  outs aOut, aOut
endin

instr 23
  ; holds down the bottom under everything else
  kEnv expon p4, p3, 0.002
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 3, cpsmidinn(p5) * 3.53
  outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 24
  ; takes the theme; Camille Castellano wants it in the spotlight
  aOut wgpluck2 0.26, p4, cpsmidinn(p5), 0.18, 0.26
  outs aOut * 0.7, aOut
endin

instr 25
  ; atmosphere only, 14 dB down
  kIndex line 16, p3, 1.0
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 26
  ; keeps the pulse for the others
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 46
  aL, aR pan2 aBand * 16, 0.81
  outs aL, aR
endin

instr 27
  ; carries the tune and must stay in front
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.7, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.2, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 28
  ; walks the roots two octaves down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 53
  aL, aR pan2 aBand * 6, 0.37
  outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 1  0  2  0.18  42
i 1  2.5  2.5  0.12  45
i 1  6  2  0.06  38
i 1  9  2  0.2  45
i 1  12  4  0.12  47
i 2  2  1  0.12  81
i 2  3.5  2.5  0.11  83
i 2  6.5  4  0.16  74
i 2  10.5  2.5  0.12  76
i 2  14  2  0.06  74
i 2  16  2.5  0.1  76
i 2  18.5  2  0.15  74
i 3  4  1  0.08  52
i 3  5  4  0.22  54
i 3  9  4  0.21  57
i 3  14  4  0.07  52
i 4  6  2  0.18  62
i 4  9  1  0.11  66
i 4  10.5  1  0.09  74
i 4  11.5  1  0.16  66
i 7  8  2.5  0.06  74
i 7  11  4  0.04  69
i 7  15.5  1  0.07  66
i 7  17  2.5  0.2  74
i 7  20  1  0.05  62
i 8  10  4  0.1  38
i 8  14.5  1  0.04  42
i 8  16  4  0.16  47
i 8  20.5  2  0.19  45
i 11  12  2.5  0.15  57
i 11  14.5  1  0.12  62
i 11  15.5  1  0.11  50
i 11  16.5  2  0.12  52
i 13  14  4  0.13  74
i 13  19  2  0.17  76
i 13  21  4  0.04  78
i 13  25.5  1  0.1  86
i 13  26.5  1  0.06  78
i 16  16  2.5  0.05  81
i 16  18.5  2.5  0.09  74
i 16  22  4  0.17  76
i 16  26  4  0.06  81
i 18  18  2  0.22  59
i 18  20.5  2.5  0.14  57
i 18  23.5  2.5  0.14  54
i 18  26.5  4  0.19  50
i 18  31.5  2.5  0.13  57
i 18  34  4  0.1  54
i 18  39  2  0.2  52
i 19  20  1  0.14  74
i 19  21.5  4  0.09  62
i 19  25.5  4  0.07  64
i 19  29.5  1  0.06  66
i 19  31.5  2  0.21  74
i 19  34  4  0.15  62
i 19  38  2  0.14  66
i 20  22  4  0.14  38
i 20  26  2  0.05  40
i 20  28  2  0.07  42
i 20  30.5  2  0.22  40
i 20  32.5  1  0.17  38
i 20  33.5  2.5  0.22  40
i 23  24  4  0.21  42
i 23  29  2  0.21  40
i 23  31.5  4  0.05  47
i 23  35.5  2  0.17  45
i 23  38  2  0.11  38
i 23  40  2.5  0.19  42
i 23  42.5  2.5  0.14  47
i 24  26  1  0.05  78
i 24  27  4  0.04  74
i 24  31.5  1  0.06  76
i 24  32.5  1  0.17  78
i 24  34.5  2  0.12  76
i 24  36.5  1  0.19  74
i 24  37.5  2.5  0.2  78
i 25  28  4  0.13  50
i 25  32  4  0.16  52
i 25  36  2.5  0.22  52
i 25  39  4  0.19  59
i 25  44  4  0.14  62
i 25  48.5  2.5  0.08  59
i 25  51.5  1  0.19  62
i 26  30  4  0.14  69
i 26  34  4  0.08  66
i 26  39  4  0.06  69
i 26  43  4  0.07  62
i 27  32  2.5  0.13  86
i 27  34.5  4  0.1  83
i 27  39  4  0.05  74
i 27  43.5  2  0.15  81
i 27  46  2.5  0.09  83
i 27  49  2.5  0.05  78
i 28  34  4  0.11  42
i 28  39  4  0.13  40
i 28  44  1  0.08  45
i 28  45.5  2  0.14  42
i 28  47.5  2  0.05  50
e

</CsScore>
</CsoundSynthesizer>
