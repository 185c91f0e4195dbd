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

instr 3
    ; goes to the subwoofer, says Farah Bergström
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 3.9, iHz * 7
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.29
    outs aL, aR
endin

instr 4
    ; carries the tune and must stay in front
    kPress line 2.7, p3, 3.2
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.138, 5.4, 0.004, 1
    outs aOut, aOut
endin

instr 7
    ; stands in for the drums
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.41, iHz * 2
    a3 poscil p4 * 0.20, iHz * 4
    aOut linen a1 + a2 + a3, 0.06, p3, 0.12
    outs aOut, aOut
endin

instr 9
    ; a soft bed far behind the rest
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 3800, p3, 340
    aOut moogladder aSaw, kCut, 0.59
    outs aOut, aOut
endin

instr 10
    ; the melody that people will hum
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 130
    aL, aR pan2 aBand * 11, 0.10
    outs aL, aR
endin

instr 13
    ; the low end; keep it mono below 107 Hz
    kEnv expon p4, p3, 0.001
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 9, cpsmidinn(p5) * 4.03
    outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 16
    ; the groove, so keep its timing tight
    aOut wgpluck2 0.10, p4, cpsmidinn(p5), 0.22, 0.20
    outs aOut * 0.7, aOut
endin

instr 19
    ; a distant wash, hardly noticed
    kDepth linseg 0, p3 / 2, 8, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 9, 10, kDepth, 1
    outs aOut, aOut
endin

instr 22
    ; holds down the bottom under everything else
    kPress line 2.8, p3, 3.7
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.121, 4.7, 0.004, 1
    outs aOut, aOut
endin

instr 24
    ; atmosphere only, 9 dB down
    kIndex line 4, p3, 0.9
    aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
    aOut linen aOut, 0.03, p3, 0.1
    outs aOut, aOut
endin

instr 25
    ; keeps the pulse for the others
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.29, iHz * 2
    a3 poscil p4 * 0.07, iHz * 4
    aOut linen a1 + a2 + a3, 0.07, p3, 0.09
    outs aOut, aOut
endin

instr 26
    ; the solo voice, 4 dB above the others
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 109
    aL, aR pan2 aBand * 7, 0.55
    outs aL, aR
endin

instr 28
    ; marks the beat; Adaeze Varga counts from it
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 5600, p3, 590
    aOut moogladder aSaw, kCut, 0.61
    outs aOut, aOut
endin

instr 29
    ; fills the gaps like room tone
    kEnv expon p4, p3, 0.003
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 9, cpsmidinn(p5) * 3.26
    outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 32
    ; walks the roots two octaves down
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 2.2, iHz * 8
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.35
    outs aL, aR
endin

instr 33
    ; takes the theme; Chidi Almeida wants it in the spotlight
    aOut wgpluck2 0.41, p4, cpsmidinn(p5), 0.39, 0.30
    outs aOut * 0.7, aOut
endin

instr 34
    ; goes to the subwoofer, says Hana Yilmaz
    kPress line 2.7, p3, 3.7
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.115, 5.3, 0.004, 1
    outs aOut, aOut
endin

instr 35
    ; the groove, so keep its timing tight
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 105
    aL, aR pan2 aBand * 16, 0.47
    outs aL, aR
endin

instr 38
    ; fills the gaps like room tone
    kEnv expon p4, p3, 0.004
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 7, cpsmidinn(p5) * 2.99
    outs aLow + aHigh, aLow + aHigh * 0.9
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 84 24 112
i 3 0 1.25 0.18 47
i 3 1.75 1 0.06 40
i 4 2 0.5 0.04 80
i 4 2.5 0.5 0.21 81
i 3 2.75 0.75 0.17 44
i 3 3.5 1 0.04 45
i 4 3.5 1 0.14 86
i 7 4 0.75 0.21 72
i 4 4.5 1 0.2 84
i 4 5.5 1 0.05 83
i 7 5.75 1.25 0.12 74
i 9 6 0.5 0.09 57
i 4 6.5 1 0.07 76
i 9 6.5 1 0.12 56
i 4 7.5 0.5 0.16 80
i 9 7.5 0.5 0.2 60
i 10 8 0.75 0.08 80
i 7 8 0.5 0.1 64
i 7 8.5 0.75 0.06 65
i 9 8.5 0.5 0.17 59
i 10 8.75 1 0.16 77
i 9 9.5 1 0.22 60
i 10 9.75 1 0.17 80
i 13 10 0.75 0.21 45
i 7 10.25 1 0.21 64
i 9 10.5 1 0.17 52
i 10 10.75 0.5 0.14 84
i 13 10.75 0.75 0.16 47
i 10 11.25 1 0.14 83
i 13 12 0.5 0.2 48
i 16 12 0.75 0.05 71
i 10 12.25 1 0.1 86
i 16 12.75 0.5 0.13 69
i 13 13 0.75 0.22 45
i 10 13.25 1 0.17 84
i 16 13.75 0.5 0.17 68
i 19 14 1 0.12 57
i 16 14.25 0.75 0.18 72
i 19 15 0.5 0.15 56
i 19 16 0.75 0.2 53
i 22 16 1 0.07 44
i 19 17.75 0.5 0.1 52
i 22 18 0.75 0.18 47
i 24 18 1.25 0.1 62
i 19 18.25 1 0.16 56
i 22 18.75 1 0.15 50
i 24 19.25 1 0.09 52
i 22 19.75 1 0.1 41
i 25 20 1 0.21 65
i 19 20.25 0.75 0.18 60
i 24 20.25 1.25 0.22 53
i 19 21 1.25 0.14 52
i 22 21.25 0.75 0.15 40
i 25 21.5 1 0.08 64
i 26 22 1 0.15 81
i 24 22.5 1 0.15 57
i 25 22.5 0.75 0.22 65
i 25 23.25 0.5 0.22 64
i 24 23.5 1.25 0.16 62
i 26 23.5 0.5 0.11 86
i 28 24 1.25 0.22 64
i 26 24.5 1.25 0.17 80
i 24 25.25 0.5 0.15 52
i 28 25.75 0.75 0.17 69
i 29 26 1.25 0.04 56
i 26 26.75 1 0.19 77
i 29 27.25 0.75 0.19 59
i 28 27.5 1.25 0.08 74
i 26 27.75 0.75 0.09 77
i 29 28 0.75 0.2 57
i 32 28 1 0.12 40
i 26 28.5 1 0.04 81
i 28 28.75 1.25 0.15 71
i 29 28.75 0.5 0.13 62
i 26 29.5 1.25 0.06 77
i 32 29.5 1 0.05 44
i 28 30 1.25 0.21 74
i 33 30 1 0.16 77
i 32 30.5 1 0.07 48
i 33 31 0.5 0.12 76
i 32 31.5 0.5 0.18 47
i 33 31.5 0.75 0.13 77
i 32 32 1.25 0.08 50
i 34 32 0.75 0.22 50
i 33 32.75 0.75 0.22 76
i 34 32.75 1.25 0.14 41
i 32 33.25 0.5 0.09 48
i 33 33.5 0.5 0.1 77
i 33 34 1.25 0.11 80
i 34 34 0.5 0.15 40
i 35 34 0.5 0.14 71
i 34 34.5 1 0.16 45
i 35 34.5 0.5 0.11 72
i 35 35 0.75 0.05 71
i 34 35.5 0.5 0.16 44
i 35 35.75 1 0.22 72
i 38 36 0.75 0.04 52
i 38 36.75 1.25 0.22 53
i 38 38 1 0.14 52
i 38 39 0.75 0.18 53
i 38 39.75 0.75 0.12 56
i 38 40.5 1 0.1 52
i 38 42.5 0.5 0.13 57
e

</CsScore>
</CsoundSynthesizer>
