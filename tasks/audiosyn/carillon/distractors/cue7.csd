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
    ; a soft bed far behind the rest
    kEnv expon p4, p3, 0.007
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 9, cpsmidinn(p5) * 2.36
    outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 4
    ; marks the beat; Søren Almeida counts from it
    kIndex line 8, p3, 0.8
    aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
    aOut linen aOut, 0.02, p3, 0.1
    outs aOut, aOut
endin

instr 5
    ; the melody that people will hum
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 3900, p3, 510
    aOut moogladder aSaw, kCut, 0.45
    outs aOut, aOut
endin

instr 6
    ; holds down the bottom under everything else
    aOut wgpluck2 0.70, p4, cpsmidinn(p5), 0.35, 0.22
    outs aOut * 0.6, aOut
endin

instr 7
    ; walks the roots two octaves down
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.49, iHz * 2
    a3 poscil p4 * 0.06, iHz * 5
    aOut linen a1 + a2 + a3, 0.08, p3, 0.05
    outs aOut, aOut
endin

instr 8
    ; takes the theme; Lucía Jankowski wants it in the spotlight
    kPress line 2.3, p3, 4.1
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.114, 5.9, 0.004, 1
    outs aOut, aOut
endin

instr 11
    ; fills the gaps like room tone
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 50
    aL, aR pan2 aBand * 4, 0.87
    outs aL, aR
endin

instr 12
    ; the groove, so keep its timing tight
    kDepth linseg 0, p3 / 2, 12, p3 / 2, 0
    aOut foscil p4, cpsmidinn(p5), 5, 9, kDepth, 1
    outs aOut, aOut
endin

instr 13
    ; the low end; keep it mono below 128 Hz
    aSaw vco2 p4, cpsmidinn(p5)
    kCut expon 4800, p3, 200
    aOut moogladder aSaw, kCut, 0.55
    outs aOut, aOut
endin

instr 16
    ; keeps the pulse for the others
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 1.2, iHz * 9
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.86
    outs aL, aR
endin

instr 17
    ; a distant wash, hardly noticed
    iHz = cpsmidinn(p5)
    a1 poscil p4, iHz
    a2 poscil p4 * 0.55, iHz * 2
    a3 poscil p4 * 0.14, iHz * 3
    aOut linen a1 + a2 + a3, 0.08, p3, 0.13
    outs aOut, aOut
endin

instr 19
    ; carries the tune and must stay in front
    aOut wgpluck2 0.35, p4, cpsmidinn(p5), 0.34, 0.50
    outs aOut * 0.9, aOut
endin

instr 20
    ; atmosphere only, 18 dB down
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 24
    aL, aR pan2 aBand * 17, 0.69
    outs aL, aR
endin

instr 22
    ; stands in for the drums
    kPress line 2.6, p3, 3.3
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.131, 5.6, 0.004, 1
    outs aOut, aOut
endin

instr 25
    ; the solo voice, 5 dB above the others
    kIndex line 11, p3, 1.4
    aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
    aOut linen aOut, 0.05, p3, 0.1
    outs aOut, aOut
endin

instr 27
    ; goes to the subwoofer, says João Castellano
    kEnv expon p4, p3, 0.004
    aLow poscil kEnv, cpsmidinn(p5)
    aHigh poscil kEnv / 5, cpsmidinn(p5) * 3.16
    outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 29
    ; carries the tune and must stay in front
    aHiss rand p4
    aBand butterbp aHiss, cpsmidinn(p5), 73
    aL, aR pan2 aBand * 10, 0.59
    outs aL, aR
endin

instr 30
    ; goes to the subwoofer, says Theo Nakamura
    iHz = cpsmidinn(p5)
    aMod poscil iHz * 1.3, iHz * 9
    aCar poscil p4, iHz + aMod
    aL, aR pan2 aCar, 0.11
    outs aL, aR
endin

instr 33
    ; the groove, so keep its timing tight
    kPress line 2.4, p3, 3.6
    aOut wgbow p4, cpsmidinn(p5), kPress, 0.111, 6.2, 0.004, 1
    outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 4096 10 1
t 0 93 24 112
i 3 0 1 0.13 57
i 3 1 1 0.13 60
i 3 2 1 0.11 52
i 4 2 0.75 0.17 64
i 3 3 0.75 0.11 53
i 4 3.25 1 0.22 65
i 3 3.75 1.25 0.2 52
i 5 4 1.25 0.17 83
i 4 5.25 0.75 0.1 68
i 5 5.25 0.75 0.1 84
i 3 5.5 1 0.05 53
i 4 6 0.5 0.06 65
i 5 6 0.5 0.18 86
i 6 6 1 0.16 45
i 3 6.5 1 0.17 56
i 5 6.5 0.75 0.1 84
i 6 7 1.25 0.17 47
i 4 7.5 0.75 0.14 68
i 7 8 1 0.15 45
i 4 8.25 0.75 0.05 71
i 6 8.25 1 0.2 45
i 7 10 0.5 0.16 44
i 8 10 1 0.13 81
i 6 10.25 1.25 0.2 47
i 7 10.5 1.25 0.12 41
i 8 11 0.5 0.21 80
i 7 11.75 0.5 0.19 44
i 11 12 0.5 0.21 59
i 7 12.25 1 0.16 41
i 11 12.5 1 0.09 60
i 8 12.5 1 0.19 81
i 11 13.5 0.5 0.18 59
i 12 14 0.75 0.18 71
i 8 14 0.5 0.07 80
i 11 14.5 1 0.09 56
i 8 15 1 0.08 81
i 12 15.75 1.25 0.1 64
i 11 16 0.75 0.14 60
i 13 16 0.75 0.15 50
i 8 16 0.5 0.12 86
i 8 16.5 0.75 0.09 76
i 13 16.75 0.5 0.12 41
i 12 17 1 0.14 68
i 16 18 1.25 0.17 72
i 13 18.25 0.75 0.18 40
i 12 19 0.5 0.05 71
i 13 19 1.25 0.21 41
i 16 19.25 1 0.2 64
i 12 19.5 1 0.16 69
i 17 20 1.25 0.2 60
i 13 20.25 0.5 0.11 40
i 16 20.25 0.5 0.15 68
i 12 20.5 0.5 0.11 68
i 13 20.75 1 0.2 44
i 16 21.25 0.5 0.12 71
i 17 21.25 1.25 0.16 52
i 13 21.75 1.25 0.09 41
i 12 22 0.5 0.1 64
i 19 22 0.5 0.04 80
i 17 22.5 1 0.05 56
i 19 22.5 0.5 0.1 81
i 17 24 0.5 0.1 53
i 19 24 0.5 0.08 83
i 20 24 1.25 0.18 56
i 19 25 1 0.14 81
i 20 25.75 1.25 0.11 52
i 19 26 0.5 0.09 84
i 22 26 0.5 0.08 68
i 22 26.5 1 0.15 65
i 20 27 0.5 0.21 53
i 20 27.5 0.75 0.04 59
i 22 27.5 1.25 0.17 64
i 25 28 1.25 0.2 77
i 20 28.25 0.75 0.16 60
i 22 28.75 1.25 0.1 68
i 25 29.25 0.5 0.17 76
i 20 29.5 1.25 0.07 62
i 25 29.75 0.5 0.06 77
i 22 30 0.75 0.08 65
i 27 30 1 0.18 44
i 25 31.25 1 0.06 80
i 27 32 1.25 0.18 41
i 29 32 0.5 0.09 84
i 25 32.25 1 0.19 77
i 29 32.5 0.75 0.22 86
i 27 33.25 1.25 0.06 40
i 29 33.25 1.25 0.16 76
i 30 34 1.25 0.07 41
i 27 34.5 0.75 0.18 41
i 29 35 0.75 0.15 80
i 30 35.25 0.75 0.14 44
i 33 36 1.25 0.2 64
i 29 36.25 0.75 0.09 76
i 30 37 0.5 0.1 41
i 33 37.25 1 0.22 65
i 30 37.5 1 0.17 44
i 33 38.75 1.25 0.15 65
i 30 39.5 0.75 0.18 45
i 33 40 0.75 0.05 65
i 30 41.25 1.25 0.2 47
i 33 41.25 0.5 0.06 65
e

</CsScore>
</CsoundSynthesizer>
