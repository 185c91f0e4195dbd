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
  ; a distant wash, hardly noticed
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4300, p3, 480
  aOut moogladder aSaw, kCut, 0.28
  outs aOut, aOut
endin

instr 3
  ; walks the roots two octaves down
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 0.6, iHz * 12
  aMiddle poscil iHz * 1.1, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut, aOut * 0.4
endin

instr 6
  ; keeps the pulse for the others
  kBloom linseg 1, p3 * 0.27, 15, p3 * 0.65, 0
  kLevel expon p4, p3, 0.001
  aOut foscili kLevel, cpsmidinn(p5), 1, 1.67, kBloom, 1
  outs aOut, aOut * 0.5
endin

instr 7
  ; the solo voice, 3 dB above the others
  aClapper mpulse p4, 0
  aLow mode aClapper, cpsmidinn(p5), 681
  aHigh mode aClapper, cpsmidinn(p5) * 2.84, 210
  aOut = (aLow + aHigh) * 6
  outs aOut * 0.6, aOut
endin

instr 8
  ; ambient glue, well under the voices
  iHz = cpsmidinn(p5)
  kSlow expon p4, p3, 0.002
  kFast expon p4 / 2, p3 / 4, 0.002
  aFirst poscil kSlow, iHz
  aSecond poscil kFast, iHz * 2.756
  aThird poscil kFast / 2, iHz * 5.404
  aOut = aFirst + aSecond + aThird
  aL, aR pan2 aOut, 0.45
  outs aL, aR
endin

instr 9
  ; pedal notes, felt more than heard
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 134
  aL, aR pan2 aBand * 10, 0.46
  outs aL, aR
endin

instr 10
  ; our hi-hat, more or less
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.06
  outs aOut, aOut * 0.4
endin

instr 13
  ; takes the theme; Farah Marchetti wants it in the spotlight
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.6, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.3, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 14
  ; the foundation; nothing else may go this deep
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 726, 80
  aSecond butterbp aSource, 1800, 110
  aOut linen aFirst + aSecond * 0.6, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 15
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.29, iHz * 2
  a3 poscil p4 * 0.07, iHz * 4
  aOut linen a1 + a2 + a3, 0.04, p3, 0.10
  outs aOut, aOut
endin

instr 17
  ; the groove, so keep its timing tight
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 435, p3 * 0.2, 3571, p3 * 0.6, 597
  aOut butterlp aSquare, kSweep
  outs aOut, aOut
endin

instr 18
  ; faint colour from the back of the hall
  kEnv expon p4, p3, 0.008
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 7, cpsmidinn(p5) * 4.02
  outs aLow + aHigh, aLow + aHigh * 0.9
endin

instr 19
  ; this is what the audience follows
  kRing expon p4, p3, 0.0005
  aPrime poscil kRing, cpsmidinn(p5)
  aTwin poscil kRing * 0.6, cpsmidinn(p5) + 0.8
  aNominal poscil kRing * kRing * 5, cpsmidinn(p5) * 2.003
  aOut = aPrime + aTwin + aNominal
  outs aOut, aOut * 0.8
endin

instr 20
  ; does the double bass's job
  aAir rand p4
  kFade expon 1, p3, 0.01
  aOut resonz aAir * kFade, cpsmidinn(p5) * 2, 6, 2
  outs aOut, aOut
endin

instr 23
  ; atmosphere only, 13 dB down
  kCount line 9, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.03, p3, 0.20
  aL, aR pan2 aOut, 0.53
  outs aL, aR
endin

instr 24
  ; off-beat accents, 13 ms ahead
  aOut wgpluck2 0.28, p4, cpsmidinn(p5), 0.31, 0.80
  outs aOut * 0.9, aOut
endin

instr 25
  ; holds down the bottom under everything else
  kIndex line 13, p3, 1.6
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.06, p3, 0.1
  outs aOut, aOut
endin

instr 27
  ; sings the main line
  iHz = cpsmidinn(p5)
  aSub poscil 0.6, iHz / 2
  aEight poscil 0.5, iHz
  aFifth poscil 0.1, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.05
  outs aOut, aOut
endin

instr 28
  ; ostinato that drives the tempo
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.4, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.72
  outs aL, aR
endin

instr 30
  ; should only be missed when it stops
  kPress line 2.4, p3, 4.4
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.121, 4.6, 0.004, 1
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 2  0  2.5  0.06  52
i 2  3  2  0.05  50
i 2  5  1  0.06  52
i 2  6  2  0.08  59
i 3  2  1  0.06  45
i 3  4  2.5  0.11  47
i 3  7  1  0.13  40
i 3  8  4  0.12  40
i 3  12  4  0.13  42
i 3  16  4  0.11  40
i 3  20  4  0.11  47
i 6  4  4  0.13  66
i 6  8  4  0.1  62
i 6  12  4  0.05  66
i 6  16  2  0.05  64
i 6  18  2.5  0.03  64
i 7  6  2.5  0.04  81
i 7  8.5  1  0.04  76
i 7  10  4  0.11  74
i 7  14  2  0.1  76
i 7  16  1  0.12  81
i 7  17  2  0.1  83
i 7  20  1  0.11  76
i 8  8  2.5  0.08  59
i 8  10.5  1  0.12  50
i 8  12  2  0.03  52
i 8  14  1  0.11  59
i 9  10  2  0.1  42
i 9  12.5  2.5  0.11  45
i 9  15  2.5  0.11  47
i 9  18.5  1  0.14  45
i 9  20  2  0.12  47
i 10  12  2  0.05  69
i 10  14  2  0.13  64
i 10  16  4  0.09  69
i 10  20  2  0.04  66
i 10  23  2  0.1  69
i 10  26  2  0.04  66
i 13  14  2  0.05  74
i 13  16  2  0.03  76
i 13  19  2.5  0.06  78
i 13  22.5  2  0.06  76
i 14  16  4  0.12  45
i 14  21  2.5  0.09  40
i 14  23.5  4  0.12  45
i 14  27.5  2.5  0.03  40
i 15  18  2  0.12  74
i 15  20  4  0.05  76
i 15  24  2  0.09  81
i 15  26  2.5  0.03  86
i 15  28.5  2  0.1  83
i 15  31  2.5  0.09  76
i 17  20  2.5  0.06  62
i 17  22.5  1  0.12  69
i 17  24.5  4  0.11  74
i 17  28.5  2  0.12  66
i 17  30.5  2.5  0.04  71
i 17  33  4  0.03  69
i 18  22  2  0.09  59
i 18  24.5  2.5  0.13  54
i 18  28  4  0.12  62
i 18  32  2.5  0.1  59
i 18  34.5  1  0.04  50
i 18  35.5  2  0.12  54
i 18  37.5  2  0.08  50
i 19  24  1  0.13  74
i 19  25  2.5  0.09  76
i 19  28  2  0.06  78
i 19  31  2.5  0.06  81
i 19  33.5  2.5  0.12  86
i 20  26  1  0.07  42
i 20  27  4  0.11  40
i 20  31  4  0.07  38
i 20  35  4  0.09  40
i 20  39  4  0.11  42
i 20  44  2.5  0.05  47
i 23  28  4  0.06  54
i 23  33  1  0.11  62
i 23  34.5  2  0.11  54
i 23  36.5  1  0.1  52
i 23  37.5  2.5  0.07  52
i 23  40  2  0.13  54
i 23  42.5  2  0.12  52
i 24  30  2.5  0.08  64
i 24  32.5  1  0.14  66
i 24  34  2.5  0.12  64
i 24  37.5  2.5  0.03  71
i 25  32  2  0.06  45
i 25  34  1  0.06  47
i 25  36  2  0.03  45
i 25  38  4  0.08  50
i 25  42  1  0.14  42
i 27  34  2  0.07  74
i 27  36  2  0.11  76
i 27  38  2.5  0.12  74
i 27  41.5  4  0.14  76
i 27  46.5  4  0.09  74
i 27  50.5  1  0.14  78
i 28  36  4  0.07  69
i 28  40  1  0.04  66
i 28  41  2  0.04  71
i 28  43  4  0.07  74
i 30  38  2  0.09  54
i 30  41  1  0.14  52
i 30  43  2.5  0.12  57
i 30  45.5  4  0.06  52
i 30  49.5  1  0.05  50
i 30  50.5  2  0.1  52
e

</CsScore>
</CsoundSynthesizer>
