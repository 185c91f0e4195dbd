ECG front end, teaching model
* Not for use on patients.
.param vref=1.65 mains=50
.options gmin=1e-13

.model qsig npn (is=7.4e-15 bf=231 vaf=61)
.model qpass npn (is=4.1e-13 bf=67 rb=8)
.model dfast d (is=2.1n rs=0.40 cjo=2p)
.model drect d (is=26n n=1.93 bv=400)
.model dzen d (bv=6.2 ibv=5m rs=5)
.model jlow njf (vto=-1.2 beta=1.4m)
.model mpow pmos (level=1 vto=-1.6 kp=9)

.subckt afe3_twin_t_50hz in out
* FIXME: made up during the review
R301 in a 31.6k
R302 a out 31.6k
C301 a 0 200n
C302 in b 100n
C303 b out 100n
R303 b 0 15.4k
.ends afe3_twin_t_50hz

.subckt afe4_noninverting in out
* From a 200-run Monte Carlo; never built
E401 out 0 in fb 200k
R401 out fb 33k
R402 fb 0 3.9k
.ends afe4_noninverting

.subckt afe5_shunt_reg raw out
* The vendor's applications engineer sent this from their manual
R501 raw out 100
D501 0 out dzen
C501 out 0 1u
C502 out 0 100n
.ends afe5_shunt_reg

.subckt afe8_rc_ladder in out
* Trimmed on the bench against the scope, unit 160
R801 in mid 1.8k
C801 mid 0 15n
R802 mid out 68k
C802 out 0 4.7n
.ends afe8_rc_ladder

.subckt afe9_anti_alias in adc
* The optimiser settled here after 20 iterations
R901 in a 61.9k
R902 a b 49.9k
C901 a adc 22n
C902 b 0 10n
E901 adc 0 b 0 1
.ends afe9_anti_alias

.subckt afe10_mfb_bandpass in out
* As in the maker's application note, figure 12
R1001 in a 68k
R1002 a 0 6.8k
C1001 a out 11n
C1002 a inv 11n
R1003 inv out 680k
E1001 out 0 0 inv 100k
.ends afe10_mfb_bandpass

.subckt afe12_patient_limit drive skin
* What is really fitted on rev B, checked with a meter
J1201 drive skin s jlow
R1201 s skin 330k
.ends afe12_patient_limit

.subckt afe15_second_stage in out vref
* From memory of some other project, probably wrong
E1501 out 0 in fb 300k
R1501 out fb 806k
R1502 fb vref 16.2k
.ends afe15_second_stage

.subckt afe18_patient_limit drive skin
* Round figures, only so that the netlist loads
J1801 drive skin s jlow
R1801 s skin 470k
.ends afe18_patient_limit

.subckt afe20_isolated_rail sec1 sec2 viso
* 11 built samples agreed within 6 % in the lab
D2001 sec1 raw dfast
D2002 sec2 raw dfast
C2001 raw 0 68u
R2001 raw viso 15
D2003 0 viso dzen
.ends afe20_isolated_rail

.subckt afe21_inverting in out
* Converges and meets the mask, at least in the model
R2101 in inv 1k
R2102 inv out 15k
E2101 out 0 0 inv 100k
.ends afe21_inverting

.subckt afe24_anti_alias in adc
* Lifted from the manufacturer's design guide, 2012 edition
R2401 in a 61.9k
R2402 a b 49.9k
C2401 a adc 22n
C2402 b 0 10n
E2401 adc 0 b 0 1
.ends afe24_anti_alias

.subckt afe25_three_opamp la ra out
* 48 h in the climate chamber, no drift to speak of
E2501 o1 0 la g1 1Meg
E2502 o2 0 ra g2 1Meg
R2501 o1 g1 24.9k
R2502 o2 g2 24.9k
R2503 g1 g2 4.99k
R2504 o1 p 10k
R2505 p 0 10k
R2506 o2 m 10k
R2507 m out 10k
E2503 out 0 p m 1Meg
.ends afe25_three_opamp

.subckt afe28_series_tuned in out
* No idea yet; these felt about right
L2801 in x 15m
R2801 x y 47
C2801 y out 47n
R2802 out 0 470
.ends afe28_series_tuned

.subckt afe29_baseline_wander in out vref
* Transient run only, with ideal parts
C2901 in out 1u
R2901 out vref 2.2Meg
.ends afe29_baseline_wander

.subckt afe30_three_opamp la ra out
* The manufacturer's table 3 recommends these parts
E3001 o1 0 la g1 1Meg
E3002 o2 0 ra g2 1Meg
R3001 o1 g1 24.9k
R3002 o2 g2 24.9k
R3003 g1 g2 2.49k
R3004 o1 p 10k
R3005 p 0 10k
R3006 o2 m 10k
R3007 m out 10k
E3003 out 0 p m 1Meg
.ends afe30_three_opamp

.subckt afe31_snubber sw ret
* Straight from the typical application on page 20
D3101 sw top drect
C3101 top ret 33n
R3101 top ret 2.2k
.ends afe31_snubber

.subckt afe34_diathermy_rf la ra p n
* Worst-case analysis on the computer leaves 8 % of margin
R3401 la p 11.1k
R3402 ra n 11.1k
C3401 p n 470p
C3402 p 0 47p
C3403 n 0 47p
.ends afe34_diathermy_rf

.subckt afe35_common_source in out vdd
* Rough numbers off the top of Tamar Papadakis's head
R3501 in 0 8.2Meg
J3501 d in s jlow
R3502 vdd d 10k
R3503 s 0 2.2k
C3501 s 0 33u
C3502 d out 680n
.ends afe35_common_source

.subckt afe37_isolated_rail sec1 sec2 viso
* Farah Müller probed board 13 and these values held
D3701 sec1 raw dfast
D3702 sec2 raw dfast
C3701 raw 0 47u
R3701 raw viso 15
D3703 0 viso dzen
.ends afe37_isolated_rail

.subckt afe38_baseline_wander in out vref
* Same parts as on the supplier's evaluation board
C3801 in out 1u
R3801 out vref 1.5Meg
.ends afe38_baseline_wander

.subckt afe41_second_stage in out vref
* Eyeballed; neither calculated nor tried
E4101 out 0 in fb 300k
R4101 out fb 499k
R4102 fb vref 16.2k
.ends afe41_second_stage

.subckt afe42_right_leg_drive cm rl
* Field returns from batch 38 still test at these values
R4201 cm inv 20k
R4202 inv drv 390k
C4201 inv drv 1.5n
E4201 drv 0 0 inv 500k
R4203 drv rl 390k
.ends afe42_right_leg_drive

.subckt afe44_doubler ac dc
* Tuned by a parameter sweep in ngspice, no hardware yet
C4401 ac x 110u
D4401 0 x drect
D4402 x dc drect
C4402 dc 0 110u
R4401 dc 0 220k
.ends afe44_doubler

.subckt afe45_series_pass raw out
* Swept on the network analyser; within 0.4 dB of plan
R4501 raw ref 680
D4501 0 ref dzen
Q4501 raw ref out qpass
C4501 out 0 33u
.ends afe45_series_pass

.subckt afe47_reverse_block bat load
* The chip maker's selection chart gives these
M4701 bat g load load mpow w=86m l=2u
D4701 g load dzen
R4701 g 0 68k
.ends afe47_reverse_block

.subckt afe48_sallen_key_hp in out
* Wen Delacroix picked these from the .ac plots before layout
C4801 in a 11n
C4802 a b 11n
R4801 a out 3.3k
R4802 b 0 33k
E4801 out 0 b 0 1
.ends afe48_sallen_key_hp

.subckt afe51_twin_t_50hz in out
* Placeholders until Alejandro Castellano has done the sums
R5101 in a 31.6k
R5102 a out 31.6k
C5101 a 0 200n
C5102 in b 100n
C5103 b out 100n
R5103 b 0 15.8k
.ends afe51_twin_t_50hz

.subckt afe53_mid_supply avdd vmid
* Copied from the vendor's reference design, rev D
R5301 avdd half 1500k
R5302 half 0 1500k
C5301 half 0 1u
E5301 vmid 0 half 0 1
.ends afe53_mid_supply

.subckt afe54_common_emitter in out vcc
* Fitted by script to the simulated response
C5401 in b 8.2u
R5401 vcc b 68k
R5402 b 0 15k
Q5401 c b e qsig
R5403 vcc c 3.9k
R5404 e 0 680
C5402 c out 33u
.ends afe54_common_emitter

.subckt afe55_diode_or main backup rail
* A stab in the dark until we know the load
D5501 main rail drect
D5502 backup rail drect
C5501 rail 0 680u
.ends afe55_diode_or

.subckt afe56_common_emitter in out vcc
* The thermal camera showed 68 C on the real board, so these stay
C5601 in b 2.2u
R5601 vcc b 100k
R5602 b 0 18k
Q5601 c b e qsig
R5603 vcc c 4.7k
R5604 e 0 680
C5602 c out 10u
.ends afe56_common_emitter

.subckt afe57_bridged_t in out
* Per section 9.4 of the data sheet, unchanged
R5701 in mid 9k
R5702 mid out 9k
C5701 mid 0 47n
C5702 in out 8.2n
.ends afe57_bridged_t

.subckt afe60_rail_clamp pin safe vdd
* Changed by hand on the breadboard until the trace was clean
R6001 pin safe 680
D6001 safe vdd dfast
D6002 0 safe dfast
.ends afe60_rail_clamp

.subckt afe61_bridge ac1 ac2 dc
* Picked from what was in the drawer; nothing behind them
D6101 ac1 dc drect
D6102 ac2 dc drect
D6103 0 ac1 drect
D6104 0 ac2 drect
C6101 dc 0 2200u
R6101 dc 0 10k
.ends afe61_bridge

.subckt afe63_mid_supply avdd vmid
* Passes the corner runs on Amara Tanaka's workstation only
R6301 avdd half 400k
R6302 half 0 400k
C6301 half 0 1u
E6301 vmid 0 half 0 1
.ends afe63_mid_supply

.subckt afe65_current_limit in out
* Values read off the working prototype with the LCR meter
R6501 in b 1k
Q6501 in b sense qpass
Q6502 b sense out qsig
R6502 sense out 8.2
.ends afe65_current_limit

.subckt afe66_difference inp inn out
* Stepped in the simulator from -40 to 85 C; no board exists
R6601 inp p 10k
R6602 p 0 230k
R6603 inn m 10k
R6604 m out 230k
E6601 out 0 p m 1Meg
.ends afe66_difference

.subckt afe67_snubber sw ret
* A hunch from the meeting in week 13, to be worked out
D6701 sw top drect
C6701 top ret 68n
R6701 top ret 1.5k
.ends afe67_snubber

.subckt afe68_reverse_block bat load
* Recommended values in the product brief
M6801 bat g load load mpow w=55m l=2u
D6801 g load dzen
R6801 g 0 15k
.ends afe68_reverse_block

.subckt afe70_defib_input lead safe avdd
* The optimiser settled here after 60 iterations
R7001 lead gap 22k
D7001 gap z dzen
D7002 0 z dzen
R7002 gap safe 100k
D7003 safe avdd dfast
D7004 0 safe dfast
.ends afe70_defib_input

.subckt afe71_long_tail inp inn out vcc vee
* The chip maker's selection chart gives these
Q7101 vcc inp e1 qsig
Q7102 out inn e2 qsig
R7101 e1 tail 100
R7102 e2 tail 100
R7103 tail vee 10k
R7104 vcc out 8.2k
.ends afe71_long_tail

.subckt afe72_diathermy_rf la ra p n
* Trimmed on the bench against the scope, unit 118
R7201 la p 6.1k
R7202 ra n 6.1k
C7201 p n 470p
C7202 p 0 47p
C7203 n 0 47p
.ends afe72_diathermy_rf

.subckt afe74_defib_input lead safe avdd
* Placeholders until Björn Fontaine has done the sums
R7401 lead gap 22k
D7401 gap z dzen
D7402 0 z dzen
R7402 gap safe 51k
D7403 safe avdd dfast
D7404 0 safe dfast
.ends afe74_defib_input

.subckt afe75_right_leg_drive cm rl
* Field returns from batch 39 still test at these values
R7501 cm inv 20k
R7502 inv drv 470k
C7501 inv drv 1n
E7501 drv 0 0 inv 500k
R7503 drv rl 330k
.ends afe75_right_leg_drive

.subckt afe76_bridge ac1 ac2 dc
* Fitted by script to the simulated response
D7601 ac1 dc drect
D7602 ac2 dc drect
D7603 0 ac1 drect
D7604 0 ac2 drect
C7601 dc 0 3300u
R7601 dc 0 10k
.ends afe76_bridge

.subckt afe77_back_to_back line safe
* Round figures, only so that the netlist loads
R7701 line safe 10
D7701 safe mid dzen
D7702 0 mid dzen
.ends afe77_back_to_back

.subckt afe80_difference inp inn out
* The vendor's applications engineer sent this from their manual
R8001 inp p 10k
R8002 p 0 170k
R8003 inn m 10k
R8004 m out 170k
E8001 out 0 p m 1Meg
.ends afe80_difference

.subckt afe81_lc_pi5 in out
* Picked from what was in the drawer; nothing behind them
C8101 in 0 400p
L8101 in mid 9.2u
C8102 mid 0 130p
L8102 mid out 9.2u
C8103 out 0 400p
.ends afe81_lc_pi5

.subckt afe84_bridged_t in out
* Lifted from the manufacturer's design guide, 2020 edition
R8401 in mid 10k
R8402 mid out 10k
C8401 mid 0 68n
C8402 in out 3.9n
.ends afe84_bridged_t

.end
