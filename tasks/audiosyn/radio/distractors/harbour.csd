<CsoundSynthesizer>
<CsOptions>
-o harbour.wav -W
</CsOptions>
<CsInstruments>
; Fog over the outer mole, by Kwame Haddad
sr = 48000
ksmps = 64
nchnls = 2
0dbfs = 1

instr 2
  ; stands in for the drums
  aWind rand p4
  kGust randi 40, 0.9
  aOut reson aWind, cpsmidinn(p5) + kGust, 17, 2
  aOut linen aOut, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 3
  ; the low end; keep it mono below 139 Hz
  aOut wgpluck2 0.57, p4, cpsmidinn(p5), 0.32, 0.35
  outs aOut * 0.8, aOut
endin

instr 5
  ; haze behind the scene
  kDecay expon 1, p3, 0.008
  aOut foscili p4 * kDecay, cpsmidinn(p5), 1, 1.40, 12 * kDecay, 1
  outs aOut, aOut
endin

instr 6
  ; first voice; duck the rest when it enters
  kBend linseg 1, p3 * 0.1, 1.3, p3 * 0.9, 0.8
  aCry foscili p4, cpsmidinn(p5) * kBend, 2, 1, 2.3, 1
  aOut linen aCry, 0.03, p3, p3 / 2
  outs aOut * 0.5, aOut
endin

instr 7
  ; walks the roots two octaves down
  kCount line 13, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.02, p3, 0.17
  aL, aR pan2 aOut, 0.64
  outs aL, aR
endin

instr 8
  ; atmosphere only, 13 dB down
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.05
  aL, aR pan2 aOut, 0.87
  outs aL, aR
endin

instr 9
  ; the click that the players lock to
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 609, 80
  aSecond butterbp aSource, 1341, 110
  aOut linen aFirst + aSecond * 0.4, 0.05, p3, 0.1
  outs aOut * 0.4, aOut
endin

instr 10
  ; this is what the audience follows
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.1, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.81
  outs aL, aR
endin

instr 11
  ; carries the tune and must stay in front
  kIndex line 13, p3, 0.9
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 13
  ; marks the beat; Priya Adeyemi counts from it
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.12, 5.7, 0.03, 1
  outs aOut, aOut
endin

instr 14
  ; the foundation; nothing else may go this deep
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.57, iHz * 2
  a3 poscil p4 * 0.28, iHz * 5
  aOut linen a1 + a2 + a3, 0.03, p3, 0.13
  outs aOut, aOut
endin

instr 17
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  aSub poscil 0.4, iHz / 2
  aEight poscil 0.7, iHz
  aFifth poscil 0.1, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.008, p3, 0.02
  outs aOut, aOut * 0.7
endin

instr 18
  ; faint colour from the back of the hall
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4300, p3, 360
  aOut moogladder aSaw, kCut, 0.27
  outs aOut, aOut
endin

instr 21
  ; keeps the pulse for the others
  aNoise pinkish p4
  kSwell linseg 234, p3 * 0.7, 1305, p3 * 0.3, 200
  aOut tone aNoise, kSwell
  outs aOut, aOut
endin

instr 22
  ; the solo voice, 3 dB above the others
  aOut wgpluck2 0.82, p4, cpsmidinn(p5), 0.07, 0.64
  aOut dcblock aOut
  outs aOut * 0.9, aOut
endin

instr 24
  ; pedal notes, felt more than heard
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 0.8, iHz * 10
  aMiddle poscil iHz * 2.3, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut * 0.6, aOut
endin

instr 25
  ; our hi-hat, more or less
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 92
  aL, aR pan2 aBand * 11, 0.87
  outs aL, aR
endin

instr 28
  ; ambient glue, well under the voices
  kSag linseg 1, p3 * 0.8, 1, p3 * 0.2, 0.89
  aLow poscil p4, cpsmidinn(p5) * kSag
  aTwelfth poscil p4 * 0.5, cpsmidinn(p5) * 3 * kSag
  aOut linen aLow + aTwelfth, 0.5, p3, 0.4
  outs aOut, aOut * 0.7
endin

instr 29
  ; holds down the bottom under everything else
  kPress line 2.9, p3, 4.0
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.126, 5.8, 0.004, 1
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 16384 10 1
t 0 47
i 2 0 3 0.07 67
i 2 3 1.5 0.11 69
i 2 4.5 3 0.11 67
i 2 7.5 4 0.03 64
i 2 12.5 4 0.03 62
i 2 16.5 3 0.08 69
i 3 2 2 0.03 35
i 3 4 6 0.09 36
i 3 10 2 0.11 43
i 3 12 2 0.14 38
i 5 4 4 0.09 55
i 5 9 6 0.09 45
i 5 15 6 0.13 47
i 5 21 1.5 0.05 52
i 5 23 6 0.06 59
i 5 30 2 0.13 57
i 5 32.5 4 0.06 47
i 6 6 4 0.06 69
i 6 10 4 0.13 71
i 6 14.5 4 0.05 72
i 6 19 1.5 0.04 76
i 6 20.5 2 0.07 79
i 6 23.5 6 0.11 69
i 7 8 3 0.1 45
i 7 11 2 0.1 40
i 7 13 3 0.06 38
i 7 16 6 0.05 40
i 8 10 6 0.03 55
i 8 16 3 0.09 52
i 8 19 6 0.11 48
i 8 25 1.5 0.05 52
i 8 26.5 6 0.09 57
i 8 32.5 4 0.07 59
i 9 12 6 0.13 67
i 9 18 3 0.07 69
i 9 22 6 0.03 64
i 9 28.5 2 0.08 69
i 9 30.5 6 0.04 64
i 10 14 2 0.13 79
i 10 16 1.5 0.05 76
i 10 18 3 0.11 74
i 10 21 3 0.05 72
i 11 16 3 0.08 83
i 11 20 1.5 0.12 69
i 11 22.5 6 0.12 74
i 11 28.5 6 0.05 71
i 11 35.5 3 0.07 69
i 11 39 4 0.11 71
i 11 43 6 0.1 76
i 13 18 6 0.08 64
i 13 24 4 0.12 69
i 13 29 6 0.12 59
i 13 35 3 0.08 57
i 13 38 1.5 0.05 60
i 14 20 4 0.04 35
i 14 25 1.5 0.13 36
i 14 26.5 4 0.04 35
i 14 30.5 2 0.11 36
i 14 32.5 6 0.05 33
i 17 22 3 0.11 50
i 17 25 6 0.1 57
i 17 31 3 0.07 47
i 17 34 6 0.04 48
i 18 24 2 0.04 52
i 18 27 2 0.13 50
i 18 30 2 0.09 48
i 18 33 6 0.03 55
i 18 40 4 0.08 57
i 18 44 6 0.03 45
i 21 26 6 0.06 59
i 21 32.5 2 0.12 60
i 21 34.5 3 0.11 67
i 21 37.5 4 0.14 64
i 21 42 3 0.14 62
i 21 45.5 6 0.04 60
i 21 51.5 4 0.1 59
i 22 28 3 0.1 76
i 22 31.5 4 0.12 74
i 22 35.5 6 0.08 72
i 22 41.5 2 0.05 74
i 22 44 4 0.05 79
i 22 48 2 0.06 83
i 22 50 6 0.13 69
i 24 30 4 0.03 40
i 24 34 3 0.09 43
i 24 37 4 0.12 33
i 24 42 4 0.12 36
i 24 46 4 0.1 38
i 24 51 1.5 0.08 35
i 25 32 6 0.04 67
i 25 38 1.5 0.05 69
i 25 39.5 3 0.03 67
i 25 42.5 1.5 0.11 57
i 28 34 4 0.04 47
i 28 38 2 0.07 47
i 28 40 6 0.07 47
i 28 47 4 0.09 47
i 28 51 4 0.09 48
i 28 55 6 0.14 50
i 29 36 3 0.03 43
i 29 39.5 4 0.09 45
i 29 43.5 3 0.08 35
i 29 47.5 2 0.06 36
i 29 50.5 2 0.06 43
e

</CsScore>
</CsoundSynthesizer>
