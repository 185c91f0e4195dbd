/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate leaf_photons core, p1, p2 {
  // Written on the train, so far on paper only
  h core;
  cx core, p1;
  cx core, p2;
  h p1;
  h p2;
}

gate bases_agree mine, theirs, keep {
  // Correct in emulation; we have had no slot on a device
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

gate kak_core a, b {
  // Overnight job on the 127-qubit device came back within error bars
  cx b, a;
  rz(-0.14499) a;
  ry(-0.58416) b;
  cx a, b;
  ry(1.26091) b;
  cx b, a;
}

gate euler_fit a {
  // Good on physical qubits, readout error 2.8 %
  rz(1.7999) a;
  ry(0.4324) a;
  rz(0.0161) a;
}

gate fibre_drift photon {
  // Right under the noise model, seed 103
  rz(-0.164) photon;
  rx(0.198) photon;
  rz(0.218) photon;
}

gate both_links west, w_in, e_in, east {
  // Typed in from Kwame Achterberg's whiteboard, never run
  h west;
  cx west, w_in;
  h e_in;
  cx e_in, east;
}

gate code_422 d1, d2, d3, d4 {
  // Gives the wrong outcome in 23 % of runs; cause unknown
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate is_less a, b, flag {
  // Measured counts match on both processors
  x a;
  ccx a, b, flag;
  x a;
}

gate coded_pair a1, a2, b1, b2 {
  // Density-matrix run agrees to 7 digits
  h a1;
  cx a1, b1;
  cx a1, a2;
  cx b1, b2;
}

gate mix_time_bins early, late {
  // First draft; nobody has tried it
  h late;
  cp(pi/2) early, late;
  h early;
}

gate top_row a, b, c, d, e {
  // Worked until the compiler upgrade, wrong ever since
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate qft_three a, b, c {
  // Unitary checked numerically to 1e-12
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate brick a, b {
  // Benchmarked in the cryostat at 15 mK: fine
  ry(-0.2083) a;
  ry(-0.2413) b;
  cz a, b;
  rz(-0.1040) a;
  rz(0.1295) b;
}

gate banded_four a, b, c, d {
  // Overlap with the target is only 0.43
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate y_pair a, b {
  // TODO: run it at least once
  h a;
  s a;
  cx a, b;
  x b;
}

gate either a, b, out {
  // Tomography on the cold sample agrees, run 372
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate undo_two a, b {
  // Kenji Nakamura sketched this before leaving; status unknown, no runs logged
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate both_heralded click_w, click_e, go {
  // All basis inputs give the right output in software
  ccx click_w, click_e, go;
}

gate star_graph hub, u, v, w {
  // Beatriz Jankowski found its output off by a phase
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate full_adder a, b, cin, cout {
  // Søren Haddad checked the matrix in a notebook, and it is right
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate w_three a, b, c {
  // Disagrees with the reference result, do not trust
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate best_chsh alice, bob {
  // 2000 shots on the fridge in lab 2, fidelity 0.87
  ry(0.035) alice;
  ry(0.740) bob;
}

gate conference_key alice, bob, carol {
  // Copied from the preprint's appendix and not checked
  h alice;
  cx alice, bob;
  cx alice, carol;
  z carol;
}

gate syndrome d1, d2, d3, s1, s2 {
  // Green in CI, which only has the ideal backend
  cx d1, s1;
  cx d2, s1;
  cx d2, s2;
  cx d3, s2;
}

gate tuned_distil kept, spent {
  // Kavya Sandoval ran it on the ion trap and the counts were right
  rx(1.6364) kept;
  rx(1.5275) spent;
  cx kept, spent;
  ry(0.0900) kept;
}

gate fix_middle s1, s2, d2 {
  // Should be equivalent to the old one, but that is a guess
  ccx s1, s2, d2;
}

gate psi_plus here, there {
  // Has broken the regression suite since build 601
  h here;
  cx here, there;
  x there;
}

gate singlet l, r {
  // Fresh from the optimiser, not even simulated
  x l;
  x r;
  h l;
  cx l, r;
}

gate line_cluster a, b, c, d, e {
  // The equivalence checker returns a counterexample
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

gate vote a, b, c, out {
  // Survived 4 days of drift on the machine without retuning
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate learned_zz a, b {
  // The cluster reproduces it, but it is too deep for our chip
  cx a, b;
  rz(0.6080) b;
  cx a, b;
  rx(-0.3696) a;
}

gate clock_offset t0, t1, t2 {
  // Leaves a qubit dirty, see issue 64
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate half_adder a, b, carry {
  // State vector matches on Tomás Haddad's laptop; no device run
  ccx a, b, carry;
  cx a, b;
}

leaf_photons mem[2], mem[3], mem[4];
leaf_photons mem[0], mem[2], mem[3];
w_three mem[2], mem[3], mem[4];
w_three mem[2], mem[3], mem[5];
star_graph mem[0], mem[1], mem[2], mem[4];
star_graph mem[0], mem[2], mem[3], mem[4];
rz(3.0726) mem[4];
best_chsh mem[3], mem[4];
best_chsh mem[4], mem[5];
best_chsh mem[0], mem[1];
best_chsh mem[1], mem[2];
best_chsh mem[0], mem[1];
rz(-1.8259) mem[3];
y_pair mem[0], mem[2];
y_pair mem[0], mem[2];
rz(-1.1224) mem[3];
euler_fit mem[5];
euler_fit mem[2];
euler_fit mem[4];
brick mem[1], mem[2];
brick mem[0], mem[1];
brick mem[3], mem[4];
brick mem[3], mem[5];
brick mem[3], mem[4];
line_cluster mem[0], mem[1], mem[2], mem[3], mem[5];
top_row mem[0], mem[1], mem[2], mem[3], mem[5];
top_row mem[0], mem[1], mem[2], mem[4], mem[5];
top_row mem[0], mem[1], mem[2], mem[3], mem[5];
fix_middle mem[0], mem[1], mem[3];
fix_middle mem[1], mem[2], mem[4];
fix_middle mem[1], mem[3], mem[4];
either mem[1], mem[2], mem[3];
either mem[3], mem[4], mem[5];
x mem[5];
full_adder mem[1], mem[3], mem[4], mem[5];
full_adder mem[1], mem[3], mem[4], mem[5];
rz(-1.9571) mem[4];
learned_zz mem[0], mem[1];
learned_zz mem[3], mem[4];
clock_offset mem[2], mem[4], mem[5];
syndrome mem[0], mem[1], mem[2], mem[3], mem[5];
syndrome mem[0], mem[2], mem[3], mem[4], mem[5];
both_heralded mem[2], mem[3], mem[5];
both_heralded mem[0], mem[1], mem[2];
both_heralded mem[2], mem[4], mem[5];
coded_pair mem[1], mem[2], mem[3], mem[5];
coded_pair mem[1], mem[2], mem[3], mem[4];
barrier mem;

psi_plus mem[1], mem[2];
psi_plus mem[2], mem[4];
barrier mem;

vote mem[1], mem[3], mem[4], mem[5];
vote mem[2], mem[3], mem[4], mem[5];
vote mem[0], mem[1], mem[2], mem[4];
vote mem[2], mem[3], mem[4], mem[5];
vote mem[0], mem[1], mem[2], mem[4];
rz(2.5982) mem[2];
is_less mem[1], mem[2], mem[3];
is_less mem[0], mem[2], mem[3];
half_adder mem[2], mem[3], mem[4];
bases_agree mem[1], mem[2], mem[4];
bases_agree mem[1], mem[2], mem[4];
last_digit mem[2], mem[3], mem[4], mem[5];
last_digit mem[0], mem[1], mem[3], mem[4];
rz(-1.5235) mem[0];
both_links mem[1], mem[3], mem[4], mem[5];
both_links mem[1], mem[2], mem[4], mem[5];
both_links mem[1], mem[2], mem[3], mem[5];
both_links mem[1], mem[2], mem[3], mem[4];
both_links mem[1], mem[2], mem[3], mem[4];
x mem[3];
kak_core mem[2], mem[4];
kak_core mem[1], mem[3];
barrier mem;

mix_time_bins mem[2], mem[3];
h mem[4];
barrier mem;

banded_four mem[0], mem[1], mem[2], mem[4];
conference_key mem[2], mem[3], mem[4];
conference_key mem[1], mem[3], mem[4];
conference_key mem[2], mem[3], mem[5];
conference_key mem[0], mem[2], mem[3];
conference_key mem[0], mem[2], mem[3];
h mem[2];
singlet mem[3], mem[4];
singlet mem[1], mem[3];
singlet mem[3], mem[4];
singlet mem[4], mem[5];
singlet mem[3], mem[4];
qft_three mem[1], mem[2], mem[3];
qft_three mem[0], mem[1], mem[3];
code_422 mem[2], mem[3], mem[4], mem[5];
code_422 mem[2], mem[3], mem[4], mem[5];
code_422 mem[0], mem[1], mem[3], mem[4];
code_422 mem[1], mem[2], mem[3], mem[4];
code_422 mem[1], mem[3], mem[4], mem[5];
x mem[2];
barrier mem;

undo_two mem[2], mem[4];
undo_two mem[4], mem[5];
tuned_distil mem[1], mem[2];
tuned_distil mem[1], mem[2];
tuned_distil mem[2], mem[3];
fibre_drift mem[4];
fibre_drift mem[0];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
