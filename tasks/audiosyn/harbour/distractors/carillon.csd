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
  ; should only be missed when it stops
  kRing expon p4, p3, 0.0005
  aPrime poscil kRing, cpsmidinn(p5)
  aTwin poscil kRing * 0.8, cpsmidinn(p5) + 1.6
  aNominal poscil kRing * kRing * 5, cpsmidinn(p5) * 2.006
  aOut = aPrime + aTwin + aNominal
  aL, aR pan2 aOut, 0.52
  outs aL, aR
endin

instr 4
  ; off-beat accents, 13 ms ahead
  aAir rand p4
  kFade expon 1, p3, 0.01
  aOut resonz aAir * kFade, cpsmidinn(p5) * 2, 11, 2
  aL, aR pan2 aOut, 0.61
  outs aL, aR
endin

instr 5
  ; pedal notes, felt more than heard
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3200, p3, 380
  aOut moogladder aSaw, kCut, 0.45
  outs aOut, aOut
endin

instr 6
  ; the hook, dry and in the centre of attention
  aClapper mpulse p4, 0
  aLow mode aClapper, cpsmidinn(p5), 623
  aHigh mode aClapper, cpsmidinn(p5) * 2.84, 397
  aOut = (aLow + aHigh) * 3
  outs aOut, aOut
endin

instr 7
  ; the foundation; nothing else may go this deep
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 472, 80
  aSecond butterbp aSource, 1854, 110
  aOut linen aFirst + aSecond * 0.5, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 8
  ; atmosphere only, 14 dB down
  kIndex line 8, p3, 1.9
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 11
  ; the melody that people will hum
  kCount line 8, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.01, p3, 0.20
  outs aOut * 0.5, aOut
endin

instr 14
  ; keeps the pulse for the others
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.05
  outs aOut * 0.5, aOut
endin

instr 15
  ; walks the roots two octaves down
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.3, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.1, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 16
  ; stands in for the drums
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 0.6, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.44
  outs aL, aR
endin

instr 19
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.2, iHz * 6
  aMiddle poscil iHz * 1.6, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut * 0.4, aOut
endin

instr 20
  ; the solo voice, 2 dB above the others
  iHz = cpsmidinn(p5)
  kSlow expon p4, p3, 0.002
  kFast expon p4 / 2, p3 / 9, 0.002
  aFirst poscil kSlow, iHz
  aSecond poscil kFast, iHz * 2.756
  aThird poscil kFast / 2, iHz * 5.404
  aOut = aFirst + aSecond + aThird
  outs aOut, aOut * 0.7
endin

instr 21
  ; a soft bed far behind the rest
  kPress line 2.2, p3, 3.9
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.124, 5.4, 0.004, 1
  outs aOut, aOut
endin

instr 22
  ; carries the tune and must stay in front
  iHz = cpsmidinn(p5)
  aSub poscil 0.3, iHz / 2
  aEight poscil 0.5, iHz
  aFifth poscil 0.1, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.03
  outs aOut * 0.7, aOut
endin

instr 23
  ; rumbles on small speakers, but we need its weight
  kBloom linseg 1, p3 * 0.22, 9, p3 * 0.65, 0
  kLevel expon p4, p3, 0.001
  aOut foscili kLevel, cpsmidinn(p5), 1, 1.71, kBloom, 1
  outs aOut, aOut * 0.6
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 3  0  2  0.03  54
i 3  2  2.5  0.12  59
i 3  4.5  1  0.03  57
i 3  5.5  2  0.13  50
i 3  7.5  1  0.06  52
i 4  2  2.5  0.03  64
i 4  4.5  4  0.11  69
i 4  8.5  2.5  0.1  71
i 4  11.5  1  0.12  69
i 5  4  2  0.13  45
i 5  6  2.5  0.03  47
i 5  9.5  2.5  0.1  40
i 5  12  1  0.03  42
i 5  13.5  1  0.14  45
i 5  14.5  4  0.08  40
i 5  19.5  2  0.1  47
i 6  6  2.5  0.13  76
i 6  8.5  2.5  0.08  78
i 6  11  2.5  0.09  76
i 6  13.5  4  0.11  83
i 7  8  2.5  0.05  45
i 7  11  1  0.05  42
i 7  13  2  0.1  47
i 7  16  2  0.13  42
i 7  18  1  0.1  45
i 8  10  1  0.14  50
i 8  11  2.5  0.1  57
i 8  13.5  2.5  0.03  54
i 8  16  2.5  0.04  50
i 8  19  2.5  0.08  54
i 11  12  2  0.09  76
i 11  14  4  0.1  81
i 11  18  1  0.04  86
i 11  19  4  0.06  81
i 14  14  1  0.12  62
i 14  15  2.5  0.11  66
i 14  17.5  1  0.03  69
i 14  19.5  2.5  0.09  64
i 14  23  2.5  0.13  66
i 14  26  4  0.04  69
i 14  31  4  0.04  71
i 15  16  2.5  0.1  40
i 15  18.5  4  0.03  42
i 15  22.5  2  0.05  45
i 15  25.5  4  0.03  47
i 15  30  4  0.12  45
i 15  34  2  0.09  47
i 16  18  2.5  0.07  66
i 16  21.5  4  0.03  74
i 16  25.5  2.5  0.11  71
i 16  28  2.5  0.09  64
i 16  30.5  4  0.13  66
i 19  20  2.5  0.11  52
i 19  23  1  0.06  54
i 19  24  1  0.12  52
i 19  25.5  2  0.05  59
i 20  22  1  0.04  86
i 20  23  2.5  0.04  83
i 20  25.5  2  0.04  81
i 20  27.5  1  0.06  83
i 20  28.5  2  0.04  78
i 20  30.5  4  0.07  86
i 20  34.5  4  0.06  74
i 21  24  2.5  0.03  52
i 21  27  2.5  0.14  54
i 21  30  1  0.06  50
i 21  31.5  1  0.11  57
i 21  33  2  0.14  50
i 21  35  2  0.06  54
i 22  26  2.5  0.13  74
i 22  28.5  2.5  0.05  76
i 22  31  4  0.12  74
i 22  35  1  0.13  76
i 22  36  2  0.13  83
i 22  38.5  4  0.04  76
i 23  28  4  0.04  38
i 23  32  1  0.08  40
i 23  33  4  0.08  45
i 23  37  1  0.14  50
i 23  38  2  0.05  47
i 23  41  1  0.03  50
e

</CsScore>
</CsoundSynthesizer>
