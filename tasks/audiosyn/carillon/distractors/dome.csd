<CsoundSynthesizer>
<CsOptions>
-o dome.wav -W -3
</CsOptions>
<CsInstruments>
sr = 48000
kr = 750
nchnls = 2
0dbfs = 1
giDrift init 0.005

instr 3
  ; marks the beat; Aoife Nakamura counts from it
  kIndex line 11, p3, 0.4
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.02, p3, 0.1
  outs aOut, aOut
endin

instr 5
  ; holds down the bottom under everything else
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 4, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 7
  ; the solo voice, 2 dB above the others
  aOut wgpluck2 0.80, p4, cpsmidinn(p5), 0.10, 0.57
  outs aOut * 0.7, aOut
endin

instr 9
  ; a distant wash, hardly noticed
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 35
  aL, aR pan2 aBand * 13, 0.41
  outs aL, aR
endin

instr 11
  ; the low end; keep it mono below 115 Hz
  kEnv expon p4, p3, 0.007
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 5, cpsmidinn(p5) * 4.69
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 12
  ; fills the gaps like room tone
  kPress line 2.8, p3, 3.6
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.129, 5.6, 0.004, 1
  outs aOut, aOut
endin

instr 13
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 0.6, iHz * 8
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.88
  outs aL, aR
endin

instr 15
  ; keeps the pulse for the others
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 2800, p3, 300
  aOut moogladder aSaw, kCut, 0.28
  outs aOut, aOut
endin

instr 16
  ; goes to the subwoofer, says Tamar Lindqvist
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.5, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.14
  outs aL, aR
endin

instr 17
  ; takes the theme; Oscar Tanaka wants it in the spotlight
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 123
  aL, aR pan2 aBand * 12, 0.51
  outs aL, aR
endin

instr 18
  ; stands in for the drums
  aOut wgpluck2 0.66, p4, cpsmidinn(p5), 0.13, 0.58
  outs aOut * 0.6, aOut
endin

instr 21
  ; atmosphere only, 11 dB down
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.53, iHz * 2
  a3 poscil p4 * 0.07, iHz * 3
  aOut linen a1 + a2 + a3, 0.04, p3, 0.15
  outs aOut, aOut
endin

instr 23
  ; walks the roots two octaves down
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 2400, p3, 490
  aOut moogladder aSaw, kCut, 0.33
  outs aOut, aOut
endin

instr 24
  ; a soft bed far behind the rest
  kIndex line 14, p3, 0.5
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 25
  ; carries the tune and must stay in front
  kPress line 2.4, p3, 3.3
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.134, 4.8, 0.004, 1
  outs aOut, aOut
endin

instr 28
  ; the groove, so keep its timing tight
  kEnv expon p4, p3, 0.005
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 9, cpsmidinn(p5) * 4.42
  outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 29
  ; the melody that people will hum
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 6, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 31
  ; walks the roots two octaves down
  kIndex line 10, p3, 0.7
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 34
  ; fills the gaps like room tone
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 112
  aL, aR pan2 aBand * 10, 0.27
  outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 32768 10 1
t 0 46
i 3	0	8	0.1	62
i 3	8.5	3	0.07	60
i 3	11.5	3	0.22	62
i 3	14.5	4	0.22	68
i 5	2	4	0.21	38
i 5	6	3	0.13	36
i 5	9.5	4	0.04	38
i 5	14.5	5	0.21	40
i 5	19.5	8	0.18	46
i 7	4	8	0.04	74
i 7	12	4	0.14	80
i 7	17	5	0.2	78
i 7	22	5	0.17	80
i 7	27	8	0.16	72
i 7	35	8	0.11	74
i 7	43	4	0.18	76
i 9	6	5	0.19	54
i 9	11	4	0.2	52
i 9	15	4	0.07	54
i 9	20	8	0.17	58
i 11	8	5	0.07	40
i 11	13	8	0.09	36
i 11	21	5	0.15	38
i 11	27	4	0.2	40
i 11	31	5	0.22	38
i 11	36	3	0.11	36
i 11	40	8	0.12	38
i 12	10	4	0.19	58
i 12	14.5	8	0.07	56
i 12	22.5	5	0.11	58
i 12	28.5	5	0.19	54
i 12	33.5	8	0.13	58
i 12	41.5	4	0.13	54
i 12	46.5	5	0.21	58
i 13	12	3	0.12	80
i 13	15	8	0.05	82
i 13	23	3	0.04	80
i 13	26	5	0.06	84
i 13	31	5	0.09	74
i 15	14	4	0.14	68
i 15	18	3	0.06	66
i 15	21	5	0.14	62
i 15	26	5	0.19	68
i 15	31.5	4	0.07	64
i 15	35.5	5	0.19	70
i 15	40.5	3	0.21	66
i 16	16	5	0.08	42
i 16	21	3	0.22	44
i 16	24.5	5	0.09	36
i 16	29.5	8	0.16	38
i 17	18	3	0.12	76
i 17	21	5	0.07	82
i 17	26	5	0.13	72
i 17	32	8	0.04	76
i 17	41	3	0.2	78
i 18	20	8	0.04	68
i 18	28	5	0.14	64
i 18	34	5	0.08	70
i 18	39	5	0.13	68
i 18	44	8	0.14	72
i 21	22	3	0.16	56
i 21	25	8	0.22	60
i 21	33	4	0.15	48
i 21	37.5	4	0.07	50
i 21	41.5	4	0.07	52
i 23	24	3	0.18	46
i 23	27.5	3	0.15	36
i 23	30.5	4	0.07	42
i 23	34.5	3	0.21	48
i 23	38.5	8	0.07	46
i 23	46.5	5	0.15	48
i 23	52.5	5	0.2	40
i 24	26	4	0.15	54
i 24	30	3	0.22	56
i 24	34	3	0.12	54
i 24	37	3	0.2	52
i 24	40.5	8	0.05	54
i 24	49	8	0.17	52
i 24	57.5	3	0.16	54
i 25	28	4	0.17	74
i 25	32	3	0.12	74
i 25	35	8	0.12	80
i 25	43	3	0.1	78
i 25	46	5	0.13	84
i 28	30	3	0.22	64
i 28	34	8	0.16	60
i 28	42	5	0.19	62
i 28	47	3	0.17	68
i 28	50	3	0.07	60
i 28	53	3	0.13	62
i 28	56	8	0.06	62
i 29	32	4	0.13	84
i 29	36	3	0.05	82
i 29	39	3	0.15	84
i 29	43	5	0.17	72
i 31	34	4	0.1	40
i 31	38	3	0.2	46
i 31	41.5	5	0.04	48
i 31	47	8	0.09	46
i 31	55	4	0.11	36
i 31	59	3	0.18	38
i 34	36	8	0.2	50
i 34	44	5	0.07	50
i 34	50	5	0.08	56
i 34	55	3	0.21	54
i 34	58	5	0.1	52
i 34	63	3	0.16	50
i 34	67	4	0.15	48
e

</CsScore>
</CsoundSynthesizer>
