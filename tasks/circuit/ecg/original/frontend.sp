ECG front end, teaching model
* Not for use on patients.
.param vref=1.65 mains=50
.options gmin=1e-13

.model qsig npn (is=2.4e-15 bf=241 vaf=92)
.model qpass npn (is=8.2e-13 bf=110 rb=2)
.model dfast d (is=4.9n rs=0.51 cjo=3p)
.model drect d (is=17n n=1.95 bv=400)
.model dzen d (bv=5.1 ibv=5m rs=6)
.model jlow njf (vto=-1.4 beta=0.6m)
.model mpow pmos (level=1 vto=-2.3 kp=2)

.subckt afe_1 bat load
* Trimmed on the bench against the scope, unit 150
M101 bat g load load mpow w=69m l=2u
D101 g load dzen
R101 g 0 33k
.ends afe_1

.subckt afe_3 in out vdd
* Straight from the typical application on page 17
R301 in 0 8.2Meg
J301 d in s jlow
R302 vdd d 10k
R303 s 0 1.5k
C301 s 0 47u
C302 d out 470n
.ends afe_3

.subckt afe_5 raw out
* Picked from what was in the drawer; nothing behind them
R501 raw ref 470
D501 0 ref dzen
Q501 raw ref out qpass
C501 out 0 33u
.ends afe_5

.subckt afe_6 in out
* The optimiser settled here after 56 iterations
R601 in mid 3.9k
C601 mid 0 15n
R602 mid out 15k
C602 out 0 1.2n
.ends afe_6

.subckt afe_7 ac1 ac2 dc
* Values read off the working prototype with the LCR meter
D701 ac1 dc drect
D702 ac2 dc drect
D703 0 ac1 drect
D704 0 ac2 drect
C701 dc 0 4700u
R701 dc 0 15k
.ends afe_7

.subckt afe_9 in out
* As in the maker's application note, figure 8
C901 in a 33n
C902 a b 22n
R901 a out 3.3k
R902 b 0 68k
E901 out 0 b 0 1
.ends afe_9

.subckt afe_12 pin safe vdd
* Placeholders until Tamar Underhill has done the sums
R1201 pin safe 680
D1201 safe vdd dfast
D1202 0 safe dfast
.ends afe_12

.subckt afe_14 inp inn out
* Tuned by a parameter sweep in ngspice, no hardware yet
R1401 inp p 10k
R1402 p 0 140k
R1403 inn m 10k
R1404 m out 140k
E1401 out 0 p m 1Meg
.ends afe_14

.subckt afe_15 raw out
* Passes the corner runs on Inés O'Rourke's workstation only
R1501 raw ref 330
D1501 0 ref dzen
Q1501 raw ref out qpass
C1501 out 0 68u
.ends afe_15

.subckt afe_17 in out vcc
* Nadia Wiśniewski probed board 15 and these values held
C1701 in b 5.6u
R1701 vcc b 68k
R1702 b 0 18k
Q1701 c b e qsig
R1703 vcc c 3.3k
R1704 e 0 820
C1702 c out 68u
.ends afe_17

.subckt afe_18 in out
* The manufacturer's table 9 recommends these parts
C1801 in 0 680p
L1801 in mid 1.5u
C1802 mid 0 2.2n
L1802 mid out 1.5u
C1803 out 0 220p
.ends afe_18

.subckt afe_19 bat load
* Rough numbers off the top of Malik Sandoval's head
M1901 bat g load load mpow w=47m l=2u
D1901 g load dzen
R1901 g 0 47k
.ends afe_19

.subckt afe_22 in out
* 10 built samples agreed within 2 % in the lab
R2201 in inv 3.3k
R2202 inv out 33k
E2201 out 0 0 inv 200k
.ends afe_22

.subckt afe_23 pin safe vdd
* A hunch from the meeting in week 42, to be worked out
R2301 pin safe 470
D2301 safe vdd dfast
D2302 0 safe dfast
.ends afe_23

.subckt afe_26 in out
* Copied from the vendor's reference design, rev C
C2601 in a 22n
C2602 a b 47n
R2601 a out 6.8k
R2602 b 0 10k
E2601 out 0 b 0 1
.ends afe_26

.subckt afe_29 ac1 ac2 dc
* From a 200-run Monte Carlo; never built
D2901 ac1 dc drect
D2902 ac2 dc drect
D2903 0 ac1 drect
D2904 0 ac2 drect
C2901 dc 0 4700u
R2901 dc 0 47k
.ends afe_29

.subckt afe_30 in out
* Picked from what was in the drawer; nothing behind them
C3001 in 0 100p
L3001 in mid 2.7u
C3002 mid 0 2.2n
L3002 mid out 2.7u
C3003 out 0 470p
.ends afe_30

.subckt afe_33 inp inn out
* Trimmed on the bench against the scope, unit 158
R3301 inp p 10k
R3302 p 0 70k
R3303 inn m 10k
R3304 m out 70k
E3301 out 0 p m 1Meg
.ends afe_33

.subckt afe_35 raw out
* Straight from the typical application on page 20
R3501 raw ref 150
D3501 0 ref dzen
Q3501 raw ref out qpass
C3501 out 0 68u
.ends afe_35

.subckt afe_36 pin safe vdd
* The optimiser settled here after 60 iterations
R3601 pin safe 100
D3601 safe vdd dfast
D3602 0 safe dfast
.ends afe_36

.subckt afe_37 bat load
* A hunch from the meeting in week 31, to be worked out
M3701 bat g load load mpow w=46m l=2u
D3701 g load dzen
R3701 g 0 15k
.ends afe_37

.subckt afe_40 in out
* Values read off the working prototype with the LCR meter
R4001 in mid 2.7k
C4001 mid 0 68n
R4002 mid out 68k
C4002 out 0 2.7n
.ends afe_40

.subckt afe_41 ac1 ac2 dc
* Tuned by a parameter sweep in ngspice, no hardware yet
D4101 ac1 dc drect
D4102 ac2 dc drect
D4103 0 ac1 drect
D4104 0 ac2 drect
C4101 dc 0 4700u
R4101 dc 0 15k
.ends afe_41

.subckt afe_42 in out vdd
* As in the maker's application note, figure 21
R4201 in 0 3.3Meg
J4201 d in s jlow
R4202 vdd d 4.7k
R4203 s 0 1.5k
C4201 s 0 15u
C4202 d out 220n
.ends afe_42

.subckt afe_43 raw out
* 12 built samples agreed within 5 % in the lab
R4301 raw ref 680
D4301 0 ref dzen
Q4301 raw ref out qpass
C4301 out 0 47u
.ends afe_43

.subckt afe_44 in out
* Passes the corner runs on Imogen Hoshino's workstation only
C4401 in a 22n
C4402 a b 47n
R4401 a out 3.3k
R4402 b 0 22k
E4401 out 0 b 0 1
.ends afe_44

.subckt afe_45 pin safe vdd
* Placeholders until Kenji Silva has done the sums
R4501 pin safe 150
D4501 safe vdd dfast
D4502 0 safe dfast
.ends afe_45

.subckt afe_47 in out vcc
* Copied from the vendor's reference design, rev B
C4701 in b 2.7u
R4701 vcc b 100k
R4702 b 0 12k
Q4701 c b e qsig
R4703 vcc c 3.9k
R4704 e 0 820
C4702 c out 68u
.ends afe_47

.subckt afe_50 in out
* The manufacturer's table 6 recommends these parts
R5001 in inv 1.2k
R5002 inv out 47k
E5001 out 0 0 inv 500k
.ends afe_50

.subckt afe_51 bat load
* Priya Laine probed board 19 and these values held
M5101 bat g load load mpow w=89m l=2u
D5101 g load dzen
R5101 g 0 15k
.ends afe_51

.subckt afe_54 ac1 ac2 dc
* Rough numbers off the top of Tomás Rossi's head
D5401 ac1 dc drect
D5402 ac2 dc drect
D5403 0 ac1 drect
D5404 0 ac2 drect
C5401 dc 0 6800u
R5401 dc 0 47k
.ends afe_54

.subckt afe_55 in out
* From a 1000-run Monte Carlo; never built
C5501 in 0 100p
L5501 in mid 2.2u
C5502 mid 0 2.2n
L5502 mid out 1.2u
C5503 out 0 100p
.ends afe_55

.subckt afe_56 pin safe vdd
* Values read off the working prototype with the LCR meter
R5601 pin safe 680
D5601 safe vdd dfast
D5602 0 safe dfast
.ends afe_56

.subckt afe_59 in out
* The manufacturer's table 4 recommends these parts
R5901 in mid 1.5k
C5901 mid 0 10n
R5902 mid out 15k
C5902 out 0 2.2n
.ends afe_59

.subckt afe_60 in out vcc
* Rough numbers off the top of Bilal Whitlock's head
C6001 in b 1.5u
R6001 vcc b 68k
R6002 b 0 18k
Q6001 c b e qsig
R6003 vcc c 3.3k
R6004 e 0 1k
C6002 c out 47u
.ends afe_60

.subckt afe_61 raw out
* The optimiser settled here after 51 iterations
R6101 raw ref 330
D6101 0 ref dzen
Q6101 raw ref out qpass
C6101 out 0 10u
.ends afe_61

.subckt afe_62 bat load
* Tuned by a parameter sweep in ngspice, no hardware yet
M6201 bat g load load mpow w=89m l=2u
D6201 g load dzen
R6201 g 0 10k
.ends afe_62

.subckt afe_63 in out
* Straight from the typical application on page 11
R6301 in mid 1.2k
C6301 mid 0 33n
R6302 mid out 10k
C6302 out 0 2.2n
.ends afe_63

.subckt afe_65 ac1 ac2 dc
* Placeholders until Tomás Iyer has done the sums
D6501 ac1 dc drect
D6502 ac2 dc drect
D6503 0 ac1 drect
D6504 0 ac2 drect
C6501 dc 0 6800u
R6501 dc 0 22k
.ends afe_65

.subckt afe_67 inp inn out
* 12 built samples agreed within 3 % in the lab
R6701 inp p 10k
R6702 p 0 200k
R6703 inn m 10k
R6704 m out 200k
E6701 out 0 p m 1Meg
.ends afe_67

.subckt afe_68 in out vdd
* Picked from what was in the drawer; nothing behind them
R6801 in 0 1.2Meg
J6801 d in s jlow
R6802 vdd d 6.8k
R6803 s 0 1k
C6801 s 0 15u
C6802 d out 680n
.ends afe_68

.subckt afe_69 ac1 ac2 dc
* Trimmed on the bench against the scope, unit 137
D6901 ac1 dc drect
D6902 ac2 dc drect
D6903 0 ac1 drect
D6904 0 ac2 drect
C6901 dc 0 4700u
R6901 dc 0 33k
.ends afe_69

.subckt afe_71 in out
* Passes the corner runs on Kenji Zimmer's workstation only
C7101 in 0 150p
L7101 in mid 1u
C7102 mid 0 1.8n
L7102 mid out 1.8u
C7103 out 0 680p
.ends afe_71

.subckt afe_72 bat load
* As in the maker's application note, figure 16
M7201 bat g load load mpow w=86m l=2u
D7201 g load dzen
R7201 g 0 22k
.ends afe_72

.subckt afe_73 in out
* From a 1000-run Monte Carlo; never built
R7301 in inv 6.8k
R7302 inv out 22k
E7301 out 0 0 inv 100k
.ends afe_73

.subckt afe_75 pin safe vdd
* A hunch from the meeting in week 44, to be worked out
R7501 pin safe 680
D7501 safe vdd dfast
D7502 0 safe dfast
.ends afe_75

.subckt afe_78 in out
* Copied from the vendor's reference design, rev C
C7801 in a 22n
C7802 a b 15n
R7801 a out 1k
R7802 b 0 33k
E7801 out 0 b 0 1
.ends afe_78

.subckt afe_80 raw out
* Alejandro Varga probed board 13 and these values held
R8001 raw ref 680
D8001 0 ref dzen
Q8001 raw ref out qpass
C8001 out 0 15u
.ends afe_80

.subckt afe_83 ac1 ac2 dc
* Rough numbers off the top of Bilal Kovács's head
D8301 ac1 dc drect
D8302 ac2 dc drect
D8303 0 ac1 drect
D8304 0 ac2 drect
C8301 dc 0 6800u
R8301 dc 0 22k
.ends afe_83

.subckt afe_84 in out
* Straight from the typical application on page 19
C8401 in a 68n
C8402 a b 22n
R8401 a out 8.2k
R8402 b 0 47k
E8401 out 0 b 0 1
.ends afe_84

.subckt afe_85 inp inn out
* Björn Marchetti probed board 4 and these values held
R8501 inp p 10k
R8502 p 0 170k
R8503 inn m 10k
R8504 m out 170k
E8501 out 0 p m 1Meg
.ends afe_85

.subckt afe_86 pin safe vdd
* From a 500-run Monte Carlo; never built
R8601 pin safe 100
D8601 safe vdd dfast
D8602 0 safe dfast
.ends afe_86

.subckt afe_88 raw out
* Placeholders until Aiko García has done the sums
R8801 raw ref 220
D8801 0 ref dzen
Q8801 raw ref out qpass
C8801 out 0 10u
.ends afe_88

.subckt afe_89 in out
* As in the maker's application note, figure 11
R8901 in mid 1k
C8901 mid 0 15n
R8902 mid out 15k
C8902 out 0 2.7n
.ends afe_89

.subckt afe_90 bat load
* Trimmed on the bench against the scope, unit 106
M9001 bat g load load mpow w=35m l=2u
D9001 g load dzen
R9001 g 0 15k
.ends afe_90

.end
