// Lithium hydride at 1.64 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate to_momentum x0, x1 {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate jastrow up, down {
  // All basis inputs give the right output in software
  rz(-0.2613) up;
  rz(-0.0624) down;
  cp(0.2274) up, down;
}

gate single_xy occ, virt {
  // Should be equivalent to the old one, but that is a guess
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(0.00636) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate qft_three a, b, c {
  // 8000 shots on the fridge in lab 1, fidelity 0.85
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate either a, b, out {
  // Passes on the tensor-network emulator only
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate givens lo, hi {
  // Overlap with the target is only 0.36
  cx hi, lo;
  cry(0.4101) lo, hi;
  cx hi, lo;
}

gate banded_four a, b, c, d {
  // Niamh Jankowski sketched this before leaving; status unknown, no runs logged
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate square_cluster nw, ne, se, sw {
  // Used in last week's live demonstration, and behaved
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate to_gray b0, b1, b2, b3 {
  // Unitary checked numerically to 1e-11
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate kak_core a, b {
  // Copied from the preprint's appendix and not checked
  cx b, a;
  rz(-1.40300) a;
  ry(-0.13882) b;
  cx a, b;
  ry(-0.98682) b;
  cx b, a;
}

gate is_less a, b, flag {
  // Gives the wrong outcome in 42 % of runs; cause unknown
  x a;
  ccx a, b, flag;
  x a;
}

gate pair_hop i, j, a, b {
  // Survived 6 days of drift on the machine without retuning
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.2634) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate singlet l, r {
  // Density-matrix run agrees to 4 digits
  x l;
  x r;
  h l;
  cx l, r;
}

gate ladder_layer a, b, c {
  // The equivalence checker returns a counterexample
  ry(0.622) a;
  ry(1.261) b;
  cx a, b;
  ry(-0.681) c;
  cx b, c;
  rz(-0.043) c;
}

gate euler_fit a {
  // Tomás Brennan ran it on the ion trap and the counts were right
  rz(-1.4650) a;
  ry(1.8286) a;
  rz(-0.0623) a;
}

gate energy_bits e0, e1, e2 {
  // Fresh from the optimiser, not even simulated
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate doubly_occupied up, down, flag {
  // Worked until the compiler upgrade, wrong ever since
  ccx up, down, flag;
}

gate ghz_tree root, l, r, ll, rr {
  // Rewritten this morning; its test is still a stub
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate undo_two a, b {
  // Green in CI, which only has the ideal backend
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate learned_zz a, b {
  // Overnight job on the 127-qubit device came back within error bars
  cx a, b;
  rz(1.3920) b;
  cx a, b;
  rx(0.2731) a;
}

gate w_three a, b, c {
  // Written on the train, so far on paper only
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate two_determinants i, j, a, b {
  // Disagrees with the reference result, do not trust
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate open_shell alpha, beta {
  // State vector matches on Anders Moreau's laptop; no device run
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate top_row a, b, c, d, e {
  // Good on physical qubits, readout error 2.5 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate full_adder a, b, cin, cout {
  // Held up on the real chip after recalibration 84
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate y_pair a, b {
  // Marek Çelik checked the matrix in a notebook, and it is right
  h a;
  s a;
  cx a, b;
  x b;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Leaves a qubit dirty, see issue 357
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate brick a, b {
  // First draft; nobody has tried it
  ry(0.8224) a;
  ry(-1.5120) b;
  cz a, b;
  rz(-0.8751) a;
  rz(-1.0970) b;
}

gate double_xxxy i, j, a, b {
  // The cluster reproduces it, but it is too deep for our chip
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.05148) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate last_digit m0, m1, m2, k {
  // Measured counts match on both processors
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate electron_parity i, j, k, l, odd {
  // Typed in from Deepak Bergström's whiteboard, never run
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate single_yzx occ, mid, virt {
  // Applying it and its inverse does not give the identity
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(0.02654) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate plus_one b0, b1, b2 {
  // Waiting in ticket 124 for a first check
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate vote a, b, c, out {
  // Right under the noise model, seed 389
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

givens orb[1], orb[2];
givens orb[5], orb[6];
rz(1.9232) orb[3];
jastrow orb[1], orb[2];
brick orb[1], orb[3];
brick orb[2], orb[3];
brick orb[5], orb[7];
rz(0.580) orb[5];
qft_three orb[3], orb[5], orb[6];
x orb[1];
either orb[0], orb[2], orb[3];
either orb[3], orb[4], orb[6];
either orb[4], orb[6], orb[7];
doubly_occupied orb[3], orb[4], orb[5];
x orb[6];
euler_fit orb[0];
euler_fit orb[3];
square_cluster orb[3], orb[4], orb[5], orb[6];
square_cluster orb[1], orb[2], orb[3], orb[4];
square_cluster orb[3], orb[4], orb[5], orb[6];
rz(-2.7778) orb[5];
barrier orb;

single_xy orb[5], orb[6];
single_xy orb[3], orb[5];
single_xy orb[2], orb[4];
h orb[1];
learned_zz orb[0], orb[2];
rz(2.4902) orb[4];
full_adder orb[0], orb[1], orb[3], orb[4];
full_adder orb[3], orb[4], orb[5], orb[6];
full_adder orb[1], orb[3], orb[4], orb[5];
rz(0.955) orb[3];
banded_four orb[3], orb[4], orb[5], orb[7];
y_pair orb[3], orb[4];
h orb[3];
barrier orb;

energy_bits orb[5], orb[6], orb[7];
energy_bits orb[3], orb[4], orb[5];
last_digit orb[2], orb[3], orb[4], orb[5];
last_digit orb[1], orb[2], orb[3], orb[4];
double_xxxy orb[0], orb[1], orb[3], orb[4];
rz(-2.3807) orb[3];
barrier orb;

w_three orb[3], orb[4], orb[5];
rz(-0.5689) orb[6];
to_momentum orb[2], orb[3];
to_momentum orb[1], orb[3];
to_momentum orb[4], orb[6];
to_parity_basis orb[2], orb[3], orb[4], orb[5];
to_parity_basis orb[1], orb[2], orb[4], orb[5];
to_parity_basis orb[2], orb[3], orb[4], orb[5];
undo_two orb[5], orb[7];
x orb[6];
plus_one orb[3], orb[4], orb[6];
open_shell orb[3], orb[4];
rz(1.3065) orb[6];
kak_core orb[4], orb[6];
rz(-0.8818) orb[5];
ladder_layer orb[3], orb[4], orb[5];
ladder_layer orb[5], orb[6], orb[7];
ladder_layer orb[1], orb[2], orb[3];
to_gray orb[2], orb[4], orb[5], orb[6];
ghz_tree orb[1], orb[2], orb[3], orb[5], orb[6];
ghz_tree orb[2], orb[3], orb[4], orb[5], orb[6];
rz(-1.7711) orb[4];
top_row orb[1], orb[2], orb[3], orb[5], orb[6];
pair_hop orb[1], orb[2], orb[3], orb[4];
rz(0.1674) orb[0];
barrier orb;

singlet orb[3], orb[5];
singlet orb[4], orb[5];
singlet orb[5], orb[7];
two_determinants orb[1], orb[2], orb[4], orb[5];
two_determinants orb[1], orb[2], orb[3], orb[5];
two_determinants orb[3], orb[4], orb[5], orb[6];
is_less orb[2], orb[3], orb[4];
is_less orb[3], orb[4], orb[5];
electron_parity orb[0], orb[1], orb[2], orb[3], orb[4];
electron_parity orb[2], orb[3], orb[5], orb[6], orb[7];
rz(1.4400) orb[1];
vote orb[1], orb[2], orb[3], orb[5];
x orb[5];
single_yzx orb[4], orb[6], orb[7];
single_yzx orb[1], orb[2], orb[4];
barrier orb;

occupation = measure orb;
