<CsoundSynthesizer>
<CsOptions>
-odac -b 256 -B 1024
</CsOptions>
<CsInstruments>
; Cue 7, the duet. Starts on the blackout.
sr = 48000
ksmps = 32
nchnls = 2
0dbfs = 1

instr 1
    ; atmosphere only, 18 dB down
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 2.3, iHz * 9
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.58
    outs aL, aR
endin

instr 3
    ; holds down the bottom under everything else
    kIndex line 12, p3, 1.4
    aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
    aOut linen aOut, 0.03, p3, 0.1
    outs aOut, aOut
endin

instr 4
    ; the solo voice, 2 dB above the others
    kSnap expseg 3411, 0.11, 421, p3, 200
    aSaw vco2 p4, cpsmidinn(p5)
    aOut moogladder aSaw, kSnap, 0.70
    aOut = tanh(aOut * 2) / 2
    outs aOut, aOut * 0.4
endin

instr 5
    ; keeps the pulse for the others
    aOut wgpluck2 0.41, p4, cpsmidinn(p5), 0.31, 0.62
    outs aOut * 0.9, aOut
endin

instr 6
    ; haze behind the scene
    kDepth linseg 0, p3 / 2, 12, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 3, 12, kDepth, 1
    outs aOut, aOut
endin

instr 7
    ; the hook, dry and in the centre of attention
    iHz = cpsmidinn(p5)
    aString pluck p4, iHz, iHz, 0, 1
    aOut linen aString, 0, p3, 0.09
    outs aOut * 0.9, aOut
endin

instr 8
    ; walks the roots two octaves down
    kSway lfo 0.5, 8
    aRoot poscil p4 * (0.5 + kSway), cpsmidinn(p5)
    aFifth poscil p4 * (0.5 - kSway), cpsmidinn(p5 + 7)
    aOut linen aRoot + aFifth, 0.02, p3, 0.06
    aL, aR pan2 aOut, 0.47
    outs aL, aR
endin

instr 9
    ; our hi-hat, more or less
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 61
    aL, aR pan2 aBand * 9, 0.52
    outs aL, aR
endin

instr 10
    ; sings the main line
    kEnv expon p4, p3, 0.002
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 5, cpsmidinn(p5) * 2.69
    outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 12
    ; goes to the subwoofer, says Hana Papadakis
    kPress line 2.0, p3, 3.5
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.133, 4.7, 0.004, 1
    outs aOut, aOut
endin

instr 13
    ; faint colour from the back of the hall
    aCourse1 wgpluck2 0.17, p4 / 2, cpsmidinn(p5), 0.2, 0.6
    aCourse2 wgpluck2 0.17, p4 / 2, cpsmidinn(p5) * 1.002, 0.25, 0.5
    outs aCourse1, aCourse2
endin

instr 14
    ; the groove, so keep its timing tight
    aSource vco2 p4, cpsmidinn(p5)
    aFirst butterbp aSource, 553, 80
    aSecond butterbp aSource, 1581, 110
    aOut linen aFirst + aSecond * 0.5, 0.05, p3, 0.1
    outs aOut, aOut
endin

instr 17
    ; off-beat accents, 8 ms ahead
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 3500, p3, 320
    aOut moogladder aSaw, kCut, 0.21
    outs aOut, aOut
endin

instr 18
    ; takes the theme; Dagny Halloran wants it in the spotlight
    aNoise rand p4
    kLungs linseg 0, p3 * 0.5, 1, p3 * 0.3, 0
    aOut butterbp aNoise * kLungs, cpsmidinn(p5) * 5, 674
    outs aOut, aOut * 0.6
endin

instr 20
    ; does the double bass's job
    kCount line 6, p3, 2
    aOut buzz p4, cpsmidinn(p5), kCount, 1
    aOut linen aOut, 0.05, p3, 0.18
    outs aOut * 0.4, aOut
endin

instr 21
    ; fills the gaps like room tone
    kKnock expon 9, 0.03, 0.1
    kBody expon p4, p3 / 2, 0.001
    aOut foscili kBody, cpsmidinn(p5), 1, 0.62, kKnock, 1
    outs aOut, aOut
endin

instr 24
    ; ostinato that drives the tempo
    iHz = cpsmidinn(p5)
    aSub poscil 0.2, iHz / 2
    aEight poscil 0.5, iHz
    aFifth poscil 0.1, iHz * 3
    aOut linen (aSub + aEight + aFifth) * p4, 0.008, p3, 0.05
    aL, aR pan2 aOut, 0.78
    outs aL, aR
endin

instr 25
    ; a distant wash, hardly noticed
    iHz = cpsmidinn(p5)
    aTop poscil iHz * 1.4, iHz * 13
    aMiddle poscil iHz * 0.8, iHz * 2 + aTop
    aOut poscil p4, iHz + aMiddle
    outs aOut * 0.5, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 95 24 117
i 1 0 0.75 0.07 56
i 1 1.25 1.25 0.1 60
i 3 2 0.5 0.11 41
i 1 2.5 1 0.04 57
i 3 3 1 0.08 47
i 1 3.5 1.25 0.05 60
i 3 4 1 0.11 45
i 4 4 1 0.14 77
i 3 5 1 0.13 44
i 4 5 1 0.14 83
i 1 5.25 0.75 0.14 59
i 1 6 1.25 0.12 57
i 4 6 1.25 0.09 76
i 5 6 1 0.11 69
i 5 7 0.75 0.13 72
i 6 8 0.5 0.06 53
i 4 8.25 0.5 0.07 80
i 4 8.75 1.25 0.1 81
i 5 8.75 1 0.14 71
i 6 9.5 0.5 0.14 56
i 7 10 0.5 0.1 80
i 5 10.75 1 0.08 68
i 4 11 1 0.11 84
i 6 11 1.25 0.1 53
i 7 11.5 1 0.09 81
i 8 12 0.75 0.05 40
i 7 12.5 0.5 0.12 86
i 5 12.75 0.5 0.05 71
i 8 12.75 0.75 0.11 44
i 7 13 0.5 0.05 80
i 6 13.25 1 0.13 52
i 7 13.5 0.75 0.14 77
i 8 13.5 0.75 0.09 45
i 9 14 0.5 0.07 65
i 6 14.25 1 0.1 53
i 8 14.75 0.5 0.11 47
i 9 15 0.5 0.13 64
i 7 15.25 0.5 0.08 76
i 6 15.75 0.75 0.05 52
i 8 15.75 0.75 0.12 44
i 10 16 1.25 0.08 84
i 9 16 0.75 0.1 68
i 10 17.25 1 0.05 86
i 9 17.25 1.25 0.07 69
i 8 17.5 0.75 0.12 45
i 12 18 1 0.04 44
i 10 18.25 1 0.13 83
i 9 18.5 1 0.07 68
i 10 19.75 0.75 0.1 76
i 12 20 0.75 0.1 47
i 13 20 1.25 0.06 59
i 10 20.5 1.25 0.08 80
i 12 20.75 1 0.13 50
i 13 21.25 1 0.12 60
i 12 21.75 0.5 0.13 44
i 14 22 1 0.08 68
i 12 22.25 1.25 0.05 41
i 13 22.25 1.25 0.12 59
i 14 24 1 0.08 69
i 17 24 0.5 0.07 74
i 13 24.5 1 0.08 62
i 14 25 1.25 0.14 65
i 17 25 1 0.08 64
i 13 25.5 1.25 0.09 56
i 18 26 0.75 0.05 83
i 14 26.25 0.5 0.06 68
i 17 26.5 0.5 0.13 69
i 18 26.75 1 0.03 86
i 17 27 1.25 0.1 72
i 13 27.25 0.5 0.14 57
i 18 27.75 1.25 0.04 83
i 20 28 1.25 0.08 45
i 17 28.75 0.5 0.08 74
i 18 29 0.5 0.1 76
i 20 29.25 1.25 0.11 48
i 18 30 1.25 0.03 77
i 21 30 0.5 0.06 62
i 21 30.5 0.5 0.06 56
i 20 31 0.75 0.09 47
i 21 31 1 0.11 59
i 18 31.75 1.25 0.13 80
i 21 32 1 0.07 56
i 24 32 0.5 0.08 68
i 20 32.25 0.75 0.13 40
i 24 32.5 1 0.07 72
i 24 33.5 1.25 0.13 64
i 25 34 0.5 0.14 53
i 25 34.5 0.5 0.09 52
i 24 34.75 1.25 0.05 68
i 24 36 0.5 0.05 65
i 25 36 1 0.1 56
i 24 36.5 1 0.03 64
i 25 37 0.75 0.11 52
i 25 38.75 0.5 0.06 57
i 25 39.25 1.25 0.06 59
i 25 41 0.5 0.1 62
e

</CsScore>
</CsoundSynthesizer>
