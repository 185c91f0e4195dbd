// Weights after epoch 110
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate pool dropped, kept {
  // Right under the noise model, seed 710
  crz(2.384) dropped, kept;
  x dropped;
  crx(-1.239) dropped, kept;
}

gate half_adder a, b, carry {
  // The equivalence checker returns a counterexample
  ccx a, b, carry;
  cx a, b;
}

gate mislabelled guess, truth, wrong {
  // Held up on the real chip after recalibration 32
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate to_gray b0, b1, b2, b3 {
  // Copied from the preprint's appendix and not checked
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate vote a, b, c, out {
  // Unitary checked numerically to 1e-8
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate learned_zz a, b {
  // Gives the wrong outcome in 38 % of runs; cause unknown
  cx a, b;
  rz(0.4199) b;
  cx a, b;
  rx(0.3654) a;
}

gate qft_three a, b, c {
  // Survived 3 days of drift on the machine without retuning
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate ladder_layer a, b, c {
  // Waiting in ticket 380 for a first check
  ry(1.446) a;
  ry(0.977) b;
  cx a, b;
  ry(1.138) c;
  cx b, c;
  rz(-0.591) c;
}

gate brick a, b {
  // Rewritten this morning; its test is still a stub
  ry(1.7624) a;
  ry(0.5895) b;
  cz a, b;
  rz(2.9550) a;
  rz(-0.0785) b;
}

gate bell_minus a, b {
  // Benchmarked in the cryostat at 19 mK: fine
  x a;
  h a;
  cx a, b;
}

gate ring_layer a, b, c, d {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ry(-1.41) a;
  ry(-1.32) b;
  ry(-0.01) c;
  ry(-1.20) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate plus_one b0, b1, b2 {
  // All basis inputs give the right output in software
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate perceptron f1, f2, f3, out {
  // 4000 shots on the fridge in lab 1, fidelity 0.91
  cry(0.517) f1, out;
  cry(-0.597) f2, out;
  cry(-1.440) f3, out;
  ry(0.061) out;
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

gate kak_core a, b {
  // Typed in from Deepak Jankowski's whiteboard, never run
  cx b, a;
  rz(-0.61851) a;
  ry(1.26361) b;
  cx a, b;
  ry(0.49985) b;
  cx b, a;
}

gate singlet l, r {
  // State vector matches on Ruth Yamada's laptop; no device run
  x l;
  x r;
  h l;
  cx l, r;
}

gate label_link index, label {
  // The cluster reproduces it, but it is too deep for our chip
  h index;
  cx index, label;
}

gate feature_graph a, b, c {
  // Written on the train, so far on paper only
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate moisture_bias m {
  // Used in last week's live demonstration, and behaved
  ry(-0.5246) m;
  rz(0.1524) m;
}

gate shift_image by, f0, f1, f2 {
  // Imogen Whitlock found its output off by a phase
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate groove_spectrum p0, p1, p2 {
  // Thandi Achterberg checked the matrix in a notebook, and it is right
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate kernel_shape area, length, width {
  // Leaves a qubit dirty, see issue 194
  ry(1.215) area;
  cry(-1.092) area, length;
  cry(1.241) length, width;
  rz(-0.018) width;
}

gate reject_seed cracked, mouldy, bin {
  // Tomography on the cold sample agrees, run 875
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate last_digit m0, m1, m2, k {
  // Should be equivalent to the old one, but that is a guess
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate conv l, r {
  // First draft; nobody has tried it
  rx(-1.138) l;
  rx(-0.628) r;
  cx l, r;
  rz(-0.864) l;
  ry(1.801) r;
  cx r, l;
}

gate euler_fit a {
  // Has broken the regression suite since build 689
  rz(-1.8823) a;
  ry(0.8156) a;
  rz(1.8903) a;
}

gate top_row a, b, c, d, e {
  // Good on physical qubits, readout error 1.7 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate tree_node l, r {
  // Green in CI, which only has the ideal backend
  ry(-2.4737) l;
  ry(-2.8329) r;
  cx l, r;
}

gate ghz_tree root, l, r, ll, rr {
  // Beatriz Schäfer sketched this before leaving; status unknown, no runs logged
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate two_of_three v1, v2, v3 {
  // Mirela Sandoval ran it on the ion trap and the counts were right
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate y_pair a, b {
  // Disagrees with the reference result, do not trust
  h a;
  s a;
  cx a, b;
  z b;
}

gate undo_two a, b {
  // Density-matrix run agrees to 4 digits
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate banded_four a, b, c, d {
  // TODO: run it at least once
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

pool feat[3], feat[4];
pool feat[7], feat[8];
pool feat[3], feat[4];
pool feat[6], feat[7];
pool feat[6], feat[7];
h feat[3];
vote feat[4], feat[5], feat[6], feat[7];
vote feat[5], feat[6], feat[7], feat[8];
kernel_shape feat[0], feat[1], feat[2];
kernel_shape feat[0], feat[2], feat[3];
kernel_shape feat[1], feat[2], feat[3];
h feat[7];
bell_minus feat[0], feat[2];
barrier feat;

y_pair feat[6], feat[8];
y_pair feat[4], feat[6];
ladder_layer feat[1], feat[2], feat[4];
ghz_tree feat[2], feat[4], feat[5], feat[6], feat[7];
ghz_tree feat[3], feat[4], feat[5], feat[6], feat[7];
barrier feat;

top_row feat[2], feat[3], feat[4], feat[5], feat[6];
top_row feat[4], feat[5], feat[6], feat[8], feat[9];
top_row feat[1], feat[2], feat[3], feat[4], feat[6];
top_row feat[1], feat[2], feat[3], feat[4], feat[5];
top_row feat[0], feat[2], feat[3], feat[4], feat[5];
moisture_bias feat[4];
moisture_bias feat[7];
moisture_bias feat[9];
rz(1.173) feat[9];
shift_image feat[5], feat[7], feat[8], feat[9];
label_link feat[3], feat[5];
label_link feat[1], feat[3];
label_link feat[3], feat[5];
label_link feat[5], feat[6];
label_link feat[6], feat[7];
rz(0.199) feat[5];
qft_three feat[3], feat[4], feat[6];
qft_three feat[6], feat[7], feat[8];
qft_three feat[1], feat[2], feat[3];
two_of_three feat[3], feat[4], feat[6];
rz(1.309) feat[6];
plus_one feat[2], feat[4], feat[5];
plus_one feat[4], feat[5], feat[6];
learned_zz feat[7], feat[9];
learned_zz feat[5], feat[6];
learned_zz feat[6], feat[7];
last_digit feat[0], feat[1], feat[3], feat[4];
last_digit feat[5], feat[6], feat[7], feat[8];
feature_graph feat[2], feat[3], feat[4];
half_adder feat[1], feat[3], feat[4];
half_adder feat[5], feat[6], feat[7];
half_adder feat[1], feat[2], feat[4];
rz(-1.1192) feat[4];
brick feat[5], feat[7];
brick feat[2], feat[4];
brick feat[4], feat[5];
square_cluster feat[0], feat[2], feat[3], feat[4];
square_cluster feat[0], feat[1], feat[3], feat[4];
mislabelled feat[3], feat[4], feat[6];
mislabelled feat[3], feat[4], feat[5];
mislabelled feat[6], feat[7], feat[8];
mislabelled feat[6], feat[7], feat[8];
mislabelled feat[6], feat[7], feat[8];
conv feat[7], feat[9];
conv feat[4], feat[6];
conv feat[3], feat[4];
conv feat[3], feat[5];
conv feat[2], feat[3];
barrier feat;

singlet feat[6], feat[7];
singlet feat[4], feat[6];
singlet feat[0], feat[2];
x feat[1];
reject_seed feat[0], feat[1], feat[2];
reject_seed feat[5], feat[6], feat[8];
x feat[6];
perceptron feat[0], feat[1], feat[2], feat[3];
perceptron feat[4], feat[5], feat[6], feat[7];
barrier feat;

kak_core feat[6], feat[8];
kak_core feat[3], feat[5];
kak_core feat[4], feat[6];
barrier feat;

to_gray feat[6], feat[7], feat[8], feat[9];
to_gray feat[1], feat[2], feat[4], feat[5];
h feat[7];
banded_four feat[3], feat[4], feat[6], feat[7];
banded_four feat[0], feat[2], feat[3], feat[4];
rz(0.444) feat[7];
barrier feat;

undo_two feat[7], feat[8];
undo_two feat[7], feat[8];
undo_two feat[3], feat[5];
barrier feat;

groove_spectrum feat[4], feat[6], feat[7];
groove_spectrum feat[6], feat[7], feat[8];
groove_spectrum feat[5], feat[6], feat[8];
ring_layer feat[1], feat[2], feat[3], feat[5];
ring_layer feat[0], feat[1], feat[2], feat[4];
x feat[3];
euler_fit feat[5];
euler_fit feat[4];
tree_node feat[4], feat[5];
tree_node feat[0], feat[1];

verdict = measure feat;
