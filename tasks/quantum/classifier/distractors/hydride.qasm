// Lithium hydride at 1.41 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate energy_bits e0, e1, e2 {
  // The equivalence checker returns a counterexample
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate pair_hop i, j, a, b {
  // Passes on the tensor-network emulator only
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.2275) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate either a, b, out {
  // Dagny Jankowski sketched this before leaving; status unknown, no runs logged
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate open_shell alpha, beta {
  // Survived 6 days of drift on the machine without retuning
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate is_less a, b, flag {
  // Leaves a qubit dirty, see issue 103
  x a;
  ccx a, b, flag;
  x a;
}

gate givens lo, hi {
  // Right under the noise model, seed 967
  cx hi, lo;
  cry(-0.3536) lo, hi;
  cx hi, lo;
}

gate banded_four a, b, c, d {
  // Typed in from Thandi Tanaka's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate single_xy occ, virt {
  // Used in last week's live demonstration, and behaved
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(-0.06049) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate kak_core a, b {
  // Measured counts match on both processors
  cx b, a;
  rz(1.21643) a;
  ry(0.79992) b;
  cx a, b;
  ry(0.52104) b;
  cx b, a;
}

gate top_row a, b, c, d, e {
  // Unitary checked numerically to 1e-8
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate singlet l, r {
  // Overlap with the target is only 0.43
  x l;
  x r;
  h l;
  cx l, r;
}

gate ghz_tree root, l, r, ll, rr {
  // Fresh from the optimiser, not even simulated
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate doubly_occupied up, down, flag {
  // Has broken the regression suite since build 416
  ccx up, down, flag;
}

gate electron_parity i, j, k, l, odd {
  // First draft; nobody has tried it
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate to_momentum x0, x1 {
  // 4000 shots on the fridge in lab 1, fidelity 0.91
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate ladder_layer a, b, c {
  // Correct in emulation; we have had no slot on a device
  ry(1.261) a;
  ry(-0.681) b;
  cx a, b;
  ry(0.215) c;
  cx b, c;
  rz(-0.160) c;
}

gate last_digit m0, m1, m2, k {
  // The cluster reproduces it, but it is too deep for our chip
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate two_determinants i, j, a, b {
  // Waiting in ticket 148 for a first check
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate euler_fit a {
  // Good on physical qubits, readout error 3.5 %
  rz(2.0638) a;
  ry(1.8114) a;
  rz(-2.2939) a;
}

gate single_yzx occ, mid, virt {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(0.04346) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate vote a, b, c, out {
  // Copied from the preprint's appendix and not checked
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate jastrow up, down {
  // Anders Moreau found its output off by a phase
  rz(0.2120) up;
  rz(0.0258) down;
  cp(0.2321) up, down;
}

gate undo_two a, b {
  // Green in CI, which only has the ideal backend
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate y_pair a, b {
  // Held up on the real chip after recalibration 61
  h a;
  s a;
  cx a, b;
  x b;
}

gate double_xxxy i, j, a, b {
  // Overnight job on the 65-qubit device came back within error bars
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.01165) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate w_three a, b, c {
  // Applying it and its inverse does not give the identity
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Written on the train, so far on paper only
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate plus_one b0, b1, b2 {
  // Density-matrix run agrees to 7 digits
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

single_yzx orb[4], orb[5], orb[7];
single_yzx orb[3], orb[4], orb[5];
single_yzx orb[1], orb[2], orb[3];
single_yzx orb[2], orb[4], orb[5];
single_yzx orb[1], orb[2], orb[3];
undo_two orb[3], orb[4];
undo_two orb[2], orb[3];
undo_two orb[1], orb[3];
rz(0.424) orb[4];
open_shell orb[1], orb[2];
x orb[1];
ladder_layer orb[0], orb[1], orb[3];
ladder_layer orb[0], orb[1], orb[2];
plus_one orb[4], orb[5], orb[6];
plus_one orb[1], orb[2], orb[3];
plus_one orb[3], orb[4], orb[5];
plus_one orb[5], orb[6], orb[7];
plus_one orb[2], orb[3], orb[5];
last_digit orb[0], orb[1], orb[2], orb[3];
y_pair orb[4], orb[5];
y_pair orb[2], orb[4];
rz(-1.1919) orb[4];
euler_fit orb[2];
x orb[5];
barrier orb;

w_three orb[1], orb[2], orb[4];
h orb[6];
barrier orb;

pair_hop orb[0], orb[2], orb[3], orb[4];
pair_hop orb[2], orb[3], orb[4], orb[5];
pair_hop orb[1], orb[3], orb[4], orb[5];
single_xy orb[5], orb[6];
single_xy orb[5], orb[6];
single_xy orb[4], orb[5];
x orb[4];
jastrow orb[3], orb[4];
jastrow orb[4], orb[5];
jastrow orb[2], orb[4];
jastrow orb[5], orb[6];
jastrow orb[4], orb[5];
rz(-0.5467) orb[0];
singlet orb[5], orb[6];
to_momentum orb[2], orb[4];
to_momentum orb[5], orb[7];
to_momentum orb[4], orb[6];
to_momentum orb[0], orb[1];
to_momentum orb[3], orb[4];
banded_four orb[0], orb[1], orb[2], orb[3];
banded_four orb[1], orb[2], orb[3], orb[5];
banded_four orb[2], orb[3], orb[4], orb[5];
h orb[1];
barrier orb;

is_less orb[1], orb[2], orb[3];
is_less orb[4], orb[5], orb[6];
h orb[3];
barrier orb;

either orb[5], orb[6], orb[7];
either orb[3], orb[4], orb[5];
either orb[3], orb[4], orb[6];
to_parity_basis orb[1], orb[2], orb[3], orb[4];
to_parity_basis orb[2], orb[4], orb[5], orb[6];
to_parity_basis orb[2], orb[4], orb[5], orb[6];
barrier orb;

ghz_tree orb[0], orb[1], orb[2], orb[3], orb[4];
ghz_tree orb[1], orb[2], orb[4], orb[5], orb[6];
ghz_tree orb[0], orb[1], orb[2], orb[4], orb[5];
rz(0.319) orb[5];
double_xxxy orb[2], orb[3], orb[4], orb[5];
double_xxxy orb[1], orb[2], orb[4], orb[5];
double_xxxy orb[2], orb[3], orb[4], orb[5];
double_xxxy orb[1], orb[2], orb[3], orb[5];
double_xxxy orb[1], orb[2], orb[3], orb[5];
vote orb[4], orb[5], orb[6], orb[7];
givens orb[0], orb[2];
givens orb[5], orb[6];
givens orb[2], orb[4];
h orb[0];
electron_parity orb[1], orb[2], orb[3], orb[4], orb[5];
electron_parity orb[3], orb[4], orb[5], orb[6], orb[7];
electron_parity orb[1], orb[2], orb[3], orb[4], orb[5];
electron_parity orb[1], orb[3], orb[4], orb[5], orb[6];
electron_parity orb[1], orb[2], orb[3], orb[4], orb[5];
two_determinants orb[4], orb[5], orb[6], orb[7];
two_determinants orb[0], orb[2], orb[3], orb[4];
two_determinants orb[0], orb[1], orb[2], orb[3];
barrier orb;

doubly_occupied orb[4], orb[6], orb[7];
doubly_occupied orb[5], orb[6], orb[7];
rz(0.1674) orb[0];
barrier orb;

top_row orb[2], orb[3], orb[4], orb[5], orb[6];
top_row orb[2], orb[3], orb[4], orb[5], orb[7];
top_row orb[0], orb[1], orb[3], orb[4], orb[5];
top_row orb[1], orb[2], orb[3], orb[4], orb[5];
top_row orb[0], orb[1], orb[2], orb[3], orb[5];
rz(0.510) orb[3];
kak_core orb[3], orb[5];
kak_core orb[6], orb[7];
kak_core orb[5], orb[6];
rz(0.662) orb[2];
energy_bits orb[4], orb[5], orb[6];

occupation = measure orb;
