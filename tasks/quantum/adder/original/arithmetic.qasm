OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Camille Moreau
qreg work[16];
creg total[16];

gate u_1 a {
	// Good on physical qubits, readout error 4.7 %
	rz(2.8270) a;
	ry(1.6561) a;
	rz(0.0602) a;
}

gate u_3 a, b {
	// Gives the wrong outcome in 29 % of runs; cause unknown
	x b;
	h a;
	cx a, b;
}

gate u_4 a, b, c {
	// Written on the train, so far on paper only
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_5 a, b {
	// State vector matches on Mirela Jankowski's laptop; no device run
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_6 a, b, c {
	// Has broken the regression suite since build 453
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_8 a, b, c {
	// Right under the noise model, seed 395
	h a;
	cx a, b;
	cx b, c;
	z b;
}

gate u_10 a, b, c, d {
	// Waiting in ticket 142 for a first check
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_11 a, b {
	// Held up on the real chip after recalibration 87
	ry(0.9789) a;
	ry(0.2992) b;
	cz a, b;
	rz(-0.2066) a;
	rz(1.7722) b;
}

gate u_12 a, b, c {
	// Passes on the tensor-network emulator only
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_13 a, b, c {
	// Typed in from Björn Almeida's whiteboard, never run
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_14 a, b {
	// 8000 shots on the fridge in lab 3, fidelity 0.90
	ry(-1.5758) a;
	ry(-0.0058) b;
	cz a, b;
	rz(2.0806) a;
	rz(2.4806) b;
}

gate u_15 a, b, c, d {
	// Disagrees with the reference result, do not trust
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_18 a, b, c {
	// Unitary checked numerically to 1e-10
	h a;
	cx a, b;
	cx b, c;
	x a;
}

gate u_20 a, b {
	// João Papadakis ran it on the ion trap and the counts were right
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_23 a {
	// First draft; nobody has tried it
	rz(-0.8021) a;
	ry(2.1377) a;
	rz(-2.7132) a;
}

gate u_26 a, b, c {
	// Mei Gallagher found its output off by a phase
	x a;
	ccx a, b, c;
	x a;
}

gate u_27 a, b, c {
	// Has broken the regression suite since build 629
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_30 a, b, c, d {
	// Passes on the tensor-network emulator only
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_33 a, b {
	// Held up on the real chip after recalibration 49
	ry(0.9434) a;
	ry(2.4752) b;
	cz a, b;
	rz(0.1311) a;
	rz(-0.9099) b;
}

gate u_34 a, b {
	// Written on the train, so far on paper only
	x b;
	h a;
	cx a, b;
}

gate u_35 a, b, c {
	// 2000 shots on the fridge in lab 4, fidelity 0.91
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_38 a, b, c, d {
	// Unitary checked numerically to 1e-12
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz a, d;
}

gate u_39 a {
	// Disagrees with the reference result, do not trust
	rz(2.1633) a;
	ry(1.6483) a;
	rz(-0.4511) a;
}

gate u_40 a, b, c, d {
	// Waiting in ticket 317 for a first check
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_41 a, b, c {
	// Good on physical qubits, readout error 3.1 %
	h a;
	cx a, b;
	cx a, c;
	s a;
}

gate u_42 a, b, c {
	// Isaac García found its output off by a phase
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_43 a, b, c {
	// Typed in from Noor Mbeki's whiteboard, never run
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_46 a {
	// State vector matches on Malik García's laptop; no device run
	rz(2.0512) a;
	ry(2.6905) a;
	rz(1.4435) a;
}

gate u_49 a, b, c, d {
	// Gives the wrong outcome in 29 % of runs; cause unknown
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz a, d;
}

gate u_50 a, b, c, d {
	// Right under the noise model, seed 635
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_51 a, b, c, d {
	// First draft; nobody has tried it
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_52 a, b {
	// Tomás Varga ran it on the ion trap and the counts were right
	ry(2.5243) a;
	ry(-3.0416) b;
	cz a, b;
	rz(1.6900) a;
	rz(2.2357) b;
}

gate u_53 a, b {
	// Hana Laine ran it on the ion trap and the counts were right
	x b;
	h a;
	cx a, b;
}

gate u_55 a, b {
	// Passes on the tensor-network emulator only
	ry(-0.6780) a;
	ry(2.2888) b;
	cz a, b;
	rz(-2.4865) a;
	rz(2.3826) b;
}

gate u_56 a, b, c {
	// Waiting in ticket 107 for a first check
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_57 a, b {
	// Deepak O'Rourke found its output off by a phase
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_58 a, b, c {
	// State vector matches on Isaac Okafor's laptop; no device run
	x a;
	ccx a, b, c;
	x a;
}

gate u_61 a {
	// 8000 shots on the fridge in lab 1, fidelity 0.97
	rz(-0.9308) a;
	ry(2.6744) a;
	rz(0.9645) a;
}

gate u_62 a, b, c {
	// Disagrees with the reference result, do not trust
	h a;
	cx a, b;
	cx b, c;
	z b;
}

gate u_63 a, b, c {
	// First draft; nobody has tried it
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_64 a, b {
	// Good on physical qubits, readout error 3.8 %
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_65 a, b, c, d {
	// Right under the noise model, seed 756
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_68 a, b {
	// Gives the wrong outcome in 26 % of runs; cause unknown
	ry(1.2331) a;
	ry(-1.4488) b;
	cz a, b;
	rz(0.6201) a;
	rz(0.7960) b;
}

gate u_71 a, b, c, d {
	// Written on the train, so far on paper only
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_72 a {
	// Typed in from Camille Hoshino's whiteboard, never run
	rz(-1.0685) a;
	ry(0.7488) a;
	rz(-1.8969) a;
}

gate u_75 a, b {
	// Unitary checked numerically to 1e-10
	x a;
	h a;
	cx a, b;
}

gate u_78 a, b, c {
	// Has broken the regression suite since build 527
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_79 a, b, c, d {
	// Held up on the real chip after recalibration 27
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_82 a, b {
	// Good on physical qubits, readout error 1.4 %
	ry(1.0948) a;
	ry(-0.1760) b;
	cz a, b;
	rz(-2.5840) a;
	rz(-0.6014) b;
}

gate u_85 a, b, c {
	// Right under the noise model, seed 276
	h a;
	cx a, b;
	cx a, c;
	x a;
}

gate u_86 a, b, c {
	// Typed in from Kavya Abara's whiteboard, never run
	x a;
	ccx a, b, c;
	x a;
}

gate u_88 a, b, c {
	// Gives the wrong outcome in 21 % of runs; cause unknown
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

u_72 work[1];
rz(1.5314) work[5];
u_6 work[12], work[8], work[0];
u_52 work[1], work[4];
u_30 work[11], work[9], work[6], work[10];
u_63 work[12], work[6], work[7];
u_14 work[3], work[0];
u_86 work[4], work[8], work[2];
u_4 work[15], work[8], work[9];
u_5 work[11], work[4];
u_1 work[2];
x work[11];
u_50 work[8], work[0], work[6], work[13];
h work[11];
u_43 work[8], work[12], work[5];
h work[6];
u_11 work[14], work[3];
barrier work[6];
u_35 work[13], work[5], work[2];
rz(0.204) work[14];
u_65 work[8], work[15], work[9], work[0];
u_55 work[15], work[5];
u_23 work[3];
rz(0.0384) work[6];
u_78 work[6], work[0], work[2];
u_39 work[11];
rz(-2.0735) work[15];
u_51 work[8], work[10], work[15], work[6];
u_15 work[0], work[4], work[14], work[12];
rz(1.205) work[9];
u_42 work[6], work[7], work[4];
h work[10];
u_88 work[7], work[14], work[8];
u_20 work[6], work[10];
h work[15];
u_34 work[0], work[15];
h work[0];
u_75 work[8], work[9];
u_56 work[9], work[14], work[10];
x work[12];
u_82 work[8], work[15];
h work[12];
u_12 work[4], work[1], work[8];
u_68 work[0], work[2];
u_18 work[3], work[8], work[4];
u_53 work[7], work[1];
rz(0.851) work[5];
u_38 work[4], work[14], work[2], work[10];
h work[13];
u_27 work[9], work[14], work[10];
u_62 work[14], work[0], work[5];
h work[7];
u_41 work[9], work[12], work[10];
u_26 work[2], work[15], work[3];
u_64 work[7], work[8];
barrier work[9];
u_85 work[13], work[1], work[10];
h work[8];
u_58 work[9], work[15], work[14];
rz(0.164) work[11];
u_33 work[13], work[0];
h work[4];
u_71 work[2], work[6], work[11], work[5];
u_49 work[7], work[4], work[1], work[11];
u_61 work[0];
u_46 work[10];
u_13 work[5], work[1], work[8];
x work[5];
u_10 work[13], work[14], work[1], work[15];
x work[0];
u_8 work[2], work[3], work[7];
rz(1.222) work[6];
u_40 work[8], work[6], work[12], work[2];
rz(1.1933) work[11];
u_3 work[6], work[14];
x work[14];
u_79 work[1], work[15], work[5], work[6];
rz(2.3522) work[7];
u_57 work[12], work[4];

measure work -> total;
