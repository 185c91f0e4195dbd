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
    ; the groove, so keep its timing tight
    kEnv expon p4, p3, 0.009
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 5, cpsmidinn(p5) * 2.75
    outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 3
    ; a distant wash, hardly noticed
    kPress line 2.3, p3, 3.1
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.117, 5.1, 0.004, 1
    outs aOut, aOut
endin

instr 5
    ; takes the theme; Amara Fontaine wants it in the spotlight
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 56
    aL, aR pan2 aBand * 3, 0.83
    outs aL, aR
endin

instr 6
    ; the low end; keep it mono below 156 Hz
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 2.9, iHz * 5
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.51
    outs aL, aR
endin

instr 9
    ; holds down the bottom under everything else
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.20, iHz * 2
    a3 poscil p4 * 0.22, iHz * 3
    aOut linen a1 + a2 + a3, 0.07, p3, 0.12
    outs aOut, aOut
endin

instr 10
    ; marks the beat; Amara Jankowski counts from it
    aOut wgpluck2 0.34, p4, cpsmidinn(p5), 0.38, 0.72
    outs aOut * 0.5, aOut
endin

instr 11
    ; fills the gaps like room tone
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 3600, p3, 480
    aOut moogladder aSaw, kCut, 0.35
    outs aOut, aOut
endin

instr 12
    ; the melody that people will hum
    kDepth linseg 0, p3 / 2, 12, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 3, 5, kDepth, 1
    outs aOut, aOut
endin

instr 14
    ; the solo voice, 3 dB above the others
    kPress line 2.0, p3, 4.1
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.135, 5.2, 0.004, 1
    outs aOut, aOut
endin

instr 17
    ; atmosphere only, 12 dB down
    kIndex line 5, p3, 0.7
    aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
    aOut linen aOut, 0.02, p3, 0.1
    outs aOut, aOut
endin

instr 19
    ; stands in for the drums
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.29, iHz * 2
    a3 poscil p4 * 0.28, iHz * 3
    aOut linen a1 + a2 + a3, 0.09, p3, 0.13
    outs aOut, aOut
endin

instr 21
    ; goes to the subwoofer, says Dariusz Marchetti
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 2700, p3, 220
    aOut moogladder aSaw, kCut, 0.53
    outs aOut, aOut
endin

instr 22
    ; carries the tune and must stay in front
    kEnv expon p4, p3, 0.005
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 9, cpsmidinn(p5) * 3.33
    outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 24
    ; keeps the pulse for the others
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 44
    aL, aR pan2 aBand * 11, 0.87
    outs aL, aR
endin

instr 26
    ; walks the roots two octaves down
    kIndex line 14, p3, 1.4
    aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
    aOut linen aOut, 0.06, p3, 0.1
    outs aOut, aOut
endin

instr 27
    ; a soft bed far behind the rest
    aOut wgpluck2 0.78, p4, cpsmidinn(p5), 0.35, 0.53
    outs aOut * 0.9, aOut
endin

instr 29
    ; takes the theme; Marta Farrow wants it in the spotlight
    aOut wgpluck2 0.30, p4, cpsmidinn(p5), 0.32, 0.24
    outs aOut * 0.8, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 83 24 116
i 2 0 0.75 0.08 68
i 2 0.75 0.5 0.05 65
i 2 1.25 0.5 0.21 69
i 2 1.75 1.25 0.22 74
i 3 2 0.75 0.1 53
i 3 2.75 1.25 0.15 52
i 2 3 0.5 0.21 72
i 2 4 1 0.18 74
i 3 4 1 0.11 53
i 5 4 0.5 0.2 84
i 3 5 0.75 0.19 53
i 5 5 1.25 0.09 83
i 3 5.75 1 0.08 56
i 6 6 1.25 0.2 48
i 5 6.25 1 0.19 81
i 3 7.25 0.5 0.15 53
i 6 7.25 1.25 0.14 50
i 9 8 1.25 0.1 48
i 5 8.25 0.5 0.06 80
i 6 8.5 1 0.18 44
i 6 9.5 0.5 0.15 41
i 9 9.75 0.5 0.22 41
i 10 10 1.25 0.17 72
i 6 10 0.5 0.11 45
i 9 10.25 0.5 0.05 44
i 6 10.5 0.5 0.2 44
i 9 10.75 0.5 0.2 45
i 6 11 1.25 0.15 41
i 10 11.25 1 0.21 71
i 9 11.25 0.5 0.05 44
i 11 12 0.75 0.22 53
i 10 13.25 0.5 0.21 68
i 11 13.75 1.25 0.12 59
i 12 14 1 0.21 84
i 10 14.75 0.75 0.05 72
i 12 15 1 0.21 86
i 11 16 0.5 0.21 57
i 14 16 0.5 0.18 83
i 10 16.5 1 0.08 71
i 14 16.5 1 0.11 76
i 11 17 1 0.09 53
i 12 17 0.75 0.15 83
i 14 17.5 0.75 0.2 80
i 10 18 1.25 0.11 74
i 17 18 0.75 0.11 62
i 12 18.25 1.25 0.2 81
i 14 18.25 1.25 0.07 84
i 17 19.25 0.5 0.22 52
i 12 19.5 0.75 0.2 77
i 14 19.5 0.5 0.19 86
i 19 20 0.75 0.19 64
i 17 20.25 1 0.21 53
i 19 20.75 0.5 0.12 69
i 14 21 0.5 0.14 83
i 17 21.25 1.25 0.19 59
i 19 21.25 1.25 0.11 71
i 14 21.5 1.25 0.15 81
i 21 22 0.5 0.11 41
i 19 22.5 1 0.05 72
i 21 22.5 0.75 0.21 44
i 17 23.5 0.5 0.14 52
i 21 23.75 1.25 0.18 45
i 17 24 1 0.14 53
i 22 24 1 0.08 86
i 21 25 0.75 0.16 50
i 22 25 1 0.12 83
i 21 25.75 1.25 0.15 44
i 22 26 1 0.14 80
i 24 26 1.25 0.13 74
i 22 27.5 0.5 0.06 77
i 21 28 1.25 0.04 41
i 26 28 1 0.14 41
i 24 28.25 1.25 0.11 64
i 22 28.5 1.25 0.1 83
i 26 29 1 0.2 45
i 24 29.5 1 0.05 65
i 22 29.75 1.25 0.16 86
i 27 30 0.5 0.19 56
i 24 30.5 0.5 0.12 64
i 26 30.5 0.75 0.14 41
i 27 30.5 0.5 0.19 53
i 26 31.25 0.5 0.09 40
i 22 31.5 1 0.1 76
i 27 31.5 0.75 0.04 56
i 26 31.75 1 0.22 41
i 24 32 1 0.19 65
i 29 32 0.75 0.13 84
i 27 32.25 0.75 0.22 53
i 26 32.75 1.25 0.16 40
i 29 33.25 1.25 0.2 86
i 24 33.5 0.75 0.21 71
i 29 34.5 1 0.06 83
i 29 36.5 1 0.07 80
i 29 38.5 0.75 0.1 84
i 29 39.75 0.5 0.1 83
e

</CsScore>
</CsoundSynthesizer>
