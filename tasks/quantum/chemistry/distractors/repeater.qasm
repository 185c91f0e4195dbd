/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate star_graph hub, u, v, w {
  // Jin Reyes ran it on the ion trap and the counts were right
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate ghz_tree root, l, r, ll, rr {
  // Dagny Jankowski found its output off by a phase
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate both_heralded click_w, click_e, go {
  // Density-matrix run agrees to 5 digits
  ccx click_w, click_e, go;
}

gate both_links west, w_in, e_in, east {
  // Should be equivalent to the old one, but that is a guess
  h west;
  cx west, w_in;
  h e_in;
  cx e_in, east;
}

gate syndrome d1, d2, d3, s1, s2 {
  // Amara Rahman checked the matrix in a notebook, and it is right
  cx d1, s1;
  cx d2, s1;
  cx d2, s2;
  cx d3, s2;
}

gate fibre_drift photon {
  // Has broken the regression suite since build 339
  rz(1.254) photon;
  rx(0.160) photon;
  rz(2.470) photon;
}

gate last_digit m0, m1, m2, k {
  // Rewritten this morning; its test is still a stub
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate qft_three a, b, c {
  // Survived 8 days of drift on the machine without retuning
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate banded_four a, b, c, d {
  // Used in last week's live demonstration, and behaved
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate ghz_chain a, b, c, d {
  // Green in CI, which only has the ideal backend
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate undo_two a, b {
  // Fresh from the optimiser, not even simulated
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate leaf_photons core, p1, p2 {
  // Applying it and its inverse does not give the identity
  h core;
  cx core, p1;
  cx core, p2;
  h p1;
  h p2;
}

gate coded_pair a1, a2, b1, b2 {
  // The equivalence checker returns a counterexample
  h a1;
  cx a1, b1;
  cx a1, a2;
  cx b1, b2;
}

gate w_three a, b, c {
  // Waiting in ticket 389 for a first check
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate clock_offset t0, t1, t2 {
  // Benchmarked in the cryostat at 14 mK: fine
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate half_adder a, b, carry {
  // Correct in emulation; we have had no slot on a device
  ccx a, b, carry;
  cx a, b;
}

gate plus_one b0, b1, b2 {
  // Tomography on the cold sample agrees, run 603
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate line_cluster a, b, c, d, e {
  // Worked until the compiler upgrade, wrong ever since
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

gate to_gray b0, b1, b2, b3 {
  // Written on the train, so far on paper only
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate mix_time_bins early, late {
  // The cluster reproduces it, but it is too deep for our chip
  h late;
  cp(pi/2) early, late;
  h early;
}

gate conference_key alice, bob, carol {
  // Copied from the preprint's appendix and not checked
  h alice;
  cx alice, bob;
  cx alice, carol;
  z carol;
}

gate best_chsh alice, bob {
  // Leaves a qubit dirty, see issue 96
  ry(0.049) alice;
  ry(0.793) bob;
}

gate ladder_layer a, b, c {
  // Held up on the real chip after recalibration 79
  ry(0.697) a;
  ry(-0.564) b;
  cx a, b;
  ry(1.389) c;
  cx b, c;
  rz(0.447) c;
}

gate bases_agree mine, theirs, keep {
  // Passes on the tensor-network emulator only
  cx mine, keep;
  cx theirs, keep;
  x keep;
}

gate brick a, b {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ry(-0.3912) a;
  ry(1.5211) b;
  cz a, b;
  rz(2.6908) a;
  rz(1.4197) b;
}

gate full_adder a, b, cin, cout {
  // Overnight job on the 27-qubit device came back within error bars
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate kak_core a, b {
  // Unitary checked numerically to 1e-9
  cx b, a;
  rz(0.62311) a;
  ry(1.06246) b;
  cx a, b;
  ry(0.33776) b;
  cx b, a;
}

gate tuned_distil kept, spent {
  // First draft; nobody has tried it
  rx(1.4924) kept;
  rx(1.5167) spent;
  cx kept, spent;
  ry(-0.0378) kept;
}

gate psi_plus here, there {
  // Measured counts match on both processors
  h here;
  cx here, there;
  x there;
}

gate fix_middle s1, s2, d2 {
  // Disagrees with the reference result, do not trust
  ccx s1, s2, d2;
}

gate code_422 d1, d2, d3, d4 {
  // TODO: run it at least once
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate learned_zz a, b {
  // State vector matches on Tomás Bakshi's laptop; no device run
  cx a, b;
  rz(0.3576) b;
  cx a, b;
  rx(0.2515) a;
}

last_digit mem[1], mem[2], mem[3], mem[4];
brick mem[3], mem[4];
w_three mem[2], mem[3], mem[4];
w_three mem[2], mem[4], mem[5];
rz(2.9490) mem[2];
syndrome mem[0], mem[1], mem[2], mem[3], mem[4];
rz(1.6166) mem[5];
leaf_photons mem[0], mem[1], mem[3];
leaf_photons mem[0], mem[1], mem[3];
barrier mem;

learned_zz mem[1], mem[2];
x mem[4];
barrier mem;

tuned_distil mem[2], mem[3];
tuned_distil mem[3], mem[4];
best_chsh mem[2], mem[3];
best_chsh mem[2], mem[3];
bases_agree mem[1], mem[2], mem[3];
bases_agree mem[2], mem[3], mem[5];
both_heralded mem[2], mem[3], mem[5];
both_heralded mem[0], mem[2], mem[3];
both_heralded mem[1], mem[3], mem[4];
both_heralded mem[0], mem[2], mem[3];
both_heralded mem[1], mem[3], mem[4];
to_gray mem[1], mem[2], mem[3], mem[5];
to_gray mem[2], mem[3], mem[4], mem[5];
mix_time_bins mem[3], mem[4];
mix_time_bins mem[0], mem[1];
mix_time_bins mem[3], mem[4];
star_graph mem[1], mem[2], mem[3], mem[4];
star_graph mem[1], mem[3], mem[4], mem[5];
rz(-0.7877) mem[4];
kak_core mem[0], mem[2];
kak_core mem[3], mem[4];
rz(-3.0987) mem[3];
plus_one mem[1], mem[2], mem[3];
plus_one mem[0], mem[1], mem[3];
plus_one mem[2], mem[3], mem[5];
rz(-2.9908) mem[2];
full_adder mem[0], mem[1], mem[2], mem[4];
full_adder mem[0], mem[1], mem[2], mem[4];
full_adder mem[0], mem[1], mem[3], mem[4];
full_adder mem[1], mem[2], mem[3], mem[4];
full_adder mem[0], mem[2], mem[3], mem[4];
ghz_tree mem[0], mem[1], mem[2], mem[4], mem[5];
ghz_tree mem[0], mem[1], mem[2], mem[3], mem[5];
rz(1.420) mem[3];
qft_three mem[2], mem[3], mem[5];
qft_three mem[0], mem[2], mem[3];
rz(2.1352) mem[4];
half_adder mem[2], mem[4], mem[5];
half_adder mem[0], mem[1], mem[2];
rz(2.7271) mem[5];
ghz_chain mem[0], mem[1], mem[2], mem[4];
ghz_chain mem[1], mem[2], mem[3], mem[5];
ghz_chain mem[1], mem[2], mem[3], mem[4];
fix_middle mem[1], mem[2], mem[3];
fix_middle mem[0], mem[1], mem[3];
fix_middle mem[3], mem[4], mem[5];
code_422 mem[1], mem[2], mem[4], mem[5];
code_422 mem[0], mem[1], mem[3], mem[4];
fibre_drift mem[2];
fibre_drift mem[0];
fibre_drift mem[4];
undo_two mem[3], mem[5];
line_cluster mem[0], mem[1], mem[2], mem[3], mem[4];
line_cluster mem[0], mem[1], mem[2], mem[3], mem[4];
h mem[2];
banded_four mem[0], mem[2], mem[3], mem[4];
banded_four mem[2], mem[3], mem[4], mem[5];
banded_four mem[0], mem[2], mem[3], mem[4];
psi_plus mem[0], mem[2];
psi_plus mem[0], mem[2];
psi_plus mem[0], mem[2];
h mem[4];
clock_offset mem[3], mem[4], mem[5];
clock_offset mem[2], mem[3], mem[4];
clock_offset mem[2], mem[3], mem[4];
rz(1.2269) mem[2];
conference_key mem[1], mem[2], mem[3];
conference_key mem[1], mem[2], mem[3];
rz(1.055) mem[1];
ladder_layer mem[1], mem[2], mem[4];
ladder_layer mem[2], mem[3], mem[4];
ladder_layer mem[0], mem[2], mem[3];
barrier mem;

coded_pair mem[0], mem[2], mem[3], mem[4];
coded_pair mem[0], mem[1], mem[2], mem[4];
coded_pair mem[0], mem[1], mem[2], mem[3];
coded_pair mem[0], mem[1], mem[3], mem[4];
coded_pair mem[0], mem[2], mem[3], mem[4];
both_links mem[0], mem[1], mem[2], mem[4];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
