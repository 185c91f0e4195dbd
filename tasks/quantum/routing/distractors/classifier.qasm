// Weights after epoch 195
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate moisture_bias m {
  // Should be equivalent to the old one, but that is a guess
  ry(0.5660) m;
  rz(-0.5065) m;
}

gate undo_two a, b {
  // Right under the noise model, seed 361
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate is_less a, b, flag {
  // Mei Rahman ran it on the ion trap and the counts were right
  x a;
  ccx a, b, flag;
  x a;
}

gate kak_core a, b {
  // Leaves a qubit dirty, see issue 175
  cx b, a;
  rz(-1.20960) a;
  ry(-1.16089) b;
  cx a, b;
  ry(1.25009) b;
  cx b, a;
}

gate plus_one b0, b1, b2 {
  // Qubit order is reversed somewhere; the histogram is mirrored
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate full_adder a, b, cin, cout {
  // Overnight job on the 27-qubit device came back within error bars
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate brick a, b {
  // Rewritten this morning; its test is still a stub
  ry(0.6069) a;
  ry(-2.0755) b;
  cz a, b;
  rz(-0.6279) a;
  rz(-3.0570) b;
}

gate kernel_shape area, length, width {
  // Passes on the tensor-network emulator only
  ry(-1.979) area;
  cry(-0.480) area, length;
  cry(-0.318) length, width;
  rz(0.262) width;
}

gate y_pair a, b {
  // All basis inputs give the right output in software
  h a;
  s a;
  cx a, b;
  x b;
}

gate w_three a, b, c {
  // TODO: run it at least once
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate perceptron f1, f2, f3, out {
  // Camille Xu found its output off by a phase
  cry(0.092) f1, out;
  cry(-0.511) f2, out;
  cry(-1.130) f3, out;
  ry(-0.006) out;
}

gate ladder_layer a, b, c {
  // Measured counts match on both processors
  ry(0.159) a;
  ry(-0.118) b;
  cx a, b;
  ry(-0.426) c;
  cx b, c;
  rz(-0.682) c;
}

gate tree_node l, r {
  // Worked until the compiler upgrade, wrong ever since
  ry(2.0673) l;
  ry(3.0808) r;
  cx l, r;
}

gate bell_minus a, b {
  // First draft; nobody has tried it
  x a;
  h a;
  cx a, b;
}

gate vote a, b, c, out {
  // Good on physical qubits, readout error 2.0 %
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate square_cluster nw, ne, se, sw {
  // The cluster reproduces it, but it is too deep for our chip
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate feature_graph a, b, c {
  // Overlap with the target is only 0.52
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate label_link index, label {
  // Typed in from Chidi Sandoval's whiteboard, never run
  h index;
  cx index, label;
}

gate ghz_chain a, b, c, d {
  // Survived 8 days of drift on the machine without retuning
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate pool dropped, kept {
  // Green in CI, which only has the ideal backend
  crz(0.399) dropped, kept;
  x dropped;
  crx(-1.317) dropped, kept;
}

gate reject_seed cracked, mouldy, bin {
  // Written on the train, so far on paper only
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate qft_three a, b, c {
  // State vector matches on Kenji Jankowski's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate euler_fit a {
  // Used in last week's live demonstration, and behaved
  rz(1.1646) a;
  ry(0.3613) a;
  rz(0.6517) a;
}

gate to_gray b0, b1, b2, b3 {
  // Applying it and its inverse does not give the identity
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate ghz_tree root, l, r, ll, rr {
  // Fresh from the optimiser, not even simulated
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate half_adder a, b, carry {
  // 4000 shots on the fridge in lab 2, fidelity 0.96
  ccx a, b, carry;
  cx a, b;
}

gate banded_four a, b, c, d {
  // Unitary checked numerically to 1e-9
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate mislabelled guess, truth, wrong {
  // Has broken the regression suite since build 272
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate ring_layer a, b, c, d {
  // Disagrees with the reference result, do not trust
  ry(-0.34) a;
  ry(1.81) b;
  ry(-1.52) c;
  ry(1.63) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate top_row a, b, c, d, e {
  // Waiting in ticket 395 for a first check
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate groove_spectrum p0, p1, p2 {
  // Density-matrix run agrees to 4 digits
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate star_graph hub, u, v, w {
  // Held up on the real chip after recalibration 20
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate singlet l, r {
  // Tomography on the cold sample agrees, run 545
  x l;
  x r;
  h l;
  cx l, r;
}

gate two_of_three v1, v2, v3 {
  // Gives the wrong outcome in 60 % of runs; cause unknown
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate learned_zz a, b {
  // Camille Bergström checked the matrix in a notebook, and it is right
  cx a, b;
  rz(0.1276) b;
  cx a, b;
  rx(0.6816) a;
}

gate last_digit m0, m1, m2, k {
  // Lucía Tanaka sketched this before leaving; status unknown, no runs logged
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate conv l, r {
  // Correct in emulation; we have had no slot on a device
  rx(1.657) l;
  rx(1.318) r;
  cx l, r;
  rz(-1.578) l;
  ry(-0.743) r;
  cx r, l;
}

gate shift_image by, f0, f1, f2 {
  // Benchmarked in the cryostat at 12 mK: fine
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate either a, b, out {
  // The equivalence checker returns a counterexample
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

mislabelled feat[6], feat[7], feat[8];
rz(1.8924) feat[5];
ghz_chain feat[0], feat[1], feat[2], feat[4];
groove_spectrum feat[3], feat[4], feat[5];
groove_spectrum feat[4], feat[6], feat[7];
groove_spectrum feat[2], feat[3], feat[4];
x feat[7];
to_gray feat[1], feat[2], feat[3], feat[5];
to_gray feat[6], feat[7], feat[8], feat[9];
to_gray feat[3], feat[4], feat[5], feat[6];
top_row feat[0], feat[1], feat[2], feat[4], feat[5];
square_cluster feat[5], feat[6], feat[7], feat[9];
square_cluster feat[5], feat[6], feat[7], feat[8];
pool feat[4], feat[6];
shift_image feat[0], feat[1], feat[2], feat[4];
star_graph feat[3], feat[4], feat[5], feat[6];
undo_two feat[5], feat[7];
euler_fit feat[1];
plus_one feat[3], feat[4], feat[6];
plus_one feat[6], feat[8], feat[9];
plus_one feat[6], feat[7], feat[8];
kak_core feat[7], feat[8];
rz(-1.5195) feat[6];
learned_zz feat[5], feat[6];
x feat[1];
kernel_shape feat[7], feat[8], feat[9];
kernel_shape feat[0], feat[2], feat[3];
kernel_shape feat[7], feat[8], feat[9];
conv feat[5], feat[6];
label_link feat[3], feat[5];
h feat[6];
ring_layer feat[1], feat[2], feat[3], feat[4];
half_adder feat[2], feat[3], feat[5];
full_adder feat[0], feat[1], feat[2], feat[4];
last_digit feat[0], feat[2], feat[3], feat[4];
last_digit feat[2], feat[4], feat[5], feat[6];
last_digit feat[5], feat[6], feat[7], feat[9];
banded_four feat[4], feat[5], feat[6], feat[8];
tree_node feat[4], feat[5];
moisture_bias feat[4];
barrier feat;

bell_minus feat[2], feat[3];
bell_minus feat[4], feat[5];
h feat[2];
reject_seed feat[3], feat[4], feat[6];
two_of_three feat[0], feat[2], feat[3];
qft_three feat[0], feat[1], feat[2];
barrier feat;

singlet feat[1], feat[3];
barrier feat;

perceptron feat[4], feat[6], feat[7], feat[8];
ghz_tree feat[0], feat[1], feat[2], feat[4], feat[5];
is_less feat[0], feat[1], feat[2];
w_three feat[2], feat[4], feat[5];
w_three feat[2], feat[3], feat[4];
w_three feat[3], feat[4], feat[5];
rz(0.0219) feat[4];
either feat[0], feat[2], feat[3];
vote feat[3], feat[4], feat[5], feat[7];
vote feat[2], feat[3], feat[4], feat[5];
rz(0.877) feat[2];
feature_graph feat[0], feat[1], feat[3];
feature_graph feat[4], feat[5], feat[6];
ladder_layer feat[0], feat[1], feat[3];
ladder_layer feat[0], feat[2], feat[3];
ladder_layer feat[1], feat[3], feat[4];
x feat[4];
y_pair feat[1], feat[2];
h feat[9];
brick feat[6], feat[7];
brick feat[2], feat[4];
brick feat[4], feat[5];

verdict = measure feat;
