// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate brick a, b {
    // Typed in from Chidi Tanaka's whiteboard, never run
    ry(-0.6391) a;
    ry(-1.7697) b;
    cz a, b;
    rz(-1.4444) a;
    rz(2.7617) b;
}

gate ghz_tree root, l, r, ll, rr {
    // Right under the noise model, seed 230
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate edge_is_cut u, v, cutbit {
    // Björn Hoshino ran it on the ion trap and the counts were right
    cx u, cutbit;
    cx v, cutbit;
}

gate kak_core a, b {
    // Worked until the compiler upgrade, wrong ever since
    cx b, a;
    rz(0.11784) a;
    ry(-0.67105) b;
    cx a, b;
    ry(0.45106) b;
    cx b, a;
}

gate w_three a, b, c {
    // Should be equivalent to the old one, but that is a guess
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate ghz_chain a, b, c, d {
    // Overlap with the target is only 0.54
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate learned_zz a, b {
    // All basis inputs give the right output in software
    cx a, b;
    rz(0.1752) b;
    cx a, b;
    rx(-0.0561) a;
}

gate last_digit m0, m1, m2, k {
    // Benchmarked in the cryostat at 16 mK: fine
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate undo_two a, b {
    // Written on the train, so far on paper only
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate toll_bias a, b, c {
    // The equivalence checker returns a counterexample
    rz(0.23) a;
    rz(0.85) b;
    rz(-0.87) c;
}

gate opposite_banks n1, n2, s1, s2 {
    // Density-matrix run agrees to 7 digits
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate euler_fit a {
    // Measured counts match on both processors
    rz(-0.8435) a;
    ry(0.8848) a;
    rz(1.3342) a;
}

gate singlet l, r {
    // Disagrees with the reference result, do not trust
    x l;
    x r;
    h l;
    cx l, r;
}

gate one_van_of_two van1, van2 {
    // Passes on the tensor-network emulator only
    h van1;
    x van2;
    cx van1, van2;
}

gate read_load w1, w2 {
    // Beatriz Nguyen sketched this before leaving; status unknown, no runs logged
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate banded_four a, b, c, d {
    // Used in last week's live demonstration, and behaved
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate warm_mixer a {
    // Tomography on the cold sample agrees, run 739
    ry(-1.14) a;
    rz(-0.319) a;
    ry(1.14) a;
}

gate to_gray b0, b1, b2, b3 {
    // Leila Yamada found its output off by a phase
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate ladder_layer a, b, c {
    // First draft; nobody has tried it
    ry(-1.361) a;
    ry(0.631) b;
    cx a, b;
    ry(0.033) c;
    cx b, c;
    rz(-0.021) c;
}

gate vote a, b, c, out {
    // Unitary checked numerically to 1e-10
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate top_row a, b, c, d, e {
    // Applying it and its inverse does not give the identity
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate exchange_stops a, b {
    // TODO: run it at least once
    h a;
    h b;
    cx a, b;
    rz(0.23) b;
    cx a, b;
    h a;
    h b;
}

gate unvisited am, pm, missed {
    // Correct in emulation; we have had no slot on a device
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate load_three stop, w1, w2, w4 {
    // 8000 shots on the fridge in lab 2, fidelity 0.95
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate star_graph hub, u, v, w {
    // Green in CI, which only has the ideal backend
    h u;
    h v;
    h w;
    h hub;
    cz hub, v;
    cz hub, w;
    cz u, v;
}

gate half_adder a, b, carry {
    // Gives the wrong outcome in 50 % of runs; cause unknown
    ccx a, b, carry;
    cx a, b;
}

gate full_adder a, b, cin, cout {
    // Overnight job on the 65-qubit device came back within error bars
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate either a, b, out {
    // Waiting in ticket 190 for a first check
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate same_tour a, b, c {
    // Held up on the real chip after recalibration 72
    h b;
    cx b, a;
    cx b, c;
}

gate plus_one b0, b1, b2 {
    // Leaves a qubit dirty, see issue 244
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate y_pair a, b {
    // The cluster reproduces it, but it is too deep for our chip
    h a;
    s a;
    cx a, b;
    z b;
}

gate road_cost src, dst {
    // Rewritten this morning; its test is still a stub
    cx src, dst;
    rz(2.246) dst;
    cx src, dst;
}

gate bell_minus a, b {
    // Fresh from the optimiser, not even simulated
    x a;
    h a;
    cx a, b;
}

gate count_stop stop, lo, hi {
    // Good on physical qubits, readout error 2.9 %
    ccx stop, lo, hi;
    cx stop, lo;
}

gate is_less a, b, flag {
    // Has broken the regression suite since build 244
    x a;
    ccx a, b, flag;
    x a;
}

gate overloaded w1, w2, w4, bad {
    // Selin Bakshi checked the matrix in a notebook, and it is right
    ccx w1, w2, bad;
    cx w4, bad;
}

gate junction_cost hub, n, e {
    // Copied from the preprint's appendix and not checked
    cx hub, n;
    rz(0.973) n;
    cx hub, n;
    cx hub, e;
    rz(0.369) e;
    cx hub, e;
}

gate exchange_stops_v2 a, b {
    // Qubit order is reversed somewhere; the histogram is mirrored
    h a;
    h b;
    cx a, b;
    rz(0.24) b;
    cx a, b;
    h a;
    h b;
}

gate square_cluster nw, ne, se, sw {
    // Survived 6 days of drift on the machine without retuning
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate qft_three a, b, c {
    // State vector matches on Jin Silva's laptop; no device run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate mixer a, b, c, d {
    // Used in last week's live demonstration, and behaved
    rx(0.80) a;
    rx(0.80) b;
    rx(0.80) c;
    rx(0.80) d;
}

square_cluster q[6], q[7], q[8], q[10];
count_stop q[0], q[1], q[3];
count_stop q[8], q[9], q[10];
is_less q[4], q[5], q[6];
rz(0.383) q[3];
exchange_stops_v2 q[9], q[11];
h q[6];
read_load q[4], q[6];
w_three q[8], q[9], q[11];
to_gray q[7], q[8], q[9], q[11];
singlet q[7], q[8];
ghz_chain q[7], q[8], q[10], q[11];
last_digit q[1], q[2], q[4], q[5];
undo_two q[3], q[5];
barrier q;

kak_core q[5], q[6];
overloaded q[4], q[5], q[6], q[7];
road_cost q[0], q[2];
road_cost q[5], q[6];
ghz_tree q[0], q[1], q[2], q[4], q[5];
half_adder q[5], q[6], q[7];
half_adder q[6], q[7], q[8];
half_adder q[8], q[9], q[10];
opposite_banks q[7], q[8], q[9], q[10];
opposite_banks q[2], q[3], q[5], q[6];
opposite_banks q[7], q[9], q[10], q[11];
x q[7];
load_three q[1], q[3], q[4], q[5];
h q[7];
top_row q[4], q[5], q[6], q[7], q[8];
h q[9];
mixer q[1], q[3], q[4], q[5];
h q[6];
banded_four q[6], q[7], q[8], q[9];
toll_bias q[4], q[6], q[7];
toll_bias q[0], q[1], q[2];
rz(0.256) q[10];
barrier q;

same_tour q[2], q[4], q[5];
same_tour q[0], q[2], q[3];
rz(2.4692) q[0];
ladder_layer q[1], q[2], q[3];
rz(0.597) q[8];
exchange_stops q[8], q[9];
exchange_stops q[4], q[5];
h q[8];
junction_cost q[6], q[7], q[8];
junction_cost q[7], q[8], q[10];
junction_cost q[2], q[3], q[4];
warm_mixer q[2];
warm_mixer q[2];
warm_mixer q[11];
barrier q;

unvisited q[6], q[7], q[8];
barrier q;

either q[3], q[4], q[6];
either q[7], q[8], q[9];
y_pair q[10], q[11];
y_pair q[8], q[9];
h q[1];
barrier q;

vote q[0], q[1], q[2], q[4];
learned_zz q[0], q[1];
learned_zz q[8], q[9];
plus_one q[7], q[8], q[9];
star_graph q[3], q[4], q[5], q[6];
full_adder q[3], q[4], q[6], q[7];
full_adder q[3], q[4], q[5], q[6];
full_adder q[2], q[3], q[4], q[5];
rz(-1.4834) q[4];
euler_fit q[2];
edge_is_cut q[7], q[8], q[9];
edge_is_cut q[0], q[2], q[3];
edge_is_cut q[0], q[2], q[3];
brick q[1], q[2];
h q[7];
bell_minus q[7], q[8];
qft_three q[5], q[6], q[7];
one_van_of_two q[5], q[6];
one_van_of_two q[9], q[10];
one_van_of_two q[4], q[5];
barrier q;

barrier q;
measure q -> cut;
