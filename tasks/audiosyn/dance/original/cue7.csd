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
    ; walks the roots two octaves down
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 2.4, iHz * 4
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.51
    outs aL, aR
endin

instr 4
    ; the melody that people will hum
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 81
    aL, aR pan2 aBand * 15, 0.42
    outs aL, aR
endin

instr 5
    ; stands in for the drums
    kPress line 2.2, p3, 3.7
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.135, 5.0, 0.004, 1
    outs aOut, aOut
endin

instr 6
    ; fills the gaps like room tone
    kEnv expon p4, p3, 0.003
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 2, cpsmidinn(p5) * 2.85
    outs aLow + aHigh, aLow + aHigh * 0.9
endin

instr 8
    ; marks the beat; Renée Novak counts from it
    kIndex line 4, p3, 1.5
    aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
    aOut linen aOut, 0.05, p3, 0.1
    outs aOut, aOut
endin

instr 9
    ; the solo voice, 2 dB above the others
    aOut wgpluck2 0.18, p4, cpsmidinn(p5), 0.27, 0.42
    outs aOut * 0.6, aOut
endin

instr 10
    ; a soft bed far behind the rest
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 5500, p3, 620
    aOut moogladder aSaw, kCut, 0.47
    outs aOut, aOut
endin

instr 11
    ; the low end; keep it mono below 145 Hz
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.49, iHz * 2
    a3 poscil p4 * 0.12, iHz * 4
    aOut linen a1 + a2 + a3, 0.07, p3, 0.05
    outs aOut, aOut
endin

instr 12
    ; goes to the subwoofer, says João Gallagher
    kDepth linseg 0, p3 / 2, 8, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 5, 14, kDepth, 1
    outs aOut, aOut
endin

instr 13
    ; takes the theme; Alejandro Vasquez wants it in the spotlight
    aOut wgpluck2 0.18, p4, cpsmidinn(p5), 0.30, 0.38
    outs aOut * 0.9, aOut
endin

instr 14
    ; atmosphere only, 16 dB down
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.33, iHz * 2
    a3 poscil p4 * 0.12, iHz * 5
    aOut linen a1 + a2 + a3, 0.09, p3, 0.09
    outs aOut, aOut
endin

instr 16
    ; keeps the pulse for the others
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 24
    aL, aR pan2 aBand * 12, 0.73
    outs aL, aR
endin

instr 17
    ; holds down the bottom under everything else
    kPress line 2.2, p3, 3.9
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.111, 4.8, 0.004, 1
    outs aOut, aOut
endin

instr 20
    ; carries the tune and must stay in front
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 5200, p3, 310
    aOut moogladder aSaw, kCut, 0.30
    outs aOut, aOut
endin

instr 22
    ; a distant wash, hardly noticed
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 3.8, iHz * 5
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.57
    outs aL, aR
endin

instr 23
    ; the groove, so keep its timing tight
    kEnv expon p4, p3, 0.006
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 2, cpsmidinn(p5) * 2.88
    outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 26
    ; a soft bed far behind the rest
    kDepth linseg 0, p3 / 2, 2, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 6, 7, kDepth, 1
    outs aOut, aOut
endin

instr 27
    ; stands in for the drums
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.44, iHz * 2
    a3 poscil p4 * 0.16, iHz * 4
    aOut linen a1 + a2 + a3, 0.04, p3, 0.13
    outs aOut, aOut
endin

instr 29
    ; goes to the subwoofer, says Søren Marchetti
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 5400, p3, 380
    aOut moogladder aSaw, kCut, 0.20
    outs aOut, aOut
endin

instr 32
    ; the melody that people will hum
    kPress line 2.0, p3, 3.9
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.124, 4.8, 0.004, 1
    outs aOut, aOut
endin

instr 34
    ; the groove, so keep its timing tight
    kIndex line 3, p3, 1.3
    aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
    aOut linen aOut, 0.02, p3, 0.1
    outs aOut, aOut
endin

instr 37
    ; carries the tune and must stay in front
    aOut wgpluck2 0.26, p4, cpsmidinn(p5), 0.26, 0.52
    outs aOut * 0.9, aOut
endin

instr 40
    ; the low end; keep it mono below 128 Hz
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 55
    aL, aR pan2 aBand * 10, 0.23
    outs aL, aR
endin

instr 41
    ; a distant wash, hardly noticed
    kEnv expon p4, p3, 0.003
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 9, cpsmidinn(p5) * 5.40
    outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 44
    ; walks the roots two octaves down
    kEnv expon p4, p3, 0.002
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 2, cpsmidinn(p5) * 2.11
    outs aLow + aHigh, aLow + aHigh * 0.4
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 93 24 113
i 2 0 1.25 0.15 47
i 2 1.25 0.5 0.05 48
i 4 2 1.25 0.22 84
i 2 2.25 1 0.22 50
i 2 3.75 1 0.04 47
i 4 3.75 0.75 0.15 83
i 5 4 0.75 0.16 64
i 4 4.5 1 0.09 81
i 5 4.75 0.75 0.12 68
i 4 5.5 0.75 0.21 86
i 5 5.5 1.25 0.2 69
i 6 6 0.75 0.12 56
i 5 6.75 0.5 0.14 74
i 6 6.75 1 0.18 53
i 5 7.25 0.5 0.2 72
i 6 7.75 1.25 0.14 53
i 8 8 1 0.05 68
i 6 9 0.5 0.05 56
i 6 9.5 1 0.18 53
i 8 9.5 0.75 0.17 65
i 9 10 0.75 0.11 80
i 8 10.75 1 0.15 65
i 6 11.5 0.75 0.09 52
i 8 11.75 0.75 0.2 71
i 9 11.75 0.75 0.18 83
i 10 12 1.25 0.05 57
i 9 12.5 0.5 0.17 84
i 9 13 1 0.12 83
i 10 13.75 0.5 0.19 53
i 11 14 0.75 0.2 47
i 9 14 1.25 0.08 76
i 10 14.25 1.25 0.13 56
i 11 14.75 0.5 0.19 50
i 11 15.25 0.75 0.21 48
i 11 16 1 0.06 47
i 12 16 1.25 0.22 44
i 10 16.5 0.75 0.07 52
i 11 17 0.75 0.09 44
i 12 17.25 0.75 0.14 40
i 11 17.75 0.5 0.19 48
i 12 18 1.25 0.22 44
i 13 18 1 0.22 77
i 13 19.5 1.25 0.07 81
i 14 20 0.75 0.06 57
i 12 20.25 1 0.04 41
i 13 20.75 1 0.05 83
i 14 20.75 0.5 0.2 62
i 13 21.75 1 0.18 86
i 14 21.75 0.75 0.09 60
i 16 22 0.75 0.1 64
i 14 22.5 0.75 0.04 59
i 13 22.75 0.75 0.1 84
i 16 23.25 1 0.12 65
i 14 23.75 0.5 0.06 56
i 13 24 1 0.2 83
i 17 24 0.75 0.13 40
i 16 24.75 0.75 0.11 68
i 17 24.75 0.75 0.13 41
i 17 25.5 1.25 0.07 44
i 16 26 1 0.1 69
i 20 26 0.5 0.09 81
i 20 26.5 0.5 0.04 86
i 17 26.75 1.25 0.15 40
i 20 28 0.75 0.12 84
i 22 28 0.5 0.11 57
i 17 28.5 1.25 0.16 44
i 20 28.75 1.25 0.14 86
i 22 29.5 0.75 0.14 59
i 23 30 0.5 0.08 65
i 22 30.25 0.75 0.04 57
i 22 31.5 0.75 0.2 59
i 23 31.5 1 0.17 64
i 26 32 0.75 0.05 57
i 22 32.25 0.75 0.1 62
i 23 33.5 0.75 0.12 65
i 26 33.75 0.5 0.14 60
i 27 34 1 0.07 71
i 23 34.25 1.25 0.07 64
i 26 34.75 0.75 0.16 53
i 27 36 1.25 0.09 69
i 29 36 0.5 0.22 40
i 23 36.5 1 0.15 65
i 26 36.5 1.25 0.17 56
i 27 37.25 1 0.06 72
i 29 37.5 1 0.2 44
i 32 38 0.75 0.12 84
i 29 38.5 1.25 0.11 45
i 32 38.75 1.25 0.05 83
i 27 39.25 1.25 0.19 64
i 34 40 0.5 0.19 68
i 29 40.25 0.75 0.1 50
i 27 40.5 0.5 0.1 65
i 34 40.5 0.5 0.2 69
i 32 41 0.5 0.22 81
i 27 41.5 1 0.09 64
i 32 42 0.75 0.14 80
i 34 42 1.25 0.05 65
i 37 42 1.25 0.16 81
i 27 42.5 1 0.15 69
i 34 43.25 1.25 0.08 69
i 32 43.75 0.75 0.08 83
i 40 44 1.25 0.06 45
i 37 44.25 0.5 0.2 83
i 32 44.5 0.75 0.13 76
i 34 44.5 0.5 0.05 72
i 34 45 1.25 0.11 64
i 40 45.25 1 0.07 50
i 32 45.75 1.25 0.1 77
i 37 45.75 1.25 0.05 84
i 41 46 0.75 0.17 53
i 34 46.25 1.25 0.15 68
i 40 46.25 0.5 0.21 41
i 37 47 1.25 0.12 83
i 40 47.25 1 0.06 47
i 41 47.25 1.25 0.11 52
i 44 48 1.25 0.18 41
i 41 48.5 0.5 0.13 53
i 40 48.75 1.25 0.18 48
i 41 50 1 0.17 52
i 44 50.25 1 0.2 44
i 41 51 0.5 0.2 53
i 44 52.25 0.75 0.18 47
i 44 53 1.25 0.09 45
e

</CsScore>
</CsoundSynthesizer>
