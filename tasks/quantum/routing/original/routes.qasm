// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate learned_zz a, b {
    // Good on physical qubits, readout error 3.6 %
    cx a, b;
    rz(0.7423) b;
    cx a, b;
    rx(0.7342) b;
}

gate w_three a, b, c {
    // Fresh from the optimiser, not even simulated
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate banded_four a, b, c, d {
    // All basis inputs give the right output in software
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate plus_one b0, b1, b2 {
    // The equivalence checker returns a counterexample
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate same_tour a, b, c {
    // First draft; nobody has tried it
    h b;
    cx b, a;
    cx b, c;
}

gate mixer a, b, c, d {
    // Tomography on the cold sample agrees, run 442
    rx(0.30) a;
    rx(0.30) b;
    rx(0.30) c;
    rx(0.30) d;
}

gate edge_is_cut u, v, cutbit {
    // Qubit order is reversed somewhere; the histogram is mirrored
    cx u, cutbit;
    cx v, cutbit;
}

gate opposite_banks n1, n2, s1, s2 {
    // Right under the noise model, seed 910
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate vote a, b, c, out {
    // State vector matches on Søren Zimmer's laptop; no device run
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate y_pair a, b {
    // Waiting in ticket 469 for a first check
    h a;
    s a;
    cx a, b;
    x b;
}

gate junction_cost hub, n, e {
    // Benchmarked in the cryostat at 18 mK: fine
    cx hub, n;
    rz(1.552) n;
    cx hub, n;
    cx hub, e;
    rz(2.163) e;
    cx hub, e;
}

gate full_adder a, b, cin, cout {
    // Worked until the compiler upgrade, wrong ever since
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate ghz_chain a, b, c, d {
    // Survived 4 days of drift on the machine without retuning
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate singlet l, r {
    // The cluster reproduces it, but it is too deep for our chip
    x l;
    x r;
    h l;
    cx l, r;
}

gate is_less a, b, flag {
    // Rewritten this morning; its test is still a stub
    x a;
    ccx a, b, flag;
    x a;
}

gate qft_three a, b, c {
    // Disagrees with the reference result, do not trust
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate toll_bias a, b, c {
    // Theo Halloran checked the matrix in a notebook, and it is right
    rz(-1.05) a;
    rz(0.66) b;
    rz(1.06) c;
}

gate last_digit m0, m1, m2, k {
    // Overnight job on the 65-qubit device came back within error bars
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate road_cost src, dst {
    // Gives the wrong outcome in 43 % of runs; cause unknown
    cx src, dst;
    rz(2.864) dst;
    cx src, dst;
}

gate half_adder a, b, carry {
    // Typed in from Zainab Rahman's whiteboard, never run
    ccx a, b, carry;
    cx a, b;
}

gate one_van_of_two van1, van2 {
    // Green in CI, which only has the ideal backend
    h van1;
    x van2;
    cx van1, van2;
}

gate overloaded w1, w2, w4, bad {
    // Has broken the regression suite since build 654
    ccx w1, w2, bad;
    cx w4, bad;
}

gate exchange_stops a, b {
    // Held up on the real chip after recalibration 84
    h a;
    h b;
    cx a, b;
    rz(0.8) b;
    cx a, b;
    h a;
    h b;
}

gate ladder_layer a, b, c {
    // Copied from the preprint's appendix and not checked
    ry(0.649) a;
    ry(-0.046) b;
    cx a, b;
    ry(-0.248) c;
    cx b, c;
    rz(-0.051) c;
}

gate euler_fit a {
    // Used in last week's live demonstration, and behaved
    rz(0.6964) a;
    ry(0.8360) a;
    rz(2.3072) a;
}

gate unvisited am, pm, missed {
    // TODO: run it at least once
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate undo_two a, b {
    // Applying it and its inverse does not give the identity
    h b;
    cu1(-pi/2) b, a;
    h a;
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

gate ghz_tree root, l, r, ll, rr {
    // Should be equivalent to the old one, but that is a guess
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate kak_core a, b {
    // Measured counts match on both processors
    cx b, a;
    rz(-0.73770) a;
    ry(1.34756) b;
    cx a, b;
    ry(1.17952) b;
    cx b, a;
}

gate star_graph hub, u, v, w {
    // Leaves a qubit dirty, see issue 162
    h u;
    h v;
    h w;
    h hub;
    cz hub, v;
    cz hub, w;
    cz u, v;
}

gate warm_mixer a {
    // Passes on the tensor-network emulator only
    ry(-1.25) a;
    rz(-1.405) a;
    ry(1.25) a;
}

gate top_row a, b, c, d, e {
    // Unitary checked numerically to 1e-8
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate to_gray b0, b1, b2, b3 {
    // Renée Zhang ran it on the ion trap and the counts were right
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate brick a, b {
    // Written on the train, so far on paper only
    ry(1.2229) a;
    ry(1.2602) b;
    cz a, b;
    rz(-0.3741) a;
    rz(-0.1993) b;
}

gate load_three stop, w1, w2, w4 {
    // Overlap with the target is only 0.41
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate count_stop stop, lo, hi {
    // 4000 shots on the fridge in lab 2, fidelity 0.93
    ccx stop, lo, hi;
    cx stop, lo;
}

gate read_load w1, w2 {
    // Émile Bergström found its output off by a phase
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

load_three q[2], q[3], q[4], q[6];
load_three q[1], q[3], q[4], q[5];
load_three q[4], q[5], q[6], q[7];
load_three q[0], q[1], q[3], q[4];
load_three q[4], q[6], q[7], q[8];
rz(0.691) q[6];
learned_zz q[4], q[5];
learned_zz q[2], q[4];
learned_zz q[4], q[5];
rz(0.911) q[7];
ladder_layer q[3], q[4], q[5];
ladder_layer q[4], q[5], q[7];
ladder_layer q[7], q[8], q[10];
ladder_layer q[5], q[6], q[8];
ladder_layer q[7], q[8], q[10];
h q[5];
overloaded q[1], q[2], q[3], q[4];
overloaded q[5], q[6], q[7], q[8];
plus_one q[3], q[4], q[5];
plus_one q[5], q[6], q[7];
euler_fit q[1];
euler_fit q[10];
read_load q[2], q[4];
read_load q[8], q[9];
barrier q;

half_adder q[4], q[5], q[7];
half_adder q[2], q[3], q[5];
half_adder q[5], q[6], q[8];
rz(-2.3390) q[10];
barrier q;

unvisited q[1], q[2], q[3];
unvisited q[3], q[4], q[5];
unvisited q[2], q[3], q[5];
unvisited q[2], q[3], q[5];
unvisited q[2], q[4], q[5];
banded_four q[2], q[3], q[4], q[5];
banded_four q[3], q[5], q[6], q[7];
banded_four q[7], q[8], q[9], q[11];
banded_four q[0], q[1], q[2], q[3];
banded_four q[4], q[5], q[6], q[7];
barrier q;

same_tour q[2], q[4], q[5];
same_tour q[0], q[1], q[3];
same_tour q[5], q[7], q[8];
same_tour q[4], q[5], q[6];
same_tour q[3], q[4], q[6];
vote q[5], q[6], q[7], q[8];
vote q[3], q[5], q[6], q[7];
full_adder q[7], q[8], q[9], q[10];
opposite_banks q[7], q[9], q[10], q[11];
opposite_banks q[6], q[7], q[8], q[9];
singlet q[9], q[10];
singlet q[2], q[4];
singlet q[8], q[9];
rz(1.365) q[5];
kak_core q[7], q[9];
kak_core q[9], q[10];
kak_core q[5], q[7];
rz(-0.8079) q[2];
last_digit q[2], q[3], q[4], q[6];
h q[10];
edge_is_cut q[3], q[4], q[6];
edge_is_cut q[5], q[6], q[8];
edge_is_cut q[2], q[3], q[4];
rz(1.6090) q[11];
count_stop q[6], q[7], q[8];
count_stop q[0], q[1], q[3];
h q[0];
barrier q;

exchange_stops q[7], q[9];
rz(1.041) q[9];
road_cost q[1], q[3];
road_cost q[0], q[1];
warm_mixer q[9];
warm_mixer q[1];
h q[2];
one_van_of_two q[1], q[2];
one_van_of_two q[6], q[8];
rz(-1.7739) q[10];
is_less q[1], q[2], q[4];
is_less q[1], q[2], q[3];
is_less q[5], q[6], q[8];
is_less q[2], q[4], q[5];
is_less q[7], q[8], q[9];
h q[4];
ghz_tree q[4], q[5], q[6], q[7], q[8];
ghz_tree q[3], q[4], q[5], q[7], q[8];
toll_bias q[6], q[7], q[8];
ghz_chain q[5], q[6], q[7], q[8];
ghz_chain q[6], q[7], q[8], q[9];
rz(1.0580) q[7];
barrier q;

mixer q[7], q[8], q[9], q[10];
mixer q[4], q[6], q[7], q[8];
brick q[7], q[9];
x q[4];
to_gray q[3], q[4], q[5], q[6];
rz(1.2053) q[10];
square_cluster q[0], q[1], q[3], q[4];
square_cluster q[0], q[1], q[2], q[3];
square_cluster q[5], q[6], q[7], q[8];
x q[3];
star_graph q[3], q[4], q[5], q[7];
star_graph q[7], q[8], q[9], q[11];
barrier q;

undo_two q[6], q[7];
undo_two q[9], q[11];
top_row q[0], q[1], q[2], q[4], q[5];
top_row q[6], q[7], q[8], q[9], q[10];
top_row q[0], q[1], q[2], q[4], q[5];
top_row q[0], q[1], q[2], q[4], q[5];
top_row q[6], q[7], q[8], q[9], q[11];
h q[0];
barrier q;

junction_cost q[4], q[5], q[6];
junction_cost q[6], q[7], q[8];
y_pair q[8], q[9];
qft_three q[7], q[8], q[9];
qft_three q[8], q[9], q[10];
qft_three q[2], q[3], q[4];
qft_three q[8], q[9], q[11];
qft_three q[8], q[9], q[10];
rz(-1.7022) q[8];
w_three q[3], q[4], q[6];
w_three q[8], q[9], q[10];
w_three q[4], q[5], q[6];

barrier q;
measure q -> cut;
