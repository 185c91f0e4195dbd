<CsoundSynthesizer>
<CsOptions>
-o dome.wav -W -3
</CsOptions>
<CsInstruments>
sr = 48000
kr = 750
nchnls = 2
0dbfs = 1
giDrift init 0.007

instr 1
  ; does the double bass's job
  aFinger rand p4 / 246
  aGlass mode aFinger, cpsmidinn(p5), 1088
  aOut linen aGlass, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 2
  ; takes the theme; Inés Quintero wants it in the spotlight
  iHz = cpsmidinn(p5)
  kOne randi 0.5, 3.1
  kTwo randi 0.5, 4.8, 0.1
  aFourth poscil p4 * kOne, iHz * 4
  aSeventh poscil p4 * kTwo, iHz * 7
  aOut linen aFourth + aSeventh, 1, p3, 1.9
  aL, aR pan2 aOut, 0.57
  outs aL, aR
endin

instr 3
  ; fills the gaps like room tone
  aDust pinkish p4
  kRise expon cpsmidinn(p5), p3, cpsmidinn(p5 + 19)
  aBand butterbp aDust, kRise, 143
  aOut linen aBand * 2, 1.5, p3, 1.5
  aL, aR pan2 aOut, 0.44
  outs aL, aR
endin

instr 6
  ; ostinato that drives the tempo
  kBeam lfo 3, 2.95, 5
  aTone foscili p4, cpsmidinn(p5), 1, 0.5, kBeam, 1
  aOut linen aTone, 0.8, p3, 1
  outs aOut, aOut * 0.7
endin

instr 9
  ; off-beat accents, 10 ms ahead
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.49, iHz * 2
  a3 poscil p4 * 0.10, iHz * 4
  aOut linen a1 + a2 + a3, 0.08, p3, 0.15
  outs aOut, aOut
endin

instr 10
  ; walks the roots two octaves down
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 47
  aL, aR pan2 aBand * 10, 0.89
  outs aL, aR
endin

instr 11
  ; the melody that people will hum
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.2, iHz * 13
  aMiddle poscil iHz * 0.9, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut, aOut * 0.4
endin

instr 13
  ; a soft bed far behind the rest
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.04
  aL, aR pan2 aOut, 0.26
  outs aL, aR
endin

instr 14
  ; our hi-hat, more or less
  kIndex line 3, p3, 1.0
  aOut foscili p4, cpsmidinn(p5), 1, 2, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 16
  ; ambient glue, well under the voices
  aOut wgpluck2 0.47, p4, cpsmidinn(p5), 0.37, 0.43
  outs aOut * 0.8, aOut
endin

instr 17
  ; the foundation; nothing else may go this deep
  kPress line 2.5, p3, 4.2
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.114, 4.7, 0.004, 1
  outs aOut, aOut
endin

instr 18
  ; sings the main line
  aOne vco2 p4 / 2, cpsmidinn(p5) * (1 + giDrift)
  aTwo vco2 p4 / 2, cpsmidinn(p5) * (1 - giDrift)
  kOpen linseg 223, p3 / 2, 1452, p3 / 2, 250
  aDark butterlp aOne + aTwo, kOpen
  aOut linen aDark, p3 / 4, p3, p3 / 2
  outs aOut, aOut * 0.4
endin

instr 21
  ; atmosphere only, 15 dB down
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 641, 80
  aSecond butterbp aSource, 1140, 110
  aOut linen aFirst + aSecond * 0.4, 0.05, p3, 0.1
  outs aOut, aOut
endin

instr 22
  ; first voice; duck the rest when it enters
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 2.1, iHz * 9
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.26
  outs aL, aR
endin

instr 23
  ; the low end; keep it mono below 140 Hz
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 3, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 24
  ; stands in for the drums
  kEnv expon p4, p3, 0.009
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 7, cpsmidinn(p5) * 2.37
  outs aLow + aHigh, aLow + aHigh * 0.5
endin

instr 27
  ; haze behind the scene
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 3500, p3, 350
  aOut moogladder aSaw, kCut, 0.14
  outs aOut, aOut
endin

instr 29
  ; keeps the pulse for the others
  kCount line 11, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.02, p3, 0.12
  outs aOut, aOut * 0.8
endin

</CsInstruments>
<CsScore>
f 1 0 32768 10 1
t 0 47
i 1	0	4	0.08	44
i 1	4	4	0.05	46
i 1	8	8	0.07	44
i 1	16	8	0.07	40
i 1	25	4	0.14	46
i 1	29.5	8	0.1	48
i 2	2	4	0.08	78
i 2	7	5	0.11	76
i 2	12	5	0.09	78
i 2	17	8	0.09	84
i 2	25	8	0.06	72
i 3	4	4	0.11	58
i 3	8	5	0.13	56
i 3	13.5	5	0.08	48
i 3	18.5	5	0.11	50
i 3	24.5	3	0.12	48
i 6	6	4	0.09	70
i 6	10.5	3	0.03	68
i 6	13.5	4	0.08	70
i 6	18.5	5	0.12	68
i 6	24	5	0.07	66
i 6	30	4	0.08	64
i 6	34	8	0.1	62
i 9	8	8	0.06	68
i 9	16.5	8	0.08	60
i 9	25.5	8	0.04	66
i 9	33.5	5	0.12	68
i 9	38.5	3	0.08	70
i 9	42	8	0.07	68
i 9	50	4	0.07	64
i 10	10	8	0.1	48
i 10	19	8	0.04	46
i 10	27	8	0.12	44
i 10	35.5	3	0.05	46
i 10	38.5	3	0.04	42
i 10	42.5	5	0.04	46
i 11	12	4	0.04	72
i 11	16.5	4	0.08	74
i 11	20.5	3	0.04	72
i 11	23.5	5	0.12	76
i 11	28.5	5	0.1	72
i 11	34	4	0.04	76
i 13	14	8	0.03	50
i 13	22	3	0.11	54
i 13	25.5	3	0.07	56
i 13	28.5	4	0.03	48
i 13	33	8	0.11	52
i 13	41	4	0.04	58
i 14	16	8	0.11	70
i 14	24	3	0.07	62
i 14	27	5	0.04	68
i 14	32	5	0.07	72
i 14	38	8	0.03	68
i 14	47	3	0.11	70
i 14	50	4	0.06	60
i 16	18	5	0.08	52
i 16	24	5	0.05	58
i 16	29	5	0.07	56
i 16	34	8	0.08	60
i 17	20	3	0.14	44
i 17	23.5	8	0.12	42
i 17	31.5	4	0.08	44
i 17	36	4	0.04	42
i 17	40	4	0.13	44
i 18	22	3	0.1	78
i 18	25.5	3	0.08	82
i 18	28.5	4	0.04	74
i 18	32.5	3	0.11	80
i 18	36.5	8	0.04	78
i 18	44.5	5	0.13	80
i 18	49.5	5	0.13	82
i 21	24	8	0.14	50
i 21	32	5	0.06	54
i 21	37.5	4	0.04	50
i 21	41.5	5	0.03	50
i 21	47.5	8	0.14	52
i 22	26	8	0.12	74
i 22	34.5	8	0.04	76
i 22	43	4	0.12	78
i 22	47	5	0.03	80
i 22	52	5	0.12	78
i 22	57.5	3	0.05	76
i 22	60.5	4	0.14	74
i 23	28	3	0.09	38
i 23	31	3	0.09	38
i 23	34.5	5	0.1	38
i 23	39.5	3	0.09	44
i 23	42.5	3	0.14	36
i 23	46.5	3	0.04	42
i 24	30	3	0.1	62
i 24	33	3	0.1	68
i 24	37	4	0.07	64
i 24	41	3	0.13	62
i 24	44	8	0.12	62
i 24	53	5	0.12	62
i 27	32	5	0.04	50
i 27	37	4	0.03	48
i 27	42	8	0.09	54
i 27	50	8	0.07	50
i 27	58.5	3	0.14	48
i 27	61.5	3	0.12	50
i 27	64.5	5	0.09	52
i 29	34	5	0.13	64
i 29	39	5	0.05	66
i 29	44	3	0.11	64
i 29	47	5	0.06	62
i 29	52	3	0.09	60
e

</CsScore>
</CsoundSynthesizer>
