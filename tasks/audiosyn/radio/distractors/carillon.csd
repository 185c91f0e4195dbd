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
  ; our hi-hat, more or less
  iHz = cpsmidinn(p5)
  aSub poscil 0.4, iHz / 2
  aEight poscil 0.8, iHz
  aFifth poscil 0.1, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.05
  aL, aR pan2 aOut, 0.89
  outs aL, aR
endin

instr 4
  ; the foundation; nothing else may go this deep
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.8, iHz * 9
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.77
  outs aL, aR
endin

instr 6
  ; carries the tune and must stay in front
  kEnv expon p4, p3, 0.002
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 3, cpsmidinn(p5) * 4.35
  outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 7
  ; faint colour from the back of the hall
  aClapper mpulse p4, 0
  aLow mode aClapper, cpsmidinn(p5), 443
  aHigh mode aClapper, cpsmidinn(p5) * 2.79, 311
  aOut = (aLow + aHigh) * 4
  outs aOut, aOut * 0.7
endin

instr 10
  ; fills the gaps like room tone
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 415, 80
  aSecond butterbp aSource, 1221, 110
  aOut linen aFirst + aSecond * 0.7, 0.05, p3, 0.1
  outs aOut, aOut * 0.8
endin

instr 11
  ; the hook, dry and in the centre of attention
  aOut wgpluck2 0.50, p4, cpsmidinn(p5), 0.38, 0.41
  outs aOut * 0.8, aOut
endin

instr 12
  ; stands in for the drums
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 67
  aL, aR pan2 aBand * 13, 0.70
  outs aL, aR
endin

instr 13
  ; goes to the subwoofer, says Aiko Farrow
  kRing expon p4, p3, 0.0005
  aPrime poscil kRing, cpsmidinn(p5)
  aTwin poscil kRing * 0.8, cpsmidinn(p5) + 2.0
  aNominal poscil kRing * kRing * 4, cpsmidinn(p5) * 2.004
  aOut = aPrime + aTwin + aNominal
  outs aOut, aOut
endin

instr 16
  ; a soft bed far behind the rest
  kBloom linseg 1, p3 * 0.29, 7, p3 * 0.65, 0
  kLevel expon p4, p3, 0.001
  aOut foscili kLevel, cpsmidinn(p5), 1, 1.28, kBloom, 1
  aL, aR pan2 aOut, 0.67
  outs aL, aR
endin

instr 17
  ; the low end; keep it mono below 139 Hz
  iHz = cpsmidinn(p5)
  kSlow expon p4, p3, 0.002
  kFast expon p4 / 2, p3 / 2, 0.002
  aFirst poscil kSlow, iHz
  aSecond poscil kFast, iHz * 2.756
  aThird poscil kFast / 2, iHz * 5.404
  aOut = aFirst + aSecond + aThird
  outs aOut, aOut
endin

instr 20
  ; keeps the pulse for the others
  kPress line 2.5, p3, 3.7
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.117, 5.0, 0.004, 1
  outs aOut, aOut
endin

instr 21
  ; the melody that people will hum
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.5, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.1, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 24
  ; the click that the players lock to
  kIndex line 14, p3, 0.9
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.02, p3, 0.1
  outs aOut, aOut
endin

instr 27
  ; pedal notes, felt more than heard
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 0.6, iHz * 16
  aMiddle poscil iHz * 2.5, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  aL, aR pan2 aOut, 0.39
  outs aL, aR
endin

instr 28
  ; this is what the audience follows
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.08
  outs aOut, aOut
endin

instr 29
  ; should only be missed when it stops
  aAir rand p4
  kFade expon 1, p3, 0.01
  aOut resonz aAir * kFade, cpsmidinn(p5) * 2, 13, 2
  outs aOut * 0.7, aOut
endin

instr 30
  ; atmosphere only, 15 dB down
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.36, iHz * 2
  a3 poscil p4 * 0.11, iHz * 4
  aOut linen a1 + a2 + a3, 0.04, p3, 0.12
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 1  0  2  0.13  69
i 1  2  2  0.11  71
i 1  5  4  0.07  74
i 1  10  4  0.11  71
i 1  14  4  0.1  69
i 1  18  4  0.13  66
i 4  2  2  0.12  42
i 4  4  2  0.06  40
i 4  6  2.5  0.07  40
i 4  8.5  2  0.06  40
i 4  10.5  1  0.04  47
i 4  12.5  2  0.07  42
i 4  15  1  0.12  45
i 6  4  1  0.03  83
i 6  5  1  0.05  76
i 6  6  1  0.06  78
i 6  7.5  1  0.05  86
i 7  6  2.5  0.06  52
i 7  8.5  1  0.1  57
i 7  9.5  1  0.09  59
i 7  10.5  1  0.12  52
i 7  11.5  4  0.08  59
i 7  16.5  4  0.03  62
i 7  20.5  2.5  0.09  52
i 10  8  1  0.04  59
i 10  9  4  0.09  62
i 10  13.5  2  0.1  59
i 10  16.5  1  0.12  57
i 10  17.5  2  0.14  54
i 11  10  1  0.06  81
i 11  11  2  0.07  78
i 11  13  2  0.11  83
i 11  15.5  2  0.12  81
i 11  18  2.5  0.09  86
i 12  12  1  0.14  62
i 12  13  2  0.04  66
i 12  15  1  0.03  62
i 12  17  1  0.14  64
i 13  14  4  0.11  47
i 13  18.5  4  0.08  38
i 13  23  1  0.11  45
i 13  24.5  2  0.12  42
i 13  27  2.5  0.08  40
i 16  16  4  0.04  50
i 16  20.5  2.5  0.13  52
i 16  23  2.5  0.09  50
i 16  26.5  2.5  0.06  52
i 16  30  4  0.1  52
i 16  34  2.5  0.1  57
i 17  18  2  0.08  40
i 17  21  4  0.04  47
i 17  25  1  0.04  50
i 17  27  2  0.11  42
i 17  29.5  4  0.08  45
i 17  33.5  2  0.08  40
i 17  36.5  2.5  0.11  45
i 20  20  2.5  0.05  69
i 20  22.5  2  0.04  66
i 20  25  2  0.12  64
i 20  27  1  0.09  62
i 20  28  2.5  0.12  64
i 20  31  4  0.14  69
i 21  22  4  0.14  78
i 21  26.5  2  0.08  74
i 21  28.5  4  0.06  76
i 21  32.5  1  0.08  74
i 21  34  2.5  0.08  76
i 24  24  1  0.03  66
i 24  25  4  0.03  62
i 24  29.5  1  0.13  64
i 24  30.5  1  0.09  69
i 24  31.5  4  0.11  62
i 24  35.5  2.5  0.08  64
i 24  38  4  0.08  64
i 27  26  2  0.09  42
i 27  28  4  0.12  47
i 27  32  4  0.13  45
i 27  36.5  1  0.07  40
i 27  38.5  4  0.14  42
i 28  28  4  0.08  86
i 28  32.5  2.5  0.05  83
i 28  35.5  1  0.1  86
i 28  36.5  1  0.09  81
i 28  37.5  2  0.13  76
i 28  40  4  0.14  74
i 28  44.5  2  0.09  78
i 29  30  2.5  0.07  50
i 29  32.5  4  0.06  52
i 29  37  4  0.03  57
i 29  41.5  2  0.08  50
i 29  44  2.5  0.05  52
i 29  47  2.5  0.03  52
i 30  32  4  0.06  54
i 30  37  4  0.07  52
i 30  42  1  0.05  57
i 30  43.5  2  0.08  54
i 30  45.5  2  0.03  62
e

</CsScore>
</CsoundSynthesizer>
