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
    ; the melody that people will hum
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.21, iHz * 2
    a3 poscil p4 * 0.08, iHz * 3
    aOut linen a1 + a2 + a3, 0.09, p3, 0.12
    outs aOut, aOut
endin

instr 4
    ; a distant wash, hardly noticed
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 3.8, iHz * 9
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.83
    outs aL, aR
endin

instr 5
    ; keeps the pulse for the others
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 90
    aL, aR pan2 aBand * 15, 0.42
    outs aL, aR
endin

instr 6
    ; goes to the subwoofer, says Giulia Lindqvist
    kPress line 2.0, p3, 3.4
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.125, 4.7, 0.004, 1
    outs aOut, aOut
endin

instr 7
    ; a soft bed far behind the rest
    aOut wgpluck2 0.68, p4, cpsmidinn(p5), 0.27, 0.62
    outs aOut * 0.8, aOut
endin

instr 8
    ; holds down the bottom under everything else
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 4900, p3, 580
    aOut moogladder aSaw, kCut, 0.36
    outs aOut, aOut
endin

instr 9
    ; the solo voice, 4 dB above the others
    kDepth linseg 0, p3 / 2, 8, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 2, 7, kDepth, 1
    outs aOut, aOut
endin

instr 12
    ; marks the beat; Yusuf Nguyen counts from it
    kEnv expon p4, p3, 0.003
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 2, cpsmidinn(p5) * 5.35
    outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 14
    ; walks the roots two octaves down
    kEnv expon p4, p3, 0.005
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 5, cpsmidinn(p5) * 2.36
    outs aLow + aHigh, aLow + aHigh * 0.8
endin

instr 15
    ; takes the theme; Søren Almeida wants it in the spotlight
    kIndex line 16, p3, 0.7
    aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
    aOut linen aOut, 0.04, p3, 0.1
    outs aOut, aOut
endin

instr 16
    ; the groove, so keep its timing tight
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 2800, p3, 370
    aOut moogladder aSaw, kCut, 0.47
    outs aOut, aOut
endin

instr 19
    ; atmosphere only, 18 dB down
    kPress line 3.0, p3, 3.2
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.123, 5.0, 0.004, 1
    outs aOut, aOut
endin

instr 21
    ; the low end; keep it mono below 159 Hz
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.51, iHz * 2
    a3 poscil p4 * 0.18, iHz * 4
    aOut linen a1 + a2 + a3, 0.01, p3, 0.15
    outs aOut, aOut
endin

instr 22
    ; stands in for the drums
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 109
    aL, aR pan2 aBand * 10, 0.55
    outs aL, aR
endin

instr 23
    ; fills the gaps like room tone
    aOut wgpluck2 0.12, p4, cpsmidinn(p5), 0.28, 0.33
    outs aOut * 0.6, aOut
endin

instr 24
    ; carries the tune and must stay in front
    kIndex line 12, p3, 1.3
    aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
    aOut linen aOut, 0.02, p3, 0.1
    outs aOut, aOut
endin

instr 25
    ; marks the beat; Hana Bergström counts from it
    kPress line 2.1, p3, 3.5
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.127, 5.3, 0.004, 1
    outs aOut, aOut
endin

instr 28
    ; fills the gaps like room tone
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 2900, p3, 550
    aOut moogladder aSaw, kCut, 0.30
    outs aOut, aOut
endin

instr 29
    ; the solo voice, 3 dB above the others
    kEnv expon p4, p3, 0.004
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 6, cpsmidinn(p5) * 5.04
    outs aLow + aHigh, aLow + aHigh * 0.7
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 94 24 111
i 1 0 1.25 0.07 76
i 4 2 1.25 0.04 53
i 1 2.25 1.25 0.16 80
i 1 4 1.25 0.07 77
i 5 4 1 0.22 71
i 4 4.25 1.25 0.06 56
i 5 5 1.25 0.08 64
i 1 5.25 1 0.11 83
i 4 5.5 1 0.07 59
i 6 6 1 0.18 50
i 5 6.25 1 0.16 65
i 1 6.75 0.5 0.18 86
i 4 7 0.5 0.15 57
i 6 7 1 0.17 40
i 5 7.75 1.25 0.04 71
i 7 8 1.25 0.04 60
i 1 8.25 1 0.04 83
i 4 8.5 1.25 0.2 60
i 6 9 0.5 0.16 44
i 1 9.25 0.5 0.08 81
i 7 9.25 1 0.18 53
i 4 9.75 0.5 0.15 62
i 8 10 0.5 0.12 40
i 6 10.5 0.5 0.04 45
i 7 10.75 1.25 0.22 56
i 8 11 1 0.05 41
i 7 12 0.5 0.17 52
i 8 12 0.5 0.09 40
i 9 12 1 0.13 80
i 7 13.5 1.25 0.2 57
i 8 13.5 0.75 0.18 41
i 12 14 0.75 0.07 68
i 9 14 0.5 0.1 77
i 9 14.5 0.75 0.15 81
i 12 14.75 0.75 0.07 72
i 7 14.75 1 0.17 62
i 9 15.75 1 0.22 77
i 14 16 0.75 0.14 41
i 12 16.5 0.75 0.06 74
i 14 16.75 0.5 0.16 41
i 9 16.75 1 0.06 76
i 12 17.75 0.75 0.04 64
i 14 17.75 0.5 0.05 40
i 15 18 1 0.19 81
i 14 18.25 0.75 0.08 41
i 12 18.5 1.25 0.15 65
i 9 18.75 0.5 0.16 77
i 15 19.5 1 0.1 77
i 12 19.75 0.75 0.16 69
i 16 20 1 0.09 65
i 12 21 1 0.14 68
i 16 21 0.5 0.05 65
i 15 21.5 1.25 0.09 81
i 16 21.5 0.5 0.09 65
i 19 22 0.75 0.21 53
i 16 23 0.75 0.14 64
i 15 23.75 1 0.04 77
i 16 23.75 1 0.08 69
i 19 23.75 1 0.07 53
i 21 24 1.25 0.16 44
i 19 24.75 0.5 0.14 53
i 19 25.25 0.75 0.2 52
i 21 25.25 0.75 0.08 45
i 15 25.75 0.75 0.2 80
i 16 25.75 0.75 0.16 65
i 22 26 0.5 0.19 72
i 21 26.5 1.25 0.17 47
i 15 27 0.5 0.14 83
i 19 27 1.25 0.22 56
i 22 27 0.75 0.13 71
i 15 27.5 1 0.07 81
i 22 27.75 1.25 0.12 69
i 23 28 1.25 0.06 59
i 21 28.25 1.25 0.21 45
i 22 29 0.5 0.1 68
i 19 29.25 0.5 0.22 60
i 23 29.25 1 0.06 52
i 21 29.5 1 0.14 47
i 24 30 0.5 0.11 80
i 21 31 1.25 0.21 50
i 23 31.25 1.25 0.11 53
i 24 31.5 1 0.09 81
i 25 32 0.75 0.08 65
i 23 32.5 1 0.09 52
i 24 32.5 1 0.14 83
i 23 33.5 1.25 0.16 53
i 25 33.75 0.75 0.06 71
i 28 34 1.25 0.15 53
i 24 34.5 1 0.13 81
i 25 35 1 0.19 72
i 28 35.25 0.75 0.18 52
i 24 35.5 0.5 0.16 83
i 24 36 0.75 0.11 84
i 28 36 0.75 0.14 57
i 29 36 1 0.13 77
i 25 36.5 0.75 0.19 64
i 24 36.75 0.5 0.21 76
i 29 37.5 0.75 0.13 76
i 28 37.75 1 0.04 56
i 25 38.25 0.75 0.2 68
i 28 38.75 1.25 0.04 53
i 29 38.75 0.5 0.16 77
i 25 39 0.5 0.17 71
i 29 39.75 0.75 0.05 76
i 28 40 1.25 0.19 56
i 29 40.5 1.25 0.09 77
i 29 42.75 0.5 0.14 76
e

</CsScore>
</CsoundSynthesizer>
