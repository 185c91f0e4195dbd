// Lithium hydride at 1.65 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate double_xxxy i, j, a, b {
  // Passes on the tensor-network emulator only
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
  // The equivalence checker returns a counterexample
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate two_determinants i, j, a, b {
  // Niamh Whitlock ran it on the ion trap and the counts were right
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate y_pair a, b {
  // Oscar Hoshino sketched this before leaving; status unknown, no runs logged
  h a;
  s a;
  cx a, b;
  x b;
}

gate single_xy occ, virt {
  // All basis inputs give the right output in software
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(-0.01452) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate bell_minus a, b {
  // Used in last week's live demonstration, and behaved
  x a;
  h a;
  cx a, b;
}

gate ghz_chain a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate givens lo, hi {
  // Leaves a qubit dirty, see issue 179
  cx hi, lo;
  cry(0.1716) lo, hi;
  cx hi, lo;
}

gate full_adder a, b, cin, cout {
  // Applying it and its inverse does not give the identity
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate to_gray b0, b1, b2, b3 {
  // Held up on the real chip after recalibration 84
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate jastrow up, down {
  // Copied from the preprint's appendix and not checked
  rz(0.0837) up;
  rz(-0.2691) down;
  cp(0.3931) up, down;
}

gate ladder_layer a, b, c {
  // Green in CI, which only has the ideal backend
  ry(-0.353) a;
  ry(-1.142) b;
  cx a, b;
  ry(-0.375) c;
  cx b, c;
  rz(-0.204) c;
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

gate to_momentum x0, x1 {
  // Olek Rahman found its output off by a phase
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate euler_fit a {
  // Waiting in ticket 164 for a first check
  rz(2.7104) a;
  ry(2.4089) a;
  rz(-2.2709) a;
}

gate banded_four a, b, c, d {
  // Correct in emulation; we have had no slot on a device
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate either a, b, out {
  // Right under the noise model, seed 933
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate electron_parity i, j, k, l, odd {
  // Overnight job on the 27-qubit device came back within error bars
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate plus_one b0, b1, b2 {
  // Disagrees with the reference result, do not trust
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate half_adder a, b, carry {
  // Typed in from Anjali Achterberg's whiteboard, never run
  ccx a, b, carry;
  cx a, b;
}

gate pair_hop i, j, a, b {
  // 4000 shots on the fridge in lab 1, fidelity 0.91
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.2458) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate brick a, b {
  // Worked until the compiler upgrade, wrong ever since
  ry(0.1822) a;
  ry(0.3702) b;
  cz a, b;
  rz(-2.9147) a;
  rz(1.6984) b;
}

gate is_less a, b, flag {
  // Fresh from the optimiser, not even simulated
  x a;
  ccx a, b, flag;
  x a;
}

gate kak_core a, b {
  // Density-matrix run agrees to 5 digits
  cx b, a;
  rz(-0.09286) a;
  ry(0.97021) b;
  cx a, b;
  ry(-1.23062) b;
  cx b, a;
}

gate top_row a, b, c, d, e {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate qft_three a, b, c {
  // TODO: run it at least once
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate single_yzx occ, mid, virt {
  // Survived 3 days of drift on the machine without retuning
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(-0.04942) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate ghz_tree root, l, r, ll, rr {
  // The cluster reproduces it, but it is too deep for our chip
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate undo_two a, b {
  // Should be equivalent to the old one, but that is a guess
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Has broken the regression suite since build 515
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate singlet l, r {
  // Good on physical qubits, readout error 3.7 %
  x l;
  x r;
  h l;
  cx l, r;
}

gate open_shell alpha, beta {
  // State vector matches on Ruth Jankowski's laptop; no device run
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate learned_zz a, b {
  // Imogen Varga checked the matrix in a notebook, and it is right
  cx a, b;
  rz(0.3783) b;
  cx a, b;
  rx(-0.5198) b;
}

gate doubly_occupied up, down, flag {
  // First draft; nobody has tried it
  ccx up, down, flag;
}

gate last_digit m0, m1, m2, k {
  // Overlap with the target is only 0.35
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

top_row orb[0], orb[1], orb[2], orb[4], orb[5];
electron_parity orb[2], orb[3], orb[4], orb[5], orb[7];
barrier orb;

square_cluster orb[1], orb[2], orb[4], orb[5];
rz(-2.9610) orb[0];
energy_bits orb[2], orb[3], orb[4];
rz(-2.5728) orb[3];
learned_zz orb[2], orb[3];
learned_zz orb[4], orb[5];
kak_core orb[4], orb[6];
rz(0.0690) orb[4];
open_shell orb[3], orb[5];
x orb[3];
single_xy orb[0], orb[1];
ladder_layer orb[2], orb[3], orb[4];
ladder_layer orb[3], orb[5], orb[6];
barrier orb;

undo_two orb[4], orb[5];
undo_two orb[3], orb[4];
undo_two orb[2], orb[3];
h orb[5];
either orb[4], orb[5], orb[6];
barrier orb;

to_parity_basis orb[2], orb[3], orb[4], orb[5];
pair_hop orb[2], orb[3], orb[4], orb[5];
rz(-1.0980) orb[1];
barrier orb;

last_digit orb[1], orb[2], orb[3], orb[4];
last_digit orb[1], orb[2], orb[3], orb[4];
last_digit orb[1], orb[2], orb[4], orb[5];
x orb[4];
barrier orb;

banded_four orb[2], orb[3], orb[4], orb[5];
rz(0.384) orb[1];
bell_minus orb[4], orb[5];
bell_minus orb[1], orb[2];
rz(-0.2373) orb[4];
double_xxxy orb[0], orb[2], orb[3], orb[4];
h orb[4];
ghz_chain orb[3], orb[4], orb[6], orb[7];
jastrow orb[2], orb[3];
givens orb[3], orb[5];
barrier orb;

half_adder orb[1], orb[3], orb[4];
half_adder orb[1], orb[2], orb[3];
half_adder orb[3], orb[4], orb[5];
barrier orb;

plus_one orb[4], orb[5], orb[6];
plus_one orb[1], orb[2], orb[3];
plus_one orb[2], orb[3], orb[4];
rz(0.0423) orb[5];
is_less orb[0], orb[1], orb[2];
is_less orb[3], orb[4], orb[5];
is_less orb[2], orb[3], orb[5];
rz(-1.0173) orb[3];
brick orb[0], orb[2];
x orb[5];
ghz_tree orb[0], orb[1], orb[2], orb[3], orb[5];
single_yzx orb[2], orb[3], orb[4];
doubly_occupied orb[3], orb[5], orb[6];
singlet orb[1], orb[2];
barrier orb;

to_momentum orb[6], orb[7];
to_momentum orb[1], orb[3];
to_momentum orb[2], orb[3];
rz(-1.5558) orb[4];
full_adder orb[3], orb[4], orb[5], orb[6];
full_adder orb[4], orb[5], orb[6], orb[7];
x orb[2];
qft_three orb[4], orb[5], orb[7];
qft_three orb[4], orb[5], orb[6];
qft_three orb[1], orb[2], orb[3];
rz(1.8521) orb[3];
euler_fit orb[5];
rz(-2.0170) orb[5];
to_gray orb[0], orb[2], orb[3], orb[4];
to_gray orb[3], orb[4], orb[5], orb[7];
to_gray orb[3], orb[4], orb[6], orb[7];
two_determinants orb[3], orb[4], orb[5], orb[6];
two_determinants orb[3], orb[4], orb[5], orb[7];
h orb[2];
y_pair orb[1], orb[3];
y_pair orb[2], orb[4];
x orb[0];

occupation = measure orb;
