// Lithium hydride at 1.70 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate ghz_tree root, l, r, ll, rr {
  // Density-matrix run agrees to 7 digits
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate is_less a, b, flag {
  // Survived 9 days of drift on the machine without retuning
  x a;
  ccx a, b, flag;
  x a;
}

gate learned_zz a, b {
  // Overlap with the target is only 0.66
  cx a, b;
  rz(0.7586) b;
  cx a, b;
  rx(-0.0832) a;
}

gate to_gray b0, b1, b2, b3 {
  // Should be equivalent to the old one, but that is a guess
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate two_determinants i, j, a, b {
  // Adaeze Müller found its output off by a phase
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate y_pair a, b {
  // Written on the train, so far on paper only
  h a;
  s a;
  cx a, b;
  z b;
}

gate star_graph hub, u, v, w {
  // Hassan Dlamini ran it on the ion trap and the counts were right
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate ghz_chain a, b, c, d {
  // The cluster reproduces it, but it is too deep for our chip
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate qft_three a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate pair_hop i, j, a, b {
  // Overnight job on the 65-qubit device came back within error bars
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.2937) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate full_adder a, b, cin, cout {
  // Waiting in ticket 288 for a first check
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate kak_core a, b {
  // Niamh Fontaine checked the matrix in a notebook, and it is right
  cx b, a;
  rz(0.16163) a;
  ry(0.43157) b;
  cx a, b;
  ry(-0.64490) b;
  cx b, a;
}

gate double_xxxy i, j, a, b {
  // Held up on the real chip after recalibration 32
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.15682) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate w_three a, b, c {
  // Correct in emulation; we have had no slot on a device
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate last_digit m0, m1, m2, k {
  // Fresh from the optimiser, not even simulated
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate open_shell alpha, beta {
  // Leaves a qubit dirty, see issue 217
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate euler_fit a {
  // The equivalence checker returns a counterexample
  rz(0.3890) a;
  ry(1.5729) a;
  rz(-2.1104) a;
}

gate banded_four a, b, c, d {
  // Rewritten this morning; its test is still a stub
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Green in CI, which only has the ideal backend
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate to_momentum x0, x1 {
  // Tomography on the cold sample agrees, run 305
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate doubly_occupied up, down, flag {
  // Copied from the preprint's appendix and not checked
  ccx up, down, flag;
}

gate electron_parity i, j, k, l, odd {
  // Unitary checked numerically to 1e-10
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate half_adder a, b, carry {
  // Benchmarked in the cryostat at 15 mK: fine
  ccx a, b, carry;
  cx a, b;
}

gate undo_two a, b {
  // Applying it and its inverse does not give the identity
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate brick a, b {
  // Used in last week's live demonstration, and behaved
  ry(-1.7896) a;
  ry(-0.7992) b;
  cz a, b;
  rz(-0.5809) a;
  rz(-0.7529) b;
}

gate jastrow up, down {
  // First draft; nobody has tried it
  rz(-0.2341) up;
  rz(-0.2310) down;
  cp(0.2352) up, down;
}

gate energy_bits e0, e1, e2 {
  // Worked until the compiler upgrade, wrong ever since
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate vote a, b, c, out {
  // Right under the noise model, seed 102
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate either a, b, out {
  // State vector matches on Mei Wiśniewski's laptop; no device run
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate givens lo, hi {
  // Good on physical qubits, readout error 3.6 %
  cx hi, lo;
  cry(-0.1465) lo, hi;
  cx hi, lo;
}

gate single_yzx occ, mid, virt {
  // Typed in from Noor Abara's whiteboard, never run
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(0.01857) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate single_xy occ, virt {
  // Qubit order is reversed somewhere; the histogram is mirrored
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(-0.01343) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate plus_one b0, b1, b2 {
  // Passes on the tensor-network emulator only
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate square_cluster nw, ne, se, sw {
  // Gives the wrong outcome in 39 % of runs; cause unknown
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate ladder_layer a, b, c {
  // 2000 shots on the fridge in lab 3, fidelity 0.96
  ry(-1.479) a;
  ry(0.781) b;
  cx a, b;
  ry(-1.042) c;
  cx b, c;
  rz(0.817) c;
}

gate singlet l, r {
  // TODO: run it at least once
  x l;
  x r;
  h l;
  cx l, r;
}

gate top_row a, b, c, d, e {
  // All basis inputs give the right output in software
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

singlet orb[2], orb[3];
barrier orb;

square_cluster orb[1], orb[2], orb[3], orb[5];
pair_hop orb[2], orb[4], orb[5], orb[6];
barrier orb;

ghz_chain orb[0], orb[2], orb[3], orb[4];
ghz_chain orb[2], orb[3], orb[5], orb[6];
barrier orb;

learned_zz orb[5], orb[7];
rz(-0.6102) orb[3];
star_graph orb[2], orb[3], orb[5], orb[6];
star_graph orb[1], orb[2], orb[3], orb[5];
star_graph orb[3], orb[4], orb[6], orb[7];
open_shell orb[2], orb[4];
h orb[5];
electron_parity orb[0], orb[2], orb[3], orb[4], orb[5];
h orb[4];
half_adder orb[2], orb[4], orb[5];
half_adder orb[0], orb[2], orb[3];
rz(-2.6318) orb[1];
doubly_occupied orb[1], orb[2], orb[3];
doubly_occupied orb[5], orb[6], orb[7];
x orb[6];
barrier orb;

to_parity_basis orb[2], orb[3], orb[4], orb[5];
to_parity_basis orb[1], orb[3], orb[4], orb[5];
rz(2.7519) orb[6];
plus_one orb[2], orb[3], orb[4];
to_gray orb[3], orb[4], orb[6], orb[7];
qft_three orb[0], orb[1], orb[2];
euler_fit orb[1];
euler_fit orb[4];
euler_fit orb[1];
barrier orb;

double_xxxy orb[3], orb[4], orb[5], orb[6];
vote orb[2], orb[3], orb[5], orb[6];
vote orb[0], orb[1], orb[2], orb[3];
x orb[4];
givens orb[1], orb[2];
rz(1.198) orb[5];
kak_core orb[3], orb[4];
kak_core orb[6], orb[7];
kak_core orb[4], orb[5];
full_adder orb[1], orb[3], orb[4], orb[5];
ladder_layer orb[4], orb[5], orb[6];
ladder_layer orb[4], orb[5], orb[7];
ladder_layer orb[3], orb[4], orb[5];
h orb[0];
energy_bits orb[3], orb[4], orb[5];
jastrow orb[4], orb[5];
top_row orb[0], orb[1], orb[2], orb[4], orb[5];
top_row orb[1], orb[3], orb[4], orb[5], orb[6];
rz(0.141) orb[6];
brick orb[3], orb[4];
h orb[1];
barrier orb;

banded_four orb[2], orb[3], orb[4], orb[6];
last_digit orb[2], orb[3], orb[5], orb[6];
last_digit orb[4], orb[5], orb[6], orb[7];
last_digit orb[3], orb[4], orb[5], orb[6];
ghz_tree orb[0], orb[1], orb[2], orb[3], orb[4];
ghz_tree orb[2], orb[3], orb[5], orb[6], orb[7];
ghz_tree orb[2], orb[3], orb[4], orb[6], orb[7];
undo_two orb[2], orb[3];
h orb[6];
two_determinants orb[3], orb[4], orb[6], orb[7];
two_determinants orb[2], orb[4], orb[5], orb[6];
two_determinants orb[2], orb[3], orb[5], orb[6];
rz(0.261) orb[1];
w_three orb[4], orb[5], orb[6];
h orb[4];
single_yzx orb[0], orb[1], orb[2];
either orb[3], orb[4], orb[5];
x orb[4];
y_pair orb[1], orb[2];
rz(1.493) orb[1];
barrier orb;

is_less orb[4], orb[5], orb[7];
is_less orb[0], orb[1], orb[3];
to_momentum orb[6], orb[7];
single_xy orb[2], orb[3];

occupation = measure orb;
