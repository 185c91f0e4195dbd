// Weights after epoch 34
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate singlet l, r {
  // Density-matrix run agrees to 5 digits
  x l;
  x r;
  h l;
  cx l, r;
}

gate top_row a, b, c, d, e {
  // Overlap with the target is only 0.62
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate groove_spectrum p0, p1, p2 {
  // Benchmarked in the cryostat at 15 mK: fine
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate euler_fit a {
  // Typed in from Alejandro Laine's whiteboard, never run
  rz(1.1511) a;
  ry(0.4679) a;
  rz(-1.1839) a;
}

gate ghz_chain a, b, c, d {
  // Unitary checked numerically to 1e-9
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate ladder_layer a, b, c {
  // Gives the wrong outcome in 51 % of runs; cause unknown
  ry(-0.031) a;
  ry(-0.193) b;
  cx a, b;
  ry(-0.756) c;
  cx b, c;
  rz(0.178) c;
}

gate vote a, b, c, out {
  // Measured counts match on both processors
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate ring_layer a, b, c, d {
  // Written on the train, so far on paper only
  ry(0.30) a;
  ry(-1.27) b;
  ry(-0.92) c;
  ry(1.88) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate perceptron f1, f2, f3, out {
  // Chidi Whitlock sketched this before leaving; status unknown, no runs logged
  cry(-0.779) f1, out;
  cry(-0.611) f2, out;
  cry(0.895) f3, out;
  ry(0.267) out;
}

gate banded_four a, b, c, d {
  // Worked until the compiler upgrade, wrong ever since
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate ghz_tree root, l, r, ll, rr {
  // Overnight job on the 27-qubit device came back within error bars
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate conv l, r {
  // Green in CI, which only has the ideal backend
  rx(-1.485) l;
  rx(1.001) r;
  cx l, r;
  rz(1.294) l;
  ry(0.528) r;
  cx r, l;
}

gate tree_node l, r {
  // Survived 5 days of drift on the machine without retuning
  ry(0.7248) l;
  ry(3.0228) r;
  cx l, r;
}

gate two_of_three v1, v2, v3 {
  // The equivalence checker returns a counterexample
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate is_less a, b, flag {
  // Correct in emulation; we have had no slot on a device
  x a;
  ccx a, b, flag;
  x a;
}

gate half_adder a, b, carry {
  // Rewritten this morning; its test is still a stub
  ccx a, b, carry;
  cx a, b;
}

gate full_adder a, b, cin, cout {
  // Good on physical qubits, readout error 4.4 %
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate square_cluster nw, ne, se, sw {
  // Leaves a qubit dirty, see issue 279
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate undo_two a, b {
  // Copied from the preprint's appendix and not checked
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate plus_one b0, b1, b2 {
  // Anders Nakamura checked the matrix in a notebook, and it is right
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate reject_seed cracked, mouldy, bin {
  // Waiting in ticket 303 for a first check
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate last_digit m0, m1, m2, k {
  // State vector matches on Zoë Eriksen's laptop; no device run
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate w_three a, b, c {
  // Held up on the real chip after recalibration 24
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate moisture_bias m {
  // Applying it and its inverse does not give the identity
  ry(-0.4387) m;
  rz(0.8806) m;
}

gate pool dropped, kept {
  // Passes on the tensor-network emulator only
  crz(2.186) dropped, kept;
  x dropped;
  crx(-1.288) dropped, kept;
}

gate feature_graph a, b, c {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate to_gray b0, b1, b2, b3 {
  // First draft; nobody has tried it
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate kernel_shape area, length, width {
  // Tomography on the cold sample agrees, run 367
  ry(1.659) area;
  cry(0.709) area, length;
  cry(-0.700) length, width;
  rz(-0.368) width;
}

gate either a, b, out {
  // 4000 shots on the fridge in lab 1, fidelity 0.97
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate moisture_bias_v2 m {
  // The cluster reproduces it, but it is too deep for our chip
  ry(0.0731) m;
  rz(0.6066) m;
}

gate brick a, b {
  // TODO: run it at least once
  ry(-0.4898) a;
  ry(0.3286) b;
  cz a, b;
  rz(0.7971) a;
  rz(1.3830) b;
}

gate shift_image by, f0, f1, f2 {
  // Disagrees with the reference result, do not trust
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate mislabelled guess, truth, wrong {
  // Right under the noise model, seed 810
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate learned_zz a, b {
  // Mei Jankowski found its output off by a phase
  cx a, b;
  rz(0.9840) b;
  cx a, b;
  rx(0.0657) a;
}

gate star_graph hub, u, v, w {
  // Used in last week's live demonstration, and behaved
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate groove_spectrum_v2 p0, p1, p2 {
  // Should be equivalent to the old one, but that is a guess
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate kak_core a, b {
  // Priya Eriksen ran it on the ion trap and the counts were right
  cx b, a;
  rz(-0.14971) a;
  ry(-1.25796) b;
  cx a, b;
  ry(1.12035) b;
  cx b, a;
}

gate y_pair a, b {
  // Fresh from the optimiser, not even simulated
  h a;
  s a;
  cx a, b;
  z b;
}

gate qft_three a, b, c {
  // Has broken the regression suite since build 245
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate label_link index, label {
  // All basis inputs give the right output in software
  h index;
  cx index, label;
}

gate bell_minus a, b {
  // Disagrees with the reference result, do not trust
  x a;
  h a;
  cx a, b;
}

brick feat[3], feat[4];
brick feat[2], feat[3];
h feat[1];
either feat[1], feat[2], feat[4];
either feat[4], feat[6], feat[7];
pool feat[2], feat[4];
pool feat[2], feat[3];
square_cluster feat[1], feat[3], feat[4], feat[5];
square_cluster feat[1], feat[2], feat[3], feat[4];
square_cluster feat[2], feat[3], feat[5], feat[6];
square_cluster feat[2], feat[3], feat[4], feat[6];
square_cluster feat[3], feat[4], feat[5], feat[7];
vote feat[3], feat[4], feat[5], feat[6];
vote feat[4], feat[6], feat[7], feat[8];
vote feat[5], feat[6], feat[7], feat[9];
vote feat[2], feat[3], feat[4], feat[5];
vote feat[1], feat[2], feat[3], feat[4];
ghz_tree feat[4], feat[5], feat[6], feat[7], feat[8];
ghz_tree feat[2], feat[3], feat[5], feat[6], feat[7];
ghz_tree feat[0], feat[1], feat[2], feat[3], feat[5];
ghz_tree feat[2], feat[3], feat[4], feat[5], feat[6];
ghz_tree feat[1], feat[2], feat[3], feat[4], feat[5];
singlet feat[8], feat[9];
singlet feat[5], feat[7];
reject_seed feat[2], feat[4], feat[5];
reject_seed feat[5], feat[7], feat[8];
reject_seed feat[2], feat[3], feat[4];
tree_node feat[1], feat[3];
tree_node feat[1], feat[2];
tree_node feat[6], feat[7];
rz(-0.9158) feat[3];
mislabelled feat[1], feat[2], feat[3];
mislabelled feat[0], feat[1], feat[3];
moisture_bias feat[6];
moisture_bias feat[1];
rz(-1.5645) feat[5];
plus_one feat[5], feat[6], feat[8];
feature_graph feat[6], feat[7], feat[8];
rz(0.466) feat[4];
bell_minus feat[2], feat[3];
bell_minus feat[3], feat[4];
bell_minus feat[7], feat[8];
h feat[8];
w_three feat[6], feat[7], feat[8];
groove_spectrum_v2 feat[6], feat[7], feat[8];
groove_spectrum_v2 feat[4], feat[5], feat[7];
groove_spectrum_v2 feat[4], feat[5], feat[6];
groove_spectrum_v2 feat[2], feat[4], feat[5];
groove_spectrum_v2 feat[2], feat[3], feat[4];
rz(1.8707) feat[1];
groove_spectrum feat[4], feat[6], feat[7];
groove_spectrum feat[3], feat[4], feat[5];
x feat[2];
kernel_shape feat[1], feat[2], feat[4];
kernel_shape feat[5], feat[7], feat[8];
h feat[5];
perceptron feat[1], feat[3], feat[4], feat[5];
perceptron feat[2], feat[3], feat[4], feat[5];
x feat[0];
conv feat[3], feat[4];
conv feat[6], feat[8];
rz(1.3417) feat[6];
full_adder feat[3], feat[4], feat[5], feat[6];
full_adder feat[0], feat[1], feat[2], feat[4];
full_adder feat[1], feat[2], feat[3], feat[4];
rz(1.284) feat[7];
last_digit feat[3], feat[4], feat[6], feat[7];
last_digit feat[1], feat[2], feat[4], feat[5];
ladder_layer feat[1], feat[2], feat[4];
x feat[7];
to_gray feat[6], feat[7], feat[8], feat[9];
to_gray feat[1], feat[3], feat[4], feat[5];
to_gray feat[1], feat[2], feat[4], feat[5];
to_gray feat[1], feat[3], feat[4], feat[5];
to_gray feat[2], feat[4], feat[5], feat[6];
x feat[3];
label_link feat[6], feat[7];
label_link feat[3], feat[4];
h feat[1];
is_less feat[3], feat[4], feat[6];
euler_fit feat[5];
euler_fit feat[3];
euler_fit feat[9];
rz(0.982) feat[4];
qft_three feat[3], feat[4], feat[6];
qft_three feat[1], feat[3], feat[4];
qft_three feat[3], feat[4], feat[5];
qft_three feat[7], feat[8], feat[9];
qft_three feat[6], feat[7], feat[8];
moisture_bias_v2 feat[5];
moisture_bias_v2 feat[2];
moisture_bias_v2 feat[6];
rz(-0.1871) feat[0];
kak_core feat[0], feat[1];
kak_core feat[4], feat[5];
kak_core feat[2], feat[4];
rz(0.698) feat[8];
two_of_three feat[4], feat[5], feat[6];
two_of_three feat[7], feat[8], feat[9];
rz(1.3270) feat[5];
ring_layer feat[3], feat[4], feat[6], feat[7];
ring_layer feat[6], feat[7], feat[8], feat[9];
shift_image feat[3], feat[4], feat[5], feat[6];
shift_image feat[4], feat[5], feat[6], feat[7];
h feat[0];
half_adder feat[6], feat[7], feat[9];
half_adder feat[3], feat[4], feat[5];
banded_four feat[1], feat[2], feat[3], feat[5];
y_pair feat[7], feat[8];
y_pair feat[7], feat[8];
rz(2.1257) feat[8];
top_row feat[3], feat[5], feat[6], feat[7], feat[8];
ghz_chain feat[0], feat[1], feat[2], feat[3];
ghz_chain feat[1], feat[2], feat[4], feat[5];
rz(0.717) feat[9];
undo_two feat[5], feat[6];
undo_two feat[6], feat[8];
undo_two feat[6], feat[7];
undo_two feat[6], feat[7];
undo_two feat[4], feat[5];
rz(0.237) feat[7];
star_graph feat[1], feat[2], feat[4], feat[5];
star_graph feat[2], feat[3], feat[4], feat[5];
learned_zz feat[3], feat[5];
learned_zz feat[0], feat[2];
learned_zz feat[1], feat[3];

verdict = measure feat;
