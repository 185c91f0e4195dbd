<CsoundSynthesizer>
<CsOptions>
-o bells.wav -W
</CsOptions>
<CsInstruments>
sr = 48000
ksmps = 32
nchnls = 2
0dbfs = 1

#define DECAY #0.001#
gaSend init 0

instr 1 ; a struck bell
  iFreq = cpspch(p5)
  kEnv expon p4, p3, $DECAY
  aBell foscili kEnv, iFreq, 1, 1.4, \
        kEnv * 6, 1
  aLeft, aRight pan2 aBell, p6
  outs aLeft, aRight
  gaSend += aBell * 0.3
endin

/* The hall,
   shared by all bells */
instr 99
  aWetL, aWetR reverbsc gaSend, gaSend, 0.85, 9000
  if p4 > 0 then
    outs aWetL * p4, aWetR * p4
  endif
  clear gaSend
endin
</CsInstruments>
<CsScore>
f 1 0 8192 10 1
t 0 72
; start, length, level, pitch, place
i 1 0 4 0.3 8.04 0.2
i 1 1 . 0.25 8.00 0.4
i 1 2 . . 8.02 0.6
i 1 3 6 0.35 7.07 0.8
i 1 6 4 0.3 7.09 0.5
i 1 + [2 * 3] 0.2 8.05 0.1
i 99 0 18 0.5
e
</CsScore>
</CsoundSynthesizer>
