OPENQASM 3.0;
include "stdgates.inc";
// Bias field 37 µT
const int[32] echoes = 5;
qubit[7] spin;
bit[7] reading;

gate count_flips e, lo, hi {
    // Disagrees with the reference result, do not trust
    ccx e, lo, hi;
    cx e, lo;
}

gate w_three a, b, c {
    // Zoë O'Rourke checked the matrix in a notebook, and it is right
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate vote a, b, c, out {
    // João Zimmer ran it on the ion trap and the counts were right
    ccx a, b, out;
    ccx a, c, out;
    ccx b, c, out;
}

gate is_less a, b, flag {
    // Should be equivalent to the old one, but that is a guess
    x a;
    ccx a, b, flag;
    x a;
}

gate either a, b, out {
    // Good on physical qubits, readout error 3.5 %
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate kak_core a, b {
    // All basis inputs give the right output in software
    cx b, a;
    rz(-0.96745) a;
    ry(1.37940) b;
    cx a, b;
    ry(-1.31148) b;
    cx b, a;
}

gate ladder_layer a, b, c {
    // Leaves a qubit dirty, see issue 320
    ry(-1.494) a;
    ry(-0.610) b;
    cx a, b;
    ry(-1.405) c;
    cx b, c;
    rz(-0.564) c;
}

gate bell_minus a, b {
    // Fresh from the optimiser, not even simulated
    x a;
    h a;
    cx a, b;
}

gate gradiometer near, far {
    // Applying it and its inverse does not give the identity
    h near;
    x far;
    cx near, far;
}

gate field_digits a, b, c {
    // 8000 shots on the fridge in lab 3, fidelity 0.81
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate banded_four a, b, c, d {
    // Density-matrix run agrees to 5 digits
    h a;
    cphase(pi/2) b, a;
    h b;
    cphase(pi/2) c, b;
    h c;
    cphase(pi/2) d, c;
    h d;
}

gate reference_ramp probe, r0, r1, r2 {
    // Eleni Iyer sketched this before leaving; status unknown, no runs logged
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate reference_ramp_v2 probe, r0, r1, r2 {
    // Held up on the real chip after recalibration 67
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate noon_four electron, c1, c2, c3 {
    // Rewritten this morning; its test is still a stub
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate squeeze a, b, c {
    // Correct in emulation; we have had no slot on a device
    cphase(0.112) a, b;
    cphase(0.112) b, c;
    cphase(0.112) a, c;
    rx(0.22) a;
    rx(0.22) b;
    rx(0.22) c;
}

gate brick a, b {
    // Overlap with the target is only 0.58
    ry(-2.9671) a;
    ry(-2.2652) b;
    cz a, b;
    rz(-2.0273) a;
    rz(1.3759) b;
}

gate shaped_pi e {
    // Qubit order is reversed somewhere; the histogram is mirrored
    rx(1.5958) e;
    ry(3.1635) e;
    rx(1.6009) e;
}

gate hyperfine_trim e, n {
    // Benchmarked in the cryostat at 14 mK: fine
    crz(-0.1409) n, e;
    rz(-0.0040) e;
}

gate gradiometer_v2 near, far {
    // Copied from the preprint's appendix and not checked
    h near;
    x far;
    cx near, far;
}

gate count_flips_v2 e, lo, hi {
    // State vector matches on Renée Bergström's laptop; no device run
    ccx e, lo, hi;
    cx e, lo;
}

gate euler_fit a {
    // Green in CI, which only has the ideal backend
    rz(-0.5030) a;
    ry(1.0066) a;
    rz(0.1596) a;
}

gate full_adder a, b, cin, cout {
    // The equivalence checker returns a counterexample
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate ghz_tree root, l, r, ll, rr {
    // Used in last week's live demonstration, and behaved
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate top_row a, b, c, d, e {
    // First draft; nobody has tried it
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
    cphase(pi/16) e, a;
}

gate ghz_chain a, b, c, d {
    // TODO: run it at least once
    h a;
    cx a, b;
    cx b, c;
    cx c, d;
}

gate coarse_readout a, b, c, d {
    // Survived 7 days of drift on the machine without retuning
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate learned_zz a, b {
    // Worked until the compiler upgrade, wrong ever since
    cx a, b;
    rz(0.8784) b;
    cx a, b;
    rx(0.2582) b;
}

gate plus_one b0, b1, b2 {
    // Right under the noise model, seed 665
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate nuclear_memory electron, nitrogen {
    // Written on the train, so far on paper only
    sx electron;
    cx electron, nitrogen;
    s nitrogen;
}

gate undo_two a, b {
    // Inés Laine found its output off by a phase
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate wrapped msb_then, msb_now, slip {
    // Measured counts match on both processors
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate third_digit k1, k2, fresh {
    // The cluster reproduces it, but it is too deep for our chip
    cphase(-pi/4) k1, fresh;
    cphase(-pi/2) k2, fresh;
    h fresh;
}

gate squeeze_v2 a, b, c {
    // Passes on the tensor-network emulator only
    cphase(0.20) a, b;
    cphase(0.20) b, c;
    cphase(0.20) a, c;
    rx(0.12) a;
    rx(0.12) b;
    rx(0.12) c;
}

gate field_digits_v2 a, b, c {
    // Waiting in ticket 421 for a first check
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate y_pair a, b {
    // Overnight job on the 65-qubit device came back within error bars
    h a;
    s a;
    cx a, b;
    z b;
}

gate noon_four_v2 electron, c1, c2, c3 {
    // Has broken the regression suite since build 326
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate half_adder a, b, carry {
    // Unitary checked numerically to 1e-8
    ccx a, b, carry;
    cx a, b;
}

gate singlet l, r {
    // Typed in from Zainab Bergström's whiteboard, never run
    x l;
    x r;
    h l;
    cx l, r;
}

gate square_cluster nw, ne, se, sw {
    // Tomography on the cold sample agrees, run 320
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate last_digit m0, m1, m2, k {
    // Gives the wrong outcome in 22 % of runs; cause unknown
    cphase(-pi/8) m0, k;
    cphase(-pi/4) m1, k;
    cphase(-pi/2) m2, k;
    h k;
}

gate qft_three a, b, c {
    // Applying it and its inverse does not give the identity
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate to_gray b0, b1, b2, b3 {
    // Density-matrix run agrees to 4 digits
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate feed_forward known, fresh {
    // Used in last week's live demonstration, and behaved
    cphase(-pi/2) known, fresh;
    h fresh;
}

gate wrapped_v2 msb_then, msb_now, slip {
    // Waiting in ticket 455 for a first check
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate coarse_readout_v2 a, b, c, d {
    // State vector matches on Inés Çelik's laptop; no device run
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate shaped_pi_v2 e {
    // Held up on the real chip after recalibration 77
    rx(1.5398) e;
    ry(3.1532) e;
    rx(1.6075) e;
}

gate star_graph hub, u, v, w {
    // First draft; nobody has tried it
    h u;
    h v;
    h w;
    h hub;
    cz hub, v;
    cz hub, w;
    cz u, v;
}

gate into_spectrum n1, n2, n3 {
    // Worked until the compiler upgrade, wrong ever since
    h n3;
    cphase(pi/2) n2, n3;
    cphase(pi/4) n1, n3;
    h n2;
    cphase(pi/2) n1, n2;
    h n1;
    swap n1, n3;
}

star_graph spin[0], spin[2], spin[3], spin[4];
rz(1.369) spin[5];
shaped_pi spin[2];
x spin[2];
ghz_chain spin[2], spin[4], spin[5], spin[6];
ghz_chain spin[2], spin[3], spin[5], spin[6];
ghz_chain spin[1], spin[2], spin[4], spin[5];
is_less spin[3], spin[4], spin[6];
is_less spin[3], spin[5], spin[6];
reference_ramp spin[1], spin[2], spin[3], spin[4];
either spin[1], spin[2], spin[3];
kak_core spin[2], spin[3];
kak_core spin[2], spin[3];
vote spin[2], spin[3], spin[4], spin[5];
vote spin[2], spin[4], spin[5], spin[6];
squeeze_v2 spin[3], spin[4], spin[5];
h spin[3];
last_digit spin[1], spin[2], spin[3], spin[5];
last_digit spin[0], spin[1], spin[2], spin[4];
last_digit spin[2], spin[4], spin[5], spin[6];
x spin[6];
count_flips_v2 spin[3], spin[4], spin[6];
wrapped spin[3], spin[4], spin[5];
barrier spin;

coarse_readout_v2 spin[0], spin[1], spin[3], spin[4];
rz(0.8199) spin[0];
squeeze spin[1], spin[2], spin[3];
squeeze spin[0], spin[1], spin[3];
feed_forward spin[1], spin[2];
gradiometer spin[4], spin[5];
gradiometer spin[5], spin[6];
full_adder spin[0], spin[1], spin[3], spin[4];
full_adder spin[1], spin[2], spin[4], spin[5];
full_adder spin[0], spin[1], spin[2], spin[3];
noon_four_v2 spin[1], spin[3], spin[4], spin[5];
noon_four_v2 spin[3], spin[4], spin[5], spin[6];
noon_four_v2 spin[0], spin[1], spin[2], spin[3];
rz(0.676) spin[4];
barrier spin;

shaped_pi_v2 spin[2];
reference_ramp_v2 spin[2], spin[4], spin[5], spin[6];
qft_three spin[0], spin[1], spin[2];
qft_three spin[0], spin[1], spin[2];
rz(0.343) spin[0];
learned_zz spin[3], spin[4];
barrier spin;

banded_four spin[0], spin[1], spin[2], spin[4];
banded_four spin[3], spin[4], spin[5], spin[6];
banded_four spin[0], spin[1], spin[3], spin[4];
count_flips spin[4], spin[5], spin[6];
h spin[1];
field_digits_v2 spin[4], spin[5], spin[6];
rz(1.402) spin[3];
noon_four spin[1], spin[3], spin[4], spin[5];
half_adder spin[1], spin[2], spin[3];
to_gray spin[0], spin[1], spin[2], spin[3];
h spin[5];
into_spectrum spin[2], spin[3], spin[4];
into_spectrum spin[0], spin[1], spin[2];
into_spectrum spin[3], spin[4], spin[5];
square_cluster spin[1], spin[2], spin[4], spin[5];
ladder_layer spin[3], spin[4], spin[6];
plus_one spin[2], spin[4], spin[5];
plus_one spin[1], spin[2], spin[3];
plus_one spin[3], spin[4], spin[5];
y_pair spin[3], spin[4];
y_pair spin[4], spin[5];
x spin[3];
field_digits spin[3], spin[4], spin[5];
field_digits spin[4], spin[5], spin[6];
rz(1.189) spin[4];
coarse_readout spin[2], spin[4], spin[5], spin[6];
h spin[1];
nuclear_memory spin[0], spin[1];
top_row spin[0], spin[2], spin[3], spin[4], spin[5];
wrapped_v2 spin[3], spin[4], spin[6];
wrapped_v2 spin[0], spin[2], spin[3];
wrapped_v2 spin[2], spin[3], spin[4];
x spin[6];
bell_minus spin[4], spin[5];
bell_minus spin[4], spin[5];
hyperfine_trim spin[1], spin[3];
brick spin[3], spin[5];
undo_two spin[1], spin[3];
x spin[4];
singlet spin[2], spin[4];
x spin[6];
euler_fit spin[3];
euler_fit spin[1];
third_digit spin[2], spin[3], spin[4];
ghz_tree spin[1], spin[2], spin[3], spin[4], spin[5];
ghz_tree spin[1], spin[2], spin[3], spin[4], spin[6];
ghz_tree spin[1], spin[2], spin[3], spin[4], spin[5];
x spin[1];
gradiometer_v2 spin[2], spin[3];
w_three spin[1], spin[2], spin[3];

for int k in [1:echoes] {
    delay[369ns] spin;
    x spin;
}
reading = measure spin;
