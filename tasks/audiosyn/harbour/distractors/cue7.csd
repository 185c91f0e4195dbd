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
    ; a distant wash, hardly noticed
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.48, iHz * 2
    a3 poscil p4 * 0.29, iHz * 5
    aOut linen a1 + a2 + a3, 0.02, p3, 0.08
    outs aOut, aOut
endin

instr 2
    ; the melody that people will hum
    iHz = cpsmidinn(p5)
    aSub poscil 0.3, iHz / 2
    aEight poscil 0.6, iHz
    aFifth poscil 0.4, iHz * 3
    aOut linen (aSub + aEight + aFifth) * p4, 0.005, p3, 0.03
    outs aOut, aOut * 0.9
endin

instr 3
    ; goes to the subwoofer, says Amara Jankowski
    kKnock expon 19, 0.05, 0.1
    kBody expon p4, p3 / 2, 0.001
    aOut foscili kBody, cpsmidinn(p5), 1, 0.70, kKnock, 1
    aL, aR pan2 aOut, 0.11
    outs aL, aR
endin

instr 4
    ; marks the beat; João Vasquez counts from it
    aNoise rand p4
    kLungs linseg 0, p3 * 0.6, 1, p3 * 0.3, 0
    aOut butterbp aNoise * kLungs, cpsmidinn(p5) * 2, 904
    outs aOut, aOut
endin

instr 5
    ; does the double bass's job
    kSnap expseg 3742, 0.24, 361, p3, 200
    aSaw vco2 p4, cpsmidinn(p5)
    aOut moogladder aSaw, kSnap, 0.70
    aOut = tanh(aOut * 2) / 2
    outs aOut * 0.9, aOut
endin

instr 6
    ; atmosphere only, 11 dB down
    kIndex line 5, p3, 0.8
    aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
    aOut linen aOut, 0.04, p3, 0.1
    outs aOut, aOut
endin

instr 7
    ; the hook, dry and in the centre of attention
    aOut wgpluck2 0.41, p4, cpsmidinn(p5), 0.17, 0.44
    outs aOut * 0.9, aOut
endin

instr 8
    ; ostinato that drives the tempo
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 68
    aL, aR pan2 aBand * 11, 0.38
    outs aL, aR
endin

instr 9
    ; faint colour from the back of the hall
    kSway lfo 0.5, 8
    aRoot poscil p4 * (0.5 + kSway), cpsmidinn(p5)
    aFifth poscil p4 * (0.5 - kSway), cpsmidinn(p5 + 7)
    aOut linen aRoot + aFifth, 0.02, p3, 0.08
    outs aOut * 0.5, aOut
endin

instr 10
    ; carries the tune and must stay in front
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 2.2, iHz * 9
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.43
    outs aL, aR
endin

instr 11
    ; the low end; keep it mono below 120 Hz
    kDepth linseg 0, p3 / 2, 8, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 2, 8, kDepth, 1
    outs aOut, aOut
endin

instr 12
    ; stands in for the drums
    aSource vco2 p4, cpsmidinn(p5)
    aFirst butterbp aSource, 735, 80
    aSecond butterbp aSource, 1828, 110
    aOut linen aFirst + aSecond * 0.7, 0.05, p3, 0.1
    aL, aR pan2 aOut, 0.77
    outs aL, aR
endin

instr 13
    ; the foundation; nothing else may go this deep
    iHz = cpsmidinn(p5)
    aTop poscil iHz * 1.5, iHz * 6
    aMiddle poscil iHz * 2.4, iHz * 2 + aTop
    aOut poscil p4, iHz + aMiddle
    aL, aR pan2 aOut, 0.21
    outs aL, aR
endin

instr 14
    ; off-beat accents, 20 ms ahead
    iHz = cpsmidinn(p5)
    aString pluck p4, iHz, iHz, 0, 1
    aOut linen aString, 0, p3, 0.06
    aL, aR pan2 aOut, 0.29
    outs aL, aR
endin

instr 16
    ; haze behind the scene
    kCount line 10, p3, 2
    aOut buzz p4, cpsmidinn(p5), kCount, 1
    aOut linen aOut, 0.03, p3, 0.13
    outs aOut, aOut
endin

instr 17
    ; first voice; duck the rest when it enters
    aSquare vco2 p4, cpsmidinn(p5), 10
    kSweep linseg 361, p3 * 0.2, 2699, p3 * 0.6, 777
    aOut butterlp aSquare, kSweep
    outs aOut * 0.8, aOut
endin

instr 20
    ; a soft bed far behind the rest
    aCourse1 wgpluck2 0.25, p4 / 2, cpsmidinn(p5), 0.2, 0.5
    aCourse2 wgpluck2 0.19, p4 / 2, cpsmidinn(p5) * 1.003, 0.25, 0.5
    outs aCourse1, aCourse2
endin

instr 21
    ; keeps the pulse for the others
    kPress line 2.9, p3, 3.4
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.113, 6.0, 0.004, 1
    outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 80 24 114
i 1 0 0.5 0.09 52
i 1 0.5 1 0.05 53
i 1 1.5 0.5 0.11 53
i 2 2 1.25 0.08 83
i 1 2.5 1.25 0.05 52
i 2 3.25 1 0.13 76
i 1 3.75 1 0.1 53
i 3 4 1 0.12 41
i 3 5 1.25 0.06 44
i 2 5.25 0.75 0.05 77
i 1 5.75 0.5 0.04 52
i 4 6 0.5 0.11 69
i 1 6.25 1.25 0.06 57
i 4 6.5 0.75 0.06 71
i 3 6.75 0.5 0.12 48
i 2 7 0.5 0.08 81
i 3 7.25 0.5 0.12 50
i 2 7.5 0.5 0.06 84
i 3 7.75 1.25 0.12 48
i 2 8 0.5 0.11 83
i 5 8 1.25 0.03 45
i 4 8.25 0.75 0.03 74
i 3 9 0.5 0.08 50
i 3 9.5 1 0.08 47
i 4 10 1 0.05 72
i 6 10 1.25 0.11 62
i 5 10.25 0.5 0.07 44
i 6 11.25 0.75 0.13 59
i 4 11.5 1.25 0.06 64
i 5 11.75 0.5 0.11 48
i 7 12 0.5 0.09 76
i 7 12.5 0.5 0.1 77
i 6 13 1.25 0.08 60
i 5 13.25 0.5 0.1 47
i 4 13.75 0.75 0.13 68
i 5 13.75 0.75 0.03 48
i 7 14 0.5 0.08 77
i 8 14 0.75 0.06 74
i 6 14.25 1.25 0.08 53
i 7 14.5 1.25 0.08 76
i 8 15.25 0.5 0.12 64
i 4 15.5 1.25 0.07 64
i 6 15.5 1 0.04 52
i 9 16 0.75 0.1 52
i 8 16.25 1 0.11 65
i 9 16.75 0.5 0.13 57
i 8 17.25 1.25 0.1 71
i 10 18 0.75 0.12 81
i 9 18.25 1 0.03 60
i 8 19.5 0.5 0.08 64
i 10 19.75 1 0.06 80
i 9 19.75 0.5 0.03 62
i 11 20 0.75 0.09 50
i 8 20 1 0.08 65
i 10 20.75 1.25 0.12 77
i 11 20.75 1.25 0.08 44
i 10 22 1.25 0.1 80
i 12 22 1 0.13 68
i 11 23 1.25 0.03 41
i 12 23.5 0.5 0.14 65
i 12 24 1.25 0.06 68
i 13 24 0.75 0.06 41
i 11 24.25 1.25 0.11 45
i 13 24.75 0.75 0.08 41
i 12 25.25 1.25 0.09 71
i 11 25.5 0.5 0.08 47
i 13 25.5 1 0.11 45
i 11 26 1 0.07 48
i 14 26 1 0.04 69
i 12 27 1 0.06 72
i 13 27 1.25 0.09 44
i 14 27 0.5 0.05 72
i 14 27.5 1 0.12 71
i 12 28 1 0.14 74
i 16 28 0.75 0.04 59
i 13 28.25 0.75 0.07 48
i 16 28.75 1.25 0.04 52
i 13 29 1 0.08 47
i 14 29.5 0.75 0.07 74
i 13 30 1 0.11 50
i 16 30 1.25 0.09 53
i 17 30 1 0.13 83
i 17 31 0.75 0.07 84
i 16 31.75 0.75 0.13 57
i 17 31.75 0.75 0.14 77
i 20 32 0.75 0.12 59
i 16 32.5 0.5 0.04 56
i 17 32.5 1 0.05 80
i 20 32.75 0.75 0.06 62
i 17 33.5 1 0.14 81
i 16 34 1 0.07 53
i 21 34 1 0.09 64
i 17 34.5 0.5 0.04 77
i 20 34.5 1 0.03 60
i 16 35 1.25 0.11 52
i 20 36 0.5 0.03 62
i 21 36 1.25 0.08 65
i 20 36.5 1.25 0.07 53
i 21 37.75 1 0.14 71
i 21 38.75 1 0.09 69
i 21 39.75 1 0.11 74
i 21 41.75 1 0.07 72
i 21 42.75 0.5 0.07 71
e

</CsScore>
</CsoundSynthesizer>
