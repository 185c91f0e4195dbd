OPENQASM 3.0;
include "stdgates.inc";
// Bias field 70 µT
const int[32] echoes = 7;
qubit[7] spin;
bit[7] reading;

gate brick a, b {
    // Imogen Jankowski checked the matrix in a notebook, and it is right
    ry(0.0580) a;
    ry(0.3571) b;
    cz a, b;
    rz(-1.8043) a;
    rz(2.8222) b;
}

gate noon_four electron, c1, c2, c3 {
    // TODO: run it at least once
    h electron;
    cx electron, c1;
    cx electron, c2;
    cx electron, c3;
}

gate learned_zz a, b {
    // 8000 shots on the fridge in lab 3, fidelity 0.82
    cx a, b;
    rz(0.8544) b;
    cx a, b;
    rx(-0.5856) a;
}

gate banded_four a, b, c, d {
    // Qubit order is reversed somewhere; the histogram is mirrored
    h a;
    cphase(pi/2) b, a;
    h b;
    cphase(pi/2) c, b;
    h c;
    cphase(pi/2) d, c;
    h d;
}

gate ladder_layer a, b, c {
    // Measured counts match on both processors
    ry(-0.327) a;
    ry(-0.921) b;
    cx a, b;
    ry(-0.282) c;
    cx b, c;
    rz(0.896) c;
}

gate kak_core a, b {
    // Overlap with the target is only 0.34
    cx b, a;
    rz(-0.51401) a;
    ry(0.62343) b;
    cx a, b;
    ry(-1.27049) b;
    cx b, a;
}

gate square_cluster nw, ne, se, sw {
    // Fresh from the optimiser, not even simulated
    h nw;
    h ne;
    h se;
    h sw;
    cz nw, ne;
    cz ne, se;
    cz se, sw;
    cz sw, nw;
}

gate undo_two a, b {
    // Density-matrix run agrees to 7 digits
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate shaped_pi e {
    // Green in CI, which only has the ideal backend
    rx(1.5968) e;
    ry(3.1314) e;
    rx(1.6131) e;
}

gate star_graph hub, u, v, w {
    // First draft; nobody has tried it
    h u;
    h v;
    h w;
    h hub;
    cz hub, u;
    cz hub, w;
    cz u, v;
}

gate squeeze a, b, c {
    // Survived 8 days of drift on the machine without retuning
    cphase(0.36) a, b;
    cphase(0.36) b, c;
    cphase(0.36) a, c;
    rx(0.15) a;
    rx(0.15) b;
    rx(0.15) c;
}

gate reference_ramp probe, r0, r1, r2 {
    // Gives the wrong outcome in 28 % of runs; cause unknown
    cphase(pi/8) r0, probe;
    cphase(pi/4) r1, probe;
    cphase(pi/2) r2, probe;
}

gate either a, b, out {
    // Benchmarked in the cryostat at 11 mK: fine
    x a;
    x b;
    ccx a, b, out;
    x out;
    x a;
    x b;
}

gate last_digit m0, m1, m2, k {
    // Has broken the regression suite since build 501
    cphase(-pi/8) m0, k;
    cphase(-pi/4) m1, k;
    cphase(-pi/2) m2, k;
    h k;
}

gate euler_fit a {
    // Typed in from Aiko Yilmaz's whiteboard, never run
    rz(2.4451) a;
    ry(0.7505) a;
    rz(0.2079) a;
}

gate plus_one b0, b1, b2 {
    // Passes on the tensor-network emulator only
    ccx b0, b1, b2;
    cx b0, b1;
    x b0;
}

gate into_spectrum n1, n2, n3 {
    // Copied from the preprint's appendix and not checked
    h n3;
    cphase(pi/2) n2, n3;
    cphase(pi/4) n1, n3;
    h n2;
    cphase(pi/2) n1, n2;
    h n1;
    swap n1, n3;
}

gate wrapped msb_then, msb_now, slip {
    // Tomography on the cold sample agrees, run 919
    x msb_now;
    ccx msb_then, msb_now, slip;
    x msb_now;
}

gate third_digit k1, k2, fresh {
    // Farah Adeyemi found its output off by a phase
    cphase(-pi/4) k1, fresh;
    cphase(-pi/2) k2, fresh;
    h fresh;
}

gate full_adder a, b, cin, cout {
    // State vector matches on Selin Lindqvist's laptop; no device run
    ccx a, b, cout;
    cx a, b;
    ccx b, cin, cout;
    cx b, cin;
    cx a, b;
}

gate is_less a, b, flag {
    // Overnight job on the 127-qubit device came back within error bars
    x a;
    ccx a, b, flag;
    x a;
}

gate feed_forward known, fresh {
    // Should be equivalent to the old one, but that is a guess
    cphase(-pi/2) known, fresh;
    h fresh;
}

gate w_three a, b, c {
    // Disagrees with the reference result, do not trust
    ry(1.910633) a;
    ch a, b;
    cx b, c;
    cx a, b;
    x a;
}

gate qft_three a, b, c {
    // The cluster reproduces it, but it is too deep for our chip
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate coarse_readout a, b, c, d {
    // Leaves a qubit dirty, see issue 119
    h d;
    cphase(-pi/2) d, c;
    h c;
    cphase(-pi/2) c, b;
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate top_row a, b, c, d, e {
    // Gareth Abara ran it on the ion trap and the counts were right
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
    cphase(pi/16) e, a;
}

gate gradiometer near, far {
    // Right under the noise model, seed 763
    h near;
    x far;
    cx near, far;
}

gate ghz_tree root, l, r, ll, rr {
    // Rewritten this morning; its test is still a stub
    h root;
    cx root, l;
    cx root, r;
    cx l, ll;
    cx r, rr;
}

gate hyperfine_trim e, n {
    // Waiting in ticket 336 for a first check
    crz(-0.0176) n, e;
    rz(0.0496) e;
}

gate count_flips e, lo, hi {
    // Unitary checked numerically to 1e-12
    ccx e, lo, hi;
    cx e, lo;
}

gate singlet l, r {
    // Worked until the compiler upgrade, wrong ever since
    x l;
    x r;
    h l;
    cx l, r;
}

gate to_gray b0, b1, b2, b3 {
    // Used in last week's live demonstration, and behaved
    cx b1, b0;
    cx b2, b1;
    cx b3, b2;
}

gate nuclear_memory electron, nitrogen {
    // All basis inputs give the right output in software
    sx electron;
    cx electron, nitrogen;
    s nitrogen;
}

gate field_digits a, b, c {
    // Written on the train, so far on paper only
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

square_cluster spin[2], spin[3], spin[5], spin[6];
rz(0.502) spin[4];
coarse_readout spin[1], spin[2], spin[4], spin[5];
coarse_readout spin[1], spin[2], spin[3], spin[4];
coarse_readout spin[0], spin[1], spin[2], spin[4];
feed_forward spin[3], spin[4];
rz(0.262) spin[1];
full_adder spin[0], spin[1], spin[2], spin[4];
full_adder spin[2], spin[3], spin[4], spin[5];
h spin[1];
is_less spin[3], spin[4], spin[5];
is_less spin[2], spin[3], spin[4];
is_less spin[3], spin[4], spin[5];
gradiometer spin[3], spin[4];
gradiometer spin[4], spin[5];
gradiometer spin[4], spin[6];
gradiometer spin[1], spin[2];
gradiometer spin[5], spin[6];
barrier spin;

shaped_pi spin[2];
shaped_pi spin[3];
shaped_pi spin[1];
rz(1.226) spin[0];
last_digit spin[1], spin[3], spin[4], spin[5];
last_digit spin[0], spin[1], spin[2], spin[4];
last_digit spin[2], spin[3], spin[5], spin[6];
last_digit spin[2], spin[3], spin[5], spin[6];
last_digit spin[1], spin[2], spin[3], spin[4];
rz(1.380) spin[3];
barrier spin;

banded_four spin[2], spin[3], spin[5], spin[6];
banded_four spin[0], spin[1], spin[3], spin[4];
w_three spin[0], spin[1], spin[2];
w_three spin[3], spin[4], spin[6];
w_three spin[3], spin[4], spin[5];
to_gray spin[1], spin[3], spin[4], spin[5];
squeeze spin[3], spin[4], spin[6];
squeeze spin[0], spin[1], spin[3];
squeeze spin[3], spin[4], spin[5];
squeeze spin[3], spin[4], spin[6];
squeeze spin[0], spin[1], spin[3];
reference_ramp spin[2], spin[3], spin[4], spin[5];
reference_ramp spin[2], spin[4], spin[5], spin[6];
x spin[3];
brick spin[1], spin[2];
brick spin[0], spin[1];
rz(1.449) spin[2];
singlet spin[3], spin[5];
singlet spin[2], spin[3];
star_graph spin[2], spin[3], spin[4], spin[6];
star_graph spin[0], spin[1], spin[2], spin[4];
h spin[5];
barrier spin;

nuclear_memory spin[3], spin[4];
nuclear_memory spin[0], spin[1];
h spin[4];
hyperfine_trim spin[2], spin[3];
hyperfine_trim spin[0], spin[1];
hyperfine_trim spin[2], spin[3];
hyperfine_trim spin[1], spin[2];
hyperfine_trim spin[4], spin[5];
ladder_layer spin[4], spin[5], spin[6];
wrapped spin[3], spin[4], spin[5];
wrapped spin[2], spin[3], spin[5];
wrapped spin[4], spin[5], spin[6];
wrapped spin[1], spin[2], spin[3];
wrapped spin[2], spin[3], spin[4];
into_spectrum spin[3], spin[4], spin[6];
into_spectrum spin[0], spin[2], spin[3];
h spin[2];
plus_one spin[2], spin[4], spin[5];
euler_fit spin[2];
euler_fit spin[3];
rz(0.381) spin[4];
field_digits spin[2], spin[3], spin[5];
field_digits spin[1], spin[2], spin[3];
field_digits spin[2], spin[3], spin[4];
noon_four spin[2], spin[3], spin[5], spin[6];
noon_four spin[1], spin[2], spin[3], spin[4];
rz(2.1501) spin[5];
ghz_tree spin[0], spin[1], spin[2], spin[3], spin[5];
ghz_tree spin[0], spin[1], spin[3], spin[4], spin[5];
top_row spin[1], spin[3], spin[4], spin[5], spin[6];
third_digit spin[0], spin[2], spin[3];
third_digit spin[2], spin[3], spin[4];
third_digit spin[0], spin[1], spin[2];
third_digit spin[1], spin[2], spin[4];
third_digit spin[2], spin[4], spin[5];
h spin[2];
barrier spin;

count_flips spin[3], spin[4], spin[5];
either spin[0], spin[1], spin[3];
either spin[1], spin[2], spin[3];
undo_two spin[0], spin[1];
qft_three spin[1], spin[2], spin[3];
qft_three spin[0], spin[1], spin[3];
qft_three spin[2], spin[3], spin[4];
qft_three spin[2], spin[3], spin[4];
qft_three spin[3], spin[4], spin[6];
kak_core spin[0], spin[1];
kak_core spin[2], spin[3];
learned_zz spin[4], spin[5];
learned_zz spin[4], spin[6];

for int k in [1:echoes] {
    delay[766ns] spin;
    x spin;
}
reading = measure spin;
