// Lithium hydride at 1.67 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate double_xxxy i, j, a, b {
  // Correct in emulation; we have had no slot on a device
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.05426) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate energy_bits e0, e1, e2 {
  // Used in last week's live demonstration, and behaved
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate either a, b, out {
  // Niamh Whitlock found its output off by a phase
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate single_xy occ, virt {
  // Zainab Yilmaz sketched this before leaving; status unknown, no runs logged
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(-0.06526) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Passes on the tensor-network emulator only
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate to_gray b0, b1, b2, b3 {
  // Survived 8 days of drift on the machine without retuning
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate two_determinants i, j, a, b {
  // Written on the train, so far on paper only
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate givens lo, hi {
  // The equivalence checker returns a counterexample
  cx hi, lo;
  cry(0.1716) lo, hi;
  cx hi, lo;
}

gate learned_zz a, b {
  // Benchmarked in the cryostat at 15 mK: fine
  cx a, b;
  rz(0.1110) b;
  cx a, b;
  rx(0.5166) a;
}

gate last_digit m0, m1, m2, k {
  // All basis inputs give the right output in software
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate jastrow up, down {
  // Copied from the preprint's appendix and not checked
  rz(-0.0230) up;
  rz(-0.0739) down;
  cp(0.0187) up, down;
}

gate ladder_layer a, b, c {
  // Has broken the regression suite since build 298
  ry(0.654) a;
  ry(-0.248) b;
  cx a, b;
  ry(0.479) c;
  cx b, c;
  rz(0.510) c;
}

gate bell_minus a, b {
  // Waiting in ticket 164 for a first check
  x a;
  h a;
  cx a, b;
}

gate to_momentum x0, x1 {
  // Worked until the compiler upgrade, wrong ever since
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate euler_fit a {
  // Right under the noise model, seed 640
  rz(-3.0616) a;
  ry(1.0539) a;
  rz(-1.6131) a;
}

gate brick a, b {
  // Jonas Vasquez ran it on the ion trap and the counts were right
  ry(-0.0825) a;
  ry(-2.4568) b;
  cz a, b;
  rz(-2.3183) a;
  rz(-0.9962) b;
}

gate electron_parity i, j, k, l, odd {
  // Good on physical qubits, readout error 2.4 %
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate y_pair a, b {
  // Green in CI, which only has the ideal backend
  h a;
  s a;
  cx a, b;
  x b;
}

gate open_shell alpha, beta {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate pair_hop i, j, a, b {
  // Typed in from Anjali Kovács's whiteboard, never run
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.3051) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate plus_one b0, b1, b2 {
  // Anjali Tanaka checked the matrix in a notebook, and it is right
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate is_less a, b, flag {
  // Fresh from the optimiser, not even simulated
  x a;
  ccx a, b, flag;
  x a;
}

gate top_row a, b, c, d, e {
  // Measured counts match on both processors
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate kak_core a, b {
  // Gives the wrong outcome in 38 % of runs; cause unknown
  cx b, a;
  rz(-0.64426) a;
  ry(-0.44919) b;
  cx a, b;
  ry(0.77566) b;
  cx b, a;
}

gate half_adder a, b, carry {
  // Density-matrix run agrees to 6 digits
  ccx a, b, carry;
  cx a, b;
}

gate single_yzx occ, mid, virt {
  // Overnight job on the 27-qubit device came back within error bars
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(-0.03292) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate undo_two a, b {
  // TODO: run it at least once
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate qft_three a, b, c {
  // Leaves a qubit dirty, see issue 297
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate ghz_chain a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate singlet l, r {
  // State vector matches on Malik Laine's laptop; no device run
  x l;
  x r;
  h l;
  cx l, r;
}

gate banded_four a, b, c, d {
  // Held up on the real chip after recalibration 72
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate ghz_tree root, l, r, ll, rr {
  // Should be equivalent to the old one, but that is a guess
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate doubly_occupied up, down, flag {
  // Overlap with the target is only 0.53
  ccx up, down, flag;
}

givens orb[1], orb[3];
to_parity_basis orb[2], orb[4], orb[5], orb[6];
to_parity_basis orb[0], orb[2], orb[3], orb[4];
to_parity_basis orb[1], orb[2], orb[3], orb[4];
to_parity_basis orb[0], orb[2], orb[3], orb[4];
to_parity_basis orb[1], orb[2], orb[3], orb[4];
rz(-2.2544) orb[3];
kak_core orb[5], orb[6];
kak_core orb[4], orb[5];
h orb[7];
y_pair orb[1], orb[2];
y_pair orb[2], orb[4];
bell_minus orb[5], orb[6];
bell_minus orb[0], orb[2];
bell_minus orb[4], orb[6];
bell_minus orb[3], orb[5];
bell_minus orb[1], orb[3];
rz(-1.7137) orb[7];
qft_three orb[1], orb[2], orb[4];
qft_three orb[1], orb[3], orb[4];
qft_three orb[4], orb[5], orb[6];
rz(1.7892) orb[3];
pair_hop orb[4], orb[5], orb[6], orb[7];
learned_zz orb[2], orb[3];
learned_zz orb[2], orb[3];
h orb[5];
barrier orb;

two_determinants orb[2], orb[3], orb[4], orb[5];
two_determinants orb[2], orb[4], orb[5], orb[6];
h orb[7];
top_row orb[1], orb[2], orb[4], orb[5], orb[6];
top_row orb[0], orb[1], orb[3], orb[4], orb[5];
top_row orb[1], orb[2], orb[3], orb[4], orb[5];
rz(1.327) orb[7];
singlet orb[1], orb[2];
singlet orb[0], orb[2];
double_xxxy orb[2], orb[4], orb[5], orb[6];
double_xxxy orb[1], orb[2], orb[3], orb[5];
ghz_chain orb[2], orb[3], orb[4], orb[5];
ghz_chain orb[1], orb[2], orb[3], orb[4];
ghz_chain orb[2], orb[3], orb[4], orb[6];
rz(0.650) orb[4];
energy_bits orb[4], orb[6], orb[7];
rz(1.380) orb[7];
ghz_tree orb[2], orb[3], orb[4], orb[5], orb[7];
ghz_tree orb[0], orb[1], orb[2], orb[3], orb[4];
ghz_tree orb[0], orb[1], orb[2], orb[3], orb[4];
ghz_tree orb[1], orb[2], orb[3], orb[4], orb[5];
ghz_tree orb[1], orb[3], orb[4], orb[5], orb[6];
ladder_layer orb[1], orb[3], orb[4];
ladder_layer orb[4], orb[5], orb[7];
rz(-2.4747) orb[4];
undo_two orb[3], orb[4];
rz(2.4323) orb[4];
brick orb[3], orb[5];
brick orb[1], orb[3];
h orb[7];
either orb[2], orb[3], orb[4];
either orb[2], orb[3], orb[5];
is_less orb[2], orb[3], orb[4];
is_less orb[2], orb[3], orb[4];
single_xy orb[1], orb[2];
single_xy orb[2], orb[4];
single_xy orb[1], orb[2];
single_xy orb[3], orb[5];
single_xy orb[2], orb[3];
rz(-0.5187) orb[3];
jastrow orb[0], orb[1];
rz(0.8314) orb[4];
to_gray orb[1], orb[2], orb[4], orb[5];
to_gray orb[0], orb[1], orb[3], orb[4];
to_gray orb[1], orb[2], orb[3], orb[4];
to_gray orb[3], orb[4], orb[5], orb[7];
to_gray orb[2], orb[3], orb[5], orb[6];
barrier orb;

plus_one orb[0], orb[1], orb[2];
plus_one orb[2], orb[3], orb[4];
banded_four orb[0], orb[1], orb[3], orb[4];
barrier orb;

to_momentum orb[5], orb[6];
to_momentum orb[0], orb[2];
to_momentum orb[3], orb[4];
to_momentum orb[5], orb[6];
to_momentum orb[3], orb[4];
last_digit orb[2], orb[3], orb[5], orb[6];
last_digit orb[3], orb[4], orb[5], orb[6];
barrier orb;

single_yzx orb[1], orb[2], orb[4];
single_yzx orb[0], orb[1], orb[2];
euler_fit orb[2];
euler_fit orb[4];
euler_fit orb[3];
open_shell orb[3], orb[4];
open_shell orb[2], orb[3];
open_shell orb[2], orb[3];
open_shell orb[0], orb[1];
open_shell orb[3], orb[4];
barrier orb;

electron_parity orb[0], orb[1], orb[2], orb[3], orb[5];
electron_parity orb[1], orb[3], orb[4], orb[5], orb[6];
electron_parity orb[2], orb[3], orb[4], orb[5], orb[7];
electron_parity orb[2], orb[3], orb[4], orb[5], orb[6];
electron_parity orb[0], orb[1], orb[3], orb[4], orb[5];
half_adder orb[2], orb[3], orb[4];
half_adder orb[3], orb[5], orb[6];
barrier orb;

doubly_occupied orb[1], orb[2], orb[3];
doubly_occupied orb[1], orb[2], orb[3];

occupation = measure orb;
