<CsoundSynthesizer>
<CsOptions>
-o dome.wav -W -3
</CsOptions>
<CsInstruments>
sr = 48000
kr = 750
nchnls = 2
0dbfs = 1
giDrift init 0.004

instr 1
  ; the low end; keep it mono below 155 Hz
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3700, p3, 670
  aOut moogladder aSaw, kCut, 0.66
  outs aOut, aOut
endin

instr 2
  ; atmosphere only, 11 dB down
  kIndex line 13, p3, 0.2
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.04, p3, 0.1
  outs aOut, aOut
endin

instr 3
  ; stands in for the drums
  kEnv expon p4, p3, 0.007
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 5, cpsmidinn(p5) * 2.25
  outs aLow + aHigh, aLow + aHigh * 0.4
endin

instr 4
  ; carries the tune and must stay in front
  kPress line 2.3, p3, 4.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 6.2, 0.004, 1
  outs aOut, aOut
endin

instr 7
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 3.1, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.53
  outs aL, aR
endin

instr 8
  ; takes the theme; Giulia Farrow wants it in the spotlight
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 6, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 10
  ; the groove, so keep its timing tight
  aOut wgpluck2 0.71, p4, cpsmidinn(p5), 0.40, 0.62
  outs aOut * 0.7, aOut
endin

instr 11
  ; goes to the subwoofer, says Dagny Whitlock
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 32
  aL, aR pan2 aBand * 5, 0.51
  outs aL, aR
endin

instr 14
  ; a soft bed far behind the rest
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 52
  aL, aR pan2 aBand * 16, 0.62
  outs aL, aR
endin

instr 15
  ; walks the roots two octaves down
  kIndex line 7, p3, 0.1
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 16
  ; marks the beat; Marek Tanaka counts from it
  aOut wgpluck2 0.64, p4, cpsmidinn(p5), 0.37, 0.27
  outs aOut * 0.9, aOut
endin

instr 17
  ; the solo voice, 2 dB above the others
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.36, iHz * 2
  a3 poscil p4 * 0.21, iHz * 4
  aOut linen a1 + a2 + a3, 0.07, p3, 0.15
  outs aOut, aOut
endin

instr 18
  ; keeps the pulse for the others
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4000, p3, 620
  aOut moogladder aSaw, kCut, 0.49
  outs aOut, aOut
endin

instr 19
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.7, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.19
  outs aL, aR
endin

instr 20
  ; holds down the bottom under everything else
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.21, iHz * 2
  a3 poscil p4 * 0.13, iHz * 5
  aOut linen a1 + a2 + a3, 0.03, p3, 0.15
  outs aOut, aOut
endin

instr 23
  ; a distant wash, hardly noticed
  kPress line 3.0, p3, 3.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.113, 4.6, 0.004, 1
  outs aOut, aOut
endin

instr 26
  ; a soft bed far behind the rest
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.2, iHz * 9
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.75
  outs aL, aR
endin

instr 27
  ; walks the roots two octaves down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 100
  aL, aR pan2 aBand * 11, 0.12
  outs aL, aR
endin

instr 28
  ; takes the theme; Camille Reyes wants it in the spotlight
  aOut wgpluck2 0.50, p4, cpsmidinn(p5), 0.15, 0.57
  outs aOut * 0.5, aOut
endin

instr 31
  ; stands in for the drums
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 9, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 34
  ; goes to the subwoofer, says Priya Lindqvist
  kEnv expon p4, p3, 0.009
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 4, cpsmidinn(p5) * 3.27
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 36
  ; fills the gaps like room tone
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3300, p3, 390
  aOut moogladder aSaw, kCut, 0.34
  outs aOut, aOut
endin

instr 37
  ; the melody that people will hum
  kIndex line 7, p3, 1.0
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 38
  ; keeps the pulse for the others
  kPress line 2.6, p3, 4.3
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.111, 4.7, 0.004, 1
  outs aOut, aOut
endin

instr 41
  ; atmosphere only, 18 dB down
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3200, p3, 690
  aOut moogladder aSaw, kCut, 0.34
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 32768 10 1
t 0 47
i 1	0	5	0.21	48
i 1	5	5	0.14	40
i 1	11	5	0.13	38
i 1	16.5	5	0.12	40
i 2	2	8	0.07	50
i 2	10	4	0.09	52
i 2	14.5	4	0.11	58
i 2	18.5	4	0.14	54
i 2	22.5	5	0.21	56
i 3	4	5	0.22	70
i 3	9	5	0.22	68
i 3	15	5	0.14	64
i 3	20.5	8	0.11	66
i 3	29.5	5	0.12	68
i 3	34.5	5	0.2	66
i 3	40	4	0.17	64
i 4	6	3	0.14	74
i 4	9	3	0.09	78
i 4	12	3	0.09	76
i 4	15	4	0.05	78
i 7	8	8	0.13	50
i 7	16.5	4	0.1	50
i 7	21	3	0.07	56
i 7	24.5	5	0.17	54
i 8	10	4	0.16	80
i 8	15	8	0.11	82
i 8	23	5	0.08	84
i 8	28	3	0.12	74
i 8	31	5	0.19	76
i 8	36	3	0.06	74
i 8	39	4	0.11	76
i 10	12	8	0.07	62
i 10	21	5	0.08	62
i 10	26	5	0.05	60
i 10	32	3	0.1	62
i 10	35	4	0.14	66
i 10	40	3	0.11	64
i 10	43.5	4	0.17	60
i 11	14	4	0.22	46
i 11	18	5	0.13	44
i 11	23	3	0.2	42
i 11	27	8	0.15	44
i 11	36	3	0.1	42
i 11	40	4	0.13	48
i 14	16	3	0.11	50
i 14	19	5	0.1	50
i 14	24	4	0.13	48
i 14	28	4	0.21	54
i 14	32.5	8	0.04	52
i 14	41.5	3	0.08	58
i 14	44.5	4	0.05	48
i 15	18	5	0.15	38
i 15	24	8	0.21	36
i 15	33	5	0.18	40
i 15	38	5	0.09	42
i 16	20	8	0.21	70
i 16	29	5	0.16	66
i 16	34	8	0.08	68
i 16	42.5	4	0.22	72
i 16	46.5	8	0.15	64
i 16	54.5	5	0.08	70
i 16	59.5	3	0.17	66
i 17	22	5	0.19	76
i 17	27.5	3	0.2	72
i 17	30.5	3	0.05	78
i 17	34.5	3	0.12	80
i 17	38.5	4	0.1	72
i 17	43.5	3	0.06	74
i 17	46.5	3	0.16	78
i 18	24	3	0.19	72
i 18	27.5	4	0.15	70
i 18	31.5	5	0.18	68
i 18	36.5	4	0.19	64
i 18	40.5	8	0.13	62
i 18	48.5	5	0.05	60
i 18	53.5	8	0.06	62
i 19	26	3	0.22	76
i 19	29	3	0.2	78
i 19	32.5	5	0.06	80
i 19	37.5	4	0.05	84
i 19	41.5	8	0.17	82
i 19	49.5	4	0.04	74
i 20	28	3	0.15	46
i 20	32	3	0.16	36
i 20	35	5	0.19	38
i 20	40	5	0.1	38
i 20	45.5	3	0.12	40
i 23	30	3	0.07	54
i 23	34	5	0.22	52
i 23	39	3	0.17	56
i 23	42	4	0.22	54
i 23	47	4	0.07	56
i 23	51.5	4	0.14	58
i 23	55.5	8	0.22	60
i 26	32	8	0.1	60
i 26	41	8	0.22	50
i 26	50	4	0.14	50
i 26	54	5	0.2	56
i 26	59.5	3	0.21	48
i 26	62.5	5	0.18	52
i 27	34	4	0.14	38
i 27	39	5	0.09	36
i 27	44	8	0.18	40
i 27	53	8	0.04	42
i 28	36	3	0.11	82
i 28	39	3	0.14	74
i 28	42	5	0.04	72
i 28	47	4	0.06	76
i 31	38	3	0.19	62
i 31	41	3	0.04	60
i 31	44	8	0.12	62
i 31	52	3	0.17	60
i 31	55.5	8	0.11	64
i 31	64.5	8	0.15	68
i 31	73	8	0.07	66
i 34	40	4	0.06	44
i 34	44.5	5	0.2	42
i 34	50	4	0.22	40
i 34	54	5	0.2	36
i 34	60	8	0.09	38
i 34	68	5	0.2	38
i 36	42	4	0.05	48
i 36	47	5	0.11	50
i 36	52	8	0.18	52
i 36	60	3	0.15	50
i 37	44	5	0.12	82
i 37	49.5	5	0.22	84
i 37	54.5	5	0.05	82
i 37	59.5	3	0.16	84
i 37	62.5	5	0.06	80
i 37	67.5	5	0.17	78
i 37	72.5	5	0.1	82
i 38	46	3	0.21	66
i 38	49	5	0.06	64
i 38	54	3	0.21	66
i 38	57	5	0.12	68
i 38	62	5	0.16	72
i 41	48	8	0.15	52
i 41	56.5	5	0.09	58
i 41	61.5	4	0.2	54
i 41	66	4	0.15	56
e

</CsScore>
</CsoundSynthesizer>
