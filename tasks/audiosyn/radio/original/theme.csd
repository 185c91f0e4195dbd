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
; carries the tune and must stay in front
kLip linseg 0, 0.07, 1, p3, 0.8
kShake lfo 3.3, 5.0
aOut foscili p4 * kLip, cpsmidinn(p5) + kShake, 1, 1, 2 * kLip, 1
outs aOut, aOut
endin

instr 2
; fills the gaps like room tone
iHz = cpsmidinn(p5)
aSub poscil 0.2, iHz / 2
aEight poscil 0.6, iHz
aFifth poscil 0.4, iHz * 3
aOut linen (aSub + aEight + aFifth) * p4, 0.005, p3, 0.02
outs aOut * 0.4, aOut
endin

instr 3
; our hi-hat, more or less
kDrag line 27, p3, 50
aSlip mpulse p4, 1 / kDrag
aOut mode aSlip, cpsmidinn(p5), 30
outs aOut, aOut
endin

instr 4
; the foundation; nothing else may go this deep
kIndex line 6, p3, 1.4
aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
aOut linen aOut, 0.02, p3, 0.1
outs aOut, aOut
endin

instr 7
; the click that the players lock to
iHz = cpsmidinn(p5)
aTop poscil iHz * 0.8, iHz * 11
aMiddle poscil iHz * 2.2, iHz * 2 + aTop
aOut poscil p4, iHz + aMiddle
outs aOut * 0.7, aOut
endin

instr 10
; a soft bed far behind the rest
iHz = cpsmidinn(p5)
aString pluck p4, iHz, iHz, 0, 1
aOut linen aString, 0, p3, 0.09
outs aOut * 0.6, aOut
endin

instr 11
; takes the theme; Ruth Novak wants it in the spotlight
aOut wgpluck2 0.82, p4, cpsmidinn(p5), 0.14, 0.44
outs aOut * 0.6, aOut
endin

instr 12
; rumbles on small speakers, but we need its weight
aReed vco2 p4, cpsmidinn(p5), 2, 0.33
aThin butterhp aReed, 281
aOut butterlp aThin, 2805
outs aOut * 0.5, aOut
endin

instr 13
; goes to the subwoofer, says Tomás Moreau
iHz = cpsmidinn(p5)
a1 poscil p4, iHz
a2 poscil p4 * 0.42, iHz * 2
a3 poscil p4 * 0.28, iHz * 3
aOut linen a1 + a2 + a3, 0.04, p3, 0.15
outs aOut, aOut
endin

instr 14
; ostinato that drives the tempo
aString wgpluck2 0.26, p4, cpsmidinn(p5), 0.20, 0.74
aOut linen aString, 0.004, p3, 0.08
aL, aR pan2 aOut, 0.27
outs aL, aR
endin

instr 16
; ambient glue, well under the voices
aSource vco2 p4, cpsmidinn(p5)
aFirst butterbp aSource, 499, 80
aSecond butterbp aSource, 1605, 110
aOut linen aFirst + aSecond * 0.6, 0.05, p3, 0.1
aL, aR pan2 aOut, 0.51
outs aL, aR
endin

instr 19
; sings the main line
aReed vco2 p4, cpsmidinn(p5), 2, 0.30
aThin butterhp aReed, 369
aOut butterlp aThin, 3194
aL, aR pan2 aOut, 0.68
outs aL, aR
endin

instr 20
; marks the beat; Chidi Yilmaz counts from it
kEnv expon p4, p3, 0.004
aLow poscil kEnv, cpsmidinn(p5)
aHigh poscil kEnv / 2, cpsmidinn(p5) * 4.58
outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 21
; a distant wash, hardly noticed
kLip linseg 0, 0.05, 1, p3, 0.7
kShake lfo 2.9, 6.2
aOut foscili p4 * kLip, cpsmidinn(p5) + kShake, 1, 1, 3 * kLip, 1
outs aOut, aOut
endin

instr 22
; the solo voice, 4 dB above the others
iHz = cpsmidinn(p5)
aMod poscil iHz * 3.8, iHz * 5
aCar poscil p4, iHz + aMod
aL, aR pan2 aCar, 0.65
outs aL, aR
endin

instr 23
; holds down the bottom under everything else
aHiss rand p4
aBand butterbp aHiss, cpsmidinn(p5), 78
aL, aR pan2 aBand * 11, 0.82
outs aL, aR
endin

instr 24
; stands in for the drums
aReed wgclar p4, cpsmidinn(p5), -0.37, 0.1, 0.1, 0.2, 5.7, 0.05, 1
outs aReed, aReed
endin

instr 25
; the low end; keep it mono below 157 Hz
aReed wgclar p4, cpsmidinn(p5), -0.39, 0.1, 0.1, 0.2, 5.9, 0.05, 1
outs aReed, aReed
endin

instr 26
; this is what the audience follows
kCount line 10, p3, 2
aOut buzz p4, cpsmidinn(p5), kCount, 1
aOut linen aOut, 0.09, p3, 0.15
outs aOut * 0.8, aOut
endin

instr 27
; should only be missed when it stops
aSquare vco2 p4, cpsmidinn(p5), 10
kSweep linseg 528, p3 * 0.3, 3914, p3 * 0.6, 601
aOut butterlp aSquare, kSweep
outs aOut * 0.6, aOut
endin

instr 28
; pedal notes, felt more than heard
kPress line 2.0, p3, 3.4
aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 6.2, 0.004, 1
outs aOut, aOut
endin

instr 31
; first voice; duck the rest when it enters
aSaw vco2 p4, cpsmidinn(p5)
kCut expon 3300, p3, 460
aOut moogladder aSaw, kCut, 0.54
outs aOut, aOut
endin

instr 32
; keeps the pulse for the others
kMotor lfo 0.2, 4.4
kDie expon p4, p3, 0.008
aBar poscil kDie * (1 + kMotor), cpsmidinn(p5)
aPing poscil kDie / 5, cpsmidinn(p5) * 4
aOut = aBar + aPing
outs aOut * 0.8, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 2048 10 1
t 0 114
i 1 0 2 0.09 74
i 1 3 2 0.12 77
i 1 5 1 0.08 79
i 1 6 2 0.03 72
i 1 8 1 0.13 70
i 1 9 1 0.14 74
i 2 2 2 0.04 49
i 2 5 2 0.05 50
i 2 7 1 0.08 49
i 2 9 1 0.03 48
i 2 10.5 2 0.1 50
i 2 12.5 0.5 0.03 49
i 3 4 0.5 0.03 62
i 3 5.5 0.5 0.04 55
i 3 6 0.5 0.04 58
i 3 7.5 2 0.03 55
i 3 10.5 0.5 0.14 58
i 4 6 1 0.12 37
i 4 7 0.5 0.06 34
i 4 8.5 1 0.12 37
i 4 9.5 1 0.04 43
i 4 11.5 2 0.03 36
i 7 8 1 0.04 65
i 7 9 0.5 0.09 58
i 7 9.5 2 0.14 55
i 7 12.5 1 0.13 60
i 7 14.5 2 0.07 65
i 10 10 1 0.14 46
i 10 11 1 0.08 50
i 10 13 1 0.04 55
i 10 14 1 0.14 53
i 10 15 1 0.13 55
i 10 16 2 0.14 53
i 11 12 2 0.04 67
i 11 14 0.5 0.05 70
i 11 15 2 0.06 73
i 11 17 2 0.03 79
i 11 19 1 0.07 70
i 11 20 2 0.05 74
i 11 22 0.5 0.09 77
i 12 14 1 0.05 43
i 12 16 2 0.14 36
i 12 18 1 0.08 41
i 12 20 1 0.13 43
i 12 21 2 0.05 41
i 13 16 0.5 0.13 37
i 13 16.5 0.5 0.14 43
i 13 18 1 0.08 34
i 13 19 0.5 0.05 36
i 13 19.5 1 0.12 41
i 13 21.5 1 0.14 43
i 14 18 1 0.12 55
i 14 19.5 2 0.14 58
i 14 21.5 1 0.12 61
i 14 23 0.5 0.11 65
i 14 23.5 1 0.05 67
i 14 24.5 1 0.1 58
i 16 20 2 0.1 50
i 16 23 1 0.05 55
i 16 24 1 0.13 43
i 16 25.5 2 0.1 48
i 19 22 1 0.08 72
i 19 23.5 0.5 0.14 70
i 19 24.5 0.5 0.14 67
i 19 25 1 0.14 73
i 19 26 2 0.12 79
i 19 28 1 0.04 74
i 20 24 1 0.03 67
i 20 25 1 0.05 58
i 20 26.5 2 0.13 62
i 20 29 2 0.03 55
i 20 31.5 1 0.03 61
i 21 26 0.5 0.05 43
i 21 27.5 1 0.1 48
i 21 29 2 0.05 53
i 21 31 1 0.12 50
i 21 32 2 0.07 49
i 21 35 0.5 0.04 50
i 22 28 0.5 0.11 72
i 22 29.5 1 0.11 73
i 22 30.5 1 0.13 70
i 22 32.5 0.5 0.05 67
i 23 30 1 0.11 31
i 23 32 1 0.04 37
i 23 33 2 0.12 36
i 23 35 0.5 0.05 38
i 23 35.5 0.5 0.04 41
i 24 32 2 0.13 67
i 24 35 2 0.04 62
i 24 38 0.5 0.08 67
i 24 38.5 1 0.09 55
i 24 39.5 2 0.08 58
i 25 34 2 0.13 34
i 25 36 1 0.03 31
i 25 38 2 0.04 34
i 25 41 0.5 0.13 37
i 26 36 2 0.09 74
i 26 38.5 1 0.11 73
i 26 40.5 2 0.13 70
i 26 42.5 2 0.14 73
i 27 38 2 0.1 53
i 27 40.5 1 0.14 50
i 27 42.5 1 0.12 43
i 27 43.5 1 0.11 46
i 27 45.5 1 0.13 43
i 27 46.5 1 0.07 48
i 27 48.5 0.5 0.09 49
i 28 40 2 0.07 38
i 28 42 1 0.14 41
i 28 43 1 0.13 31
i 28 44 1 0.14 34
i 28 46 2 0.1 36
i 31 42 0.5 0.1 67
i 31 42.5 2 0.14 72
i 31 45 1 0.07 70
i 31 46.5 2 0.14 70
i 32 44 1 0.1 58
i 32 45.5 0.5 0.1 58
i 32 46.5 0.5 0.03 58
i 32 48 1 0.14 60
i 32 49.5 1 0.08 58
i 32 50.5 0.5 0.1 60
e

</CsScore>
</CsoundSynthesizer>
