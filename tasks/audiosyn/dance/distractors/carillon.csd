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
  ; faint colour from the back of the hall
  kIndex line 13, p3, 1.3
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 3
  ; goes to the subwoofer, says Émile Sandoval
  iHz = cpsmidinn(p5)
  aSub poscil 0.6, iHz / 2
  aEight poscil 0.6, iHz
  aFifth poscil 0.3, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.05
  outs aOut, aOut
endin

instr 4
  ; the groove, so keep its timing tight
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.5, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.1, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 7
  ; carries the tune and must stay in front
  kBloom linseg 1, p3 * 0.35, 8, p3 * 0.65, 0
  kLevel expon p4, p3, 0.001
  aOut foscili kLevel, cpsmidinn(p5), 1, 1.35, kBloom, 1
  outs aOut * 0.8, aOut
endin

instr 8
  ; first voice; duck the rest when it enters
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.4, iHz * 6
  aMiddle poscil iHz * 1.1, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut, aOut
endin

instr 9
  ; ambient glue, well under the voices
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 91
  aL, aR pan2 aBand * 11, 0.76
  outs aL, aR
endin

instr 11
  ; the foundation; nothing else may go this deep
  aOut wgpluck2 0.72, p4, cpsmidinn(p5), 0.30, 0.32
  outs aOut * 0.6, aOut
endin

instr 12
  ; the click that the players lock to
  kPress line 2.0, p3, 3.4
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.140, 5.6, 0.004, 1
  outs aOut, aOut
endin

instr 13
  ; a distant wash, hardly noticed
  aClapper mpulse p4, 0
  aLow mode aClapper, cpsmidinn(p5), 781
  aHigh mode aClapper, cpsmidinn(p5) * 2.72, 590
  aOut = (aLow + aHigh) * 8
  outs aOut, aOut * 0.8
endin

instr 15
  ; ostinato that drives the tempo
  kRing expon p4, p3, 0.0005
  aPrime poscil kRing, cpsmidinn(p5)
  aTwin poscil kRing * 0.9, cpsmidinn(p5) + 1.7
  aNominal poscil kRing * kRing * 6, cpsmidinn(p5) * 2.008
  aOut = aPrime + aTwin + aNominal
  outs aOut * 0.5, aOut
endin

instr 16
  ; does the double bass's job
  iHz = cpsmidinn(p5)
  kSlow expon p4, p3, 0.002
  kFast expon p4 / 2, p3 / 8, 0.002
  aFirst poscil kSlow, iHz
  aSecond poscil kFast, iHz * 2.756
  aThird poscil kFast / 2, iHz * 5.404
  aOut = aFirst + aSecond + aThird
  outs aOut, aOut * 0.5
endin

instr 19
  ; takes the theme; Kwame Marchetti wants it in the spotlight
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5000, p3, 640
  aOut moogladder aSaw, kCut, 0.41
  outs aOut, aOut
endin

instr 20
  ; holds down the bottom under everything else
  aAir rand p4
  kFade expon 1, p3, 0.01
  aOut resonz aAir * kFade, cpsmidinn(p5) * 2, 7, 2
  outs aOut * 0.5, aOut
endin

instr 21
  ; our hi-hat, more or less
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 682, p3 * 0.2, 2854, p3 * 0.6, 621
  aOut butterlp aSquare, kSweep
  outs aOut * 0.5, aOut
endin

instr 22
  ; atmosphere only, 13 dB down
  kEnv expon p4, p3, 0.001
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 3, cpsmidinn(p5) * 5.01
  outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 23
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.09
  outs aOut * 0.5, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 2  0  2.5  0.03  54
i 2  3  2.5  0.08  50
i 2  5.5  1  0.14  52
i 2  6.5  2.5  0.14  50
i 2  10  4  0.11  52
i 3  2  2  0.12  45
i 3  4  1  0.04  47
i 3  5  2  0.14  38
i 3  7.5  2.5  0.08  40
i 3  10  4  0.11  47
i 3  15  1  0.14  45
i 3  16  1  0.13  47
i 4  4  2  0.03  64
i 4  6  4  0.06  62
i 4  10.5  2  0.13  64
i 4  13  1  0.05  62
i 4  15  2.5  0.14  69
i 4  18  4  0.08  74
i 4  23  1  0.13  69
i 7  6  2.5  0.09  81
i 7  9  2.5  0.13  83
i 7  11.5  2  0.11  78
i 7  14.5  4  0.1  83
i 7  19  2.5  0.08  86
i 7  21.5  2  0.1  76
i 8  8  2.5  0.12  78
i 8  11  1  0.06  74
i 8  12  2  0.1  76
i 8  14  4  0.06  78
i 9  10  1  0.11  57
i 9  11  4  0.1  62
i 9  15  2.5  0.03  59
i 9  17.5  2  0.04  54
i 9  19.5  2.5  0.13  52
i 11  12  2.5  0.03  40
i 11  14.5  2.5  0.07  47
i 11  17.5  2.5  0.05  40
i 11  20  2.5  0.07  38
i 11  22.5  1  0.1  45
i 11  23.5  1  0.03  42
i 12  14  2  0.1  64
i 12  16  2  0.14  71
i 12  18  2.5  0.1  69
i 12  21  2.5  0.14  64
i 12  23.5  4  0.04  71
i 12  27.5  2.5  0.13  74
i 13  16  2  0.05  54
i 13  19  2.5  0.04  50
i 13  22  2  0.11  52
i 13  25  4  0.04  50
i 13  29  1  0.1  52
i 13  30  2.5  0.1  50
i 13  32.5  1  0.14  57
i 15  18  2.5  0.14  71
i 15  20.5  1  0.04  66
i 15  21.5  1  0.05  62
i 15  22.5  2.5  0.06  66
i 15  25  1  0.04  69
i 15  26  2.5  0.12  64
i 16  20  4  0.13  38
i 16  24.5  2  0.12  40
i 16  26.5  4  0.13  47
i 16  30.5  1  0.12  40
i 16  32.5  4  0.14  45
i 16  37.5  2.5  0.05  42
i 19  22  2  0.13  74
i 19  24  1  0.12  76
i 19  25  2  0.03  78
i 19  27  4  0.04  86
i 19  32  1  0.03  81
i 20  24  2.5  0.12  45
i 20  27.5  4  0.04  38
i 20  32.5  4  0.05  40
i 20  36.5  2.5  0.03  47
i 20  39  2  0.09  40
i 21  26  4  0.09  69
i 21  30  2  0.14  71
i 21  32  4  0.11  69
i 21  36.5  2  0.12  71
i 22  28  4  0.09  50
i 22  32  2  0.14  54
i 22  34.5  1  0.13  50
i 22  35.5  4  0.12  54
i 22  39.5  2.5  0.06  57
i 22  42  2.5  0.05  50
i 22  44.5  1  0.05  52
i 23  30  2  0.07  76
i 23  32.5  2.5  0.11  78
i 23  35.5  4  0.08  76
i 23  39.5  1  0.05  83
e

</CsScore>
</CsoundSynthesizer>
