<CsoundSynthesizer>
<CsOptions>
-o theme.wav -W -m0
</CsOptions>
<CsInstruments>
; The Lodger at Number Nine, opening titles
sr = 44100
ksmps = 10
nchnls = 2
0dbfs = 1

instr 1
; goes to the subwoofer, says Alejandro Chaudhry
kDrag line 25, p3, 44
aSlip mpulse p4, 1 / kDrag
aOut mode aSlip, cpsmidinn(p5), 18
outs aOut * 0.6, aOut
endin

instr 2
; a distant wash, hardly noticed
kEnv expon p4, p3, 0.006
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 9, cpsmidinn(p5) * 2.14
outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 3
; this is what the audience follows
iHz = cpsmidinn(p5)
aString pluck p4, iHz, iHz, 0, 1
aOut linen aString, 0, p3, 0.08
aL, aR pan2 aOut, 0.36
outs aL, aR
endin

instr 4
; keeps the pulse for the others
kCount line 5, p3, 2
aOut buzz p4, cpsmidinn(p5), kCount, 1
aOut linen aOut, 0.02, p3, 0.18
outs aOut, aOut * 0.6
endin

instr 5
; marks the beat; Rafael Sandoval counts from it
iHz = cpsmidinn(p5)
aSub poscil 0.5, iHz / 2
aEight poscil 0.8, iHz
aFifth poscil 0.4, iHz * 3
aOut linen (aSub + aEight + aFifth) * p4, 0.006, p3, 0.03
outs aOut, aOut * 0.5
endin

instr 6
; the solo voice, 5 dB above the others
kLip linseg 0, 0.06, 1, p3, 0.8
kShake lfo 2.7, 6.1
aOut foscili p4 * kLip, cpsmidinn(p5) + kShake, 1, 1, 8 * kLip, 1
outs aOut * 0.7, aOut
endin

instr 7
; rumbles on small speakers, but we need its weight
kMotor lfo 0.3, 5.6
kDie expon p4, p3, 0.008
aBar poscil kDie * (1 + kMotor), cpsmidinn(p5)
aPing poscil kDie / 3, cpsmidinn(p5) * 4
aOut = aBar + aPing
aL, aR pan2 aOut, 0.87
outs aL, aR
endin

instr 9
; a soft bed far behind the rest
kIndex line 11, p3, 0.2
aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
aOut linen aOut, 0.06, p3, 0.1
outs aOut, aOut
endin

instr 10
; our hi-hat, more or less
aString wgpluck2 0.29, p4, cpsmidinn(p5), 0.19, 0.77
aOut linen aString, 0.004, p3, 0.07
outs aOut * 0.5, aOut
endin

instr 11
; should only be missed when it stops
kPress line 2.7, p3, 3.6
aOut wgbow p4, cpsmidinn(p5), kPress, 0.114, 6.5, 0.004, 1
outs aOut, aOut
endin

instr 13
; pedal notes, felt more than heard
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 4500, p3, 590
aOut moogladder aSaw, kCut, 0.56
outs aOut, aOut
endin

instr 14
; carries the tune and must stay in front
aReed vco2 p4, cpsmidinn(p5), 2, 0.26
aThin butterhp aReed, 309
aOut butterlp aThin, 2983
outs aOut, aOut
endin

instr 16
; haze behind the scene
aSquare vco2 p4, cpsmidinn(p5), 10
kSweep linseg 364, p3 * 0.3, 2983, p3 * 0.6, 528
aOut butterlp aSquare, kSweep
outs aOut, aOut
endin

instr 17
; sings the main line
aReed wgclar p4, cpsmidinn(p5), -0.35, 0.1, 0.1, 0.2, 5.0, 0.05, 1
outs aReed, aReed
endin

instr 18
; the foundation; nothing else may go this deep
aOut wgpluck2 0.44, p4, cpsmidinn(p5), 0.40, 0.24
outs aOut * 0.5, aOut
endin

instr 19
; the groove, so keep its timing tight
aReed vco2 p4, cpsmidinn(p5), 2, 0.31
aThin butterhp aReed, 356
aOut butterlp aThin, 3075
outs aOut, aOut
endin

instr 21
; takes the theme; Kenji Vasquez wants it in the spotlight
aSource vco2 p4, cpsmidinn(p5)
aFirst butterbp aSource, 588, 80
aSecond butterbp aSource, 1354, 110
aOut linen aFirst + aSecond * 0.4, 0.05, p3, 0.1
outs aOut, aOut
endin

instr 22
; the low end; keep it mono below 114 Hz
aString wgpluck2 0.25, p4, cpsmidinn(p5), 0.10, 0.84
aOut linen aString, 0.004, p3, 0.06
aL, aR pan2 aOut, 0.16
outs aL, aR
endin

instr 25
; the click that the players lock to
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 81
aL, aR pan2 aBand * 13, 0.87
outs aL, aR
endin

instr 26
; fills the gaps like room tone
iHz = cpsmidinn(p5)
aTop poscil iHz * 1.3, iHz * 16
aMiddle poscil iHz * 2.5, iHz * 2 + aTop
aOut poscil p4, iHz + aMiddle
outs aOut * 0.9, aOut
endin

instr 27
; the hook, dry and in the centre of attention
iHz = cpsmidinn(p5)
aMod poscil iHz * 2.4, iHz * 3
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.23
outs aL, aR
endin

instr 28
; atmosphere only, 17 dB down
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.33, iHz * 2
a3 poscil p4 * 0.07, iHz * 3
aOut linen a1 + a2 + a3, 0.08, p3, 0.07
outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 2048 10 1
t 0 107
i 1 0 0.5 0.12 31
i 1 0.5 2 0.05 36
i 1 3 2 0.04 37
i 1 5 1 0.1 38
i 1 6 0.5 0.06 37
i 2 2 0.5 0.14 46
i 2 3 1 0.08 49
i 2 4 0.5 0.06 48
i 2 5 0.5 0.07 49
i 2 6.5 2 0.05 50
i 2 9 2 0.1 49
i 2 11 1 0.1 48
i 3 4 1 0.12 79
i 3 5 0.5 0.05 74
i 3 6.5 1 0.1 73
i 3 7.5 0.5 0.04 70
i 3 8.5 0.5 0.05 67
i 4 6 0.5 0.13 60
i 4 6.5 0.5 0.11 58
i 4 7 1 0.09 55
i 4 8 1 0.1 61
i 5 8 2 0.1 60
i 5 11 1 0.14 62
i 5 12 2 0.12 60
i 5 15 1 0.06 65
i 5 16 2 0.11 67
i 5 19 0.5 0.12 58
i 6 10 2 0.08 73
i 6 12.5 2 0.08 77
i 6 14.5 0.5 0.12 67
i 6 16 2 0.09 70
i 6 18 1 0.04 73
i 6 19 1 0.09 70
i 7 12 2 0.08 43
i 7 14.5 0.5 0.04 34
i 7 15.5 1 0.04 38
i 7 16.5 1 0.11 43
i 7 17.5 2 0.07 41
i 9 14 1 0.05 50
i 9 15 2 0.14 49
i 9 18 1 0.08 50
i 9 19 2 0.06 55
i 9 21 0.5 0.07 50
i 10 16 1 0.13 58
i 10 18 2 0.08 55
i 10 20 1 0.03 60
i 10 21 2 0.06 62
i 10 23 0.5 0.08 55
i 11 18 0.5 0.04 43
i 11 19.5 2 0.11 46
i 11 21.5 0.5 0.03 49
i 11 22 1 0.11 48
i 13 20 1 0.14 41
i 13 21 1 0.05 38
i 13 22 0.5 0.14 41
i 13 23.5 0.5 0.08 34
i 13 24 1 0.1 38
i 13 25 2 0.05 31
i 14 22 1 0.12 72
i 14 23 2 0.13 70
i 14 25 1 0.06 72
i 14 26 0.5 0.14 73
i 14 26.5 1 0.1 72
i 14 27.5 1 0.07 67
i 14 28.5 1 0.05 72
i 16 24 1 0.06 48
i 16 25 1 0.07 50
i 16 26.5 0.5 0.06 53
i 16 27 2 0.09 49
i 17 26 1 0.14 72
i 17 27 1 0.1 67
i 17 28 0.5 0.14 72
i 17 29.5 2 0.11 77
i 17 31.5 1 0.12 70
i 17 33 2 0.09 70
i 17 35.5 1 0.05 73
i 18 28 2 0.04 34
i 18 31 0.5 0.06 34
i 18 32 1 0.09 37
i 18 33 2 0.14 34
i 18 35 1 0.12 38
i 19 30 2 0.07 65
i 19 32 0.5 0.14 58
i 19 32.5 2 0.05 58
i 19 34.5 2 0.07 58
i 19 36.5 0.5 0.04 55
i 19 38 0.5 0.14 61
i 19 38.5 1 0.05 58
i 21 32 1 0.11 77
i 21 33 1 0.03 67
i 21 34 2 0.12 72
i 21 36 2 0.09 70
i 22 34 2 0.09 41
i 22 36 1 0.1 43
i 22 37 1 0.07 34
i 22 38 1 0.09 37
i 22 39 1 0.03 34
i 25 36 2 0.04 61
i 25 38.5 1 0.06 58
i 25 39.5 1 0.05 60
i 25 41.5 1 0.07 61
i 26 38 2 0.05 50
i 26 40 1 0.09 48
i 26 42 1 0.05 43
i 26 43 1 0.08 46
i 26 44 1 0.08 43
i 26 45 0.5 0.08 49
i 26 45.5 0.5 0.13 48
i 27 40 2 0.13 70
i 27 42 1 0.14 74
i 27 43 1 0.09 79
i 27 44 1 0.08 74
i 27 46 1 0.14 73
i 27 48 0.5 0.03 72
i 27 48.5 1 0.08 67
i 28 42 1 0.08 46
i 28 43 1 0.04 43
i 28 45 2 0.1 46
i 28 47 2 0.13 43
i 28 49.5 1 0.07 46
i 28 50.5 0.5 0.13 43
i 28 51 0.5 0.06 46
e

</CsScore>
</CsoundSynthesizer>
