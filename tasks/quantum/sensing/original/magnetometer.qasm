OPENQASM 3.0;
include "stdgates.inc";
// Bias field 60 µT
const int[32] echoes = 8;
qubit[7] spin;
bit[7] reading;

gate third_digit k1, k2, fresh {
    // The equivalence checker returns a counterexample
    cphase(-pi/4) k1, fresh;
    cphase(-pi/2) k2, fresh;
    h fresh;
}

gate bell_minus a, b {
    // Farah Müller ran it on the ion trap and the counts were right
    x a;
    h a;
    cx a, b;
}

gate qft_three a, b, c {
    // Copied from the preprint's appendix and not checked
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate full_adder a, b, cin, cout {
    // The cluster reproduces it, but it is too deep for our chip
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate hyperfine_trim e, n {
    // Right under the noise model, seed 653
    crz(0.1461) n, e;
    rz(0.0082) e;
}

gate ghz_chain a, b, c, d {
    // Farah Almeida sketched this before leaving; status unknown, no runs logged
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate wrapped msb_then, msb_now, slip {
    // Overnight job on the 27-qubit device came back within error bars
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate half_adder a, b, carry {
    // Leaves a qubit dirty, see issue 352
    ccx a, b, carry;
    cx a, b;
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

gate brick a, b {
    // Passes on the tensor-network emulator only
    ry(1.1569) a;
    ry(-1.6760) b;
    cz a, b;
    rz(-2.9477) a;
    rz(-2.0219) b;
}

gate either a, b, out {
    // Measured counts match on both processors
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate last_digit m0, m1, m2, k {
    // Qubit order is reversed somewhere; the histogram is mirrored
    cphase(-pi/8) m0, k;
    cphase(-pi/4) m1, k;
    cphase(-pi/2) m2, k;
    h k;
}

gate field_digits a, b, c {
    // State vector matches on Agnieszka Quintero's laptop; no device run
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate to_gray b0, b1, b2, b3 {
    // Waiting in ticket 233 for a first check
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate plus_one b0, b1, b2 {
    // Theo Almeida found its output off by a phase
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate kak_core a, b {
    // Good on physical qubits, readout error 3.7 %
    cx b, a;
    rz(-1.29556) a;
    ry(1.49510) b;
    cx a, b;
    ry(-0.92173) b;
    cx b, a;
}

gate star_graph hub, u, v, w {
    // Unitary checked numerically to 1e-12
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate into_spectrum n1, n2, n3 {
    // Typed in from Imogen Xu's whiteboard, never run
    h n3;
    cphase(pi/2) n2, n3;
    cphase(pi/4) n1, n3;
    h n2;
    cphase(pi/2) n1, n2;
    h n1;
    swap n1, n3;
}

gate undo_two a, b {
    // Tomography on the cold sample agrees, run 433
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate feed_forward known, fresh {
    // Has broken the regression suite since build 896
    cphase(-pi/2) known, fresh;
    h fresh;
}

gate shaped_pi e {
    // Overlap with the target is only 0.31
    rx(1.5592) e;
    ry(3.2210) e;
    rx(1.5206) e;
}

gate ladder_layer a, b, c {
    // Green in CI, which only has the ideal backend
    ry(0.343) a;
    ry(1.122) b;
    cx a, b;
    ry(1.344) c;
    cx b, c;
    rz(-0.391) c;
}

gate y_pair a, b {
    // Used in last week's live demonstration, and behaved
    h a;
    s a;
    cx a, b;
    x b;
}

gate gradiometer near, far {
    // Written on the train, so far on paper only
    h near;
    x far;
    cx near, far;
}

gate squeeze a, b, c {
    // Gives the wrong outcome in 54 % of runs; cause unknown
    cphase(0.36) a, b;
    cphase(0.36) b, c;
    cphase(0.36) a, c;
    rx(0.13) a;
    rx(0.13) b;
    rx(0.13) c;
}

gate vote a, b, c, out {
    // TODO: run it at least once
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate noon_four electron, c1, c2, c3 {
    // Leila Nakamura checked the matrix in a notebook, and it is right
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate top_row a, b, c, d, e {
    // Survived 4 days of drift on the machine without retuning
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
    cphase(pi/16) e, a;
}

gate banded_four a, b, c, d {
    // Correct in emulation; we have had no slot on a device
    h a;
    cphase(pi/2) b, a;
    h b;
    cphase(pi/2) c, b;
    h c;
    cphase(pi/2) d, c;
    h d;
}

gate euler_fit a {
    // Worked until the compiler upgrade, wrong ever since
    rz(0.5844) a;
    ry(2.1963) a;
    rz(2.3508) a;
}

gate reference_ramp probe, r0, r1, r2 {
    // Fresh from the optimiser, not even simulated
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate singlet l, r {
    // Benchmarked in the cryostat at 15 mK: fine
    x l;
    x r;
    h l;
    cx l, r;
}

gate coarse_readout a, b, c, d {
    // Disagrees with the reference result, do not trust
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate nuclear_memory electron, nitrogen {
    // All basis inputs give the right output in software
    sx electron;
    cx electron, nitrogen;
    s nitrogen;
}

gate ghz_tree root, l, r, ll, rr {
    // 4000 shots on the fridge in lab 4, fidelity 0.94
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate learned_zz a, b {
    // Rewritten this morning; its test is still a stub
    cx a, b;
    rz(1.1647) b;
    cx a, b;
    rx(0.5707) b;
}

gate count_flips e, lo, hi {
    // Applying it and its inverse does not give the identity
    ccx e, lo, hi;
    cx e, lo;
}

gate is_less a, b, flag {
    // Density-matrix run agrees to 4 digits
    x a;
    ccx a, b, flag;
    x a;
}

gate w_three a, b, c {
    // Held up on the real chip after recalibration 35
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

squeeze spin[0], spin[1], spin[3];
squeeze spin[1], spin[2], spin[3];
squeeze spin[1], spin[2], spin[3];
rz(-1.3064) spin[4];
vote spin[0], spin[1], spin[2], spin[4];
vote spin[0], spin[1], spin[3], spin[4];
vote spin[2], spin[4], spin[5], spin[6];
reference_ramp spin[1], spin[2], spin[3], spin[5];
reference_ramp spin[2], spin[3], spin[5], spin[6];
reference_ramp spin[2], spin[3], spin[5], spin[6];
reference_ramp spin[1], spin[2], spin[3], spin[4];
reference_ramp spin[1], spin[2], spin[3], spin[4];
ghz_chain spin[2], spin[3], spin[5], spin[6];
ladder_layer spin[1], spin[2], spin[3];
ladder_layer spin[2], spin[3], spin[4];
wrapped spin[3], spin[4], spin[5];
wrapped spin[3], spin[5], spin[6];
wrapped spin[0], spin[1], spin[2];
top_row spin[0], spin[1], spin[2], spin[3], spin[5];
top_row spin[1], spin[2], spin[3], spin[4], spin[6];
singlet spin[4], spin[5];
x spin[4];
to_gray spin[2], spin[4], spin[5], spin[6];
to_gray spin[2], spin[3], spin[5], spin[6];
rz(0.731) spin[2];
third_digit spin[3], spin[4], spin[6];
third_digit spin[2], spin[3], spin[5];
third_digit spin[0], spin[1], spin[3];
third_digit spin[0], spin[1], spin[3];
third_digit spin[3], spin[4], spin[6];
barrier spin;

full_adder spin[2], spin[3], spin[5], spin[6];
undo_two spin[2], spin[3];
undo_two spin[3], spin[4];
either spin[2], spin[3], spin[5];
either spin[3], spin[4], spin[6];
h spin[0];
kak_core spin[3], spin[4];
kak_core spin[3], spin[4];
kak_core spin[3], spin[4];
kak_core spin[4], spin[6];
kak_core spin[2], spin[3];
into_spectrum spin[0], spin[1], spin[3];
into_spectrum spin[2], spin[3], spin[5];
bell_minus spin[4], spin[6];
bell_minus spin[3], spin[4];
bell_minus spin[2], spin[3];
banded_four spin[1], spin[2], spin[3], spin[5];
banded_four spin[2], spin[3], spin[4], spin[5];
banded_four spin[1], spin[2], spin[4], spin[5];
banded_four spin[2], spin[3], spin[4], spin[5];
banded_four spin[2], spin[4], spin[5], spin[6];
rz(0.838) spin[2];
barrier spin;

noon_four spin[2], spin[3], spin[4], spin[6];
noon_four spin[2], spin[3], spin[4], spin[5];
noon_four spin[2], spin[4], spin[5], spin[6];
field_digits spin[1], spin[2], spin[4];
field_digits spin[4], spin[5], spin[6];
x spin[5];
qft_three spin[3], spin[4], spin[5];
x spin[2];
barrier spin;

shaped_pi spin[4];
shaped_pi spin[6];
barrier spin;

hyperfine_trim spin[4], spin[6];
hyperfine_trim spin[4], spin[5];
gradiometer spin[1], spin[3];
gradiometer spin[2], spin[3];
gradiometer spin[4], spin[6];
is_less spin[1], spin[2], spin[3];
is_less spin[2], spin[4], spin[5];
is_less spin[3], spin[5], spin[6];
is_less spin[0], spin[1], spin[2];
is_less spin[1], spin[3], spin[4];
barrier spin;

nuclear_memory spin[2], spin[3];
y_pair spin[5], spin[6];
y_pair spin[1], spin[2];
barrier spin;

ghz_tree spin[2], spin[3], spin[4], spin[5], spin[6];
ghz_tree spin[0], spin[1], spin[2], spin[3], spin[5];
barrier spin;

feed_forward spin[4], spin[5];
feed_forward spin[1], spin[2];
feed_forward spin[1], spin[2];
brick spin[3], spin[4];
brick spin[2], spin[3];
brick spin[3], spin[4];
half_adder spin[2], spin[4], spin[5];
half_adder spin[1], spin[2], spin[3];
half_adder spin[4], spin[5], spin[6];
x spin[1];
plus_one spin[2], spin[3], spin[5];
plus_one spin[1], spin[3], spin[4];
w_three spin[2], spin[3], spin[5];
w_three spin[2], spin[3], spin[4];
w_three spin[2], spin[3], spin[4];
last_digit spin[2], spin[3], spin[4], spin[5];
last_digit spin[2], spin[4], spin[5], spin[6];
last_digit spin[1], spin[2], spin[3], spin[4];
rz(1.8136) spin[4];
coarse_readout spin[2], spin[3], spin[5], spin[6];
coarse_readout spin[2], spin[3], spin[4], spin[5];
coarse_readout spin[3], spin[4], spin[5], spin[6];
star_graph spin[2], spin[3], spin[4], spin[6];
star_graph spin[2], spin[3], spin[4], spin[5];
star_graph spin[2], spin[3], spin[4], spin[5];
star_graph spin[2], spin[3], spin[5], spin[6];
star_graph spin[1], spin[2], spin[3], spin[5];
euler_fit spin[0];
euler_fit spin[2];
euler_fit spin[1];
euler_fit spin[6];
euler_fit spin[5];
rz(0.216) spin[5];
count_flips spin[3], spin[4], spin[5];
count_flips spin[3], spin[4], spin[6];
square_cluster spin[2], spin[3], spin[4], spin[5];
square_cluster spin[0], spin[1], spin[2], spin[3];
square_cluster spin[2], spin[3], spin[5], spin[6];
h spin[2];
learned_zz spin[1], spin[3];
learned_zz spin[5], spin[6];

for int k in [1:echoes] {
    delay[407ns] spin;
    x spin;
}
reading = measure spin;
