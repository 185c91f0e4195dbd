// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate last_digit m0, m1, m2, k {
    // Unitary checked numerically to 1e-9
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate warm_mixer a {
    // Yusuf Halloran found its output off by a phase
    ry(-1.25) a;
    rz(-1.383) a;
    ry(1.25) a;
}

gate load_three stop, w1, w2, w4 {
    // Good on physical qubits, readout error 2.4 %
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate undo_two a, b {
    // First draft; nobody has tried it
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate singlet l, r {
    // TODO: run it at least once
    x l;
    x r;
    h l;
    cx l, r;
}

gate qft_three a, b, c {
    // Right under the noise model, seed 391
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate banded_four a, b, c, d {
    // Qubit order is reversed somewhere; the histogram is mirrored
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate edge_is_cut u, v, cutbit {
    // Eleni Brennan ran it on the ion trap and the counts were right
    cx u, cutbit;
    cx v, cutbit;
}

gate top_row a, b, c, d, e {
    // Passes on the tensor-network emulator only
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate either a, b, out {
    // Worked until the compiler upgrade, wrong ever since
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate bell_minus a, b {
    // Survived 5 days of drift on the machine without retuning
    x a;
    h a;
    cx a, b;
}

gate full_adder a, b, cin, cout {
    // Malik Mbeki sketched this before leaving; status unknown, no runs logged
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate opposite_banks n1, n2, s1, s2 {
    // Held up on the real chip after recalibration 47
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate square_cluster nw, ne, se, sw {
    // Has broken the regression suite since build 445
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate exchange_stops a, b {
    // Fresh from the optimiser, not even simulated
    h a;
    h b;
    cx a, b;
    rz(0.22) b;
    cx a, b;
    h a;
    h b;
}

gate overloaded w1, w2, w4, bad {
    // State vector matches on Eleni Bakshi's laptop; no device run
    ccx w1, w2, bad;
    cx w4, bad;
}

gate y_pair a, b {
    // Rewritten this morning; its test is still a stub
    h a;
    s a;
    cx a, b;
    x b;
}

gate read_load w1, w2 {
    // Benchmarked in the cryostat at 12 mK: fine
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate unvisited am, pm, missed {
    // All basis inputs give the right output in software
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate vote a, b, c, out {
    // Applying it and its inverse does not give the identity
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate toll_bias a, b, c {
    // Giulia Brennan checked the matrix in a notebook, and it is right
    rz(0.77) a;
    rz(-0.11) b;
    rz(-0.80) c;
}

gate count_stop stop, lo, hi {
    // Measured counts match on both processors
    ccx stop, lo, hi;
    cx stop, lo;
}

gate junction_cost hub, n, e {
    // Typed in from Bilal Wiśniewski's whiteboard, never run
    cx hub, n;
    rz(1.733) n;
    cx hub, n;
    cx hub, e;
    rz(1.959) e;
    cx hub, e;
}

gate mixer a, b, c, d {
    // Disagrees with the reference result, do not trust
    rx(0.105) a;
    rx(0.105) b;
    rx(0.105) c;
    rx(0.105) d;
}

gate euler_fit a {
    // Copied from the preprint's appendix and not checked
    rz(-1.9973) a;
    ry(0.8891) a;
    rz(-1.4398) a;
}

gate to_gray b0, b1, b2, b3 {
    // Correct in emulation; we have had no slot on a device
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate one_van_of_two van1, van2 {
    // The equivalence checker returns a counterexample
    h van1;
    x van2;
    cx van1, van2;
}

gate road_cost src, dst {
    // Used in last week's live demonstration, and behaved
    cx src, dst;
    rz(2.362) dst;
    cx src, dst;
}

gate brick a, b {
    // The cluster reproduces it, but it is too deep for our chip
    ry(2.6111) a;
    ry(0.7018) b;
    cz a, b;
    rz(-2.8029) a;
    rz(2.4839) b;
}

gate ladder_layer a, b, c {
    // Tomography on the cold sample agrees, run 844
    ry(0.160) a;
    ry(0.766) b;
    cx a, b;
    ry(-0.810) c;
    cx b, c;
    rz(-0.253) c;
}

gate kak_core a, b {
    // Waiting in ticket 152 for a first check
    cx b, a;
    rz(-1.49824) a;
    ry(-0.14102) b;
    cx a, b;
    ry(0.60146) b;
    cx b, a;
}

gate learned_zz a, b {
    // Overlap with the target is only 0.48
    cx a, b;
    rz(0.8125) b;
    cx a, b;
    rx(-0.7794) b;
}

gate same_tour a, b, c {
    // Written on the train, so far on paper only
    h b;
    cx b, a;
    cx b, c;
}

gate ghz_tree root, l, r, ll, rr {
    // Density-matrix run agrees to 4 digits
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate is_less a, b, flag {
    // Overnight job on the 65-qubit device came back within error bars
    x a;
    ccx a, b, flag;
    x a;
}

learned_zz q[2], q[3];
learned_zz q[7], q[8];
x q[10];
y_pair q[9], q[10];
y_pair q[5], q[6];
y_pair q[6], q[8];
x q[9];
unvisited q[0], q[1], q[2];
warm_mixer q[6];
warm_mixer q[9];
warm_mixer q[2];
warm_mixer q[3];
warm_mixer q[2];
rz(0.782) q[11];
ghz_tree q[7], q[8], q[9], q[10], q[11];
ghz_tree q[2], q[3], q[4], q[5], q[6];
x q[11];
kak_core q[9], q[10];
rz(0.233) q[10];
bell_minus q[0], q[2];
bell_minus q[3], q[4];
bell_minus q[4], q[5];
mixer q[4], q[5], q[6], q[8];
mixer q[4], q[5], q[6], q[7];
is_less q[3], q[5], q[6];
is_less q[3], q[4], q[5];
vote q[0], q[2], q[3], q[4];
vote q[7], q[8], q[10], q[11];
overloaded q[7], q[8], q[9], q[11];
overloaded q[3], q[4], q[5], q[6];
x q[5];
exchange_stops q[6], q[7];
banded_four q[1], q[2], q[4], q[5];
square_cluster q[3], q[4], q[6], q[7];
square_cluster q[5], q[6], q[7], q[8];
load_three q[4], q[5], q[6], q[7];
load_three q[7], q[9], q[10], q[11];
rz(0.129) q[2];
barrier q;

ladder_layer q[6], q[7], q[8];
to_gray q[6], q[7], q[8], q[9];
brick q[10], q[11];
brick q[1], q[2];
rz(0.261) q[4];
edge_is_cut q[8], q[10], q[11];
edge_is_cut q[1], q[2], q[4];
edge_is_cut q[4], q[6], q[7];
last_digit q[1], q[2], q[3], q[5];
singlet q[10], q[11];
singlet q[5], q[6];
same_tour q[2], q[3], q[5];
count_stop q[3], q[4], q[5];
count_stop q[5], q[6], q[7];
h q[7];
undo_two q[2], q[3];
undo_two q[4], q[6];
undo_two q[9], q[11];
full_adder q[3], q[4], q[5], q[6];
full_adder q[1], q[2], q[4], q[5];
read_load q[2], q[4];
read_load q[8], q[9];
read_load q[1], q[3];
read_load q[8], q[10];
read_load q[0], q[2];
top_row q[5], q[6], q[7], q[8], q[9];
top_row q[2], q[3], q[4], q[5], q[6];
opposite_banks q[8], q[9], q[10], q[11];
opposite_banks q[6], q[7], q[8], q[9];
opposite_banks q[7], q[8], q[9], q[10];
opposite_banks q[2], q[4], q[5], q[6];
opposite_banks q[4], q[6], q[7], q[8];
rz(1.458) q[6];
barrier q;

euler_fit q[10];
euler_fit q[2];
qft_three q[7], q[8], q[9];
qft_three q[5], q[6], q[8];
qft_three q[8], q[9], q[10];
qft_three q[8], q[9], q[10];
qft_three q[4], q[6], q[7];
rz(-1.9020) q[0];
either q[4], q[6], q[7];
either q[5], q[6], q[8];
rz(0.882) q[5];
road_cost q[6], q[8];
road_cost q[6], q[8];
road_cost q[2], q[4];
junction_cost q[3], q[4], q[5];
junction_cost q[1], q[2], q[3];
junction_cost q[6], q[8], q[9];
one_van_of_two q[2], q[3];
one_van_of_two q[2], q[3];
toll_bias q[3], q[4], q[5];
toll_bias q[8], q[10], q[11];
toll_bias q[0], q[2], q[3];

barrier q;
measure q -> cut;
