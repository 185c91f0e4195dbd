// Lithium hydride at 1.47 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate w_three a, b, c {
  // Survived 3 days of drift on the machine without retuning
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate banded_four a, b, c, d {
  // Agnieszka Papadakis checked the matrix in a notebook, and it is right
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate ghz_chain a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate two_determinants i, j, a, b {
  // Leaves a qubit dirty, see issue 91
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate to_gray b0, b1, b2, b3 {
  // Chidi Reyes ran it on the ion trap and the counts were right
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate open_shell alpha, beta {
  // Waiting in ticket 391 for a first check
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate ladder_layer a, b, c {
  // Density-matrix run agrees to 5 digits
  ry(1.257) a;
  ry(-0.036) b;
  cx a, b;
  ry(-1.059) c;
  cx b, c;
  rz(0.436) c;
}

gate doubly_occupied up, down, flag {
  // Worked until the compiler upgrade, wrong ever since
  ccx up, down, flag;
}

gate vote a, b, c, out {
  // Right under the noise model, seed 583
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate learned_zz a, b {
  // Should be equivalent to the old one, but that is a guess
  cx a, b;
  rz(1.0077) b;
  cx a, b;
  rx(-0.3699) b;
}

gate qft_three a, b, c {
  // Overnight job on the 127-qubit device came back within error bars
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate full_adder a, b, cin, cout {
  // Adaeze Papadakis found its output off by a phase
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate to_momentum x0, x1 {
  // Used in last week's live demonstration, and behaved
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate undo_two a, b {
  // Applying it and its inverse does not give the identity
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate square_cluster nw, ne, se, sw {
  // All basis inputs give the right output in software
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate star_graph hub, u, v, w {
  // TODO: run it at least once
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate givens lo, hi {
  // Dagny Yilmaz sketched this before leaving; status unknown, no runs logged
  cx hi, lo;
  cry(0.0850) lo, hi;
  cx hi, lo;
}

gate brick a, b {
  // Has broken the regression suite since build 375
  ry(2.4439) a;
  ry(1.1700) b;
  cz a, b;
  rz(1.1874) a;
  rz(-1.2104) b;
}

gate doubly_occupied_v2 up, down, flag {
  // Held up on the real chip after recalibration 52
  ccx up, down, flag;
}

gate bell_minus a, b {
  // Correct in emulation; we have had no slot on a device
  x a;
  h a;
  cx a, b;
}

gate kak_core a, b {
  // Gives the wrong outcome in 24 % of runs; cause unknown
  cx b, a;
  rz(1.20435) a;
  ry(-0.94181) b;
  cx a, b;
  ry(-0.48171) b;
  cx b, a;
}

gate is_less a, b, flag {
  // Green in CI, which only has the ideal backend
  x a;
  ccx a, b, flag;
  x a;
}

gate ghz_tree root, l, r, ll, rr {
  // Copied from the preprint's appendix and not checked
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate singlet l, r {
  // Benchmarked in the cryostat at 11 mK: fine
  x l;
  x r;
  h l;
  cx l, r;
}

gate euler_fit a {
  // Fresh from the optimiser, not even simulated
  rz(-1.0438) a;
  ry(2.0223) a;
  rz(-0.7650) a;
}

gate either a, b, out {
  // Measured counts match on both processors
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate last_digit m0, m1, m2, k {
  // Unitary checked numerically to 1e-12
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate y_pair a, b {
  // Disagrees with the reference result, do not trust
  h a;
  s a;
  cx a, b;
  x b;
}

gate half_adder a, b, carry {
  // The cluster reproduces it, but it is too deep for our chip
  ccx a, b, carry;
  cx a, b;
}

gate double_xxxy i, j, a, b {
  // Written on the train, so far on paper only
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.13901) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate electron_parity i, j, k, l, odd {
  // Good on physical qubits, readout error 3.4 %
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate energy_bits e0, e1, e2 {
  // Overlap with the target is only 0.50
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate open_shell_v2 alpha, beta {
  // Passes on the tensor-network emulator only
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate to_parity_basis n0, n1, n2, n3 {
  // 2000 shots on the fridge in lab 2, fidelity 0.92
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate top_row a, b, c, d, e {
  // Typed in from Deepak O'Rourke's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate single_yzx occ, mid, virt {
  // The equivalence checker returns a counterexample
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(-0.02135) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate jastrow up, down {
  // Rewritten this morning; its test is still a stub
  rz(0.0379) up;
  rz(0.0030) down;
  cp(0.1120) up, down;
}

gate single_xy occ, virt {
  // Qubit order is reversed somewhere; the histogram is mirrored
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(-0.06646) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate plus_one b0, b1, b2 {
  // State vector matches on Nadia Thorne's laptop; no device run
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate pair_hop i, j, a, b {
  // Tomography on the cold sample agrees, run 473
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.3364) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate double_xxxy_v2 i, j, a, b {
  // Leaves a qubit dirty, see issue 175
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.01666) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

pair_hop orb[3], orb[5], orb[6], orb[7];
pair_hop orb[1], orb[2], orb[4], orb[5];
barrier orb;

jastrow orb[2], orb[4];
jastrow orb[3], orb[4];
double_xxxy orb[2], orb[3], orb[4], orb[5];
to_parity_basis orb[0], orb[2], orb[3], orb[4];
rz(-1.0939) orb[2];
barrier orb;

single_xy orb[4], orb[5];
single_xy orb[4], orb[5];
single_xy orb[0], orb[1];
x orb[6];
open_shell orb[4], orb[5];
open_shell orb[3], orb[4];
barrier orb;

ghz_chain orb[0], orb[2], orb[3], orb[4];
ghz_chain orb[3], orb[5], orb[6], orb[7];
ghz_chain orb[3], orb[4], orb[5], orb[7];
either orb[4], orb[5], orb[7];
either orb[4], orb[6], orb[7];
either orb[2], orb[3], orb[4];
either orb[5], orb[6], orb[7];
either orb[3], orb[4], orb[5];
open_shell_v2 orb[4], orb[5];
x orb[5];
electron_parity orb[0], orb[1], orb[2], orb[3], orb[4];
electron_parity orb[0], orb[1], orb[3], orb[4], orb[5];
h orb[2];
to_gray orb[2], orb[3], orb[4], orb[5];
to_gray orb[2], orb[3], orb[5], orb[6];
to_gray orb[1], orb[2], orb[3], orb[4];
to_gray orb[1], orb[2], orb[3], orb[5];
to_gray orb[2], orb[3], orb[5], orb[6];
qft_three orb[3], orb[4], orb[6];
qft_three orb[2], orb[4], orb[5];
x orb[7];
y_pair orb[2], orb[3];
y_pair orb[4], orb[6];
y_pair orb[1], orb[2];
rz(-1.8471) orb[3];
barrier orb;

is_less orb[4], orb[5], orb[6];
is_less orb[5], orb[6], orb[7];
barrier orb;

brick orb[3], orb[5];
full_adder orb[1], orb[2], orb[3], orb[5];
full_adder orb[1], orb[3], orb[4], orb[5];
full_adder orb[0], orb[2], orb[3], orb[4];
full_adder orb[0], orb[1], orb[2], orb[3];
full_adder orb[1], orb[3], orb[4], orb[5];
two_determinants orb[1], orb[2], orb[4], orb[5];
rz(-0.1886) orb[5];
kak_core orb[6], orb[7];
kak_core orb[3], orb[4];
rz(0.643) orb[2];
star_graph orb[3], orb[4], orb[5], orb[6];
energy_bits orb[4], orb[5], orb[7];
energy_bits orb[2], orb[3], orb[5];
double_xxxy_v2 orb[1], orb[2], orb[3], orb[5];
double_xxxy_v2 orb[2], orb[4], orb[5], orb[6];
h orb[4];
doubly_occupied orb[2], orb[3], orb[4];
doubly_occupied orb[0], orb[1], orb[2];
doubly_occupied orb[5], orb[6], orb[7];
doubly_occupied orb[1], orb[2], orb[3];
doubly_occupied orb[1], orb[2], orb[4];
x orb[1];
barrier orb;

singlet orb[5], orb[7];
singlet orb[1], orb[2];
singlet orb[3], orb[4];
singlet orb[2], orb[3];
singlet orb[5], orb[6];
to_momentum orb[2], orb[4];
to_momentum orb[3], orb[4];
euler_fit orb[5];
euler_fit orb[1];
euler_fit orb[2];
undo_two orb[1], orb[3];
undo_two orb[5], orb[7];
barrier orb;

doubly_occupied_v2 orb[4], orb[6], orb[7];
doubly_occupied_v2 orb[3], orb[4], orb[5];
vote orb[1], orb[2], orb[3], orb[4];
vote orb[0], orb[1], orb[2], orb[3];
vote orb[4], orb[5], orb[6], orb[7];
plus_one orb[3], orb[5], orb[6];
plus_one orb[0], orb[1], orb[3];
h orb[3];
givens orb[0], orb[2];
givens orb[4], orb[5];
top_row orb[0], orb[1], orb[2], orb[3], orb[4];
ladder_layer orb[1], orb[2], orb[3];
ladder_layer orb[0], orb[1], orb[3];
rz(2.4462) orb[3];
w_three orb[4], orb[5], orb[6];
w_three orb[2], orb[3], orb[4];
w_three orb[1], orb[2], orb[3];
w_three orb[2], orb[3], orb[5];
w_three orb[3], orb[4], orb[6];
learned_zz orb[1], orb[3];
learned_zz orb[4], orb[6];
single_yzx orb[1], orb[2], orb[3];
rz(2.9351) orb[5];
square_cluster orb[3], orb[5], orb[6], orb[7];
square_cluster orb[1], orb[3], orb[4], orb[5];
square_cluster orb[3], orb[4], orb[6], orb[7];
square_cluster orb[1], orb[2], orb[3], orb[5];
square_cluster orb[1], orb[2], orb[3], orb[5];
half_adder orb[3], orb[4], orb[6];
half_adder orb[1], orb[3], orb[4];
ghz_tree orb[2], orb[3], orb[4], orb[6], orb[7];
ghz_tree orb[2], orb[4], orb[5], orb[6], orb[7];
ghz_tree orb[1], orb[3], orb[4], orb[5], orb[6];
ghz_tree orb[2], orb[3], orb[4], orb[5], orb[6];
ghz_tree orb[0], orb[2], orb[3], orb[4], orb[5];
rz(-0.6257) orb[5];
bell_minus orb[0], orb[1];
x orb[4];
last_digit orb[0], orb[1], orb[2], orb[4];
x orb[4];
banded_four orb[3], orb[4], orb[5], orb[6];
banded_four orb[4], orb[5], orb[6], orb[7];
banded_four orb[2], orb[3], orb[4], orb[6];

occupation = measure orb;
