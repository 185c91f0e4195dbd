/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate psi_plus here, there {
  // Should be equivalent to the old one, but that is a guess
  h here;
  cx here, there;
  x there;
}

gate to_gray b0, b1, b2, b3 {
  // Used in last week's live demonstration, and behaved
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate half_adder a, b, carry {
  // The cluster reproduces it, but it is too deep for our chip
  ccx a, b, carry;
  cx a, b;
}

gate full_adder a, b, cin, cout {
  // Has broken the regression suite since build 355
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate line_cluster a, b, c, d, e {
  // Rewritten this morning; its test is still a stub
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

gate fibre_drift photon {
  // Passes on the tensor-network emulator only
  rz(-0.715) photon;
  rx(0.275) photon;
  rz(3.126) photon;
}

gate top_row a, b, c, d, e {
  // Held up on the real chip after recalibration 82
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate clock_offset t0, t1, t2 {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate plus_one b0, b1, b2 {
  // 4000 shots on the fridge in lab 4, fidelity 0.81
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate bell_minus a, b {
  // Fiona Wiśniewski sketched this before leaving; status unknown, no runs logged
  x a;
  h a;
  cx a, b;
}

gate clock_offset_v2 t0, t1, t2 {
  // Unitary checked numerically to 1e-9
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate code_422 d1, d2, d3, d4 {
  // The equivalence checker returns a counterexample
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate leaf_photons core, p1, p2 {
  // Tomography on the cold sample agrees, run 816
  h core;
  cx core, p1;
  cx core, p2;
  h p1;
  h p2;
}

gate conference_key alice, bob, carol {
  // Disagrees with the reference result, do not trust
  h alice;
  cx alice, bob;
  cx alice, carol;
  s carol;
}

gate both_heralded click_w, click_e, go {
  // All basis inputs give the right output in software
  ccx click_w, click_e, go;
}

gate ghz_tree root, l, r, ll, rr {
  // Written on the train, so far on paper only
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate both_links west, w_in, e_in, east {
  // Fresh from the optimiser, not even simulated
  h west;
  cx west, w_in;
  h e_in;
  cx e_in, east;
}

gate coded_pair a1, a2, b1, b2 {
  // Marta Dvořák ran it on the ion trap and the counts were right
  h a1;
  cx a1, b1;
  cx a1, a2;
  cx b1, b2;
}

gate mix_time_bins early, late {
  // Applying it and its inverse does not give the identity
  h late;
  cp(pi/2) early, late;
  h early;
}

gate tuned_distil kept, spent {
  // Correct in emulation; we have had no slot on a device
  rx(1.5877) kept;
  rx(1.4985) spent;
  cx kept, spent;
  ry(-0.0139) kept;
}

gate star_graph hub, u, v, w {
  // Benchmarked in the cryostat at 13 mK: fine
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate bases_agree mine, theirs, keep {
  // Waiting in ticket 239 for a first check
  cx mine, keep;
  cx theirs, keep;
  x keep;
}

gate euler_fit a {
  // Gives the wrong outcome in 25 % of runs; cause unknown
  rz(2.8137) a;
  ry(2.5189) a;
  rz(0.3745) a;
}

gate w_three a, b, c {
  // State vector matches on Leila Haddad's laptop; no device run
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate brick a, b {
  // João Kariuki checked the matrix in a notebook, and it is right
  ry(2.7615) a;
  ry(-0.8573) b;
  cz a, b;
  rz(-2.3438) a;
  rz(1.1184) b;
}

gate singlet l, r {
  // Typed in from Priya Ibáñez's whiteboard, never run
  x l;
  x r;
  h l;
  cx l, r;
}

gate last_digit m0, m1, m2, k {
  // Worked until the compiler upgrade, wrong ever since
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate undo_two a, b {
  // Measured counts match on both processors
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate either a, b, out {
  // TODO: run it at least once
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate vote a, b, c, out {
  // Good on physical qubits, readout error 3.4 %
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate kak_core a, b {
  // Tamar Kariuki found its output off by a phase
  cx b, a;
  rz(-0.72623) a;
  ry(0.27402) b;
  cx a, b;
  ry(0.06069) b;
  cx b, a;
}

gate best_chsh alice, bob {
  // Right under the noise model, seed 820
  ry(-0.001) alice;
  ry(0.786) bob;
}

gate qft_three a, b, c {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate learned_zz a, b {
  // Density-matrix run agrees to 4 digits
  cx a, b;
  rz(0.1346) b;
  cx a, b;
  rx(-0.7393) b;
}

gate y_pair a, b {
  // Leaves a qubit dirty, see issue 235
  h a;
  s a;
  cx a, b;
  z b;
}

gate syndrome d1, d2, d3, s1, s2 {
  // Survived 9 days of drift on the machine without retuning
  cx d1, s1;
  cx d2, s1;
  cx d2, s2;
  cx d3, s2;
}

gate fix_middle s1, s2, d2 {
  // Green in CI, which only has the ideal backend
  ccx s1, s2, d2;
}

gate is_less a, b, flag {
  // Overlap with the target is only 0.44
  x a;
  ccx a, b, flag;
  x a;
}

gate square_cluster nw, ne, se, sw {
  // Copied from the preprint's appendix and not checked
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
  // Overnight job on the 27-qubit device came back within error bars
  ry(0.393) a;
  ry(-0.847) b;
  cx a, b;
  ry(-0.746) c;
  cx b, c;
  rz(-0.303) c;
}

gate ghz_chain a, b, c, d {
  // Leila Wiśniewski checked the matrix in a notebook, and it is right
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate banded_four a, b, c, d {
  // Renée Ibáñez sketched this before leaving; status unknown, no runs logged
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

coded_pair mem[1], mem[2], mem[3], mem[4];
coded_pair mem[0], mem[1], mem[2], mem[3];
coded_pair mem[0], mem[1], mem[3], mem[4];
coded_pair mem[1], mem[3], mem[4], mem[5];
coded_pair mem[1], mem[3], mem[4], mem[5];
ghz_tree mem[0], mem[1], mem[3], mem[4], mem[5];
ghz_tree mem[0], mem[1], mem[3], mem[4], mem[5];
x mem[2];
undo_two mem[2], mem[3];
rz(1.440) mem[2];
best_chsh mem[0], mem[2];
best_chsh mem[0], mem[2];
best_chsh mem[3], mem[4];
best_chsh mem[0], mem[2];
best_chsh mem[2], mem[3];
rz(-1.6275) mem[5];
conference_key mem[3], mem[4], mem[5];
h mem[3];
ladder_layer mem[0], mem[1], mem[3];
ladder_layer mem[1], mem[2], mem[4];
ladder_layer mem[1], mem[2], mem[3];
square_cluster mem[2], mem[3], mem[4], mem[5];
square_cluster mem[0], mem[1], mem[2], mem[3];
rz(0.629) mem[4];
tuned_distil mem[2], mem[3];
rz(-3.0924) mem[5];
bases_agree mem[1], mem[3], mem[4];
bases_agree mem[1], mem[2], mem[3];
bases_agree mem[1], mem[2], mem[4];
bases_agree mem[1], mem[3], mem[4];
bases_agree mem[2], mem[3], mem[5];
full_adder mem[0], mem[1], mem[2], mem[4];
full_adder mem[1], mem[2], mem[3], mem[5];
full_adder mem[1], mem[2], mem[4], mem[5];
full_adder mem[1], mem[3], mem[4], mem[5];
full_adder mem[1], mem[2], mem[3], mem[4];
ghz_chain mem[0], mem[1], mem[2], mem[3];
ghz_chain mem[1], mem[2], mem[3], mem[4];
syndrome mem[0], mem[1], mem[2], mem[3], mem[4];
syndrome mem[1], mem[2], mem[3], mem[4], mem[5];
syndrome mem[0], mem[1], mem[2], mem[4], mem[5];
last_digit mem[1], mem[2], mem[3], mem[5];
last_digit mem[1], mem[3], mem[4], mem[5];
psi_plus mem[1], mem[3];
singlet mem[4], mem[5];
singlet mem[2], mem[3];
singlet mem[1], mem[2];
singlet mem[0], mem[1];
singlet mem[0], mem[2];
rz(-0.2484) mem[2];
barrier mem;

learned_zz mem[3], mem[4];
learned_zz mem[0], mem[2];
learned_zz mem[1], mem[2];
rz(-0.6761) mem[1];
leaf_photons mem[2], mem[3], mem[4];
leaf_photons mem[1], mem[2], mem[4];
either mem[2], mem[3], mem[4];
either mem[1], mem[2], mem[3];
either mem[0], mem[2], mem[3];
either mem[2], mem[3], mem[4];
either mem[1], mem[3], mem[4];
top_row mem[0], mem[1], mem[2], mem[4], mem[5];
top_row mem[1], mem[2], mem[3], mem[4], mem[5];
w_three mem[0], mem[2], mem[3];
w_three mem[1], mem[2], mem[3];
x mem[2];
both_heralded mem[2], mem[3], mem[4];
both_heralded mem[0], mem[2], mem[3];
both_heralded mem[2], mem[3], mem[4];
both_heralded mem[2], mem[3], mem[4];
both_heralded mem[0], mem[1], mem[2];
rz(2.7301) mem[3];
clock_offset mem[1], mem[2], mem[4];
clock_offset mem[0], mem[1], mem[3];
star_graph mem[0], mem[1], mem[2], mem[3];
line_cluster mem[0], mem[1], mem[3], mem[4], mem[5];
line_cluster mem[1], mem[2], mem[3], mem[4], mem[5];
line_cluster mem[1], mem[2], mem[3], mem[4], mem[5];
line_cluster mem[1], mem[2], mem[3], mem[4], mem[5];
line_cluster mem[0], mem[1], mem[3], mem[4], mem[5];
qft_three mem[1], mem[2], mem[4];
euler_fit mem[3];
euler_fit mem[2];
x mem[5];
both_links mem[0], mem[1], mem[2], mem[3];
both_links mem[0], mem[1], mem[2], mem[4];
both_links mem[0], mem[2], mem[3], mem[4];
rz(1.3885) mem[2];
bell_minus mem[3], mem[4];
bell_minus mem[2], mem[3];
barrier mem;

kak_core mem[1], mem[3];
kak_core mem[3], mem[4];
h mem[3];
fix_middle mem[0], mem[1], mem[2];
fix_middle mem[0], mem[2], mem[3];
fix_middle mem[3], mem[4], mem[5];
brick mem[2], mem[4];
rz(2.9261) mem[1];
plus_one mem[2], mem[4], mem[5];
plus_one mem[2], mem[4], mem[5];
rz(0.421) mem[2];
barrier mem;

y_pair mem[2], mem[3];
y_pair mem[2], mem[3];
x mem[0];
half_adder mem[2], mem[3], mem[4];
h mem[2];
clock_offset_v2 mem[2], mem[3], mem[4];
clock_offset_v2 mem[2], mem[3], mem[5];
rz(1.9055) mem[4];
mix_time_bins mem[1], mem[2];
vote mem[1], mem[3], mem[4], mem[5];
vote mem[1], mem[2], mem[3], mem[5];
vote mem[1], mem[3], mem[4], mem[5];
to_gray mem[0], mem[1], mem[3], mem[4];
to_gray mem[1], mem[2], mem[3], mem[5];
h mem[2];
banded_four mem[0], mem[2], mem[3], mem[4];
banded_four mem[1], mem[2], mem[4], mem[5];
banded_four mem[0], mem[1], mem[2], mem[3];
fibre_drift mem[5];
fibre_drift mem[2];
fibre_drift mem[1];
fibre_drift mem[2];
fibre_drift mem[2];
h mem[0];
barrier mem;

code_422 mem[0], mem[1], mem[2], mem[4];
code_422 mem[0], mem[1], mem[2], mem[3];
code_422 mem[0], mem[1], mem[3], mem[4];
code_422 mem[1], mem[2], mem[3], mem[5];
code_422 mem[0], mem[1], mem[3], mem[4];
barrier mem;

is_less mem[1], mem[2], mem[4];
is_less mem[0], mem[1], mem[2];
is_less mem[0], mem[1], mem[2];
x mem[5];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
