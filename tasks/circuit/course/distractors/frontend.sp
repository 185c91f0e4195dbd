ECG front end, teaching model
* Not for use on patients.
.param vref=1.65 mains=50
.options gmin=1e-13

.model qsig npn (is=4.5e-15 bf=390 vaf=86)
.model qpass npn (is=9.5e-13 bf=72 rb=5)
.model dfast d (is=4.7n rs=0.51 cjo=2p)
.model drect d (is=9n n=1.74 bv=400)
.model dzen d (bv=9.1 ibv=5m rs=4)
.model jlow njf (vto=-2.3 beta=1.8m)
.model mpow pmos (level=1 vto=-2.1 kp=4)

.subckt afe1_rc_ladder in out
* Fitted by script to the simulated response
R101 in mid 5.6k
C101 mid 0 47n
R102 mid out 15k
C102 out 0 1.5n
.ends afe1_rc_ladder

.subckt afe2_common_emitter in out vcc
* Hassan Thorne probed board 5 and these values held
C201 in b 4.7u
R201 vcc b 82k
R202 b 0 12k
Q201 c b e qsig
R203 vcc c 3.3k
R204 e 0 820
C202 c out 68u
.ends afe2_common_emitter

.subckt afe3_three_opamp la ra out
* A stab in the dark until we know the load
E301 o1 0 la g1 1Meg
E302 o2 0 ra g2 1Meg
R301 o1 g1 24.9k
R302 o2 g2 24.9k
R303 g1 g2 4.99k
R304 o1 p 10k
R305 p 0 10k
R306 o2 m 10k
R307 m out 10k
E303 out 0 p m 1Meg
.ends afe3_three_opamp

.subckt afe6_lc_pi5 in out
* The manufacturer's table 9 recommends these parts
C601 in 0 700p
L601 in mid 14.2u
C602 mid 0 210p
L602 mid out 14.2u
C603 out 0 700p
.ends afe6_lc_pi5

.subckt afe7_diathermy_rf la ra p n
* A hunch from the meeting in week 2, to be worked out
R701 la p 7.1k
R702 ra n 7.1k
C701 p n 470p
C702 p 0 47p
C703 n 0 47p
.ends afe7_diathermy_rf

.subckt afe9_patient_limit drive skin
* Recommended values in the product brief
J901 drive skin s jlow
R901 s skin 330k
.ends afe9_patient_limit

.subckt afe10_right_leg_drive cm rl
* Converges and meets the mask, at least in the model
R1001 cm inv 10k
R1002 inv drv 680k
C1001 inv drv 1n
E1001 drv 0 0 inv 500k
R1003 drv rl 390k
.ends afe10_right_leg_drive

.subckt afe12_common_source in out vdd
* What is really fitted on rev C, checked with a meter
R1201 in 0 2.2Meg
J1201 d in s jlow
R1202 vdd d 4.7k
R1203 s 0 2.2k
C1201 s 0 15u
C1202 d out 680n
.ends afe12_common_source

.subckt afe13_isolated_rail sec1 sec2 viso
* Round figures, only so that the netlist loads
D1301 sec1 raw dfast
D1302 sec2 raw dfast
C1301 raw 0 33u
R1301 raw viso 47
D1303 0 viso dzen
.ends afe13_isolated_rail

.subckt afe14_bridge ac1 ac2 dc
* 11 built samples agreed within 2 % in the lab
D1401 ac1 dc drect
D1402 ac2 dc drect
D1403 0 ac1 drect
D1404 0 ac2 drect
C1401 dc 0 1000u
R1401 dc 0 47k
.ends afe14_bridge

.subckt afe15_rail_clamp pin safe vdd
* Same parts as on the supplier's evaluation board
R1501 pin safe 100
D1501 safe vdd dfast
D1502 0 safe dfast
.ends afe15_rail_clamp

.subckt afe18_current_limit in out
* Worst-case analysis on the computer leaves 15 % of margin
R1801 in b 8.2k
Q1801 in b sense qpass
Q1802 b sense out qsig
R1802 sense out 4.7
.ends afe18_current_limit

.subckt afe21_reverse_block bat load
* Lifted from the manufacturer's design guide, 2022 edition
M2101 bat g load load mpow w=55m l=2u
D2101 g load dzen
R2101 g 0 47k
.ends afe21_reverse_block

.subckt afe22_mid_supply avdd vmid
* Changed by hand on the breadboard until the trace was clean
R2201 avdd half 1700k
R2202 half 0 1700k
C2201 half 0 1u
E2201 vmid 0 half 0 1
.ends afe22_mid_supply

.subckt afe23_second_stage in out vref
* Tuned by a parameter sweep in ngspice, no hardware yet
E2301 out 0 in fb 300k
R2301 out fb 499k
R2302 fb vref 16.2k
.ends afe23_second_stage

.subckt afe24_series_pass raw out
* From memory of some other project, probably wrong
R2401 raw ref 150
D2401 0 ref dzen
Q2401 raw ref out qpass
C2401 out 0 47u
.ends afe24_series_pass

.subckt afe25_anti_alias in adc
* FIXME: made up during the review
R2501 in a 49.9k
R2502 a b 49.9k
C2501 a adc 22n
C2502 b 0 10n
E2501 adc 0 b 0 1
.ends afe25_anti_alias

.subckt afe26_series_tuned in out
* 24 h in the climate chamber, no drift to speak of
L2601 in x 15m
R2601 x y 47
C2601 y out 15n
R2602 out 0 470
.ends afe26_series_tuned

.subckt afe27_baseline_wander in out vref
* The optimiser settled here after 23 iterations
C2701 in out 1u
R2701 out vref 2.2Meg
.ends afe27_baseline_wander

.subckt afe28_back_to_back line safe
* As in the maker's application note, figure 10
R2801 line safe 15
D2801 safe mid dzen
D2802 0 mid dzen
.ends afe28_back_to_back

.subckt afe31_second_stage in out vref
* Per section 9.1 of the data sheet, unchanged
E3101 out 0 in fb 300k
R3101 out fb 402k
R3102 fb vref 10.2k
.ends afe31_second_stage

.subckt afe33_bridged_t in out
* Transient run only, with ideal parts
R3301 in mid 10k
R3302 mid out 10k
C3301 mid 0 10n
C3302 in out 1n
.ends afe33_bridged_t

.subckt afe34_long_tail inp inn out vcc vee
* Rough numbers off the top of Imogen Dvořák's head
Q3401 vcc inp e1 qsig
Q3402 out inn e2 qsig
R3401 e1 tail 100
R3402 e2 tail 100
R3403 tail vee 10k
R3404 vcc out 10k
.ends afe34_long_tail

.subckt afe37_defib_input lead safe avdd
* The thermal camera showed 42 C on the real board, so these stay
R3701 lead gap 22k
D3701 gap z dzen
D3702 0 z dzen
R3702 gap safe 47k
D3703 safe avdd dfast
D3704 0 safe dfast
.ends afe37_defib_input

.subckt afe38_mid_supply avdd vmid
* No idea yet; these felt about right
R3801 avdd half 1200k
R3802 half 0 1200k
C3801 half 0 1u
E3801 vmid 0 half 0 1
.ends afe38_mid_supply

.subckt afe39_right_leg_drive cm rl
* Trimmed on the bench against the scope, unit 106
R3901 cm inv 10k
R3902 inv drv 470k
C3901 inv drv 1.5n
E3901 drv 0 0 inv 500k
R3903 drv rl 390k
.ends afe39_right_leg_drive

.subckt afe40_patient_limit drive skin
* Passes the corner runs on Alejandro García's workstation only
J4001 drive skin s jlow
R4001 s skin 330k
.ends afe40_patient_limit

.subckt afe41_difference inp inn out
* The vendor's applications engineer sent this from their manual
R4101 inp p 10k
R4102 p 0 170k
R4103 inn m 10k
R4104 m out 170k
E4101 out 0 p m 1Meg
.ends afe41_difference

.subckt afe42_doubler ac dc
* Field returns from batch 27 still test at these values
C4201 ac x 90u
D4201 0 x drect
D4202 x dc drect
C4202 dc 0 90u
R4201 dc 0 220k
.ends afe42_doubler

.subckt afe43_shunt_reg raw out
* Stepped in the simulator from -10 to 85 C; no board exists
R4301 raw out 220
D4301 0 out dzen
C4301 out 0 1.2u
C4302 out 0 100n
.ends afe43_shunt_reg

.subckt afe44_diathermy_rf la ra p n
* The chip maker's selection chart gives these
R4401 la p 13.1k
R4402 ra n 13.1k
C4401 p n 470p
C4402 p 0 47p
C4403 n 0 47p
.ends afe44_diathermy_rf

.subckt afe45_mfb_bandpass in out
* Eyeballed; neither calculated nor tried
R4501 in a 68k
R4502 a 0 1.2k
C4501 a out 8n
C4502 a inv 8n
R4503 inv out 330k
E4501 out 0 0 inv 100k
.ends afe45_mfb_bandpass

.subckt afe46_isolated_rail sec1 sec2 viso
* Straight from the typical application on page 11
D4601 sec1 raw dfast
D4602 sec2 raw dfast
C4601 raw 0 68u
R4601 raw viso 15
D4603 0 viso dzen
.ends afe46_isolated_rail

.subckt afe47_anti_alias in adc
* Values read off the working prototype with the LCR meter
R4701 in a 40.2k
R4702 a b 61.9k
C4701 a adc 22n
C4702 b 0 10n
E4701 adc 0 b 0 1
.ends afe47_anti_alias

.subckt afe48_snubber sw ret
* Placeholders until Marta Chaudhry has done the sums
D4801 sw top drect
C4801 top ret 33n
R4801 top ret 2.7k
.ends afe48_snubber

.subckt afe49_twin_t_50hz in out
* From a 200-run Monte Carlo; never built
R4901 in a 31.6k
R4902 a out 31.6k
C4901 a 0 200n
C4902 in b 100n
C4903 b out 100n
R4903 b 0 16.2k
.ends afe49_twin_t_50hz

.subckt afe50_noninverting in out
* Zainab Dvořák picked these from the .ac plots before layout
E5001 out 0 in fb 200k
R5001 out fb 15k
R5002 fb 0 4.7k
.ends afe50_noninverting

.subckt afe51_sallen_key_hp in out
* Copied from the vendor's reference design, rev C
C5101 in a 13n
C5102 a b 13n
R5101 a out 4.7k
R5102 b 0 68k
E5101 out 0 b 0 1
.ends afe51_sallen_key_hp

.subckt afe54_defib_input lead safe avdd
* Picked from what was in the drawer; nothing behind them
R5401 lead gap 22k
D5401 gap z dzen
D5402 0 z dzen
R5402 gap safe 100k
D5403 safe avdd dfast
D5404 0 safe dfast
.ends afe54_defib_input

.subckt afe56_inverting in out
* Swept on the network analyser; within 0.5 dB of plan
R5601 in inv 1.8k
R5602 inv out 33k
E5601 out 0 0 inv 100k
.ends afe56_inverting

.subckt afe58_diode_or main backup rail
* Converges and meets the mask, at least in the model
D5801 main rail drect
D5802 backup rail drect
C5801 rail 0 100u
.ends afe58_diode_or

.end
