// Lithium hydride at 1.59 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate ghz_chain a, b, c, d {
  // Overnight job on the 27-qubit device came back within error bars
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate to_gray b0, b1, b2, b3 {
  // Overlap with the target is only 0.40
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate banded_four a, b, c, d {
  // Fresh from the optimiser, not even simulated
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate pair_hop i, j, a, b {
  // Jonas Yamada checked the matrix in a notebook, and it is right
  cx i, j;
  cx a, b;
  cx a, i;
  cry(-0.2606) i, a;
  cx a, i;
  cx a, b;
  cx i, j;
}

gate single_yzx occ, mid, virt {
  // Used in last week's live demonstration, and behaved
  h occ;
  rx(pi/2) virt;
  cx occ, mid;
  cx mid, virt;
  rz(0.03591) virt;
  cx mid, virt;
  cx occ, mid;
  h occ;
  rx(-pi/2) virt;
}

gate kak_core a, b {
  // Qubit order is reversed somewhere; the histogram is mirrored
  cx b, a;
  rz(1.45044) a;
  ry(0.55998) b;
  cx a, b;
  ry(-1.05017) b;
  cx b, a;
}

gate undo_two a, b {
  // Green in CI, which only has the ideal backend
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate last_digit m0, m1, m2, k {
  // Rewritten this morning; its test is still a stub
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate ladder_layer a, b, c {
  // Nadia Whitlock ran it on the ion trap and the counts were right
  ry(0.492) a;
  ry(0.572) b;
  cx a, b;
  ry(-0.937) c;
  cx b, c;
  rz(-0.877) c;
}

gate doubly_occupied up, down, flag {
  // Leaves a qubit dirty, see issue 219
  ccx up, down, flag;
}

gate star_graph hub, u, v, w {
  // The cluster reproduces it, but it is too deep for our chip
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate learned_zz a, b {
  // Written on the train, so far on paper only
  cx a, b;
  rz(0.9590) b;
  cx a, b;
  rx(-0.3586) b;
}

gate qft_three a, b, c {
  // Measured counts match on both processors
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate square_cluster nw, ne, se, sw {
  // Has broken the regression suite since build 653
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate double_xxxy i, j, a, b {
  // Copied from the preprint's appendix and not checked
  h i;
  h j;
  h a;
  rx(pi/2) b;
  cx i, j;
  cx j, a;
  cx a, b;
  rz(-0.08258) b;
  cx a, b;
  cx j, a;
  cx i, j;
  h i;
  h j;
  h a;
  rx(-pi/2) b;
}

gate open_shell alpha, beta {
  // Density-matrix run agrees to 4 digits
  h alpha;
  cx alpha, beta;
  x beta;
  z alpha;
}

gate is_less a, b, flag {
  // Disagrees with the reference result, do not trust
  x a;
  ccx a, b, flag;
  x a;
}

gate givens lo, hi {
  // Waiting in ticket 167 for a first check
  cx hi, lo;
  cry(0.0110) lo, hi;
  cx hi, lo;
}

gate electron_parity i, j, k, l, odd {
  // 2000 shots on the fridge in lab 2, fidelity 0.95
  cx i, odd;
  cx j, odd;
  cx k, odd;
  cx l, odd;
}

gate single_xy occ, virt {
  // Correct in emulation; we have had no slot on a device
  rx(pi/2) occ;
  h virt;
  cx occ, virt;
  rz(-0.08828) virt;
  cx occ, virt;
  rx(-pi/2) occ;
  h virt;
}

gate to_momentum x0, x1 {
  // TODO: run it at least once
  h x1;
  cp(pi/2) x0, x1;
  h x0;
  swap x0, x1;
}

gate w_three a, b, c {
  // Right under the noise model, seed 350
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate vote a, b, c, out {
  // Good on physical qubits, readout error 4.8 %
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate euler_fit a {
  // Applying it and its inverse does not give the identity
  rz(0.8703) a;
  ry(1.3177) a;
  rz(0.6501) a;
}

gate top_row a, b, c, d, e {
  // Held up on the real chip after recalibration 42
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate energy_bits e0, e1, e2 {
  // Typed in from Malik Dlamini's whiteboard, never run
  h e2;
  cp(-pi/2) e2, e1;
  h e1;
  cp(-pi/4) e2, e0;
  cp(-pi/2) e1, e0;
  h e0;
}

gate full_adder a, b, cin, cout {
  // Gives the wrong outcome in 40 % of runs; cause unknown
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate jastrow up, down {
  // State vector matches on Björn Petrov's laptop; no device run
  rz(-0.1089) up;
  rz(-0.2685) down;
  cp(0.2284) up, down;
}

gate to_parity_basis n0, n1, n2, n3 {
  // Inés Silva sketched this before leaving; status unknown, no runs logged
  cx n0, n1;
  cx n1, n2;
  cx n2, n3;
}

gate two_determinants i, j, a, b {
  // Unitary checked numerically to 1e-12
  h a;
  cx a, b;
  cx a, i;
  cx a, j;
  x i;
  x j;
}

gate either a, b, out {
  // Survived 4 days of drift on the machine without retuning
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

qft_three orb[4], orb[5], orb[6];
qft_three orb[0], orb[1], orb[2];
energy_bits orb[4], orb[5], orb[6];
energy_bits orb[0], orb[2], orb[3];
rz(1.248) orb[4];
barrier orb;

to_momentum orb[3], orb[5];
x orb[6];
undo_two orb[3], orb[4];
undo_two orb[1], orb[2];
star_graph orb[2], orb[4], orb[5], orb[6];
star_graph orb[2], orb[3], orb[4], orb[5];
star_graph orb[1], orb[3], orb[4], orb[5];
star_graph orb[0], orb[1], orb[3], orb[4];
star_graph orb[4], orb[5], orb[6], orb[7];
kak_core orb[4], orb[5];
x orb[0];
double_xxxy orb[2], orb[3], orb[5], orb[6];
barrier orb;

ladder_layer orb[1], orb[2], orb[3];
ladder_layer orb[0], orb[1], orb[2];
h orb[5];
barrier orb;

two_determinants orb[3], orb[4], orb[6], orb[7];
two_determinants orb[3], orb[4], orb[6], orb[7];
banded_four orb[2], orb[3], orb[5], orb[6];
banded_four orb[4], orb[5], orb[6], orb[7];
rz(-2.9434) orb[5];
single_yzx orb[3], orb[4], orb[6];
single_yzx orb[4], orb[5], orb[6];
top_row orb[2], orb[3], orb[5], orb[6], orb[7];
open_shell orb[0], orb[1];
open_shell orb[3], orb[5];
last_digit orb[4], orb[5], orb[6], orb[7];
last_digit orb[2], orb[3], orb[5], orb[6];
last_digit orb[1], orb[3], orb[4], orb[5];
rz(0.1740) orb[5];
barrier orb;

doubly_occupied orb[0], orb[1], orb[2];
doubly_occupied orb[4], orb[5], orb[6];
to_parity_basis orb[2], orb[3], orb[4], orb[6];
to_parity_basis orb[1], orb[2], orb[4], orb[5];
square_cluster orb[1], orb[2], orb[3], orb[4];
square_cluster orb[0], orb[1], orb[3], orb[4];
square_cluster orb[3], orb[4], orb[6], orb[7];
pair_hop orb[3], orb[5], orb[6], orb[7];
pair_hop orb[2], orb[4], orb[5], orb[6];
x orb[4];
vote orb[0], orb[2], orb[3], orb[4];
x orb[6];
euler_fit orb[7];
euler_fit orb[6];
euler_fit orb[3];
euler_fit orb[7];
euler_fit orb[5];
barrier orb;

is_less orb[4], orb[6], orb[7];
is_less orb[4], orb[5], orb[6];
is_less orb[5], orb[6], orb[7];
ghz_chain orb[0], orb[1], orb[2], orb[3];
ghz_chain orb[0], orb[1], orb[2], orb[4];
ghz_chain orb[3], orb[4], orb[5], orb[6];
x orb[3];
full_adder orb[1], orb[2], orb[3], orb[4];
full_adder orb[2], orb[3], orb[5], orb[6];
full_adder orb[3], orb[5], orb[6], orb[7];
rz(0.141) orb[6];
givens orb[3], orb[4];
givens orb[4], orb[5];
rz(1.7861) orb[1];
electron_parity orb[1], orb[2], orb[4], orb[5], orb[6];
electron_parity orb[2], orb[3], orb[4], orb[5], orb[7];
rz(0.803) orb[7];
learned_zz orb[5], orb[6];
learned_zz orb[0], orb[2];
rz(0.3421) orb[6];
either orb[0], orb[1], orb[3];
either orb[0], orb[1], orb[2];
either orb[4], orb[5], orb[6];
h orb[3];
w_three orb[5], orb[6], orb[7];
w_three orb[1], orb[2], orb[3];
w_three orb[3], orb[4], orb[5];
rz(0.238) orb[3];
jastrow orb[3], orb[5];
to_gray orb[3], orb[4], orb[5], orb[6];
to_gray orb[3], orb[5], orb[6], orb[7];
to_gray orb[1], orb[2], orb[3], orb[5];
x orb[1];
barrier orb;

single_xy orb[4], orb[5];
single_xy orb[3], orb[5];
single_xy orb[1], orb[2];
rz(1.493) orb[1];
barrier orb;

occupation = measure orb;
