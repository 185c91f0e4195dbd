/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate leaf_photons core, p1, p2 {
  // Good on physical qubits, readout error 1.7 %
  h core;
  cx core, p1;
  cx core, p2;
  h p1;
  h p2;
}

gate bases_agree mine, theirs, keep {
  // Zainab Quintero checked the matrix in a notebook, and it is right
  cx mine, keep;
  cx theirs, keep;
  x keep;
}

gate last_digit m0, m1, m2, k {
  // Applying it and its inverse does not give the identity
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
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

gate y_pair a, b {
  // Tomography on the cold sample agrees, run 583
  h a;
  s a;
  cx a, b;
  x b;
}

gate learned_zz a, b {
  // Unitary checked numerically to 1e-9
  cx a, b;
  rz(0.2664) b;
  cx a, b;
  rx(0.0746) a;
}

gate either a, b, out {
  // First draft; nobody has tried it
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate plus_one b0, b1, b2 {
  // Gives the wrong outcome in 39 % of runs; cause unknown
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate half_adder a, b, carry {
  // Overnight job on the 65-qubit device came back within error bars
  ccx a, b, carry;
  cx a, b;
}

gate fibre_drift photon {
  // Passes on the tensor-network emulator only
  rz(2.530) photon;
  rx(0.223) photon;
  rz(1.329) photon;
}

gate ladder_layer a, b, c {
  // Disagrees with the reference result, do not trust
  ry(1.355) a;
  ry(0.081) b;
  cx a, b;
  ry(1.038) c;
  cx b, c;
  rz(-0.429) c;
}

gate mix_time_bins early, late {
  // Waiting in ticket 458 for a first check
  h late;
  cp(pi/2) early, late;
  h early;
}

gate ghz_tree root, l, r, ll, rr {
  // Copied from the preprint's appendix and not checked
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate code_422 d1, d2, d3, d4 {
  // João Mbeki found its output off by a phase
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate coded_pair a1, a2, b1, b2 {
  // Marek Gallagher ran it on the ion trap and the counts were right
  h a1;
  cx a1, b1;
  cx a1, a2;
  cx b1, b2;
}

gate kak_core a, b {
  // Green in CI, which only has the ideal backend
  cx b, a;
  rz(1.23493) a;
  ry(-0.35704) b;
  cx a, b;
  ry(0.09969) b;
  cx b, a;
}

gate is_less a, b, flag {
  // Fresh from the optimiser, not even simulated
  x a;
  ccx a, b, flag;
  x a;
}

gate both_heralded click_w, click_e, go {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ccx click_w, click_e, go;
}

gate star_graph hub, u, v, w {
  // Density-matrix run agrees to 4 digits
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate line_cluster a, b, c, d, e {
  // Benchmarked in the cryostat at 11 mK: fine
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

gate full_adder a, b, cin, cout {
  // Leila Yilmaz sketched this before leaving; status unknown, no runs logged
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate best_chsh alice, bob {
  // All basis inputs give the right output in software
  ry(0.042) alice;
  ry(0.762) bob;
}

gate square_cluster nw, ne, se, sw {
  // Has broken the regression suite since build 439
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate psi_plus here, there {
  // Survived 3 days of drift on the machine without retuning
  h here;
  cx here, there;
  x there;
}

gate w_three a, b, c {
  // Overlap with the target is only 0.43
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate tuned_distil kept, spent {
  // Typed in from Eleni Vasquez's whiteboard, never run
  rx(1.5136) kept;
  rx(1.5208) spent;
  cx kept, spent;
  ry(0.0054) kept;
}

gate conference_key alice, bob, carol {
  // Measured counts match on both processors
  h alice;
  cx alice, bob;
  cx alice, carol;
  s carol;
}

gate fix_middle s1, s2, d2 {
  // State vector matches on Renée Nakamura's laptop; no device run
  ccx s1, s2, d2;
}

gate top_row a, b, c, d, e {
  // Used in last week's live demonstration, and behaved
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate vote a, b, c, out {
  // The cluster reproduces it, but it is too deep for our chip
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate euler_fit a {
  // Leaves a qubit dirty, see issue 301
  rz(0.7081) a;
  ry(0.5842) a;
  rz(-1.1170) a;
}

gate both_links west, w_in, e_in, east {
  // Written on the train, so far on paper only
  h west;
  cx west, w_in;
  h e_in;
  cx e_in, east;
}

gate brick a, b {
  // Rewritten this morning; its test is still a stub
  ry(0.0907) a;
  ry(-2.9643) b;
  cz a, b;
  rz(0.9619) a;
  rz(2.5900) b;
}

gate clock_offset t0, t1, t2 {
  // Worked until the compiler upgrade, wrong ever since
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate singlet l, r {
  // 8000 shots on the fridge in lab 2, fidelity 0.96
  x l;
  x r;
  h l;
  cx l, r;
}

gate syndrome d1, d2, d3, s1, s2 {
  // Right under the noise model, seed 445
  cx d1, s1;
  cx d2, s1;
  cx d2, s2;
  cx d3, s2;
}

gate to_gray b0, b1, b2, b3 {
  // The equivalence checker returns a counterexample
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate undo_two a, b {
  // Should be equivalent to the old one, but that is a guess
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate banded_four a, b, c, d {
  // Held up on the real chip after recalibration 69
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

w_three mem[1], mem[2], mem[3];
h mem[0];
best_chsh mem[2], mem[4];
syndrome mem[0], mem[2], mem[3], mem[4], mem[5];
h mem[4];
leaf_photons mem[3], mem[4], mem[5];
leaf_photons mem[2], mem[3], mem[4];
barrier mem;

line_cluster mem[0], mem[1], mem[3], mem[4], mem[5];
line_cluster mem[1], mem[2], mem[3], mem[4], mem[5];
line_cluster mem[0], mem[1], mem[2], mem[3], mem[4];
barrier mem;

ghz_tree mem[0], mem[2], mem[3], mem[4], mem[5];
ghz_tree mem[0], mem[1], mem[3], mem[4], mem[5];
ghz_tree mem[0], mem[1], mem[2], mem[3], mem[4];
euler_fit mem[4];
half_adder mem[1], mem[2], mem[4];
brick mem[2], mem[3];
bases_agree mem[3], mem[4], mem[5];
learned_zz mem[2], mem[3];
learned_zz mem[3], mem[4];
top_row mem[0], mem[1], mem[2], mem[3], mem[4];
top_row mem[0], mem[2], mem[3], mem[4], mem[5];
top_row mem[0], mem[2], mem[3], mem[4], mem[5];
h mem[2];
star_graph mem[0], mem[2], mem[3], mem[4];
star_graph mem[1], mem[2], mem[3], mem[5];
star_graph mem[1], mem[2], mem[3], mem[4];
rz(1.371) mem[0];
undo_two mem[1], mem[3];
undo_two mem[3], mem[5];
undo_two mem[3], mem[5];
barrier mem;

full_adder mem[1], mem[2], mem[3], mem[4];
banded_four mem[1], mem[2], mem[3], mem[4];
banded_four mem[1], mem[2], mem[3], mem[4];
banded_four mem[1], mem[2], mem[4], mem[5];
fix_middle mem[0], mem[1], mem[3];
psi_plus mem[2], mem[3];
last_digit mem[1], mem[3], mem[4], mem[5];
either mem[2], mem[3], mem[4];
either mem[2], mem[3], mem[4];
either mem[1], mem[3], mem[4];
h mem[1];
ladder_layer mem[0], mem[1], mem[3];
rz(0.342) mem[1];
vote mem[1], mem[2], mem[3], mem[4];
vote mem[0], mem[1], mem[3], mem[4];
barrier mem;

both_heralded mem[2], mem[3], mem[4];
to_gray mem[0], mem[2], mem[3], mem[4];
x mem[1];
clock_offset mem[1], mem[2], mem[3];
coded_pair mem[1], mem[2], mem[4], mem[5];
coded_pair mem[1], mem[2], mem[3], mem[4];
coded_pair mem[0], mem[1], mem[2], mem[3];
is_less mem[1], mem[2], mem[3];
x mem[3];
singlet mem[2], mem[4];
rz(2.0256) mem[4];
fibre_drift mem[2];
h mem[4];
barrier mem;

code_422 mem[0], mem[1], mem[2], mem[4];
tuned_distil mem[2], mem[3];
tuned_distil mem[3], mem[4];
tuned_distil mem[0], mem[2];
rz(0.236) mem[1];
barrier mem;

square_cluster mem[1], mem[2], mem[3], mem[4];
mix_time_bins mem[3], mem[5];
mix_time_bins mem[1], mem[3];
h mem[4];
y_pair mem[3], mem[4];
y_pair mem[2], mem[3];
rz(0.909) mem[0];
qft_three mem[2], mem[3], mem[4];
qft_three mem[2], mem[3], mem[4];
qft_three mem[2], mem[4], mem[5];
plus_one mem[2], mem[3], mem[5];
conference_key mem[1], mem[2], mem[3];
conference_key mem[1], mem[2], mem[3];
h mem[2];
both_links mem[2], mem[3], mem[4], mem[5];
both_links mem[0], mem[2], mem[3], mem[4];
kak_core mem[4], mem[5];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
