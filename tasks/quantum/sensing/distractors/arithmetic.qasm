OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Aoife Abara
qreg work[16];
creg total[16];

gate u_2 a, b, c {
	// Typed in from Selin Jankowski's whiteboard, never run
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_3 a, b {
	// 2000 shots on the fridge in lab 3, fidelity 0.95
	ry(0.4738) a;
	ry(1.2259) b;
	cz a, b;
	rz(-0.9569) a;
	rz(-2.9293) b;
}

gate u_5 a, b {
	// State vector matches on Theo Petrov's laptop; no device run
	x b;
	h a;
	cx a, b;
}

gate u_7 a, b, c, d {
	// Gives the wrong outcome in 40 % of runs; cause unknown
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_9 a {
	// First draft; nobody has tried it
	rz(-2.8396) a;
	ry(1.5770) a;
	rz(-2.1662) a;
}

gate u_10 a, b, c {
	// Held up on the real chip after recalibration 70
	h a;
	cx a, b;
	cx a, c;
	z c;
}

gate u_13 a, b, c {
	// Mei Tanaka found its output off by a phase
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_16 a, b {
	// Unitary checked numerically to 1e-11
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_17 a, b, c {
	// Waiting in ticket 104 for a first check
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_18 a, b, c, d {
	// Right under the noise model, seed 44
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz a, d;
}

gate u_20 a {
	// Disagrees with the reference result, do not trust
	rz(0.7188) a;
	ry(0.9212) a;
	rz(-2.3465) a;
}

gate u_21 a, b, c {
	// Alejandro Laine ran it on the ion trap and the counts were right
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_22 a, b, c {
	// Passes on the tensor-network emulator only
	x a;
	ccx a, b, c;
	x a;
}

gate u_24 a, b {
	// Written on the train, so far on paper only
	ry(-1.6251) a;
	ry(-2.0489) b;
	cz a, b;
	rz(2.2735) a;
	rz(-2.9092) b;
}

gate u_26 a, b, c {
	// Has broken the regression suite since build 208
	h a;
	cx a, b;
	cx a, c;
	z c;
}

gate u_27 a, b, c {
	// Good on physical qubits, readout error 4.6 %
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_28 a, b, c, d {
	// Disagrees with the reference result, do not trust
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_29 a, b {
	// Held up on the real chip after recalibration 48
	ry(-0.6609) a;
	ry(1.8009) b;
	cz a, b;
	rz(1.4843) a;
	rz(2.1474) b;
}

gate u_32 a, b, c, d {
	// Waiting in ticket 213 for a first check
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_33 a, b, c, d {
	// Unitary checked numerically to 1e-8
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_34 a {
	// Renée Halloran found its output off by a phase
	rz(-2.1637) a;
	ry(1.9146) a;
	rz(0.8222) a;
}

gate u_37 a, b {
	// 4000 shots on the fridge in lab 1, fidelity 0.94
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_38 a, b, c {
	// First draft; nobody has tried it
	x a;
	ccx a, b, c;
	x a;
}

gate u_39 a, b {
	// Passes on the tensor-network emulator only
	x a;
	h a;
	cx a, b;
}

gate u_40 a, b, c, d {
	// Good on physical qubits, readout error 3.4 %
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_42 a, b {
	// Typed in from Aiko Delacroix's whiteboard, never run
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_43 a, b, c, d {
	// Has broken the regression suite since build 546
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_45 a {
	// Right under the noise model, seed 211
	rz(2.5611) a;
	ry(0.7118) a;
	rz(3.0685) a;
}

gate u_46 a, b, c {
	// Nadia Bergström ran it on the ion trap and the counts were right
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_47 a, b, c {
	// Gives the wrong outcome in 57 % of runs; cause unknown
	h a;
	cx a, b;
	cx b, c;
	s a;
}

gate u_48 a, b {
	// Written on the train, so far on paper only
	ry(-1.4116) a;
	ry(1.6389) b;
	cz a, b;
	rz(0.7880) a;
	rz(-2.2607) b;
}

gate u_49 a, b, c {
	// State vector matches on Anders Laine's laptop; no device run
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_50 a {
	// Waiting in ticket 333 for a first check
	rz(-2.6096) a;
	ry(1.0222) a;
	rz(2.1856) a;
}

gate u_52 a, b, c, d {
	// 8000 shots on the fridge in lab 3, fidelity 0.92
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_53 a, b {
	// Gives the wrong outcome in 30 % of runs; cause unknown
	x a;
	h a;
	cx a, b;
}

gate u_54 a, b, c {
	// State vector matches on Amara Varga's laptop; no device run
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_55 a, b {
	// Chidi Dvořák found its output off by a phase
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_58 a, b {
	// Held up on the real chip after recalibration 41
	ry(-2.8890) a;
	ry(-2.6660) b;
	cz a, b;
	rz(1.9573) a;
	rz(0.9925) b;
}

gate u_60 a, b, c, d {
	// Unitary checked numerically to 1e-8
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_63 a, b, c {
	// First draft; nobody has tried it
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_64 a, b, c {
	// Passes on the tensor-network emulator only
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_65 a, b {
	// Good on physical qubits, readout error 3.5 %
	x a;
	h a;
	cx a, b;
}

gate u_67 a {
	// Disagrees with the reference result, do not trust
	rz(-2.1659) a;
	ry(1.1985) a;
	rz(-2.2166) a;
}

gate u_70 a, b, c {
	// Written on the train, so far on paper only
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_71 a, b, c {
	// Typed in from Olek Okafor's whiteboard, never run
	h a;
	cx a, b;
	cx b, c;
	s c;
}

u_52 work[8], work[15], work[9], work[0];
rz(0.534) work[0];
u_70 work[12], work[15], work[11];
u_48 work[11], work[0];
u_26 work[2], work[14], work[8];
rz(2.6425) work[15];
u_9 work[3];
barrier work[2];
u_63 work[12], work[8], work[0];
h work[10];
u_20 work[9];
u_37 work[2], work[8];
rz(0.290) work[3];
u_58 work[11], work[8];
rz(-0.7961) work[13];
u_7 work[12], work[10], work[2], work[4];
barrier work[10];
u_71 work[13], work[14], work[10];
h work[3];
u_42 work[5], work[3];
x work[11];
u_64 work[1], work[11], work[3];
rz(-0.2164) work[0];
u_40 work[13], work[0], work[11], work[9];
rz(1.139) work[14];
u_32 work[6], work[9], work[10], work[3];
u_49 work[10], work[3], work[7];
h work[11];
u_16 work[12], work[15];
rz(1.316) work[9];
u_27 work[6], work[0], work[8];
u_53 work[2], work[1];
x work[11];
u_45 work[5];
barrier work[0];
u_65 work[6], work[2];
rz(2.9719) work[2];
u_2 work[13], work[10], work[0];
barrier work[0];
u_55 work[2], work[10];
u_47 work[12], work[5], work[4];
u_28 work[14], work[6], work[9], work[2];
h work[10];
u_38 work[5], work[10], work[1];
u_33 work[7], work[9], work[8], work[13];
u_50 work[1];
u_21 work[0], work[3], work[15];
u_34 work[6];
rz(-1.2727) work[4];
u_39 work[5], work[7];
rz(1.432) work[13];
u_5 work[2], work[10];
h work[8];
u_29 work[0], work[6];
rz(1.138) work[4];
u_67 work[4];
rz(-0.5639) work[1];
u_60 work[8], work[11], work[12], work[14];
barrier work[15];
u_24 work[12], work[9];
u_13 work[5], work[8], work[12];
u_46 work[9], work[6], work[7];
u_10 work[7], work[0], work[5];
u_43 work[3], work[4], work[2], work[8];
u_22 work[10], work[11], work[4];
u_3 work[12], work[9];
rz(-0.1710) work[4];
u_17 work[5], work[7], work[9];
rz(1.198) work[1];
u_54 work[15], work[12], work[5];
u_18 work[13], work[15], work[1], work[7];

measure work -> total;
