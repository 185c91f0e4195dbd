// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate exchange_stops a, b {
    // Zainab Haddad checked the matrix in a notebook, and it is right
    h a;
    h b;
    cx a, b;
    rz(0.22) b;
    cx a, b;
    h a;
    h b;
}

gate warm_mixer a {
    // Waiting in ticket 423 for a first check
    ry(-1.13) a;
    rz(-1.072) a;
    ry(1.13) a;
}

gate last_digit m0, m1, m2, k {
    // Survived 7 days of drift on the machine without retuning
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate unvisited am, pm, missed {
    // Has broken the regression suite since build 254
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate full_adder a, b, cin, cout {
    // Amara Reyes found its output off by a phase
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate to_gray b0, b1, b2, b3 {
    // Held up on the real chip after recalibration 28
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate edge_is_cut u, v, cutbit {
    // First draft; nobody has tried it
    cx u, cutbit;
    cx v, cutbit;
}

gate bell_minus a, b {
    // Density-matrix run agrees to 5 digits
    x a;
    h a;
    cx a, b;
}

gate count_stop stop, lo, hi {
    // Correct in emulation; we have had no slot on a device
    ccx stop, lo, hi;
    cx stop, lo;
}

gate overloaded w1, w2, w4, bad {
    // Benchmarked in the cryostat at 16 mK: fine
    ccx w1, w2, bad;
    cx w4, bad;
}

gate undo_two a, b {
    // The equivalence checker returns a counterexample
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate ladder_layer a, b, c {
    // Olek Moreau sketched this before leaving; status unknown, no runs logged
    ry(0.849) a;
    ry(-0.176) b;
    cx a, b;
    ry(-0.163) c;
    cx b, c;
    rz(0.195) c;
}

gate banded_four a, b, c, d {
    // Overlap with the target is only 0.36
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate y_pair a, b {
    // Used in last week's live demonstration, and behaved
    h a;
    s a;
    cx a, b;
    x b;
}

gate brick a, b {
    // Right under the noise model, seed 712
    ry(-2.9386) a;
    ry(0.3212) b;
    cz a, b;
    rz(0.6450) a;
    rz(2.8117) b;
}

gate singlet l, r {
    // Should be equivalent to the old one, but that is a guess
    x l;
    x r;
    h l;
    cx l, r;
}

gate mixer a, b, c, d {
    // The cluster reproduces it, but it is too deep for our chip
    rx(0.33) a;
    rx(0.33) b;
    rx(0.33) c;
    rx(0.33) d;
}

gate toll_bias a, b, c {
    // Copied from the preprint's appendix and not checked
    rz(-0.12) a;
    rz(0.66) b;
    rz(-1.07) c;
}

gate same_tour a, b, c {
    // Good on physical qubits, readout error 1.2 %
    h b;
    cx b, a;
    cx b, c;
}

gate learned_zz a, b {
    // Worked until the compiler upgrade, wrong ever since
    cx a, b;
    rz(1.3478) b;
    cx a, b;
    rx(-0.6369) a;
}

gate one_van_of_two van1, van2 {
    // Fresh from the optimiser, not even simulated
    h van1;
    x van2;
    cx van1, van2;
}

gate road_cost src, dst {
    // Disagrees with the reference result, do not trust
    cx src, dst;
    rz(1.035) dst;
    cx src, dst;
}

gate load_three stop, w1, w2, w4 {
    // Deepak Papadakis ran it on the ion trap and the counts were right
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate qft_three a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate star_graph hub, u, v, w {
    // Green in CI, which only has the ideal backend
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate top_row a, b, c, d, e {
    // Typed in from Zainab Schäfer's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate junction_cost hub, n, e {
    // Measured counts match on both processors
    cx hub, n;
    rz(1.068) n;
    cx hub, n;
    cx hub, e;
    rz(0.961) e;
    cx hub, e;
}

gate plus_one b0, b1, b2 {
    // Qubit order is reversed somewhere; the histogram is mirrored
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate kak_core a, b {
    // Written on the train, so far on paper only
    cx b, a;
    rz(-1.05360) a;
    ry(0.87210) b;
    cx a, b;
    ry(-1.28381) b;
    cx b, a;
}

gate euler_fit a {
    // Overnight job on the 27-qubit device came back within error bars
    rz(-2.7844) a;
    ry(0.6315) a;
    rz(-3.0564) a;
}

gate read_load w1, w2 {
    // Leaves a qubit dirty, see issue 136
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate ghz_chain a, b, c, d {
    // Unitary checked numerically to 1e-8
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate opposite_banks n1, n2, s1, s2 {
    // All basis inputs give the right output in software
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate is_less a, b, flag {
    // Gives the wrong outcome in 48 % of runs; cause unknown
    x a;
    ccx a, b, flag;
    x a;
}

kak_core q[5], q[6];
kak_core q[0], q[2];
kak_core q[5], q[7];
kak_core q[0], q[2];
kak_core q[9], q[11];
singlet q[8], q[10];
singlet q[9], q[11];
qft_three q[7], q[8], q[9];
qft_three q[2], q[3], q[4];
qft_three q[3], q[5], q[6];
qft_three q[8], q[9], q[11];
qft_three q[6], q[7], q[8];
barrier q;

count_stop q[2], q[3], q[4];
rz(1.000) q[2];
barrier q;

y_pair q[3], q[5];
y_pair q[9], q[10];
y_pair q[10], q[11];
y_pair q[8], q[9];
y_pair q[1], q[3];
h q[6];
barrier q;

full_adder q[6], q[7], q[9], q[10];
read_load q[2], q[3];
read_load q[9], q[11];
warm_mixer q[2];
warm_mixer q[2];
warm_mixer q[1];
edge_is_cut q[3], q[5], q[6];
edge_is_cut q[1], q[2], q[3];
edge_is_cut q[1], q[2], q[4];
h q[4];
star_graph q[2], q[4], q[5], q[6];
x q[7];
bell_minus q[2], q[3];
bell_minus q[2], q[3];
banded_four q[8], q[9], q[10], q[11];
top_row q[2], q[3], q[4], q[5], q[6];
top_row q[0], q[1], q[2], q[3], q[5];
rz(0.839) q[0];
exchange_stops q[8], q[10];
exchange_stops q[5], q[6];
unvisited q[8], q[9], q[10];
undo_two q[8], q[9];
h q[2];
road_cost q[8], q[9];
road_cost q[8], q[9];
road_cost q[0], q[1];
road_cost q[4], q[5];
road_cost q[8], q[10];
h q[6];
same_tour q[5], q[6], q[7];
same_tour q[8], q[10], q[11];
barrier q;

euler_fit q[10];
euler_fit q[6];
barrier q;

load_three q[6], q[7], q[8], q[9];
load_three q[7], q[8], q[10], q[11];
load_three q[5], q[7], q[8], q[9];
load_three q[3], q[4], q[6], q[7];
load_three q[7], q[8], q[9], q[11];
plus_one q[8], q[10], q[11];
plus_one q[8], q[10], q[11];
ghz_chain q[3], q[4], q[5], q[7];
ghz_chain q[1], q[2], q[3], q[4];
ghz_chain q[3], q[4], q[5], q[7];
ghz_chain q[7], q[8], q[9], q[10];
ghz_chain q[3], q[4], q[5], q[6];
learned_zz q[7], q[8];
x q[10];
is_less q[4], q[6], q[7];
is_less q[3], q[4], q[5];
is_less q[1], q[3], q[4];
is_less q[5], q[7], q[8];
is_less q[7], q[9], q[10];
mixer q[2], q[3], q[5], q[6];
mixer q[3], q[4], q[5], q[6];
junction_cost q[1], q[2], q[3];
junction_cost q[8], q[9], q[10];
junction_cost q[8], q[10], q[11];
h q[7];
barrier q;

ladder_layer q[9], q[10], q[11];
ladder_layer q[8], q[10], q[11];
rz(1.6567) q[3];
to_gray q[2], q[3], q[5], q[6];
to_gray q[5], q[7], q[8], q[9];
to_gray q[5], q[6], q[7], q[9];
to_gray q[6], q[7], q[8], q[10];
to_gray q[2], q[4], q[5], q[6];
h q[5];
barrier q;

brick q[10], q[11];
brick q[1], q[2];
barrier q;

overloaded q[4], q[5], q[7], q[8];
overloaded q[8], q[9], q[10], q[11];
overloaded q[5], q[6], q[8], q[9];
toll_bias q[7], q[8], q[9];
toll_bias q[7], q[9], q[10];
opposite_banks q[5], q[7], q[8], q[9];
opposite_banks q[1], q[2], q[4], q[5];
opposite_banks q[3], q[4], q[5], q[6];
opposite_banks q[4], q[5], q[6], q[7];
opposite_banks q[5], q[7], q[8], q[9];
rz(-2.4765) q[5];
one_van_of_two q[0], q[1];
one_van_of_two q[7], q[8];
h q[2];
last_digit q[7], q[8], q[9], q[10];
last_digit q[0], q[2], q[3], q[4];

barrier q;
measure q -> cut;
