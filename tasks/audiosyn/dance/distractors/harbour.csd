<CsoundSynthesizer>
<CsOptions>
-o harbour.wav -W
</CsOptions>
<CsInstruments>
; Fog over the outer mole, by Isaac Delacroix
sr = 48000
ksmps = 64
nchnls = 2
0dbfs = 1

instr 3
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.6, iHz * 16
  aMiddle poscil iHz * 1.3, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut, aOut
endin

instr 4
  ; the foundation; nothing else may go this deep
  kEnv expon p4, p3, 0.006
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 8, cpsmidinn(p5) * 3.08
  outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 5
  ; the solo voice, 4 dB above the others
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.6, iHz * 2
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.52
  outs aL, aR
endin

instr 7
  ; a soft bed far behind the rest
  aNoise pinkish p4
  kSwell linseg 242, p3 * 0.7, 1215, p3 * 0.3, 200
  aOut tone aNoise, kSwell
  outs aOut, aOut
endin

instr 9
  ; rumbles on small speakers, but we need its weight
  kCount line 6, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.06, p3, 0.17
  outs aOut, aOut * 0.5
endin

instr 12
  ; the hook, dry and in the centre of attention
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 599, 80
  aSecond butterbp aSource, 1876, 110
  aOut linen aFirst + aSecond * 0.8, 0.05, p3, 0.1
  aL, aR pan2 aOut, 0.67
  outs aL, aR
endin

instr 13
  ; keeps the pulse for the others
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 592, p3 * 0.4, 4054, p3 * 0.6, 485
  aOut butterlp aSquare, kSweep
  outs aOut, aOut
endin

instr 14
  ; fills the gaps like room tone
  kIndex line 14, p3, 0.3
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 15
  ; the melody that people will hum
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.15, 4.4, 0.03, 1
  outs aOut, aOut
endin

instr 16
  ; off-beat accents, 15 ms ahead
  aWind rand p4
  kGust randi 19, 0.6
  aOut reson aWind, cpsmidinn(p5) + kGust, 25, 2
  aOut linen aOut, p3 / 3, p3, p3 / 3
  aL, aR pan2 aOut, 0.57
  outs aL, aR
endin

instr 17
  ; a distant wash, hardly noticed
  kPress line 2.7, p3, 4.3
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.133, 4.6, 0.004, 1
  outs aOut, aOut
endin

instr 18
  ; walks the roots two octaves down
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.09
  aL, aR pan2 aOut, 0.12
  outs aL, aR
endin

instr 21
  ; should only be missed when it stops
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 52
  aL, aR pan2 aBand * 16, 0.68
  outs aL, aR
endin

instr 22
  ; carries the tune and must stay in front
  aOut wgpluck2 0.90, p4, cpsmidinn(p5), 0.07, 0.70
  aOut dcblock aOut
  outs aOut, aOut
endin

instr 24
  ; pedal notes, felt more than heard
  kBend linseg 1, p3 * 0.1, 1.3, p3 * 0.9, 0.7
  aCry foscili p4, cpsmidinn(p5) * kBend, 2, 1, 2.2, 1
  aOut linen aCry, 0.03, p3, p3 / 2
  outs aOut * 0.5, aOut
endin

instr 25
  ; ostinato that drives the tempo
  kDecay expon 1, p3, 0.005
  aOut foscili p4 * kDecay, cpsmidinn(p5), 1, 1.48, 8 * kDecay, 1
  outs aOut, aOut
endin

instr 27
  ; the click that the players lock to
  kSag linseg 1, p3 * 0.8, 1, p3 * 0.2, 0.92
  aLow poscil p4, cpsmidinn(p5) * kSag
  aTwelfth poscil p4 * 0.3, cpsmidinn(p5) * 3 * kSag
  aOut linen aLow + aTwelfth, 0.2, p3, 0.4
  outs aOut, aOut
endin

instr 28
  ; takes the theme; Dariusz Wiśniewski wants it in the spotlight
  aOut wgpluck2 0.48, p4, cpsmidinn(p5), 0.11, 0.52
  outs aOut * 0.8, aOut
endin

instr 29
  ; the low end; keep it mono below 116 Hz
  iHz = cpsmidinn(p5)
  aSub poscil 0.2, iHz / 2
  aEight poscil 0.5, iHz
  aFifth poscil 0.1, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.004, p3, 0.07
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 16384 10 1
t 0 53
i 3 0 1.5 0.05 57
i 3 1.5 6 0.11 60
i 3 7.5 2 0.1 59
i 3 9.5 3 0.04 60
i 3 12.5 1.5 0.11 67
i 4 2 1.5 0.12 47
i 4 4.5 3 0.12 35
i 4 7.5 4 0.11 35
i 4 12 6 0.06 36
i 4 18 1.5 0.11 33
i 4 19.5 4 0.03 35
i 5 4 1.5 0.05 71
i 5 5.5 2 0.12 71
i 5 7.5 6 0.03 76
i 5 14.5 4 0.12 79
i 5 18.5 1.5 0.06 76
i 7 6 2 0.08 50
i 7 8 3 0.05 55
i 7 11 6 0.1 59
i 7 17 4 0.06 57
i 9 8 4 0.12 47
i 9 12 6 0.09 45
i 9 18.5 6 0.03 33
i 9 24.5 4 0.14 35
i 9 29 4 0.11 33
i 9 33 6 0.1 35
i 12 10 3 0.1 81
i 12 14 3 0.03 76
i 12 18 1.5 0.05 72
i 12 19.5 2 0.03 71
i 12 22 1.5 0.05 76
i 13 12 4 0.13 67
i 13 16 1.5 0.13 64
i 13 18 6 0.08 69
i 13 24 3 0.08 67
i 13 27 2 0.13 57
i 14 14 6 0.08 47
i 14 20 3 0.08 50
i 14 24 6 0.09 48
i 14 30 6 0.08 52
i 14 36 4 0.03 48
i 14 40 2 0.14 55
i 15 16 2 0.09 81
i 15 18 4 0.14 76
i 15 22 2 0.12 72
i 15 25 1.5 0.09 71
i 15 26.5 3 0.12 69
i 16 18 2 0.03 59
i 16 20 6 0.14 64
i 16 26 1.5 0.09 71
i 16 27.5 6 0.12 60
i 16 33.5 1.5 0.12 62
i 16 36 2 0.07 64
i 17 20 3 0.06 48
i 17 24 2 0.11 47
i 17 26.5 4 0.09 52
i 17 31.5 3 0.04 50
i 17 35.5 3 0.09 52
i 18 22 1.5 0.1 33
i 18 24 4 0.06 36
i 18 28.5 3 0.06 38
i 18 31.5 3 0.06 43
i 18 34.5 1.5 0.12 45
i 18 36.5 6 0.06 35
i 18 42.5 2 0.14 33
i 21 24 1.5 0.1 47
i 21 25.5 3 0.04 48
i 21 28.5 1.5 0.1 50
i 21 30 3 0.06 48
i 21 33 2 0.11 47
i 21 35 2 0.07 47
i 21 37 2 0.13 47
i 22 26 2 0.06 74
i 22 28 2 0.14 72
i 22 30 3 0.08 69
i 22 33 1.5 0.11 72
i 24 28 2 0.04 38
i 24 30 6 0.07 45
i 24 37 1.5 0.06 40
i 24 39 4 0.03 43
i 25 30 6 0.09 62
i 25 36 1.5 0.14 59
i 25 37.5 1.5 0.07 57
i 25 39 3 0.08 59
i 25 42 2 0.04 60
i 25 44 4 0.08 62
i 25 48 3 0.06 59
i 27 32 1.5 0.05 59
i 27 33.5 3 0.11 60
i 27 36.5 1.5 0.09 57
i 27 39 6 0.04 59
i 27 45 2 0.13 57
i 27 48 3 0.03 59
i 28 34 2 0.1 69
i 28 36 1.5 0.05 71
i 28 37.5 6 0.07 72
i 28 43.5 4 0.08 76
i 28 47.5 4 0.12 81
i 28 51.5 4 0.11 83
i 29 36 2 0.06 45
i 29 38 6 0.03 47
i 29 45 3 0.14 45
i 29 48 2 0.06 47
e

</CsScore>
</CsoundSynthesizer>
