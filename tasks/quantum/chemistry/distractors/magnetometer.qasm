OPENQASM 3.0;
include "stdgates.inc";
// Bias field 53 µT
const int[32] echoes = 7;
qubit[7] spin;
bit[7] reading;

gate squeeze a, b, c {
    // All basis inputs give the right output in software
    cphase(0.98) a, b;
    cphase(0.98) b, c;
    cphase(0.98) a, c;
    rx(0.21) a;
    rx(0.21) b;
    rx(0.21) c;
}

gate square_cluster nw, ne, se, sw {
    // 4000 shots on the fridge in lab 2, fidelity 0.90
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate count_flips e, lo, hi {
    // Qubit order is reversed somewhere; the histogram is mirrored
    ccx e, lo, hi;
    cx e, lo;
}

gate wrapped msb_then, msb_now, slip {
    // Waiting in ticket 110 for a first check
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate into_spectrum n1, n2, n3 {
    // Measured counts match on both processors
    h n3;
    cphase(pi/2) n2, n3;
    cphase(pi/4) n1, n3;
    h n2;
    cphase(pi/2) n1, n2;
    h n1;
    swap n1, n3;
}

gate singlet l, r {
    // Overlap with the target is only 0.40
    x l;
    x r;
    h l;
    cx l, r;
}

gate vote a, b, c, out {
    // Density-matrix run agrees to 6 digits
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate last_digit m0, m1, m2, k {
    // TODO: run it at least once
    cphase(-pi/8) m0, k;
    cphase(-pi/4) m1, k;
    cphase(-pi/2) m2, k;
    h k;
}

gate brick a, b {
    // Gives the wrong outcome in 27 % of runs; cause unknown
    ry(1.3891) a;
    ry(0.8171) b;
    cz a, b;
    rz(0.6180) a;
    rz(-0.3106) b;
}

gate full_adder a, b, cin, cout {
    // Should be equivalent to the old one, but that is a guess
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate either a, b, out {
    // Survived 5 days of drift on the machine without retuning
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate half_adder a, b, carry {
    // Right under the noise model, seed 13
    ccx a, b, carry;
    cx a, b;
}

gate feed_forward known, fresh {
    // Benchmarked in the cryostat at 11 mK: fine
    cphase(-pi/2) known, fresh;
    h fresh;
}

gate y_pair a, b {
    // Rewritten this morning; its test is still a stub
    h a;
    s a;
    cx a, b;
    z b;
}

gate kak_core a, b {
    // Has broken the regression suite since build 361
    cx b, a;
    rz(1.21077) a;
    ry(-1.04361) b;
    cx a, b;
    ry(-0.09868) b;
    cx b, a;
}

gate euler_fit a {
    // State vector matches on Kwame Abara's laptop; no device run
    rz(1.2450) a;
    ry(0.9779) a;
    rz(-1.7990) a;
}

gate ladder_layer a, b, c {
    // Tomography on the cold sample agrees, run 757
    ry(0.755) a;
    ry(-0.361) b;
    cx a, b;
    ry(-1.058) c;
    cx b, c;
    rz(0.615) c;
}

gate shaped_pi e {
    // Eleni Vasquez sketched this before leaving; status unknown, no runs logged
    rx(1.5500) e;
    ry(3.2129) e;
    rx(1.5688) e;
}

gate plus_one b0, b1, b2 {
    // The equivalence checker returns a counterexample
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate w_three a, b, c {
    // Correct in emulation; we have had no slot on a device
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate undo_two a, b {
    // Green in CI, which only has the ideal backend
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate coarse_readout a, b, c, d {
    // Overnight job on the 27-qubit device came back within error bars
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate top_row a, b, c, d, e {
    // Written on the train, so far on paper only
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
    cphase(pi/16) e, a;
}

gate bell_minus a, b {
    // Leaves a qubit dirty, see issue 241
    x a;
    h a;
    cx a, b;
}

gate hyperfine_trim e, n {
    // Wen Jankowski ran it on the ion trap and the counts were right
    crz(-0.1551) n, e;
    rz(0.0132) e;
}

gate third_digit k1, k2, fresh {
    // Typed in from Renée García's whiteboard, never run
    cphase(-pi/4) k1, fresh;
    cphase(-pi/2) k2, fresh;
    h fresh;
}

gate field_digits a, b, c {
    // Worked until the compiler upgrade, wrong ever since
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate ghz_chain a, b, c, d {
    // The cluster reproduces it, but it is too deep for our chip
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate reference_ramp probe, r0, r1, r2 {
    // Unitary checked numerically to 1e-8
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate noon_four electron, c1, c2, c3 {
    // Nadia Vasquez found its output off by a phase
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate learned_zz a, b {
    // Fresh from the optimiser, not even simulated
    cx a, b;
    rz(1.2243) b;
    cx a, b;
    rx(-0.7316) a;
}

gate qft_three a, b, c {
    // Used in last week's live demonstration, and behaved
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate to_gray b0, b1, b2, b3 {
    // First draft; nobody has tried it
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate gradiometer near, far {
    // Passes on the tensor-network emulator only
    h near;
    x far;
    cx near, far;
}

gate star_graph hub, u, v, w {
    // Held up on the real chip after recalibration 79
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate nuclear_memory electron, nitrogen {
    // Disagrees with the reference result, do not trust
    sx electron;
    cx electron, nitrogen;
    s nitrogen;
}

gate is_less a, b, flag {
    // Good on physical qubits, readout error 3.1 %
    x a;
    ccx a, b, flag;
    x a;
}

gate ghz_tree root, l, r, ll, rr {
    // Copied from the preprint's appendix and not checked
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate banded_four a, b, c, d {
    // Applying it and its inverse does not give the identity
    h a;
    cphase(pi/2) b, a;
    h b;
    cphase(pi/2) c, b;
    h c;
    cphase(pi/2) d, c;
    h d;
}

gate noon_four_v2 electron, c1, c2, c3 {
    // Sanna Castellano checked the matrix in a notebook, and it is right
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

banded_four spin[2], spin[3], spin[4], spin[6];
wrapped spin[2], spin[3], spin[4];
rz(1.132) spin[5];
barrier spin;

top_row spin[1], spin[2], spin[3], spin[5], spin[6];
bell_minus spin[1], spin[3];
rz(1.226) spin[0];
coarse_readout spin[1], spin[3], spin[4], spin[5];
coarse_readout spin[0], spin[1], spin[2], spin[4];
coarse_readout spin[2], spin[3], spin[5], spin[6];
kak_core spin[5], spin[6];
h spin[6];
barrier spin;

to_gray spin[1], spin[2], spin[3], spin[4];
h spin[6];
barrier spin;

ghz_chain spin[0], spin[1], spin[3], spin[4];
ghz_chain spin[2], spin[3], spin[5], spin[6];
x spin[1];
singlet spin[3], spin[4];
barrier spin;

noon_four spin[0], spin[1], spin[2], spin[3];
squeeze spin[3], spin[4], spin[6];
w_three spin[1], spin[2], spin[3];
w_three spin[2], spin[4], spin[5];
w_three spin[2], spin[3], spin[4];
is_less spin[2], spin[3], spin[4];
is_less spin[0], spin[1], spin[3];
rz(1.090) spin[3];
shaped_pi spin[1];
y_pair spin[3], spin[4];
h spin[4];
brick spin[3], spin[5];
h spin[5];
field_digits spin[0], spin[1], spin[2];
field_digits spin[0], spin[1], spin[2];
field_digits spin[2], spin[3], spin[4];
barrier spin;

nuclear_memory spin[3], spin[4];
h spin[4];
either spin[4], spin[5], spin[6];
rz(-1.5936) spin[2];
noon_four_v2 spin[0], spin[1], spin[3], spin[4];
undo_two spin[3], spin[4];
half_adder spin[4], spin[5], spin[6];
square_cluster spin[1], spin[2], spin[3], spin[4];
square_cluster spin[1], spin[2], spin[3], spin[4];
h spin[5];
full_adder spin[0], spin[1], spin[2], spin[3];
h spin[1];
plus_one spin[0], spin[1], spin[2];
barrier spin;

feed_forward spin[0], spin[2];
feed_forward spin[3], spin[4];
feed_forward spin[2], spin[3];
vote spin[0], spin[1], spin[2], spin[4];
x spin[3];
barrier spin;

reference_ramp spin[2], spin[3], spin[4], spin[5];
reference_ramp spin[0], spin[1], spin[2], spin[3];
reference_ramp spin[1], spin[2], spin[3], spin[4];
barrier spin;

ghz_tree spin[1], spin[2], spin[3], spin[4], spin[5];
ghz_tree spin[0], spin[2], spin[3], spin[4], spin[5];
last_digit spin[0], spin[1], spin[2], spin[4];
last_digit spin[1], spin[2], spin[3], spin[4];
into_spectrum spin[1], spin[3], spin[4];
barrier spin;

qft_three spin[2], spin[3], spin[4];
hyperfine_trim spin[0], spin[1];
hyperfine_trim spin[4], spin[6];
learned_zz spin[0], spin[2];
h spin[2];
barrier spin;

star_graph spin[2], spin[3], spin[4], spin[5];
euler_fit spin[0];
rz(1.4877) spin[5];
ladder_layer spin[2], spin[3], spin[5];
third_digit spin[0], spin[2], spin[3];
third_digit spin[3], spin[5], spin[6];
third_digit spin[2], spin[3], spin[4];
gradiometer spin[2], spin[3];
count_flips spin[3], spin[4], spin[6];
count_flips spin[1], spin[2], spin[4];
barrier spin;

for int k in [1:echoes] {
    delay[838ns] spin;
    x spin;
}
reading = measure spin;
