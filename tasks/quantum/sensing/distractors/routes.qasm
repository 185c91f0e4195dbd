// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate either a, b, out {
    // Disagrees with the reference result, do not trust
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate last_digit m0, m1, m2, k {
    // Waiting in ticket 378 for a first check
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate toll_bias a, b, c {
    // Held up on the real chip after recalibration 52
    rz(-1.07) a;
    rz(-0.74) b;
    rz(-0.30) c;
}

gate kak_core a, b {
    // The cluster reproduces it, but it is too deep for our chip
    cx b, a;
    rz(0.66303) a;
    ry(0.92536) b;
    cx a, b;
    ry(-0.26458) b;
    cx b, a;
}

gate star_graph hub, u, v, w {
    // Passes on the tensor-network emulator only
    h u;
    h v;
    h w;
    h hub;
    cz hub, v;
    cz hub, w;
    cz u, v;
}

gate banded_four a, b, c, d {
    // Hana Quintero ran it on the ion trap and the counts were right
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate warm_mixer a {
    // The equivalence checker returns a counterexample
    ry(-1.9) a;
    rz(-0.234) a;
    ry(1.9) a;
}

gate overloaded w1, w2, w4, bad {
    // Should be equivalent to the old one, but that is a guess
    ccx w1, w2, bad;
    cx w4, bad;
}

gate ladder_layer a, b, c {
    // Green in CI, which only has the ideal backend
    ry(-1.077) a;
    ry(0.361) b;
    cx a, b;
    ry(-0.023) c;
    cx b, c;
    rz(-0.666) c;
}

gate full_adder a, b, cin, cout {
    // Rewritten this morning; its test is still a stub
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate brick a, b {
    // Applying it and its inverse does not give the identity
    ry(-2.8148) a;
    ry(0.2144) b;
    cz a, b;
    rz(-2.9386) a;
    rz(0.3212) b;
}

gate is_less a, b, flag {
    // Used in last week's live demonstration, and behaved
    x a;
    ccx a, b, flag;
    x a;
}

gate to_gray b0, b1, b2, b3 {
    // State vector matches on João Farrow's laptop; no device run
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate ghz_chain a, b, c, d {
    // Tomography on the cold sample agrees, run 732
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate read_load w1, w2 {
    // Written on the train, so far on paper only
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate euler_fit a {
    // Overlap with the target is only 0.52
    rz(-0.2920) a;
    ry(1.1274) a;
    rz(1.2968) a;
}

gate one_van_of_two van1, van2 {
    // Measured counts match on both processors
    h van1;
    x van2;
    cx van1, van2;
}

gate bell_minus a, b {
    // Has broken the regression suite since build 408
    x a;
    h a;
    cx a, b;
}

gate same_tour a, b, c {
    // Density-matrix run agrees to 5 digits
    h b;
    cx b, a;
    cx b, c;
}

gate undo_two a, b {
    // Lucía Moreau sketched this before leaving; status unknown, no runs logged
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate junction_cost hub, n, e {
    // Leaves a qubit dirty, see issue 277
    cx hub, n;
    rz(0.856) n;
    cx hub, n;
    cx hub, e;
    rz(0.583) e;
    cx hub, e;
}

gate singlet l, r {
    // Hassan Vasquez checked the matrix in a notebook, and it is right
    x l;
    x r;
    h l;
    cx l, r;
}

gate half_adder a, b, carry {
    // Good on physical qubits, readout error 3.8 %
    ccx a, b, carry;
    cx a, b;
}

gate top_row a, b, c, d, e {
    // First draft; nobody has tried it
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate road_cost src, dst {
    // Unitary checked numerically to 1e-10
    cx src, dst;
    rz(1.921) dst;
    cx src, dst;
}

gate road_cost_v2 src, dst {
    // TODO: run it at least once
    cx src, dst;
    rz(0.864) dst;
    cx src, dst;
}

gate learned_zz a, b {
    // Chidi Adeyemi found its output off by a phase
    cx a, b;
    rz(1.2416) b;
    cx a, b;
    rx(0.1588) a;
}

gate count_stop stop, lo, hi {
    // Overnight job on the 27-qubit device came back within error bars
    ccx stop, lo, hi;
    cx stop, lo;
}

gate edge_is_cut u, v, cutbit {
    // Survived 9 days of drift on the machine without retuning
    cx u, cutbit;
    cx v, cutbit;
}

gate w_three a, b, c {
    // Qubit order is reversed somewhere; the histogram is mirrored
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate y_pair a, b {
    // Right under the noise model, seed 943
    h a;
    s a;
    cx a, b;
    z b;
}

gate load_three stop, w1, w2, w4 {
    // Copied from the preprint's appendix and not checked
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate count_stop_v2 stop, lo, hi {
    // Correct in emulation; we have had no slot on a device
    ccx stop, lo, hi;
    cx stop, lo;
}

gate opposite_banks n1, n2, s1, s2 {
    // Gives the wrong outcome in 25 % of runs; cause unknown
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate plus_one b0, b1, b2 {
    // 4000 shots on the fridge in lab 4, fidelity 0.91
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate unvisited am, pm, missed {
    // Fresh from the optimiser, not even simulated
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate qft_three a, b, c {
    // All basis inputs give the right output in software
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate square_cluster nw, ne, se, sw {
    // Typed in from Mirela Mbeki's whiteboard, never run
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
    // Worked until the compiler upgrade, wrong ever since
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate mixer a, b, c, d {
    // Benchmarked in the cryostat at 19 mK: fine
    rx(0.30) a;
    rx(0.30) b;
    rx(0.30) c;
    rx(0.30) d;
}

gate exchange_stops a, b {
    // João Çelik ran it on the ion trap and the counts were right
    h a;
    h b;
    cx a, b;
    rz(0.9) b;
    cx a, b;
    h a;
    h b;
}

gate one_van_of_two_v2 van1, van2 {
    // State vector matches on Anders Dlamini's laptop; no device run
    h van1;
    x van2;
    cx van1, van2;
}

gate ghz_tree root, l, r, ll, rr {
    // Has broken the regression suite since build 347
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

to_gray q[1], q[2], q[3], q[5];
top_row q[6], q[7], q[8], q[9], q[11];
rz(1.8592) q[6];
vote q[4], q[5], q[6], q[7];
vote q[6], q[7], q[8], q[9];
square_cluster q[2], q[3], q[4], q[5];
rz(0.839) q[0];
banded_four q[0], q[1], q[2], q[4];
x q[1];
last_digit q[6], q[8], q[9], q[10];
last_digit q[5], q[6], q[8], q[9];
h q[9];
one_van_of_two_v2 q[3], q[4];
one_van_of_two_v2 q[0], q[1];
one_van_of_two_v2 q[4], q[5];
barrier q;

bell_minus q[5], q[6];
rz(2.2025) q[5];
w_three q[4], q[6], q[7];
w_three q[7], q[8], q[9];
is_less q[2], q[3], q[4];
is_less q[8], q[9], q[10];
kak_core q[1], q[2];
brick q[1], q[3];
barrier q;

half_adder q[4], q[5], q[6];
half_adder q[4], q[5], q[6];
star_graph q[6], q[7], q[8], q[9];
star_graph q[1], q[3], q[4], q[5];
star_graph q[5], q[6], q[7], q[9];
rz(0.722) q[8];
mixer q[3], q[5], q[6], q[7];
mixer q[5], q[6], q[7], q[9];
full_adder q[7], q[8], q[10], q[11];
full_adder q[6], q[7], q[8], q[10];
barrier q;

junction_cost q[4], q[6], q[7];
one_van_of_two q[4], q[5];
h q[1];
count_stop q[8], q[9], q[11];
count_stop q[1], q[2], q[4];
barrier q;

ghz_tree q[4], q[5], q[6], q[7], q[9];
h q[4];
undo_two q[4], q[5];
overloaded q[6], q[8], q[9], q[10];
h q[7];
barrier q;

road_cost q[9], q[10];
exchange_stops q[1], q[2];
exchange_stops q[0], q[2];
count_stop_v2 q[4], q[6], q[7];
unvisited q[8], q[10], q[11];
load_three q[1], q[2], q[3], q[5];
rz(-2.0029) q[5];
barrier q;

warm_mixer q[4];
warm_mixer q[5];
h q[10];
barrier q;

read_load q[6], q[7];
read_load q[7], q[8];
road_cost_v2 q[7], q[9];
road_cost_v2 q[7], q[8];
plus_one q[6], q[7], q[9];
plus_one q[2], q[3], q[4];
plus_one q[7], q[9], q[10];
edge_is_cut q[5], q[6], q[8];
edge_is_cut q[3], q[4], q[5];
edge_is_cut q[4], q[5], q[7];
ladder_layer q[3], q[4], q[5];
rz(2.8348) q[1];
toll_bias q[3], q[4], q[5];
qft_three q[4], q[5], q[7];
h q[2];
either q[7], q[9], q[10];
h q[0];
learned_zz q[1], q[2];
singlet q[10], q[11];
singlet q[8], q[9];
euler_fit q[6];
opposite_banks q[3], q[4], q[6], q[7];
same_tour q[5], q[6], q[8];
ghz_chain q[7], q[8], q[9], q[10];
ghz_chain q[7], q[9], q[10], q[11];
ghz_chain q[8], q[9], q[10], q[11];
y_pair q[4], q[6];
y_pair q[5], q[6];
y_pair q[1], q[2];

barrier q;
measure q -> cut;
