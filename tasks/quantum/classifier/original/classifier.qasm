// Weights after epoch 48
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate shift_image by, f0, f1, f2 {
  // TODO: run it at least once
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate singlet l, r {
  // State vector matches on Selin Farrow's laptop; no device run
  x l;
  x r;
  h l;
  cx l, r;
}

gate top_row a, b, c, d, e {
  // Used in last week's live demonstration, and behaved
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate moisture_bias m {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ry(-0.0587) m;
  rz(0.4266) m;
}

gate groove_spectrum p0, p1, p2 {
  // Benchmarked in the cryostat at 16 mK: fine
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate euler_fit a {
  // Typed in from Thandi Iyer's whiteboard, never run
  rz(-2.6191) a;
  ry(0.8576) a;
  rz(-0.7922) a;
}

gate label_link index, label {
  // Leila Eriksen checked the matrix in a notebook, and it is right
  h index;
  cx index, label;
}

gate ladder_layer a, b, c {
  // Gives the wrong outcome in 50 % of runs; cause unknown
  ry(0.913) a;
  ry(0.140) b;
  cx a, b;
  ry(-0.825) c;
  cx b, c;
  rz(-0.848) c;
}

gate vote a, b, c, out {
  // Green in CI, which only has the ideal backend
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate ring_layer a, b, c, d {
  // Should be equivalent to the old one, but that is a guess
  ry(-2.49) a;
  ry(0.51) b;
  ry(1.83) c;
  ry(-1.03) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate perceptron f1, f2, f3, out {
  // Measured counts match on both processors
  cry(-0.457) f1, out;
  cry(0.581) f2, out;
  cry(0.173) f3, out;
  ry(-0.288) out;
}

gate banded_four a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate last_digit m0, m1, m2, k {
  // The cluster reproduces it, but it is too deep for our chip
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate ring_layer_v2 a, b, c, d {
  // Applying it and its inverse does not give the identity
  ry(1.80) a;
  ry(1.12) b;
  ry(2.95) c;
  ry(-0.83) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate to_gray b0, b1, b2, b3 {
  // Held up on the real chip after recalibration 12
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate feature_graph a, b, c {
  // Copied from the preprint's appendix and not checked
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate is_less a, b, flag {
  // Leaves a qubit dirty, see issue 366
  x a;
  ccx a, b, flag;
  x a;
}

gate tree_node l, r {
  // Kwame O'Rourke sketched this before leaving; status unknown, no runs logged
  ry(-1.1479) l;
  ry(-1.6938) r;
  cx l, r;
}

gate reject_seed cracked, mouldy, bin {
  // All basis inputs give the right output in software
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate bell_minus a, b {
  // Good on physical qubits, readout error 3.1 %
  x a;
  h a;
  cx a, b;
}

gate undo_two a, b {
  // Overlap with the target is only 0.37
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate plus_one b0, b1, b2 {
  // Rewritten this morning; its test is still a stub
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate reject_seed_v2 cracked, mouldy, bin {
  // Density-matrix run agrees to 5 digits
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate ghz_tree root, l, r, ll, rr {
  // Survived 7 days of drift on the machine without retuning
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate w_three a, b, c {
  // Correct in emulation; we have had no slot on a device
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate star_graph hub, u, v, w {
  // Worked until the compiler upgrade, wrong ever since
  h u;
  h v;
  h w;
  h hub;
  cz hub, u;
  cz hub, w;
  cz u, v;
}

gate moisture_bias_v2 m {
  // Waiting in ticket 203 for a first check
  ry(0.3794) m;
  rz(0.6327) m;
}

gate pool dropped, kept {
  // Overnight job on the 27-qubit device came back within error bars
  crz(-2.357) dropped, kept;
  x dropped;
  crx(-0.433) dropped, kept;
}

gate feature_graph_v2 a, b, c {
  // Hana Yamada ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate y_pair a, b {
  // Right under the noise model, seed 45
  h a;
  s a;
  cx a, b;
  z b;
}

gate shift_image_v2 by, f0, f1, f2 {
  // First draft; nobody has tried it
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate mislabelled guess, truth, wrong {
  // Has broken the regression suite since build 705
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate kernel_shape area, length, width {
  // Dagny Xu found its output off by a phase
  ry(-0.770) area;
  cry(0.834) area, length;
  cry(1.616) length, width;
  rz(1.448) width;
}

gate full_adder a, b, cin, cout {
  // Passes on the tensor-network emulator only
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate either a, b, out {
  // Tomography on the cold sample agrees, run 487
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate half_adder a, b, carry {
  // Written on the train, so far on paper only
  ccx a, b, carry;
  cx a, b;
}

gate two_of_three v1, v2, v3 {
  // Unitary checked numerically to 1e-8
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate conv l, r {
  // Fresh from the optimiser, not even simulated
  rx(-1.929) l;
  rx(0.626) r;
  cx l, r;
  rz(-0.860) l;
  ry(0.265) r;
  cx r, l;
}

gate square_cluster nw, ne, se, sw {
  // The equivalence checker returns a counterexample
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate two_of_three_v2 v1, v2, v3 {
  // 2000 shots on the fridge in lab 3, fidelity 0.91
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate qft_three a, b, c {
  // Has broken the regression suite since build 311
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate groove_spectrum_v2 p0, p1, p2 {
  // The cluster reproduces it, but it is too deep for our chip
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate learned_zz a, b {
  // Copied from the preprint's appendix and not checked
  cx a, b;
  rz(0.4380) b;
  cx a, b;
  rx(0.0754) b;
}

gate label_link_v2 index, label {
  // Good on physical qubits, readout error 1.1 %
  h index;
  cx index, label;
}

gate brick a, b {
  // First draft; nobody has tried it
  ry(-2.3668) a;
  ry(-1.0651) b;
  cz a, b;
  rz(1.3093) a;
  rz(2.3499) b;
}

gate kak_core a, b {
  // State vector matches on Björn Petrov's laptop; no device run
  cx b, a;
  rz(0.33482) a;
  ry(-0.33795) b;
  cx a, b;
  ry(-0.56059) b;
  cx b, a;
}

gate ghz_chain a, b, c, d {
  // Held up on the real chip after recalibration 49
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

plus_one feat[1], feat[2], feat[3];
rz(1.6021) feat[8];
square_cluster feat[3], feat[4], feat[5], feat[6];
square_cluster feat[3], feat[4], feat[5], feat[6];
last_digit feat[3], feat[5], feat[6], feat[7];
w_three feat[1], feat[3], feat[4];
x feat[4];
top_row feat[4], feat[5], feat[6], feat[7], feat[8];
top_row feat[2], feat[4], feat[5], feat[6], feat[7];
learned_zz feat[0], feat[2];
learned_zz feat[4], feat[6];
learned_zz feat[5], feat[6];
rz(0.142) feat[7];
groove_spectrum_v2 feat[0], feat[1], feat[2];
groove_spectrum_v2 feat[4], feat[5], feat[7];
groove_spectrum_v2 feat[1], feat[2], feat[3];
star_graph feat[1], feat[2], feat[3], feat[5];
star_graph feat[0], feat[1], feat[3], feat[4];
two_of_three feat[1], feat[2], feat[4];
two_of_three feat[4], feat[6], feat[7];
feature_graph_v2 feat[1], feat[2], feat[3];
h feat[9];
conv feat[5], feat[6];
conv feat[2], feat[3];
tree_node feat[7], feat[8];
tree_node feat[4], feat[5];
tree_node feat[3], feat[4];
h feat[3];
ladder_layer feat[3], feat[4], feat[5];
ladder_layer feat[6], feat[7], feat[8];
groove_spectrum feat[6], feat[7], feat[8];
groove_spectrum feat[4], feat[5], feat[7];
groove_spectrum feat[4], feat[5], feat[6];
rz(0.1401) feat[7];
barrier feat;

banded_four feat[0], feat[2], feat[3], feat[4];
mislabelled feat[3], feat[4], feat[5];
x feat[2];
moisture_bias_v2 feat[3];
h feat[1];
barrier feat;

vote feat[2], feat[4], feat[5], feat[6];
h feat[8];
shift_image_v2 feat[6], feat[7], feat[8], feat[9];
shift_image_v2 feat[0], feat[2], feat[3], feat[4];
shift_image_v2 feat[1], feat[3], feat[4], feat[5];
rz(1.3417) feat[6];
qft_three feat[3], feat[4], feat[5];
qft_three feat[0], feat[1], feat[2];
barrier feat;

label_link feat[8], feat[9];
rz(1.284) feat[7];
euler_fit feat[6];
rz(2.0658) feat[2];
moisture_bias feat[1];
brick feat[1], feat[2];
kernel_shape feat[7], feat[8], feat[9];
kernel_shape feat[4], feat[5], feat[6];
kernel_shape feat[4], feat[5], feat[6];
rz(-0.6445) feat[5];
barrier feat;

full_adder feat[5], feat[6], feat[8], feat[9];
full_adder feat[1], feat[2], feat[3], feat[4];
h feat[3];
shift_image feat[3], feat[5], feat[6], feat[7];
two_of_three_v2 feat[5], feat[6], feat[8];
two_of_three_v2 feat[6], feat[7], feat[8];
ghz_chain feat[0], feat[1], feat[3], feat[4];
h feat[2];
y_pair feat[8], feat[9];
y_pair feat[1], feat[3];
y_pair feat[3], feat[5];
x feat[6];
is_less feat[4], feat[5], feat[7];
ring_layer feat[2], feat[3], feat[4], feat[5];
ring_layer feat[3], feat[5], feat[6], feat[7];
barrier feat;

ring_layer_v2 feat[4], feat[5], feat[7], feat[8];
bell_minus feat[2], feat[4];
h feat[5];
half_adder feat[6], feat[7], feat[8];
half_adder feat[6], feat[8], feat[9];
h feat[1];
barrier feat;

kak_core feat[5], feat[7];
to_gray feat[2], feat[3], feat[4], feat[5];
to_gray feat[3], feat[4], feat[5], feat[6];
to_gray feat[3], feat[4], feat[5], feat[6];
reject_seed_v2 feat[2], feat[3], feat[4];
rz(-2.0434) feat[1];
reject_seed feat[2], feat[3], feat[4];
x feat[7];
either feat[6], feat[7], feat[8];
rz(0.437) feat[5];
perceptron feat[3], feat[4], feat[5], feat[7];
feature_graph feat[5], feat[6], feat[8];
rz(1.7834) feat[8];
barrier feat;

ghz_tree feat[5], feat[6], feat[7], feat[8], feat[9];
rz(0.447) feat[1];
singlet feat[7], feat[8];
pool feat[4], feat[5];
pool feat[4], feat[5];
label_link_v2 feat[5], feat[6];
label_link_v2 feat[6], feat[7];
label_link_v2 feat[6], feat[7];
h feat[4];
undo_two feat[2], feat[3];
undo_two feat[8], feat[9];
undo_two feat[3], feat[4];
barrier feat;

verdict = measure feat;
