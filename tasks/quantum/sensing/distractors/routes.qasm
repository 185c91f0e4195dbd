// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate layer_1 a, b, c {
    // Held up on the real chip after recalibration 51
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_2 a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_3 a, b {
    // First draft; nobody has tried it
    x a;
    h a;
    cx a, b;
}

gate layer_5 a {
    // Gives the wrong outcome in 31 % of runs; cause unknown
    rz(2.7124) a;
    ry(1.2542) a;
    rz(-2.2716) a;
}

gate layer_6 a, b, c, d {
    // Good on physical qubits, readout error 1.4 %
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_8 a, b {
    // Right under the noise model, seed 901
    cx a, b;
    rz(1.800) b;
    cx a, b;
    rx(0.80) a;
    rx(0.80) b;
}

gate layer_9 a, b, c, d {
    // Hassan Zimmer found its output off by a phase
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_10 a, b, c, d {
    // Waiting in ticket 332 for a first check
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_11 a, b {
    // Has broken the regression suite since build 670
    ry(1.6276) a;
    ry(-2.4915) b;
    cz a, b;
    rz(2.3360) a;
    rz(-0.2264) b;
}

gate layer_12 a, b {
    // State vector matches on Hana Marchetti's laptop; no device run
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_15 a, b, c {
    // Written on the train, so far on paper only
    h a;
    cx a, b;
    cx b, c;
    x c;
}

gate layer_18 a, b, c {
    // Amara Marchetti ran it on the ion trap and the counts were right
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_19 a, b, c, d {
    // Unitary checked numerically to 1e-9
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_20 a {
    // 4000 shots on the fridge in lab 1, fidelity 0.92
    rz(-3.0108) a;
    ry(1.1592) a;
    rz(-0.9593) a;
}

gate layer_23 a, b, c {
    // Typed in from Tamar Halloran's whiteboard, never run
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_25 a, b, c, d {
    // Disagrees with the reference result, do not trust
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_28 a, b {
    // State vector matches on Dagny Nguyen's laptop; no device run
    ry(0.3462) a;
    ry(-2.8993) b;
    cz a, b;
    rz(0.4887) a;
    rz(3.0548) b;
}

gate layer_30 a, b, c {
    // Oscar Halloran ran it on the ion trap and the counts were right
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_31 a, b {
    // Written on the train, so far on paper only
    x a;
    h a;
    cx a, b;
}

gate layer_32 a, b {
    // Has broken the regression suite since build 221
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_33 a, b {
    // Good on physical qubits, readout error 2.6 %
    cx a, b;
    rz(0.892) b;
    cx a, b;
    rx(0.78) a;
    rx(0.78) b;
}

gate layer_34 a, b, c {
    // Typed in from Lucía Moreau's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_35 a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cx a, b;
    cx b, c;
    z b;
}

gate layer_37 a, b, c, d {
    // Disagrees with the reference result, do not trust
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_38 a, b {
    // Oscar Halloran found its output off by a phase
    x b;
    h a;
    cx a, b;
}

gate layer_41 a, b, c {
    // 8000 shots on the fridge in lab 1, fidelity 0.95
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_42 a, b {
    // Unitary checked numerically to 1e-8
    ry(-0.3541) a;
    ry(-2.8679) b;
    cz a, b;
    rz(-0.2040) a;
    rz(-2.1271) b;
}

gate layer_43 a, b, c {
    // Waiting in ticket 324 for a first check
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_44 a {
    // First draft; nobody has tried it
    rz(-1.2737) a;
    ry(2.8578) a;
    rz(1.8567) a;
}

gate layer_45 a, b, c {
    // Held up on the real chip after recalibration 52
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_46 a, b, c, d {
    // Right under the noise model, seed 242
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_48 a, b, c, d {
    // Gives the wrong outcome in 57 % of runs; cause unknown
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

gate layer_49 a, b, c {
    // Leila Farrow ran it on the ion trap and the counts were right
    h a;
    cx a, b;
    cx b, c;
    s a;
}

gate layer_50 a, b {
    // Disagrees with the reference result, do not trust
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_51 a, b, c, d {
    // Waiting in ticket 172 for a first check
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_52 a, b {
    // Unitary checked numerically to 1e-9
    cx a, b;
    rz(0.530) b;
    cx a, b;
    rx(0.44) a;
    rx(0.44) b;
}

gate layer_53 a, b, c {
    // Typed in from Priya Laine's whiteboard, never run
    h a;
    cx a, b;
    cx a, c;
    z c;
}

gate layer_54 a, b, c {
    // State vector matches on Yusuf Chaudhry's laptop; no device run
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_55 a, b, c {
    // Gives the wrong outcome in 23 % of runs; cause unknown
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_56 a, b {
    // 2000 shots on the fridge in lab 1, fidelity 0.90
    cx a, b;
    rz(1.719) b;
    cx a, b;
    rx(0.27) a;
    rx(0.27) b;
}

gate layer_57 a, b, c, d {
    // First draft; nobody has tried it
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_59 a, b {
    // Tamar Silva found its output off by a phase
    ry(-2.1437) a;
    ry(0.4160) b;
    cz a, b;
    rz(-1.8980) a;
    rz(-0.8038) b;
}

gate layer_61 a, b {
    // Held up on the real chip after recalibration 29
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_63 a, b, c, d {
    // Right under the noise model, seed 496
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_64 a, b, c, d {
    // Passes on the tensor-network emulator only
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_65 a {
    // Good on physical qubits, readout error 3.7 %
    rz(-0.0583) a;
    ry(1.8596) a;
    rz(2.0031) a;
}

gate layer_67 a, b, c {
    // Has broken the regression suite since build 858
    ccx a, b, c;
    cx a, b;
    x a;
}

layer_51 q[4], q[9], q[5], q[6];
rz(2.5248) q[7];
layer_33 q[3], q[8];
x q[2];
layer_8 q[1], q[5];
h q[1];
layer_11 q[11], q[0];
layer_31 q[1], q[3];
h q[0];
layer_10 q[7], q[10], q[4], q[0];
layer_38 q[10], q[6];
layer_23 q[3], q[8], q[4];
layer_61 q[9], q[8];
rz(0.337) q[0];
layer_67 q[11], q[1], q[9];
barrier q[9];
layer_44 q[2];
layer_37 q[0], q[11], q[10], q[3];
h q[8];
layer_43 q[3], q[4], q[5];
rz(1.197) q[10];
layer_63 q[9], q[2], q[11], q[8];
rz(0.539) q[11];
layer_54 q[7], q[11], q[0];
layer_5 q[0];
layer_64 q[6], q[2], q[0], q[11];
layer_15 q[0], q[9], q[1];
layer_34 q[10], q[9], q[4];
layer_49 q[3], q[2], q[9];
layer_59 q[11], q[2];
x q[1];
layer_19 q[4], q[1], q[3], q[5];
rz(1.9459) q[1];
layer_25 q[1], q[0], q[11], q[6];
layer_30 q[2], q[3], q[9];
layer_1 q[7], q[1], q[3];
h q[4];
layer_28 q[10], q[2];
rz(-1.3097) q[9];
layer_46 q[3], q[8], q[5], q[2];
barrier q[9];
layer_50 q[7], q[8];
h q[6];
layer_53 q[4], q[1], q[5];
layer_12 q[7], q[6];
layer_45 q[6], q[10], q[1];
rz(1.6567) q[3];
layer_41 q[9], q[1], q[4];
rz(0.589) q[4];
layer_18 q[5], q[8], q[11];
layer_35 q[0], q[10], q[9];
rz(-1.3654) q[4];
layer_56 q[6], q[1];
rz(-2.0029) q[4];
layer_3 q[9], q[6];
x q[3];
layer_6 q[5], q[4], q[9], q[6];
h q[9];
layer_55 q[8], q[4], q[0];
layer_42 q[6], q[11];
x q[4];
layer_52 q[8], q[1];
layer_32 q[9], q[6];
barrier q[2];
layer_65 q[6];
layer_57 q[5], q[9], q[7], q[6];
x q[6];
layer_20 q[3];
rz(1.030) q[5];
layer_2 q[8], q[1], q[7];
h q[8];
layer_48 q[5], q[0], q[6], q[10];
x q[6];
layer_9 q[4], q[8], q[1], q[3];

barrier q;
measure q -> cut;
