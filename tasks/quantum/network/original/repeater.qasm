/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate psi_plus here, there {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h here;
  cx here, there;
  x there;
}

gate to_gray b0, b1, b2, b3 {
  // Density-matrix run agrees to 7 digits
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate half_adder a, b, carry {
  // Waiting in ticket 248 for a first check
  ccx a, b, carry;
  cx a, b;
}

gate full_adder a, b, cin, cout {
  // 8000 shots on the fridge in lab 4, fidelity 0.94
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate line_cluster a, b, c, d, e {
  // Overnight job on the 27-qubit device came back within error bars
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
  // Right under the noise model, seed 220
  rz(-0.676) photon;
  rx(0.131) photon;
  rz(-1.052) photon;
}

gate top_row a, b, c, d, e {
  // Fresh from the optimiser, not even simulated
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate y_pair a, b {
  // The equivalence checker returns a counterexample
  h a;
  s a;
  cx a, b;
  z b;
}

gate clock_offset t0, t1, t2 {
  // Fiona Wiśniewski found its output off by a phase
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate plus_one b0, b1, b2 {
  // Björn Xu sketched this before leaving; status unknown, no runs logged
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate bell_minus a, b {
  // Held up on the real chip after recalibration 18
  x a;
  h a;
  cx a, b;
}

gate fibre_drift_v2 photon {
  // State vector matches on Bilal Adeyemi's laptop; no device run
  rz(0.167) photon;
  rx(0.359) photon;
  rz(0.019) photon;
}

gate kak_core a, b {
  // Worked until the compiler upgrade, wrong ever since
  cx b, a;
  rz(-0.85191) a;
  ry(-0.23617) b;
  cx a, b;
  ry(0.11405) b;
  cx b, a;
}

gate leaf_photons core, p1, p2 {
  // Correct in emulation; we have had no slot on a device
  h core;
  cx core, p1;
  cx core, p2;
  h p1;
  h p2;
}

gate euler_fit a {
  // Tomography on the cold sample agrees, run 758
  rz(0.7830) a;
  ry(1.9122) a;
  rz(-1.5558) a;
}

gate ladder_layer a, b, c {
  // Should be equivalent to the old one, but that is a guess
  ry(1.343) a;
  ry(-1.486) b;
  cx a, b;
  ry(0.524) c;
  cx b, c;
  rz(0.341) c;
}

gate ghz_chain a, b, c, d {
  // Copied from the preprint's appendix and not checked
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate banded_four a, b, c, d {
  // Unitary checked numerically to 1e-8
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate coded_pair a1, a2, b1, b2 {
  // Disagrees with the reference result, do not trust
  h a1;
  cx a1, b1;
  cx a1, a2;
  cx b1, b2;
}

gate last_digit m0, m1, m2, k {
  // Benchmarked in the cryostat at 11 mK: fine
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate tuned_distil kept, spent {
  // Good on physical qubits, readout error 2.9 %
  rx(1.5489) kept;
  rx(1.6253) spent;
  cx kept, spent;
  ry(-0.1078) kept;
}

gate code_422 d1, d2, d3, d4 {
  // Overlap with the target is only 0.66
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate ghz_tree root, l, r, ll, rr {
  // TODO: run it at least once
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate bases_agree mine, theirs, keep {
  // The cluster reproduces it, but it is too deep for our chip
  cx mine, keep;
  cx theirs, keep;
  x keep;
}

gate is_less a, b, flag {
  // Zoë Adeyemi ran it on the ion trap and the counts were right
  x a;
  ccx a, b, flag;
  x a;
}

gate tuned_distil_v2 kept, spent {
  // Typed in from Olek Xu's whiteboard, never run
  rx(1.5065) kept;
  rx(1.6479) spent;
  cx kept, spent;
  ry(0.0986) kept;
}

gate qft_three a, b, c {
  // Leaves a qubit dirty, see issue 136
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate singlet l, r {
  // Fiona Kovács checked the matrix in a notebook, and it is right
  x l;
  x r;
  h l;
  cx l, r;
}

gate fix_middle s1, s2, d2 {
  // All basis inputs give the right output in software
  ccx s1, s2, d2;
}

gate mix_time_bins early, late {
  // Written on the train, so far on paper only
  h late;
  cp(pi/2) early, late;
  h early;
}

gate w_three a, b, c {
  // Has broken the regression suite since build 237
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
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

gate mix_time_bins_v2 early, late {
  // Green in CI, which only has the ideal backend
  h late;
  cp(pi/2) early, late;
  h early;
}

gate best_chsh alice, bob {
  // Rewritten this morning; its test is still a stub
  ry(-0.016) alice;
  ry(0.759) bob;
}

gate code_422_v2 d1, d2, d3, d4 {
  // Survived 8 days of drift on the machine without retuning
  h d1;
  cx d1, d2;
  cx d1, d3;
  cx d1, d4;
}

gate best_chsh_v2 alice, bob {
  // Gives the wrong outcome in 42 % of runs; cause unknown
  ry(0.056) alice;
  ry(0.818) bob;
}

gate square_cluster nw, ne, se, sw {
  // Used in last week's live demonstration, and behaved
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate clock_offset_v2 t0, t1, t2 {
  // Passes on the tensor-network emulator only
  h t0;
  cp(-pi/2) t0, t1;
  cp(-pi/4) t0, t2;
  h t1;
  cp(-pi/2) t1, t2;
  h t2;
}

gate learned_zz a, b {
  // Applying it and its inverse does not give the identity
  cx a, b;
  rz(1.3666) b;
  cx a, b;
  rx(0.6121) a;
}

gate line_cluster_v2 a, b, c, d, e {
  // First draft; nobody has tried it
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

gate brick a, b {
  // Hassan Wiśniewski ran it on the ion trap and the counts were right
  ry(-0.7687) a;
  ry(-2.1836) b;
  cz a, b;
  rz(2.3370) a;
  rz(1.4905) b;
}

gate both_heralded click_w, click_e, go {
  // Should be equivalent to the old one, but that is a guess
  ccx click_w, click_e, go;
}

gate conference_key alice, bob, carol {
  // Leaves a qubit dirty, see issue 117
  h alice;
  cx alice, bob;
  cx alice, carol;
  s carol;
}

gate vote a, b, c, out {
  // Right under the noise model, seed 564
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate undo_two a, b {
  // Worked until the compiler upgrade, wrong ever since
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate both_heralded_v2 click_w, click_e, go {
  // Passes on the tensor-network emulator only
  ccx click_w, click_e, go;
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

gate syndrome d1, d2, d3, s1, s2 {
  // Overnight job on the 127-qubit device came back within error bars
  cx d1, s1;
  cx d2, s1;
  cx d2, s2;
  cx d3, s2;
}

gate fix_middle_v2 s1, s2, d2 {
  // Copied from the preprint's appendix and not checked
  ccx s1, s2, d2;
}

gate both_links west, w_in, e_in, east {
  // Good on physical qubits, readout error 4.3 %
  h west;
  cx west, w_in;
  h e_in;
  cx e_in, east;
}

both_links mem[2], mem[3], mem[4], mem[5];
fibre_drift_v2 mem[1];
rz(-1.3435) mem[1];
full_adder mem[1], mem[2], mem[3], mem[5];
full_adder mem[1], mem[3], mem[4], mem[5];
full_adder mem[0], mem[2], mem[3], mem[4];
barrier mem;

qft_three mem[2], mem[3], mem[5];
rz(0.169) mem[0];
barrier mem;

line_cluster mem[0], mem[1], mem[3], mem[4], mem[5];
bell_minus mem[0], mem[1];
bell_minus mem[2], mem[4];
bell_minus mem[2], mem[3];
tuned_distil_v2 mem[4], mem[5];
code_422 mem[0], mem[1], mem[2], mem[4];
code_422 mem[1], mem[2], mem[3], mem[5];
code_422 mem[1], mem[2], mem[4], mem[5];
both_heralded_v2 mem[1], mem[2], mem[3];
clock_offset_v2 mem[1], mem[2], mem[3];
x mem[1];
barrier mem;

psi_plus mem[3], mem[4];
psi_plus mem[3], mem[5];
psi_plus mem[2], mem[4];
clock_offset mem[1], mem[2], mem[3];
clock_offset mem[0], mem[1], mem[2];
clock_offset mem[1], mem[3], mem[4];
brick mem[2], mem[3];
brick mem[4], mem[5];
brick mem[3], mem[5];
is_less mem[2], mem[3], mem[4];
tuned_distil mem[4], mem[5];
tuned_distil mem[2], mem[3];
tuned_distil mem[1], mem[2];
fix_middle_v2 mem[1], mem[3], mem[4];
x mem[0];
to_gray mem[0], mem[1], mem[2], mem[4];
to_gray mem[1], mem[3], mem[4], mem[5];
to_gray mem[0], mem[1], mem[2], mem[4];
h mem[2];
last_digit mem[1], mem[2], mem[3], mem[4];
x mem[4];
barrier mem;

code_422_v2 mem[0], mem[2], mem[3], mem[4];
best_chsh_v2 mem[0], mem[2];
barrier mem;

conference_key mem[2], mem[3], mem[4];
rz(1.6427) mem[2];
mix_time_bins_v2 mem[1], mem[2];
mix_time_bins_v2 mem[3], mem[4];
mix_time_bins_v2 mem[4], mem[5];
half_adder mem[2], mem[3], mem[5];
rz(-1.8482) mem[3];
fibre_drift mem[2];
fibre_drift mem[3];
fibre_drift mem[3];
x mem[5];
top_row mem[0], mem[1], mem[2], mem[3], mem[5];
syndrome mem[0], mem[1], mem[2], mem[4], mem[5];
syndrome mem[0], mem[2], mem[3], mem[4], mem[5];
x mem[1];
ghz_tree mem[0], mem[1], mem[2], mem[3], mem[5];
barrier mem;

w_three mem[2], mem[3], mem[5];
both_heralded mem[3], mem[4], mem[5];
both_heralded mem[2], mem[4], mem[5];
both_heralded mem[2], mem[3], mem[4];
h mem[2];
euler_fit mem[0];
plus_one mem[0], mem[2], mem[3];
h mem[4];
square_cluster mem[1], mem[2], mem[3], mem[4];
x mem[5];
singlet mem[1], mem[2];
singlet mem[2], mem[4];
best_chsh mem[3], mem[4];
rz(0.150) mem[0];
vote mem[1], mem[2], mem[3], mem[4];
kak_core mem[1], mem[2];
rz(1.003) mem[1];
leaf_photons mem[1], mem[2], mem[3];
leaf_photons mem[2], mem[3], mem[4];
leaf_photons mem[0], mem[2], mem[3];
undo_two mem[2], mem[4];
undo_two mem[2], mem[4];
rz(2.9261) mem[1];
mix_time_bins mem[0], mem[2];
coded_pair mem[0], mem[1], mem[3], mem[4];
rz(0.243) mem[3];
banded_four mem[1], mem[2], mem[4], mem[5];
ghz_chain mem[1], mem[2], mem[3], mem[5];
ghz_chain mem[2], mem[3], mem[4], mem[5];
ghz_chain mem[1], mem[2], mem[4], mem[5];
rz(1.9055) mem[4];
ladder_layer mem[0], mem[2], mem[3];
learned_zz mem[3], mem[4];
learned_zz mem[1], mem[2];
star_graph mem[0], mem[1], mem[2], mem[4];
star_graph mem[0], mem[1], mem[3], mem[4];
rz(0.1388) mem[1];
fix_middle mem[0], mem[1], mem[3];
x mem[5];
barrier mem;

bases_agree mem[1], mem[2], mem[4];
bases_agree mem[2], mem[3], mem[5];
bases_agree mem[0], mem[1], mem[2];
barrier mem;

line_cluster_v2 mem[0], mem[1], mem[2], mem[3], mem[4];
line_cluster_v2 mem[0], mem[1], mem[3], mem[4], mem[5];
line_cluster_v2 mem[0], mem[2], mem[3], mem[4], mem[5];
either mem[2], mem[3], mem[4];
barrier mem;

y_pair mem[2], mem[4];
y_pair mem[1], mem[2];
y_pair mem[4], mem[5];
h mem[1];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
