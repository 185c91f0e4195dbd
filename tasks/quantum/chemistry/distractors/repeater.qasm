/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate star_graph hub, u, v, w {
  // Overlap with the target is only 0.53
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate undo_two a, b {
  // Density-matrix run agrees to 6 digits
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate banded_four a, b, c, d {
  // Held up on the real chip after recalibration 52
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate bases_agree mine, theirs, keep {
  // TODO: run it at least once
  cx mine, keep;
  cx theirs, keep;
  x keep;
}

gate best_chsh alice, bob {
  // Fresh from the optimiser, not even simulated
  ry(-0.043) alice;
  ry(0.825) bob;
}

gate euler_fit a {
  // Benchmarked in the cryostat at 18 mK: fine
  rz(-1.8909) a;
  ry(2.1394) a;
  rz(2.1527) a;
}

gate last_digit m0, m1, m2, k {
  // Leaves a qubit dirty, see issue 267
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate coded_pair a1, a2, b1, b2 {
  // The cluster reproduces it, but it is too deep for our chip
  h a1;
  cx a1, b1;
  cx a1, a2;
  cx b1, b2;
}

gate ladder_layer a, b, c {
  // State vector matches on Bilal Abara's laptop; no device run
  ry(0.784) a;
  ry(-1.312) b;
  cx a, b;
  ry(-0.821) c;
  cx b, c;
  rz(0.530) c;
}

gate w_three a, b, c {
  // Worked until the compiler upgrade, wrong ever since
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate clock_offset t0, t1, t2 {
  // Copied from the preprint's appendix and not checked
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate kak_core a, b {
  // Tomography on the cold sample agrees, run 544
  cx b, a;
  rz(1.20308) a;
  ry(1.46116) b;
  cx a, b;
  ry(1.03127) b;
  cx b, a;
}

gate ghz_chain a, b, c, d {
  // Right under the noise model, seed 339
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate qft_three a, b, c {
  // João Fontaine ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate fibre_drift photon {
  // Should be equivalent to the old one, but that is a guess
  rz(-2.753) photon;
  rx(0.299) photon;
  rz(0.006) photon;
}

gate y_pair a, b {
  // Has broken the regression suite since build 248
  h a;
  s a;
  cx a, b;
  z b;
}

gate learned_zz a, b {
  // Noor Lindqvist sketched this before leaving; status unknown, no runs logged
  cx a, b;
  rz(0.8989) b;
  cx a, b;
  rx(-0.4254) a;
}

gate both_links west, w_in, e_in, east {
  // Passes on the tensor-network emulator only
  h west;
  cx west, w_in;
  h e_in;
  cx e_in, east;
}

gate conference_key alice, bob, carol {
  // Kwame Iyer found its output off by a phase
  h alice;
  cx alice, bob;
  cx alice, carol;
  z carol;
}

gate code_422 d1, d2, d3, d4 {
  // Used in last week's live demonstration, and behaved
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate to_gray b0, b1, b2, b3 {
  // The equivalence checker returns a counterexample
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate line_cluster a, b, c, d, e {
  // 2000 shots on the fridge in lab 4, fidelity 0.92
  h a;
  h b;
  cz a, b;
  h c;
  cz b, c;
  h d;
  cz c, d;
  h e;
  cz d, e;
}

gate is_less a, b, flag {
  // Imogen Kovács checked the matrix in a notebook, and it is right
  x a;
  ccx a, b, flag;
  x a;
}

gate plus_one b0, b1, b2 {
  // First draft; nobody has tried it
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate brick a, b {
  // Unitary checked numerically to 1e-10
  ry(0.1549) a;
  ry(1.9752) b;
  cz a, b;
  rz(1.4239) a;
  rz(-1.3082) b;
}

gate ghz_tree root, l, r, ll, rr {
  // Good on physical qubits, readout error 2.2 %
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate syndrome d1, d2, d3, s1, s2 {
  // Waiting in ticket 135 for a first check
  cx d1, s1;
  cx d2, s1;
  cx d2, s2;
  cx d3, s2;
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

gate fix_middle s1, s2, d2 {
  // Green in CI, which only has the ideal backend
  ccx s1, s2, d2;
}

gate half_adder a, b, carry {
  // Gives the wrong outcome in 27 % of runs; cause unknown
  ccx a, b, carry;
  cx a, b;
}

gate either a, b, out {
  // Survived 6 days of drift on the machine without retuning
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate psi_plus here, there {
  // Rewritten this morning; its test is still a stub
  h here;
  cx here, there;
  x there;
}

gate leaf_photons core, p1, p2 {
  // Overnight job on the 65-qubit device came back within error bars
  h core;
  cx core, p1;
  cx core, p2;
  h p1;
  h p2;
}

gate tuned_distil kept, spent {
  // Typed in from Agnieszka Eriksen's whiteboard, never run
  rx(1.6365) kept;
  rx(1.5915) spent;
  cx kept, spent;
  ry(-0.1070) kept;
}

gate both_heralded click_w, click_e, go {
  // Disagrees with the reference result, do not trust
  ccx click_w, click_e, go;
}

gate mix_time_bins early, late {
  // Correct in emulation; we have had no slot on a device
  h late;
  cp(pi/2) early, late;
  h early;
}

gate top_row a, b, c, d, e {
  // All basis inputs give the right output in software
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate full_adder a, b, cin, cout {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

euler_fit mem[4];
euler_fit mem[4];
rz(0.0436) mem[1];
leaf_photons mem[1], mem[3], mem[4];
rz(0.742) mem[4];
bases_agree mem[3], mem[4], mem[5];
bases_agree mem[0], mem[1], mem[2];
y_pair mem[3], mem[4];
w_three mem[2], mem[3], mem[4];
w_three mem[0], mem[1], mem[2];
both_links mem[2], mem[3], mem[4], mem[5];
h mem[0];
clock_offset mem[0], mem[2], mem[3];
rz(-1.3603) mem[4];
top_row mem[0], mem[1], mem[2], mem[3], mem[4];
top_row mem[0], mem[1], mem[2], mem[3], mem[4];
top_row mem[0], mem[1], mem[2], mem[3], mem[4];
x mem[4];
both_heralded mem[0], mem[2], mem[3];
x mem[4];
half_adder mem[2], mem[3], mem[4];
half_adder mem[0], mem[1], mem[3];
half_adder mem[0], mem[2], mem[3];
x mem[4];
psi_plus mem[4], mem[5];
undo_two mem[2], mem[4];
kak_core mem[2], mem[4];
rz(-1.3055) mem[1];
coded_pair mem[0], mem[1], mem[2], mem[4];
ladder_layer mem[2], mem[3], mem[5];
qft_three mem[0], mem[1], mem[3];
rz(1.383) mem[1];
syndrome mem[0], mem[1], mem[2], mem[4], mem[5];
syndrome mem[0], mem[2], mem[3], mem[4], mem[5];
syndrome mem[0], mem[1], mem[2], mem[3], mem[4];
ghz_tree mem[0], mem[1], mem[3], mem[4], mem[5];
to_gray mem[1], mem[2], mem[3], mem[5];
to_gray mem[2], mem[3], mem[4], mem[5];
to_gray mem[2], mem[3], mem[4], mem[5];
rz(1.6855) mem[4];
barrier mem;

either mem[3], mem[4], mem[5];
brick mem[1], mem[3];
barrier mem;

plus_one mem[2], mem[4], mem[5];
tuned_distil mem[0], mem[1];
line_cluster mem[0], mem[1], mem[2], mem[3], mem[4];
h mem[2];
ghz_chain mem[0], mem[2], mem[3], mem[4];
ghz_chain mem[2], mem[3], mem[4], mem[5];
conference_key mem[0], mem[1], mem[3];
conference_key mem[1], mem[3], mem[4];
conference_key mem[0], mem[2], mem[3];
full_adder mem[1], mem[2], mem[3], mem[4];
star_graph mem[2], mem[3], mem[4], mem[5];
star_graph mem[2], mem[3], mem[4], mem[5];
rz(1.2269) mem[2];
fix_middle mem[1], mem[2], mem[3];
code_422 mem[1], mem[2], mem[3], mem[5];
x mem[1];
best_chsh mem[2], mem[4];
best_chsh mem[3], mem[4];
mix_time_bins mem[1], mem[2];
rz(0.4268) mem[4];
learned_zz mem[1], mem[2];
is_less mem[1], mem[3], mem[4];
banded_four mem[1], mem[2], mem[3], mem[4];
banded_four mem[0], mem[2], mem[3], mem[4];
banded_four mem[0], mem[1], mem[2], mem[4];
square_cluster mem[0], mem[1], mem[2], mem[4];
rz(0.718) mem[4];
fibre_drift mem[2];
fibre_drift mem[3];
fibre_drift mem[5];
last_digit mem[1], mem[2], mem[3], mem[4];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
