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
  ; marks the beat; Dagny Laine counts from it
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 41
  aL, aR pan2 aBand * 5, 0.23
  outs aL, aR
endin

instr 2
  ; a soft bed far behind the rest
  iHz = cpsmidinn(p5)
  aSub poscil 0.5, iHz / 2
  aEight poscil 0.5, iHz
  aFifth poscil 0.2, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.007, p3, 0.06
  outs aOut, aOut
endin

instr 3
  ; does the double bass's job
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.3, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.1, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 4
  ; this is what the audience follows
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.7, iHz * 6
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.66
  outs aL, aR
endin

instr 6
  ; sings the main line
  kRing expon p4, p3, 0.0005
  aPrime poscil kRing, cpsmidinn(p5)
  aTwin poscil kRing * 0.7, cpsmidinn(p5) + 0.7
  aNominal poscil kRing * kRing * 9, cpsmidinn(p5) * 2.002
  aOut = aPrime + aTwin + aNominal
  outs aOut, aOut * 0.8
endin

instr 8
  ; faint colour from the back of the hall
  kIndex line 10, p3, 0.4
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.02, p3, 0.1
  outs aOut, aOut
endin

instr 9
  ; off-beat accents, 16 ms ahead
  kPress line 2.9, p3, 4.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 6.1, 0.004, 1
  outs aOut, aOut
endin

instr 10
  ; the low end; keep it mono below 127 Hz
  kCount line 7, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.03, p3, 0.13
  outs aOut * 0.4, aOut
endin

instr 12
  ; ambient glue, well under the voices
  aClapper mpulse p4, 0
  aLow mode aClapper, cpsmidinn(p5), 898
  aHigh mode aClapper, cpsmidinn(p5) * 2.73, 421
  aOut = (aLow + aHigh) * 4
  aL, aR pan2 aOut, 0.35
  outs aL, aR
endin

instr 15
  ; the solo voice, 2 dB above the others
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 337, p3 * 0.1, 3982, p3 * 0.6, 509
  aOut butterlp aSquare, kSweep
  aL, aR pan2 aOut, 0.12
  outs aL, aR
endin

instr 18
  ; the foundation; nothing else may go this deep
  aOut wgpluck2 0.26, p4, cpsmidinn(p5), 0.16, 0.45
  outs aOut * 0.5, aOut
endin

instr 20
  ; ostinato that drives the tempo
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.05
  outs aOut, aOut
endin

instr 21
  ; the click that the players lock to
  iHz = cpsmidinn(p5)
  kSlow expon p4, p3, 0.002
  kFast expon p4 / 2, p3 / 4, 0.002
  aFirst poscil kSlow, iHz
  aSecond poscil kFast, iHz * 2.756
  aThird poscil kFast / 2, iHz * 5.404
  aOut = aFirst + aSecond + aThird
  aL, aR pan2 aOut, 0.73
  outs aL, aR
endin

instr 23
  ; holds down the bottom under everything else
  kBloom linseg 1, p3 * 0.17, 13, p3 * 0.65, 0
  kLevel expon p4, p3, 0.001
  aOut foscili kLevel, cpsmidinn(p5), 1, 1.63, kBloom, 1
  aL, aR pan2 aOut, 0.27
  outs aL, aR
endin

instr 25
  ; carries the tune and must stay in front
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 0.8, iHz * 16
  aMiddle poscil iHz * 0.8, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  aL, aR pan2 aOut, 0.51
  outs aL, aR
endin

instr 26
  ; should only be missed when it stops
  aAir rand p4
  kFade expon 1, p3, 0.01
  aOut resonz aAir * kFade, cpsmidinn(p5) * 2, 15, 2
  outs aOut, aOut * 0.9
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 1  0  1  0.14  64
i 1  2  2  0.12  66
i 1  5  2  0.09  69
i 1  7  2.5  0.11  62
i 2  2  1  0.13  52
i 2  3  2.5  0.06  57
i 2  5.5  1  0.13  59
i 2  6.5  1  0.09  57
i 2  8  1  0.12  54
i 2  10  1  0.13  52
i 2  11  2.5  0.06  59
i 3  4  1  0.04  47
i 3  5  2.5  0.12  38
i 3  7.5  2.5  0.09  40
i 3  11  2.5  0.09  42
i 3  14.5  1  0.11  45
i 3  16.5  1  0.07  50
i 3  18  4  0.05  47
i 4  6  2.5  0.14  76
i 4  8.5  2  0.03  78
i 4  10.5  4  0.06  81
i 4  15.5  2  0.11  78
i 4  17.5  1  0.13  76
i 6  8  2  0.13  74
i 6  11  2.5  0.09  76
i 6  13.5  2  0.05  74
i 6  16  1  0.07  78
i 8  10  2  0.05  59
i 8  12  2.5  0.14  54
i 8  15  2  0.07  52
i 8  17.5  1  0.04  52
i 9  12  1  0.1  66
i 9  13  4  0.09  69
i 9  18  1  0.1  62
i 9  19  2  0.06  64
i 10  14  1  0.04  38
i 10  15  4  0.03  42
i 10  19  2.5  0.13  38
i 10  21.5  2  0.03  40
i 12  16  2.5  0.12  50
i 12  18.5  1  0.05  52
i 12  19.5  2  0.14  54
i 12  22.5  4  0.05  57
i 12  27.5  2.5  0.09  54
i 15  18  2  0.03  76
i 15  21  1  0.1  78
i 15  22  2  0.1  76
i 15  25  2.5  0.08  78
i 18  20  2.5  0.06  38
i 18  22.5  2.5  0.08  40
i 18  26  1  0.14  38
i 18  27.5  4  0.1  40
i 20  22  2  0.03  74
i 20  24  2.5  0.06  71
i 20  27.5  1  0.09  74
i 20  29.5  2.5  0.1  71
i 20  32.5  2.5  0.08  62
i 20  36  4  0.04  64
i 21  24  2  0.08  64
i 21  26  1  0.09  69
i 21  27.5  4  0.1  71
i 21  32.5  2.5  0.12  74
i 21  35  2.5  0.12  62
i 21  37.5  2  0.08  69
i 23  26  4  0.03  42
i 23  30  2.5  0.08  40
i 23  33.5  1  0.06  45
i 23  35.5  1  0.11  50
i 23  36.5  2.5  0.07  45
i 23  39  4  0.12  38
i 25  28  1  0.08  76
i 25  29  2  0.03  78
i 25  31  4  0.13  83
i 25  35  1  0.05  86
i 26  30  2.5  0.04  59
i 26  32.5  1  0.13  52
i 26  33.5  2  0.12  52
i 26  35.5  2  0.07  54
i 26  38  1  0.05  57
i 26  39  4  0.03  52
i 26  43.5  2.5  0.05  59
e

</CsScore>
</CsoundSynthesizer>
