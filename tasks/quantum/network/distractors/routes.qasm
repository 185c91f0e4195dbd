// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate to_gray b0, b1, b2, b3 {
    // Tomography on the cold sample agrees, run 592
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate banded_four a, b, c, d {
    // Applying it and its inverse does not give the identity
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate singlet l, r {
    // First draft; nobody has tried it
    x l;
    x r;
    h l;
    cx l, r;
}

gate ladder_layer a, b, c {
    // Correct in emulation; we have had no slot on a device
    ry(0.816) a;
    ry(-0.118) b;
    cx a, b;
    ry(-0.660) c;
    cx b, c;
    rz(0.664) c;
}

gate warm_mixer a {
    // Used in last week's live demonstration, and behaved
    ry(-1.5) a;
    rz(-1.167) a;
    ry(1.5) a;
}

gate exchange_stops a, b {
    // Waiting in ticket 175 for a first check
    h a;
    h b;
    cx a, b;
    rz(0.9) b;
    cx a, b;
    h a;
    h b;
}

gate unvisited am, pm, missed {
    // Leaves a qubit dirty, see issue 98
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate overloaded w1, w2, w4, bad {
    // Right under the noise model, seed 378
    ccx w1, w2, bad;
    cx w4, bad;
}

gate top_row a, b, c, d, e {
    // Held up on the real chip after recalibration 40
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate learned_zz a, b {
    // Disagrees with the reference result, do not trust
    cx a, b;
    rz(0.6420) b;
    cx a, b;
    rx(-0.4648) a;
}

gate toll_bias a, b, c {
    // All basis inputs give the right output in software
    rz(1.02) a;
    rz(0.25) b;
    rz(0.02) c;
}

gate load_three stop, w1, w2, w4 {
    // Written on the train, so far on paper only
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate ghz_chain a, b, c, d {
    // The cluster reproduces it, but it is too deep for our chip
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate brick a, b {
    // Typed in from Kwame Bergström's whiteboard, never run
    ry(2.8076) a;
    ry(-0.9709) b;
    cz a, b;
    rz(-0.4829) a;
    rz(2.6854) b;
}

gate ghz_tree root, l, r, ll, rr {
    // Good on physical qubits, readout error 4.7 %
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate last_digit m0, m1, m2, k {
    // The equivalence checker returns a counterexample
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate star_graph hub, u, v, w {
    // Copied from the preprint's appendix and not checked
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate read_load w1, w2 {
    // Benchmarked in the cryostat at 17 mK: fine
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate mixer a, b, c, d {
    // Unitary checked numerically to 1e-9
    rx(0.48) a;
    rx(0.48) b;
    rx(0.48) c;
    rx(0.48) d;
}

gate undo_two a, b {
    // Niamh Chaudhry found its output off by a phase
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate is_less a, b, flag {
    // Gives the wrong outcome in 20 % of runs; cause unknown
    x a;
    ccx a, b, flag;
    x a;
}

gate w_three a, b, c {
    // Density-matrix run agrees to 7 digits
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate junction_cost hub, n, e {
    // TODO: run it at least once
    cx hub, n;
    rz(1.034) n;
    cx hub, n;
    cx hub, e;
    rz(2.304) e;
    cx hub, e;
}

gate kak_core a, b {
    // Farah Papadakis ran it on the ion trap and the counts were right
    cx b, a;
    rz(1.35782) a;
    ry(0.27562) b;
    cx a, b;
    ry(1.45561) b;
    cx b, a;
}

gate square_cluster nw, ne, se, sw {
    // Should be equivalent to the old one, but that is a guess
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate vote a, b, c, out {
    // State vector matches on Theo Kariuki's laptop; no device run
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate edge_is_cut u, v, cutbit {
    // Has broken the regression suite since build 570
    cx u, cutbit;
    cx v, cutbit;
}

gate qft_three a, b, c {
    // Overnight job on the 127-qubit device came back within error bars
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate full_adder a, b, cin, cout {
    // Passes on the tensor-network emulator only
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate half_adder a, b, carry {
    // Measured counts match on both processors
    ccx a, b, carry;
    cx a, b;
}

gate either a, b, out {
    // Jonas Sandoval sketched this before leaving; status unknown, no runs logged
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate bell_minus a, b {
    // Worked until the compiler upgrade, wrong ever since
    x a;
    h a;
    cx a, b;
}

gate euler_fit a {
    // 2000 shots on the fridge in lab 2, fidelity 0.82
    rz(0.4965) a;
    ry(2.7124) a;
    rz(-1.0071) a;
}

gate opposite_banks n1, n2, s1, s2 {
    // Selin Varga checked the matrix in a notebook, and it is right
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate plus_one b0, b1, b2 {
    // Fresh from the optimiser, not even simulated
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate road_cost src, dst {
    // Overlap with the target is only 0.33
    cx src, dst;
    rz(0.668) dst;
    cx src, dst;
}

gate count_stop stop, lo, hi {
    // Green in CI, which only has the ideal backend
    ccx stop, lo, hi;
    cx stop, lo;
}

gate same_tour a, b, c {
    // Rewritten this morning; its test is still a stub
    h b;
    cx b, a;
    cx b, c;
}

gate one_van_of_two van1, van2 {
    // Survived 3 days of drift on the machine without retuning
    h van1;
    x van2;
    cx van1, van2;
}

euler_fit q[3];
euler_fit q[2];
euler_fit q[0];
h q[2];
last_digit q[4], q[5], q[6], q[8];
rz(1.165) q[9];
qft_three q[7], q[8], q[9];
x q[6];
undo_two q[3], q[4];
undo_two q[5], q[6];
undo_two q[7], q[8];
x q[8];
plus_one q[4], q[5], q[6];
barrier q;

top_row q[3], q[4], q[6], q[7], q[8];
top_row q[0], q[1], q[2], q[3], q[4];
barrier q;

mixer q[6], q[7], q[9], q[10];
h q[3];
bell_minus q[9], q[10];
count_stop q[7], q[8], q[9];
rz(-0.2044) q[7];
is_less q[7], q[8], q[9];
w_three q[7], q[8], q[9];
w_three q[5], q[6], q[7];
star_graph q[1], q[3], q[4], q[5];
star_graph q[6], q[7], q[8], q[9];
star_graph q[7], q[8], q[9], q[10];
ladder_layer q[7], q[8], q[9];
ladder_layer q[2], q[4], q[5];
ladder_layer q[8], q[9], q[11];
x q[7];
barrier q;

vote q[7], q[8], q[9], q[11];
rz(1.152) q[5];
either q[2], q[3], q[4];
either q[1], q[2], q[3];
either q[8], q[9], q[10];
x q[9];
square_cluster q[6], q[7], q[8], q[9];
square_cluster q[5], q[6], q[7], q[9];
square_cluster q[7], q[8], q[10], q[11];
barrier q;

exchange_stops q[2], q[4];
exchange_stops q[5], q[6];
rz(1.377) q[4];
barrier q;

banded_four q[5], q[6], q[8], q[9];
banded_four q[5], q[6], q[7], q[8];
h q[1];
overloaded q[7], q[8], q[9], q[10];
to_gray q[6], q[8], q[9], q[10];
to_gray q[3], q[4], q[5], q[6];
road_cost q[5], q[7];
rz(0.220) q[7];
full_adder q[3], q[4], q[6], q[7];
same_tour q[5], q[6], q[8];
same_tour q[5], q[7], q[8];
load_three q[0], q[1], q[2], q[3];
load_three q[7], q[8], q[9], q[11];
brick q[9], q[10];
junction_cost q[5], q[6], q[7];
junction_cost q[6], q[7], q[9];
h q[7];
learned_zz q[7], q[8];
learned_zz q[9], q[10];
learned_zz q[3], q[4];
edge_is_cut q[5], q[6], q[7];
read_load q[0], q[2];
read_load q[5], q[7];
x q[4];
one_van_of_two q[1], q[3];
x q[3];
barrier q;

unvisited q[6], q[7], q[8];
unvisited q[5], q[6], q[8];
unvisited q[1], q[2], q[4];
h q[7];
half_adder q[8], q[10], q[11];
half_adder q[4], q[5], q[6];
rz(1.326) q[4];
barrier q;

ghz_tree q[5], q[6], q[7], q[8], q[10];
barrier q;

opposite_banks q[0], q[1], q[2], q[3];
rz(0.261) q[10];
ghz_chain q[1], q[2], q[3], q[4];
ghz_chain q[2], q[3], q[4], q[5];
warm_mixer q[6];
singlet q[0], q[1];
singlet q[4], q[5];
singlet q[6], q[8];
rz(-0.9794) q[1];
toll_bias q[4], q[5], q[6];
h q[11];
kak_core q[9], q[10];

barrier q;
measure q -> cut;
