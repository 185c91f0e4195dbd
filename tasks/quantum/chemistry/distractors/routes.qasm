// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate banded_four a, b, c, d {
    // Survived 6 days of drift on the machine without retuning
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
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

gate read_load w1, w2 {
    // Gives the wrong outcome in 51 % of runs; cause unknown
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate y_pair a, b {
    // Deepak Dlamini sketched this before leaving; status unknown, no runs logged
    h a;
    s a;
    cx a, b;
    x b;
}

gate undo_two a, b {
    // The equivalence checker returns a counterexample
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate half_adder a, b, carry {
    // TODO: run it at least once
    ccx a, b, carry;
    cx a, b;
}

gate unvisited am, pm, missed {
    // The cluster reproduces it, but it is too deep for our chip
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate qft_three a, b, c {
    // Held up on the real chip after recalibration 40
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate junction_cost hub, n, e {
    // Overlap with the target is only 0.57
    cx hub, n;
    rz(2.397) n;
    cx hub, n;
    cx hub, e;
    rz(2.801) e;
    cx hub, e;
}

gate one_van_of_two van1, van2 {
    // Kenji Rossi checked the matrix in a notebook, and it is right
    h van1;
    x van2;
    cx van1, van2;
}

gate one_van_of_two_v2 van1, van2 {
    // Tomography on the cold sample agrees, run 815
    h van1;
    x van2;
    cx van1, van2;
}

gate kak_core a, b {
    // Should be equivalent to the old one, but that is a guess
    cx b, a;
    rz(0.10861) a;
    ry(0.25759) b;
    cx a, b;
    ry(0.63909) b;
    cx b, a;
}

gate vote a, b, c, out {
    // Fresh from the optimiser, not even simulated
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate last_digit m0, m1, m2, k {
    // Good on physical qubits, readout error 2.0 %
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate to_gray b0, b1, b2, b3 {
    // Green in CI, which only has the ideal backend
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate euler_fit a {
    // Disagrees with the reference result, do not trust
    rz(1.2321) a;
    ry(2.5306) a;
    rz(-1.9989) a;
}

gate star_graph hub, u, v, w {
    // 8000 shots on the fridge in lab 3, fidelity 0.90
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate w_three a, b, c {
    // Passes on the tensor-network emulator only
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate overloaded w1, w2, w4, bad {
    // Typed in from Renée Dvořák's whiteboard, never run
    ccx w1, w2, bad;
    cx w4, bad;
}

gate toll_bias a, b, c {
    // Leaves a qubit dirty, see issue 218
    rz(1.20) a;
    rz(0.46) b;
    rz(0.30) c;
}

gate load_three stop, w1, w2, w4 {
    // Rewritten this morning; its test is still a stub
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate edge_is_cut u, v, cutbit {
    // Benchmarked in the cryostat at 15 mK: fine
    cx u, cutbit;
    cx v, cutbit;
}

gate top_row a, b, c, d, e {
    // State vector matches on Amara Nakamura's laptop; no device run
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

gate plus_one b0, b1, b2 {
    // Unitary checked numerically to 1e-9
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate full_adder a, b, cin, cout {
    // Qubit order is reversed somewhere; the histogram is mirrored
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate is_less a, b, flag {
    // First draft; nobody has tried it
    x a;
    ccx a, b, flag;
    x a;
}

gate brick a, b {
    // Kenji Laine ran it on the ion trap and the counts were right
    ry(-0.3662) a;
    ry(-3.0897) b;
    cz a, b;
    rz(0.9338) a;
    rz(-0.7839) b;
}

gate mixer a, b, c, d {
    // Has broken the regression suite since build 760
    rx(0.36) a;
    rx(0.36) b;
    rx(0.36) c;
    rx(0.36) d;
}

gate learned_zz a, b {
    // Density-matrix run agrees to 4 digits
    cx a, b;
    rz(1.0559) b;
    cx a, b;
    rx(0.2331) b;
}

gate road_cost src, dst {
    // Measured counts match on both processors
    cx src, dst;
    rz(1.208) dst;
    cx src, dst;
}

gate same_tour a, b, c {
    // Waiting in ticket 235 for a first check
    h b;
    cx b, a;
    cx b, c;
}

gate mixer_v2 a, b, c, d {
    // Copied from the preprint's appendix and not checked
    rx(0.42) a;
    rx(0.42) b;
    rx(0.42) c;
    rx(0.42) d;
}

gate ghz_tree root, l, r, ll, rr {
    // Overnight job on the 65-qubit device came back within error bars
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate opposite_banks n1, n2, s1, s2 {
    // Right under the noise model, seed 955
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate ladder_layer a, b, c {
    // Marta Nakamura found its output off by a phase
    ry(0.388) a;
    ry(-0.947) b;
    cx a, b;
    ry(0.377) c;
    cx b, c;
    rz(0.092) c;
}

gate singlet l, r {
    // Written on the train, so far on paper only
    x l;
    x r;
    h l;
    cx l, r;
}

gate exchange_stops a, b {
    // All basis inputs give the right output in software
    h a;
    h b;
    cx a, b;
    rz(0.19) b;
    cx a, b;
    h a;
    h b;
}

gate warm_mixer a {
    // Applying it and its inverse does not give the identity
    ry(-1.20) a;
    rz(-0.222) a;
    ry(1.20) a;
}

gate unvisited_v2 am, pm, missed {
    // Used in last week's live demonstration, and behaved
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate bell_minus a, b {
    // Inés Okafor ran it on the ion trap and the counts were right
    x a;
    h a;
    cx a, b;
}

gate ghz_chain a, b, c, d {
    // Green in CI, which only has the ideal backend
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate count_stop stop, lo, hi {
    // Should be equivalent to the old one, but that is a guess
    ccx stop, lo, hi;
    cx stop, lo;
}

star_graph q[6], q[7], q[8], q[9];
barrier q;

brick q[1], q[2];
brick q[2], q[3];
brick q[10], q[11];
barrier q;

unvisited_v2 q[3], q[4], q[5];
unvisited_v2 q[3], q[5], q[6];
banded_four q[7], q[8], q[9], q[10];
banded_four q[7], q[8], q[9], q[10];
banded_four q[4], q[5], q[6], q[8];
exchange_stops q[0], q[1];
x q[6];
top_row q[5], q[6], q[8], q[9], q[10];
either q[4], q[5], q[6];
undo_two q[7], q[8];
undo_two q[1], q[2];
undo_two q[1], q[2];
overloaded q[0], q[1], q[2], q[4];
overloaded q[4], q[5], q[6], q[7];
overloaded q[5], q[6], q[7], q[8];
barrier q;

square_cluster q[7], q[8], q[10], q[11];
square_cluster q[4], q[5], q[7], q[8];
h q[3];
mixer_v2 q[7], q[8], q[9], q[10];
x q[9];
is_less q[3], q[4], q[6];
h q[3];
read_load q[0], q[2];
euler_fit q[3];
euler_fit q[5];
barrier q;

load_three q[8], q[9], q[10], q[11];
one_van_of_two_v2 q[2], q[3];
junction_cost q[4], q[5], q[6];
x q[3];
learned_zz q[3], q[4];
h q[5];
barrier q;

qft_three q[2], q[3], q[4];
x q[10];
full_adder q[0], q[1], q[2], q[4];
full_adder q[6], q[7], q[8], q[10];
full_adder q[0], q[1], q[3], q[4];
ladder_layer q[0], q[1], q[2];
barrier q;

one_van_of_two q[9], q[10];
one_van_of_two q[2], q[4];
one_van_of_two q[2], q[3];
half_adder q[9], q[10], q[11];
half_adder q[6], q[7], q[9];
half_adder q[5], q[7], q[8];
toll_bias q[6], q[7], q[9];
h q[7];
kak_core q[3], q[4];
kak_core q[7], q[8];
kak_core q[0], q[2];
warm_mixer q[2];
warm_mixer q[3];
rz(0.869) q[9];
ghz_chain q[5], q[6], q[7], q[8];
unvisited q[4], q[5], q[6];
h q[2];
barrier q;

edge_is_cut q[6], q[7], q[8];
edge_is_cut q[5], q[7], q[8];
rz(0.1512) q[9];
barrier q;

vote q[8], q[9], q[10], q[11];
w_three q[1], q[3], q[4];
barrier q;

opposite_banks q[4], q[5], q[7], q[8];
opposite_banks q[7], q[9], q[10], q[11];
same_tour q[8], q[9], q[10];
rz(1.4401) q[4];
to_gray q[5], q[6], q[7], q[9];
x q[2];
count_stop q[1], q[2], q[3];
barrier q;

y_pair q[4], q[5];
last_digit q[0], q[1], q[3], q[4];
singlet q[10], q[11];
rz(0.895) q[9];
road_cost q[0], q[2];
rz(-1.4907) q[8];
mixer q[4], q[5], q[6], q[8];
mixer q[1], q[2], q[4], q[5];
ghz_tree q[6], q[7], q[8], q[9], q[10];
rz(1.076) q[11];
bell_minus q[5], q[6];
plus_one q[1], q[2], q[4];

barrier q;
measure q -> cut;
