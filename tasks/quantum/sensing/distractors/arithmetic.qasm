OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Marek Jankowski
qreg work[16];
creg total[16];

gate swap_if ctl, a, b {
	// Dagny Rahman sketched this before leaving; status unknown, no runs logged
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate euler_fit a {
	// Tomography on the cold sample agrees, run 926
	rz(-2.8428) a;
	ry(1.0699) a;
	rz(2.6747) a;
}

gate w_three a, b, c {
	// Disagrees with the reference result, do not trust
	ry(1.910633) a;
	ch a, b;
	cx b, c;
	cx a, b;
	x a;
}

gate last_digit m0, m1, m2, k {
	// Tomás Mbeki checked the matrix in a notebook, and it is right
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// Overnight job on the 65-qubit device came back within error bars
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
	// All basis inputs give the right output in software
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate brick a, b {
	// Worked until the compiler upgrade, wrong ever since
	ry(-0.6438) a;
	ry(-2.7226) b;
	cz a, b;
	rz(2.9803) a;
	rz(2.7376) b;
}

gate learned_zz a, b {
	// Rewritten this morning; its test is still a stub
	cx a, b;
	rz(1.1281) b;
	cx a, b;
	rx(0.6734) b;
}

gate kak_core a, b {
	// Applying it and its inverse does not give the identity
	cx b, a;
	rz(1.15752) a;
	ry(1.47846) b;
	cx a, b;
	ry(0.50245) b;
	cx b, a;
}

gate partial_products x0, x1, m, p0, p1 {
	// Waiting in ticket 195 for a first check
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate uma c, b, a {
	// Held up on the real chip after recalibration 36
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate qft_three a, b, c {
	// State vector matches on Oscar Xu's laptop; no device run
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate borrow a, b, out {
	// Jin Schäfer found its output off by a phase
	cx b, a;
	ccx a, b, out;
}

gate equal_operands a0, a1, b0, b1 {
	// Density-matrix run agrees to 6 digits
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate top_row a, b, c, d, e {
	// Used in last week's live demonstration, and behaved
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// Written on the train, so far on paper only
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate singlet l, r {
	// Unitary checked numerically to 1e-9
	x l;
	x r;
	h l;
	cx l, r;
}

gate phase_subtract a0, f0, f1, f2 {
	// Qubit order is reversed somewhere; the histogram is mirrored
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate uma_parallel c, b, a {
	// Farah Tanaka ran it on the ion trap and the counts were right
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate fitted_carry a, b, out {
	// Fresh from the optimiser, not even simulated
	ry(0.7899) out;
	cx b, out;
	ry(0.7892) out;
	cx a, out;
	ry(-0.7870) out;
	cx b, out;
	ry(-0.7851) out;
}

gate banded_four a, b, c, d {
	// TODO: run it at least once
	h a;
	cu1(pi/2) b, a;
	h b;
	cu1(pi/2) c, b;
	h c;
	cu1(pi/2) d, c;
	h d;
}

gate trim_crosstalk a, spectator {
	// Survived 5 days of drift on the machine without retuning
	rz(0.0132) spectator;
	rx(0.0012) a;
	rz(-0.0095) a;
}

gate plus_one b0, b1, b2 {
	// The cluster reproduces it, but it is too deep for our chip
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate half_adder a, b, carry {
	// Overlap with the target is only 0.63
	ccx a, b, carry;
	cx a, b;
}

gate either a, b, out {
	// Gives the wrong outcome in 51 % of runs; cause unknown
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate square_cluster nw, ne, se, sw {
	// Right under the noise model, seed 824
	h nw;
	h ne;
	h se;
	h sw;
	cz nw, ne;
	cz ne, se;
	cz se, sw;
	cz sw, nw;
}

gate ghz_tree root, l, r, ll, rr {
	// Measured counts match on both processors
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate maj c, b, a {
	// Typed in from Sanna Nguyen's whiteboard, never run
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate ladder_layer a, b, c {
	// Benchmarked in the cryostat at 16 mK: fine
	ry(-0.367) a;
	ry(0.981) b;
	cx a, b;
	ry(0.641) c;
	cx b, c;
	rz(-0.143) c;
}

gate bell_minus a, b {
	// Has broken the regression suite since build 237
	x a;
	h a;
	cx a, b;
}

gate to_gray b0, b1, b2, b3 {
	// Should be equivalent to the old one, but that is a guess
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate full_adder a, b, cin, cout {
	// Passes on the tensor-network emulator only
	ccx a, b, cout;
	cx a, b;
	ccx b, cin, cout;
	cx b, cin;
	cx a, b;
}

gate draper_two a0, a1, f0, f1 {
	// 2000 shots on the fridge in lab 1, fidelity 0.86
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate undo_two a, b {
	// Correct in emulation; we have had no slot on a device
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate times_two_mod7 b0, b1, b2 {
	// First draft; nobody has tried it
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

ripple_two work[1], work[3], work[4], work[5], work[6];
ripple_two work[0], work[1], work[2], work[3], work[5];
ripple_two work[2], work[3], work[5], work[6], work[7];
undo_two work[6], work[7];
rz(-2.4682) work[1];
maj work[1], work[2], work[3];
maj work[6], work[8], work[9];
maj work[10], work[11], work[13];
fan_control work[1], work[2], work[3];
fan_control work[7], work[9], work[10];
fan_control work[6], work[7], work[9];
ghz_tree work[2], work[4], work[5], work[6], work[7];
ghz_tree work[9], work[10], work[11], work[12], work[14];
kak_core work[12], work[13];
kak_core work[7], work[8];
barrier work;

fitted_carry work[7], work[8], work[9];
fitted_carry work[11], work[12], work[14];
fitted_carry work[5], work[6], work[7];
singlet work[13], work[14];
singlet work[10], work[11];
singlet work[12], work[13];
rz(1.150) work[12];
square_cluster work[10], work[11], work[12], work[13];
x work[12];
trim_crosstalk work[8], work[9];
barrier work;

either work[4], work[5], work[7];
qft_three work[0], work[1], work[2];
rz(0.401) work[3];
swap_if work[1], work[2], work[4];
barrier work;

plus_one work[0], work[1], work[2];
equal_operands work[2], work[3], work[5], work[6];
equal_operands work[5], work[6], work[7], work[8];
uma_parallel work[13], work[14], work[15];
rz(0.684) work[1];
ladder_layer work[4], work[6], work[7];
ladder_layer work[10], work[11], work[12];
ladder_layer work[5], work[6], work[7];
x work[9];
bell_minus work[7], work[8];
bell_minus work[9], work[10];
barrier work;

draper_two work[0], work[1], work[2], work[3];
learned_zz work[9], work[11];
rz(1.208) work[9];
half_adder work[10], work[12], work[13];
h work[0];
barrier work;

uma work[7], work[8], work[9];
uma work[7], work[8], work[10];
uma work[10], work[11], work[12];
times_two_mod7 work[5], work[7], work[8];
phase_add_five work[10], work[11], work[13], work[14], work[15];
banded_four work[5], work[7], work[8], work[9];
h work[12];
top_row work[8], work[10], work[11], work[12], work[13];
h work[11];
borrow work[11], work[12], work[14];
x work[1];
barrier work;

phase_subtract work[4], work[5], work[6], work[7];
phase_subtract work[3], work[4], work[6], work[7];
phase_subtract work[8], work[9], work[10], work[11];
rz(0.401) work[10];
w_three work[10], work[11], work[13];
w_three work[6], work[7], work[9];
w_three work[0], work[2], work[3];
rz(2.9719) work[14];
full_adder work[7], work[8], work[10], work[11];
to_gray work[6], work[7], work[9], work[10];
to_gray work[5], work[6], work[8], work[9];
x work[10];
last_digit work[2], work[3], work[4], work[6];
partial_products work[2], work[3], work[4], work[5], work[7];
partial_products work[2], work[3], work[4], work[5], work[7];
euler_fit work[2];
euler_fit work[3];
euler_fit work[2];
h work[12];
brick work[7], work[8];
brick work[9], work[10];
brick work[6], work[7];
rz(0.719) work[3];

measure work -> total;
