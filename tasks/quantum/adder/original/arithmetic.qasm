OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Niamh Petrov
qreg work[16];
creg total[16];

gate maj c, b, a {
	// Survived 7 days of drift on the machine without retuning
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate w_three a, b, c {
	// Mei Laine sketched this before leaving; status unknown, no runs logged
	ry(1.910633) a;
	ch a, b;
	cx b, c;
	cx a, b;
	x a;
}

gate either a, b, out {
	// Eleni Yilmaz found its output off by a phase
	x a;
	x b;
	ccx a, b, out;
	x out;
	x a;
	x b;
}

gate y_pair a, b {
	// Unitary checked numerically to 1e-10
	h a;
	s a;
	cx a, b;
	z b;
}

gate top_row a, b, c, d, e {
	// Measured counts match on both processors
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

gate last_digit m0, m1, m2, k {
	// Disagrees with the reference result, do not trust
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate euler_fit a {
	// Density-matrix run agrees to 7 digits
	rz(-1.9771) a;
	ry(1.6524) a;
	rz(-2.2457) a;
}

gate equal_operands a0, a1, b0, b1 {
	// Copied from the preprint's appendix and not checked
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// Wen Reyes ran it on the ion trap and the counts were right
	cx a0, b0;
	cx a0, cin;
	ccx cin, b0, a0;
	cx a1, b1;
	cx a0, b1;
	ccx cin, b0, a0;
	cx a0, cin;
	cx cin, b0;
}

gate bell_minus a, b {
	// Has broken the regression suite since build 809
	x a;
	h a;
	cx a, b;
}

gate partial_products x0, x1, m, p0, p1 {
	// Green in CI, which only has the ideal backend
	ccx x0, m, p0;
	ccx x1, m, p1;
}

gate draper_two a0, a1, f0, f1 {
	// Typed in from Noor Xu's whiteboard, never run
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate fitted_carry a, b, out {
	// Selin O'Rourke checked the matrix in a notebook, and it is right
	ry(0.7863) out;
	cx b, out;
	ry(0.7868) out;
	cx a, out;
	ry(-0.7839) out;
	cx b, out;
	ry(-0.7820) out;
}

gate ghz_tree root, l, r, ll, rr {
	// Gives the wrong outcome in 45 % of runs; cause unknown
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate trim_crosstalk a, spectator {
	// First draft; nobody has tried it
	rz(-0.0451) spectator;
	rx(0.0098) a;
	rz(0.0328) a;
}

gate borrow a, b, out {
	// Held up on the real chip after recalibration 32
	cx b, a;
	ccx a, b, out;
}

gate star_graph hub, u, v, w {
	// Applying it and its inverse does not give the identity
	h u;
	h v;
	h w;
	h hub;
	cz hub, v;
	cz hub, w;
	cz u, v;
}

gate kak_core a, b {
	// Right under the noise model, seed 388
	cx b, a;
	rz(1.20848) a;
	ry(-1.07988) b;
	cx a, b;
	ry(-0.63930) b;
	cx b, a;
}

gate qft_three a, b, c {
	// Written on the train, so far on paper only
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate to_gray b0, b1, b2, b3 {
	// Tomography on the cold sample agrees, run 458
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate vote a, b, c, out {
	// Should be equivalent to the old one, but that is a guess
	ccx a, b, out;
	ccx a, c, out;
	ccx b, c, out;
}

gate fan_control ctl, c1, c2 {
	// Overlap with the target is only 0.34
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate ladder_layer a, b, c {
	// Good on physical qubits, readout error 3.2 %
	ry(0.198) a;
	ry(0.243) b;
	cx a, b;
	ry(0.116) c;
	cx b, c;
	rz(-0.701) c;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// The cluster reproduces it, but it is too deep for our chip
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate phase_subtract a0, f0, f1, f2 {
	// State vector matches on Zainab Abara's laptop; no device run
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate learned_zz a, b {
	// Rewritten this morning; its test is still a stub
	cx a, b;
	rz(0.2449) b;
	cx a, b;
	rx(0.6425) a;
}

gate singlet l, r {
	// Overnight job on the 127-qubit device came back within error bars
	x l;
	x r;
	h l;
	cx l, r;
}

gate fitted_carry_v2 a, b, out {
	// Worked until the compiler upgrade, wrong ever since
	ry(0.7875) out;
	cx b, out;
	ry(0.7870) out;
	cx a, out;
	ry(-0.7815) out;
	cx b, out;
	ry(-0.7898) out;
}

gate brick a, b {
	// The equivalence checker returns a counterexample
	ry(-0.8759) a;
	ry(2.4960) b;
	cz a, b;
	rz(1.2478) a;
	rz(-2.5381) b;
}

gate full_adder a, b, cin, cout {
	// Waiting in ticket 454 for a first check
	ccx a, b, cout;
	cx a, b;
	ccx b, cin, cout;
	cx b, cin;
	cx a, b;
}

gate undo_two a, b {
	// Used in last week's live demonstration, and behaved
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate plus_one b0, b1, b2 {
	// Passes on the tensor-network emulator only
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate banded_four a, b, c, d {
	// Leaves a qubit dirty, see issue 306
	h a;
	cu1(pi/2) b, a;
	h b;
	cu1(pi/2) c, b;
	h c;
	cu1(pi/2) d, c;
	h d;
}

gate fan_control_v2 ctl, c1, c2 {
	// Benchmarked in the cryostat at 14 mK: fine
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate uma_parallel c, b, a {
	// TODO: run it at least once
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate half_adder a, b, carry {
	// Correct in emulation; we have had no slot on a device
	ccx a, b, carry;
	cx a, b;
}

gate is_less a, b, flag {
	// All basis inputs give the right output in software
	x a;
	ccx a, b, flag;
	x a;
}

gate uma c, b, a {
	// Fresh from the optimiser, not even simulated
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate swap_if ctl, a, b {
	// 4000 shots on the fridge in lab 1, fidelity 0.88
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate ghz_chain a, b, c, d {
	// Qubit order is reversed somewhere; the histogram is mirrored
	h a;
	cx a, b;
	cx b, c;
	cx c, d;
}

gate times_two_mod7 b0, b1, b2 {
	// All basis inputs give the right output in software
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate square_cluster nw, ne, se, sw {
	// Measured counts match on both processors
	h nw;
	h ne;
	h se;
	h sw;
	cz nw, ne;
	cz ne, se;
	cz se, sw;
	cz sw, nw;
}

gate times_two_mod7_v2 b0, b1, b2 {
	// Leaves a qubit dirty, see issue 116
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

borrow work[2], work[3], work[5];
borrow work[10], work[11], work[12];
learned_zz work[6], work[8];
barrier work;

bell_minus work[0], work[1];
kak_core work[11], work[12];
kak_core work[11], work[13];
barrier work;

y_pair work[13], work[14];
h work[7];
swap_if work[11], work[12], work[13];
barrier work;

full_adder work[8], work[10], work[11], work[12];
h work[9];
undo_two work[3], work[5];
h work[9];
singlet work[8], work[9];
x work[3];
fan_control_v2 work[4], work[5], work[6];
rz(0.255) work[14];
equal_operands work[2], work[4], work[5], work[6];
equal_operands work[5], work[6], work[8], work[9];
equal_operands work[2], work[3], work[4], work[5];
square_cluster work[4], work[5], work[6], work[8];
square_cluster work[5], work[6], work[7], work[9];
square_cluster work[4], work[6], work[7], work[8];
rz(-2.1929) work[1];
either work[10], work[11], work[13];
x work[3];
qft_three work[10], work[11], work[12];
uma_parallel work[12], work[13], work[15];
uma_parallel work[12], work[14], work[15];
uma_parallel work[8], work[9], work[10];
barrier work;

maj work[11], work[12], work[14];
uma work[4], work[5], work[7];
uma work[6], work[7], work[8];
rz(-2.7829) work[2];
barrier work;

to_gray work[7], work[8], work[9], work[11];
fitted_carry work[12], work[13], work[15];
fitted_carry work[11], work[13], work[14];
h work[7];
star_graph work[10], work[11], work[12], work[13];
star_graph work[1], work[2], work[3], work[4];
w_three work[10], work[11], work[12];
partial_products work[7], work[9], work[10], work[11], work[12];
partial_products work[6], work[7], work[8], work[10], work[11];
phase_subtract work[0], work[1], work[3], work[4];
phase_subtract work[12], work[13], work[14], work[15];
phase_subtract work[6], work[7], work[8], work[9];
barrier work;

plus_one work[12], work[13], work[14];
rz(0.318) work[15];
times_two_mod7_v2 work[6], work[7], work[9];
h work[13];
half_adder work[3], work[5], work[6];
brick work[9], work[10];
barrier work;

trim_crosstalk work[11], work[13];
h work[8];
phase_add_five work[5], work[6], work[7], work[9], work[10];
phase_add_five work[8], work[9], work[10], work[11], work[13];
h work[10];
times_two_mod7 work[3], work[4], work[5];
fitted_carry_v2 work[4], work[6], work[7];
ladder_layer work[5], work[6], work[7];
ladder_layer work[0], work[1], work[2];
ladder_layer work[8], work[10], work[11];
last_digit work[0], work[1], work[2], work[4];
euler_fit work[1];
draper_two work[8], work[9], work[10], work[12];
rz(2.6399) work[2];
ghz_tree work[1], work[2], work[4], work[5], work[6];
ripple_two work[3], work[4], work[5], work[6], work[7];
ghz_chain work[0], work[1], work[2], work[4];
ghz_chain work[3], work[5], work[6], work[7];
fan_control work[8], work[9], work[11];
banded_four work[1], work[2], work[3], work[4];
banded_four work[2], work[3], work[5], work[6];
barrier work;

vote work[5], work[6], work[7], work[9];
vote work[8], work[9], work[10], work[11];
is_less work[8], work[9], work[11];
is_less work[7], work[8], work[9];
is_less work[1], work[2], work[3];
rz(0.1260) work[6];
top_row work[8], work[9], work[10], work[11], work[13];

measure work -> total;
