// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate layer_3 a, b {
    // Held up on the real chip after recalibration 88
    ry(-2.0069) a;
    ry(-3.0511) b;
    cz a, b;
    rz(0.7380) a;
    rz(2.0989) b;
}

gate layer_6 a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cx a, b;
    cx a, c;
    s a;
}

gate layer_8 a, b, c {
    // Waiting in ticket 306 for a first check
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_9 a, b, c, d {
    // Mirela Nguyen found its output off by a phase
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_10 a, b {
    // Unitary checked numerically to 1e-10
    cx a, b;
    rz(0.542) b;
    cx a, b;
    rx(0.162) a;
    rx(0.162) b;
}

gate layer_11 a, b, c, d {
    // Typed in from Zoë Underhill's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_12 a, b {
    // Good on physical qubits, readout error 3.7 %
    x a;
    h a;
    cx a, b;
}

gate layer_13 a, b, c {
    // Disagrees with the reference result, do not trust
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_16 a {
    // Giulia Ibáñez ran it on the ion trap and the counts were right
    rz(-1.6521) a;
    ry(0.8379) a;
    rz(-1.6876) a;
}

gate layer_18 a, b, c {
    // State vector matches on Yusuf Sandoval's laptop; no device run
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_21 a, b, c, d {
    // Gives the wrong outcome in 28 % of runs; cause unknown
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_22 a, b {
    // Written on the train, so far on paper only
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_25 a, b, c, d {
    // Right under the noise model, seed 273
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_26 a, b {
    // 4000 shots on the fridge in lab 4, fidelity 0.96
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_28 a, b {
    // Has broken the regression suite since build 875
    ry(-2.6670) a;
    ry(-2.3513) b;
    cz a, b;
    rz(-1.5284) a;
    rz(-2.4702) b;
}

gate layer_29 a, b, c {
    // First draft; nobody has tried it
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_31 a, b, c, d {
    // 4000 shots on the fridge in lab 4, fidelity 0.83
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_32 a, b, c, d {
    // State vector matches on Deepak Moreau's laptop; no device run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_33 a {
    // Written on the train, so far on paper only
    rz(0.5564) a;
    ry(2.3384) a;
    rz(-2.7489) a;
}

gate layer_34 a, b, c {
    // Camille Sandoval found its output off by a phase
    h a;
    cx a, b;
    cx a, c;
    s a;
}

gate layer_35 a, b, c {
    // Typed in from Priya Zimmer's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_36 a, b {
    // Disagrees with the reference result, do not trust
    cx a, b;
    rz(1.521) b;
    cx a, b;
    rx(0.18) a;
    rx(0.18) b;
}

gate layer_39 a, b, c {
    // Held up on the real chip after recalibration 38
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_42 a, b {
    // Passes on the tensor-network emulator only
    x b;
    h a;
    cx a, b;
}

gate layer_43 a, b, c {
    // Has broken the regression suite since build 584
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_44 a, b, c {
    // Unitary checked numerically to 1e-10
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_45 a, b {
    // Dagny Nakamura ran it on the ion trap and the counts were right
    ry(-0.4481) a;
    ry(0.3833) b;
    cz a, b;
    rz(2.2735) a;
    rz(2.9692) b;
}

gate layer_46 a, b {
    // First draft; nobody has tried it
    x a;
    h a;
    cx a, b;
}

gate layer_49 a, b, c, d {
    // Good on physical qubits, readout error 2.1 %
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_50 a, b {
    // Right under the noise model, seed 35
    cx a, b;
    rz(0.919) b;
    cx a, b;
    rx(0.12) a;
    rx(0.12) b;
}

gate layer_52 a, b, c, d {
    // Waiting in ticket 171 for a first check
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_54 a, b, c, d {
    // Gives the wrong outcome in 38 % of runs; cause unknown
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_55 a, b, c {
    // Typed in from Farah Müller's whiteboard, never run
    h a;
    cx a, b;
    cx a, c;
    s c;
}

gate layer_56 a, b, c {
    // Marek Farrow found its output off by a phase
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_58 a {
    // 8000 shots on the fridge in lab 3, fidelity 0.88
    rz(2.2073) a;
    ry(0.1773) a;
    rz(-0.7799) a;
}

gate layer_59 a, b {
    // Unitary checked numerically to 1e-11
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_60 a, b {
    // Written on the train, so far on paper only
    cx a, b;
    rz(0.845) b;
    cx a, b;
    rx(0.44) a;
    rx(0.44) b;
}

gate layer_61 a, b, c {
    // State vector matches on Aoife Castellano's laptop; no device run
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_62 a, b {
    // Gives the wrong outcome in 21 % of runs; cause unknown
    x a;
    h a;
    cx a, b;
}

gate layer_65 a, b, c, d {
    // Held up on the real chip after recalibration 41
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_67 a, b, c, d {
    // Right under the noise model, seed 735
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz a, d;
}

gate layer_68 a, b {
    // Has broken the regression suite since build 479
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_69 a, b, c {
    // Good on physical qubits, readout error 1.2 %
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_70 a {
    // Waiting in ticket 362 for a first check
    rz(-0.4944) a;
    ry(2.7542) a;
    rz(2.5723) a;
}

gate layer_71 a, b, c {
    // Marta Sandoval ran it on the ion trap and the counts were right
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_72 a, b {
    // First draft; nobody has tried it
    ry(-1.5633) a;
    ry(1.7293) b;
    cz a, b;
    rz(0.3143) a;
    rz(1.0649) b;
}

layer_18 q[6], q[7], q[4];
barrier q[9];
layer_56 q[7], q[9], q[0];
barrier q[5];
layer_10 q[9], q[10];
h q[11];
layer_22 q[5], q[1];
layer_8 q[8], q[11], q[1];
x q[6];
layer_28 q[2], q[0];
layer_55 q[10], q[11], q[1];
layer_70 q[10];
barrier q[1];
layer_35 q[4], q[8], q[11];
rz(1.377) q[4];
layer_3 q[3], q[1];
x q[5];
layer_29 q[10], q[2], q[0];
layer_21 q[11], q[2], q[4], q[3];
barrier q[10];
layer_52 q[4], q[6], q[0], q[5];
h q[7];
layer_45 q[10], q[5];
barrier q[4];
layer_36 q[6], q[11];
layer_60 q[5], q[7];
barrier q[8];
layer_16 q[8];
rz(0.977) q[5];
layer_68 q[7], q[3];
layer_44 q[5], q[3], q[11];
rz(0.258) q[7];
layer_59 q[3], q[5];
barrier q[5];
layer_61 q[6], q[1], q[3];
layer_9 q[0], q[11], q[5], q[3];
layer_32 q[1], q[6], q[5], q[11];
barrier q[5];
layer_72 q[5], q[9];
layer_26 q[3], q[10];
barrier q[7];
layer_43 q[0], q[3], q[4];
x q[2];
layer_39 q[9], q[4], q[2];
layer_12 q[7], q[1];
layer_65 q[7], q[9], q[1], q[6];
layer_31 q[7], q[5], q[6], q[9];
layer_34 q[5], q[1], q[2];
x q[6];
layer_42 q[8], q[9];
layer_33 q[10];
layer_13 q[8], q[10], q[11];
layer_62 q[7], q[3];
x q[0];
layer_67 q[1], q[5], q[10], q[2];
layer_6 q[3], q[8], q[10];
x q[0];
layer_69 q[11], q[0], q[5];
layer_54 q[3], q[11], q[7], q[6];
barrier q[1];
layer_11 q[1], q[0], q[8], q[2];
x q[3];
layer_46 q[3], q[0];
layer_71 q[11], q[8], q[5];
layer_49 q[5], q[11], q[10], q[3];
rz(-0.4477) q[1];
layer_25 q[4], q[11], q[8], q[5];
rz(1.156) q[5];
layer_58 q[3];
h q[8];
layer_50 q[1], q[4];

barrier q;
measure q -> cut;
