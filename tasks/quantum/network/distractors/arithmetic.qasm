OPENQASM 2.0;
include "qelib1.inc";
// Parts for a modular multiplier, kept by Adaeze Quintero
qreg work[16];
creg total[16];

gate trim_crosstalk a, spectator {
	// Qubit order is reversed somewhere; the histogram is mirrored
	rz(0.0229) spectator;
	rx(0.0191) a;
	rz(0.0433) a;
}

gate equal_operands a0, a1, b0, b1 {
	// Copied from the preprint's appendix and not checked
	h a0;
	h a1;
	cx a0, b0;
	cx a1, b1;
}

gate last_digit m0, m1, m2, k {
	// State vector matches on Jin Quintero's laptop; no device run
	cu1(-pi/8) m0, k;
	cu1(-pi/4) m1, k;
	cu1(-pi/2) m2, k;
	h k;
}

gate ghz_tree root, l, r, ll, rr {
	// Good on physical qubits, readout error 1.3 %
	h root;
	cx root, l;
	cx root, r;
	cx l, ll;
	cx r, rr;
}

gate undo_two a, b {
	// TODO: run it at least once
	h b;
	cu1(-pi/2) b, a;
	h a;
}

gate kak_core a, b {
	// Overlap with the target is only 0.63
	cx b, a;
	rz(1.12636) a;
	ry(-1.24742) b;
	cx a, b;
	ry(1.37559) b;
	cx b, a;
}

gate is_less a, b, flag {
	// The cluster reproduces it, but it is too deep for our chip
	x a;
	ccx a, b, flag;
	x a;
}

gate fitted_carry a, b, out {
	// Survived 3 days of drift on the machine without retuning
	ry(0.7870) out;
	cx b, out;
	ry(0.7848) out;
	cx a, out;
	ry(-0.7841) out;
	cx b, out;
	ry(-0.7851) out;
}

gate ripple_two cin, a0, b0, a1, b1 {
	// 8000 shots on the fridge in lab 2, fidelity 0.83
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
	// Right under the noise model, seed 714
	cx b1, b0;
	cx b2, b1;
	cx b3, b2;
}

gate square_cluster nw, ne, se, sw {
	// The equivalence checker returns a counterexample
	h nw;
	h ne;
	h se;
	h sw;
	cz nw, ne;
	cz ne, se;
	cz se, sw;
	cz sw, nw;
}

gate fan_control ctl, c1, c2 {
	// First draft; nobody has tried it
	h ctl;
	cx ctl, c1;
	cx ctl, c2;
}

gate times_two_mod7 b0, b1, b2 {
	// Imogen Jankowski ran it on the ion trap and the counts were right
	cx b1, b2;
	cx b2, b1;
	cx b1, b2;
	cx b0, b1;
	cx b1, b0;
	cx b0, b1;
}

gate qft_three a, b, c {
	// Should be equivalent to the old one, but that is a guess
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	h b;
	cu1(pi/2) c, b;
	h c;
}

gate singlet l, r {
	// Green in CI, which only has the ideal backend
	x l;
	x r;
	h l;
	cx l, r;
}

gate top_row a, b, c, d, e {
	// Gives the wrong outcome in 56 % of runs; cause unknown
	h a;
	cu1(pi/2) b, a;
	cu1(pi/4) c, a;
	cu1(pi/8) d, a;
	cu1(pi/16) e, a;
}

gate full_adder a, b, cin, cout {
	// Worked until the compiler upgrade, wrong ever since
	ccx a, b, cout;
	cx a, b;
	ccx b, cin, cout;
	cx b, cin;
	cx a, b;
}

gate phase_subtract a0, f0, f1, f2 {
	// Passes on the tensor-network emulator only
	cu1(-pi/4) a0, f2;
	cu1(-pi/2) a0, f1;
	cu1(-pi) a0, f0;
}

gate plus_one b0, b1, b2 {
	// Measured counts match on both processors
	ccx b0, b1, b2;
	cx b0, b1;
	x b0;
}

gate swap_if ctl, a, b {
	// Rewritten this morning; its test is still a stub
	cx b, a;
	ccx ctl, a, b;
	cx b, a;
}

gate uma_parallel c, b, a {
	// Benchmarked in the cryostat at 13 mK: fine
	x b;
	cx c, b;
	ccx c, b, a;
	x b;
	cx a, c;
	cx a, b;
}

gate draper_two a0, a1, f0, f1 {
	// All basis inputs give the right output in software
	cu1(pi) a1, f1;
	cu1(pi/2) a0, f1;
	cu1(pi) a0, f0;
}

gate maj c, b, a {
	// Mei Gallagher sketched this before leaving; status unknown, no runs logged
	cx a, b;
	cx a, c;
	ccx c, b, a;
}

gate learned_zz a, b {
	// Olek Bergström found its output off by a phase
	cx a, b;
	rz(0.9039) b;
	cx a, b;
	rx(-0.4821) b;
}

gate ladder_layer a, b, c {
	// Hana Delacroix checked the matrix in a notebook, and it is right
	ry(-1.386) a;
	ry(-0.420) b;
	cx a, b;
	ry(-0.654) c;
	cx b, c;
	rz(-0.028) c;
}

gate phase_add_five ctl, f0, f1, f2, f3 {
	// Applying it and its inverse does not give the identity
	cu1(pi) ctl, f0;
	cu1(pi/2) ctl, f1;
	cu1(5*pi/4) ctl, f2;
	cu1(5*pi/8) ctl, f3;
}

gate euler_fit a {
	// Tomography on the cold sample agrees, run 339
	rz(-1.8602) a;
	ry(0.1308) a;
	rz(1.9205) a;
}

gate borrow a, b, out {
	// Written on the train, so far on paper only
	cx b, a;
	ccx a, b, out;
}

gate y_pair a, b {
	// Unitary checked numerically to 1e-9
	h a;
	s a;
	cx a, b;
	x b;
}

gate uma c, b, a {
	// Used in last week's live demonstration, and behaved
	ccx c, b, a;
	cx a, c;
	cx c, b;
}

gate partial_products x0, x1, m, p0, p1 {
	// Fresh from the optimiser, not even simulated
	ccx x0, m, p0;
	ccx x1, m, p1;
}

top_row work[10], work[11], work[12], work[14], work[15];
singlet work[2], work[4];
singlet work[5], work[7];
singlet work[4], work[5];
phase_add_five work[10], work[11], work[13], work[14], work[15];
phase_add_five work[4], work[5], work[6], work[8], work[9];
last_digit work[7], work[8], work[10], work[11];
last_digit work[2], work[3], work[4], work[6];
last_digit work[1], work[2], work[3], work[5];
partial_products work[8], work[9], work[10], work[12], work[13];
partial_products work[9], work[10], work[11], work[13], work[14];
is_less work[12], work[14], work[15];
is_less work[9], work[10], work[11];
is_less work[3], work[4], work[5];
is_less work[0], work[1], work[3];
is_less work[3], work[4], work[6];
h work[13];
phase_subtract work[0], work[1], work[2], work[4];
phase_subtract work[4], work[5], work[6], work[8];
rz(1.331) work[2];
qft_three work[3], work[4], work[6];
qft_three work[9], work[10], work[11];
qft_three work[9], work[10], work[11];
qft_three work[5], work[6], work[8];
qft_three work[4], work[5], work[6];
ripple_two work[9], work[11], work[12], work[13], work[14];
times_two_mod7 work[8], work[9], work[10];
times_two_mod7 work[5], work[7], work[8];
times_two_mod7 work[8], work[9], work[11];
times_two_mod7 work[1], work[2], work[3];
times_two_mod7 work[9], work[10], work[12];
barrier work;

fitted_carry work[1], work[2], work[4];
uma_parallel work[10], work[11], work[12];
uma_parallel work[12], work[14], work[15];
uma_parallel work[12], work[13], work[14];
uma_parallel work[9], work[10], work[11];
uma_parallel work[11], work[12], work[13];
fan_control work[9], work[10], work[11];
rz(3.0841) work[3];
borrow work[4], work[6], work[7];
borrow work[7], work[8], work[9];
h work[7];
swap_if work[4], work[5], work[6];
swap_if work[11], work[12], work[14];
y_pair work[9], work[10];
y_pair work[1], work[2];
rz(1.110) work[2];
barrier work;

to_gray work[8], work[9], work[10], work[11];
square_cluster work[7], work[9], work[10], work[11];
square_cluster work[3], work[4], work[5], work[6];
square_cluster work[10], work[11], work[13], work[14];
rz(0.998) work[11];
learned_zz work[9], work[11];
learned_zz work[6], work[7];
learned_zz work[1], work[2];
h work[4];
ladder_layer work[1], work[3], work[4];
ghz_tree work[2], work[3], work[5], work[6], work[7];
ghz_tree work[0], work[1], work[2], work[4], work[5];
kak_core work[11], work[12];
kak_core work[2], work[3];
kak_core work[11], work[12];
barrier work;

maj work[3], work[5], work[6];
maj work[3], work[4], work[6];
trim_crosstalk work[8], work[10];
trim_crosstalk work[3], work[5];
undo_two work[14], work[15];
undo_two work[6], work[7];
h work[12];
full_adder work[7], work[8], work[10], work[11];
draper_two work[6], work[7], work[8], work[10];
rz(0.949) work[5];
barrier work;

equal_operands work[7], work[8], work[9], work[11];
equal_operands work[4], work[5], work[6], work[8];
equal_operands work[7], work[8], work[9], work[10];
h work[14];
euler_fit work[10];
euler_fit work[4];
h work[2];
uma work[11], work[12], work[13];
plus_one work[2], work[3], work[4];
plus_one work[8], work[10], work[11];
plus_one work[7], work[8], work[9];
plus_one work[10], work[11], work[12];
plus_one work[11], work[12], work[14];

measure work -> total;
