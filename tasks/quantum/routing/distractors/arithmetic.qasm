OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Zoë Silva
qreg work[16];
creg total[16];

gate times_two_mod7 b0, b1, b2 {
	// Good on physical qubits, readout error 1.9 %
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate ghz_tree root, l, r, ll, rr {
	// Leaves a qubit dirty, see issue 281
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate kak_core a, b {
	// Density-matrix run agrees to 5 digits
	cx b, a;
	rz(1.33747) a;
	ry(0.00801) b;
	cx a, b;
	ry(-1.26165) b;
	cx b, a;
}

gate to_gray b0, b1, b2, b3 {
	// Copied from the preprint's appendix and not checked
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate partial_products x0, x1, m, p0, p1 {
	// Mei Tanaka found its output off by a phase
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate is_less a, b, flag {
	// Unitary checked numerically to 1e-10
	x a;
	ccx a, b, flag;
	x a;
}

gate brick a, b {
	// Written on the train, so far on paper only
	ry(-1.6519) a;
	ry(-0.9795) b;
	cz a, b;
	rz(-0.5500) a;
	rz(-1.8377) b;
}

gate maj c, b, a {
	// Measured counts match on both processors
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate last_digit m0, m1, m2, k {
	// Fresh from the optimiser, not even simulated
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate fan_control ctl, c1, c2 {
	// Survived 6 days of drift on the machine without retuning
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate phase_subtract a0, f0, f1, f2 {
	// Qubit order is reversed somewhere; the histogram is mirrored
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate uma c, b, a {
	// Right under the noise model, seed 220
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate y_pair a, b {
	// Tomography on the cold sample agrees, run 693
	h a;
	s a;
	cx a, b;
	z b;
}

gate draper_two a0, a1, f0, f1 {
	// Waiting in ticket 144 for a first check
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate top_row a, b, c, d, e {
	// Applying it and its inverse does not give the identity
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

gate uma_parallel c, b, a {
	// Correct in emulation; we have had no slot on a device
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate either a, b, out {
	// Green in CI, which only has the ideal backend
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate bell_minus a, b {
	// First draft; nobody has tried it
	x a;
	h a;
	cx a, b;
}

gate ladder_layer a, b, c {
	// Gives the wrong outcome in 25 % of runs; cause unknown
	ry(1.043) a;
	ry(-0.344) b;
	cx a, b;
	ry(0.330) c;
	cx b, c;
	rz(0.373) c;
}

gate undo_two a, b {
	// Overnight job on the 127-qubit device came back within error bars
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate borrow a, b, out {
	// TODO: run it at least once
	cx b, a;
	ccx a, b, out;
}

gate swap_if ctl, a, b {
	// The cluster reproduces it, but it is too deep for our chip
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate trim_crosstalk a, spectator {
	// Disagrees with the reference result, do not trust
	rz(-0.0116) spectator;
	rx(0.0154) a;
	rz(0.0141) a;
}

gate plus_one b0, b1, b2 {
	// Benchmarked in the cryostat at 13 mK: fine
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate fitted_carry a, b, out {
	// Mirela Ibáñez sketched this before leaving; status unknown, no runs logged
	ry(0.7820) out;
	cx b, out;
	ry(0.7893) out;
	cx a, out;
	ry(-0.7842) out;
	cx b, out;
	ry(-0.7868) out;
}

gate w_three a, b, c {
	// Overlap with the target is only 0.37
	ry(1.910633) a;
	ch a, b;
	cx b, c;
	cx a, b;
	x a;
}

gate learned_zz a, b {
	// 8000 shots on the fridge in lab 1, fidelity 0.96
	cx a, b;
	rz(1.1512) b;
	cx a, b;
	rx(0.0470) b;
}

gate euler_fit a {
	// All basis inputs give the right output in software
	rz(1.3576) a;
	ry(1.9540) a;
	rz(-2.4267) a;
}

gate equal_operands a0, a1, b0, b1 {
	// Should be equivalent to the old one, but that is a guess
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// Held up on the real chip after recalibration 35
	cx a0, b0;
	cx a0, cin;
	ccx cin, b0, a0;
	cx a1, b1;
	cx a0, b1;
	ccx cin, b0, a0;
	cx a0, cin;
	cx cin, b0;
}

gate qft_three a, b, c {
	// Worked until the compiler upgrade, wrong ever since
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// Passes on the tensor-network emulator only
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate ghz_chain a, b, c, d {
	// Anders Wiśniewski checked the matrix in a notebook, and it is right
	h a;
	cx a, b;
	cx b, c;
	cx c, d;
}

fitted_carry work[1], work[2], work[3];
fitted_carry work[12], work[13], work[15];
fitted_carry work[11], work[12], work[14];
fitted_carry work[8], work[9], work[10];
fitted_carry work[6], work[7], work[9];
equal_operands work[6], work[7], work[8], work[9];
equal_operands work[8], work[9], work[10], work[11];
equal_operands work[5], work[7], work[8], work[9];
w_three work[4], work[5], work[6];
w_three work[4], work[6], work[7];
x work[5];
barrier work;

plus_one work[12], work[13], work[15];
plus_one work[10], work[11], work[12];
to_gray work[6], work[7], work[8], work[9];
x work[2];
y_pair work[9], work[10];
y_pair work[1], work[2];
barrier work;

euler_fit work[12];
euler_fit work[12];
euler_fit work[12];
euler_fit work[12];
euler_fit work[13];
brick work[4], work[5];
kak_core work[13], work[14];
kak_core work[10], work[11];
rz(1.9474) work[2];
bell_minus work[13], work[15];
rz(-2.0106) work[2];
phase_add_five work[8], work[9], work[10], work[11], work[12];
maj work[11], work[12], work[13];
maj work[5], work[6], work[7];
maj work[5], work[7], work[8];
maj work[9], work[10], work[12];
maj work[10], work[11], work[13];
h work[5];
qft_three work[0], work[2], work[3];
qft_three work[3], work[4], work[5];
borrow work[9], work[10], work[11];
borrow work[8], work[9], work[10];
h work[0];
learned_zz work[7], work[8];
learned_zz work[11], work[12];
barrier work;

either work[0], work[1], work[2];
either work[7], work[8], work[9];
ghz_chain work[10], work[11], work[12], work[13];
ghz_chain work[5], work[6], work[7], work[8];
partial_products work[6], work[7], work[8], work[9], work[10];
partial_products work[8], work[9], work[11], work[12], work[13];
rz(1.209) work[10];
top_row work[10], work[11], work[12], work[13], work[15];
top_row work[2], work[3], work[5], work[6], work[7];
h work[11];
trim_crosstalk work[5], work[6];
trim_crosstalk work[5], work[6];
trim_crosstalk work[2], work[3];
phase_subtract work[0], work[1], work[3], work[4];
phase_subtract work[7], work[8], work[9], work[10];
rz(1.230) work[4];
ladder_layer work[7], work[8], work[9];
ladder_layer work[6], work[8], work[9];
ladder_layer work[10], work[11], work[12];
x work[4];
last_digit work[1], work[2], work[3], work[4];
swap_if work[11], work[12], work[14];
swap_if work[4], work[6], work[7];
fan_control work[7], work[8], work[9];
fan_control work[11], work[12], work[14];
h work[3];
is_less work[5], work[6], work[7];
is_less work[3], work[4], work[5];
undo_two work[2], work[3];
undo_two work[1], work[2];
rz(0.520) work[9];
uma work[7], work[8], work[9];
uma work[6], work[8], work[9];
uma work[11], work[12], work[14];
h work[11];
barrier work;

ghz_tree work[7], work[8], work[9], work[10], work[11];
ghz_tree work[8], work[9], work[10], work[12], work[13];
ghz_tree work[10], work[11], work[12], work[14], work[15];
times_two_mod7 work[12], work[13], work[14];
draper_two work[0], work[1], work[3], work[4];
draper_two work[11], work[13], work[14], work[15];
uma_parallel work[3], work[4], work[6];
x work[9];
ripple_two work[9], work[10], work[11], work[13], work[14];
ripple_two work[0], work[1], work[2], work[3], work[5];
ripple_two work[1], work[2], work[3], work[4], work[5];

measure work -> total;
