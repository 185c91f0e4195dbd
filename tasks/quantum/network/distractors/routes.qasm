// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate banded_four a, b, c, d {
    // Waiting in ticket 436 for a first check
    h a;
    cu1(pi/2) b, a;
    h b;
    cu1(pi/2) c, b;
    h c;
    cu1(pi/2) d, c;
    h d;
}

gate singlet l, r {
    // Good on physical qubits, readout error 2.4 %
    x l;
    x r;
    h l;
    cx l, r;
}

gate ladder_layer a, b, c {
    // Right under the noise model, seed 240
    ry(-1.081) a;
    ry(-0.697) b;
    cx a, b;
    ry(-0.149) c;
    cx b, c;
    rz(-0.448) c;
}

gate top_row a, b, c, d, e {
    // Has broken the regression suite since build 812
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
    cu1(pi/16) e, a;
}

gate edge_is_cut u, v, cutbit {
    // Held up on the real chip after recalibration 26
    cx u, cutbit;
    cx v, cutbit;
}

gate ghz_tree root, l, r, ll, rr {
    // TODO: run it at least once
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate road_cost src, dst {
    // Disagrees with the reference result, do not trust
    cx src, dst;
    rz(1.262) dst;
    cx src, dst;
}

gate overloaded w1, w2, w4, bad {
    // Unitary checked numerically to 1e-9
    ccx w1, w2, bad;
    cx w4, bad;
}

gate warm_mixer a {
    // Leaves a qubit dirty, see issue 377
    ry(-1.8) a;
    rz(-0.476) a;
    ry(1.8) a;
}

gate plus_one b0, b1, b2 {
    // 2000 shots on the fridge in lab 3, fidelity 0.81
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate unvisited am, pm, missed {
    // Passes on the tensor-network emulator only
    x am;
    x pm;
    ccx am, pm, missed;
    x pm;
    x am;
}

gate toll_bias a, b, c {
    // Written on the train, so far on paper only
    rz(-0.62) a;
    rz(-0.45) b;
    rz(1.04) c;
}

gate load_three stop, w1, w2, w4 {
    // Fresh from the optimiser, not even simulated
    cu1(3*pi/4) stop, w4;
    cu1(3*pi/2) stop, w2;
    cu1(pi) stop, w1;
}

gate square_cluster nw, ne, se, sw {
    // Used in last week's live demonstration, and behaved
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
    // State vector matches on Olek Abara's laptop; no device run
    h a;
    h b;
    cx a, b;
    rz(0.10) b;
    cx a, b;
    h a;
    h b;
}

gate star_graph hub, u, v, w {
    // Overlap with the target is only 0.61
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate read_load w1, w2 {
    // Copied from the preprint's appendix and not checked
    h w1;
    cu1(-pi/2) w1, w2;
    h w2;
}

gate mixer a, b, c, d {
    // The equivalence checker returns a counterexample
    rx(0.54) a;
    rx(0.54) b;
    rx(0.54) c;
    rx(0.54) d;
}

gate kak_core a, b {
    // Correct in emulation; we have had no slot on a device
    cx b, a;
    rz(1.42513) a;
    ry(0.61460) b;
    cx a, b;
    ry(-0.56520) b;
    cx b, a;
}

gate ghz_chain a, b, c, d {
    // Tomography on the cold sample agrees, run 770
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate undo_two a, b {
    // Green in CI, which only has the ideal backend
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate vote a, b, c, out {
    // Rewritten this morning; its test is still a stub
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate brick a, b {
    // Worked until the compiler upgrade, wrong ever since
    ry(-2.4019) a;
    ry(1.5214) b;
    cz a, b;
    rz(2.8120) a;
    rz(-1.6587) b;
}

gate last_digit m0, m1, m2, k {
    // Benchmarked in the cryostat at 19 mK: fine
    cu1(-pi/8) m0, k;
    cu1(-pi/4) m1, k;
    cu1(-pi/2) m2, k;
    h k;
}

gate junction_cost hub, n, e {
    // Alejandro Yamada found its output off by a phase
    cx hub, n;
    rz(2.239) n;
    cx hub, n;
    cx hub, e;
    rz(2.524) e;
    cx hub, e;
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

gate either a, b, out {
    // Camille Gallagher ran it on the ion trap and the counts were right
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate count_stop stop, lo, hi {
    // First draft; nobody has tried it
    ccx stop, lo, hi;
    cx stop, lo;
}

gate same_tour a, b, c {
    // Dagny Nakamura checked the matrix in a notebook, and it is right
    h b;
    cx b, a;
    cx b, c;
}

gate learned_zz a, b {
    // Jonas Sandoval sketched this before leaving; status unknown, no runs logged
    cx a, b;
    rz(1.3633) b;
    cx a, b;
    rx(0.7173) b;
}

gate is_less a, b, flag {
    // Measured counts match on both processors
    x a;
    ccx a, b, flag;
    x a;
}

gate opposite_banks n1, n2, s1, s2 {
    // Qubit order is reversed somewhere; the histogram is mirrored
    h n1;
    cx n1, n2;
    cx n1, s1;
    x s1;
    cx s1, s2;
}

gate one_van_of_two van1, van2 {
    // Survived 9 days of drift on the machine without retuning
    h van1;
    x van2;
    cx van1, van2;
}

gate euler_fit a {
    // Gives the wrong outcome in 44 % of runs; cause unknown
    rz(-2.6811) a;
    ry(0.8595) a;
    rz(-3.0679) a;
}

vote q[3], q[5], q[6], q[7];
vote q[4], q[6], q[7], q[8];
vote q[0], q[1], q[2], q[3];
vote q[7], q[9], q[10], q[11];
vote q[1], q[2], q[4], q[5];
toll_bias q[6], q[8], q[9];
rz(-2.0390) q[6];
unvisited q[5], q[6], q[7];
unvisited q[8], q[9], q[10];
rz(1.165) q[9];
plus_one q[7], q[8], q[9];
plus_one q[3], q[4], q[5];
rz(1.448) q[5];
edge_is_cut q[8], q[10], q[11];
edge_is_cut q[7], q[8], q[9];
edge_is_cut q[3], q[4], q[6];
rz(0.285) q[9];
last_digit q[6], q[7], q[9], q[10];
x q[0];
square_cluster q[2], q[3], q[5], q[6];
brick q[3], q[5];
brick q[1], q[3];
overloaded q[6], q[7], q[8], q[10];
overloaded q[5], q[7], q[8], q[9];
mixer q[6], q[7], q[8], q[9];
mixer q[5], q[6], q[8], q[9];
mixer q[1], q[2], q[3], q[5];
count_stop q[5], q[6], q[7];
count_stop q[4], q[5], q[6];
count_stop q[8], q[9], q[10];
top_row q[2], q[3], q[4], q[5], q[6];
top_row q[5], q[6], q[7], q[8], q[9];
undo_two q[5], q[7];
x q[7];
barrier q;

is_less q[7], q[8], q[9];
barrier q;

singlet q[8], q[9];
singlet q[10], q[11];
rz(2.4734) q[7];
barrier q;

learned_zz q[5], q[6];
learned_zz q[7], q[8];
learned_zz q[4], q[5];
learned_zz q[9], q[10];
learned_zz q[3], q[4];
either q[5], q[7], q[8];
either q[7], q[8], q[9];
barrier q;

star_graph q[1], q[2], q[3], q[4];
star_graph q[4], q[6], q[7], q[8];
h q[3];
banded_four q[5], q[6], q[8], q[9];
banded_four q[5], q[6], q[7], q[8];
banded_four q[6], q[7], q[8], q[10];
road_cost q[5], q[6];
road_cost q[10], q[11];
road_cost q[8], q[9];
road_cost q[9], q[10];
road_cost q[2], q[3];
x q[4];
read_load q[5], q[7];
read_load q[1], q[2];
x q[11];
one_van_of_two q[3], q[5];
one_van_of_two q[5], q[7];
exchange_stops q[5], q[7];
exchange_stops q[5], q[6];
exchange_stops q[5], q[7];
euler_fit q[0];
euler_fit q[4];
euler_fit q[1];
h q[3];
ghz_tree q[4], q[5], q[6], q[7], q[9];
opposite_banks q[6], q[8], q[9], q[10];
opposite_banks q[5], q[6], q[7], q[8];
same_tour q[7], q[8], q[9];
same_tour q[4], q[5], q[6];
same_tour q[0], q[1], q[2];
same_tour q[5], q[6], q[7];
same_tour q[8], q[9], q[11];
ghz_chain q[5], q[6], q[8], q[9];
x q[9];
barrier q;

warm_mixer q[8];
x q[3];
barrier q;

qft_three q[6], q[7], q[8];
qft_three q[5], q[6], q[8];
qft_three q[1], q[2], q[4];
qft_three q[5], q[6], q[7];
qft_three q[7], q[8], q[10];
kak_core q[9], q[10];
kak_core q[5], q[6];
rz(1.326) q[4];
barrier q;

junction_cost q[3], q[5], q[6];
junction_cost q[6], q[7], q[9];
rz(0.5511) q[10];
barrier q;

load_three q[2], q[3], q[4], q[5];
load_three q[1], q[2], q[3], q[4];
barrier q;

ladder_layer q[8], q[9], q[10];
ladder_layer q[5], q[6], q[7];
ladder_layer q[0], q[1], q[3];
ladder_layer q[4], q[6], q[7];
ladder_layer q[2], q[4], q[5];
rz(0.519) q[3];
barrier q;

barrier q;
measure q -> cut;
