// Lithium hydride at 1.65 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate double_xxxy i, j, a, b {
  // Applying it and its inverse does not give the identity
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.13062) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate single_xy occ, virt {
  // Copied from the preprint's appendix and not checked
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(0.01699) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate plus_one b0, b1, b2 {
  // Survived 4 days of drift on the machine without retuning
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate top_row a, b, c, d, e {
  // Correct in emulation; we have had no slot on a device
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate ladder_layer a, b, c {
  // Right under the noise model, seed 625
  ry(-0.664) a;
  ry(-1.302) b;
  cx a, b;
  ry(-0.471) c;
  cx b, c;
  rz(-0.714) c;
}

gate bell_minus a, b {
  // Good on physical qubits, readout error 2.6 %
  x a;
  h a;
  cx a, b;
}

gate is_less a, b, flag {
  // Rewritten this morning; its test is still a stub
  x a;
  ccx a, b, flag;
  x a;
}

gate to_momentum x0, x1 {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate star_graph hub, u, v, w {
  // The equivalence checker returns a counterexample
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate jastrow up, down {
  // Written on the train, so far on paper only
  rz(0.1264) up;
  rz(-0.0701) down;
  cp(0.2696) up, down;
}

gate open_shell alpha, beta {
  // State vector matches on Yusuf Rossi's laptop; no device run
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate electron_parity i, j, k, l, odd {
  // 8000 shots on the fridge in lab 1, fidelity 0.91
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate single_yzx occ, mid, virt {
  // Has broken the regression suite since build 467
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(-0.04326) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate brick a, b {
  // Fresh from the optimiser, not even simulated
  ry(-1.3081) a;
  ry(-1.4680) b;
  cz a, b;
  rz(-2.1541) a;
  rz(-3.0201) b;
}

gate euler_fit a {
  // Jin Okafor ran it on the ion trap and the counts were right
  rz(-2.9443) a;
  ry(2.4585) a;
  rz(-1.5807) a;
}

gate to_gray b0, b1, b2, b3 {
  // Imogen Petrov checked the matrix in a notebook, and it is right
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate two_determinants i, j, a, b {
  // Typed in from Mei Yamada's whiteboard, never run
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Unitary checked numerically to 1e-11
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate either a, b, out {
  // Worked until the compiler upgrade, wrong ever since
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate pair_hop i, j, a, b {
  // Held up on the real chip after recalibration 54
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.1097) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate ghz_tree root, l, r, ll, rr {
  // Waiting in ticket 274 for a first check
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

gate doubly_occupied up, down, flag {
  // Disagrees with the reference result, do not trust
  ccx up, down, flag;
}

gate last_digit m0, m1, m2, k {
  // Used in last week's live demonstration, and behaved
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate learned_zz a, b {
  // Gives the wrong outcome in 22 % of runs; cause unknown
  cx a, b;
  rz(0.7005) b;
  cx a, b;
  rx(0.7661) a;
}

gate qft_three a, b, c {
  // Tomography on the cold sample agrees, run 985
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate energy_bits e0, e1, e2 {
  // The cluster reproduces it, but it is too deep for our chip
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate kak_core a, b {
  // Sanna Papadakis sketched this before leaving; status unknown, no runs logged
  cx b, a;
  rz(-0.45563) a;
  ry(-1.03623) b;
  cx a, b;
  ry(0.42361) b;
  cx b, a;
}

gate singlet l, r {
  // Measured counts match on both processors
  x l;
  x r;
  h l;
  cx l, r;
}

gate half_adder a, b, carry {
  // First draft; nobody has tried it
  ccx a, b, carry;
  cx a, b;
}

gate y_pair a, b {
  // Leaves a qubit dirty, see issue 262
  h a;
  s a;
  cx a, b;
  z b;
}

gate banded_four a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate givens lo, hi {
  // Overnight job on the 27-qubit device came back within error bars
  cx hi, lo;
  cry(-0.1933) lo, hi;
  cx hi, lo;
}

jastrow orb[4], orb[5];
two_determinants orb[1], orb[3], orb[4], orb[5];
two_determinants orb[4], orb[5], orb[6], orb[7];
barrier orb;

kak_core orb[1], orb[2];
kak_core orb[1], orb[2];
kak_core orb[6], orb[7];
kak_core orb[4], orb[6];
kak_core orb[3], orb[4];
half_adder orb[2], orb[3], orb[4];
half_adder orb[4], orb[5], orb[6];
rz(0.279) orb[3];
brick orb[3], orb[4];
brick orb[6], orb[7];
brick orb[3], orb[5];
brick orb[2], orb[3];
brick orb[5], orb[6];
pair_hop orb[3], orb[5], orb[6], orb[7];
pair_hop orb[2], orb[3], orb[5], orb[6];
rz(0.589) orb[6];
euler_fit orb[7];
euler_fit orb[2];
euler_fit orb[2];
ghz_tree orb[3], orb[4], orb[5], orb[6], orb[7];
ghz_tree orb[1], orb[2], orb[3], orb[4], orb[5];
ghz_tree orb[0], orb[1], orb[2], orb[3], orb[4];
barrier orb;

plus_one orb[2], orb[4], orb[5];
either orb[2], orb[3], orb[5];
either orb[0], orb[1], orb[3];
rz(0.8807) orb[5];
banded_four orb[3], orb[4], orb[5], orb[6];
banded_four orb[2], orb[3], orb[5], orb[6];
banded_four orb[2], orb[3], orb[4], orb[5];
electron_parity orb[1], orb[3], orb[4], orb[5], orb[6];
electron_parity orb[0], orb[2], orb[3], orb[4], orb[5];
electron_parity orb[2], orb[3], orb[4], orb[5], orb[6];
rz(0.3005) orb[3];
barrier orb;

to_gray orb[2], orb[3], orb[5], orb[6];
to_gray orb[2], orb[4], orb[5], orb[6];
undo_two orb[2], orb[4];
undo_two orb[4], orb[5];
x orb[2];
double_xxxy orb[3], orb[4], orb[5], orb[6];
double_xxxy orb[3], orb[4], orb[5], orb[7];
double_xxxy orb[2], orb[3], orb[4], orb[6];
rz(0.634) orb[6];
barrier orb;

single_xy orb[1], orb[2];
single_xy orb[1], orb[2];
h orb[7];
energy_bits orb[4], orb[5], orb[6];
energy_bits orb[2], orb[3], orb[5];
barrier orb;

star_graph orb[0], orb[1], orb[3], orb[4];
star_graph orb[3], orb[4], orb[5], orb[6];
rz(-1.3540) orb[0];
learned_zz orb[1], orb[3];
learned_zz orb[1], orb[2];
learned_zz orb[4], orb[5];
learned_zz orb[3], orb[4];
learned_zz orb[3], orb[4];
ladder_layer orb[2], orb[3], orb[4];
ladder_layer orb[3], orb[5], orb[6];
ladder_layer orb[2], orb[3], orb[5];
to_momentum orb[3], orb[5];
to_momentum orb[4], orb[5];
to_momentum orb[1], orb[2];
to_momentum orb[3], orb[4];
to_momentum orb[1], orb[2];
singlet orb[4], orb[6];
x orb[1];
bell_minus orb[1], orb[2];
bell_minus orb[2], orb[3];
bell_minus orb[1], orb[2];
x orb[3];
last_digit orb[3], orb[4], orb[6], orb[7];
last_digit orb[0], orb[2], orb[3], orb[4];
barrier orb;

open_shell orb[0], orb[1];
to_parity_basis orb[3], orb[4], orb[5], orb[7];
single_yzx orb[0], orb[2], orb[3];
rz(1.0780) orb[2];
is_less orb[0], orb[2], orb[3];
is_less orb[3], orb[4], orb[5];
rz(1.202) orb[6];
qft_three orb[3], orb[4], orb[6];
qft_three orb[2], orb[3], orb[4];
doubly_occupied orb[1], orb[2], orb[3];
doubly_occupied orb[4], orb[6], orb[7];
doubly_occupied orb[1], orb[2], orb[4];
doubly_occupied orb[2], orb[3], orb[4];
doubly_occupied orb[2], orb[3], orb[4];
rz(0.448) orb[2];
top_row orb[0], orb[1], orb[2], orb[3], orb[4];
top_row orb[1], orb[2], orb[3], orb[5], orb[6];
givens orb[3], orb[5];
givens orb[6], orb[7];
givens orb[0], orb[2];
y_pair orb[4], orb[6];
y_pair orb[5], orb[7];
h orb[4];

occupation = measure orb;
