OPENQASM 3.0;
include "stdgates.inc";
// Bias field 46 µT
const int[32] echoes = 4;
qubit[7] spin;
bit[7] reading;

gate seq1 a, b, c, d {
    // Hana Bergström found its output off by a phase
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq3 a, b {
    // Oscar Ibáñez ran it on the ion trap and the counts were right
    x b;
    h a;
    cx a, b;
}

gate seq4 a {
    // First draft; nobody has tried it
    rz(-2.4669) a;
    ry(1.3414) a;
    rz(1.8006) a;
}

gate seq6 a, b, c {
    // Passes on the tensor-network emulator only
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq8 a, b, c {
    // Good on physical qubits, readout error 2.7 %
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq11 a, b, c {
    // Typed in from Alejandro Novak's whiteboard, never run
    h a;
    cx a, b;
    cx a, c;
    z c;
}

gate seq12 a, b {
    // Unitary checked numerically to 1e-11
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq14 a, b {
    // Gives the wrong outcome in 54 % of runs; cause unknown
    ry(-3.0072) a;
    ry(2.0747) b;
    cz a, b;
    rz(1.9324) a;
    rz(-2.1382) b;
}

gate seq15 a, b, c, d {
    // Held up on the real chip after recalibration 45
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq16 a, b, c {
    // Waiting in ticket 117 for a first check
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq17 a, b, c, d {
    // Right under the noise model, seed 879
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

gate seq18 a, b {
    // Has broken the regression suite since build 861
    ry(-2.8737) a;
    ry(0.4985) b;
    cz a, b;
    rz(-2.1723) a;
    rz(-1.1512) b;
}

gate seq19 a, b, c, d {
    // Disagrees with the reference result, do not trust
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq22 a {
    // 4000 shots on the fridge in lab 3, fidelity 0.91
    rz(0.8171) a;
    ry(1.9590) a;
    rz(-0.3106) a;
}

gate seq23 a, b, c {
    // Written on the train, so far on paper only
    h a;
    cx a, b;
    cx b, c;
    z b;
}

gate seq26 a, b, c {
    // State vector matches on Adaeze Nguyen's laptop; no device run
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq28 a, b, c, d {
    // Typed in from Alejandro Underhill's whiteboard, never run
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

gate seq31 a, b, c {
    // Held up on the real chip after recalibration 27
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq32 a, b {
    // Has broken the regression suite since build 235
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq35 a {
    // Right under the noise model, seed 524
    rz(1.7503) a;
    ry(1.5638) a;
    rz(1.7996) a;
}

gate seq38 a, b, c {
    // Good on physical qubits, readout error 1.2 %
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq41 a, b, c, d {
    // Waiting in ticket 177 for a first check
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq44 a, b {
    // Unitary checked numerically to 1e-12
    x a;
    h a;
    cx a, b;
}

gate seq47 a, b {
    // Gives the wrong outcome in 45 % of runs; cause unknown
    ry(-1.2868) a;
    ry(1.8628) b;
    cz a, b;
    rz(0.8631) a;
    rz(1.6303) b;
}

gate seq48 a, b, c {
    // State vector matches on Priya Kariuki's laptop; no device run
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq50 a, b, c, d {
    // Written on the train, so far on paper only
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq51 a {
    // Disagrees with the reference result, do not trust
    rz(-1.3566) a;
    ry(0.6452) a;
    rz(2.4422) a;
}

gate seq53 a, b {
    // Mirela Delacroix ran it on the ion trap and the counts were right
    x b;
    h a;
    cx a, b;
}

gate seq54 a, b, c {
    // First draft; nobody has tried it
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq56 a, b, c {
    // Anjali Kariuki found its output off by a phase
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq57 a, b {
    // 8000 shots on the fridge in lab 3, fidelity 0.90
    ry(0.9651) a;
    ry(-2.2204) b;
    cz a, b;
    rz(1.0214) a;
    rz(-2.5283) b;
}

gate seq60 a, b, c, d {
    // Passes on the tensor-network emulator only
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate seq62 a, b, c {
    // Dagny Xu found its output off by a phase
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq65 a, b {
    // 4000 shots on the fridge in lab 3, fidelity 0.97
    ry(-2.5816) a;
    ry(0.8141) b;
    cz a, b;
    rz(-1.2831) a;
    rz(-2.3740) b;
}

gate seq66 a, b, c {
    // Typed in from Hana Hoshino's whiteboard, never run
    h a;
    cx a, b;
    cx a, c;
    x c;
}

gate seq69 a, b, c {
    // Passes on the tensor-network emulator only
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq70 a, b, c, d {
    // Right under the noise model, seed 526
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate seq71 a {
    // Has broken the regression suite since build 775
    rz(-2.4128) a;
    ry(1.0382) a;
    rz(0.0434) a;
}

gate seq72 a, b, c {
    // First draft; nobody has tried it
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq75 a, b, c, d {
    // Held up on the real chip after recalibration 62
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq76 a, b, c {
    // Disagrees with the reference result, do not trust
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq77 a, b, c {
    // Adaeze Brennan ran it on the ion trap and the counts were right
    h a;
    cx a, b;
    cx b, c;
    s b;
}

gate seq78 a, b, c {
    // State vector matches on Beatriz Iyer's laptop; no device run
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq80 a, b {
    // Written on the train, so far on paper only
    ry(-2.9013) a;
    ry(-2.3727) b;
    cz a, b;
    rz(1.1761) a;
    rz(-1.0920) b;
}

seq32 spin[6], spin[1];
seq56 spin[2], spin[4], spin[0];
barrier spin[6];
seq53 spin[1], spin[6];
seq57 spin[3], spin[2];
seq16 spin[6], spin[2], spin[1];
seq4 spin[1];
x spin[0];
seq6 spin[0], spin[3], spin[2];
seq77 spin[1], spin[0], spin[2];
seq71 spin[4];
seq60 spin[0], spin[2], spin[1], spin[3];
rz(1.317) spin[2];
seq17 spin[2], spin[4], spin[0], spin[1];
seq18 spin[5], spin[0];
h spin[3];
seq66 spin[5], spin[0], spin[1];
barrier spin[2];
seq48 spin[5], spin[0], spin[6];
x spin[0];
seq1 spin[4], spin[6], spin[3], spin[0];
seq14 spin[4], spin[1];
h spin[3];
seq41 spin[3], spin[4], spin[2], spin[1];
x spin[1];
seq23 spin[6], spin[2], spin[0];
h spin[6];
seq69 spin[0], spin[4], spin[6];
seq51 spin[6];
seq19 spin[2], spin[4], spin[5], spin[0];
seq80 spin[3], spin[2];
barrier spin[2];
seq8 spin[5], spin[4], spin[2];
barrier spin[2];
seq35 spin[6];
seq65 spin[1], spin[3];
x spin[2];
seq12 spin[3], spin[6];
x spin[3];
seq75 spin[4], spin[2], spin[1], spin[5];
seq38 spin[2], spin[3], spin[0];
rz(1.177) spin[0];
seq76 spin[0], spin[4], spin[2];
seq78 spin[0], spin[5], spin[3];
seq26 spin[0], spin[6], spin[4];
rz(0.5354) spin[0];
seq47 spin[2], spin[4];
barrier spin[5];
seq11 spin[5], spin[1], spin[3];
seq3 spin[2], spin[6];
x spin[1];
seq31 spin[0], spin[1], spin[5];
seq44 spin[4], spin[0];
x spin[2];
seq62 spin[3], spin[0], spin[4];
seq70 spin[1], spin[5], spin[6], spin[0];
x spin[3];
seq22 spin[2];
seq50 spin[4], spin[2], spin[6], spin[3];
seq28 spin[0], spin[5], spin[3], spin[6];
h spin[2];
seq15 spin[3], spin[0], spin[5], spin[2];
seq72 spin[1], spin[5], spin[0];
x spin[5];
seq54 spin[5], spin[3], spin[1];

for int k in [1:echoes] {
    delay[429ns] spin;
    x spin;
}
reading = measure spin;
