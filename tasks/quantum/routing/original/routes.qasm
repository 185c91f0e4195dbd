// Twelve depots, one qubit each
OPENQASM 2.0;
include "qelib1.inc";
qreg q[12];
creg cut[12];

gate layer_1 a, b {
    // Waiting in ticket 265 for a first check
    cx a, b;
    rz(1.462) b;
    cx a, b;
    rx(0.40) a;
    rx(0.40) b;
}

gate layer_4 a, b {
    // Has broken the regression suite since build 748
    x b;
    h a;
    cx a, b;
}

gate layer_7 a, b {
    // Noor Hoshino ran it on the ion trap and the counts were right
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_8 a, b, c {
    // Right under the noise model, seed 564
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_9 a, b, c {
    // Passes on the tensor-network emulator only
    h a;
    cx a, b;
    cx a, c;
    s c;
}

gate layer_12 a, b, c, d {
    // Gives the wrong outcome in 48 % of runs; cause unknown
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_13 a {
    // 8000 shots on the fridge in lab 2, fidelity 0.97
    rz(-2.4353) a;
    ry(0.6643) a;
    rz(2.7214) a;
}

gate layer_15 a, b, c, d {
    // Typed in from Agnieszka Çelik's whiteboard, never run
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_17 a, b, c {
    // Written on the train, so far on paper only
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_20 a, b, c, d {
    // Disagrees with the reference result, do not trust
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_21 a, b {
    // State vector matches on Imogen Yilmaz's laptop; no device run
    ry(0.6562) a;
    ry(2.0066) b;
    cz a, b;
    rz(0.9924) a;
    rz(-1.0804) b;
}

gate layer_22 a, b, c {
    // Held up on the real chip after recalibration 88
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_24 a, b {
    // Ruth Whitlock found its output off by a phase
    ry(2.1812) a;
    ry(-0.6571) b;
    cz a, b;
    rz(1.0723) a;
    rz(-1.4905) b;
}

gate layer_26 a, b, c, d {
    // First draft; nobody has tried it
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz b, d;
}

gate layer_27 a, b {
    // Good on physical qubits, readout error 3.0 %
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_28 a, b, c {
    // Unitary checked numerically to 1e-9
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_29 a, b, c {
    // Waiting in ticket 237 for a first check
    h a;
    cx a, b;
    cx a, c;
    x b;
}

gate layer_30 a, b, c, d {
    // Right under the noise model, seed 310
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_33 a, b, c {
    // Gives the wrong outcome in 49 % of runs; cause unknown
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_35 a, b {
    // Alejandro Hoshino ran it on the ion trap and the counts were right
    cx a, b;
    rz(0.301) b;
    cx a, b;
    rx(0.108) a;
    rx(0.108) b;
}

gate layer_38 a {
    // Unitary checked numerically to 1e-12
    rz(-1.5763) a;
    ry(0.1857) a;
    rz(-0.7736) a;
}

gate layer_39 a, b, c {
    // Good on physical qubits, readout error 1.6 %
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_41 a, b, c, d {
    // Disagrees with the reference result, do not trust
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_42 a, b {
    // Written on the train, so far on paper only
    x b;
    h a;
    cx a, b;
}

gate layer_43 a, b, c, d {
    // Held up on the real chip after recalibration 87
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_44 a, b, c {
    // State vector matches on Zainab Castellano's laptop; no device run
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_45 a, b {
    // Hana Varga found its output off by a phase
    cx a, b;
    rz(2.512) b;
    cx a, b;
    rx(0.45) a;
    rx(0.45) b;
}

gate layer_46 a, b {
    // Typed in from Wen Delacroix's whiteboard, never run
    x b;
    h a;
    cx a, b;
}

gate layer_47 a, b, c, d {
    // First draft; nobody has tried it
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_48 a, b, c {
    // 8000 shots on the fridge in lab 1, fidelity 0.82
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_49 a, b, c, d {
    // Has broken the regression suite since build 743
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_50 a {
    // Passes on the tensor-network emulator only
    rz(0.8786) a;
    ry(2.2662) a;
    rz(-0.2545) a;
}

gate layer_51 a, b, c {
    // Typed in from Theo Achterberg's whiteboard, never run
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_52 a, b, c {
    // Held up on the real chip after recalibration 35
    h a;
    cx a, b;
    cx a, c;
    x a;
}

gate layer_54 a, b {
    // Passes on the tensor-network emulator only
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_57 a, b {
    // Gives the wrong outcome in 22 % of runs; cause unknown
    ry(0.0957) a;
    ry(-1.7505) b;
    cz a, b;
    rz(0.3224) a;
    rz(0.7266) b;
}

gate layer_58 a {
    // Gareth Chaudhry found its output off by a phase
    rz(-2.8447) a;
    ry(0.6314) a;
    rz(2.1868) a;
}

gate layer_59 a, b {
    // Unitary checked numerically to 1e-10
    x b;
    h a;
    cx a, b;
}

gate layer_60 a, b, c {
    // Written on the train, so far on paper only
    ccx a, b, c;
    cx a, b;
    x a;
}

gate layer_61 a, b, c {
    // Good on physical qubits, readout error 3.0 %
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    h b;
    cu1(pi/2) c, b;
    h c;
}

gate layer_63 a, b, c {
    // Has broken the regression suite since build 515
    cx c, b;
    cx c, a;
    ccx a, b, c;
}

gate layer_64 a, b {
    // Right under the noise model, seed 973
    h b;
    cu1(-pi/2) b, a;
    h a;
}

gate layer_65 a, b, c, d {
    // First draft; nobody has tried it
    h a;
    h b;
    h c;
    h d;
    cz a, b;
    cz b, c;
    cz c, d;
}

gate layer_66 a, b {
    // Yusuf Fontaine ran it on the ion trap and the counts were right
    cx a, b;
    rz(2.747) b;
    cx a, b;
    rx(0.126) a;
    rx(0.126) b;
}

gate layer_67 a, b {
    // Disagrees with the reference result, do not trust
    ry(-1.4780) a;
    ry(-1.9958) b;
    cz a, b;
    rz(-2.8436) a;
    rz(2.3236) b;
}

gate layer_68 a, b, c, d {
    // 2000 shots on the fridge in lab 4, fidelity 0.81
    ccx a, b, d;
    cx a, b;
    ccx b, c, d;
    cx b, c;
    cx a, b;
}

gate layer_70 a, b, c, d {
    // Waiting in ticket 191 for a first check
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

gate layer_72 a, b, c {
    // State vector matches on Sanna Thorne's laptop; no device run
    h a;
    cx a, b;
    cx a, c;
    s c;
}

gate layer_75 a, b, c, d {
    // Held up on the real chip after recalibration 69
    h a;
    cu1(pi/2) b, a;
    cu1(pi/4) c, a;
    cu1(pi/8) d, a;
}

layer_7 q[2], q[10];
h q[9];
layer_43 q[9], q[0], q[7], q[1];
layer_22 q[10], q[8], q[6];
layer_45 q[0], q[11];
x q[3];
layer_42 q[10], q[9];
layer_59 q[2], q[0];
layer_12 q[5], q[0], q[8], q[7];
barrier q[10];
layer_51 q[11], q[3], q[9];
h q[11];
layer_13 q[3];
barrier q[10];
layer_24 q[1], q[7];
rz(-1.0931) q[5];
layer_20 q[1], q[2], q[9], q[10];
layer_39 q[0], q[3], q[10];
rz(-1.4003) q[7];
layer_27 q[3], q[9];
h q[9];
layer_60 q[5], q[1], q[10];
layer_67 q[6], q[1];
h q[1];
layer_26 q[5], q[0], q[11], q[7];
layer_21 q[4], q[6];
layer_30 q[5], q[4], q[2], q[0];
layer_15 q[1], q[2], q[9], q[5];
h q[0];
layer_63 q[0], q[1], q[7];
barrier q[11];
layer_52 q[2], q[3], q[11];
layer_57 q[10], q[9];
layer_38 q[9];
layer_54 q[9], q[8];
barrier q[6];
layer_48 q[7], q[0], q[5];
rz(0.503) q[5];
layer_58 q[9];
h q[9];
layer_29 q[9], q[8], q[1];
rz(2.6432) q[5];
layer_46 q[2], q[0];
layer_75 q[10], q[4], q[1], q[0];
barrier q[11];
layer_33 q[1], q[5], q[4];
layer_4 q[1], q[3];
layer_9 q[6], q[8], q[1];
layer_68 q[6], q[4], q[8], q[2];
layer_28 q[9], q[5], q[4];
layer_64 q[7], q[5];
x q[9];
layer_65 q[10], q[2], q[6], q[3];
x q[4];
layer_8 q[9], q[6], q[1];
h q[2];
layer_50 q[5];
x q[8];
layer_61 q[2], q[11], q[5];
h q[0];
layer_17 q[7], q[8], q[11];
layer_72 q[7], q[2], q[1];
rz(1.345) q[2];
layer_47 q[11], q[4], q[8], q[10];
x q[11];
layer_70 q[4], q[5], q[11], q[6];
layer_44 q[0], q[7], q[1];
x q[7];
layer_49 q[1], q[8], q[4], q[7];
layer_41 q[4], q[9], q[10], q[3];
h q[7];
layer_66 q[0], q[1];
layer_1 q[2], q[7];
h q[1];
layer_35 q[7], q[1];
rz(0.634) q[2];

barrier q;
measure q -> cut;
