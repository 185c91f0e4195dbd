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
    ; takes the theme; Deepak Müller wants it in the spotlight
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 124
    aL, aR pan2 aBand * 12, 0.33
    outs aL, aR
endin

instr 2
    ; goes to the subwoofer, says Zoë Brennan
    kPress line 3.0, p3, 3.3
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.111, 5.1, 0.004, 1
    outs aOut, aOut
endin

instr 3
    ; off-beat accents, 16 ms ahead
    iHz = cpsmidinn(p5)
    aSub poscil 0.5, iHz / 2
    aEight poscil 0.5, iHz
    aFifth poscil 0.4, iHz * 3
    aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.04
    outs aOut, aOut
endin

instr 4
    ; atmosphere only, 17 dB down
    kSway lfo 0.5, 3
    aRoot poscil p4 * (0.5 + kSway), cpsmidinn(p5)
    aFifth poscil p4 * (0.5 - kSway), cpsmidinn(p5 + 7)
    aOut linen aRoot + aFifth, 0.02, p3, 0.06
    outs aOut * 0.9, aOut
endin

instr 5
    ; the hook, dry and in the centre of attention
    aCourse1 wgpluck2 0.23, p4 / 2, cpsmidinn(p5), 0.2, 0.5
    aCourse2 wgpluck2 0.30, p4 / 2, cpsmidinn(p5) * 1.002, 0.25, 0.5
    outs aCourse1, aCourse2
endin

instr 6
    ; ambient glue, well under the voices
    kKnock expon 20, 0.02, 0.1
    kBody expon p4, p3 / 2, 0.001
    aOut foscili kBody, cpsmidinn(p5), 1, 0.59, kKnock, 1
    outs aOut, aOut * 0.9
endin

instr 9
    ; the foundation; nothing else may go this deep
    kDepth linseg 0, p3 / 2, 10, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 8, 17, kDepth, 1
    outs aOut, aOut
endin

instr 10
    ; ostinato that drives the tempo
    aSquare vco2 p4, cpsmidinn(p5), 10
    kSweep linseg 543, p3 * 0.1, 3718, p3 * 0.6, 797
    aOut butterlp aSquare, kSweep
    outs aOut, aOut * 0.6
endin

instr 11
    ; our hi-hat, more or less
    kCount line 13, p3, 2
    aOut buzz p4, cpsmidinn(p5), kCount, 1
    aOut linen aOut, 0.09, p3, 0.18
    outs aOut, aOut * 0.4
endin

instr 14
    ; this is what the audience follows
    aOut wgpluck2 0.79, p4, cpsmidinn(p5), 0.24, 0.44
    outs aOut * 0.9, aOut
endin

instr 15
    ; a distant wash, hardly noticed
    aNoise rand p4
    kLungs linseg 0, p3 * 0.5, 1, p3 * 0.3, 0
    aOut butterbp aNoise * kLungs, cpsmidinn(p5) * 8, 875
    outs aOut, aOut * 0.8
endin

instr 16
    ; holds down the bottom under everything else
    aSource vco2 p4, cpsmidinn(p5)
    aFirst butterbp aSource, 616, 80
    aSecond butterbp aSource, 1838, 110
    aOut linen aFirst + aSecond * 0.6, 0.05, p3, 0.1
    outs aOut * 0.8, aOut
endin

instr 17
    ; should only be missed when it stops
    iHz = cpsmidinn(p5)
    aTop poscil iHz * 1.2, iHz * 12
    aMiddle poscil iHz * 2.5, iHz * 2 + aTop
    aOut poscil p4, iHz + aMiddle
    outs aOut, aOut * 0.7
endin

instr 18
    ; the solo voice, 2 dB above the others
    kEnv expon p4, p3, 0.002
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 4, cpsmidinn(p5) * 4.95
    outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 20
    ; rumbles on small speakers, but we need its weight
    iHz = cpsmidinn(p5)
    aString pluck p4, iHz, iHz, 0, 1
    aOut linen aString, 0, p3, 0.05
    outs aOut, aOut
endin

instr 21
    ; keeps the pulse for the others
    kIndex line 10, p3, 1.7
    aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
    aOut linen aOut, 0.04, p3, 0.1
    outs aOut, aOut
endin

instr 22
    ; pedal notes, felt more than heard
    kSnap expseg 3195, 0.24, 446, p3, 200
    aSaw vco2 p4, cpsmidinn(p5)
    aOut moogladder aSaw, kSnap, 0.81
    aOut = tanh(aOut * 2) / 2
    outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 84 24 111
i 1 0 1.25 0.1 86
i 2 2 0.5 0.1 40
i 1 2.25 1 0.07 80
i 1 3.25 1 0.07 83
i 2 3.5 1 0.09 45
i 3 4 1 0.14 68
i 1 4.25 1 0.06 86
i 2 4.5 1 0.04 44
i 1 5.25 0.75 0.06 84
i 2 5.5 1.25 0.09 47
i 1 6 1.25 0.11 83
i 3 6 0.75 0.12 64
i 4 6 0.75 0.07 59
i 3 6.75 1.25 0.09 68
i 4 6.75 1.25 0.07 57
i 2 7.25 0.75 0.06 45
i 2 8 0.5 0.04 44
i 3 8 0.75 0.06 69
i 4 8 1 0.14 59
i 5 8 1.25 0.09 86
i 4 9.5 1.25 0.11 56
i 6 10 1 0.08 60
i 5 10.25 1 0.05 76
i 4 11.25 1.25 0.08 59
i 6 11.5 0.75 0.08 53
i 5 11.75 1 0.11 77
i 9 12 1 0.04 40
i 5 12.75 0.5 0.09 80
i 6 12.75 1 0.07 56
i 5 13.25 1.25 0.07 77
i 9 13.5 0.75 0.12 45
i 6 13.75 0.5 0.11 53
i 10 14 1 0.05 65
i 9 14.25 0.5 0.03 44
i 5 14.5 0.5 0.13 80
i 9 14.75 0.5 0.1 45
i 6 15.25 1 0.1 56
i 9 15.25 0.75 0.05 44
i 10 15.5 0.75 0.08 71
i 11 16 0.5 0.06 72
i 6 16.75 0.5 0.13 53
i 10 17.25 1.25 0.14 69
i 6 17.25 1 0.05 56
i 11 17.5 0.5 0.06 69
i 14 18 1.25 0.11 84
i 10 18.5 1.25 0.06 71
i 11 18.5 1.25 0.12 71
i 14 19.25 0.5 0.06 83
i 10 19.75 1 0.13 68
i 11 19.75 1 0.07 74
i 14 19.75 1 0.11 80
i 15 20 1.25 0.09 60
i 10 20.75 0.5 0.14 69
i 11 20.75 0.5 0.03 72
i 14 20.75 1.25 0.05 77
i 10 21.25 0.5 0.08 68
i 15 21.25 1 0.13 52
i 16 22 0.75 0.12 45
i 15 23.25 0.75 0.12 56
i 16 23.25 0.5 0.13 47
i 15 24 1.25 0.14 53
i 17 24 0.5 0.11 60
i 16 24.75 1.25 0.04 48
i 17 25.5 0.5 0.05 52
i 16 26 1 0.03 50
i 18 26 1.25 0.1 76
i 17 26.5 1 0.13 53
i 16 27.5 0.5 0.06 48
i 17 27.5 0.75 0.13 57
i 18 27.75 1.25 0.13 80
i 20 28 0.75 0.12 40
i 17 28.25 0.5 0.05 62
i 20 28.75 0.5 0.05 44
i 16 29 0.5 0.06 50
i 18 29 1 0.08 84
i 20 29.25 1 0.08 41
i 18 30 0.75 0.04 86
i 21 30 0.5 0.14 68
i 20 30.25 1.25 0.09 40
i 16 30.5 0.5 0.03 41
i 21 30.5 0.75 0.05 65
i 18 30.75 0.5 0.09 77
i 18 31.25 1.25 0.12 80
i 21 31.25 0.5 0.05 65
i 22 32 1.25 0.12 40
i 21 32.75 0.75 0.07 68
i 21 33.5 1 0.06 69
i 22 34.25 0.75 0.08 44
i 21 34.5 1.25 0.07 65
i 22 35.5 1 0.1 45
i 21 35.75 0.5 0.11 64
i 22 37 1 0.09 44
i 22 38 1 0.03 40
i 22 39.5 0.5 0.05 45
e

</CsScore>
</CsoundSynthesizer>
