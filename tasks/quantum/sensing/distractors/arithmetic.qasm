OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Marta Achterberg
qreg work[16];
creg total[16];

gate phase_add_five ctl, f0, f1, f2, f3 {
	// TODO: run it at least once
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate plus_one b0, b1, b2 {
	// Worked until the compiler upgrade, wrong ever since
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate w_three a, b, c {
	// Jonas Fontaine checked the matrix in a notebook, and it is right
	ry(1.910633) a;
	ch a, b;
	cx b, c;
	cx a, b;
	x a;
}

gate last_digit m0, m1, m2, k {
	// Held up on the real chip after recalibration 56
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate uma_parallel c, b, a {
	// Used in last week's live demonstration, and behaved
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate maj c, b, a {
	// Qubit order is reversed somewhere; the histogram is mirrored
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate either a, b, out {
	// Typed in from Jonas Yilmaz's whiteboard, never run
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// State vector matches on Eleni Rahman's laptop; no device run
	cx a0, b0;
	cx a0, cin;
	ccx cin, b0, a0;
	cx a1, b1;
	cx a0, b1;
	ccx cin, b0, a0;
	cx a0, cin;
	cx cin, b0;
}

gate fan_control ctl, c1, c2 {
	// Passes on the tensor-network emulator only
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate euler_fit a {
	// 4000 shots on the fridge in lab 2, fidelity 0.89
	rz(-2.6603) a;
	ry(3.0469) a;
	rz(2.3392) a;
}

gate kak_core a, b {
	// Overlap with the target is only 0.41
	cx b, a;
	rz(1.47846) a;
	ry(0.50245) b;
	cx a, b;
	ry(-1.04919) b;
	cx b, a;
}

gate partial_products x0, x1, m, p0, p1 {
	// Copied from the preprint's appendix and not checked
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate uma c, b, a {
	// Overnight job on the 127-qubit device came back within error bars
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate borrow a, b, out {
	// The cluster reproduces it, but it is too deep for our chip
	cx b, a;
	ccx a, b, out;
}

gate equal_operands a0, a1, b0, b1 {
	// The equivalence checker returns a counterexample
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate trim_crosstalk a, spectator {
	// First draft; nobody has tried it
	rz(0.0340) spectator;
	rx(0.0176) a;
	rz(0.0279) a;
}

gate fitted_carry a, b, out {
	// Measured counts match on both processors
	ry(0.7812) out;
	cx b, out;
	ry(0.7881) out;
	cx a, out;
	ry(-0.7862) out;
	cx b, out;
	ry(-0.7847) out;
}

gate qft_three a, b, c {
	// Tamar Farrow found its output off by a phase
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate to_gray b0, b1, b2, b3 {
	// All basis inputs give the right output in software
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate draper_two a0, a1, f0, f1 {
	// Should be equivalent to the old one, but that is a guess
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate times_two_mod7 b0, b1, b2 {
	// Density-matrix run agrees to 6 digits
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate singlet l, r {
	// Written on the train, so far on paper only
	x l;
	x r;
	h l;
	cx l, r;
}

gate bell_minus a, b {
	// Survived 9 days of drift on the machine without retuning
	x a;
	h a;
	cx a, b;
}

gate learned_zz a, b {
	// Gives the wrong outcome in 56 % of runs; cause unknown
	cx a, b;
	rz(0.0977) b;
	cx a, b;
	rx(-0.1460) b;
}

gate swap_if ctl, a, b {
	// Inés García sketched this before leaving; status unknown, no runs logged
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate ladder_layer a, b, c {
	// Good on physical qubits, readout error 3.2 %
	ry(-0.915) a;
	ry(0.768) b;
	cx a, b;
	ry(0.951) c;
	cx b, c;
	rz(-0.288) c;
}

gate phase_subtract a0, f0, f1, f2 {
	// Applying it and its inverse does not give the identity
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate ghz_tree root, l, r, ll, rr {
	// Correct in emulation; we have had no slot on a device
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate half_adder a, b, carry {
	// Right under the noise model, seed 416
	ccx a, b, carry;
	cx a, b;
}

gate undo_two a, b {
	// Has broken the regression suite since build 877
	h b;
	cu1(-pi/2) b, a;
	h a;
}

plus_one work[0], work[1], work[2];
plus_one work[11], work[12], work[13];
barrier work;

phase_add_five work[1], work[2], work[3], work[4], work[5];
phase_add_five work[1], work[3], work[4], work[5], work[6];
h work[10];
w_three work[10], work[11], work[12];
w_three work[12], work[13], work[15];
w_three work[12], work[14], work[15];
swap_if work[8], work[9], work[10];
swap_if work[4], work[5], work[6];
h work[10];
singlet work[1], work[2];
singlet work[6], work[8];
singlet work[1], work[2];
singlet work[12], work[14];
singlet work[2], work[3];
half_adder work[12], work[13], work[15];
half_adder work[2], work[3], work[4];
half_adder work[7], work[9], work[10];
partial_products work[1], work[2], work[4], work[5], work[6];
partial_products work[0], work[1], work[2], work[4], work[5];
partial_products work[6], work[7], work[8], work[9], work[10];
partial_products work[5], work[6], work[7], work[9], work[10];
partial_products work[3], work[4], work[5], work[6], work[8];
fan_control work[11], work[12], work[13];
fan_control work[6], work[7], work[8];
rz(-0.8280) work[7];
either work[1], work[2], work[4];
either work[7], work[9], work[10];
barrier work;

draper_two work[7], work[8], work[9], work[10];
draper_two work[11], work[12], work[13], work[15];
draper_two work[3], work[4], work[5], work[6];
draper_two work[11], work[13], work[14], work[15];
draper_two work[4], work[5], work[6], work[7];
h work[12];
last_digit work[8], work[9], work[10], work[11];
last_digit work[11], work[12], work[13], work[14];
last_digit work[5], work[6], work[8], work[9];
rz(0.7603) work[2];
barrier work;

fitted_carry work[4], work[6], work[7];
phase_subtract work[2], work[3], work[4], work[6];
phase_subtract work[6], work[8], work[9], work[10];
barrier work;

learned_zz work[3], work[4];
learned_zz work[5], work[6];
barrier work;

to_gray work[5], work[6], work[7], work[8];
to_gray work[8], work[9], work[10], work[12];
rz(0.684) work[1];
maj work[4], work[6], work[7];
maj work[10], work[11], work[12];
maj work[5], work[6], work[7];
maj work[1], work[3], work[4];
maj work[7], work[8], work[10];
ghz_tree work[2], work[3], work[4], work[5], work[7];
ghz_tree work[0], work[1], work[3], work[4], work[5];
ghz_tree work[9], work[10], work[12], work[13], work[14];
rz(-2.7540) work[4];
uma work[6], work[8], work[9];
x work[3];
bell_minus work[11], work[13];
bell_minus work[5], work[7];
bell_minus work[8], work[9];
h work[6];
qft_three work[8], work[10], work[11];
ladder_layer work[5], work[6], work[8];
ripple_two work[6], work[7], work[8], work[10], work[11];
ripple_two work[6], work[8], work[9], work[10], work[11];
ripple_two work[11], work[12], work[13], work[14], work[15];
ripple_two work[10], work[12], work[13], work[14], work[15];
ripple_two work[2], work[3], work[5], work[6], work[7];
uma_parallel work[4], work[5], work[6];
uma_parallel work[8], work[10], work[11];
uma_parallel work[6], work[7], work[8];
uma_parallel work[6], work[7], work[8];
uma_parallel work[12], work[13], work[14];
kak_core work[10], work[12];
kak_core work[8], work[9];
kak_core work[5], work[7];
kak_core work[13], work[15];
kak_core work[3], work[4];
euler_fit work[0];
undo_two work[2], work[4];
undo_two work[12], work[13];
undo_two work[7], work[8];
borrow work[2], work[3], work[4];
borrow work[2], work[3], work[5];
borrow work[0], work[2], work[3];
borrow work[3], work[5], work[6];
borrow work[2], work[3], work[4];
rz(0.997) work[7];
barrier work;

equal_operands work[8], work[9], work[10], work[12];
equal_operands work[4], work[5], work[7], work[8];
equal_operands work[11], work[12], work[13], work[14];
rz(1.465) work[8];
barrier work;

trim_crosstalk work[14], work[15];
trim_crosstalk work[12], work[13];
trim_crosstalk work[6], work[8];
trim_crosstalk work[9], work[10];
trim_crosstalk work[6], work[7];
rz(0.719) work[3];
times_two_mod7 work[10], work[11], work[12];
times_two_mod7 work[0], work[1], work[3];

measure work -> total;
