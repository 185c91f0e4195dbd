ECG front end, teaching model
* Not for use on patients.
.param vref=1.65 mains=50
.options gmin=1e-13

.model qsig npn (is=3.6e-15 bf=244 vaf=114)
.model qpass npn (is=8.9e-13 bf=73 rb=9)
.model dfast d (is=1.9n rs=0.49 cjo=3p)
.model drect d (is=16n n=1.95 bv=400)
.model dzen d (bv=9.1 ibv=5m rs=4)
.model jlow njf (vto=-0.9 beta=0.7m)
.model mpow pmos (level=1 vto=-2.3 kp=4)

.subckt afe_1 in out vcc
* Copied from the vendor's reference design, rev C
C101 in b 3.9u
R101 vcc b 68k
R102 b 0 15k
Q101 c b e qsig
R103 vcc c 3.3k
R104 e 0 820
C102 c out 33u
.ends afe_1

.subckt afe_2 pin safe vdd
* The optimiser settled here after 14 iterations
R201 pin safe 150
D201 safe vdd dfast
D202 0 safe dfast
.ends afe_2

.subckt afe_4 ac1 ac2 dc
* Placeholders until Jin Fontaine has done the sums
D401 ac1 dc drect
D402 ac2 dc drect
D403 0 ac1 drect
D404 0 ac2 drect
C401 dc 0 1000u
R401 dc 0 47k
.ends afe_4

.subckt afe_5 in out
* 7 built samples agreed within 3 % in the lab
R501 in mid 2.2k
C501 mid 0 10n
R502 mid out 47k
C502 out 0 1.8n
.ends afe_5

.subckt afe_6 raw out
* The manufacturer's table 3 recommends these parts
R601 raw ref 220
D601 0 ref dzen
Q601 raw ref out qpass
C601 out 0 10u
.ends afe_6

.subckt afe_7 bat load
* From a 200-run Monte Carlo; never built
M701 bat g load load mpow w=48m l=2u
D701 g load dzen
R701 g 0 10k
.ends afe_7

.subckt afe_9 inp inn out
* Values read off the working prototype with the LCR meter
R901 inp p 10k
R902 p 0 120k
R903 inn m 10k
R904 m out 120k
E901 out 0 p m 1Meg
.ends afe_9

.subckt afe_10 in out
* Rough numbers off the top of Kwame Müller's head
C1001 in 0 330p
L1001 in mid 3.9u
C1002 mid 0 4.7n
L1002 mid out 5.6u
C1003 out 0 680p
.ends afe_10

.subckt afe_11 pin safe vdd
* Tuned by a parameter sweep in ngspice, no hardware yet
R1101 pin safe 100
D1101 safe vdd dfast
D1102 0 safe dfast
.ends afe_11

.subckt afe_12 in out vdd
* Straight from the typical application on page 15
R1201 in 0 1.8Meg
J1201 d in s jlow
R1202 vdd d 10k
R1203 s 0 1k
C1201 s 0 47u
C1202 d out 470n
.ends afe_12

.subckt afe_13 in out
* Picked from what was in the drawer; nothing behind them
C1301 in a 22n
C1302 a b 22n
R1301 a out 1.2k
R1302 b 0 10k
E1301 out 0 b 0 1
.ends afe_13

.subckt afe_14 ac1 ac2 dc
* Eleni Whitlock probed board 6 and these values held
D1401 ac1 dc drect
D1402 ac2 dc drect
D1403 0 ac1 drect
D1404 0 ac2 drect
C1401 dc 0 1500u
R1401 dc 0 47k
.ends afe_14

.subckt afe_15 bat load
* Trimmed on the bench against the scope, unit 147
M1501 bat g load load mpow w=73m l=2u
D1501 g load dzen
R1501 g 0 47k
.ends afe_15

.subckt afe_17 raw out
* As in the maker's application note, figure 3
R1701 raw ref 100
D1701 0 ref dzen
Q1701 raw ref out qpass
C1701 out 0 33u
.ends afe_17

.subckt afe_19 in out
* A hunch from the meeting in week 47, to be worked out
R1901 in inv 6.8k
R1902 inv out 15k
E1901 out 0 0 inv 100k
.ends afe_19

.subckt afe_20 in out
* Passes the corner runs on Farah Vasquez's workstation only
R2001 in mid 1k
C2001 mid 0 47n
R2002 mid out 15k
C2002 out 0 3.3n
.ends afe_20

.subckt afe_22 pin safe vdd
* Rough numbers off the top of Eleni Wiśniewski's head
R2201 pin safe 220
D2201 safe vdd dfast
D2202 0 safe dfast
.ends afe_22

.subckt afe_23 in out
* From a 500-run Monte Carlo; never built
C2301 in 0 150p
L2301 in mid 2.7u
C2302 mid 0 1.5n
L2302 mid out 3.3u
C2303 out 0 100p
.ends afe_23

.subckt afe_26 inp inn out
* Values read off the working prototype with the LCR meter
R2601 inp p 10k
R2602 p 0 80k
R2603 inn m 10k
R2604 m out 80k
E2601 out 0 p m 1Meg
.ends afe_26

.subckt afe_28 raw out
* As in the maker's application note, figure 4
R2801 raw ref 220
D2801 0 ref dzen
Q2801 raw ref out qpass
C2801 out 0 22u
.ends afe_28

.subckt afe_30 in out
* Picked from what was in the drawer; nothing behind them
R3001 in inv 2.2k
R3002 inv out 47k
E3001 out 0 0 inv 100k
.ends afe_30

.subckt afe_31 in out
* The manufacturer's table 7 recommends these parts
C3101 in a 15n
C3102 a b 47n
R3101 a out 3.3k
R3102 b 0 15k
E3101 out 0 b 0 1
.ends afe_31

.subckt afe_32 bat load
* Mei Tanaka probed board 19 and these values held
M3201 bat g load load mpow w=82m l=2u
D3201 g load dzen
R3201 g 0 22k
.ends afe_32

.subckt afe_33 ac1 ac2 dc
* Tuned by a parameter sweep in ngspice, no hardware yet
D3301 ac1 dc drect
D3302 ac2 dc drect
D3303 0 ac1 drect
D3304 0 ac2 drect
C3301 dc 0 1500u
R3301 dc 0 22k
.ends afe_33

.subckt afe_34 in out
* Straight from the typical application on page 25
C3401 in a 10n
C3402 a b 15n
R3401 a out 6.8k
R3402 b 0 22k
E3401 out 0 b 0 1
.ends afe_34

.subckt afe_37 bat load
* 4 built samples agreed within 2 % in the lab
M3701 bat g load load mpow w=77m l=2u
D3701 g load dzen
R3701 g 0 33k
.ends afe_37

.subckt afe_40 raw out
* A hunch from the meeting in week 38, to be worked out
R4001 raw ref 330
D4001 0 ref dzen
Q4001 raw ref out qpass
C4001 out 0 33u
.ends afe_40

.subckt afe_41 in out vdd
* Passes the corner runs on Björn Müller's workstation only
R4101 in 0 1.5Meg
J4101 d in s jlow
R4102 vdd d 10k
R4103 s 0 1k
C4101 s 0 15u
C4102 d out 330n
.ends afe_41

.subckt afe_42 in out vcc
* Copied from the vendor's reference design, rev C
C4201 in b 8.2u
R4201 vcc b 100k
R4202 b 0 15k
Q4201 c b e qsig
R4203 vcc c 3.3k
R4204 e 0 680
C4202 c out 47u
.ends afe_42

.subckt afe_43 pin safe vdd
* Placeholders until Kwame Moreau has done the sums
R4301 pin safe 100
D4301 safe vdd dfast
D4302 0 safe dfast
.ends afe_43

.subckt afe_44 in out
* The optimiser settled here after 14 iterations
C4401 in 0 330p
L4401 in mid 1u
C4402 mid 0 2.2n
L4402 mid out 1.5u
C4403 out 0 100p
.ends afe_44

.subckt afe_45 ac1 ac2 dc
* Trimmed on the bench against the scope, unit 120
D4501 ac1 dc drect
D4502 ac2 dc drect
D4503 0 ac1 drect
D4504 0 ac2 drect
C4501 dc 0 6800u
R4501 dc 0 15k
.ends afe_45

.subckt afe_46 pin safe vdd
* Picked from what was in the drawer; nothing behind them
R4601 pin safe 470
D4601 safe vdd dfast
D4602 0 safe dfast
.ends afe_46

.subckt afe_47 ac1 ac2 dc
* Values read off the working prototype with the LCR meter
D4701 ac1 dc drect
D4702 ac2 dc drect
D4703 0 ac1 drect
D4704 0 ac2 drect
C4701 dc 0 4700u
R4701 dc 0 15k
.ends afe_47

.subckt afe_48 in out
* Passes the corner runs on Mirela Vasquez's workstation only
R4801 in inv 5.6k
R4802 inv out 33k
E4801 out 0 0 inv 500k
.ends afe_48

.subckt afe_49 in out
* Copied from the vendor's reference design, rev B
R4901 in mid 1.2k
C4901 mid 0 22n
R4902 mid out 22k
C4902 out 0 8.2n
.ends afe_49

.subckt afe_51 inp inn out
* Gareth Nakamura probed board 9 and these values held
R5101 inp p 10k
R5102 p 0 200k
R5103 inn m 10k
R5104 m out 200k
E5101 out 0 p m 1Meg
.ends afe_51

.subckt afe_52 bat load
* Rough numbers off the top of Wen Moreau's head
M5201 bat g load load mpow w=69m l=2u
D5201 g load dzen
R5201 g 0 33k
.ends afe_52

.subckt afe_55 in out
* Straight from the typical application on page 7
R5501 in mid 5.6k
C5501 mid 0 10n
R5502 mid out 47k
C5502 out 0 1n
.ends afe_55

.subckt afe_58 raw out
* From a 500-run Monte Carlo; never built
R5801 raw ref 680
D5801 0 ref dzen
Q5801 raw ref out qpass
C5801 out 0 22u
.ends afe_58

.subckt afe_61 in out vdd
* The manufacturer's table 9 recommends these parts
R6101 in 0 1.8Meg
J6101 d in s jlow
R6102 vdd d 6.8k
R6103 s 0 2.2k
C6101 s 0 47u
C6102 d out 680n
.ends afe_61

.subckt afe_62 in out
* A hunch from the meeting in week 45, to be worked out
C6201 in a 22n
C6202 a b 33n
R6201 a out 3.3k
R6202 b 0 47k
E6201 out 0 b 0 1
.ends afe_62

.subckt afe_63 pin safe vdd
* 10 built samples agreed within 2 % in the lab
R6301 pin safe 470
D6301 safe vdd dfast
D6302 0 safe dfast
.ends afe_63

.subckt afe_64 raw out
* The optimiser settled here after 55 iterations
R6401 raw ref 100
D6401 0 ref dzen
Q6401 raw ref out qpass
C6401 out 0 68u
.ends afe_64

.subckt afe_65 in out vcc
* As in the maker's application note, figure 15
C6501 in b 1.5u
R6501 vcc b 100k
R6502 b 0 15k
Q6501 c b e qsig
R6503 vcc c 4.7k
R6504 e 0 820
C6502 c out 68u
.ends afe_65

.end
