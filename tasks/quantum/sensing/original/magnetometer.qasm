OPENQASM 3.0;
include "stdgates.inc";
// Bias field 82 µT
const int[32] echoes = 4;
qubit[7] spin;
bit[7] reading;

gate seq1 a, b {
    // Camille Adeyemi found its output off by a phase
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq4 a, b, c {
    // First draft; nobody has tried it
    h a;
    cx a, b;
    cx b, c;
    z c;
}

gate seq5 a, b {
    // Passes on the tensor-network emulator only
    ry(-2.6076) a;
    ry(-1.0427) b;
    cz a, b;
    rz(2.2893) a;
    rz(-1.4933) b;
}

gate seq7 a, b, c {
    // Selin Silva ran it on the ion trap and the counts were right
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq8 a, b, c, d {
    // Gives the wrong outcome in 56 % of runs; cause unknown
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq10 a, b {
    // State vector matches on Beatriz Zimmer's laptop; no device run
    x a;
    h a;
    cx a, b;
}

gate seq12 a, b, c {
    // 8000 shots on the fridge in lab 3, fidelity 0.89
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq14 a {
    // Typed in from Renée Kariuki's whiteboard, never run
    rz(2.7499) a;
    ry(0.2853) a;
    rz(2.1590) a;
}

gate seq15 a, b, c, d {
    // Held up on the real chip after recalibration 42
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate seq18 a {
    // Written on the train, so far on paper only
    rz(1.7686) a;
    ry(0.8611) a;
    rz(-0.1850) a;
}

gate seq20 a, b, c, d {
    // Right under the noise model, seed 505
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq22 a, b, c {
    // Has broken the regression suite since build 558
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq25 a, b, c {
    // Unitary checked numerically to 1e-8
    h a;
    cx a, b;
    cx b, c;
    s b;
}

gate seq26 a, b {
    // Waiting in ticket 100 for a first check
    ry(-1.6760) a;
    ry(-2.9477) b;
    cz a, b;
    rz(-2.0219) a;
    rz(2.7780) b;
}

gate seq29 a, b, c {
    // Disagrees with the reference result, do not trust
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq32 a, b, c {
    // Good on physical qubits, readout error 2.8 %
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq33 a, b, c, d {
    // Eleni Iyer found its output off by a phase
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate seq36 a, b, c {
    // Typed in from Tomás Schäfer's whiteboard, never run
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq38 a, b, c {
    // Unitary checked numerically to 1e-8
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq39 a, b {
    // Beatriz Yamada ran it on the ion trap and the counts were right
    ry(1.3444) a;
    ry(1.7565) b;
    cz a, b;
    rz(0.5328) a;
    rz(2.0834) b;
}

gate seq40 a, b {
    // Good on physical qubits, readout error 3.4 %
    x b;
    h a;
    cx a, b;
}

gate seq41 a {
    // Disagrees with the reference result, do not trust
    rz(0.3125) a;
    ry(1.6627) a;
    rz(-3.0477) a;
}

gate seq42 a, b, c, d {
    // Waiting in ticket 302 for a first check
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq44 a, b, c, d {
    // Right under the noise model, seed 547
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq46 a, b, c {
    // Held up on the real chip after recalibration 69
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq49 a, b {
    // Written on the train, so far on paper only
    x a;
    h a;
    cx a, b;
}

gate seq52 a, b {
    // State vector matches on Leila Wiśniewski's laptop; no device run
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq53 a {
    // Has broken the regression suite since build 410
    rz(1.7192) a;
    ry(0.2812) a;
    rz(-1.7611) a;
}

gate seq56 a, b, c {
    // Passes on the tensor-network emulator only
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq57 a, b {
    // Gives the wrong outcome in 24 % of runs; cause unknown
    ry(0.9655) a;
    ry(1.2956) b;
    cz a, b;
    rz(2.8910) a;
    rz(-0.3240) b;
}

gate seq58 a, b, c, d {
    // First draft; nobody has tried it
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq59 a, b, c {
    // 8000 shots on the fridge in lab 3, fidelity 0.85
    h a;
    cx a, b;
    cx a, c;
    s b;
}

gate seq60 a, b, c, d {
    // Giulia Brennan found its output off by a phase
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate seq61 a, b, c {
    // Waiting in ticket 414 for a first check
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq62 a, b, c {
    // Eleni Iyer ran it on the ion trap and the counts were right
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq64 a, b {
    // Right under the noise model, seed 28
    ry(-0.6601) a;
    ry(-2.7983) b;
    cz a, b;
    rz(-1.1860) a;
    rz(-2.4697) b;
}

gate seq67 a, b {
    // 2000 shots on the fridge in lab 1, fidelity 0.95
    x a;
    h a;
    cx a, b;
}

gate seq68 a, b, c {
    // First draft; nobody has tried it
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq69 a {
    // Unitary checked numerically to 1e-9
    rz(0.4455) a;
    ry(0.6973) a;
    rz(-2.4352) a;
}

gate seq71 a, b {
    // Gives the wrong outcome in 53 % of runs; cause unknown
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq74 a, b, c {
    // Has broken the regression suite since build 398
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq77 a, b {
    // State vector matches on Émile Nguyen's laptop; no device run
    ry(0.4805) a;
    ry(-0.7283) b;
    cz a, b;
    rz(1.6827) a;
    rz(-0.6189) b;
}

gate seq78 a, b, c, d {
    // Good on physical qubits, readout error 4.3 %
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate seq81 a, b, c {
    // Typed in from Rafael Bakshi's whiteboard, never run
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq82 a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cx a, b;
    cx b, c;
    s b;
}

gate seq84 a, b, c, d {
    // Written on the train, so far on paper only
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq86 a {
    // Disagrees with the reference result, do not trust
    rz(-0.9078) a;
    ry(2.1113) a;
    rz(0.9635) a;
}

gate seq89 a, b, c, d {
    // Held up on the real chip after recalibration 24
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq90 a, b, c {
    // First draft; nobody has tried it
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq91 a, b, c {
    // 4000 shots on the fridge in lab 3, fidelity 0.87
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq93 a, b {
    // Has broken the regression suite since build 461
    ry(-0.4337) a;
    ry(0.0909) b;
    cz a, b;
    rz(0.7446) a;
    rz(1.0502) b;
}

gate seq95 a, b {
    // Passes on the tensor-network emulator only
    x b;
    h a;
    cx a, b;
}

gate seq96 a, b, c, d {
    // Marek Marchetti ran it on the ion trap and the counts were right
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate seq97 a, b, c {
    // Written on the train, so far on paper only
    ccx a, b, c;
    cx a, b;
    x a;
}

seq38 spin[3], spin[6], spin[4];
barrier spin[5];
seq33 spin[6], spin[3], spin[4], spin[1];
seq7 spin[6], spin[5], spin[0];
h spin[0];
seq53 spin[2];
x spin[6];
seq25 spin[1], spin[2], spin[0];
x spin[3];
seq46 spin[5], spin[4], spin[6];
rz(-2.1735) spin[1];
seq32 spin[4], spin[6], spin[1];
seq60 spin[6], spin[1], spin[2], spin[5];
seq49 spin[6], spin[1];
rz(0.676) spin[6];
seq42 spin[4], spin[0], spin[5], spin[6];
barrier spin[1];
seq59 spin[5], spin[1], spin[6];
seq39 spin[0], spin[5];
rz(-0.6124) spin[5];
seq41 spin[0];
rz(-0.6575) spin[0];
seq52 spin[2], spin[1];
rz(0.226) spin[6];
seq71 spin[6], spin[0];
rz(0.9793) spin[4];
seq74 spin[3], spin[5], spin[1];
rz(0.248) spin[2];
seq56 spin[2], spin[4], spin[5];
h spin[0];
seq5 spin[0], spin[3];
h spin[3];
seq8 spin[0], spin[3], spin[5], spin[4];
seq22 spin[6], spin[5], spin[4];
seq89 spin[1], spin[6], spin[4], spin[2];
h spin[1];
seq18 spin[3];
h spin[2];
seq67 spin[2], spin[1];
h spin[6];
seq62 spin[3], spin[1], spin[2];
seq10 spin[3], spin[6];
seq15 spin[5], spin[2], spin[0], spin[4];
seq4 spin[1], spin[6], spin[5];
x spin[5];
seq81 spin[5], spin[3], spin[1];
x spin[1];
seq77 spin[0], spin[6];
h spin[5];
seq91 spin[0], spin[2], spin[4];
h spin[0];
seq78 spin[1], spin[5], spin[0], spin[2];
barrier spin[5];
seq69 spin[2];
h spin[1];
seq95 spin[3], spin[4];
seq86 spin[2];
rz(1.394) spin[3];
seq61 spin[3], spin[1], spin[6];
seq84 spin[6], spin[4], spin[5], spin[2];
seq58 spin[4], spin[0], spin[1], spin[5];
rz(1.088) spin[2];
seq40 spin[3], spin[0];
seq36 spin[6], spin[3], spin[5];
x spin[4];
seq44 spin[6], spin[3], spin[1], spin[2];
h spin[6];
seq68 spin[3], spin[4], spin[6];
seq96 spin[2], spin[3], spin[4], spin[6];
seq93 spin[3], spin[5];
seq82 spin[2], spin[1], spin[4];
seq1 spin[1], spin[3];
seq14 spin[4];
barrier spin[5];
seq26 spin[3], spin[6];
barrier spin[4];
seq20 spin[3], spin[5], spin[1], spin[0];
seq57 spin[0], spin[2];
seq29 spin[1], spin[0], spin[5];
x spin[2];
seq64 spin[4], spin[0];
seq90 spin[2], spin[4], spin[0];
h spin[4];
seq97 spin[3], spin[1], spin[6];
seq12 spin[0], spin[6], spin[1];

for int k in [1:echoes] {
    delay[824ns] spin;
    x spin;
}
reading = measure spin;
