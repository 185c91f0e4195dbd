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

instr 3
  ; does the double bass's job
  aOut wgpluck2 0.72, p4, cpsmidinn(p5), 0.31, 0.54
  outs aOut * 0.6, aOut
endin

instr 4
  ; the melody that people will hum
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 2, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 6
  ; the click that the players lock to
  aDust pinkish p4
  kRise expon cpsmidinn(p5), p3, cpsmidinn(p5 + 18)
  aBand butterbp aDust, kRise, 141
  aOut linen aBand * 2, 1.5, p3, 1.5
  outs aOut, aOut * 0.4
endin

instr 9
  ; fills the gaps like room tone
  iHz = cpsmidinn(p5)
  kOne randi 0.5, 4.8
  kTwo randi 0.5, 5.2, 0.4
  aFourth poscil p4 * kOne, iHz * 4
  aSeventh poscil p4 * kTwo, iHz * 7
  aOut linen aFourth + aSeventh, 1, p3, 1.7
  outs aOut * 0.6, aOut
endin

instr 10
  ; walks the roots two octaves down
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.9, iHz * 5
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.72
  outs aL, aR
endin

instr 11
  ; our hi-hat, more or less
  kPress line 2.0, p3, 3.1
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.137, 5.7, 0.004, 1
  outs aOut, aOut
endin

instr 12
  ; haze behind the scene
  kBeam lfo 7, 6.37, 5
  aTone foscili p4, cpsmidinn(p5), 1, 2.5, kBeam, 1
  aOut linen aTone, 0.6, p3, 1
  outs aOut * 0.5, aOut
endin

instr 13
  ; sings the main line
  kCount line 14, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.04, p3, 0.13
  aL, aR pan2 aOut, 0.45
  outs aL, aR
endin

instr 15
  ; this is what the audience follows
  iHz = cpsmidinn(p5)
  aSub poscil 0.3, iHz / 2
  aEight poscil 0.8, iHz
  aFifth poscil 0.3, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.009, p3, 0.08
  aL, aR pan2 aOut, 0.81
  outs aL, aR
endin

instr 17
  ; keeps the pulse for the others
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 1900, p3, 350
  aOut moogladder aSaw, kCut, 0.48
  outs aOut, aOut
endin

instr 20
  ; pedal notes, felt more than heard
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 1.4, iHz * 6
  aMiddle poscil iHz * 0.8, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  outs aOut, aOut
endin

instr 23
  ; ambient glue, well under the voices
  kIndex line 8, p3, 0.7
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.01, p3, 0.1
  outs aOut, aOut
endin

instr 24
  ; goes to the subwoofer, says Mirela Lindqvist
  aFinger rand p4 / 179
  aGlass mode aFinger, cpsmidinn(p5), 1029
  aOut linen aGlass, p3 / 3, p3, p3 / 3
  outs aOut, aOut * 0.9
endin

instr 26
  ; should only be missed when it stops
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.05
  outs aOut, aOut * 0.5
endin

instr 27
  ; first voice; duck the rest when it enters
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 60
  aL, aR pan2 aBand * 6, 0.35
  outs aL, aR
endin

instr 28
  ; stands in for the drums
  kEnv expon p4, p3, 0.006
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 4.59
  outs aLow + aHigh, aLow + aHigh * 0.9
endin

instr 29
  ; holds down the bottom under everything else
  aOne vco2 p4 / 2, cpsmidinn(p5) * (1 + giDrift)
  aTwo vco2 p4 / 2, cpsmidinn(p5) * (1 - giDrift)
  kOpen linseg 215, p3 / 2, 1296, p3 / 2, 250
  aDark butterlp aOne + aTwo, kOpen
  aOut linen aDark, p3 / 4, p3, p3 / 2
  outs aOut * 0.9, aOut
endin

instr 30
  ; off-beat accents, 6 ms ahead
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 516, 80
  aSecond butterbp aSource, 1172, 110
  aOut linen aFirst + aSecond * 0.8, 0.05, p3, 0.1
  aL, aR pan2 aOut, 0.83
  outs aL, aR
endin

</CsInstruments>
<CsScore>
f 1 0 32768 10 1
t 0 46
i 3	0	8	0.07	40
i 3	8	8	0.04	36
i 3	16	4	0.03	38
i 3	20.5	5	0.12	42
i 3	25.5	3	0.06	48
i 3	28.5	3	0.07	40
i 4	2	4	0.06	74
i 4	6	4	0.04	78
i 4	10	4	0.12	80
i 4	14	5	0.08	78
i 6	4	4	0.13	64
i 6	8	5	0.11	66
i 6	13	8	0.13	68
i 6	21	4	0.08	66
i 9	6	3	0.06	56
i 9	10	5	0.1	54
i 9	15	5	0.1	56
i 9	20	4	0.03	52
i 9	24	4	0.13	54
i 9	28.5	5	0.03	56
i 9	33.5	5	0.08	60
i 10	8	4	0.08	36
i 10	12.5	5	0.11	38
i 10	18.5	4	0.13	40
i 10	22.5	3	0.14	42
i 10	25.5	3	0.1	40
i 10	28.5	4	0.04	42
i 11	10	5	0.1	60
i 11	15	5	0.06	62
i 11	20	5	0.13	66
i 11	25	8	0.12	68
i 11	33.5	5	0.03	70
i 11	38.5	5	0.03	72
i 11	43.5	8	0.08	64
i 12	12	5	0.05	54
i 12	17	5	0.07	56
i 12	22.5	5	0.12	52
i 12	28.5	4	0.11	58
i 13	14	3	0.1	76
i 13	17	4	0.1	78
i 13	21	8	0.07	80
i 13	29	8	0.04	82
i 13	37	3	0.11	78
i 13	40.5	8	0.05	76
i 13	48.5	5	0.11	82
i 15	16	4	0.04	82
i 15	20.5	5	0.04	74
i 15	25.5	3	0.12	76
i 15	29.5	3	0.1	74
i 15	32.5	4	0.12	80
i 15	36.5	3	0.04	82
i 15	39.5	4	0.05	84
i 17	18	4	0.08	62
i 17	22.5	3	0.12	66
i 17	25.5	8	0.12	70
i 17	33.5	5	0.03	68
i 17	39	8	0.08	60
i 20	20	4	0.03	42
i 20	25	4	0.1	38
i 20	29	8	0.11	40
i 20	38	5	0.12	44
i 23	22	4	0.06	50
i 23	26.5	3	0.1	52
i 23	30	5	0.1	50
i 23	35.5	4	0.1	56
i 23	39.5	3	0.09	54
i 23	42.5	8	0.12	56
i 24	24	4	0.14	44
i 24	28	8	0.1	42
i 24	36	8	0.08	46
i 24	44	8	0.06	48
i 24	53	3	0.07	36
i 24	56	5	0.1	38
i 26	26	8	0.03	60
i 26	34	8	0.1	50
i 26	42	5	0.11	52
i 26	47	3	0.06	48
i 26	50.5	4	0.11	54
i 26	55.5	4	0.08	56
i 26	60.5	8	0.03	60
i 27	28	8	0.04	74
i 27	36	8	0.03	76
i 27	44	8	0.04	78
i 27	52	5	0.06	76
i 28	30	5	0.06	72
i 28	35	3	0.14	70
i 28	38	3	0.04	68
i 28	41	4	0.13	64
i 28	45	4	0.09	62
i 28	49	3	0.06	62
i 29	32	5	0.06	44
i 29	38	4	0.04	42
i 29	42.5	8	0.08	44
i 29	50.5	3	0.04	46
i 29	53.5	8	0.03	44
i 29	61.5	4	0.07	48
i 30	34	5	0.08	72
i 30	39	8	0.04	60
i 30	47	3	0.13	64
i 30	50	8	0.13	62
i 30	58	3	0.12	64
i 30	61	4	0.13	62
i 30	65	5	0.1	62
e

</CsScore>
</CsoundSynthesizer>
