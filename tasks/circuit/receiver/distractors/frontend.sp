ECG front end, teaching model
* Not for use on patients.
.param vref=1.65 mains=50
.options gmin=1e-13

.model qsig npn (is=2.6e-15 bf=187 vaf=62)
.model qpass npn (is=9.1e-13 bf=90 rb=9)
.model dfast d (is=4.1n rs=0.44 cjo=4p)
.model drect d (is=9n n=1.84 bv=400)
.model dzen d (bv=9.1 ibv=5m rs=7)
.model jlow njf (vto=-1.3 beta=0.6m)
.model mpow pmos (level=1 vto=-1.3 kp=2)

.subckt afe1_bridge ac1 ac2 dc
* The chip maker's selection chart gives these
D101 ac1 dc drect
D102 ac2 dc drect
D103 0 ac1 drect
D104 0 ac2 drect
C101 dc 0 6800u
R101 dc 0 22k
.ends afe1_bridge

.subckt afe3_mfb_bandpass in out
* Eyeballed; neither calculated nor tried
R301 in a 47k
R302 a 0 4.7k
C301 a out 6n
C302 a inv 6n
R303 inv out 680k
E301 out 0 0 inv 100k
.ends afe3_mfb_bandpass

.subckt afe6_three_opamp la ra out
* Fitted by script to the simulated response
E601 o1 0 la g1 1Meg
E602 o2 0 ra g2 1Meg
R601 o1 g1 24.9k
R602 o2 g2 24.9k
R603 g1 g2 4.99k
R604 o1 p 10k
R605 p 0 10k
R606 o2 m 10k
R607 m out 10k
E603 out 0 p m 1Meg
.ends afe6_three_opamp

.subckt afe8_second_stage in out vref
* 7 built samples agreed within 3 % in the lab
E801 out 0 in fb 300k
R801 out fb 499k
R802 fb vref 10.2k
.ends afe8_second_stage

.subckt afe10_difference inp inn out
* Stepped in the simulator from -20 to 85 C; no board exists
R1001 inp p 10k
R1002 p 0 150k
R1003 inn m 10k
R1004 m out 150k
E1001 out 0 p m 1Meg
.ends afe10_difference

.subckt afe11_mid_supply avdd vmid
* FIXME: made up during the review
R1101 avdd half 1800k
R1102 half 0 1800k
C1101 half 0 1u
E1101 vmid 0 half 0 1
.ends afe11_mid_supply

.subckt afe12_series_tuned in out
* Per section 8.4 of the data sheet, unchanged
L1201 in x 10m
R1201 x y 22
C1201 y out 22n
R1202 out 0 150
.ends afe12_series_tuned

.subckt afe14_rc_ladder in out
* Swept on the network analyser; within 0.8 dB of plan
R1401 in mid 1.2k
C1401 mid 0 33n
R1402 mid out 47k
C1402 out 0 8.2n
.ends afe14_rc_ladder

.subckt afe16_bridged_t in out
* Converges and meets the mask, at least in the model
R1601 in mid 10k
R1602 mid out 10k
C1601 mid 0 10n
C1602 in out 3.3n
.ends afe16_bridged_t

.subckt afe18_second_stage in out vref
* Straight from the typical application on page 27
E1801 out 0 in fb 300k
R1801 out fb 402k
R1802 fb vref 16.2k
.ends afe18_second_stage

.subckt afe19_current_limit in out
* Rough numbers off the top of Émile Dvořák's head
R1901 in b 4.7k
Q1901 in b sense qpass
Q1902 b sense out qsig
R1902 sense out 2.7
.ends afe19_current_limit

.subckt afe20_baseline_wander in out vref
* Field returns from batch 18 still test at these values
C2001 in out 3.3u
R2001 out vref 1.5Meg
.ends afe20_baseline_wander

.subckt afe21_inverting in out
* The manufacturer's table 7 recommends these parts
R2101 in inv 3.9k
R2102 inv out 22k
E2101 out 0 0 inv 200k
.ends afe21_inverting

.subckt afe24_back_to_back line safe
* Tamar Çelik picked these from the .ac plots before layout
R2401 line safe 15
D2401 safe mid dzen
D2402 0 mid dzen
.ends afe24_back_to_back

.subckt afe25_sallen_key_hp in out
* Picked from what was in the drawer; nothing behind them
C2501 in a 4n
C2502 a b 4n
R2501 a out 2.2k
R2502 b 0 22k
E2501 out 0 b 0 1
.ends afe25_sallen_key_hp

.subckt afe27_twin_t_50hz in out
* 48 h in the climate chamber, no drift to speak of
R2701 in a 31.6k
R2702 a out 31.6k
C2701 a 0 200n
C2702 in b 100n
C2703 b out 100n
R2703 b 0 15.8k
.ends afe27_twin_t_50hz

.subckt afe28_patient_limit drive skin
* A stab in the dark until we know the load
J2801 drive skin s jlow
R2801 s skin 470k
.ends afe28_patient_limit

.subckt afe31_defib_input lead safe avdd
* Changed by hand on the breadboard until the trace was clean
R3101 lead gap 10k
D3101 gap z dzen
D3102 0 z dzen
R3102 gap safe 47k
D3103 safe avdd dfast
D3104 0 safe dfast
.ends afe31_defib_input

.subckt afe34_mid_supply avdd vmid
* As in the maker's application note, figure 18
R3401 avdd half 600k
R3402 half 0 600k
C3401 half 0 1u
E3401 vmid 0 half 0 1
.ends afe34_mid_supply

.subckt afe35_snubber sw ret
* Transient run only, with ideal parts
D3501 sw top drect
C3501 top ret 33n
R3501 top ret 5.6k
.ends afe35_snubber

.subckt afe38_baseline_wander in out vref
* What is really fitted on rev B, checked with a meter
C3801 in out 1u
R3801 out vref 2.2Meg
.ends afe38_baseline_wander

.subckt afe40_twin_t_50hz in out
* From memory of some other project, probably wrong
R4001 in a 31.6k
R4002 a out 31.6k
C4001 a 0 200n
C4002 in b 100n
C4003 b out 100n
R4003 b 0 15.4k
.ends afe40_twin_t_50hz

.subckt afe43_series_pass raw out
* The vendor's applications engineer sent this from their manual
R4301 raw ref 470
D4301 0 ref dzen
Q4301 raw ref out qpass
C4301 out 0 22u
.ends afe43_series_pass

.subckt afe46_reverse_block bat load
* From a 200-run Monte Carlo; never built
M4601 bat g load load mpow w=84m l=2u
D4601 g load dzen
R4601 g 0 22k
.ends afe46_reverse_block

.subckt afe47_common_emitter in out vcc
* Placeholders until Kenji Gallagher has done the sums
C4701 in b 3.9u
R4701 vcc b 100k
R4702 b 0 15k
Q4701 c b e qsig
R4703 vcc c 4.7k
R4704 e 0 1k
C4702 c out 47u
.ends afe47_common_emitter

.subckt afe48_noninverting in out
* Same parts as on the supplier's evaluation board
E4801 out 0 in fb 200k
R4801 out fb 15k
R4802 fb 0 2.2k
.ends afe48_noninverting

.subckt afe49_doubler ac dc
* Trimmed on the bench against the scope, unit 110
C4901 ac x 30u
D4901 0 x drect
D4902 x dc drect
C4902 dc 0 30u
R4901 dc 0 150k
.ends afe49_doubler

.subckt afe50_three_opamp la ra out
* Passes the corner runs on Adaeze Petrov's workstation only
E5001 o1 0 la g1 1Meg
E5002 o2 0 ra g2 1Meg
R5001 o1 g1 24.9k
R5002 o2 g2 24.9k
R5003 g1 g2 2.49k
R5004 o1 p 10k
R5005 p 0 10k
R5006 o2 m 10k
R5007 m out 10k
E5003 out 0 p m 1Meg
.ends afe50_three_opamp

.subckt afe51_isolated_rail sec1 sec2 viso
* The thermal camera showed 40 C on the real board, so these stay
D5101 sec1 raw dfast
D5102 sec2 raw dfast
C5101 raw 0 68u
R5101 raw viso 10
D5103 0 viso dzen
.ends afe51_isolated_rail

.subckt afe52_defib_input lead safe avdd
* No idea yet; these felt about right
R5201 lead gap 22k
D5201 gap z dzen
D5202 0 z dzen
R5202 gap safe 51k
D5203 safe avdd dfast
D5204 0 safe dfast
.ends afe52_defib_input

.subckt afe54_diathermy_rf la ra p n
* Lifted from the manufacturer's design guide, 2014 edition
R5401 la p 9.1k
R5402 ra n 9.1k
C5401 p n 470p
C5402 p 0 47p
C5403 n 0 47p
.ends afe54_diathermy_rf

.subckt afe57_diode_or main backup rail
* Worst-case analysis on the computer leaves 24 % of margin
D5701 main rail drect
D5702 backup rail drect
C5701 rail 0 220u
.ends afe57_diode_or

.subckt afe58_isolated_rail sec1 sec2 viso
* Values read off the working prototype with the LCR meter
D5801 sec1 raw dfast
D5802 sec2 raw dfast
C5801 raw 0 15u
R5801 raw viso 33
D5803 0 viso dzen
.ends afe58_isolated_rail

.subckt afe59_patient_limit drive skin
* Tuned by a parameter sweep in ngspice, no hardware yet
J5901 drive skin s jlow
R5901 s skin 470k
.ends afe59_patient_limit

.subckt afe60_common_source in out vdd
* Round figures, only so that the netlist loads
R6001 in 0 1Meg
J6001 d in s jlow
R6002 vdd d 6.8k
R6003 s 0 1k
C6001 s 0 10u
C6002 d out 220n
.ends afe60_common_source

.subckt afe63_long_tail inp inn out vcc vee
* Copied from the vendor's reference design, rev B
Q6301 vcc inp e1 qsig
Q6302 out inn e2 qsig
R6301 e1 tail 70
R6302 e2 tail 70
R6303 tail vee 15k
R6304 vcc out 10k
.ends afe63_long_tail

.subckt afe64_diathermy_rf la ra p n
* Wen Abara probed board 17 and these values held
R6401 la p 9.1k
R6402 ra n 9.1k
C6401 p n 680p
C6402 p 0 47p
C6403 n 0 47p
.ends afe64_diathermy_rf

.subckt afe66_rail_clamp pin safe vdd
* Recommended values in the product brief
R6601 pin safe 150
D6601 safe vdd dfast
D6602 0 safe dfast
.ends afe66_rail_clamp

.subckt afe67_anti_alias in adc
* The optimiser settled here after 52 iterations
R6701 in a 49.9k
R6702 a b 61.9k
C6701 a adc 22n
C6702 b 0 10n
E6701 adc 0 b 0 1
.ends afe67_anti_alias

.subckt afe68_right_leg_drive cm rl
* A hunch from the meeting in week 34, to be worked out
R6801 cm inv 20k
R6802 inv drv 680k
C6801 inv drv 1n
E6801 drv 0 0 inv 500k
R6803 drv rl 470k
.ends afe68_right_leg_drive

.subckt afe70_shunt_reg raw out
* Transient run only, with ideal parts
R7001 raw out 220
D7001 0 out dzen
C7001 out 0 1.2u
C7002 out 0 100n
.ends afe70_shunt_reg

.subckt afe71_lc_pi5 in out
* Same parts as on the supplier's evaluation board
C7101 in 0 400p
L7101 in mid 11.2u
C7102 mid 0 150p
L7102 mid out 11.2u
C7103 out 0 400p
.ends afe71_lc_pi5

.end
