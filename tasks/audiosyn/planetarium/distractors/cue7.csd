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
    ; haze behind the scene
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 5300, p3, 360
    aOut moogladder aSaw, kCut, 0.48
    outs aOut, aOut
endin

instr 2
    ; the solo voice, 5 dB above the others
    kSnap expseg 2616, 0.14, 358, p3, 200
    aSaw vco2 p4, cpsmidinn(p5)
    aOut moogladder aSaw, kSnap, 0.79
    aOut = tanh(aOut * 2) / 2
    aL, aR pan2 aOut, 0.67
    outs aL, aR
endin

instr 3
    ; keeps the pulse for the others
    kSway lfo 0.5, 6
    aRoot poscil p4 * (0.5 + kSway), cpsmidinn(p5)
    aFifth poscil p4 * (0.5 - kSway), cpsmidinn(p5 + 7)
    aOut linen aRoot + aFifth, 0.02, p3, 0.07
    outs aOut, aOut * 0.4
endin

instr 5
    ; the foundation; nothing else may go this deep
    iHz = cpsmidinn(p5)
    aTop poscil iHz * 0.4, iHz * 11
    aMiddle poscil iHz * 0.8, iHz * 2 + aTop
    aOut poscil p4, iHz + aMiddle
    outs aOut, aOut * 0.8
endin

instr 6
    ; first voice; duck the rest when it enters
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 66
    aL, aR pan2 aBand * 11, 0.15
    outs aL, aR
endin

instr 8
    ; does the double bass's job
    kDepth linseg 0, p3 / 2, 2, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 6, 13, kDepth, 1
    outs aOut, aOut
endin

instr 9
    ; ostinato that drives the tempo
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.20, iHz * 2
    a3 poscil p4 * 0.14, iHz * 5
    aOut linen a1 + a2 + a3, 0.06, p3, 0.13
    outs aOut, aOut
endin

instr 12
    ; ambient glue, well under the voices
    iHz = cpsmidinn(p5)
    aString pluck p4, iHz, iHz, 0, 1
    aOut linen aString, 0, p3, 0.05
    aL, aR pan2 aOut, 0.64
    outs aL, aR
endin

instr 13
    ; this is what the audience follows
    aCourse1 wgpluck2 0.23, p4 / 2, cpsmidinn(p5), 0.2, 0.6
    aCourse2 wgpluck2 0.21, p4 / 2, cpsmidinn(p5) * 1.006, 0.25, 0.5
    outs aCourse1, aCourse2
endin

instr 14
    ; pedal notes, felt more than heard
    iHz = cpsmidinn(p5)
    aSub poscil 0.2, iHz / 2
    aEight poscil 0.8, iHz
    aFifth poscil 0.1, iHz * 3
    aOut linen (aSub + aEight + aFifth) * p4, 0.003, p3, 0.02
    outs aOut, aOut * 0.4
endin

instr 15
    ; the click that the players lock to
    aOut wgpluck2 0.79, p4, cpsmidinn(p5), 0.25, 0.46
    outs aOut * 0.9, aOut
endin

instr 17
    ; fills the gaps like room tone
    kIndex line 3, p3, 1.7
    aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
    aOut linen aOut, 0.06, p3, 0.1
    outs aOut, aOut
endin

instr 20
    ; goes to the subwoofer, says Björn Castellano
    kEnv expon p4, p3, 0.001
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 6, cpsmidinn(p5) * 4.95
    outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 23
    ; marks the beat; Oscar Çelik counts from it
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 1.0, iHz * 4
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.60
    outs aL, aR
endin

instr 24
    ; the melody that people will hum
    aSquare vco2 p4, cpsmidinn(p5), 10
    kSweep linseg 619, p3 * 0.2, 3963, p3 * 0.6, 590
    aOut butterlp aSquare, kSweep
    outs aOut, aOut * 0.4
endin

instr 26
    ; a soft bed far behind the rest
    kPress line 2.1, p3, 3.2
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 6.2, 0.004, 1
    outs aOut, aOut
endin

instr 28
    ; a distant wash, hardly noticed
    kKnock expon 19, 0.05, 0.1
    kBody expon p4, p3 / 2, 0.001
    aOut foscili kBody, cpsmidinn(p5), 1, 0.60, kKnock, 1
    outs aOut, aOut
endin

instr 29
    ; the hook, dry and in the centre of attention
    aNoise rand p4
    kLungs linseg 0, p3 * 0.7, 1, p3 * 0.3, 0
    aOut butterbp aNoise * kLungs, cpsmidinn(p5) * 8, 811
    outs aOut * 0.6, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 95 24 110
i 1 0 1 0.12 52
i 1 1 1 0.09 53
i 1 2 0.75 0.14 56
i 2 2 1 0.06 80
i 2 3.5 0.5 0.14 83
i 1 3.75 1.25 0.14 59
i 3 4 1.25 0.03 72
i 2 4.5 0.75 0.12 86
i 2 5.25 0.75 0.06 77
i 1 5.5 0.5 0.1 60
i 2 6 0.5 0.12 76
i 5 6 1 0.12 47
i 3 6.25 1.25 0.04 74
i 3 7.5 1 0.04 65
i 5 8 1.25 0.05 45
i 6 8 1 0.13 86
i 3 9 0.5 0.13 64
i 5 9.25 1 0.09 44
i 3 9.5 1.25 0.11 65
i 6 9.5 1.25 0.07 84
i 8 10 1.25 0.03 48
i 3 10.75 0.5 0.08 68
i 5 10.75 1.25 0.03 48
i 6 11.25 0.75 0.05 86
i 8 11.25 1 0.1 41
i 9 12 0.5 0.07 64
i 6 12.5 0.5 0.03 76
i 8 12.75 1.25 0.12 44
i 9 13 1 0.03 65
i 12 14 1 0.07 56
i 8 14 0.5 0.12 40
i 9 14 0.5 0.05 64
i 8 15 1.25 0.11 41
i 9 15.5 0.75 0.1 65
i 12 16 0.5 0.06 53
i 13 16 0.5 0.11 86
i 8 16.25 1 0.09 47
i 12 16.5 0.75 0.08 57
i 13 16.5 0.75 0.04 77
i 13 17.25 1.25 0.04 77
i 12 17.75 1 0.12 53
i 14 18 0.75 0.08 41
i 13 18.5 1.25 0.03 80
i 12 18.75 1 0.13 52
i 14 18.75 0.5 0.09 41
i 12 19.75 1 0.05 53
i 13 19.75 1.25 0.09 77
i 14 19.75 0.5 0.03 40
i 15 20 1 0.1 69
i 14 20.25 0.75 0.05 41
i 13 21 0.75 0.09 76
i 15 21.5 1 0.14 65
i 17 22 1 0.05 53
i 13 22.25 1 0.08 77
i 15 22.5 1.25 0.05 68
i 17 23 0.5 0.03 53
i 17 23.5 0.5 0.05 53
i 20 24 0.75 0.11 41
i 15 24.75 1 0.03 64
i 17 25 0.75 0.08 52
i 17 25.75 1 0.05 57
i 20 25.75 1 0.04 41
i 23 26 1.25 0.14 68
i 15 26.75 0.75 0.11 65
i 20 26.75 0.5 0.08 41
i 20 27.25 0.75 0.11 40
i 17 27.75 0.75 0.09 53
i 23 27.75 1.25 0.04 65
i 15 28 0.5 0.08 69
i 24 28 1.25 0.04 76
i 15 28.5 1 0.04 68
i 20 29 1.25 0.12 44
i 23 29 1.25 0.14 68
i 24 29.25 1.25 0.1 77
i 26 30 0.75 0.12 53
i 24 30.5 0.75 0.07 83
i 23 30.75 1.25 0.08 69
i 26 30.75 1.25 0.12 59
i 20 31.25 0.5 0.12 48
i 24 31.25 1.25 0.07 81
i 26 32 1 0.08 52
i 28 32 1 0.05 56
i 24 32.5 0.5 0.06 80
i 23 33 0.5 0.1 71
i 24 33 0.5 0.14 77
i 26 33 0.5 0.05 56
i 28 33 1 0.08 57
i 23 33.5 1.25 0.14 69
i 26 33.5 1.25 0.12 57
i 29 34 1 0.04 77
i 24 34.5 1.25 0.04 81
i 26 34.75 1.25 0.11 59
i 28 35 1 0.07 56
i 29 35 0.75 0.05 80
i 28 36 0.5 0.09 57
i 28 36.5 0.75 0.06 59
i 29 36.75 0.75 0.12 84
i 29 38.5 1.25 0.1 81
i 29 39.75 1.25 0.1 84
e

</CsScore>
</CsoundSynthesizer>
