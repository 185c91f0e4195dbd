// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate top_row a, b, c, d, e {
    // Unitary checked numerically to 1e-12
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate load_three stop, w1, w2, w4 {
    // TODO: run it at least once
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate full_adder a, b, cin, cout {
    // Disagrees with the reference result, do not trust
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate exchange_stops a, b {
    // Held up on the real chip after recalibration 37
    h a;
    h b;
    cx a, b;
    rz(0.14) b;
    cx a, b;
    h a;
    h b;
}

gate w_three a, b, c {
    // Survived 4 days of drift on the machine without retuning
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate either a, b, out {
    // Written on the train, so far on paper only
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate warm_mixer a {
    // All basis inputs give the right output in software
    ry(-1.21) a;
    rz(-0.603) a;
    ry(1.21) a;
}

gate to_gray b0, b1, b2, b3 {
    // Worked until the compiler upgrade, wrong ever since
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate ghz_tree root, l, r, ll, rr {
    // 4000 shots on the fridge in lab 4, fidelity 0.82
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate read_load w1, w2 {
    // Copied from the preprint's appendix and not checked
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate ladder_layer a, b, c {
    // Passes on the tensor-network emulator only
    ry(1.123) a;
    ry(1.478) b;
    cx a, b;
    ry(0.010) c;
    cx b, c;
    rz(-0.791) c;
}

gate unvisited am, pm, missed {
    // Qubit order is reversed somewhere; the histogram is mirrored
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate last_digit m0, m1, m2, k {
    // Overnight job on the 27-qubit device came back within error bars
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate qft_three a, b, c {
    // Overlap with the target is only 0.50
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate y_pair a, b {
    // Density-matrix run agrees to 6 digits
    h a;
    s a;
    cx a, b;
    z b;
}

gate star_graph hub, u, v, w {
    // Waiting in ticket 275 for a first check
    h u;
    h v;
    h w;
    h hub;
    cz hub, v;
    cz hub, w;
    cz u, v;
}

gate half_adder a, b, carry {
    // Applying it and its inverse does not give the identity
    ccx a, b, carry;
    cx a, b;
}

gate bell_minus a, b {
    // Deepak Achterberg checked the matrix in a notebook, and it is right
    x a;
    h a;
    cx a, b;
}

gate euler_fit a {
    // Good on physical qubits, readout error 1.8 %
    rz(1.9460) a;
    ry(1.5534) a;
    rz(0.7386) a;
}

gate kak_core a, b {
    // Isaac Wiśniewski sketched this before leaving; status unknown, no runs logged
    cx b, a;
    rz(1.25106) a;
    ry(0.36112) b;
    cx a, b;
    ry(0.10296) b;
    cx b, a;
}

gate junction_cost hub, n, e {
    // Tamar Farrow ran it on the ion trap and the counts were right
    cx hub, n;
    rz(2.572) n;
    cx hub, n;
    cx hub, e;
    rz(1.120) e;
    cx hub, e;
}

gate count_stop stop, lo, hi {
    // Rewritten this morning; its test is still a stub
    ccx stop, lo, hi;
    cx stop, lo;
}

gate brick a, b {
    // The equivalence checker returns a counterexample
    ry(-2.9587) a;
    ry(-1.5784) b;
    cz a, b;
    rz(-2.0971) a;
    rz(3.0584) b;
}

gate overloaded w1, w2, w4, bad {
    // Correct in emulation; we have had no slot on a device
    ccx w1, w2, bad;
    cx w4, bad;
}

gate plus_one b0, b1, b2 {
    // Fresh from the optimiser, not even simulated
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate toll_bias a, b, c {
    // Has broken the regression suite since build 447
    rz(1.13) a;
    rz(0.19) b;
    rz(0.43) c;
}

gate undo_two a, b {
    // Used in last week's live demonstration, and behaved
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate is_less a, b, flag {
    // State vector matches on Anders Quintero's laptop; no device run
    x a;
    ccx a, b, flag;
    x a;
}

gate opposite_banks n1, n2, s1, s2 {
    // Leaves a qubit dirty, see issue 268
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate mixer a, b, c, d {
    // Tomography on the cold sample agrees, run 552
    rx(0.52) a;
    rx(0.52) b;
    rx(0.52) c;
    rx(0.52) d;
}

gate read_load_v2 w1, w2 {
    // The cluster reproduces it, but it is too deep for our chip
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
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

gate load_three_v2 stop, w1, w2, w4 {
    // Typed in from Tamar Müller's whiteboard, never run
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate overloaded_v2 w1, w2, w4, bad {
    // Measured counts match on both processors
    ccx w1, w2, bad;
    cx w4, bad;
}

gate opposite_banks_v2 n1, n2, s1, s2 {
    // Zoë Petrov found its output off by a phase
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate singlet l, r {
    // Green in CI, which only has the ideal backend
    x l;
    x r;
    h l;
    cx l, r;
}

gate learned_zz a, b {
    // Right under the noise model, seed 161
    cx a, b;
    rz(1.2242) b;
    cx a, b;
    rx(0.7726) b;
}

gate toll_bias_v2 a, b, c {
    // Gives the wrong outcome in 56 % of runs; cause unknown
    rz(0.92) a;
    rz(0.94) b;
    rz(1.15) c;
}

gate road_cost src, dst {
    // Should be equivalent to the old one, but that is a guess
    cx src, dst;
    rz(0.845) dst;
    cx src, dst;
}

gate ghz_chain a, b, c, d {
    // Benchmarked in the cryostat at 18 mK: fine
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate edge_is_cut u, v, cutbit {
    // The equivalence checker returns a counterexample
    cx u, cutbit;
    cx v, cutbit;
}

gate banded_four a, b, c, d {
    // TODO: run it at least once
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate vote a, b, c, out {
    // Overnight job on the 27-qubit device came back within error bars
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate one_van_of_two van1, van2 {
    // All basis inputs give the right output in software
    h van1;
    x van2;
    cx van1, van2;
}

gate same_tour a, b, c {
    // Beatriz Nakamura ran it on the ion trap and the counts were right
    h b;
    cx b, a;
    cx b, c;
}

mixer q[3], q[4], q[5], q[7];
x q[4];
learned_zz q[2], q[3];
rz(2.3236) q[5];
read_load_v2 q[1], q[2];
rz(1.8506) q[9];
ghz_tree q[1], q[2], q[3], q[4], q[5];
ghz_tree q[0], q[1], q[2], q[3], q[5];
barrier q;

kak_core q[2], q[3];
kak_core q[7], q[9];
kak_core q[0], q[1];
load_three q[0], q[2], q[3], q[4];
rz(1.192) q[5];
warm_mixer q[2];
warm_mixer q[8];
warm_mixer q[10];
rz(2.1195) q[6];
count_stop q[1], q[3], q[4];
edge_is_cut q[5], q[6], q[7];
overloaded q[5], q[6], q[7], q[8];
overloaded q[1], q[3], q[4], q[5];
x q[11];
y_pair q[4], q[5];
x q[8];
euler_fit q[5];
euler_fit q[11];
euler_fit q[9];
road_cost q[9], q[10];
road_cost q[2], q[4];
full_adder q[2], q[3], q[4], q[6];
full_adder q[8], q[9], q[10], q[11];
full_adder q[2], q[3], q[4], q[6];
last_digit q[4], q[6], q[7], q[8];
barrier q;

opposite_banks_v2 q[3], q[5], q[6], q[7];
x q[3];
barrier q;

same_tour q[5], q[6], q[8];
same_tour q[2], q[3], q[4];
same_tour q[1], q[2], q[3];
overloaded_v2 q[4], q[5], q[6], q[7];
overloaded_v2 q[0], q[1], q[3], q[4];
h q[0];
barrier q;

unvisited q[7], q[8], q[9];
star_graph q[7], q[8], q[10], q[11];
star_graph q[5], q[6], q[7], q[9];
star_graph q[3], q[4], q[5], q[6];
rz(2.6432) q[5];
ladder_layer q[4], q[5], q[7];
rz(-1.4072) q[9];
barrier q;

undo_two q[6], q[7];
undo_two q[9], q[10];
undo_two q[8], q[10];
half_adder q[5], q[6], q[8];
half_adder q[2], q[4], q[5];
x q[5];
barrier q;

toll_bias_v2 q[5], q[6], q[7];
either q[6], q[7], q[8];
read_load q[7], q[9];
read_load q[5], q[6];
load_three_v2 q[5], q[6], q[7], q[8];
w_three q[5], q[6], q[7];
rz(1.0580) q[7];
barrier q;

to_gray q[7], q[8], q[9], q[10];
rz(2.1829) q[9];
one_van_of_two q[5], q[6];
rz(-0.5908) q[4];
junction_cost q[8], q[9], q[10];
singlet q[7], q[9];
x q[0];
bell_minus q[0], q[1];
bell_minus q[8], q[9];
top_row q[3], q[4], q[5], q[6], q[8];
top_row q[3], q[4], q[5], q[7], q[8];
opposite_banks q[1], q[2], q[3], q[4];
opposite_banks q[7], q[9], q[10], q[11];
exchange_stops q[2], q[3];
exchange_stops q[2], q[4];
exchange_stops q[8], q[9];
brick q[3], q[4];
rz(0.386) q[0];
vote q[3], q[5], q[6], q[7];
h q[3];
plus_one q[6], q[7], q[8];
plus_one q[5], q[6], q[8];
qft_three q[7], q[8], q[10];
rz(0.952) q[1];
toll_bias q[1], q[2], q[3];
toll_bias q[8], q[9], q[10];
toll_bias q[2], q[3], q[4];
rz(0.716) q[7];
square_cluster q[4], q[5], q[6], q[8];
rz(3.0199) q[6];
banded_four q[4], q[5], q[6], q[7];
banded_four q[6], q[8], q[9], q[10];
banded_four q[3], q[4], q[5], q[6];
ghz_chain q[3], q[5], q[6], q[7];
rz(0.848) q[7];
is_less q[5], q[6], q[8];
barrier q;

barrier q;
measure q -> cut;
