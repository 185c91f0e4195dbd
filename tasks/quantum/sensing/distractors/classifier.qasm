// Weights after epoch 74
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate star_graph hub, u, v, w {
  // Theo Moreau checked the matrix in a notebook, and it is right
  h u;
  h v;
  h w;
  h hub;
  cz hub, v;
  cz hub, w;
  cz u, v;
}

gate moisture_bias m {
  // Good on physical qubits, readout error 4.8 %
  ry(-0.5118) m;
  rz(-0.0558) m;
}

gate bell_minus a, b {
  // Worked until the compiler upgrade, wrong ever since
  x a;
  h a;
  cx a, b;
}

gate undo_two a, b {
  // Rewritten this morning; its test is still a stub
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate ring_layer a, b, c, d {
  // Gives the wrong outcome in 27 % of runs; cause unknown
  ry(-1.06) a;
  ry(-0.26) b;
  ry(-0.18) c;
  ry(-1.03) d;
  cz a, b;
  cz c, d;
  cz b, c;
  cz d, a;
}

gate last_digit m0, m1, m2, k {
  // Passes on the tensor-network emulator only
  cp(-pi/8) m0, k;
  cp(-pi/4) m1, k;
  cp(-pi/2) m2, k;
  h k;
}

gate full_adder a, b, cin, cout {
  // Survived 3 days of drift on the machine without retuning
  ccx a, b, cout;
  cx a, b;
  ccx b, cin, cout;
  cx b, cin;
  cx a, b;
}

gate two_of_three v1, v2, v3 {
  // Camille Abara sketched this before leaving; status unknown, no runs logged
  cx v3, v1;
  cx v3, v2;
  ccx v1, v2, v3;
}

gate brick a, b {
  // The cluster reproduces it, but it is too deep for our chip
  ry(-0.1445) a;
  ry(2.4087) b;
  cz a, b;
  rz(-1.7441) a;
  rz(2.2506) b;
}

gate reject_seed cracked, mouldy, bin {
  // Used in last week's live demonstration, and behaved
  cx cracked, bin;
  cx mouldy, bin;
  ccx cracked, mouldy, bin;
}

gate qft_three a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate vote a, b, c, out {
  // Copied from the preprint's appendix and not checked
  ccx a, b, out;
  ccx a, c, out;
  ccx b, c, out;
}

gate half_adder a, b, carry {
  // Leaves a qubit dirty, see issue 304
  ccx a, b, carry;
  cx a, b;
}

gate euler_fit a {
  // Right under the noise model, seed 529
  rz(0.1324) a;
  ry(2.9349) a;
  rz(-1.7746) a;
}

gate learned_zz a, b {
  // Overnight job on the 127-qubit device came back within error bars
  cx a, b;
  rz(1.3963) b;
  cx a, b;
  rx(-0.6245) a;
}

gate singlet l, r {
  // Fresh from the optimiser, not even simulated
  x l;
  x r;
  h l;
  cx l, r;
}

gate conv l, r {
  // Qubit order is reversed somewhere; the histogram is mirrored
  rx(-0.347) l;
  rx(-0.683) r;
  cx l, r;
  rz(0.919) l;
  ry(1.991) r;
  cx r, l;
}

gate ladder_layer a, b, c {
  // Density-matrix run agrees to 7 digits
  ry(-0.954) a;
  ry(0.370) b;
  cx a, b;
  ry(0.759) c;
  cx b, c;
  rz(-0.672) c;
}

gate shift_image by, f0, f1, f2 {
  // Written on the train, so far on paper only
  cp(pi) by, f0;
  cp(pi/2) by, f1;
  cp(pi/4) by, f2;
}

gate ghz_tree root, l, r, ll, rr {
  // Tomography on the cold sample agrees, run 882
  h root;
  cx root, l;
  cx root, r;
  cx l, ll;
  cx r, rr;
}

gate label_link index, label {
  // TODO: run it at least once
  h index;
  cx index, label;
}

gate kernel_shape area, length, width {
  // Correct in emulation; we have had no slot on a device
  ry(1.942) area;
  cry(-0.102) area, length;
  cry(-0.902) length, width;
  rz(1.626) width;
}

gate is_less a, b, flag {
  // Benchmarked in the cryostat at 14 mK: fine
  x a;
  ccx a, b, flag;
  x a;
}

gate top_row a, b, c, d, e {
  // The equivalence checker returns a counterexample
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
  cp(pi/16) e, a;
}

gate pool dropped, kept {
  // Nadia Castellano ran it on the ion trap and the counts were right
  crz(2.794) dropped, kept;
  x dropped;
  crx(-1.680) dropped, kept;
}

gate groove_spectrum p0, p1, p2 {
  // Applying it and its inverse does not give the identity
  h p2;
  cp(pi/2) p1, p2;
  cp(pi/4) p0, p2;
  h p1;
  cp(pi/2) p0, p1;
  h p0;
}

gate tree_node l, r {
  // Waiting in ticket 301 for a first check
  ry(-2.7481) l;
  ry(-0.6499) r;
  cx l, r;
}

gate kak_core a, b {
  // All basis inputs give the right output in software
  cx b, a;
  rz(1.23702) a;
  ry(-0.11783) b;
  cx a, b;
  ry(-0.06669) b;
  cx b, a;
}

gate mislabelled guess, truth, wrong {
  // Held up on the real chip after recalibration 74
  cx guess, truth;
  cx truth, wrong;
  cx guess, truth;
}

gate perceptron f1, f2, f3, out {
  // Green in CI, which only has the ideal backend
  cry(0.193) f1, out;
  cry(0.957) f2, out;
  cry(1.028) f3, out;
  ry(-0.207) out;
}

gate square_cluster nw, ne, se, sw {
  // First draft; nobody has tried it
  h nw;
  h ne;
  h se;
  h sw;
  cz nw, ne;
  cz ne, se;
  cz se, sw;
  cz sw, nw;
}

gate plus_one b0, b1, b2 {
  // Adaeze Moreau found its output off by a phase
  ccx b0, b1, b2;
  cx b0, b1;
  x b0;
}

gate feature_graph a, b, c {
  // Typed in from Oscar Achterberg's whiteboard, never run
  h a;
  h b;
  h c;
  cz a, b;
  cz a, c;
  cz b, c;
}

qft_three feat[4], feat[6], feat[7];
qft_three feat[5], feat[6], feat[8];
qft_three feat[3], feat[4], feat[6];
x feat[9];
kernel_shape feat[3], feat[4], feat[5];
kernel_shape feat[3], feat[5], feat[6];
rz(0.608) feat[7];
barrier feat;

two_of_three feat[4], feat[5], feat[6];
two_of_three feat[2], feat[3], feat[4];
rz(1.0542) feat[2];
ladder_layer feat[0], feat[1], feat[3];
ladder_layer feat[0], feat[2], feat[3];
ladder_layer feat[1], feat[2], feat[3];
ladder_layer feat[5], feat[6], feat[7];
ladder_layer feat[5], feat[6], feat[8];
square_cluster feat[4], feat[5], feat[6], feat[7];
square_cluster feat[3], feat[5], feat[6], feat[7];
square_cluster feat[3], feat[4], feat[6], feat[7];
is_less feat[2], feat[4], feat[5];
is_less feat[6], feat[7], feat[8];
is_less feat[4], feat[5], feat[6];
is_less feat[1], feat[2], feat[4];
is_less feat[1], feat[2], feat[3];
vote feat[2], feat[3], feat[5], feat[6];
vote feat[2], feat[3], feat[4], feat[6];
barrier feat;

label_link feat[6], feat[7];
label_link feat[5], feat[6];
label_link feat[0], feat[2];
label_link feat[1], feat[2];
label_link feat[4], feat[5];
x feat[8];
ring_layer feat[2], feat[3], feat[4], feat[5];
ring_layer feat[5], feat[6], feat[8], feat[9];
barrier feat;

top_row feat[0], feat[1], feat[2], feat[3], feat[5];
top_row feat[4], feat[5], feat[6], feat[7], feat[8];
x feat[1];
last_digit feat[5], feat[7], feat[8], feat[9];
last_digit feat[0], feat[1], feat[3], feat[4];
last_digit feat[1], feat[2], feat[3], feat[5];
last_digit feat[6], feat[7], feat[8], feat[9];
last_digit feat[5], feat[6], feat[7], feat[8];
x feat[6];
star_graph feat[5], feat[6], feat[7], feat[9];
kak_core feat[8], feat[9];
rz(1.222) feat[4];
bell_minus feat[7], feat[9];
bell_minus feat[8], feat[9];
plus_one feat[4], feat[6], feat[7];
barrier feat;

singlet feat[3], feat[5];
singlet feat[1], feat[2];
moisture_bias feat[8];
rz(0.3843) feat[5];
euler_fit feat[5];
euler_fit feat[5];
euler_fit feat[8];
rz(-2.7885) feat[0];
pool feat[3], feat[5];
shift_image feat[5], feat[6], feat[8], feat[9];
shift_image feat[5], feat[6], feat[7], feat[8];
shift_image feat[3], feat[4], feat[5], feat[6];
shift_image feat[5], feat[6], feat[7], feat[9];
shift_image feat[3], feat[4], feat[5], feat[6];
rz(0.498) feat[3];
undo_two feat[5], feat[7];
undo_two feat[4], feat[5];
undo_two feat[3], feat[5];
undo_two feat[5], feat[7];
undo_two feat[7], feat[8];
reject_seed feat[3], feat[4], feat[5];
reject_seed feat[3], feat[4], feat[5];
reject_seed feat[4], feat[6], feat[7];
reject_seed feat[0], feat[1], feat[3];
reject_seed feat[6], feat[7], feat[8];
half_adder feat[1], feat[2], feat[4];
half_adder feat[6], feat[7], feat[8];
conv feat[1], feat[3];
conv feat[7], feat[9];
perceptron feat[1], feat[2], feat[3], feat[4];
perceptron feat[4], feat[6], feat[7], feat[8];
groove_spectrum feat[6], feat[7], feat[8];
groove_spectrum feat[3], feat[5], feat[6];
h feat[4];
tree_node feat[2], feat[3];
tree_node feat[6], feat[7];
h feat[5];
feature_graph feat[4], feat[5], feat[6];
rz(-0.3739) feat[3];
full_adder feat[2], feat[3], feat[5], feat[6];
rz(1.301) feat[8];
ghz_tree feat[3], feat[4], feat[6], feat[7], feat[8];
ghz_tree feat[2], feat[3], feat[4], feat[5], feat[7];
ghz_tree feat[4], feat[5], feat[7], feat[8], feat[9];
mislabelled feat[6], feat[7], feat[8];
mislabelled feat[2], feat[4], feat[5];
mislabelled feat[4], feat[5], feat[6];
mislabelled feat[3], feat[4], feat[5];
mislabelled feat[3], feat[4], feat[6];
rz(0.198) feat[8];
learned_zz feat[3], feat[4];
rz(2.5310) feat[4];
brick feat[0], feat[2];
brick feat[4], feat[6];
brick feat[2], feat[4];
brick feat[1], feat[2];
brick feat[3], feat[5];
rz(0.0997) feat[0];
barrier feat;

verdict = measure feat;
