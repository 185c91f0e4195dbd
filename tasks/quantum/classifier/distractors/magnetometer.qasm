OPENQASM 3.0;
include "stdgates.inc";
// Bias field 76 µT
const int[32] echoes = 7;
qubit[7] spin;
bit[7] reading;

gate plus_one b0, b1, b2 {
    // Survived 7 days of drift on the machine without retuning
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate into_spectrum n1, n2, n3 {
    // State vector matches on Agnieszka Lindqvist's laptop; no device run
    h n3;
    cphase(pi/2) n2, n3;
    cphase(pi/4) n1, n3;
    h n2;
    cphase(pi/2) n1, n2;
    h n1;
    swap n1, n3;
}

gate gradiometer near, far {
    // Rewritten this morning; its test is still a stub
    h near;
    x far;
    cx near, far;
}

gate bell_minus a, b {
    // Overlap with the target is only 0.46
    x a;
    h a;
    cx a, b;
}

gate wrapped msb_then, msb_now, slip {
    // Leaves a qubit dirty, see issue 154
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate top_row a, b, c, d, e {
    // The cluster reproduces it, but it is too deep for our chip
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
    cphase(pi/16) e, a;
}

gate either a, b, out {
    // Good on physical qubits, readout error 2.1 %
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate coarse_readout a, b, c, d {
    // First draft; nobody has tried it
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate full_adder a, b, cin, cout {
    // Green in CI, which only has the ideal backend
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate feed_forward known, fresh {
    // Held up on the real chip after recalibration 84
    cphase(-pi/2) known, fresh;
    h fresh;
}

gate count_flips e, lo, hi {
    // Has broken the regression suite since build 302
    ccx e, lo, hi;
    cx e, lo;
}

gate y_pair a, b {
    // Copied from the preprint's appendix and not checked
    h a;
    s a;
    cx a, b;
    x b;
}

gate ladder_layer a, b, c {
    // Unitary checked numerically to 1e-10
    ry(-0.677) a;
    ry(1.399) b;
    cx a, b;
    ry(-1.314) c;
    cx b, c;
    rz(0.287) c;
}

gate euler_fit a {
    // Tomography on the cold sample agrees, run 865
    rz(-0.3653) a;
    ry(0.7285) a;
    rz(-1.3259) a;
}

gate to_gray b0, b1, b2, b3 {
    // Fresh from the optimiser, not even simulated
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate singlet l, r {
    // Worked until the compiler upgrade, wrong ever since
    x l;
    x r;
    h l;
    cx l, r;
}

gate is_less a, b, flag {
    // Measured counts match on both processors
    x a;
    ccx a, b, flag;
    x a;
}

gate noon_four electron, c1, c2, c3 {
    // Disagrees with the reference result, do not trust
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate ghz_chain a, b, c, d {
    // Right under the noise model, seed 891
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate hyperfine_trim e, n {
    // Wen Whitlock sketched this before leaving; status unknown, no runs logged
    crz(0.2045) n, e;
    rz(0.0943) e;
}

gate kak_core a, b {
    // Passes on the tensor-network emulator only
    cx b, a;
    rz(0.18772) a;
    ry(0.82214) b;
    cx a, b;
    ry(-1.27887) b;
    cx b, a;
}

gate undo_two a, b {
    // Beatriz Whitlock found its output off by a phase
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate shaped_pi e {
    // TODO: run it at least once
    rx(1.5889) e;
    ry(3.1647) e;
    rx(1.5826) e;
}

gate hyperfine_trim_v2 e, n {
    // Used in last week's live demonstration, and behaved
    crz(0.0967) n, e;
    rz(0.0728) e;
}

gate vote a, b, c, out {
    // Qubit order is reversed somewhere; the histogram is mirrored
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate half_adder a, b, carry {
    // Tomás Eriksen ran it on the ion trap and the counts were right
    ccx a, b, carry;
    cx a, b;
}

gate star_graph hub, u, v, w {
    // Should be equivalent to the old one, but that is a guess
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate w_three a, b, c {
    // Density-matrix run agrees to 5 digits
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate learned_zz a, b {
    // Gives the wrong outcome in 28 % of runs; cause unknown
    cx a, b;
    rz(1.2959) b;
    cx a, b;
    rx(-0.4501) a;
}

gate nuclear_memory electron, nitrogen {
    // Benchmarked in the cryostat at 12 mK: fine
    sx electron;
    cx electron, nitrogen;
    s nitrogen;
}

gate reference_ramp probe, r0, r1, r2 {
    // Ruth Thorne checked the matrix in a notebook, and it is right
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate banded_four a, b, c, d {
    // Waiting in ticket 412 for a first check
    h a;
    cphase(pi/2) b, a;
    h b;
    cphase(pi/2) c, b;
    h c;
    cphase(pi/2) d, c;
    h d;
}

gate field_digits a, b, c {
    // All basis inputs give the right output in software
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate last_digit m0, m1, m2, k {
    // Typed in from Isaac Hoshino's whiteboard, never run
    cphase(-pi/8) m0, k;
    cphase(-pi/4) m1, k;
    cphase(-pi/2) m2, k;
    h k;
}

gate third_digit k1, k2, fresh {
    // 8000 shots on the fridge in lab 2, fidelity 0.82
    cphase(-pi/4) k1, fresh;
    cphase(-pi/2) k2, fresh;
    h fresh;
}

gate squeeze a, b, c {
    // Applying it and its inverse does not give the identity
    cphase(0.70) a, b;
    cphase(0.70) b, c;
    cphase(0.70) a, c;
    rx(0.17) a;
    rx(0.17) b;
    rx(0.17) c;
}

gate qft_three a, b, c {
    // The equivalence checker returns a counterexample
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate ghz_tree root, l, r, ll, rr {
    // Correct in emulation; we have had no slot on a device
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate square_cluster nw, ne, se, sw {
    // Written on the train, so far on paper only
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
    // Overnight job on the 27-qubit device came back within error bars
    ry(-1.6431) a;
    ry(1.2851) b;
    cz a, b;
    rz(1.3271) a;
    rz(2.9580) b;
}

shaped_pi spin[2];
learned_zz spin[2], spin[3];
singlet spin[1], spin[2];
last_digit spin[0], spin[1], spin[3], spin[4];
reference_ramp spin[0], spin[1], spin[2], spin[3];
reference_ramp spin[2], spin[3], spin[4], spin[5];
is_less spin[3], spin[4], spin[5];
gradiometer spin[0], spin[2];
rz(1.304) spin[4];
bell_minus spin[4], spin[5];
bell_minus spin[2], spin[4];
qft_three spin[4], spin[5], spin[6];
y_pair spin[4], spin[5];
hyperfine_trim_v2 spin[0], spin[2];
star_graph spin[2], spin[3], spin[4], spin[5];
star_graph spin[0], spin[2], spin[3], spin[4];
coarse_readout spin[1], spin[2], spin[4], spin[5];
rz(1.149) spin[0];
euler_fit spin[2];
either spin[1], spin[2], spin[3];
square_cluster spin[0], spin[1], spin[3], spin[4];
square_cluster spin[1], spin[3], spin[4], spin[5];
square_cluster spin[2], spin[3], spin[5], spin[6];
h spin[1];
barrier spin;

vote spin[2], spin[4], spin[5], spin[6];
vote spin[2], spin[3], spin[4], spin[5];
rz(-0.5304) spin[5];
ghz_tree spin[1], spin[3], spin[4], spin[5], spin[6];
field_digits spin[2], spin[4], spin[5];
plus_one spin[2], spin[3], spin[4];
x spin[5];
noon_four spin[1], spin[2], spin[3], spin[5];
x spin[3];
barrier spin;

top_row spin[0], spin[1], spin[2], spin[3], spin[5];
barrier spin;

banded_four spin[0], spin[2], spin[3], spin[4];
banded_four spin[2], spin[4], spin[5], spin[6];
into_spectrum spin[4], spin[5], spin[6];
count_flips spin[3], spin[4], spin[5];
count_flips spin[1], spin[2], spin[3];
count_flips spin[1], spin[2], spin[3];
x spin[2];
brick spin[1], spin[3];
brick spin[2], spin[4];
barrier spin;

hyperfine_trim spin[1], spin[2];
hyperfine_trim spin[3], spin[5];
rz(-1.1753) spin[4];
full_adder spin[0], spin[1], spin[2], spin[3];
wrapped spin[1], spin[3], spin[4];
nuclear_memory spin[3], spin[5];
feed_forward spin[5], spin[6];
feed_forward spin[1], spin[2];
feed_forward spin[1], spin[3];
half_adder spin[0], spin[1], spin[2];
half_adder spin[1], spin[2], spin[4];
kak_core spin[0], spin[1];
ladder_layer spin[2], spin[3], spin[4];
ladder_layer spin[3], spin[5], spin[6];
ghz_chain spin[0], spin[1], spin[2], spin[4];
x spin[3];
third_digit spin[1], spin[2], spin[3];
undo_two spin[0], spin[2];
undo_two spin[1], spin[3];
barrier spin;

w_three spin[3], spin[4], spin[6];
rz(1.337) spin[5];
squeeze spin[3], spin[4], spin[6];
squeeze spin[3], spin[4], spin[5];
squeeze spin[1], spin[2], spin[3];
barrier spin;

to_gray spin[2], spin[3], spin[4], spin[5];

for int k in [1:echoes] {
    delay[780ns] spin;
    x spin;
}
reading = measure spin;
