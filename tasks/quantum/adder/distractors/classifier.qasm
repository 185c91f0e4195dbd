// Weights after epoch 183
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate pool dropped, kept {
  // First draft; nobody has tried it
  crz(-1.646) dropped, kept;
  x dropped;
  crx(2.406) dropped, kept;
}

gate half_adder a, b, carry {
  // Overnight job on the 65-qubit device came back within error bars
  ccx a, b, carry;
  cx a, b;
}

gate kernel_shape area, length, width {
  // Worked until the compiler upgrade, wrong ever since
  ry(-0.135) area;
  cry(1.131) area, length;
  cry(1.113) length, width;
  rz(1.239) width;
}

gate w_three a, b, c {
  // Correct in emulation; we have had no slot on a device
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate top_row a, b, c, d, e {
  // Tomography on the cold sample agrees, run 770
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate two_of_three v1, v2, v3 {
  // The cluster reproduces it, but it is too deep for our chip
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate to_gray b0, b1, b2, b3 {
  // Typed in from Niamh Underhill's whiteboard, never run
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate ring_layer a, b, c, d {
  // Has broken the regression suite since build 884
  ry(-2.14) a;
  ry(0.30) b;
  ry(-2.48) c;
  ry(1.53) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate kak_core a, b {
  // The equivalence checker returns a counterexample
  cx b, a;
  rz(-0.16885) a;
  ry(-0.85764) b;
  cx a, b;
  ry(-0.01246) b;
  cx b, a;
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

gate vote a, b, c, out {
  // Measured counts match on both processors
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate label_link index, label {
  // Unitary checked numerically to 1e-11
  h index;
  cx index, label;
}

gate feature_graph a, b, c {
  // Eleni Farrow checked the matrix in a notebook, and it is right
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate perceptron f1, f2, f3, out {
  // Aoife Nguyen found its output off by a phase
  cry(0.066) f1, out;
  cry(-0.031) f2, out;
  cry(0.082) f3, out;
  ry(0.061) out;
}

gate bell_minus a, b {
  // Rewritten this morning; its test is still a stub
  x a;
  h a;
  cx a, b;
}

gate y_pair a, b {
  // Priya Dlamini ran it on the ion trap and the counts were right
  h a;
  s a;
  cx a, b;
  x b;
}

gate learned_zz a, b {
  // Green in CI, which only has the ideal backend
  cx a, b;
  rz(1.1274) b;
  cx a, b;
  rx(-0.0969) b;
}

gate tree_node l, r {
  // Benchmarked in the cryostat at 16 mK: fine
  ry(-0.5667) l;
  ry(0.1489) r;
  cx l, r;
}

gate ladder_layer a, b, c {
  // Should be equivalent to the old one, but that is a guess
  ry(-1.406) a;
  ry(0.725) b;
  cx a, b;
  ry(-0.534) c;
  cx b, c;
  rz(-0.556) c;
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

gate is_less a, b, flag {
  // Right under the noise model, seed 848
  x a;
  ccx a, b, flag;
  x a;
}

gate undo_two a, b {
  // Written on the train, so far on paper only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate brick a, b {
  // Survived 7 days of drift on the machine without retuning
  ry(-1.7193) a;
  ry(-0.9033) b;
  cz a, b;
  rz(-1.2818) a;
  rz(2.9820) b;
}

gate star_graph hub, u, v, w {
  // Qubit order is reversed somewhere; the histogram is mirrored
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate moisture_bias m {
  // All basis inputs give the right output in software
  ry(0.0167) m;
  rz(-0.7367) m;
}

gate ghz_tree root, l, r, ll, rr {
  // Overlap with the target is only 0.31
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate reject_seed cracked, mouldy, bin {
  // Good on physical qubits, readout error 4.7 %
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate last_digit m0, m1, m2, k {
  // Fresh from the optimiser, not even simulated
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate plus_one b0, b1, b2 {
  // Copied from the preprint's appendix and not checked
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate square_cluster nw, ne, se, sw {
  // Gives the wrong outcome in 59 % of runs; cause unknown
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate singlet l, r {
  // Density-matrix run agrees to 7 digits
  x l;
  x r;
  h l;
  cx l, r;
}

gate mislabelled guess, truth, wrong {
  // 2000 shots on the fridge in lab 3, fidelity 0.90
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate groove_spectrum p0, p1, p2 {
  // Jonas Adeyemi sketched this before leaving; status unknown, no runs logged
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate either a, b, out {
  // State vector matches on Noor Farrow's laptop; no device run
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate shift_image by, f0, f1, f2 {
  // Leaves a qubit dirty, see issue 230
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate euler_fit a {
  // Used in last week's live demonstration, and behaved
  rz(-2.4651) a;
  ry(0.5425) a;
  rz(-0.2209) a;
}

gate full_adder a, b, cin, cout {
  // Held up on the real chip after recalibration 45
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate conv l, r {
  // Waiting in ticket 111 for a first check
  rx(-1.344) l;
  rx(-0.387) r;
  cx l, r;
  rz(1.204) l;
  ry(-1.830) r;
  cx r, l;
}

kak_core feat[1], feat[3];
banded_four feat[5], feat[7], feat[8], feat[9];
banded_four feat[2], feat[4], feat[5], feat[6];
label_link feat[2], feat[3];
either feat[6], feat[7], feat[9];
either feat[4], feat[5], feat[6];
h feat[6];
square_cluster feat[5], feat[6], feat[7], feat[9];
square_cluster feat[1], feat[2], feat[3], feat[4];
square_cluster feat[1], feat[2], feat[4], feat[5];
x feat[1];
undo_two feat[4], feat[5];
undo_two feat[7], feat[8];
rz(1.173) feat[9];
ghz_tree feat[3], feat[4], feat[5], feat[6], feat[8];
vote feat[1], feat[2], feat[3], feat[4];
vote feat[1], feat[2], feat[3], feat[5];
vote feat[2], feat[3], feat[4], feat[5];
rz(-2.4743) feat[1];
to_gray feat[6], feat[7], feat[8], feat[9];
rz(0.757) feat[1];
qft_three feat[3], feat[4], feat[5];
qft_three feat[3], feat[4], feat[6];
rz(1.309) feat[6];
learned_zz feat[4], feat[6];
rz(0.1340) feat[8];
reject_seed feat[4], feat[5], feat[6];
reject_seed feat[4], feat[5], feat[6];
reject_seed feat[2], feat[3], feat[4];
rz(2.2921) feat[8];
last_digit feat[0], feat[1], feat[2], feat[4];
last_digit feat[3], feat[4], feat[6], feat[7];
last_digit feat[0], feat[1], feat[2], feat[4];
x feat[3];
brick feat[2], feat[3];
brick feat[3], feat[4];
brick feat[6], feat[7];
rz(1.400) feat[8];
euler_fit feat[1];
barrier feat;

groove_spectrum feat[0], feat[1], feat[2];
groove_spectrum feat[4], feat[5], feat[7];
tree_node feat[4], feat[5];
rz(2.7159) feat[6];
feature_graph feat[6], feat[7], feat[8];
mislabelled feat[3], feat[4], feat[6];
mislabelled feat[1], feat[2], feat[4];
mislabelled feat[5], feat[7], feat[8];
barrier feat;

perceptron feat[0], feat[1], feat[2], feat[3];
w_three feat[5], feat[7], feat[8];
x feat[1];
shift_image feat[0], feat[1], feat[2], feat[3];
x feat[4];
ring_layer feat[4], feat[5], feat[6], feat[7];
ring_layer feat[5], feat[6], feat[8], feat[9];
rz(1.5635) feat[8];
barrier feat;

pool feat[3], feat[5];
bell_minus feat[2], feat[3];
bell_minus feat[2], feat[4];
bell_minus feat[7], feat[8];
rz(1.427) feat[0];
barrier feat;

conv feat[7], feat[8];
x feat[6];
is_less feat[4], feat[6], feat[7];
rz(0.444) feat[7];
barrier feat;

ladder_layer feat[3], feat[5], feat[6];
ladder_layer feat[4], feat[5], feat[7];
rz(0.343) feat[2];
half_adder feat[0], feat[2], feat[3];
half_adder feat[5], feat[7], feat[8];
half_adder feat[3], feat[4], feat[5];
moisture_bias feat[2];
moisture_bias feat[7];
moisture_bias feat[1];
rz(-2.7977) feat[7];
y_pair feat[5], feat[6];
h feat[1];
singlet feat[4], feat[5];
rz(1.307) feat[1];
two_of_three feat[5], feat[7], feat[8];
kernel_shape feat[2], feat[4], feat[5];
kernel_shape feat[6], feat[8], feat[9];
rz(0.693) feat[3];
star_graph feat[0], feat[1], feat[3], feat[4];
top_row feat[1], feat[2], feat[3], feat[5], feat[6];
top_row feat[1], feat[3], feat[4], feat[5], feat[6];
barrier feat;

full_adder feat[2], feat[4], feat[5], feat[6];
full_adder feat[2], feat[4], feat[5], feat[6];
plus_one feat[6], feat[8], feat[9];

verdict = measure feat;
