<CsoundSynthesizer>
<CsOptions>
-o dome.wav -W -3
</CsOptions>
<CsInstruments>
sr = 48000
kr = 750
nchnls = 2
0dbfs = 1
giDrift init 0.008

instr 1
  ; should only be missed when it stops
  aHiss rand p4
  aBand butterbp aHiss, cpsmidinn(p5), 39
  aL, aR pan2 aBand * 11, 0.26
  outs aL, aR
endin

instr 2
  ; keeps the pulse for the others
  kBeam lfo 7, 3.95, 5
  aTone foscili p4, cpsmidinn(p5), 1, 0.5, kBeam, 1
  aOut linen aTone, 0.5, p3, 1
  outs aOut, aOut
endin

instr 3
  ; does the double bass's job
  iHz = cpsmidinn(p5)
  a1 poscil p4, iHz
  a2 poscil p4 * 0.20, iHz * 2
  a3 poscil p4 * 0.15, iHz * 3
  aOut linen a1 + a2 + a3, 0.06, p3, 0.11
  outs aOut, aOut
endin

instr 5
  ; takes the theme; Gareth Çelik wants it in the spotlight
  kEnv expon p4, p3, 0.003
  aLow poscil kEnv, cpsmidinn(p5)
  aHigh poscil kEnv / 6, cpsmidinn(p5) * 3.09
  outs aLow + aHigh, aLow + aHigh * 0.3
endin

instr 7
  ; a distant wash, hardly noticed
  kIndex line 11, p3, 0.2
  aOut foscili p4, cpsmidinn(p5), 1, 3.5, kIndex, 1
  aOut linen aOut, 0.03, p3, 0.1
  outs aOut, aOut
endin

instr 8
  ; this is what the audience follows
  iHz = cpsmidinn(p5)
  aSub poscil 0.4, iHz / 2
  aEight poscil 0.7, iHz
  aFifth poscil 0.3, iHz * 3
  aOut linen (aSub + aEight + aFifth) * p4, 0.004, p3, 0.08
  outs aOut * 0.5, aOut
endin

instr 9
  ; stands in for the drums
  iHz = cpsmidinn(p5)
  aTop poscil iHz * 0.9, iHz * 13
  aMiddle poscil iHz * 1.5, iHz * 2 + aTop
  aOut poscil p4, iHz + aMiddle
  aL, aR pan2 aOut, 0.14
  outs aL, aR
endin

instr 12
  ; walks the roots two octaves down
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 7, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 13
  ; carries the tune and must stay in front
  kCount line 9, p3, 2
  aOut buzz p4, cpsmidinn(p5), kCount, 1
  aOut linen aOut, 0.04, p3, 0.18
  outs aOut, aOut * 0.6
endin

instr 14
  ; atmosphere only, 10 dB down
  aDust pinkish p4
  kRise expon cpsmidinn(p5), p3, cpsmidinn(p5 + 5)
  aBand butterbp aDust, kRise, 150
  aOut linen aBand * 2, 1.5, p3, 1.5
  outs aOut * 0.9, aOut
endin

instr 16
  ; the foundation; nothing else may go this deep
  aSource vco2 p4, cpsmidinn(p5)
  aFirst butterbp aSource, 484, 80
  aSecond butterbp aSource, 1789, 110
  aOut linen aFirst + aSecond * 0.7, 0.05, p3, 0.1
  outs aOut, aOut * 0.4
endin

instr 17
  ; marks the beat; Björn Sandoval counts from it
  iHz = cpsmidinn(p5)
  aString pluck p4, iHz, iHz, 0, 1
  aOut linen aString, 0, p3, 0.08
  aL, aR pan2 aOut, 0.89
  outs aL, aR
endin

instr 18
  ; the melody that people will hum
  aSquare vco2 p4, cpsmidinn(p5), 10
  kSweep linseg 398, p3 * 0.4, 2869, p3 * 0.6, 871
  aOut butterlp aSquare, kSweep
  outs aOut, aOut * 0.4
endin

instr 21
  ; goes to the subwoofer, says Mei Laine
  kBeam lfo 9, 2.57, 5
  aTone foscili p4, cpsmidinn(p5), 1, 0.5, kBeam, 1
  aOut linen aTone, 0.9, p3, 1
  aL, aR pan2 aOut, 0.25
  outs aL, aR
endin

instr 22
  ; ambient glue, well under the voices
  iHz = cpsmidinn(p5)
  aMod poscil iHz * 1.6, iHz * 4
  aCar poscil p4, iHz + aMod
  aL, aR pan2 aCar, 0.58
  outs aL, aR
endin

instr 25
  ; the groove, so keep its timing tight
  a1 poscil p4, cpsmidinn(p5)
  a2 poscil p4 / 9, cpsmidinn(p5) * (2 + giDrift)
  aOut linen a1 + a2, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 26
  ; rumbles on small speakers, but we need its weight
  aFinger rand p4 / 242
  aGlass mode aFinger, cpsmidinn(p5), 1202
  aOut linen aGlass, p3 / 3, p3, p3 / 3
  outs aOut, aOut
endin

instr 27
  ; the hook, dry and in the centre of attention
  kPress line 2.6, p3, 3.1
  aOut wgbow p4, cpsmidinn(p5), kPress, 0.127, 6.1, 0.004, 1
  outs aOut, aOut
endin

instr 30
  ; haze behind the scene
  aOut wgpluck2 0.70, p4, cpsmidinn(p5), 0.20, 0.54
  outs aOut * 0.8, aOut
endin

instr 31
  ; off-beat accents, 6 ms ahead
  iHz = cpsmidinn(p5)
  kOne randi 0.5, 4.9
  kTwo randi 0.5, 6.2, 0.1
  aFourth poscil p4 * kOne, iHz * 4
  aSeventh poscil p4 * kTwo, iHz * 7
  aOut linen aFourth + aSeventh, 1, p3, 1.2
  outs aOut, aOut
endin

instr 32
  ; the click that the players lock to
  aOne vco2 p4 / 2, cpsmidinn(p5) * (1 + giDrift)
  aTwo vco2 p4 / 2, cpsmidinn(p5) * (1 - giDrift)
  kOpen linseg 256, p3 / 2, 1286, p3 / 2, 250
  aDark butterlp aOne + aTwo, kOpen
  aOut linen aDark, p3 / 4, p3, p3 / 2
  outs aOut, aOut * 0.9
endin

instr 34
  ; faint colour from the back of the hall
  aFinger rand p4 / 168
  aGlass mode aFinger, cpsmidinn(p5), 769
  aOut linen aGlass, p3 / 3, p3, p3 / 3
  outs aOut * 0.7, aOut
endin

instr 35
  ; pedal notes, felt more than heard
  aSaw vco2 p4, cpsmidinn(p5)
  kCut expon 5700, p3, 320
  aOut moogladder aSaw, kCut, 0.24
  outs aOut, aOut
endin

</CsInstruments>
<CsScore>
f 1 0 32768 10 1
t 0 49
i 1	0	3	0.11	52
i 1	3	5	0.08	54
i 1	8	4	0.07	56
i 1	12	8	0.11	58
i 1	20	8	0.08	56
i 2	2	3	0.03	66
i 2	6	4	0.09	64
i 2	11	4	0.06	68
i 2	15	4	0.08	64
i 2	19	5	0.11	66
i 2	24	8	0.1	68
i 2	32	3	0.08	70
i 3	4	5	0.09	44
i 3	9.5	8	0.06	36
i 3	18.5	5	0.13	38
i 3	23.5	4	0.07	38
i 5	6	8	0.11	76
i 5	15	3	0.13	72
i 5	18	3	0.05	76
i 5	21	3	0.05	74
i 5	24	4	0.03	76
i 5	28	3	0.06	74
i 7	8	8	0.04	58
i 7	16	4	0.1	50
i 7	20	8	0.06	50
i 7	28	3	0.13	52
i 7	31.5	4	0.09	50
i 7	36.5	8	0.06	52
i 8	10	4	0.13	78
i 8	14	4	0.1	76
i 8	18	4	0.08	78
i 8	22	3	0.11	74
i 8	26	4	0.06	72
i 8	30	4	0.09	74
i 9	12	4	0.05	66
i 9	16	5	0.03	72
i 9	22	3	0.06	60
i 9	25	4	0.08	64
i 12	14	8	0.03	38
i 12	22	5	0.1	40
i 12	27	4	0.12	44
i 12	31	5	0.07	42
i 13	16	8	0.11	78
i 13	24.5	5	0.04	76
i 13	29.5	4	0.07	78
i 13	33.5	8	0.13	84
i 14	18	5	0.06	50
i 14	23	4	0.07	48
i 14	27	4	0.11	54
i 14	31.5	8	0.03	52
i 14	40.5	3	0.05	58
i 16	20	3	0.03	42
i 16	24	3	0.11	48
i 16	27	5	0.12	40
i 16	32	5	0.12	42
i 16	37.5	4	0.09	46
i 17	22	4	0.14	64
i 17	26	8	0.09	62
i 17	35	3	0.14	64
i 17	38	3	0.09	66
i 17	41.5	4	0.09	70
i 17	46.5	5	0.09	68
i 18	24	5	0.04	74
i 18	29	3	0.05	76
i 18	32.5	5	0.1	78
i 18	38	3	0.11	74
i 18	41	3	0.03	80
i 18	45	3	0.07	82
i 21	26	5	0.03	46
i 21	31	3	0.09	44
i 21	34	8	0.13	46
i 21	42	8	0.08	48
i 21	50	5	0.05	46
i 22	28	3	0.06	58
i 22	31.5	4	0.1	56
i 22	35.5	4	0.07	54
i 22	39.5	3	0.09	60
i 22	43	5	0.05	56
i 22	48	3	0.12	58
i 22	51	3	0.11	60
i 25	30	3	0.07	70
i 25	34	4	0.03	62
i 25	38	8	0.09	60
i 25	46	4	0.03	66
i 25	50	4	0.06	72
i 25	55	3	0.08	64
i 26	32	3	0.06	48
i 26	35	3	0.03	36
i 26	38	8	0.12	38
i 26	46	5	0.09	42
i 27	34	5	0.14	74
i 27	40	5	0.13	72
i 27	45	8	0.05	76
i 27	53	4	0.12	82
i 30	36	3	0.09	60
i 30	40	5	0.14	58
i 30	45	8	0.12	60
i 30	53.5	5	0.11	50
i 30	59.5	4	0.11	52
i 31	38	5	0.04	66
i 31	44	8	0.14	64
i 31	53	3	0.13	68
i 31	57	5	0.1	66
i 32	40	4	0.13	62
i 32	44	4	0.14	64
i 32	48	4	0.08	70
i 32	52	8	0.12	72
i 34	42	5	0.03	54
i 34	47	3	0.06	60
i 34	50	3	0.08	52
i 34	53	5	0.03	50
i 34	58	4	0.14	50
i 34	62	3	0.09	48
i 34	65.5	8	0.14	52
i 35	44	3	0.05	42
i 35	47	5	0.05	44
i 35	52	8	0.1	40
i 35	61	4	0.13	42
e

</CsScore>
</CsoundSynthesizer>
