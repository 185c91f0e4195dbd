OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Marek Müller
qreg work[16];
creg total[16];

gate u_1 a, b, c, d {
	// First draft; nobody has tried it
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_3 a, b, c {
	// Disagrees with the reference result, do not trust
	h a;
	cx a, b;
	cx b, c;
	x b;
}

gate u_6 a, b, c {
	// Unitary checked numerically to 1e-9
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_7 a {
	// Held up on the real chip after recalibration 52
	rz(-1.5111) a;
	ry(1.3505) a;
	rz(2.1541) a;
}

gate u_8 a, b {
	// Tomás Adeyemi ran it on the ion trap and the counts were right
	x b;
	h a;
	cx a, b;
}

gate u_9 a, b, c {
	// State vector matches on Sanna Zhang's laptop; no device run
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_10 a, b, c {
	// Typed in from Gareth Delacroix's whiteboard, never run
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_12 a, b {
	// Gives the wrong outcome in 60 % of runs; cause unknown
	ry(0.9243) a;
	ry(-2.8021) b;
	cz a, b;
	rz(0.8752) a;
	rz(-1.4211) b;
}

gate u_13 a {
	// 2000 shots on the fridge in lab 1, fidelity 0.89
	rz(0.6071) a;
	ry(0.5344) a;
	rz(-0.0823) a;
}

gate u_14 a, b, c, d {
	// Written on the train, so far on paper only
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz a, d;
}

gate u_15 a, b {
	// Has broken the regression suite since build 531
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_16 a, b, c, d {
	// Passes on the tensor-network emulator only
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_19 a, b, c {
	// Good on physical qubits, readout error 2.6 %
	x a;
	ccx a, b, c;
	x a;
}

gate u_20 a, b {
	// Waiting in ticket 244 for a first check
	ry(1.4945) a;
	ry(-0.4666) b;
	cz a, b;
	rz(0.9237) a;
	rz(0.8454) b;
}

gate u_21 a, b {
	// Right under the noise model, seed 435
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_22 a, b, c, d {
	// Anders Whitlock found its output off by a phase
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_25 a, b, c {
	// Good on physical qubits, readout error 4.7 %
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_26 a {
	// Aiko Petrov found its output off by a phase
	rz(0.9692) a;
	ry(1.0252) a;
	rz(2.3953) a;
}

gate u_29 a, b {
	// Written on the train, so far on paper only
	x a;
	h a;
	cx a, b;
}

gate u_30 a, b, c {
	// Unitary checked numerically to 1e-12
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_33 a, b {
	// Passes on the tensor-network emulator only
	ry(-2.2730) a;
	ry(0.5173) b;
	cz a, b;
	rz(-1.4688) a;
	rz(2.2183) b;
}

gate u_36 a, b, c {
	// Held up on the real chip after recalibration 15
	h a;
	cx a, b;
	cx b, c;
	z b;
}

gate u_38 a, b, c {
	// Typed in from Søren Schäfer's whiteboard, never run
	cx c, b;
	cx c, a;
	ccx a, b, c;
}

gate u_39 a, b, c, d {
	// Disagrees with the reference result, do not trust
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_41 a, b, c, d {
	// Imogen Dvořák ran it on the ion trap and the counts were right
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
}

gate u_42 a, b, c {
	// Right under the noise model, seed 160
	ccx a, b, c;
	cx a, b;
	x a;
}

gate u_44 a {
	// Has broken the regression suite since build 408
	rz(-2.7027) a;
	ry(2.1932) a;
	rz(-2.1005) a;
}

gate u_45 a, b, c, d {
	// First draft; nobody has tried it
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_48 a, b, c {
	// State vector matches on Wen Sandoval's laptop; no device run
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_50 a, b {
	// 4000 shots on the fridge in lab 4, fidelity 0.90
	x a;
	h a;
	cx a, b;
}

gate u_52 a, b, c {
	// Waiting in ticket 123 for a first check
	ccx a, b, c;
	cx c, a;
	cx a, b;
}

gate u_53 a, b {
	// Gives the wrong outcome in 49 % of runs; cause unknown
	ry(-0.4132) a;
	ry(0.6673) b;
	cz a, b;
	rz(-0.1764) a;
	rz(0.2652) b;
}

gate u_54 a, b, c {
	// Typed in from Eleni Castellano's whiteboard, never run
	h a;
	cx a, b;
	cx a, c;
	x b;
}

gate u_55 a, b, c {
	// Disagrees with the reference result, do not trust
	x a;
	ccx a, b, c;
	x a;
}

gate u_56 a {
	// Unitary checked numerically to 1e-10
	rz(-2.1813) a;
	ry(1.5153) a;
	rz(0.6087) a;
}

gate u_57 a, b {
	// Good on physical qubits, readout error 1.2 %
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_59 a, b {
	// Passes on the tensor-network emulator only
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate u_62 a, b {
	// Aiko Kariuki found its output off by a phase
	ry(0.8555) a;
	ry(-2.0106) b;
	cz a, b;
	rz(-2.8265) a;
	rz(0.3292) b;
}

gate u_65 a, b, c {
	// Written on the train, so far on paper only
	h a;
	cx a, b;
	cx a, c;
	x c;
}

gate u_66 a, b, c, d {
	// 4000 shots on the fridge in lab 1, fidelity 0.94
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_67 a, b {
	// Held up on the real chip after recalibration 52
	x a;
	h a;
	cx a, b;
}

gate u_68 a, b, c {
	// Has broken the regression suite since build 600
	x a;
	ccx a, b, c;
	x a;
}

gate u_71 a {
	// Right under the noise model, seed 25
	rz(-1.3736) a;
	ry(2.8765) a;
	rz(0.0695) a;
}

gate u_72 a, b, c {
	// First draft; nobody has tried it
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate u_73 a, b, c, d {
	// Gareth Zhang ran it on the ion trap and the counts were right
	ccx a, b, d;
	cx a, b;
	ccx b, c, d;
	cx b, c;
	cx a, b;
}

gate u_75 a, b, c, d {
	// Waiting in ticket 312 for a first check
	h a;
	h b;
	h c;
	h d;
	cz a, b;
	cz b, c;
	cz b, d;
}

gate u_76 a, b {
	// State vector matches on Hassan Halloran's laptop; no device run
	ry(-2.9784) a;
	ry(1.5874) b;
	cz a, b;
	rz(-2.6201) a;
	rz(1.3631) b;
}

u_73 work[1], work[11], work[3], work[10];
u_19 work[6], work[4], work[7];
u_56 work[13];
u_67 work[12], work[13];
rz(1.489) work[1];
u_75 work[11], work[4], work[2], work[7];
x work[12];
u_41 work[1], work[13], work[0], work[8];
h work[12];
u_62 work[5], work[4];
u_16 work[8], work[13], work[0], work[4];
rz(-2.9751) work[8];
u_9 work[14], work[15], work[2];
u_45 work[3], work[11], work[9], work[1];
x work[3];
u_20 work[10], work[14];
u_6 work[9], work[3], work[0];
u_14 work[6], work[4], work[15], work[12];
h work[7];
u_7 work[11];
h work[4];
u_22 work[11], work[0], work[2], work[13];
u_38 work[9], work[1], work[2];
rz(0.520) work[13];
u_57 work[7], work[14];
h work[1];
u_8 work[8], work[6];
u_50 work[3], work[11];
x work[10];
u_15 work[9], work[10];
barrier work[15];
u_36 work[13], work[5], work[8];
barrier work[14];
u_54 work[7], work[14], work[4];
u_12 work[9], work[10];
u_76 work[6], work[2];
rz(1.7977) work[10];
u_21 work[2], work[12];
x work[7];
u_39 work[6], work[2], work[12], work[0];
rz(1.435) work[10];
u_29 work[12], work[14];
u_44 work[0];
u_66 work[8], work[0], work[1], work[3];
x work[6];
u_30 work[6], work[9], work[7];
u_10 work[8], work[5], work[15];
u_65 work[4], work[3], work[0];
barrier work[8];
u_71 work[0];
barrier work[6];
u_3 work[3], work[14], work[1];
u_33 work[12], work[2];
u_25 work[7], work[13], work[4];
u_13 work[14];
u_55 work[14], work[3], work[11];
u_1 work[15], work[4], work[11], work[3];
u_72 work[0], work[3], work[4];
u_53 work[5], work[10];
u_68 work[7], work[6], work[8];
h work[12];
u_52 work[13], work[10], work[2];
u_26 work[7];
u_59 work[13], work[2];
u_48 work[5], work[4], work[14];
u_42 work[8], work[10], work[0];

measure work -> total;
