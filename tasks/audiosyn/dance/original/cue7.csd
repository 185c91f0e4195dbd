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

instr 2
    ; pedal notes, felt more than heard
    kSway lfo 0.5, 2
    aRoot poscil p4 * (0.5 + kSway), cpsmidinn(p5)
    aFifth poscil p4 * (0.5 - kSway), cpsmidinn(p5 + 7)
    aOut linen aRoot + aFifth, 0.02, p3, 0.09
    outs aOut * 0.8, aOut
endin

instr 3
    ; ostinato that drives the tempo
    aOut wgpluck2 0.77, p4, cpsmidinn(p5), 0.28, 0.76
    outs aOut * 0.7, aOut
endin

instr 6
    ; ambient glue, well under the voices
    iHz = cpsmidinn(p5)
    aTop poscil iHz * 1.1, iHz * 8
    aMiddle poscil iHz * 2.0, iHz * 2 + aTop
    aOut poscil p4, iHz + aMiddle
    outs aOut, aOut
endin

instr 7
    ; takes the theme; Noor Xu wants it in the spotlight
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 3.2, iHz * 2
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.63
    outs aL, aR
endin

instr 9
    ; faint colour from the back of the hall
    kEnv expon p4, p3, 0.008
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 5, cpsmidinn(p5) * 2.28
    outs aLow + aHigh, aLow + aHigh * 0.6
endin

instr 10
    ; our hi-hat, more or less
    iHz = cpsmidinn(p5)
    aString pluck p4, iHz, iHz, 0, 1
    aOut linen aString, 0, p3, 0.05
    outs aOut, aOut * 0.7
endin

instr 11
    ; this is what the audience follows
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.52, iHz * 2
    a3 poscil p4 * 0.19, iHz * 4
    aOut linen a1 + a2 + a3, 0.04, p3, 0.10
    outs aOut, aOut
endin

instr 12
    ; rumbles on small speakers, but we need its weight
    kSnap expseg 3119, 0.21, 373, p3, 200
    aSaw vco2 p4, cpsmidinn(p5)
    aOut moogladder aSaw, kSnap, 0.75
    aOut = tanh(aOut * 2) / 2
    outs aOut, aOut
endin

instr 14
    ; the click that the players lock to
    kPress line 2.3, p3, 4.2
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.119, 5.1, 0.004, 1
    outs aOut, aOut
endin

instr 16
    ; first voice; duck the rest when it enters
    kKnock expon 19, 0.02, 0.1
    kBody expon p4, p3 / 2, 0.001
    aOut foscili kBody, cpsmidinn(p5), 1, 0.70, kKnock, 1
    aL, aR pan2 aOut, 0.42
    outs aL, aR
endin

instr 17
    ; fills the gaps like room tone
    aSource vco2 p4, cpsmidinn(p5)
    aFirst butterbp aSource, 480, 80
    aSecond butterbp aSource, 1021, 110
    aOut linen aFirst + aSecond * 0.5, 0.05, p3, 0.1
    outs aOut * 0.6, aOut
endin

instr 18
    ; does the double bass's job
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 5200, p3, 310
    aOut moogladder aSaw, kCut, 0.30
    outs aOut, aOut
endin

instr 19
    ; stands in for the drums
    kSnap expseg 4011, 0.11, 410, p3, 200
    aSaw vco2 p4, cpsmidinn(p5)
    aOut moogladder aSaw, kSnap, 0.83
    aOut = tanh(aOut * 2) / 2
    outs aOut, aOut * 0.6
endin

instr 20
    ; carries the tune and must stay in front
    aSquare vco2 p4, cpsmidinn(p5), 10
    kSweep linseg 666, p3 * 0.1, 3000, p3 * 0.6, 828
    aOut butterlp aSquare, kSweep
    outs aOut, aOut * 0.4
endin

instr 23
    ; should only be missed when it stops
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 106
    aL, aR pan2 aBand * 5, 0.81
    outs aL, aR
endin

instr 26
    ; holds down the bottom under everything else
    aCourse1 wgpluck2 0.24, p4 / 2, cpsmidinn(p5), 0.2, 0.6
    aCourse2 wgpluck2 0.26, p4 / 2, cpsmidinn(p5) * 1.002, 0.25, 0.5
    outs aCourse1, aCourse2
endin

instr 27
    ; the hook, dry and in the centre of attention
    aNoise rand p4
    kLungs linseg 0, p3 * 0.6, 1, p3 * 0.3, 0
    aOut butterbp aNoise * kLungs, cpsmidinn(p5) * 6, 1171
    outs aOut, aOut * 0.4
endin

instr 30
    ; a distant wash, hardly noticed
    kSway lfo 0.5, 9
    aRoot poscil p4 * (0.5 + kSway), cpsmidinn(p5)
    aFifth poscil p4 * (0.5 - kSway), cpsmidinn(p5 + 7)
    aOut linen aRoot + aFifth, 0.02, p3, 0.08
    outs aOut, aOut * 0.8
endin

instr 31
    ; goes to the subwoofer, says João Achterberg
    kIndex line 8, p3, 0.3
    aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
    aOut linen aOut, 0.05, p3, 0.1
    outs aOut, aOut
endin

instr 32
    ; off-beat accents, 11 ms ahead
    aCourse1 wgpluck2 0.21, p4 / 2, cpsmidinn(p5), 0.2, 0.6
    aCourse2 wgpluck2 0.29, p4 / 2, cpsmidinn(p5) * 1.002, 0.25, 0.5
    outs aCourse1, aCourse2
endin

instr 35
    ; haze behind the scene
    kCount line 9, p3, 2
    aOut buzz p4, cpsmidinn(p5), kCount, 1
    aOut linen aOut, 0.03, p3, 0.18
    outs aOut, aOut
endin

instr 38
    ; the foundation; nothing else may go this deep
    iHz = cpsmidinn(p5)
    aSub poscil 0.4, iHz / 2
    aEight poscil 0.7, iHz
    aFifth poscil 0.1, iHz * 3
    aOut linen (aSub + aEight + aFifth) * p4, 0.006, p3, 0.07
    outs aOut, aOut
endin

instr 39
    ; keeps the pulse for the others
    kKnock expon 6, 0.04, 0.1
    kBody expon p4, p3 / 2, 0.001
    aOut foscili kBody, cpsmidinn(p5), 1, 0.63, kKnock, 1
    outs aOut, aOut * 0.8
endin

instr 42
    ; sings the main line
    kDepth linseg 0, p3 / 2, 11, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 9, 10, kDepth, 1
    outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 94 24 124
i 2 0 1.25 0.14 44
i 2 1.25 0.75 0.07 47
i 2 2 0.5 0.09 45
i 3 2 0.75 0.12 68
i 2 2.5 1.25 0.13 47
i 2 3.75 0.5 0.13 44
i 3 3.75 0.75 0.1 69
i 6 4 1 0.03 52
i 2 4.25 1 0.12 45
i 3 5 1.25 0.08 72
i 6 5 1 0.06 53
i 7 6 1 0.03 84
i 3 6.25 0.75 0.05 71
i 6 6.5 0.75 0.11 56
i 3 7 0.5 0.07 74
i 7 7 1 0.05 76
i 6 7.25 1 0.06 53
i 3 7.5 0.5 0.11 68
i 7 8 1.25 0.03 77
i 9 8 1 0.12 56
i 9 9 0.5 0.05 57
i 7 9.25 1.25 0.08 83
i 10 10 0.75 0.06 71
i 7 10.5 0.5 0.03 84
i 9 10.5 0.75 0.08 53
i 9 11.25 0.5 0.03 56
i 10 11.75 0.75 0.1 74
i 11 12 1.25 0.03 81
i 10 12.5 0.5 0.09 64
i 9 12.75 1.25 0.03 57
i 10 13 1 0.07 65
i 11 13.75 0.5 0.13 77
i 10 14 1.25 0.05 71
i 12 14 0.5 0.14 47
i 9 14 1 0.03 56
i 12 14.5 0.75 0.14 45
i 11 14.75 0.5 0.11 81
i 14 16 1 0.04 69
i 11 16.25 1 0.11 83
i 12 16.25 0.5 0.13 50
i 12 16.75 0.75 0.06 40
i 14 17 0.75 0.05 65
i 14 17.75 0.5 0.1 71
i 16 18 0.75 0.05 81
i 14 18.25 0.75 0.03 72
i 16 18.75 0.5 0.07 80
i 14 19.5 0.5 0.03 74
i 14 20 0.5 0.04 72
i 17 20 0.5 0.1 59
i 16 20.25 1.25 0.04 81
i 17 20.5 1.25 0.14 57
i 16 21.5 1 0.03 83
i 17 21.75 0.75 0.04 53
i 18 22 0.5 0.08 40
i 16 22.5 1 0.1 86
i 17 22.5 0.5 0.11 59
i 18 23.5 0.75 0.13 44
i 19 24 1 0.07 64
i 18 24.25 1.25 0.03 47
i 18 25.5 0.75 0.11 44
i 19 25.5 0.75 0.06 65
i 20 26 0.5 0.11 76
i 19 26.75 1 0.06 68
i 20 27.5 0.75 0.08 77
i 23 28 0.5 0.05 57
i 19 28.25 0.5 0.09 72
i 20 28.25 1 0.1 80
i 23 28.5 0.5 0.03 62
i 19 28.75 1 0.14 65
i 23 30 0.75 0.07 60
i 26 30 0.5 0.06 45
i 20 30.25 1.25 0.09 84
i 23 30.75 1.25 0.08 62
i 26 31.5 0.75 0.08 47
i 27 32 0.5 0.05 77
i 26 32.25 0.75 0.03 45
i 26 33.5 0.75 0.11 47
i 27 33.5 1 0.09 76
i 30 34 0.75 0.03 57
i 26 34.25 0.75 0.06 50
i 27 35.5 0.75 0.07 77
i 30 35.75 0.5 0.08 60
i 31 36 1 0.04 47
i 27 36.25 1.25 0.04 76
i 30 36.75 0.75 0.09 53
i 31 38 1.25 0.05 45
i 32 38 0.5 0.12 72
i 27 38.5 1 0.08 77
i 30 38.5 1.25 0.09 56
i 31 39.25 1 0.04 48
i 32 39.5 1 0.11 64
i 35 40 0.75 0.07 60
i 32 40.5 1.25 0.06 65
i 35 40.75 1.25 0.03 59
i 31 41.25 1.25 0.1 40
i 38 42 0.5 0.1 44
i 32 42.25 0.75 0.06 71
i 31 42.5 0.5 0.13 41
i 38 42.5 0.5 0.11 45
i 31 43 1.25 0.07 45
i 35 43 0.5 0.12 57
i 35 44 0.75 0.08 56
i 38 44 1.25 0.03 41
i 39 44 1.25 0.09 69
i 31 44.25 1 0.07 44
i 38 45.25 1.25 0.05 45
i 35 45.75 0.75 0.05 59
i 42 46 0.75 0.06 77
i 39 46.25 0.5 0.13 71
i 35 46.5 0.75 0.07 52
i 38 46.5 0.5 0.03 48
i 38 47 1.25 0.06 40
i 42 47.25 1 0.08 77
i 35 47.75 1.25 0.06 53
i 39 47.75 1.25 0.09 72
i 38 48.25 1.25 0.08 44
i 42 48.25 0.5 0.11 77
i 39 49 1 0.07 65
i 42 49.25 1 0.04 83
i 42 50.75 1.25 0.1 84
i 42 53 0.5 0.07 83
e

</CsScore>
</CsoundSynthesizer>
