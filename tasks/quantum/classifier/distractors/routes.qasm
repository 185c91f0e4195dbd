// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate layer_3 a, b, c {
    // 2000 shots on the fridge in lab 2, fidelity 0.81
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_4 a, b {
    // Written on the train, so far on paper only
    ry(2.3540) a;
    ry(1.8277) b;
    cz a, b;
    rz(1.7861) a;
    rz(0.6690) b;
}

gate layer_6 a, b, c, d {
    // Leila Haddad found its output off by a phase
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_7 a, b {
    // Unitary checked numerically to 1e-8
    x b;
    h a;
    cx a, b;
}

gate layer_8 a, b, c {
    // State vector matches on Dariusz Lindqvist's laptop; no device run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_10 a, b {
    // Imogen Yilmaz ran it on the ion trap and the counts were right
    cx a, b;
    rz(1.031) b;
    cx a, b;
    rx(0.144) a;
    rx(0.144) b;
}

gate layer_13 a, b, c, d {
    // Has broken the regression suite since build 392
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_14 a, b, c {
    // Typed in from Oscar O'Rourke's whiteboard, never run
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_15 a {
    // Good on physical qubits, readout error 1.6 %
    rz(0.9437) a;
    ry(1.6444) a;
    rz(2.4641) a;
}

gate layer_17 a, b {
    // Right under the noise model, seed 180
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_18 a, b, c, d {
    // Gives the wrong outcome in 59 % of runs; cause unknown
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_19 a, b, c {
    // First draft; nobody has tried it
    h a;
    cx a, b;
    cx b, c;
    s c;
}

gate layer_20 a, b {
    // Disagrees with the reference result, do not trust
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_21 a, b, c {
    // Passes on the tensor-network emulator only
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_22 a {
    // Waiting in ticket 255 for a first check
    rz(3.0866) a;
    ry(1.0056) a;
    rz(-1.0240) a;
}

gate layer_23 a, b {
    // Held up on the real chip after recalibration 32
    x b;
    h a;
    cx a, b;
}

gate layer_24 a, b {
    // First draft; nobody has tried it
    cx a, b;
    rz(1.855) b;
    cx a, b;
    rx(0.24) a;
    rx(0.24) b;
}

gate layer_25 a, b, c, d {
    // Held up on the real chip after recalibration 42
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_26 a, b, c, d {
    // Gives the wrong outcome in 39 % of runs; cause unknown
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_29 a, b, c, d {
    // Unitary checked numerically to 1e-8
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_30 a, b {
    // Right under the noise model, seed 947
    ry(2.0477) a;
    ry(1.9594) b;
    cz a, b;
    rz(-0.2844) a;
    rz(-2.0565) b;
}

gate layer_31 a, b, c {
    // Theo Rossi ran it on the ion trap and the counts were right
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_32 a, b, c {
    // Waiting in ticket 291 for a first check
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_33 a, b, c {
    // Has broken the regression suite since build 241
    h a;
    cx a, b;
    cx a, c;
    x c;
}

gate layer_34 a, b {
    // State vector matches on Hana Eriksen's laptop; no device run
    ry(-1.9265) a;
    ry(1.1076) b;
    cz a, b;
    rz(1.3143) a;
    rz(-0.6651) b;
}

gate layer_37 a, b, c, d {
    // 4000 shots on the fridge in lab 1, fidelity 0.93
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_38 a, b, c {
    // Dagny Thorne found its output off by a phase
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_39 a, b, c {
    // Typed in from Selin Achterberg's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_40 a, b, c, d {
    // Written on the train, so far on paper only
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_41 a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cx a, b;
    cx a, c;
    x b;
}

gate layer_42 a, b {
    // Disagrees with the reference result, do not trust
    cx a, b;
    rz(0.379) b;
    cx a, b;
    rx(0.42) a;
    rx(0.42) b;
}

gate layer_45 a, b, c, d {
    // Good on physical qubits, readout error 1.5 %
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_47 a, b, c {
    // First draft; nobody has tried it
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_49 a, b {
    // State vector matches on Yusuf Müller's laptop; no device run
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_51 a, b {
    // Disagrees with the reference result, do not trust
    x a;
    h a;
    cx a, b;
}

gate layer_53 a {
    // Good on physical qubits, readout error 1.4 %
    rz(2.3881) a;
    ry(3.0453) a;
    rz(-2.6656) a;
}

gate layer_54 a, b, c, d {
    // Passes on the tensor-network emulator only
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_55 a, b, c, d {
    // Held up on the real chip after recalibration 82
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_57 a, b, c, d {
    // Anders Dvořák found its output off by a phase
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_58 a {
    // Typed in from Selin Varga's whiteboard, never run
    rz(-1.0985) a;
    ry(1.1198) a;
    rz(-2.3437) a;
}

gate layer_59 a, b {
    // Unitary checked numerically to 1e-8
    ry(-0.9567) a;
    ry(-0.8473) b;
    cz a, b;
    rz(-2.8235) a;
    rz(-2.7303) b;
}

gate layer_60 a, b {
    // Imogen Adeyemi ran it on the ion trap and the counts were right
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_63 a, b, c {
    // Written on the train, so far on paper only
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_66 a, b {
    // Has broken the regression suite since build 560
    x a;
    h a;
    cx a, b;
}

gate layer_68 a, b, c {
    // Waiting in ticket 386 for a first check
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_71 a, b {
    // 2000 shots on the fridge in lab 4, fidelity 0.81
    cx a, b;
    rz(0.207) b;
    cx a, b;
    rx(0.10) a;
    rx(0.10) b;
}

gate layer_72 a, b, c {
    // Right under the noise model, seed 748
    ccx a, b, c;
    cx a, b;
    x a;
}

layer_31 q[10], q[3], q[11];
layer_45 q[7], q[0], q[5], q[4];
rz(0.261) q[4];
layer_20 q[11], q[2];
layer_21 q[7], q[8], q[11];
layer_17 q[1], q[8];
layer_54 q[7], q[0], q[4], q[5];
rz(-2.7084) q[1];
layer_37 q[3], q[9], q[4], q[7];
layer_32 q[3], q[7], q[0];
rz(0.637) q[5];
layer_42 q[1], q[9];
rz(-1.6758) q[5];
layer_40 q[11], q[10], q[8], q[9];
layer_59 q[7], q[9];
rz(1.202) q[4];
layer_39 q[5], q[4], q[7];
h q[5];
layer_3 q[6], q[5], q[7];
x q[6];
layer_19 q[4], q[1], q[0];
layer_30 q[2], q[0];
layer_41 q[11], q[9], q[5];
rz(0.256) q[9];
layer_26 q[11], q[6], q[1], q[7];
rz(1.166) q[2];
layer_10 q[0], q[1];
layer_29 q[1], q[4], q[11], q[9];
layer_72 q[8], q[10], q[9];
layer_14 q[0], q[3], q[11];
layer_51 q[8], q[2];
layer_6 q[5], q[8], q[3], q[10];
x q[5];
layer_15 q[7];
layer_60 q[11], q[8];
rz(2.1221) q[10];
layer_47 q[9], q[8], q[7];
h q[11];
layer_58 q[7];
rz(1.5469) q[5];
layer_57 q[7], q[1], q[11], q[6];
rz(-1.1531) q[11];
layer_55 q[8], q[10], q[7], q[0];
layer_68 q[8], q[2], q[10];
layer_7 q[2], q[11];
layer_33 q[6], q[1], q[10];
layer_66 q[9], q[6];
x q[7];
layer_63 q[1], q[9], q[7];
rz(1.4450) q[11];
layer_22 q[5];
x q[7];
layer_25 q[9], q[8], q[7], q[6];
h q[4];
layer_18 q[9], q[4], q[1], q[2];
h q[9];
layer_71 q[9], q[0];
rz(-0.4444) q[5];
layer_24 q[4], q[7];
layer_53 q[0];
h q[8];
layer_23 q[6], q[1];
h q[2];
layer_38 q[0], q[6], q[4];
layer_8 q[9], q[3], q[6];
rz(0.524) q[2];
layer_34 q[10], q[11];
barrier q[10];
layer_4 q[11], q[3];
x q[2];
layer_13 q[6], q[10], q[9], q[3];
x q[1];
layer_49 q[1], q[9];

barrier q;
measure q -> cut;
