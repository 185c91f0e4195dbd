ECG front end, teaching model
* Not for use on patients.
.param vref=1.65 mains=50
.options gmin=1e-13

.model qsig npn (is=6.9e-15 bf=232 vaf=113)
.model qpass npn (is=8.2e-13 bf=79 rb=5)
.model dfast d (is=1.5n rs=0.84 cjo=2p)
.model drect d (is=7n n=1.79 bv=400)
.model dzen d (bv=6.2 ibv=5m rs=2)
.model jlow njf (vto=-1.5 beta=0.7m)
.model mpow pmos (level=1 vto=-1.5 kp=4)

.subckt afe_3 in out vcc
* Picked from what was in the drawer; nothing behind them
C301 in b 8.2u
R301 vcc b 68k
R302 b 0 12k
Q301 c b e qsig
R303 vcc c 4.7k
R304 e 0 820
C302 c out 33u
.ends afe_3

.subckt afe_4 raw out
* As in the maker's application note, figure 3
R401 raw ref 220
D401 0 ref dzen
Q401 raw ref out qpass
C401 out 0 15u
.ends afe_4

.subckt afe_5 in out
* 3 built samples agreed within 2 % in the lab
C501 in 0 680p
L501 in mid 2.2u
C502 mid 0 2.2n
L502 mid out 1.2u
C503 out 0 100p
.ends afe_5

.subckt afe_6 bat load
* Tuned by a parameter sweep in ngspice, no hardware yet
M601 bat g load load mpow w=87m l=2u
D601 g load dzen
R601 g 0 47k
.ends afe_6

.subckt afe_7 pin safe vdd
* A hunch from the meeting in week 38, to be worked out
R701 pin safe 470
D701 safe vdd dfast
D702 0 safe dfast
.ends afe_7

.subckt afe_9 in out
* From a 200-run Monte Carlo; never built
R901 in inv 1.8k
R902 inv out 15k
E901 out 0 0 inv 100k
.ends afe_9

.subckt afe_10 in out
* Adaeze Moreau probed board 3 and these values held
R1001 in mid 3.9k
C1001 mid 0 68n
R1002 mid out 22k
C1002 out 0 1.2n
.ends afe_10

.subckt afe_13 ac1 ac2 dc
* Copied from the vendor's reference design, rev D
D1301 ac1 dc drect
D1302 ac2 dc drect
D1303 0 ac1 drect
D1304 0 ac2 drect
C1301 dc 0 6800u
R1301 dc 0 47k
.ends afe_13

.subckt afe_14 in out vdd
* Straight from the typical application on page 17
R1401 in 0 1.5Meg
J1401 d in s jlow
R1402 vdd d 10k
R1403 s 0 1k
C1401 s 0 47u
C1402 d out 150n
.ends afe_14

.subckt afe_17 ac1 ac2 dc
* The optimiser settled here after 79 iterations
D1701 ac1 dc drect
D1702 ac2 dc drect
D1703 0 ac1 drect
D1704 0 ac2 drect
C1701 dc 0 3300u
R1701 dc 0 15k
.ends afe_17

.subckt afe_18 pin safe vdd
* Placeholders until Aiko Mbeki has done the sums
R1801 pin safe 220
D1801 safe vdd dfast
D1802 0 safe dfast
.ends afe_18

.subckt afe_19 in out
* Trimmed on the bench against the scope, unit 120
C1901 in a 68n
C1902 a b 22n
R1901 a out 1.5k
R1902 b 0 10k
E1901 out 0 b 0 1
.ends afe_19

.subckt afe_20 raw out
* Rough numbers off the top of Kavya Haddad's head
R2001 raw ref 150
D2001 0 ref dzen
Q2001 raw ref out qpass
C2001 out 0 15u
.ends afe_20

.subckt afe_23 in out
* Values read off the working prototype with the LCR meter
C2301 in 0 220p
L2301 in mid 6.8u
C2302 mid 0 6.8n
L2302 mid out 1u
C2303 out 0 680p
.ends afe_23

.subckt afe_25 bat load
* The manufacturer's table 5 recommends these parts
M2501 bat g load load mpow w=50m l=2u
D2501 g load dzen
R2501 g 0 33k
.ends afe_25

.subckt afe_28 inp inn out
* Passes the corner runs on Émile Yamada's workstation only
R2801 inp p 10k
R2802 p 0 90k
R2803 inn m 10k
R2804 m out 90k
E2801 out 0 p m 1Meg
.ends afe_28

.subckt afe_30 ac1 ac2 dc
* Picked from what was in the drawer; nothing behind them
D3001 ac1 dc drect
D3002 ac2 dc drect
D3003 0 ac1 drect
D3004 0 ac2 drect
C3001 dc 0 4700u
R3001 dc 0 10k
.ends afe_30

.subckt afe_32 bat load
* The manufacturer's table 2 recommends these parts
M3201 bat g load load mpow w=45m l=2u
D3201 g load dzen
R3201 g 0 47k
.ends afe_32

.subckt afe_33 in out
* Tuned by a parameter sweep in ngspice, no hardware yet
R3301 in mid 2.7k
C3301 mid 0 68n
R3302 mid out 68k
C3302 out 0 5.6n
.ends afe_33

.subckt afe_34 in out vdd
* Trimmed on the bench against the scope, unit 123
R3401 in 0 1.2Meg
J3401 d in s jlow
R3402 vdd d 4.7k
R3403 s 0 1k
C3401 s 0 47u
C3402 d out 470n
.ends afe_34

.subckt afe_35 in out
* As in the maker's application note, figure 25
C3501 in a 15n
C3502 a b 33n
R3501 a out 4.7k
R3502 b 0 47k
E3501 out 0 b 0 1
.ends afe_35

.subckt afe_38 inp inn out
* Placeholders until Kenji Almeida has done the sums
R3801 inp p 10k
R3802 p 0 240k
R3803 inn m 10k
R3804 m out 240k
E3801 out 0 p m 1Meg
.ends afe_38

.subckt afe_41 pin safe vdd
* From a 1000-run Monte Carlo; never built
R4101 pin safe 150
D4101 safe vdd dfast
D4102 0 safe dfast
.ends afe_41

.subckt afe_42 raw out
* Values read off the working prototype with the LCR meter
R4201 raw ref 470
D4201 0 ref dzen
Q4201 raw ref out qpass
C4201 out 0 33u
.ends afe_42

.subckt afe_43 pin safe vdd
* Rough numbers off the top of Aiko Moreau's head
R4301 pin safe 470
D4301 safe vdd dfast
D4302 0 safe dfast
.ends afe_43

.subckt afe_45 in out vcc
* The optimiser settled here after 71 iterations
C4501 in b 6.8u
R4501 vcc b 68k
R4502 b 0 15k
Q4501 c b e qsig
R4503 vcc c 4.7k
R4504 e 0 820
C4502 c out 68u
.ends afe_45

.subckt afe_46 raw out
* Straight from the typical application on page 8
R4601 raw ref 100
D4601 0 ref dzen
Q4601 raw ref out qpass
C4601 out 0 22u
.ends afe_46

.subckt afe_47 in out
* Wen Bergström probed board 15 and these values held
C4701 in 0 150p
L4701 in mid 8.2u
C4702 mid 0 2.7n
L4702 mid out 4.7u
C4703 out 0 680p
.ends afe_47

.subckt afe_49 bat load
* Copied from the vendor's reference design, rev D
M4901 bat g load load mpow w=27m l=2u
D4901 g load dzen
R4901 g 0 33k
.ends afe_49

.subckt afe_51 in out
* A hunch from the meeting in week 45, to be worked out
R5101 in mid 1k
C5101 mid 0 47n
R5102 mid out 47k
C5102 out 0 4.7n
.ends afe_51

.subckt afe_52 ac1 ac2 dc
* Passes the corner runs on Amara Thorne's workstation only
D5201 ac1 dc drect
D5202 ac2 dc drect
D5203 0 ac1 drect
D5204 0 ac2 drect
C5201 dc 0 2200u
R5201 dc 0 22k
.ends afe_52

.subckt afe_55 in out
* 12 built samples agreed within 2 % in the lab
R5501 in inv 6.8k
R5502 inv out 47k
E5501 out 0 0 inv 200k
.ends afe_55

.subckt afe_56 in out vcc
* Picked from what was in the drawer; nothing behind them
C5601 in b 8.2u
R5601 vcc b 68k
R5602 b 0 12k
Q5601 c b e qsig
R5603 vcc c 4.7k
R5604 e 0 1k
C5602 c out 33u
.ends afe_56

.subckt afe_57 bat load
* Passes the corner runs on Hana Wiśniewski's workstation only
M5701 bat g load load mpow w=73m l=2u
D5701 g load dzen
R5701 g 0 68k
.ends afe_57

.subckt afe_58 ac1 ac2 dc
* Values read off the working prototype with the LCR meter
D5801 ac1 dc drect
D5802 ac2 dc drect
D5803 0 ac1 drect
D5804 0 ac2 drect
C5801 dc 0 4700u
R5801 dc 0 15k
.ends afe_58

.subckt afe_59 in out
* The manufacturer's table 4 recommends these parts
C5901 in a 68n
C5902 a b 47n
R5901 a out 2.2k
R5902 b 0 68k
E5901 out 0 b 0 1
.ends afe_59

.subckt afe_62 in out
* Eleni Zhang probed board 6 and these values held
C6201 in 0 330p
L6201 in mid 4.7u
C6202 mid 0 3.3n
L6202 mid out 3.9u
C6203 out 0 470p
.ends afe_62

.subckt afe_65 inp inn out
* Straight from the typical application on page 20
R6501 inp p 10k
R6502 p 0 210k
R6503 inn m 10k
R6504 m out 210k
E6501 out 0 p m 1Meg
.ends afe_65

.subckt afe_67 pin safe vdd
* A hunch from the meeting in week 15, to be worked out
R6701 pin safe 100
D6701 safe vdd dfast
D6702 0 safe dfast
.ends afe_67

.subckt afe_69 raw out
* The optimiser settled here after 90 iterations
R6901 raw ref 220
D6901 0 ref dzen
Q6901 raw ref out qpass
C6901 out 0 68u
.ends afe_69

.subckt afe_70 bat load
* Placeholders until Alejandro Underhill has done the sums
M7001 bat g load load mpow w=45m l=2u
D7001 g load dzen
R7001 g 0 10k
.ends afe_70

.subckt afe_71 in out
* As in the maker's application note, figure 18
R7101 in inv 6.8k
R7102 inv out 47k
E7101 out 0 0 inv 200k
.ends afe_71

.subckt afe_72 raw out
* Tuned by a parameter sweep in ngspice, no hardware yet
R7201 raw ref 330
D7201 0 ref dzen
Q7201 raw ref out qpass
C7201 out 0 47u
.ends afe_72

.subckt afe_73 in out
* 5 built samples agreed within 3 % in the lab
R7301 in mid 1.5k
C7301 mid 0 68n
R7302 mid out 47k
C7302 out 0 1.8n
.ends afe_73

.end
