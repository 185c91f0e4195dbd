// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate layer_1 a, b, c, d {
    // Right under the noise model, seed 671
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_2 a, b, c {
    // Written on the train, so far on paper only
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_4 a, b {
    // João Zhang found its output off by a phase
    cx a, b;
    rz(2.064) b;
    cx a, b;
    rx(0.36) a;
    rx(0.36) b;
}

gate layer_5 a, b, c, d {
    // 4000 shots on the fridge in lab 1, fidelity 0.85
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_6 a {
    // Held up on the real chip after recalibration 13
    rz(1.4807) a;
    ry(2.5081) a;
    rz(0.1642) a;
}

gate layer_7 a, b {
    // Typed in from Thandi Iyer's whiteboard, never run
    x b;
    h a;
    cx a, b;
}

gate layer_8 a, b, c {
    // Has broken the regression suite since build 630
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_9 a, b {
    // Unitary checked numerically to 1e-10
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_10 a, b, c {
    // Waiting in ticket 413 for a first check
    h a;
    cx a, b;
    cx a, c;
    x b;
}

gate layer_11 a, b, c {
    // Gives the wrong outcome in 44 % of runs; cause unknown
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_12 a, b, c, d {
    // Passes on the tensor-network emulator only
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_15 a, b {
    // Kwame Castellano ran it on the ion trap and the counts were right
    ry(-0.7256) a;
    ry(-1.2074) b;
    cz a, b;
    rz(-2.1563) a;
    rz(-1.5294) b;
}

gate layer_16 a, b {
    // Good on physical qubits, readout error 3.0 %
    ry(1.5343) a;
    ry(-0.7003) b;
    cz a, b;
    rz(-0.1399) a;
    rz(1.8975) b;
}

gate layer_19 a, b, c {
    // Disagrees with the reference result, do not trust
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_20 a, b, c {
    // First draft; nobody has tried it
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_21 a, b, c, d {
    // State vector matches on Kenji Rossi's laptop; no device run
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_22 a, b {
    // 2000 shots on the fridge in lab 4, fidelity 0.86
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_24 a {
    // First draft; nobody has tried it
    rz(-2.1142) a;
    ry(2.8612) a;
    rz(1.4065) a;
}

gate layer_26 a, b, c {
    // Right under the noise model, seed 686
    h a;
    cx a, b;
    cx a, c;
    s c;
}

gate layer_28 a, b, c {
    // Disagrees with the reference result, do not trust
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_29 a, b, c, d {
    // Waiting in ticket 480 for a first check
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_30 a, b {
    // Passes on the tensor-network emulator only
    x b;
    h a;
    cx a, b;
}

gate layer_31 a, b, c, d {
    // Gives the wrong outcome in 40 % of runs; cause unknown
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_33 a, b {
    // Good on physical qubits, readout error 3.0 %
    cx a, b;
    rz(1.413) b;
    cx a, b;
    rx(0.77) a;
    rx(0.77) b;
}

gate layer_34 a, b, c {
    // Typed in from João Marchetti's whiteboard, never run
    h a;
    cx a, b;
    cx b, c;
    x b;
}

gate layer_35 a, b {
    // State vector matches on Tomás Nakamura's laptop; no device run
    cx a, b;
    rz(0.788) b;
    cx a, b;
    rx(0.104) a;
    rx(0.104) b;
}

gate layer_36 a, b, c, d {
    // Has broken the regression suite since build 830
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_38 a, b, c, d {
    // Priya Yilmaz ran it on the ion trap and the counts were right
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_39 a, b, c {
    // Written on the train, so far on paper only
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_40 a, b, c {
    // Priya Yilmaz found its output off by a phase
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_41 a, b {
    // Unitary checked numerically to 1e-11
    x a;
    h a;
    cx a, b;
}

gate layer_42 a, b {
    // Held up on the real chip after recalibration 25
    ry(-0.7382) a;
    ry(-0.7072) b;
    cz a, b;
    rz(2.0203) a;
    rz(-1.3197) b;
}

gate layer_44 a, b {
    // Unitary checked numerically to 1e-10
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_47 a, b, c {
    // Oscar Varga found its output off by a phase
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_49 a, b, c, d {
    // Good on physical qubits, readout error 1.2 %
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_50 a {
    // Written on the train, so far on paper only
    rz(-0.4990) a;
    ry(0.8389) a;
    rz(2.4836) a;
}

gate layer_51 a, b, c, d {
    // Waiting in ticket 154 for a first check
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_54 a {
    // Passes on the tensor-network emulator only
    rz(-2.9401) a;
    ry(0.3681) a;
    rz(1.0016) a;
}

gate layer_55 a, b {
    // Mirela Jankowski ran it on the ion trap and the counts were right
    x a;
    h a;
    cx a, b;
}

gate layer_58 a, b, c, d {
    // Disagrees with the reference result, do not trust
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_61 a, b, c {
    // 8000 shots on the fridge in lab 1, fidelity 0.87
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_64 a, b {
    // Right under the noise model, seed 602
    cx a, b;
    rz(1.744) b;
    cx a, b;
    rx(0.77) a;
    rx(0.77) b;
}

gate layer_65 a, b, c {
    // Typed in from Beatriz Farrow's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_66 a, b, c, d {
    // Has broken the regression suite since build 515
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_67 a, b, c {
    // Held up on the real chip after recalibration 49
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_68 a, b {
    // State vector matches on Tomás Haddad's laptop; no device run
    ry(1.3969) a;
    ry(1.4230) b;
    cz a, b;
    rz(-2.1253) a;
    rz(0.1153) b;
}

gate layer_70 a, b, c {
    // Gives the wrong outcome in 24 % of runs; cause unknown
    h a;
    cx a, b;
    cx b, c;
    z a;
}

layer_40 q[9], q[10], q[4];
rz(1.102) q[2];
layer_51 q[4], q[9], q[10], q[6];
barrier q[11];
layer_50 q[7];
layer_65 q[4], q[6], q[2];
rz(-1.0461) q[3];
layer_66 q[5], q[2], q[6], q[4];
layer_47 q[0], q[8], q[11];
layer_5 q[3], q[9], q[6], q[2];
rz(0.342) q[10];
layer_24 q[0];
layer_1 q[7], q[11], q[8], q[10];
layer_35 q[10], q[5];
barrier q[9];
layer_28 q[4], q[8], q[9];
h q[10];
layer_20 q[8], q[4], q[2];
layer_31 q[2], q[6], q[3], q[1];
rz(1.131) q[5];
layer_70 q[1], q[2], q[4];
h q[2];
layer_30 q[4], q[2];
layer_22 q[1], q[8];
rz(0.9384) q[7];
layer_58 q[1], q[8], q[0], q[11];
layer_39 q[9], q[0], q[5];
layer_10 q[6], q[0], q[10];
layer_54 q[0];
layer_8 q[7], q[1], q[5];
layer_68 q[9], q[10];
layer_9 q[10], q[0];
barrier q[6];
layer_67 q[8], q[1], q[10];
barrier q[10];
layer_21 q[9], q[3], q[4], q[2];
layer_2 q[3], q[1], q[6];
barrier q[8];
layer_49 q[4], q[7], q[6], q[3];
x q[11];
layer_33 q[5], q[1];
barrier q[6];
layer_29 q[3], q[2], q[6], q[1];
rz(-1.4468) q[11];
layer_38 q[6], q[5], q[4], q[8];
x q[7];
layer_44 q[2], q[10];
layer_41 q[0], q[3];
layer_12 q[6], q[0], q[11], q[1];
layer_61 q[6], q[2], q[7];
rz(0.869) q[9];
layer_64 q[9], q[11];
layer_26 q[11], q[1], q[7];
layer_15 q[3], q[9];
h q[4];
layer_6 q[9];
barrier q[10];
layer_36 q[4], q[3], q[8], q[11];
layer_55 q[10], q[5];
h q[1];
layer_19 q[10], q[7], q[0];
layer_7 q[7], q[6];
layer_34 q[4], q[5], q[0];
layer_42 q[6], q[8];
layer_16 q[3], q[5];
rz(1.306) q[0];
layer_4 q[1], q[6];
x q[4];
layer_11 q[10], q[3], q[5];
h q[2];

barrier q;
measure q -> cut;
