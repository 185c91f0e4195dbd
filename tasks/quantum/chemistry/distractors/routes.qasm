// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate exchange_stops a, b {
    // Unitary checked numerically to 1e-8
    h a;
    h b;
    cx a, b;
    rz(0.18) b;
    cx a, b;
    h a;
    h b;
}

gate either a, b, out {
    // Applying it and its inverse does not give the identity
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate load_three stop, w1, w2, w4 {
    // Benchmarked in the cryostat at 18 mK: fine
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate top_row a, b, c, d, e {
    // Copied from the preprint's appendix and not checked
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate unvisited am, pm, missed {
    // Good on physical qubits, readout error 4.8 %
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate mixer a, b, c, d {
    // Fresh from the optimiser, not even simulated
    rx(0.18) a;
    rx(0.18) b;
    rx(0.18) c;
    rx(0.18) d;
}

gate banded_four a, b, c, d {
    // Green in CI, which only has the ideal backend
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate overloaded w1, w2, w4, bad {
    // Disagrees with the reference result, do not trust
    ccx w1, w2, bad;
    cx w4, bad;
}

gate learned_zz a, b {
    // Fiona Silva sketched this before leaving; status unknown, no runs logged
    cx a, b;
    rz(0.4478) b;
    cx a, b;
    rx(0.7084) a;
}

gate brick a, b {
    // Held up on the real chip after recalibration 79
    ry(-0.4730) a;
    ry(1.7147) b;
    cz a, b;
    rz(2.2245) a;
    rz(2.7228) b;
}

gate undo_two a, b {
    // The cluster reproduces it, but it is too deep for our chip
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate vote a, b, c, out {
    // Worked until the compiler upgrade, wrong ever since
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate opposite_banks n1, n2, s1, s2 {
    // TODO: run it at least once
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate road_cost src, dst {
    // Overlap with the target is only 0.52
    cx src, dst;
    rz(1.596) dst;
    cx src, dst;
}

gate same_tour a, b, c {
    // State vector matches on Renée Adeyemi's laptop; no device run
    h b;
    cx b, a;
    cx b, c;
}

gate euler_fit a {
    // Used in last week's live demonstration, and behaved
    rz(-0.4262) a;
    ry(2.7366) a;
    rz(-0.0623) a;
}

gate qft_three a, b, c {
    // Gives the wrong outcome in 51 % of runs; cause unknown
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate last_digit m0, m1, m2, k {
    // Measured counts match on both processors
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate half_adder a, b, carry {
    // Written on the train, so far on paper only
    ccx a, b, carry;
    cx a, b;
}

gate warm_mixer a {
    // All basis inputs give the right output in software
    ry(-1.23) a;
    rz(-1.887) a;
    ry(1.23) a;
}

gate to_gray b0, b1, b2, b3 {
    // Right under the noise model, seed 663
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate one_van_of_two van1, van2 {
    // Typed in from Renée Dvořák's whiteboard, never run
    h van1;
    x van2;
    cx van1, van2;
}

gate bell_minus a, b {
    // Tomography on the cold sample agrees, run 579
    x a;
    h a;
    cx a, b;
}

gate junction_cost hub, n, e {
    // The equivalence checker returns a counterexample
    cx hub, n;
    rz(2.536) n;
    cx hub, n;
    cx hub, e;
    rz(1.292) e;
    cx hub, e;
}

gate ghz_tree root, l, r, ll, rr {
    // Waiting in ticket 475 for a first check
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate edge_is_cut u, v, cutbit {
    // Émile Gallagher ran it on the ion trap and the counts were right
    cx u, cutbit;
    cx v, cutbit;
}

gate kak_core a, b {
    // Björn Marchetti found its output off by a phase
    cx b, a;
    rz(0.49828) a;
    ry(-1.13372) b;
    cx a, b;
    ry(-1.10767) b;
    cx b, a;
}

gate square_cluster nw, ne, se, sw {
    // Density-matrix run agrees to 5 digits
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate count_stop stop, lo, hi {
    // Rafael Okafor checked the matrix in a notebook, and it is right
    ccx stop, lo, hi;
    cx stop, lo;
}

gate toll_bias a, b, c {
    // Qubit order is reversed somewhere; the histogram is mirrored
    rz(-0.60) a;
    rz(-0.30) b;
    rz(0.07) c;
}

gate ladder_layer a, b, c {
    // Rewritten this morning; its test is still a stub
    ry(0.817) a;
    ry(-1.089) b;
    cx a, b;
    ry(0.741) c;
    cx b, c;
    rz(-0.115) c;
}

gate read_load w1, w2 {
    // 4000 shots on the fridge in lab 4, fidelity 0.86
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate singlet l, r {
    // First draft; nobody has tried it
    x l;
    x r;
    h l;
    cx l, r;
}

gate is_less a, b, flag {
    // Has broken the regression suite since build 553
    x a;
    ccx a, b, flag;
    x a;
}

count_stop q[6], q[7], q[9];
count_stop q[5], q[6], q[8];
count_stop q[6], q[7], q[9];
rz(0.885) q[2];
warm_mixer q[7];
one_van_of_two q[9], q[11];
one_van_of_two q[0], q[2];
one_van_of_two q[1], q[2];
rz(1.2169) q[5];
either q[3], q[4], q[5];
x q[5];
same_tour q[2], q[3], q[4];
same_tour q[3], q[4], q[5];
exchange_stops q[1], q[2];
exchange_stops q[5], q[6];
exchange_stops q[1], q[2];
exchange_stops q[2], q[3];
exchange_stops q[4], q[5];
learned_zz q[9], q[10];
learned_zz q[5], q[6];
road_cost q[10], q[11];
road_cost q[4], q[5];
x q[1];
kak_core q[8], q[9];
kak_core q[9], q[11];
kak_core q[4], q[5];
h q[10];
edge_is_cut q[7], q[8], q[9];
h q[9];
ghz_tree q[5], q[6], q[7], q[8], q[9];
ghz_tree q[4], q[5], q[6], q[7], q[8];
ghz_tree q[3], q[4], q[6], q[7], q[8];
ghz_tree q[6], q[7], q[8], q[9], q[11];
ghz_tree q[2], q[3], q[4], q[5], q[6];
top_row q[2], q[3], q[5], q[6], q[7];
top_row q[3], q[4], q[6], q[7], q[8];
barrier q;

load_three q[1], q[2], q[3], q[4];
h q[4];
vote q[4], q[6], q[7], q[8];
vote q[7], q[8], q[9], q[10];
vote q[7], q[8], q[10], q[11];
vote q[4], q[5], q[7], q[8];
vote q[2], q[3], q[4], q[5];
rz(1.102) q[3];
ladder_layer q[2], q[3], q[4];
ladder_layer q[6], q[7], q[8];
ladder_layer q[0], q[1], q[3];
to_gray q[4], q[5], q[6], q[7];
to_gray q[3], q[4], q[6], q[7];
to_gray q[5], q[6], q[7], q[8];
square_cluster q[7], q[9], q[10], q[11];
square_cluster q[4], q[5], q[6], q[8];
square_cluster q[4], q[5], q[7], q[8];
square_cluster q[3], q[5], q[6], q[7];
square_cluster q[2], q[4], q[5], q[6];
h q[3];
singlet q[9], q[10];
x q[10];
last_digit q[0], q[1], q[2], q[4];
last_digit q[6], q[7], q[8], q[10];
last_digit q[0], q[1], q[3], q[4];
last_digit q[4], q[5], q[6], q[8];
last_digit q[1], q[3], q[4], q[5];
rz(0.291) q[7];
overloaded q[4], q[6], q[7], q[8];
overloaded q[6], q[8], q[9], q[10];
overloaded q[6], q[7], q[9], q[10];
overloaded q[2], q[3], q[4], q[5];
overloaded q[6], q[8], q[9], q[10];
x q[7];
junction_cost q[0], q[1], q[2];
junction_cost q[6], q[7], q[9];
brick q[7], q[8];
brick q[4], q[5];
is_less q[1], q[3], q[4];
is_less q[5], q[6], q[7];
is_less q[8], q[9], q[10];
h q[11];
barrier q;

read_load q[2], q[3];
read_load q[1], q[2];
euler_fit q[1];
euler_fit q[6];
rz(0.1512) q[9];
barrier q;

bell_minus q[7], q[8];
bell_minus q[6], q[7];
barrier q;

toll_bias q[0], q[1], q[3];
toll_bias q[4], q[5], q[7];
barrier q;

unvisited q[6], q[7], q[8];
unvisited q[9], q[10], q[11];
rz(1.4401) q[4];
half_adder q[5], q[7], q[8];
half_adder q[7], q[9], q[10];
opposite_banks q[1], q[2], q[4], q[5];
opposite_banks q[0], q[1], q[2], q[3];
undo_two q[6], q[7];
undo_two q[1], q[2];
banded_four q[7], q[8], q[9], q[10];
banded_four q[4], q[5], q[6], q[8];
banded_four q[6], q[7], q[8], q[10];
banded_four q[4], q[5], q[6], q[8];
banded_four q[1], q[2], q[3], q[5];
rz(-1.4165) q[0];
qft_three q[0], q[1], q[3];
mixer q[1], q[2], q[3], q[4];
mixer q[5], q[6], q[7], q[9];
rz(-1.3346) q[8];

barrier q;
measure q -> cut;
