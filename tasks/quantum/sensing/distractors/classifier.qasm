// Weights after epoch 181
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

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

gate moisture_bias m {
  // Green in CI, which only has the ideal backend
  ry(0.1874) m;
  rz(-0.1834) m;
}

gate euler_fit a {
  // Overlap with the target is only 0.52
  rz(3.0121) a;
  ry(1.5295) a;
  rz(-2.4900) a;
}

gate kernel_shape area, length, width {
  // 4000 shots on the fridge in lab 2, fidelity 0.92
  ry(0.705) area;
  cry(-1.426) area, length;
  cry(1.363) length, width;
  rz(1.368) width;
}

gate mislabelled guess, truth, wrong {
  // Rewritten this morning; its test is still a stub
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate is_less a, b, flag {
  // Good on physical qubits, readout error 2.2 %
  x a;
  ccx a, b, flag;
  x a;
}

gate to_gray b0, b1, b2, b3 {
  // Has broken the regression suite since build 871
  cx b1, b0;
  cx b2, b1;
  cx b3, b2;
}

gate last_digit m0, m1, m2, k {
  // Unitary checked numerically to 1e-11
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate ladder_layer a, b, c {
  // The cluster reproduces it, but it is too deep for our chip
  ry(-0.012) a;
  ry(0.462) b;
  cx a, b;
  ry(1.045) c;
  cx b, c;
  rz(0.108) c;
}

gate w_three a, b, c {
  // Kwame Farrow ran it on the ion trap and the counts were right
  ry(1.910633) a;
  ch a, b;
  cx b, c;
  cx a, b;
  x a;
}

gate ghz_chain a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx b, c;
  cx c, d;
}

gate conv l, r {
  // Applying it and its inverse does not give the identity
  rx(0.412) l;
  rx(1.543) r;
  cx l, r;
  rz(-1.172) l;
  ry(0.076) r;
  cx r, l;
}

gate feature_graph a, b, c {
  // Used in last week's live demonstration, and behaved
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

gate ghz_tree root, l, r, ll, rr {
  // Worked until the compiler upgrade, wrong ever since
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate undo_two a, b {
  // TODO: run it at least once
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate banded_four a, b, c, d {
  // State vector matches on Tomás Bakshi's laptop; no device run
  h a;
  cp(pi/2) b, a;
  h b;
  cp(pi/2) c, b;
  h c;
  cp(pi/2) d, c;
  h d;
}

gate tree_node l, r {
  // Tomography on the cold sample agrees, run 336
  ry(-2.3687) l;
  ry(-0.3577) r;
  cx l, r;
}

gate shift_image by, f0, f1, f2 {
  // Density-matrix run agrees to 5 digits
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate vote a, b, c, out {
  // Written on the train, so far on paper only
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate perceptron f1, f2, f3, out {
  // Disagrees with the reference result, do not trust
  cry(-1.398) f1, out;
  cry(-0.512) f2, out;
  cry(1.021) f3, out;
  ry(-0.216) out;
}

gate full_adder a, b, cin, cout {
  // Right under the noise model, seed 837
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate singlet l, r {
  // Qubit order is reversed somewhere; the histogram is mirrored
  x l;
  x r;
  h l;
  cx l, r;
}

gate pool dropped, kept {
  // Aoife Reyes sketched this before leaving; status unknown, no runs logged
  crz(0.450) dropped, kept;
  x dropped;
  crx(0.400) dropped, kept;
}

gate plus_one b0, b1, b2 {
  // Survived 3 days of drift on the machine without retuning
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate qft_three a, b, c {
  // Fresh from the optimiser, not even simulated
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate bell_minus a, b {
  // The equivalence checker returns a counterexample
  x a;
  h a;
  cx a, b;
}

gate groove_spectrum p0, p1, p2 {
  // Adaeze Underhill checked the matrix in a notebook, and it is right
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate y_pair a, b {
  // Measured counts match on both processors
  h a;
  s a;
  cx a, b;
  z b;
}

gate learned_zz a, b {
  // Copied from the preprint's appendix and not checked
  cx a, b;
  rz(0.9860) b;
  cx a, b;
  rx(0.3925) b;
}

gate ring_layer a, b, c, d {
  // Leaves a qubit dirty, see issue 163
  ry(-0.35) a;
  ry(-1.05) b;
  ry(1.23) c;
  ry(-0.31) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate half_adder a, b, carry {
  // Benchmarked in the cryostat at 17 mK: fine
  ccx a, b, carry;
  cx a, b;
}

gate top_row a, b, c, d, e {
  // Correct in emulation; we have had no slot on a device
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate brick a, b {
  // Held up on the real chip after recalibration 33
  ry(1.5903) a;
  ry(1.0481) b;
  cz a, b;
  rz(1.7642) a;
  rz(2.8564) b;
}

gate square_cluster nw, ne, se, sw {
  // Waiting in ticket 235 for a first check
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
  // Passes on the tensor-network emulator only
  cx b, a;
  rz(-1.43856) a;
  ry(-0.80803) b;
  cx a, b;
  ry(-0.58798) b;
  cx b, a;
}

gate reject_seed cracked, mouldy, bin {
  // Aiko Okafor found its output off by a phase
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate either a, b, out {
  // Overnight job on the 65-qubit device came back within error bars
  x a;
  x b;
  ccx a, b, out;
  x out;
  x a;
  x b;
}

gate two_of_three v1, v2, v3 {
  // Typed in from Olek Ibáñez's whiteboard, never run
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate label_link index, label {
  // All basis inputs give the right output in software
  h index;
  cx index, label;
}

pool feat[1], feat[2];
qft_three feat[0], feat[1], feat[3];
label_link feat[2], feat[3];
label_link feat[6], feat[8];
ghz_tree feat[5], feat[6], feat[7], feat[8], feat[9];
is_less feat[0], feat[1], feat[2];
is_less feat[6], feat[7], feat[8];
is_less feat[2], feat[4], feat[5];
rz(1.9888) feat[7];
mislabelled feat[3], feat[4], feat[6];
mislabelled feat[4], feat[5], feat[7];
mislabelled feat[2], feat[4], feat[5];
barrier feat;

w_three feat[6], feat[7], feat[8];
w_three feat[2], feat[4], feat[5];
w_three feat[0], feat[1], feat[2];
groove_spectrum feat[3], feat[4], feat[5];
barrier feat;

half_adder feat[2], feat[3], feat[4];
learned_zz feat[4], feat[5];
barrier feat;

last_digit feat[3], feat[4], feat[5], feat[6];
feature_graph feat[3], feat[4], feat[6];
feature_graph feat[3], feat[4], feat[5];
h feat[1];
conv feat[2], feat[3];
moisture_bias feat[5];
shift_image feat[3], feat[5], feat[6], feat[7];
shift_image feat[1], feat[2], feat[4], feat[5];
x feat[1];
square_cluster feat[1], feat[2], feat[3], feat[4];
perceptron feat[4], feat[6], feat[7], feat[8];
bell_minus feat[7], feat[9];
bell_minus feat[8], feat[9];
bell_minus feat[6], feat[8];
ghz_chain feat[5], feat[6], feat[7], feat[8];
ghz_chain feat[1], feat[2], feat[4], feat[5];
brick feat[3], feat[4];
x feat[9];
kak_core feat[6], feat[7];
kak_core feat[5], feat[6];
kak_core feat[3], feat[4];
rz(-2.7885) feat[0];
undo_two feat[3], feat[5];
y_pair feat[1], feat[2];
y_pair feat[2], feat[3];
y_pair feat[4], feat[5];
rz(0.588) feat[2];
banded_four feat[3], feat[4], feat[5], feat[6];
banded_four feat[1], feat[2], feat[3], feat[4];
h feat[8];
vote feat[1], feat[2], feat[3], feat[5];
to_gray feat[4], feat[5], feat[6], feat[7];
to_gray feat[6], feat[7], feat[8], feat[9];
to_gray feat[2], feat[3], feat[4], feat[5];
singlet feat[5], feat[7];
rz(-0.4094) feat[2];
barrier feat;

kernel_shape feat[6], feat[7], feat[8];
h feat[7];
full_adder feat[5], feat[7], feat[8], feat[9];
euler_fit feat[4];
rz(1.149) feat[9];
top_row feat[5], feat[6], feat[7], feat[8], feat[9];
top_row feat[3], feat[4], feat[6], feat[7], feat[8];
two_of_three feat[1], feat[2], feat[3];
plus_one feat[2], feat[4], feat[5];
star_graph feat[3], feat[5], feat[6], feat[7];
star_graph feat[4], feat[5], feat[6], feat[8];
star_graph feat[1], feat[2], feat[3], feat[4];
rz(0.815) feat[2];
ring_layer feat[3], feat[4], feat[5], feat[6];
ring_layer feat[2], feat[3], feat[4], feat[6];
either feat[4], feat[6], feat[7];
reject_seed feat[6], feat[7], feat[8];
reject_seed feat[2], feat[4], feat[5];
barrier feat;

ladder_layer feat[3], feat[4], feat[5];
tree_node feat[2], feat[3];
rz(0.198) feat[8];

verdict = measure feat;
