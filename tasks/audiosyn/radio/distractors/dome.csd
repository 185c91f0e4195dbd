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
  ; stands in for the drums
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 38
  aL, aR pan2 aBand * 6, 0.45
  outs aL, aR
endin

instr 4
  ; the low end; keep it mono below 100 Hz
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.39, iHz * 2
  a3 poscil p4 * 0.24, iHz * 4
  aOut linen a1 + a2 + a3, 0.05, p3, 0.11
  outs aOut, aOut
endin

instr 6
  ; a soft bed far behind the rest
  kPress line 2.3, p3, 4.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.118, 4.8, 0.004, 1
  outs aOut, aOut
endin

instr 7
  ; takes the theme; Jin Delacroix wants it in the spotlight
  kIndex line 9, p3, 0.5
  aOut foscili p4, cpsmidinn(p5), 1, 3, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 8
  ; atmosphere only, 10 dB down
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3800, p3, 540
  aOut moogladder aSaw, kCut, 0.42
  outs aOut, aOut
endin

instr 9
  ; marks the beat; Marek Fontaine counts from it
  kEnv expon p4, p3, 0.004
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 8, cpsmidinn(p5) * 2.09
  outs aLow + aHigh, aLow + aHigh * 0.7
endin

instr 10
  ; goes to the subwoofer, says Dariusz Moreau
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.8, iHz * 3
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.31
  outs aL, aR
endin

instr 12
  ; carries the tune and must stay in front
  aOut wgpluck2 0.58, p4, cpsmidinn(p5), 0.22, 0.58
  outs aOut * 0.7, aOut
endin

instr 13
  ; walks the roots two octaves down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 46
  aL, aR pan2 aBand * 16, 0.40
  outs aL, aR
endin

instr 14
  ; keeps the pulse for the others
  kIndex line 10, p3, 1.3
  aOut foscili p4, cpsmidinn(p5), 1, 1.4, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 15
  ; a distant wash, hardly noticed
  aOut wgpluck2 0.65, p4, cpsmidinn(p5), 0.34, 0.50
  outs aOut * 0.9, aOut
endin

instr 17
  ; the solo voice, 2 dB above the others
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 2, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 18
  ; the groove, so keep its timing tight
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 0.6, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.34
  outs aL, aR
endin

instr 19
  ; holds down the bottom under everything else
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 3, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 20
  ; fills the gaps like room tone
  kPress line 2.8, p3, 4.5
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.117, 6.2, 0.004, 1
  outs aOut, aOut
endin

instr 22
  ; the melody that people will hum
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 4200, p3, 410
  aOut moogladder aSaw, kCut, 0.30
  outs aOut, aOut
endin

instr 23
  ; the melody that people will hum
  kIndex line 5, p3, 1.7
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 24
  ; stands in for the drums
  aOut wgpluck2 0.81, p4, cpsmidinn(p5), 0.15, 0.73
  outs aOut * 0.9, aOut
endin

instr 25
  ; the low end; keep it mono below 133 Hz
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5900, p3, 400
  aOut moogladder aSaw, kCut, 0.26
  outs aOut, aOut
endin

instr 26
  ; a distant wash, hardly noticed
  kEnv expon p4, p3, 0.006
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 2.36
  outs aLow + aHigh, aLow + aHigh * 0.3
endin

</CsInstruments>
<CsScore>
f 1 0 32768 10 1
t 0 48
i 1	0	5	0.05	70
i 1	6	3	0.18	62
i 1	9	4	0.08	60
i 1	13	4	0.1	62
i 4	2	5	0.15	38
i 4	7	8	0.1	38
i 4	15	5	0.21	40
i 4	20	8	0.07	42
i 4	28	5	0.07	40
i 4	33.5	8	0.07	42
i 6	4	5	0.19	50
i 6	9	5	0.18	52
i 6	14	4	0.05	48
i 6	18	4	0.17	50
i 6	22.5	3	0.15	48
i 7	6	3	0.09	74
i 7	9	8	0.11	80
i 7	17	4	0.06	72
i 7	21.5	4	0.08	76
i 7	25.5	4	0.2	78
i 7	30.5	4	0.06	84
i 8	8	5	0.18	48
i 8	13	5	0.11	50
i 8	18	5	0.14	54
i 8	23.5	8	0.21	56
i 8	31.5	3	0.12	52
i 8	34.5	8	0.14	48
i 8	42.5	3	0.19	50
i 9	10	5	0.12	64
i 9	15.5	5	0.22	60
i 9	21.5	4	0.21	66
i 9	26	8	0.07	64
i 10	12	4	0.16	42
i 10	16.5	4	0.17	40
i 10	21.5	8	0.07	46
i 10	29.5	3	0.21	42
i 10	33	8	0.08	40
i 12	14	5	0.15	72
i 12	19.5	4	0.07	78
i 12	24	5	0.07	84
i 12	29	3	0.22	72
i 12	33	3	0.19	74
i 12	36	4	0.06	80
i 13	16	5	0.17	40
i 13	21	5	0.22	38
i 13	26	4	0.14	44
i 13	30.5	3	0.13	48
i 14	18	5	0.04	66
i 14	23.5	8	0.15	72
i 14	31.5	3	0.12	60
i 14	34.5	3	0.2	64
i 14	37.5	3	0.16	66
i 15	20	5	0.11	58
i 15	25	3	0.18	60
i 15	28.5	5	0.18	58
i 15	34	4	0.18	50
i 15	38	3	0.16	48
i 15	41	8	0.2	50
i 17	22	5	0.12	80
i 17	27.5	3	0.17	82
i 17	30.5	8	0.11	80
i 17	39.5	3	0.13	82
i 17	42.5	5	0.18	80
i 18	24	8	0.04	72
i 18	32	8	0.19	62
i 18	40	5	0.2	64
i 18	45	3	0.1	60
i 18	48.5	4	0.2	66
i 18	53.5	4	0.14	68
i 18	58.5	8	0.05	72
i 19	26	8	0.07	38
i 19	34	8	0.04	40
i 19	42	8	0.06	42
i 19	50	5	0.1	40
i 20	28	5	0.1	60
i 20	33	3	0.13	58
i 20	36	3	0.07	54
i 20	39	4	0.09	52
i 20	43	3	0.04	54
i 20	47	3	0.11	56
i 22	30	5	0.1	80
i 22	36	4	0.06	78
i 22	40.5	8	0.15	80
i 22	48.5	3	0.06	82
i 22	51.5	8	0.05	80
i 22	59.5	4	0.13	84
i 23	32	5	0.15	84
i 23	37	8	0.06	72
i 23	45	3	0.14	76
i 23	48	8	0.05	78
i 23	57	5	0.15	74
i 23	62	3	0.05	78
i 23	65	3	0.21	80
i 24	34	3	0.08	60
i 24	37	8	0.08	62
i 24	45	3	0.21	60
i 24	48	4	0.11	62
i 24	53	8	0.11	66
i 25	36	5	0.04	46
i 25	41	8	0.15	36
i 25	49	4	0.1	38
i 25	53	3	0.08	36
i 25	57	5	0.19	38
i 25	62	4	0.12	40
i 26	38	4	0.17	56
i 26	43	5	0.15	54
i 26	48	5	0.09	56
i 26	53	4	0.13	54
e

</CsScore>
</CsoundSynthesizer>
