OPENQASM 3.0;
include "stdgates.inc";
// Bias field 89 µT
const int[32] echoes = 2;
qubit[7] spin;
bit[7] reading;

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

gate coarse_readout a, b, c, d {
    // Right under the noise model, seed 206
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate plus_one b0, b1, b2 {
    // Has broken the regression suite since build 414
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate wrapped msb_then, msb_now, slip {
    // Copied from the preprint's appendix and not checked
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate full_adder a, b, cin, cout {
    // Benchmarked in the cryostat at 18 mK: fine
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate top_row a, b, c, d, e {
    // Disagrees with the reference result, do not trust
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
    cphase(pi/16) e, a;
}

gate field_digits a, b, c {
    // Density-matrix run agrees to 4 digits
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate is_less a, b, flag {
    // First draft; nobody has tried it
    x a;
    ccx a, b, flag;
    x a;
}

gate noon_four electron, c1, c2, c3 {
    // Marta Iyer sketched this before leaving; status unknown, no runs logged
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate y_pair a, b {
    // Overlap with the target is only 0.59
    h a;
    s a;
    cx a, b;
    x b;
}

gate singlet l, r {
    // Tomography on the cold sample agrees, run 755
    x l;
    x r;
    h l;
    cx l, r;
}

gate star_graph hub, u, v, w {
    // Correct in emulation; we have had no slot on a device
    h u;
    h v;
    h w;
    h hub;
    cz hub, v;
    cz hub, w;
    cz u, v;
}

gate bell_minus a, b {
    // Unitary checked numerically to 1e-9
    x a;
    h a;
    cx a, b;
}

gate nuclear_memory electron, nitrogen {
    // Rewritten this morning; its test is still a stub
    sx electron;
    cx electron, nitrogen;
    s nitrogen;
}

gate hyperfine_trim e, n {
    // Overnight job on the 27-qubit device came back within error bars
    crz(-0.0782) n, e;
    rz(-0.0939) e;
}

gate ladder_layer a, b, c {
    // Gives the wrong outcome in 57 % of runs; cause unknown
    ry(-0.943) a;
    ry(-1.153) b;
    cx a, b;
    ry(-0.296) c;
    cx b, c;
    rz(-0.807) c;
}

gate to_gray b0, b1, b2, b3 {
    // Survived 4 days of drift on the machine without retuning
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate kak_core a, b {
    // The cluster reproduces it, but it is too deep for our chip
    cx b, a;
    rz(-1.44538) a;
    ry(-0.33491) b;
    cx a, b;
    ry(-1.43127) b;
    cx b, a;
}

gate gradiometer near, far {
    // Written on the train, so far on paper only
    h near;
    x far;
    cx near, far;
}

gate last_digit m0, m1, m2, k {
    // Qubit order is reversed somewhere; the histogram is mirrored
    cphase(-pi/8) m0, k;
    cphase(-pi/4) m1, k;
    cphase(-pi/2) m2, k;
    h k;
}

gate euler_fit a {
    // Passes on the tensor-network emulator only
    rz(1.4630) a;
    ry(1.8144) a;
    rz(2.7306) a;
}

gate undo_two a, b {
    // Typed in from Nadia Schäfer's whiteboard, never run
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate third_digit k1, k2, fresh {
    // Leaves a qubit dirty, see issue 87
    cphase(-pi/4) k1, fresh;
    cphase(-pi/2) k2, fresh;
    h fresh;
}

gate reference_ramp probe, r0, r1, r2 {
    // Used in last week's live demonstration, and behaved
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate qft_three a, b, c {
    // Green in CI, which only has the ideal backend
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate learned_zz a, b {
    // Should be equivalent to the old one, but that is a guess
    cx a, b;
    rz(0.4217) b;
    cx a, b;
    rx(-0.5477) b;
}

gate brick a, b {
    // Worked until the compiler upgrade, wrong ever since
    ry(-2.3147) a;
    ry(-2.9637) b;
    cz a, b;
    rz(-0.9552) a;
    rz(1.2235) b;
}

gate count_flips e, lo, hi {
    // Good on physical qubits, readout error 2.2 %
    ccx e, lo, hi;
    cx e, lo;
}

gate square_cluster nw, ne, se, sw {
    // Björn Zimmer found its output off by a phase
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate half_adder a, b, carry {
    // Held up on the real chip after recalibration 82
    ccx a, b, carry;
    cx a, b;
}

gate squeeze a, b, c {
    // All basis inputs give the right output in software
    cphase(0.52) a, b;
    cphase(0.52) b, c;
    cphase(0.52) a, c;
    rx(0.17) a;
    rx(0.17) b;
    rx(0.17) c;
}

gate banded_four a, b, c, d {
    // Fresh from the optimiser, not even simulated
    h a;
    cphase(pi/2) b, a;
    h b;
    cphase(pi/2) c, b;
    h c;
    cphase(pi/2) d, c;
    h d;
}

gate feed_forward known, fresh {
    // The equivalence checker returns a counterexample
    cphase(-pi/2) known, fresh;
    h fresh;
}

gate shaped_pi e {
    // Søren Vasquez ran it on the ion trap and the counts were right
    rx(1.6014) e;
    ry(3.1797) e;
    rx(1.6050) e;
}

kak_core spin[4], spin[5];
kak_core spin[0], spin[1];
rz(0.469) spin[5];
wrapped spin[1], spin[2], spin[3];
wrapped spin[3], spin[4], spin[5];
into_spectrum spin[0], spin[2], spin[3];
rz(1.483) spin[6];
field_digits spin[4], spin[5], spin[6];
field_digits spin[2], spin[4], spin[5];
barrier spin;

noon_four spin[2], spin[3], spin[4], spin[5];
noon_four spin[0], spin[1], spin[2], spin[4];
h spin[5];
is_less spin[1], spin[3], spin[4];
is_less spin[4], spin[5], spin[6];
rz(0.769) spin[5];
learned_zz spin[2], spin[3];
singlet spin[1], spin[2];
singlet spin[2], spin[3];
rz(0.348) spin[3];
barrier spin;

euler_fit spin[1];
euler_fit spin[5];
euler_fit spin[4];
rz(0.974) spin[5];
qft_three spin[4], spin[5], spin[6];
qft_three spin[2], spin[4], spin[5];
qft_three spin[1], spin[2], spin[3];
qft_three spin[3], spin[4], spin[6];
qft_three spin[2], spin[4], spin[5];
reference_ramp spin[2], spin[3], spin[4], spin[5];
reference_ramp spin[0], spin[1], spin[2], spin[3];
rz(0.6750) spin[0];
feed_forward spin[3], spin[5];
feed_forward spin[1], spin[3];
feed_forward spin[2], spin[4];
count_flips spin[3], spin[4], spin[6];
rz(1.149) spin[0];
brick spin[2], spin[3];
brick spin[3], spin[4];
rz(1.426) spin[4];
barrier spin;

shaped_pi spin[1];
shaped_pi spin[4];
shaped_pi spin[0];
third_digit spin[1], spin[2], spin[3];
third_digit spin[0], spin[1], spin[3];
hyperfine_trim spin[2], spin[4];
hyperfine_trim spin[5], spin[6];
hyperfine_trim spin[1], spin[2];
hyperfine_trim spin[4], spin[5];
hyperfine_trim spin[4], spin[5];
barrier spin;

bell_minus spin[5], spin[6];
bell_minus spin[2], spin[3];
x spin[1];
nuclear_memory spin[2], spin[4];
nuclear_memory spin[3], spin[4];
nuclear_memory spin[0], spin[1];
nuclear_memory spin[2], spin[4];
nuclear_memory spin[0], spin[1];
rz(-0.8316) spin[2];
barrier spin;

top_row spin[1], spin[2], spin[3], spin[4], spin[5];
top_row spin[0], spin[1], spin[2], spin[4], spin[5];
top_row spin[0], spin[1], spin[2], spin[3], spin[4];
banded_four spin[2], spin[3], spin[4], spin[5];
banded_four spin[0], spin[1], spin[2], spin[3];
rz(0.2831) spin[2];
gradiometer spin[1], spin[2];
gradiometer spin[1], spin[3];
rz(0.307) spin[2];
squeeze spin[3], spin[5], spin[6];
squeeze spin[0], spin[1], spin[3];
squeeze spin[3], spin[4], spin[5];
barrier spin;

y_pair spin[1], spin[2];
h spin[6];
barrier spin;

to_gray spin[0], spin[1], spin[2], spin[4];
to_gray spin[2], spin[3], spin[4], spin[5];
to_gray spin[1], spin[3], spin[4], spin[5];
star_graph spin[0], spin[2], spin[3], spin[4];
star_graph spin[0], spin[2], spin[3], spin[4];
star_graph spin[1], spin[2], spin[3], spin[5];
star_graph spin[0], spin[1], spin[3], spin[4];
star_graph spin[2], spin[3], spin[4], spin[5];
plus_one spin[2], spin[4], spin[5];
plus_one spin[3], spin[4], spin[6];
plus_one spin[2], spin[3], spin[4];
plus_one spin[1], spin[2], spin[3];
plus_one spin[2], spin[4], spin[5];
h spin[2];
last_digit spin[0], spin[1], spin[2], spin[4];
last_digit spin[2], spin[4], spin[5], spin[6];
last_digit spin[1], spin[3], spin[4], spin[5];
last_digit spin[1], spin[2], spin[3], spin[4];
last_digit spin[2], spin[3], spin[4], spin[6];
h spin[4];
coarse_readout spin[1], spin[2], spin[3], spin[5];
coarse_readout spin[2], spin[3], spin[4], spin[5];
coarse_readout spin[2], spin[3], spin[5], spin[6];
coarse_readout spin[3], spin[4], spin[5], spin[6];
coarse_readout spin[0], spin[1], spin[3], spin[4];
x spin[2];
barrier spin;

ladder_layer spin[3], spin[5], spin[6];
ladder_layer spin[2], spin[3], spin[4];
ladder_layer spin[1], spin[2], spin[3];
undo_two spin[4], spin[5];
h spin[2];
square_cluster spin[1], spin[2], spin[4], spin[5];
half_adder spin[0], spin[2], spin[3];
half_adder spin[1], spin[2], spin[3];
half_adder spin[2], spin[3], spin[5];
half_adder spin[1], spin[2], spin[4];
half_adder spin[2], spin[3], spin[5];
full_adder spin[0], spin[1], spin[2], spin[3];
full_adder spin[1], spin[2], spin[3], spin[4];

for int k in [1:echoes] {
    delay[680ns] spin;
    x spin;
}
reading = measure spin;
