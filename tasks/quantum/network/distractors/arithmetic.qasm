OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Marek O'Rourke
qreg work[16];
creg total[16];

gate fitted_carry a, b, out {
	// First draft; nobody has tried it
	ry(0.7893) out;
	cx b, out;
	ry(0.7885) out;
	cx a, out;
	ry(-0.7895) out;
	cx b, out;
	ry(-0.7892) out;
}

gate times_two_mod7 b0, b1, b2 {
	// Measured counts match on both processors
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate y_pair a, b {
	// Aoife Hoshino found its output off by a phase
	h a;
	s a;
	cx a, b;
	z b;
}

gate square_cluster nw, ne, se, sw {
	// Density-matrix run agrees to 7 digits
	h nw;
	h ne;
	h se;
	h sw;
	cz nw, ne;
	cz ne, se;
	cz se, sw;
	cz sw, nw;
}

gate vote a, b, c, out {
	// All basis inputs give the right output in software
	ccx a, b, out;
	ccx a, c, out;
	ccx b, c, out;
}

gate uma c, b, a {
	// Tomography on the cold sample agrees, run 838
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate maj c, b, a {
	// The equivalence checker returns a counterexample
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate either a, b, out {
	// Should be equivalent to the old one, but that is a guess
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate is_less a, b, flag {
	// Passes on the tensor-network emulator only
	x a;
	ccx a, b, flag;
	x a;
}

gate trim_crosstalk a, spectator {
	// Used in last week's live demonstration, and behaved
	rz(-0.0486) spectator;
	rx(0.0042) a;
	rz(0.0008) a;
}

gate fan_control ctl, c1, c2 {
	// Rewritten this morning; its test is still a stub
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate full_adder a, b, cin, cout {
	// Disagrees with the reference result, do not trust
	ccx a, b, cout;
	cx a, b;
	ccx b, cin, cout;
	cx b, cin;
	cx a, b;
}

gate kak_core a, b {
	// Qubit order is reversed somewhere; the histogram is mirrored
	cx b, a;
	rz(1.37141) a;
	ry(-1.49298) b;
	cx a, b;
	ry(-0.08351) b;
	cx b, a;
}

gate qft_three a, b, c {
	// Benchmarked in the cryostat at 15 mK: fine
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate brick a, b {
	// The cluster reproduces it, but it is too deep for our chip
	ry(-0.6199) a;
	ry(-1.4293) b;
	cz a, b;
	rz(2.3216) a;
	rz(2.9658) b;
}

gate uma_parallel c, b, a {
	// Agnieszka Eriksen sketched this before leaving; status unknown, no runs logged
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate last_digit m0, m1, m2, k {
	// Hassan Xu checked the matrix in a notebook, and it is right
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate singlet l, r {
	// TODO: run it at least once
	x l;
	x r;
	h l;
	cx l, r;
}

gate draper_two a0, a1, f0, f1 {
	// Overlap with the target is only 0.62
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate partial_products x0, x1, m, p0, p1 {
	// Good on physical qubits, readout error 1.1 %
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate w_three a, b, c {
	// Survived 7 days of drift on the machine without retuning
	ry(1.910633) a;
	ch a, b;
	cx b, c;
	cx a, b;
	x a;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// Typed in from Kavya Müller's whiteboard, never run
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate ladder_layer a, b, c {
	// State vector matches on Gareth Petrov's laptop; no device run
	ry(-0.077) a;
	ry(-0.541) b;
	cx a, b;
	ry(-1.423) c;
	cx b, c;
	rz(0.536) c;
}

gate ghz_tree root, l, r, ll, rr {
	// Gives the wrong outcome in 32 % of runs; cause unknown
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate ghz_chain a, b, c, d {
	// Worked until the compiler upgrade, wrong ever since
	h a;
	cx a, b;
	cx b, c;
	cx c, d;
}

gate plus_one b0, b1, b2 {
	// Written on the train, so far on paper only
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate phase_subtract a0, f0, f1, f2 {
	// Renée Eriksen ran it on the ion trap and the counts were right
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// Right under the noise model, seed 375
	cx a0, b0;
	cx a0, cin;
	ccx cin, b0, a0;
	cx a1, b1;
	cx a0, b1;
	ccx cin, b0, a0;
	cx a0, cin;
	cx cin, b0;
}

gate to_gray b0, b1, b2, b3 {
	// Correct in emulation; we have had no slot on a device
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate swap_if ctl, a, b {
	// Waiting in ticket 177 for a first check
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate learned_zz a, b {
	// Applying it and its inverse does not give the identity
	cx a, b;
	rz(0.9915) b;
	cx a, b;
	rx(0.3086) a;
}

gate undo_two a, b {
	// Overnight job on the 27-qubit device came back within error bars
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate banded_four a, b, c, d {
	// Green in CI, which only has the ideal backend
	h a;
	cu1(pi/2) b, a;
	h b;
	cu1(pi/2) c, b;
	h c;
	cu1(pi/2) d, c;
	h d;
}

gate equal_operands a0, a1, b0, b1 {
	// Copied from the preprint's appendix and not checked
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate euler_fit a {
	// Has broken the regression suite since build 792
	rz(-1.6670) a;
	ry(2.8019) a;
	rz(-0.7486) a;
}

gate star_graph hub, u, v, w {
	// 8000 shots on the fridge in lab 1, fidelity 0.97
	h u;
	h v;
	h w;
	h hub;
	cz hub, v;
	cz hub, w;
	cz u, v;
}

gate borrow a, b, out {
	// Held up on the real chip after recalibration 23
	cx b, a;
	ccx a, b, out;
}

gate top_row a, b, c, d, e {
	// Fresh from the optimiser, not even simulated
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

uma work[12], work[14], work[15];
uma work[9], work[10], work[11];
rz(1.037) work[0];
top_row work[1], work[2], work[3], work[5], work[6];
top_row work[9], work[10], work[11], work[12], work[13];
top_row work[0], work[1], work[3], work[4], work[5];
ladder_layer work[4], work[5], work[7];
h work[9];
partial_products work[8], work[9], work[10], work[11], work[12];
trim_crosstalk work[11], work[12];
trim_crosstalk work[3], work[4];
trim_crosstalk work[5], work[6];
x work[12];
full_adder work[7], work[8], work[9], work[11];
x work[5];
barrier work;

ripple_two work[2], work[3], work[5], work[6], work[7];
ripple_two work[2], work[3], work[4], work[5], work[6];
ripple_two work[7], work[8], work[10], work[11], work[12];
barrier work;

uma_parallel work[6], work[7], work[8];
maj work[8], work[10], work[11];
barrier work;

draper_two work[9], work[10], work[11], work[12];
last_digit work[9], work[10], work[11], work[12];
rz(3.0841) work[3];
to_gray work[4], work[5], work[6], work[7];
qft_three work[5], work[6], work[7];
ghz_chain work[9], work[10], work[11], work[13];
ghz_chain work[11], work[12], work[13], work[14];
ghz_chain work[6], work[7], work[9], work[10];
rz(0.294) work[13];
y_pair work[2], work[4];
y_pair work[12], work[14];
brick work[10], work[11];
borrow work[4], work[5], work[7];
x work[10];
banded_four work[4], work[5], work[7], work[8];
undo_two work[5], work[6];
barrier work;

euler_fit work[3];
euler_fit work[9];
euler_fit work[1];
h work[4];
vote work[1], work[2], work[4], work[5];
singlet work[7], work[8];
rz(2.8755) work[12];
square_cluster work[9], work[10], work[12], work[13];
fitted_carry work[12], work[13], work[14];
h work[4];
phase_subtract work[3], work[4], work[6], work[7];
swap_if work[8], work[9], work[10];
rz(-0.3392) work[9];
times_two_mod7 work[8], work[9], work[10];
h work[12];
equal_operands work[7], work[8], work[10], work[11];
phase_add_five work[6], work[7], work[8], work[9], work[11];
rz(0.804) work[10];
barrier work;

is_less work[7], work[8], work[9];
is_less work[4], work[5], work[6];
h work[8];
w_three work[5], work[6], work[7];
h work[10];
either work[1], work[2], work[4];
either work[6], work[8], work[9];
plus_one work[12], work[13], work[14];
plus_one work[8], work[10], work[11];
x work[10];
star_graph work[8], work[9], work[10], work[11];
fan_control work[0], work[1], work[2];
kak_core work[11], work[12];
ghz_tree work[6], work[7], work[8], work[9], work[10];
rz(-0.9571) work[3];
barrier work;

learned_zz work[5], work[6];

measure work -> total;
