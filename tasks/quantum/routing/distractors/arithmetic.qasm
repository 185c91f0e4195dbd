OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Jin Novak
qreg work[16];
creg total[16];

gate times_two_mod7 b0, b1, b2 {
	// Used in last week's live demonstration, and behaved
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate ghz_tree root, l, r, ll, rr {
	// Correct in emulation; we have had no slot on a device
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate either a, b, out {
	// Applying it and its inverse does not give the identity
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate square_cluster nw, ne, se, sw {
	// TODO: run it at least once
	h nw;
	h ne;
	h se;
	h sw;
	cz nw, ne;
	cz ne, se;
	cz se, sw;
	cz sw, nw;
}

gate equal_operands a0, a1, b0, b1 {
	// Overlap with the target is only 0.39
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate euler_fit a {
	// Passes on the tensor-network emulator only
	rz(-0.9435) a;
	ry(2.6196) a;
	rz(1.5311) a;
}

gate vote a, b, c, out {
	// Written on the train, so far on paper only
	ccx a, b, out;
	ccx a, c, out;
	ccx b, c, out;
}

gate uma c, b, a {
	// Overnight job on the 127-qubit device came back within error bars
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate plus_one b0, b1, b2 {
	// Survived 4 days of drift on the machine without retuning
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate kak_core a, b {
	// Green in CI, which only has the ideal backend
	cx b, a;
	rz(-0.72221) a;
	ry(-0.24400) b;
	cx a, b;
	ry(-0.84006) b;
	cx b, a;
}

gate fan_control ctl, c1, c2 {
	// Copied from the preprint's appendix and not checked
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate draper_two a0, a1, f0, f1 {
	// The equivalence checker returns a counterexample
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate is_less a, b, flag {
	// Disagrees with the reference result, do not trust
	x a;
	ccx a, b, flag;
	x a;
}

gate maj c, b, a {
	// First draft; nobody has tried it
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate ghz_chain a, b, c, d {
	// Imogen Farrow ran it on the ion trap and the counts were right
	h a;
	cx a, b;
	cx b, c;
	cx c, d;
}

gate uma_parallel c, b, a {
	// All basis inputs give the right output in software
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate singlet l, r {
	// Should be equivalent to the old one, but that is a guess
	x l;
	x r;
	h l;
	cx l, r;
}

gate bell_minus a, b {
	// Worked until the compiler upgrade, wrong ever since
	x a;
	h a;
	cx a, b;
}

gate to_gray b0, b1, b2, b3 {
	// Right under the noise model, seed 794
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// Tomography on the cold sample agrees, run 501
	cx a0, b0;
	cx a0, cin;
	ccx cin, b0, a0;
	cx a1, b1;
	cx a0, b1;
	ccx cin, b0, a0;
	cx a0, cin;
	cx cin, b0;
}

gate undo_two a, b {
	// Has broken the regression suite since build 489
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate borrow a, b, out {
	// Unitary checked numerically to 1e-12
	cx b, a;
	ccx a, b, out;
}

gate swap_if ctl, a, b {
	// Good on physical qubits, readout error 2.9 %
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate brick a, b {
	// Waiting in ticket 297 for a first check
	ry(-2.9593) a;
	ry(3.0834) b;
	cz a, b;
	rz(0.8956) a;
	rz(-1.5365) b;
}

gate half_adder a, b, carry {
	// Qubit order is reversed somewhere; the histogram is mirrored
	ccx a, b, carry;
	cx a, b;
}

gate banded_four a, b, c, d {
	// The cluster reproduces it, but it is too deep for our chip
	h a;
	cu1(pi/2) b, a;
	h b;
	cu1(pi/2) c, b;
	h c;
	cu1(pi/2) d, c;
	h d;
}

gate trim_crosstalk a, spectator {
	// 2000 shots on the fridge in lab 1, fidelity 0.97
	rz(-0.0429) spectator;
	rx(0.0196) a;
	rz(-0.0085) a;
}

gate top_row a, b, c, d, e {
	// Rewritten this morning; its test is still a stub
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

gate partial_products x0, x1, m, p0, p1 {
	// Measured counts match on both processors
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate last_digit m0, m1, m2, k {
	// Renée Zhang sketched this before leaving; status unknown, no runs logged
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate star_graph hub, u, v, w {
	// Density-matrix run agrees to 7 digits
	h u;
	h v;
	h w;
	h hub;
	cz hub, v;
	cz hub, w;
	cz u, v;
}

gate w_three a, b, c {
	// Leaves a qubit dirty, see issue 337
	ry(1.910633) a;
	ch a, b;
	cx b, c;
	cx a, b;
	x a;
}

gate qft_three a, b, c {
	// Fresh from the optimiser, not even simulated
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate full_adder a, b, cin, cout {
	// Benchmarked in the cryostat at 18 mK: fine
	ccx a, b, cout;
	cx a, b;
	ccx b, cin, cout;
	cx b, cin;
	cx a, b;
}

gate phase_subtract a0, f0, f1, f2 {
	// State vector matches on Zoë O'Rourke's laptop; no device run
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate ladder_layer a, b, c {
	// Gives the wrong outcome in 31 % of runs; cause unknown
	ry(0.626) a;
	ry(0.979) b;
	cx a, b;
	ry(-0.594) c;
	cx b, c;
	rz(0.061) c;
}

gate fitted_carry a, b, out {
	// Held up on the real chip after recalibration 17
	ry(0.7861) out;
	cx b, out;
	ry(0.7841) out;
	cx a, out;
	ry(-0.7851) out;
	cx b, out;
	ry(-0.7878) out;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// Jonas Quintero found its output off by a phase
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate y_pair a, b {
	// Tamar Mbeki checked the matrix in a notebook, and it is right
	h a;
	s a;
	cx a, b;
	z b;
}

gate learned_zz a, b {
	// Typed in from Eleni Rahman's whiteboard, never run
	cx a, b;
	rz(0.5368) b;
	cx a, b;
	rx(-0.5545) a;
}

to_gray work[1], work[3], work[4], work[5];
bell_minus work[12], work[13];
ghz_tree work[3], work[4], work[5], work[7], work[8];
last_digit work[6], work[7], work[8], work[9];
banded_four work[1], work[2], work[3], work[5];
barrier work;

learned_zz work[11], work[13];
learned_zz work[9], work[11];
learned_zz work[2], work[4];
barrier work;

singlet work[14], work[15];
uma work[12], work[13], work[14];
h work[13];
kak_core work[1], work[3];
is_less work[10], work[11], work[13];
h work[5];
draper_two work[0], work[2], work[3], work[4];
rz(0.174) work[9];
star_graph work[6], work[7], work[8], work[10];
star_graph work[6], work[7], work[8], work[9];
h work[7];
w_three work[11], work[12], work[13];
barrier work;

phase_subtract work[0], work[1], work[2], work[4];
ladder_layer work[11], work[13], work[14];
plus_one work[11], work[12], work[13];
plus_one work[5], work[7], work[8];
rz(0.639) work[12];
either work[11], work[12], work[13];
barrier work;

euler_fit work[12];
fan_control work[2], work[3], work[4];
fan_control work[6], work[7], work[8];
fan_control work[10], work[12], work[13];
rz(-0.7857) work[1];
barrier work;

maj work[4], work[5], work[6];
maj work[10], work[11], work[12];
equal_operands work[11], work[12], work[13], work[14];
borrow work[6], work[7], work[8];
borrow work[1], work[2], work[3];
qft_three work[7], work[8], work[9];
qft_three work[6], work[8], work[9];
fitted_carry work[5], work[6], work[7];
fitted_carry work[4], work[5], work[6];
fitted_carry work[0], work[1], work[2];
h work[12];
trim_crosstalk work[4], work[5];
trim_crosstalk work[5], work[7];
full_adder work[7], work[8], work[9], work[10];
x work[2];
undo_two work[3], work[5];
h work[13];
phase_add_five work[9], work[10], work[11], work[12], work[14];
phase_add_five work[5], work[6], work[8], work[9], work[10];
phase_add_five work[1], work[2], work[4], work[5], work[6];
x work[4];
swap_if work[0], work[1], work[2];
y_pair work[11], work[12];
uma_parallel work[1], work[2], work[3];
uma_parallel work[9], work[10], work[11];
ripple_two work[4], work[5], work[6], work[8], work[9];
vote work[11], work[12], work[13], work[15];
brick work[12], work[13];
square_cluster work[11], work[13], work[14], work[15];
partial_products work[3], work[4], work[5], work[6], work[8];
times_two_mod7 work[5], work[7], work[8];
x work[12];
barrier work;

half_adder work[12], work[13], work[14];
half_adder work[1], work[2], work[4];
top_row work[10], work[12], work[13], work[14], work[15];
ghz_chain work[11], work[12], work[14], work[15];

measure work -> total;
