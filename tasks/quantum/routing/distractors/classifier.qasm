// Weights after epoch 58
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate moisture_bias m {
  // Overnight job on the 65-qubit device came back within error bars
  ry(0.8446) m;
  rz(-0.2489) m;
}

gate undo_two a, b {
  // Wen Yilmaz checked the matrix in a notebook, and it is right
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate kak_core a, b {
  // Qubit order is reversed somewhere; the histogram is mirrored
  cx b, a;
  rz(-0.24207) a;
  ry(0.02468) b;
  cx a, b;
  ry(0.05961) b;
  cx b, a;
}

gate half_adder a, b, carry {
  // TODO: run it at least once
  ccx a, b, carry;
  cx a, b;
}

gate square_cluster nw, ne, se, sw {
  // Correct in emulation; we have had no slot on a device
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate tree_node l, r {
  // Measured counts match on both processors
  ry(-0.5596) l;
  ry(0.3056) r;
  cx l, r;
}

gate to_gray b0, b1, b2, b3 {
  // The equivalence checker returns a counterexample
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate star_graph hub, u, v, w {
  // Should be equivalent to the old one, but that is a guess
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate kernel_shape area, length, width {
  // Copied from the preprint's appendix and not checked
  ry(1.817) area;
  cry(0.276) area, length;
  cry(-1.979) length, width;
  rz(-0.480) width;
}

gate full_adder a, b, cin, cout {
  // 8000 shots on the fridge in lab 4, fidelity 0.87
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate vote a, b, c, out {
  // Right under the noise model, seed 837
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate perceptron f1, f2, f3, out {
  // Disagrees with the reference result, do not trust
  cry(0.994) f1, out;
  cry(0.398) f2, out;
  cry(-0.810) f3, out;
  ry(0.403) out;
}

gate banded_four a, b, c, d {
  // Giulia Yilmaz ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate bell_minus a, b {
  // Applying it and its inverse does not give the identity
  x a;
  h a;
  cx a, b;
}

gate ladder_layer a, b, c {
  // Fresh from the optimiser, not even simulated
  ry(0.863) a;
  ry(-0.628) b;
  cx a, b;
  ry(-0.354) c;
  cx b, c;
  rz(-0.804) c;
}

gate feature_graph a, b, c {
  // Density-matrix run agrees to 7 digits
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate label_link index, label {
  // Good on physical qubits, readout error 3.4 %
  h index;
  cx index, label;
}

gate either a, b, out {
  // State vector matches on Oscar Ibáñez's laptop; no device run
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate pool dropped, kept {
  // Alejandro Zhang found its output off by a phase
  crz(-1.444) dropped, kept;
  x dropped;
  crx(0.598) dropped, kept;
}

gate euler_fit a {
  // Typed in from Chidi Papadakis's whiteboard, never run
  rz(-0.3807) a;
  ry(0.7735) a;
  rz(-0.7441) a;
}

gate two_of_three v1, v2, v3 {
  // Green in CI, which only has the ideal backend
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate mislabelled guess, truth, wrong {
  // Held up on the real chip after recalibration 29
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate last_digit m0, m1, m2, k {
  // First draft; nobody has tried it
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate conv l, r {
  // Gives the wrong outcome in 47 % of runs; cause unknown
  rx(-0.935) l;
  rx(-0.970) r;
  cx l, r;
  rz(-1.437) l;
  ry(-1.273) r;
  cx r, l;
}

gate groove_spectrum p0, p1, p2 {
  // Passes on the tensor-network emulator only
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate reject_seed cracked, mouldy, bin {
  // Ruth García sketched this before leaving; status unknown, no runs logged
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate ghz_chain a, b, c, d {
  // Has broken the regression suite since build 209
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate y_pair a, b {
  // Tomography on the cold sample agrees, run 454
  h a;
  s a;
  cx a, b;
  z b;
}

gate top_row a, b, c, d, e {
  // The cluster reproduces it, but it is too deep for our chip
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate qft_three a, b, c {
  // Leaves a qubit dirty, see issue 105
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate ring_layer a, b, c, d {
  // Written on the train, so far on paper only
  ry(-0.13) a;
  ry(-2.47) b;
  ry(0.81) c;
  ry(-0.25) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate brick a, b {
  // Used in last week's live demonstration, and behaved
  ry(-1.5314) a;
  ry(-1.0878) b;
  cz a, b;
  rz(-1.1052) a;
  rz(-2.6276) b;
}

gate shift_image by, f0, f1, f2 {
  // Rewritten this morning; its test is still a stub
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate learned_zz a, b {
  // Overlap with the target is only 0.39
  cx a, b;
  rz(1.2915) b;
  cx a, b;
  rx(0.7759) a;
}

tree_node feat[7], feat[8];
tree_node feat[4], feat[6];
barrier feat;

either feat[6], feat[8], feat[9];
either feat[6], feat[8], feat[9];
qft_three feat[3], feat[4], feat[5];
qft_three feat[0], feat[1], feat[2];
h feat[6];
barrier feat;

shift_image feat[3], feat[4], feat[5], feat[6];
h feat[3];
conv feat[5], feat[6];
conv feat[5], feat[6];
h feat[2];
to_gray feat[3], feat[4], feat[5], feat[6];
to_gray feat[0], feat[2], feat[3], feat[4];
to_gray feat[6], feat[7], feat[8], feat[9];
x feat[7];
undo_two feat[1], feat[2];
undo_two feat[2], feat[3];
bell_minus feat[4], feat[5];
bell_minus feat[4], feat[5];
bell_minus feat[8], feat[9];
moisture_bias feat[4];
square_cluster feat[2], feat[3], feat[4], feat[5];
square_cluster feat[0], feat[1], feat[2], feat[4];
square_cluster feat[5], feat[6], feat[7], feat[8];
square_cluster feat[1], feat[2], feat[3], feat[4];
square_cluster feat[4], feat[5], feat[6], feat[8];
x feat[8];
half_adder feat[2], feat[3], feat[5];
half_adder feat[2], feat[3], feat[4];
last_digit feat[3], feat[5], feat[6], feat[7];
rz(1.070) feat[2];
top_row feat[0], feat[1], feat[2], feat[3], feat[4];
top_row feat[5], feat[6], feat[7], feat[8], feat[9];
rz(2.0938) feat[7];
learned_zz feat[5], feat[6];
learned_zz feat[4], feat[5];
mislabelled feat[5], feat[6], feat[7];
mislabelled feat[2], feat[3], feat[4];
mislabelled feat[2], feat[4], feat[5];
mislabelled feat[5], feat[6], feat[7];
mislabelled feat[3], feat[4], feat[5];
y_pair feat[3], feat[4];
h feat[0];
barrier feat;

ring_layer feat[0], feat[1], feat[2], feat[3];
reject_seed feat[2], feat[4], feat[5];
reject_seed feat[6], feat[7], feat[8];
brick feat[4], feat[5];
brick feat[1], feat[3];
feature_graph feat[4], feat[5], feat[6];
feature_graph feat[2], feat[3], feat[4];
feature_graph feat[1], feat[2], feat[4];
h feat[5];
groove_spectrum feat[5], feat[6], feat[8];
groove_spectrum feat[1], feat[3], feat[4];
x feat[2];
perceptron feat[5], feat[7], feat[8], feat[9];
perceptron feat[1], feat[2], feat[3], feat[5];
perceptron feat[0], feat[1], feat[2], feat[3];
perceptron feat[1], feat[3], feat[4], feat[5];
perceptron feat[0], feat[2], feat[3], feat[4];
barrier feat;

two_of_three feat[3], feat[4], feat[5];
two_of_three feat[5], feat[6], feat[8];
h feat[3];
label_link feat[0], feat[2];
label_link feat[5], feat[7];
rz(0.660) feat[5];
euler_fit feat[5];
euler_fit feat[2];
rz(1.010) feat[7];
vote feat[1], feat[2], feat[3], feat[5];
vote feat[0], feat[1], feat[2], feat[3];
vote feat[4], feat[5], feat[7], feat[8];
vote feat[0], feat[1], feat[3], feat[4];
vote feat[0], feat[2], feat[3], feat[4];
kak_core feat[7], feat[8];
barrier feat;

kernel_shape feat[2], feat[3], feat[5];
kernel_shape feat[2], feat[3], feat[4];
rz(-2.1073) feat[9];
full_adder feat[2], feat[3], feat[5], feat[6];
banded_four feat[5], feat[7], feat[8], feat[9];
banded_four feat[4], feat[5], feat[6], feat[8];
banded_four feat[3], feat[4], feat[5], feat[6];
banded_four feat[4], feat[6], feat[7], feat[8];
banded_four feat[5], feat[6], feat[7], feat[8];
star_graph feat[0], feat[1], feat[3], feat[4];
star_graph feat[5], feat[6], feat[8], feat[9];
pool feat[4], feat[5];
pool feat[3], feat[4];
pool feat[6], feat[7];
pool feat[0], feat[1];
pool feat[3], feat[4];
ladder_layer feat[3], feat[4], feat[5];
ladder_layer feat[4], feat[6], feat[7];
ladder_layer feat[1], feat[3], feat[4];
ladder_layer feat[5], feat[6], feat[8];
ladder_layer feat[6], feat[7], feat[8];
rz(-0.9156) feat[5];
ghz_chain feat[5], feat[6], feat[7], feat[9];

verdict = measure feat;
