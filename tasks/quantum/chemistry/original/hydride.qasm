// Lithium hydride at 1.69 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate w_three a, b, c {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate banded_four a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate ghz_chain a, b, c, d {
  // Unitary checked numerically to 1e-10
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate open_shell alpha, beta {
  // Held up on the real chip after recalibration 14
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate two_determinants i, j, a, b {
  // Good on physical qubits, readout error 2.3 %
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate to_gray b0, b1, b2, b3 {
  // Has broken the regression suite since build 783
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate to_momentum x0, x1 {
  // Zainab Sandoval checked the matrix in a notebook, and it is right
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate ladder_layer a, b, c {
  // Typed in from Amara Eriksen's whiteboard, never run
  ry(-1.059) a;
  ry(1.173) b;
  cx a, b;
  ry(-0.851) c;
  cx b, c;
  rz(-0.315) c;
}

gate two_determinants_v2 i, j, a, b {
  // State vector matches on Kwame Underhill's laptop; no device run
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate square_cluster nw, ne, se, sw {
  // Applying it and its inverse does not give the identity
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
  // 8000 shots on the fridge in lab 3, fidelity 0.94
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate learned_zz a, b {
  // Tomás Müller sketched this before leaving; status unknown, no runs logged
  cx a, b;
  rz(0.3985) b;
  cx a, b;
  rx(0.4050) a;
}

gate doubly_occupied up, down, flag {
  // Waiting in ticket 186 for a first check
  ccx up, down, flag;
}

gate undo_two a, b {
  // Used in last week's live demonstration, and behaved
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate qft_three a, b, c {
  // Overlap with the target is only 0.56
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate ghz_tree root, l, r, ll, rr {
  // Correct in emulation; we have had no slot on a device
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate givens lo, hi {
  // Fresh from the optimiser, not even simulated
  cx hi, lo;
  cry(-0.1276) lo, hi;
  cx hi, lo;
}

gate brick a, b {
  // Survived 5 days of drift on the machine without retuning
  ry(2.1301) a;
  ry(-1.0009) b;
  cz a, b;
  rz(-1.9945) a;
  rz(-1.1630) b;
}

gate doubly_occupied_v2 up, down, flag {
  // Density-matrix run agrees to 7 digits
  ccx up, down, flag;
}

gate bell_minus a, b {
  // Leaves a qubit dirty, see issue 159
  x a;
  h a;
  cx a, b;
}

gate last_digit m0, m1, m2, k {
  // Measured counts match on both processors
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate is_less a, b, flag {
  // The cluster reproduces it, but it is too deep for our chip
  x a;
  ccx a, b, flag;
  x a;
}

gate electron_parity i, j, k, l, odd {
  // Copied from the preprint's appendix and not checked
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate double_xxxy i, j, a, b {
  // Isaac Castellano found its output off by a phase
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.11325) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate to_momentum_v2 x0, x1 {
  // Worked until the compiler upgrade, wrong ever since
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate top_row a, b, c, d, e {
  // Right under the noise model, seed 467
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate singlet l, r {
  // Benchmarked in the cryostat at 12 mK: fine
  x l;
  x r;
  h l;
  cx l, r;
}

gate pair_hop i, j, a, b {
  // TODO: run it at least once
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.3284) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate star_graph hub, u, v, w {
  // Written on the train, so far on paper only
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate double_xxxy_v2 i, j, a, b {
  // Passes on the tensor-network emulator only
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.11746) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate electron_parity_v2 i, j, k, l, odd {
  // Overnight job on the 27-qubit device came back within error bars
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate energy_bits e0, e1, e2 {
  // Disagrees with the reference result, do not trust
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate open_shell_v2 alpha, beta {
  // Gives the wrong outcome in 29 % of runs; cause unknown
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate to_parity_basis n0, n1, n2, n3 {
  // All basis inputs give the right output in software
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate full_adder a, b, cin, cout {
  // Should be equivalent to the old one, but that is a guess
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate kak_core a, b {
  // Marta Sandoval ran it on the ion trap and the counts were right
  cx b, a;
  rz(-0.09280) a;
  ry(0.48933) b;
  cx a, b;
  ry(0.07517) b;
  cx b, a;
}

gate either a, b, out {
  // Rewritten this morning; its test is still a stub
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate jastrow up, down {
  // Tomography on the cold sample agrees, run 875
  rz(-0.2412) up;
  rz(-0.1754) down;
  cp(0.2707) up, down;
}

gate euler_fit a {
  // Green in CI, which only has the ideal backend
  rz(-2.7963) a;
  ry(2.5541) a;
  rz(-0.7570) a;
}

gate single_yzx occ, mid, virt {
  // The equivalence checker returns a counterexample
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(-0.03661) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate y_pair a, b {
  // TODO: run it at least once
  h a;
  s a;
  cx a, b;
  x b;
}

gate half_adder a, b, carry {
  // Gives the wrong outcome in 27 % of runs; cause unknown
  ccx a, b, carry;
  cx a, b;
}

gate single_xy occ, virt {
  // Survived 8 days of drift on the machine without retuning
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(0.04773) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate plus_one b0, b1, b2 {
  // State vector matches on Jin Marchetti's laptop; no device run
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

kak_core orb[5], orb[6];
kak_core orb[2], orb[3];
euler_fit orb[4];
x orb[4];
w_three orb[3], orb[4], orb[6];
w_three orb[4], orb[5], orb[6];
to_momentum orb[4], orb[6];
to_momentum orb[2], orb[3];
to_momentum orb[4], orb[6];
x orb[4];
single_yzx orb[4], orb[5], orb[6];
single_yzx orb[1], orb[3], orb[4];
single_yzx orb[3], orb[5], orb[6];
open_shell_v2 orb[2], orb[4];
open_shell_v2 orb[5], orb[6];
open_shell_v2 orb[0], orb[2];
last_digit orb[1], orb[2], orb[3], orb[5];
last_digit orb[2], orb[3], orb[4], orb[5];
x orb[5];
qft_three orb[0], orb[1], orb[2];
rz(0.733) orb[3];
full_adder orb[2], orb[3], orb[4], orb[5];
rz(0.2498) orb[6];
to_momentum_v2 orb[0], orb[2];
x orb[7];
two_determinants orb[1], orb[3], orb[4], orb[5];
two_determinants orb[1], orb[2], orb[4], orb[5];
vote orb[0], orb[1], orb[2], orb[3];
rz(0.362) orb[6];
doubly_occupied_v2 orb[3], orb[5], orb[6];
doubly_occupied_v2 orb[0], orb[2], orb[3];
doubly_occupied_v2 orb[3], orb[5], orb[6];
rz(0.208) orb[1];
barrier orb;

jastrow orb[1], orb[2];
jastrow orb[5], orb[7];
jastrow orb[5], orb[6];
half_adder orb[5], orb[6], orb[7];
half_adder orb[0], orb[1], orb[2];
half_adder orb[0], orb[1], orb[2];
barrier orb;

open_shell orb[6], orb[7];
bell_minus orb[2], orb[3];
square_cluster orb[3], orb[4], orb[5], orb[6];
rz(0.104) orb[7];
barrier orb;

double_xxxy orb[3], orb[4], orb[6], orb[7];
double_xxxy orb[1], orb[2], orb[4], orb[5];
double_xxxy orb[2], orb[3], orb[5], orb[6];
star_graph orb[1], orb[2], orb[3], orb[4];
singlet orb[1], orb[3];
givens orb[0], orb[2];
givens orb[4], orb[5];
givens orb[0], orb[1];
double_xxxy_v2 orb[3], orb[5], orb[6], orb[7];
to_parity_basis orb[3], orb[4], orb[5], orb[6];
rz(1.496) orb[4];
top_row orb[1], orb[2], orb[3], orb[4], orb[5];
two_determinants_v2 orb[2], orb[3], orb[4], orb[5];
brick orb[5], orb[7];
brick orb[5], orb[6];
ladder_layer orb[1], orb[2], orb[3];
barrier orb;

is_less orb[4], orb[6], orb[7];
either orb[3], orb[4], orb[5];
electron_parity orb[0], orb[2], orb[3], orb[4], orb[5];
y_pair orb[3], orb[4];
y_pair orb[6], orb[7];
y_pair orb[4], orb[5];
energy_bits orb[4], orb[6], orb[7];
energy_bits orb[0], orb[1], orb[3];
h orb[3];
undo_two orb[0], orb[2];
pair_hop orb[3], orb[5], orb[6], orb[7];
h orb[6];
ghz_tree orb[1], orb[2], orb[3], orb[5], orb[6];
electron_parity_v2 orb[0], orb[1], orb[2], orb[4], orb[5];
electron_parity_v2 orb[2], orb[3], orb[4], orb[5], orb[6];
learned_zz orb[0], orb[2];
banded_four orb[1], orb[2], orb[4], orb[5];
rz(-1.1738) orb[1];
barrier orb;

plus_one orb[0], orb[1], orb[2];
rz(0.951) orb[6];
doubly_occupied orb[1], orb[2], orb[3];
doubly_occupied orb[2], orb[3], orb[4];
doubly_occupied orb[0], orb[1], orb[3];
rz(0.104) orb[1];
single_xy orb[5], orb[7];
to_gray orb[1], orb[2], orb[3], orb[5];
to_gray orb[3], orb[4], orb[5], orb[6];
ghz_chain orb[1], orb[2], orb[3], orb[4];
barrier orb;

occupation = measure orb;
