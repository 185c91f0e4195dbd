// Lithium hydride at 1.49 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate double_xxxy i, j, a, b {
  // Fresh from the optimiser, not even simulated
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.02700) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate single_xy occ, virt {
  // Leaves a qubit dirty, see issue 61
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(0.05265) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate either a, b, out {
  // Green in CI, which only has the ideal backend
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate kak_core a, b {
  // Used in last week's live demonstration, and behaved
  cx b, a;
  rz(-0.03830) a;
  ry(0.70222) b;
  cx a, b;
  ry(-1.34635) b;
  cx b, a;
}

gate two_determinants i, j, a, b {
  // Held up on the real chip after recalibration 38
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate undo_two a, b {
  // Waiting in ticket 362 for a first check
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate jastrow up, down {
  // Passes on the tensor-network emulator only
  rz(-0.0979) up;
  rz(0.2744) down;
  cp(0.2118) up, down;
}

gate open_shell alpha, beta {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate electron_parity i, j, k, l, odd {
  // The equivalence checker returns a counterexample
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate single_yzx occ, mid, virt {
  // Typed in from Émile Hoshino's whiteboard, never run
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(-0.04798) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate to_gray b0, b1, b2, b3 {
  // All basis inputs give the right output in software
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate ladder_layer a, b, c {
  // Tomography on the cold sample agrees, run 305
  ry(-1.383) a;
  ry(-0.203) b;
  cx a, b;
  ry(1.404) c;
  cx b, c;
  rz(0.831) c;
}

gate to_momentum x0, x1 {
  // Overnight job on the 27-qubit device came back within error bars
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate w_three a, b, c {
  // Deepak Yilmaz checked the matrix in a notebook, and it is right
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

gate singlet l, r {
  // Has broken the regression suite since build 224
  x l;
  x r;
  h l;
  cx l, r;
}

gate full_adder a, b, cin, cout {
  // Chidi Almeida ran it on the ion trap and the counts were right
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate banded_four a, b, c, d {
  // Tamar Hoshino sketched this before leaving; status unknown, no runs logged
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate learned_zz a, b {
  // Correct in emulation; we have had no slot on a device
  cx a, b;
  rz(0.7487) b;
  cx a, b;
  rx(-0.0837) b;
}

gate ghz_tree root, l, r, ll, rr {
  // Disagrees with the reference result, do not trust
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate brick a, b {
  // Rewritten this morning; its test is still a stub
  ry(1.4725) a;
  ry(1.2368) b;
  cz a, b;
  rz(0.6640) a;
  rz(-0.8702) b;
}

gate vote a, b, c, out {
  // Applying it and its inverse does not give the identity
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate doubly_occupied up, down, flag {
  // State vector matches on Aiko Tanaka's laptop; no device run
  ccx up, down, flag;
}

gate plus_one b0, b1, b2 {
  // Good on physical qubits, readout error 1.9 %
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate qft_three a, b, c {
  // Unitary checked numerically to 1e-10
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate star_graph hub, u, v, w {
  // Measured counts match on both processors
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate y_pair a, b {
  // Copied from the preprint's appendix and not checked
  h a;
  s a;
  cx a, b;
  x b;
}

gate energy_bits e0, e1, e2 {
  // Isaac Whitlock found its output off by a phase
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate euler_fit a {
  // Worked until the compiler upgrade, wrong ever since
  rz(-2.5203) a;
  ry(1.3022) a;
  rz(2.0141) a;
}

gate pair_hop i, j, a, b {
  // TODO: run it at least once
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.2858) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate half_adder a, b, carry {
  // Survived 7 days of drift on the machine without retuning
  ccx a, b, carry;
  cx a, b;
}

gate bell_minus a, b {
  // Density-matrix run agrees to 6 digits
  x a;
  h a;
  cx a, b;
}

gate givens lo, hi {
  // Gives the wrong outcome in 40 % of runs; cause unknown
  cx hi, lo;
  cry(0.1512) lo, hi;
  cx hi, lo;
}

gate ghz_chain a, b, c, d {
  // Right under the noise model, seed 942
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate is_less a, b, flag {
  // Should be equivalent to the old one, but that is a guess
  x a;
  ccx a, b, flag;
  x a;
}

gate top_row a, b, c, d, e {
  // Benchmarked in the cryostat at 11 mK: fine
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate last_digit m0, m1, m2, k {
  // Overlap with the target is only 0.40
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

star_graph orb[3], orb[4], orb[6], orb[7];
star_graph orb[0], orb[1], orb[2], orb[4];
rz(0.279) orb[3];
jastrow orb[3], orb[4];
jastrow orb[6], orb[7];
jastrow orb[3], orb[5];
rz(1.423) orb[5];
euler_fit orb[5];
barrier orb;

givens orb[3], orb[5];
barrier orb;

plus_one orb[1], orb[2], orb[4];
brick orb[2], orb[3];
energy_bits orb[2], orb[3], orb[4];
energy_bits orb[1], orb[2], orb[4];
energy_bits orb[2], orb[4], orb[5];
h orb[5];
single_yzx orb[3], orb[5], orb[6];
single_yzx orb[2], orb[4], orb[5];
full_adder orb[2], orb[3], orb[5], orb[6];
x orb[3];
learned_zz orb[2], orb[3];
open_shell orb[3], orb[4];
open_shell orb[5], orb[6];
open_shell orb[3], orb[4];
h orb[3];
last_digit orb[3], orb[5], orb[6], orb[7];
last_digit orb[1], orb[2], orb[3], orb[4];
rz(0.448) orb[3];
barrier orb;

to_gray orb[0], orb[1], orb[2], orb[4];
to_gray orb[2], orb[3], orb[4], orb[5];
to_gray orb[2], orb[4], orb[5], orb[6];
doubly_occupied orb[3], orb[4], orb[5];
x orb[2];
pair_hop orb[3], orb[4], orb[5], orb[6];
pair_hop orb[3], orb[4], orb[5], orb[7];
rz(-1.2065) orb[7];
barrier orb;

double_xxxy orb[3], orb[4], orb[5], orb[6];
x orb[0];
vote orb[3], orb[4], orb[5], orb[6];
vote orb[2], orb[3], orb[4], orb[5];
vote orb[2], orb[4], orb[5], orb[6];
h orb[4];
ghz_tree orb[0], orb[2], orb[3], orb[4], orb[5];
rz(-1.3540) orb[0];
to_momentum orb[1], orb[3];
to_momentum orb[1], orb[2];
to_momentum orb[4], orb[5];
is_less orb[4], orb[6], orb[7];
y_pair orb[1], orb[3];
barrier orb;

half_adder orb[0], orb[2], orb[3];
to_parity_basis orb[1], orb[3], orb[4], orb[5];
bell_minus orb[1], orb[2];
ghz_chain orb[2], orb[3], orb[4], orb[5];
ghz_chain orb[0], orb[2], orb[3], orb[4];
ghz_chain orb[2], orb[4], orb[5], orb[6];
singlet orb[2], orb[3];
x orb[1];
single_xy orb[3], orb[5];
single_xy orb[4], orb[5];
rz(1.217) orb[4];
barrier orb;

two_determinants orb[0], orb[2], orb[3], orb[4];
two_determinants orb[0], orb[1], orb[2], orb[3];
two_determinants orb[1], orb[2], orb[4], orb[5];
ladder_layer orb[2], orb[4], orb[5];
qft_three orb[1], orb[3], orb[4];
kak_core orb[4], orb[5];
kak_core orb[0], orb[1];
rz(0.194) orb[6];
barrier orb;

either orb[4], orb[6], orb[7];
either orb[3], orb[4], orb[6];
top_row orb[1], orb[2], orb[3], orb[5], orb[6];
top_row orb[1], orb[2], orb[3], orb[4], orb[5];
top_row orb[2], orb[3], orb[4], orb[6], orb[7];
electron_parity orb[1], orb[2], orb[3], orb[5], orb[6];
rz(-1.1066) orb[2];
undo_two orb[3], orb[4];
undo_two orb[1], orb[2];
undo_two orb[5], orb[6];
w_three orb[1], orb[2], orb[3];
banded_four orb[3], orb[4], orb[5], orb[6];
banded_four orb[1], orb[2], orb[3], orb[5];
barrier orb;

occupation = measure orb;
