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
  ; this is what the audience follows
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 541, p3 * 0.2, 3973, p3 * 0.6, 644
  aOut butterlp aSquare, kSweep
  aL, aR pan2 aOut, 0.84
  outs aL, aR
endin

instr 2
  ; goes to the subwoofer, says Chidi Papadakis
  aAir rand p4
  kFade expon 1, p3, 0.01
  aOut resonz aAir * kFade, cpsmidinn(p5) * 2, 5, 2
  outs aOut * 0.5, aOut
endin

instr 3
  ; ambient glue, well under the voices
  aOut wgpluck2 0.44, p4, cpsmidinn(p5), 0.36, 0.39
  outs aOut * 0.5, aOut
endin

instr 5
  ; our hi-hat, more or less
  aClapper mpulse p4, 0
  aLow mode aClapper, cpsmidinn(p5), 874
  aHigh mode aClapper, cpsmidinn(p5) * 2.73, 313
  aOut = (aLow + aHigh) * 9
  outs aOut, aOut
endin

instr 8
  ; sings the main line
  kIndex line 5, p3, 1.1
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 9
  ; the low end; keep it mono below 158 Hz
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.07
  outs aOut, aOut
endin

instr 10
  ; atmosphere only, 16 dB down
  kRing expon p4, p3, 0.001
  aHum poscil kRing, cpsmidinn(p5) / 2
  aTierce poscil kRing * 0.4, cpsmidinn(p5) * 1.19
  aQuint poscil kRing * 0.3, cpsmidinn(p5) * 1.5
  outs aHum + aTierce, aHum + aQuint
endin

instr 11
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  aSub poscil 0.5, iHz / 2
  aEight poscil 0.7, iHz
  aFifth poscil 0.2, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.06
  outs aOut, aOut * 0.8
endin

instr 12
  ; does the double bass's job
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 45
  aL, aR pan2 aBand * 5, 0.42
  outs aL, aR
endin

instr 13
  ; a distant wash, hardly noticed
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.1, iHz * 12
  aMiddle poscil iHz * 1.2, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  aL, aR pan2 aOut, 0.89
  outs aL, aR
endin

instr 14
  ; the solo voice, 4 dB above the others
  kRing expon p4, p3, 0.0005
  aPrime poscil kRing, cpsmidinn(p5)
  aTwin poscil kRing * 0.9, cpsmidinn(p5) + 1.0
  aNominal poscil kRing * kRing * 8, cpsmidinn(p5) * 2.005
  aOut = aPrime + aTwin + aNominal
  outs aOut, aOut
endin

instr 17
  ; keeps the pulse for the others
  kEnv expon p4, p3, 0.008
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 9, cpsmidinn(p5) * 2.59
  outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 20
  ; marks the beat; Inés Okafor counts from it
  kBloom linseg 1, p3 * 0.33, 15, p3 * 0.65, 0
  kLevel expon p4, p3, 0.001
  aOut foscili kLevel, cpsmidinn(p5), 1, 1.72, kBloom, 1
  outs aOut * 0.6, aOut
endin

instr 22
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  kSlow expon p4, p3, 0.002
  kFast expon p4 / 2, p3 / 3, 0.002
  aFirst poscil kSlow, iHz
  aSecond poscil kFast, iHz * 2.756
  aThird poscil kFast / 2, iHz * 5.404
  aOut = aFirst + aSecond + aThird
  outs aOut, aOut
endin

instr 23
  ; the hook, dry and in the centre of attention
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.3, iHz * 6
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.32
  outs aL, aR
endin

instr 26
  ; the foundation; nothing else may go this deep
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5800, p3, 600
  aOut moogladder aSaw, kCut, 0.46
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 8192 10 1
i 1  0  2  0.13  86
i 1  2.5  2  0.1  74
i 1  4.5  4  0.08  81
i 1  9  2.5  0.06  83
i 2  2  1  0.03  42
i 2  4  2.5  0.06  50
i 2  7  1  0.14  45
i 2  9  1  0.03  40
i 2  10  2.5  0.13  40
i 2  12.5  2  0.03  42
i 3  4  4  0.09  59
i 3  9  2.5  0.13  62
i 3  11.5  2.5  0.06  54
i 3  14  2.5  0.1  57
i 3  16.5  4  0.08  52
i 5  6  2.5  0.14  69
i 5  9  2  0.03  64
i 5  11  1  0.14  66
i 5  13  1  0.1  62
i 5  14  1  0.13  69
i 8  8  4  0.05  83
i 8  12.5  1  0.13  78
i 8  13.5  4  0.09  86
i 8  17.5  2  0.14  74
i 8  20.5  4  0.12  78
i 9  10  2.5  0.11  38
i 9  12.5  1  0.09  45
i 9  13.5  2.5  0.07  47
i 9  16  2.5  0.1  40
i 9  18.5  1  0.04  47
i 9  20.5  1  0.04  38
i 10  12  4  0.14  52
i 10  16  2  0.03  54
i 10  19  4  0.03  57
i 10  23.5  1  0.09  54
i 10  25  1  0.03  50
i 10  27  4  0.03  52
i 11  14  2.5  0.12  64
i 11  17.5  2.5  0.12  69
i 11  20  2  0.05  71
i 11  22  2  0.06  74
i 11  24.5  4  0.06  71
i 11  28.5  4  0.1  66
i 12  16  1  0.09  50
i 12  17.5  2.5  0.04  42
i 12  20.5  4  0.07  47
i 12  25.5  1  0.06  45
i 13  18  2.5  0.06  54
i 13  20.5  2.5  0.1  52
i 13  23  4  0.13  50
i 13  27  2  0.07  52
i 13  29  4  0.1  54
i 14  20  2.5  0.08  81
i 14  22.5  2  0.04  83
i 14  25.5  4  0.12  74
i 14  30.5  4  0.07  76
i 14  35.5  1  0.11  78
i 14  36.5  2.5  0.09  74
i 17  22  2  0.12  66
i 17  24.5  4  0.08  71
i 17  28.5  2.5  0.11  66
i 17  32  1  0.11  69
i 17  33  2  0.06  66
i 20  24  4  0.08  71
i 20  28  1  0.04  69
i 20  29  2.5  0.11  74
i 20  31.5  4  0.06  66
i 20  35.5  2  0.1  69
i 22  26  2.5  0.08  52
i 22  29.5  2.5  0.11  54
i 22  32  2  0.12  52
i 22  35  1  0.1  54
i 22  36  4  0.03  52
i 23  28  4  0.07  78
i 23  32  2.5  0.14  74
i 23  34.5  2  0.05  76
i 23  37  2.5  0.05  78
i 23  40.5  1  0.14  74
i 23  41.5  1  0.08  76
i 26  30  2.5  0.03  50
i 26  32.5  2  0.04  38
i 26  34.5  4  0.04  40
i 26  38.5  2.5  0.07  38
i 26  41  4  0.08  40
e

</CsScore>
</CsoundSynthesizer>
