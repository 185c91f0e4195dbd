<CsoundSynthesizer>
<CsOptions>
-o harbour.wav -W
</CsOptions>
<CsInstruments>
; Fog over the outer mole, by Selin Zhang
sr = 48000
ksmps = 64
nchnls = 2
0dbfs = 1

instr 1
  ; the hook, dry and in the centre of attention
  aOut wgpluck2 0.88, p4, cpsmidinn(p5), 0.09, 0.71
  aOut dcblock aOut
  outs aOut * 0.4, aOut
endin

instr 2
  ; pedal notes, felt more than heard
  kSag linseg 1, p3 * 0.8, 1, p3 * 0.2, 0.91
  aLow poscil p4, cpsmidinn(p5) * kSag
  aTwelfth poscil p4 * 0.5, cpsmidinn(p5) * 3 * kSag
  aOut linen aLow + aTwelfth, 0.3, p3, 0.4
  aL, aR pan2 aOut, 0.76
  outs aL, aR
endin

instr 3
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.25, iHz * 2
  a3 poscil p4 * 0.26, iHz * 4
  aOut linen a1 + a2 + a3, 0.09, p3, 0.11
  outs aOut, aOut
endin

instr 4
  ; atmosphere only, 13 dB down
  kPress line 2.7, p3, 4.1
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.131, 4.8, 0.004, 1
  outs aOut, aOut
endin

instr 6
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.04
  aL, aR pan2 aOut, 0.84
  outs aL, aR
endin

instr 8
  ; first voice; duck the rest when it enters
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4300, p3, 270
  aOut moogladder aSaw, kCut, 0.48
  outs aOut, aOut
endin

instr 9
  ; our hi-hat, more or less
  kBend linseg 1, p3 * 0.1, 1.4, p3 * 0.9, 0.7
  aCry foscili p4, cpsmidinn(p5) * kBend, 2, 1, 3.2, 1
  aOut linen aCry, 0.03, p3, p3 / 2
  aL, aR pan2 aOut, 0.14
  outs aL, aR
endin

instr 10
  ; walks the roots two octaves down
  aNoise pinkish p4
  kSwell linseg 256, p3 * 0.7, 1757, p3 * 0.3, 200
  aOut tone aNoise, kSwell
  outs aOut, aOut
endin

instr 11
  ; the low end; keep it mono below 142 Hz
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 52
  aL, aR pan2 aBand * 11, 0.11
  outs aL, aR
endin

instr 12
  ; takes the theme; Agnieszka Xu wants it in the spotlight
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.6, iHz * 11
  aMiddle poscil iHz * 1.1, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  aL, aR pan2 aOut, 0.64
  outs aL, aR
endin

instr 14
  ; off-beat accents, 5 ms ahead
  aOut wgpluck2 0.19, p4, cpsmidinn(p5), 0.24, 0.35
  outs aOut * 0.7, aOut
endin

instr 15
  ; should only be missed when it stops
  aNoise pinkish p4
  kSwell linseg 221, p3 * 0.7, 1726, p3 * 0.3, 200
  aOut tone aNoise, kSwell
  aL, aR pan2 aOut, 0.85
  outs aL, aR
endin

instr 16
  ; sings the main line
  aOut wgpluck2 0.88, p4, cpsmidinn(p5), 0.06, 0.69
  aOut dcblock aOut
  aL, aR pan2 aOut, 0.30
  outs aL, aR
endin

instr 18
  ; a soft bed far behind the rest
  kEnv expon p4, p3, 0.002
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 2.16
  outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 19
  ; goes to the subwoofer, says Alejandro Kariuki
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.5, iHz * 7
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.53
  outs aL, aR
endin

instr 22
  ; ostinato that drives the tempo
  kDecay expon 1, p3, 0.007
  aOut foscili p4 * kDecay, cpsmidinn(p5), 1, 1.47, 13 * kDecay, 1
  outs aOut, aOut
endin

instr 23
  ; haze behind the scene
  kDecay expon 1, p3, 0.002
  aOut foscili p4 * kDecay, cpsmidinn(p5), 1, 1.48, 12 * kDecay, 1
  aL, aR pan2 aOut, 0.50
  outs aL, aR
endin

instr 24
  ; the melody that people will hum
  kIndex line 7, p3, 1.7
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.06, p3, 0.1
  outs aOut, aOut
endin

instr 27
  ; does the double bass's job
  kCount line 11, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.04, p3, 0.18
  outs aOut, aOut * 0.8
endin

instr 28
  ; stands in for the drums
  aOut wgflute p4, cpsmidinn(p5), 0.32, 0.1, 0.1, 0.10, 4.9, 0.03, 1
  outs aOut, aOut
endin

instr 29
  ; faint colour from the back of the hall
  aWind rand p4
  kGust randi 28, 0.7
  aOut reson aWind, cpsmidinn(p5) + kGust, 15, 2
  aOut linen aOut, p3 / 3, p3, p3 / 3
  outs aOut * 0.7, aOut
endin

instr 30
  ; rumbles on small speakers, but we need its weight
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 515, 80
  aSecond butterbp aSource, 1478, 110
  aOut linen aFirst + aSecond * 0.6, 0.05, p3, 0.1
  outs aOut * 0.8, aOut
endin

instr 31
  ; marks the beat; Fiona Kariuki counts from it
  iHz = cpsmidinn(p5)
  aSub poscil 0.4, iHz / 2
  aEight poscil 0.6, iHz
  aFifth poscil 0.1, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.008, p3, 0.04
  outs aOut, aOut * 0.7
endin

instr 34
  ; this is what the audience follows
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 371, p3 * 0.3, 3774, p3 * 0.6, 855
  aOut butterlp aSquare, kSweep
  outs aOut, aOut
endin

instr 35
  ; keeps the pulse for the others
  kSag linseg 1, p3 * 0.8, 1, p3 * 0.2, 0.91
  aLow poscil p4, cpsmidinn(p5) * kSag
  aTwelfth poscil p4 * 0.3, cpsmidinn(p5) * 3 * kSag
  aOut linen aLow + aTwelfth, 0.2, p3, 0.4
  aL, aR pan2 aOut, 0.12
  outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 16384 10 1
t 0 46
i 1 0 2 0.12 71
i 1 2 4 0.07 71
i 1 6 4 0.14 72
i 1 10 1.5 0.05 69
i 2 2 4 0.14 33
i 2 6 1.5 0.05 36
i 2 8 6 0.04 35
i 2 14 6 0.11 38
i 3 4 1.5 0.05 67
i 3 5.5 6 0.03 69
i 3 11.5 4 0.03 67
i 3 16 3 0.08 69
i 3 19 4 0.13 59
i 3 23 6 0.14 57
i 3 29 4 0.07 59
i 4 6 4 0.06 52
i 4 10 1.5 0.12 48
i 4 12.5 6 0.05 50
i 4 18.5 1.5 0.07 48
i 4 20 4 0.12 50
i 6 8 3 0.14 48
i 6 11 3 0.09 50
i 6 14 1.5 0.06 52
i 6 15.5 3 0.09 57
i 6 19.5 3 0.1 52
i 6 22.5 2 0.1 50
i 6 24.5 6 0.1 47
i 8 10 2 0.09 74
i 8 12 2 0.06 72
i 8 14.5 4 0.11 76
i 8 18.5 4 0.11 79
i 8 22.5 4 0.13 76
i 8 27 1.5 0.12 74
i 8 28.5 3 0.1 76
i 9 12 1.5 0.08 64
i 9 14.5 2 0.04 67
i 9 16.5 4 0.13 71
i 9 21.5 3 0.06 59
i 9 24.5 2 0.07 59
i 9 27.5 6 0.04 59
i 10 14 4 0.03 40
i 10 18 1.5 0.1 43
i 10 19.5 1.5 0.05 40
i 10 22 4 0.1 43
i 10 26.5 4 0.11 40
i 10 30.5 3 0.13 47
i 11 16 3 0.03 47
i 11 20 4 0.1 45
i 11 24 4 0.14 47
i 11 28 1.5 0.06 33
i 11 30.5 2 0.1 36
i 11 32.5 1.5 0.04 35
i 12 18 2 0.07 71
i 12 20.5 2 0.07 76
i 12 22.5 4 0.1 81
i 12 27 3 0.08 71
i 14 20 3 0.06 57
i 14 23 4 0.08 62
i 14 27 3 0.11 60
i 14 30 4 0.11 59
i 15 22 1.5 0.05 47
i 15 23.5 2 0.1 47
i 15 26 2 0.08 47
i 15 28.5 6 0.13 48
i 15 35 6 0.08 45
i 16 24 3 0.07 71
i 16 27.5 1.5 0.14 69
i 16 29 1.5 0.07 71
i 16 30.5 3 0.08 74
i 18 26 3 0.1 57
i 18 29 2 0.06 47
i 18 31 3 0.1 45
i 18 34 2 0.11 50
i 18 37 4 0.07 48
i 18 41 6 0.06 52
i 18 47 6 0.08 59
i 19 28 1.5 0.13 36
i 19 29.5 4 0.08 40
i 19 33.5 4 0.04 36
i 19 37.5 1.5 0.14 38
i 19 39 1.5 0.14 35
i 19 40.5 3 0.03 33
i 22 30 2 0.09 62
i 22 32 4 0.13 60
i 22 36 6 0.04 57
i 22 42 3 0.07 59
i 23 32 4 0.03 50
i 23 36 3 0.06 47
i 23 39.5 1.5 0.05 48
i 23 41 6 0.13 52
i 24 34 4 0.12 74
i 24 38.5 3 0.13 81
i 24 41.5 6 0.14 83
i 24 47.5 4 0.03 72
i 24 51.5 2 0.11 76
i 24 53.5 3 0.04 74
i 24 56.5 3 0.12 76
i 27 36 4 0.14 40
i 27 40 3 0.07 45
i 27 43.5 3 0.13 35
i 27 47 6 0.1 38
i 27 53 2 0.08 36
i 27 55 3 0.03 35
i 28 38 3 0.07 60
i 28 41 2 0.04 59
i 28 44 2 0.03 62
i 28 46.5 6 0.1 60
i 28 52.5 4 0.13 62
i 28 57 4 0.03 60
i 28 62 2 0.13 59
i 29 40 1.5 0.03 48
i 29 41.5 3 0.12 47
i 29 44.5 1.5 0.07 47
i 29 47 2 0.05 52
i 30 42 4 0.06 40
i 30 47 1.5 0.11 36
i 30 49 4 0.11 40
i 30 53 1.5 0.14 43
i 30 54.5 6 0.09 45
i 30 60.5 2 0.1 33
i 31 44 6 0.05 59
i 31 51 6 0.11 64
i 31 57 2 0.13 67
i 31 60 4 0.11 64
i 31 65 4 0.09 60
i 31 70 2 0.13 59
i 31 72 3 0.12 57
i 34 46 3 0.13 81
i 34 49.5 3 0.07 79
i 34 52.5 6 0.03 74
i 34 58.5 3 0.03 81
i 34 62.5 1.5 0.04 76
i 34 64.5 6 0.04 79
i 35 48 3 0.08 71
i 35 51 4 0.13 69
i 35 55 3 0.1 57
i 35 59 2 0.06 59
i 35 61 4 0.03 57
i 35 65 2 0.11 59
i 35 67 3 0.05 59
e

</CsScore>
</CsoundSynthesizer>
