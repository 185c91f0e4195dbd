OPENQASM 3.0;
include "stdgates.inc";
// Bias field 61 µT
const int[32] echoes = 3;
qubit[7] spin;
bit[7] reading;

gate seq3 a, b {
    // Tomás Zhang found its output off by a phase
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq4 a, b, c, d {
    // Typed in from Deepak Quintero's whiteboard, never run
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

gate seq6 a, b, c {
    // Tamar Marchetti ran it on the ion trap and the counts were right
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq7 a, b {
    // Unitary checked numerically to 1e-8
    ry(-2.1304) a;
    ry(-0.2276) b;
    cz a, b;
    rz(2.3433) a;
    rz(0.5436) b;
}

gate seq8 a, b, c {
    // Good on physical qubits, readout error 3.6 %
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq9 a, b, c {
    // Written on the train, so far on paper only
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq12 a {
    // Right under the noise model, seed 206
    rz(-1.7266) a;
    ry(0.4354) a;
    rz(0.4601) a;
}

gate seq13 a, b {
    // Disagrees with the reference result, do not trust
    x a;
    h a;
    cx a, b;
}

gate seq15 a {
    // Gives the wrong outcome in 52 % of runs; cause unknown
    rz(0.4452) a;
    ry(0.3030) a;
    rz(1.5371) a;
}

gate seq17 a, b, c {
    // First draft; nobody has tried it
    h a;
    cx a, b;
    cx a, c;
    x b;
}

gate seq18 a, b, c, d {
    // State vector matches on Isaac Sandoval's laptop; no device run
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq19 a, b, c {
    // 2000 shots on the fridge in lab 4, fidelity 0.86
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq21 a, b {
    // Waiting in ticket 175 for a first check
    ry(-1.8910) a;
    ry(2.7192) b;
    cz a, b;
    rz(1.4448) a;
    rz(-2.2672) b;
}

gate seq22 a, b, c, d {
    // Has broken the regression suite since build 410
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate seq23 a, b, c, d {
    // Held up on the real chip after recalibration 40
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq24 a, b, c, d {
    // Passes on the tensor-network emulator only
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq25 a {
    // Unitary checked numerically to 1e-11
    rz(-1.4667) a;
    ry(2.0693) a;
    rz(-1.3259) a;
}

gate seq26 a, b, c {
    // Good on physical qubits, readout error 4.6 %
    h a;
    cx a, b;
    cx a, c;
    z b;
}

gate seq27 a, b, c {
    // Typed in from Farah Farrow's whiteboard, never run
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq30 a, b, c {
    // Disagrees with the reference result, do not trust
    swap a, c;
    h a;
    cphase(-pi/2) a, b;
    h b;
    cphase(-pi/4) a, c;
    cphase(-pi/2) b, c;
    h c;
}

gate seq31 a, b {
    // Held up on the real chip after recalibration 17
    ry(-2.6188) a;
    ry(3.0423) b;
    cz a, b;
    rz(1.0655) a;
    rz(-2.2183) b;
}

gate seq32 a, b, c, d {
    // State vector matches on Olek García's laptop; no device run
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq33 a, b, c {
    // Written on the train, so far on paper only
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq34 a, b {
    // Gives the wrong outcome in 29 % of runs; cause unknown
    x a;
    h a;
    cx a, b;
}

gate seq36 a, b {
    // 4000 shots on the fridge in lab 4, fidelity 0.89
    ry(-2.7713) a;
    ry(-2.8201) b;
    cz a, b;
    rz(2.8004) a;
    rz(2.0036) b;
}

gate seq39 a, b, c {
    // First draft; nobody has tried it
    h a;
    cx a, b;
    cx a, c;
    s a;
}

gate seq40 a, b, c {
    // Passes on the tensor-network emulator only
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq43 a, b {
    // Amara Castellano found its output off by a phase
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq46 a, b, c, d {
    // Søren Vasquez ran it on the ion trap and the counts were right
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate seq47 a, b, c {
    // Waiting in ticket 242 for a first check
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq50 a {
    // Has broken the regression suite since build 400
    rz(0.7804) a;
    ry(2.4141) a;
    rz(2.3848) a;
}

gate seq51 a, b, c, d {
    // Right under the noise model, seed 235
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

gate seq53 a, b, c {
    // Gives the wrong outcome in 23 % of runs; cause unknown
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    h b;
    cphase(pi/2) c, b;
    h c;
}

gate seq54 a, b {
    // Held up on the real chip after recalibration 84
    ry(-0.7671) a;
    ry(-0.2947) b;
    cz a, b;
    rz(2.5971) a;
    rz(-0.3745) b;
}

gate seq55 a, b, c {
    // Passes on the tensor-network emulator only
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq58 a, b {
    // First draft; nobody has tried it
    x b;
    h a;
    cx a, b;
}

gate seq59 a {
    // State vector matches on Björn Kovács's laptop; no device run
    rz(2.8970) a;
    ry(0.7917) a;
    rz(-1.8725) a;
}

gate seq60 a, b, c {
    // 2000 shots on the fridge in lab 4, fidelity 0.91
    ccx a, b, c;
    cx a, b;
    x a;
}

gate seq62 a, b, c, d {
    // Disagrees with the reference result, do not trust
    h a;
    cphase(pi/2) b, a;
    cphase(pi/4) c, a;
    cphase(pi/8) d, a;
}

gate seq63 a, b {
    // Waiting in ticket 115 for a first check
    x a;
    h a;
    cx a, b;
}

gate seq64 a, b {
    // Unitary checked numerically to 1e-11
    h b;
    cphase(-pi/2) b, a;
    h a;
}

gate seq67 a, b, c {
    // Imogen Underhill found its output off by a phase
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate seq68 a, b {
    // Sanna Whitlock ran it on the ion trap and the counts were right
    ry(1.2267) a;
    ry(2.4818) b;
    cz a, b;
    rz(-2.5300) a;
    rz(-1.9247) b;
}

gate seq69 a, b, c, d {
    // Written on the train, so far on paper only
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

seq58 spin[4], spin[3];
rz(0.687) spin[0];
seq8 spin[3], spin[0], spin[6];
barrier spin[0];
seq22 spin[5], spin[0], spin[1], spin[4];
seq68 spin[2], spin[0];
seq47 spin[4], spin[2], spin[5];
seq54 spin[0], spin[3];
x spin[6];
seq36 spin[4], spin[0];
x spin[4];
seq13 spin[2], spin[0];
seq26 spin[4], spin[3], spin[2];
rz(1.8806) spin[3];
seq15 spin[1];
h spin[4];
seq50 spin[2];
seq24 spin[0], spin[5], spin[2], spin[4];
seq17 spin[3], spin[5], spin[0];
seq25 spin[6];
h spin[6];
seq6 spin[5], spin[2], spin[1];
seq64 spin[1], spin[0];
barrier spin[6];
seq33 spin[3], spin[6], spin[1];
h spin[1];
seq12 spin[2];
x spin[3];
seq60 spin[4], spin[3], spin[0];
x spin[0];
seq59 spin[2];
rz(-1.8055) spin[4];
seq62 spin[0], spin[5], spin[1], spin[3];
seq55 spin[3], spin[2], spin[6];
x spin[5];
seq53 spin[4], spin[2], spin[1];
rz(0.719) spin[3];
seq18 spin[4], spin[6], spin[0], spin[1];
seq69 spin[1], spin[3], spin[2], spin[0];
seq7 spin[5], spin[6];
rz(0.724) spin[1];
seq9 spin[0], spin[6], spin[1];
rz(0.6416) spin[3];
seq40 spin[3], spin[1], spin[4];
rz(0.710) spin[2];
seq30 spin[3], spin[5], spin[2];
seq3 spin[0], spin[6];
h spin[2];
seq67 spin[6], spin[2], spin[5];
x spin[1];
seq31 spin[6], spin[0];
seq43 spin[2], spin[6];
seq23 spin[1], spin[3], spin[6], spin[5];
seq21 spin[5], spin[4];
seq39 spin[5], spin[3], spin[1];
x spin[1];
seq4 spin[0], spin[4], spin[6], spin[3];
seq34 spin[6], spin[3];
seq32 spin[1], spin[4], spin[0], spin[6];
barrier spin[0];
seq63 spin[4], spin[2];
rz(2.9480) spin[3];
seq27 spin[4], spin[2], spin[3];
rz(1.231) spin[5];
seq19 spin[2], spin[3], spin[0];
seq51 spin[1], spin[3], spin[4], spin[5];
h spin[5];
seq46 spin[4], spin[0], spin[2], spin[3];
x spin[2];

for int k in [1:echoes] {
    delay[231ns] spin;
    x spin;
}
reading = measure spin;
