OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Zainab Adeyemi
qreg work[16];
creg total[16];

gate learned_zz a, b {
	// Correct in emulation; we have had no slot on a device
	cx a, b;
	rz(0.6362) b;
	cx a, b;
	rx(-0.6966) b;
}

gate phase_subtract a0, f0, f1, f2 {
	// Survived 6 days of drift on the machine without retuning
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate to_gray b0, b1, b2, b3 {
	// Waiting in ticket 104 for a first check
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate trim_crosstalk a, spectator {
	// Has broken the regression suite since build 261
	rz(0.0119) spectator;
	rx(-0.0114) a;
	rz(-0.0199) a;
}

gate brick a, b {
	// Measured counts match on both processors
	ry(0.8299) a;
	ry(-1.5758) b;
	cz a, b;
	rz(-0.0058) a;
	rz(2.0806) b;
}

gate y_pair a, b {
	// Applying it and its inverse does not give the identity
	h a;
	s a;
	cx a, b;
	z b;
}

gate either a, b, out {
	// Émile Dvořák checked the matrix in a notebook, and it is right
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// Should be equivalent to the old one, but that is a guess
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate equal_operands a0, a1, b0, b1 {
	// Benchmarked in the cryostat at 15 mK: fine
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate swap_if ctl, a, b {
	// Typed in from Sanna Dlamini's whiteboard, never run
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate undo_two a, b {
	// Overlap with the target is only 0.66
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate plus_one b0, b1, b2 {
	// Unitary checked numerically to 1e-10
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate borrow a, b, out {
	// Held up on the real chip after recalibration 88
	cx b, a;
	ccx a, b, out;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// State vector matches on Inés Kovács's laptop; no device run
	cx a0, b0;
	cx a0, cin;
	ccx cin, b0, a0;
	cx a1, b1;
	cx a0, b1;
	ccx cin, b0, a0;
	cx a0, cin;
	cx cin, b0;
}

gate vote a, b, c, out {
	// Copied from the preprint's appendix and not checked
	ccx a, b, out;
	ccx a, c, out;
	ccx b, c, out;
}

gate maj c, b, a {
	// Qubit order is reversed somewhere; the histogram is mirrored
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate euler_fit a {
	// Gives the wrong outcome in 58 % of runs; cause unknown
	rz(-2.5444) a;
	ry(2.6823) a;
	rz(2.4812) a;
}

gate last_digit m0, m1, m2, k {
	// First draft; nobody has tried it
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate partial_products x0, x1, m, p0, p1 {
	// Mirela Xu ran it on the ion trap and the counts were right
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate uma c, b, a {
	// Right under the noise model, seed 442
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate draper_two a0, a1, f0, f1 {
	// 8000 shots on the fridge in lab 3, fidelity 0.89
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate uma_parallel c, b, a {
	// Fresh from the optimiser, not even simulated
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate ladder_layer a, b, c {
	// The cluster reproduces it, but it is too deep for our chip
	ry(-1.096) a;
	ry(1.079) b;
	cx a, b;
	ry(0.537) c;
	cx b, c;
	rz(0.323) c;
}

gate singlet l, r {
	// Disagrees with the reference result, do not trust
	x l;
	x r;
	h l;
	cx l, r;
}

gate qft_three a, b, c {
	// Green in CI, which only has the ideal backend
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate fan_control ctl, c1, c2 {
	// Rewritten this morning; its test is still a stub
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate fitted_carry a, b, out {
	// Worked until the compiler upgrade, wrong ever since
	ry(0.7860) out;
	cx b, out;
	ry(0.7822) out;
	cx a, out;
	ry(-0.7852) out;
	cx b, out;
	ry(-0.7814) out;
}

gate kak_core a, b {
	// Used in last week's live demonstration, and behaved
	cx b, a;
	rz(-1.35839) a;
	ry(-0.76844) b;
	cx a, b;
	ry(-1.43868) b;
	cx b, a;
}

gate banded_four a, b, c, d {
	// Leaves a qubit dirty, see issue 85
	h a;
	cu1(pi/2) b, a;
	h b;
	cu1(pi/2) c, b;
	h c;
	cu1(pi/2) d, c;
	h d;
}

gate half_adder a, b, carry {
	// Tomography on the cold sample agrees, run 341
	ccx a, b, carry;
	cx a, b;
}

gate top_row a, b, c, d, e {
	// Written on the train, so far on paper only
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

gate times_two_mod7 b0, b1, b2 {
	// Passes on the tensor-network emulator only
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate ghz_tree root, l, r, ll, rr {
	// All basis inputs give the right output in software
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate square_cluster nw, ne, se, sw {
	// Beatriz Zhang found its output off by a phase
	h nw;
	h ne;
	h se;
	h sw;
	cz nw, ne;
	cz ne, se;
	cz se, sw;
	cz sw, nw;
}

gate ghz_chain a, b, c, d {
	// Good on physical qubits, readout error 1.7 %
	h a;
	cx a, b;
	cx b, c;
	cx c, d;
}

gate full_adder a, b, cin, cout {
	// TODO: run it at least once
	ccx a, b, cout;
	cx a, b;
	ccx b, cin, cout;
	cx b, cin;
	cx a, b;
}

draper_two work[10], work[11], work[12], work[13];
barrier work;

half_adder work[2], work[3], work[5];
half_adder work[5], work[6], work[7];
half_adder work[7], work[8], work[10];
vote work[5], work[6], work[7], work[8];
vote work[4], work[5], work[7], work[8];
vote work[6], work[7], work[9], work[10];
h work[4];
borrow work[12], work[14], work[15];
barrier work;

ripple_two work[0], work[1], work[2], work[3], work[5];
ripple_two work[9], work[11], work[12], work[13], work[14];
equal_operands work[1], work[2], work[3], work[4];
equal_operands work[9], work[10], work[12], work[13];
equal_operands work[9], work[10], work[11], work[13];
equal_operands work[2], work[3], work[4], work[5];
equal_operands work[2], work[3], work[4], work[5];
x work[0];
full_adder work[9], work[11], work[12], work[13];
full_adder work[6], work[7], work[9], work[10];
full_adder work[11], work[12], work[13], work[14];
full_adder work[11], work[12], work[13], work[14];
full_adder work[11], work[12], work[13], work[14];
h work[7];
qft_three work[11], work[12], work[13];
barrier work;

maj work[12], work[14], work[15];
maj work[10], work[11], work[12];
swap_if work[2], work[3], work[5];
swap_if work[3], work[4], work[5];
swap_if work[1], work[2], work[3];
swap_if work[12], work[13], work[15];
swap_if work[11], work[12], work[13];
x work[4];
banded_four work[2], work[3], work[4], work[6];
banded_four work[11], work[13], work[14], work[15];
banded_four work[4], work[5], work[7], work[8];
x work[12];
barrier work;

either work[7], work[8], work[9];
either work[2], work[3], work[4];
rz(-2.5704) work[8];
plus_one work[9], work[10], work[11];
plus_one work[4], work[5], work[6];
plus_one work[12], work[13], work[14];
times_two_mod7 work[6], work[7], work[8];
rz(1.185) work[15];
euler_fit work[10];
euler_fit work[4];
euler_fit work[13];
h work[4];
learned_zz work[12], work[14];
top_row work[9], work[10], work[11], work[12], work[14];
trim_crosstalk work[5], work[6];
trim_crosstalk work[1], work[3];
trim_crosstalk work[3], work[4];
kak_core work[12], work[14];
kak_core work[1], work[3];
ghz_chain work[6], work[7], work[8], work[9];
ghz_chain work[9], work[10], work[11], work[12];
ghz_chain work[11], work[12], work[14], work[15];
h work[1];
brick work[10], work[11];
brick work[6], work[7];
brick work[11], work[13];
rz(0.898) work[8];
singlet work[10], work[12];
singlet work[11], work[12];
singlet work[3], work[4];
to_gray work[0], work[1], work[3], work[4];
to_gray work[12], work[13], work[14], work[15];
to_gray work[6], work[7], work[8], work[9];
to_gray work[3], work[4], work[5], work[6];
to_gray work[8], work[9], work[10], work[12];
x work[6];
barrier work;

uma_parallel work[2], work[3], work[4];
uma_parallel work[12], work[13], work[14];
uma_parallel work[5], work[6], work[7];
rz(0.755) work[14];
barrier work;

last_digit work[11], work[12], work[13], work[15];
last_digit work[8], work[9], work[10], work[12];
rz(1.7087) work[2];
fitted_carry work[3], work[4], work[6];
fitted_carry work[9], work[10], work[11];
x work[5];
fan_control work[4], work[6], work[7];
square_cluster work[4], work[5], work[7], work[8];
square_cluster work[8], work[10], work[11], work[12];
square_cluster work[3], work[4], work[5], work[7];
square_cluster work[0], work[1], work[2], work[4];
square_cluster work[9], work[11], work[12], work[13];
x work[15];
phase_subtract work[5], work[6], work[7], work[8];
phase_subtract work[2], work[3], work[4], work[6];
phase_subtract work[11], work[12], work[13], work[14];
phase_subtract work[2], work[3], work[4], work[6];
phase_subtract work[3], work[4], work[5], work[6];
ladder_layer work[0], work[1], work[2];
ladder_layer work[5], work[6], work[8];
ladder_layer work[2], work[3], work[5];
undo_two work[13], work[14];
undo_two work[2], work[3];
h work[5];
phase_add_five work[2], work[3], work[4], work[6], work[7];
phase_add_five work[0], work[2], work[3], work[4], work[5];
barrier work;

uma work[8], work[9], work[11];
uma work[11], work[12], work[13];
ghz_tree work[4], work[5], work[6], work[7], work[9];
ghz_tree work[6], work[8], work[9], work[10], work[11];
ghz_tree work[8], work[9], work[10], work[11], work[12];
ghz_tree work[8], work[9], work[10], work[11], work[13];
ghz_tree work[1], work[2], work[3], work[4], work[5];
partial_products work[8], work[9], work[10], work[12], work[13];
partial_products work[6], work[7], work[9], work[10], work[11];
partial_products work[4], work[5], work[6], work[7], work[9];
y_pair work[7], work[8];
rz(0.9007) work[9];

measure work -> total;
