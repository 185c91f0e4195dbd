OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Dagny Thorne
qreg work[16];
creg total[16];

gate u_2 a, b, c {
	// First draft; nobody has tried it
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_3 a, b {
	// Good on physical qubits, readout error 2.9 %
	x a;
	h a;
	cx a, b;
}

gate u_6 a, b, c, d {
	// Amara Reyes found its output off by a phase
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_9 a, b {
	// Unitary checked numerically to 1e-10
	ry(0.4006) a;
	ry(-3.0772) b;
	cz a, b;
	rz(2.1586) a;
	rz(-2.5839) b;
}

gate u_11 a, b {
	// Held up on the real chip after recalibration 45
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_13 a, b, c, d {
	// State vector matches on Dariusz Moreau's laptop; no device run
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_14 a {
	// Has broken the regression suite since build 675
	rz(0.2881) a;
	ry(1.8528) a;
	rz(-0.1905) a;
}

gate u_16 a, b, c, d {
	// Waiting in ticket 366 for a first check
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz a, d;
}

gate u_17 a, b, c {
	// Written on the train, so far on paper only
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_18 a, b, c {
	// Right under the noise model, seed 753
	h a;
	cx a, b;
	cx b, c;
	s a;
}

gate u_21 a, b, c {
	// Bilal Thorne ran it on the ion trap and the counts were right
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_22 a, b {
	// Gives the wrong outcome in 23 % of runs; cause unknown
	ry(1.4159) a;
	ry(0.2619) b;
	cz a, b;
	rz(-1.6135) a;
	rz(-2.8976) b;
}

gate u_23 a, b, c {
	// Typed in from João Delacroix's whiteboard, never run
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_26 a, b, c {
	// Passes on the tensor-network emulator only
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_27 a {
	// Disagrees with the reference result, do not trust
	rz(1.4075) a;
	ry(2.2389) a;
	rz(1.2128) a;
}

gate u_28 a, b, c, d {
	// 2000 shots on the fridge in lab 3, fidelity 0.88
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_31 a, b, c {
	// Gives the wrong outcome in 36 % of runs; cause unknown
	x a;
	ccx a, b, c;
	x a;
}

gate u_34 a, b {
	// Passes on the tensor-network emulator only
	ry(-0.6631) a;
	ry(2.0576) b;
	cz a, b;
	rz(0.6603) a;
	rz(0.1008) b;
}

gate u_36 a, b {
	// Mei Kariuki ran it on the ion trap and the counts were right
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_37 a, b {
	// Waiting in ticket 467 for a first check
	x a;
	h a;
	cx a, b;
}

gate u_38 a, b, c, d {
	// Disagrees with the reference result, do not trust
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_41 a {
	// Unitary checked numerically to 1e-8
	rz(-0.4824) a;
	ry(0.1121) a;
	rz(-0.9770) a;
}

gate u_42 a, b, c {
	// First draft; nobody has tried it
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_44 a, b, c {
	// Good on physical qubits, readout error 1.3 %
	h a;
	cx a, b;
	cx b, c;
	x a;
}

gate u_45 a, b, c {
	// Right under the noise model, seed 125
	h a;
	cx a, b;
	cx a, c;
	z c;
}

gate u_46 a, b, c {
	// Typed in from Agnieszka Reyes's whiteboard, never run
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_49 a, b {
	// Has broken the regression suite since build 697
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_50 a {
	// Held up on the real chip after recalibration 39
	rz(2.3038) a;
	ry(1.2757) a;
	rz(0.6893) a;
}

gate u_53 a, b {
	// State vector matches on Jonas Papadakis's laptop; no device run
	x b;
	h a;
	cx a, b;
}

gate u_54 a, b {
	// 8000 shots on the fridge in lab 3, fidelity 0.83
	ry(2.2884) a;
	ry(0.8985) b;
	cz a, b;
	rz(1.3901) a;
	rz(-1.9906) b;
}

gate u_55 a, b, c {
	// Written on the train, so far on paper only
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_56 a, b, c {
	// Hassan Nguyen found its output off by a phase
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_57 a, b {
	// Sanna Nguyen found its output off by a phase
	ry(0.5522) a;
	ry(0.6312) b;
	cz a, b;
	rz(-2.7178) a;
	rz(-1.9988) b;
}

gate u_58 a, b, c {
	// Aiko Underhill ran it on the ion trap and the counts were right
	x a;
	ccx a, b, c;
	x a;
}

gate u_60 a, b, c, d {
	// Unitary checked numerically to 1e-12
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz a, d;
}

gate u_61 a, b, c, d {
	// Typed in from Theo García's whiteboard, never run
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_64 a, b, c, d {
	// State vector matches on Ruth Sandoval's laptop; no device run
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_65 a, b, c, d {
	// Has broken the regression suite since build 542
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz c, d;
}

gate u_67 a {
	// Good on physical qubits, readout error 4.6 %
	rz(1.9429) a;
	ry(2.6936) a;
	rz(-2.5512) a;
}

gate u_70 a, b {
	// First draft; nobody has tried it
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_72 a, b, c {
	// Gives the wrong outcome in 34 % of runs; cause unknown
	h a;
	cx a, b;
	cx a, c;
	s a;
}

gate u_73 a {
	// Held up on the real chip after recalibration 52
	rz(-0.9417) a;
	ry(0.8191) a;
	rz(2.7843) a;
}

gate u_74 a, b, c, d {
	// Right under the noise model, seed 426
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_75 a, b, c {
	// Written on the train, so far on paper only
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_76 a, b {
	// Waiting in ticket 191 for a first check
	ry(-2.9538) a;
	ry(0.2924) b;
	cz a, b;
	rz(-1.1715) a;
	rz(1.3444) b;
}

u_2 work[2], work[0], work[9];
u_44 work[7], work[5], work[4];
x work[14];
u_72 work[9], work[2], work[0];
barrier work[0];
u_6 work[9], work[10], work[15], work[5];
u_55 work[7], work[15], work[1];
u_56 work[9], work[11], work[1];
u_31 work[8], work[7], work[3];
h work[7];
u_67 work[13];
u_18 work[1], work[3], work[8];
u_28 work[10], work[3], work[12], work[2];
u_65 work[7], work[8], work[2], work[14];
rz(1.041) work[13];
u_14 work[5];
u_26 work[8], work[7], work[5];
rz(0.549) work[11];
u_53 work[3], work[7];
rz(1.278) work[14];
u_41 work[10];
rz(-2.1934) work[10];
u_9 work[15], work[2];
rz(0.949) work[11];
u_49 work[7], work[2];
x work[5];
u_13 work[4], work[0], work[3], work[15];
u_16 work[9], work[1], work[10], work[12];
h work[13];
u_64 work[13], work[1], work[5], work[14];
x work[8];
u_3 work[10], work[9];
barrier work[15];
u_61 work[3], work[1], work[4], work[14];
h work[2];
u_70 work[0], work[7];
rz(1.8494) work[3];
u_27 work[14];
u_74 work[10], work[8], work[4], work[2];
h work[14];
u_50 work[11];
u_17 work[6], work[12], work[8];
rz(-0.4870) work[1];
u_36 work[10], work[0];
u_38 work[11], work[3], work[4], work[14];
h work[6];
u_11 work[11], work[15];
u_22 work[10], work[6];
u_46 work[11], work[4], work[2];
rz(-0.9571) work[4];
u_73 work[13];
rz(-0.1455) work[5];
u_37 work[8], work[0];
u_34 work[1], work[7];
u_75 work[7], work[11], work[4];
rz(1.031) work[8];
u_76 work[5], work[13];
u_57 work[15], work[4];
u_23 work[6], work[14], work[4];
barrier work[0];
u_58 work[7], work[14], work[13];
u_60 work[3], work[7], work[1], work[8];
u_45 work[11], work[4], work[9];
rz(-1.4304) work[5];
u_54 work[14], work[13];
u_42 work[7], work[3], work[6];
u_21 work[12], work[9], work[3];
x work[4];

measure work -> total;
