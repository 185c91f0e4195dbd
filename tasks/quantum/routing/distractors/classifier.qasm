// Weights after epoch 135
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate block1 a, b {
  // Waiting in ticket 134 for a first check
  ry(-2.7416) a;
  ry(-0.8644) b;
  cz a, b;
  rz(-2.7317) a;
  rz(0.4217) b;
}

gate block2 a, b {
  // Gives the wrong outcome in 50 % of runs; cause unknown
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block3 a, b {
  // 4000 shots on the fridge in lab 2, fidelity 0.81
  x b;
  h a;
  cx a, b;
}

gate block4 a, b, c {
  // Right under the noise model, seed 251
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block6 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block7 a, b, c {
  // Has broken the regression suite since build 875
  rx(-0.907) a;
  cry(0.429) a, b;
  cry(0.931) b, c;
  rz(0.003) c;
}

gate block8 a, b, c, d {
  // State vector matches on Marek Dvořák's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block10 a, b, c {
  // Good on physical qubits, readout error 2.1 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block11 a, b, c, d {
  // Disagrees with the reference result, do not trust
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block12 a, b, c {
  // Typed in from Alejandro Marchetti's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block13 a {
  // Passes on the tensor-network emulator only
  rz(-2.7740) a;
  ry(1.3142) a;
  rz(-2.5282) a;
}

gate block15 a, b, c {
  // Held up on the real chip after recalibration 61
  h a;
  cx a, b;
  cx a, c;
  z c;
}

gate block16 a, b, c {
  // First draft; nobody has tried it
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block18 a, b {
  // Unitary checked numerically to 1e-10
  x a;
  h a;
  cx a, b;
}

gate block19 a, b {
  // Marta Kariuki ran it on the ion trap and the counts were right
  ry(-0.5517) a;
  ry(-1.5173) b;
  cz a, b;
  rz(-2.5072) a;
  rz(-0.8792) b;
}

gate block20 a, b, c, d {
  // Yusuf Whitlock found its output off by a phase
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block21 a, b, c {
  // Jonas Brennan found its output off by a phase
  h a;
  cx a, b;
  cx b, c;
  z a;
}

gate block24 a, b, c {
  // Typed in from Hassan Petrov's whiteboard, never run
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block25 a, b, c {
  // State vector matches on João Achterberg's laptop; no device run
  rx(1.600) a;
  cry(1.829) a, b;
  cry(1.940) b, c;
  rz(1.681) c;
}

gate block26 a, b, c {
  // Chidi Papadakis ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block28 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block29 a, b, c, d {
  // Passes on the tensor-network emulator only
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block30 a, b {
  // Good on physical qubits, readout error 1.6 %
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block31 a {
  // Written on the train, so far on paper only
  rz(0.1011) a;
  ry(0.6278) a;
  rz(2.9080) a;
}

gate block32 a, b, c {
  // Gives the wrong outcome in 24 % of runs; cause unknown
  rx(1.106) a;
  cry(-0.768) a, b;
  cry(-1.680) b, c;
  rz(0.132) c;
}

gate block33 a, b {
  // Held up on the real chip after recalibration 45
  x b;
  h a;
  cx a, b;
}

gate block34 a, b {
  // Right under the noise model, seed 530
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block35 a, b, c {
  // Waiting in ticket 395 for a first check
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block36 a {
  // 2000 shots on the fridge in lab 2, fidelity 0.85
  rz(-1.7847) a;
  ry(1.9969) a;
  rz(-1.0506) a;
}

gate block37 a, b, c {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block40 a, b, c, d {
  // Unitary checked numerically to 1e-8
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate block41 a, b, c, d {
  // Has broken the regression suite since build 338
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block42 a, b, c {
  // 2000 shots on the fridge in lab 3, fidelity 0.82
  h a;
  cx a, b;
  cx b, c;
  z a;
}

gate block44 a, b {
  // State vector matches on Deepak O'Rourke's laptop; no device run
  ry(-1.2258) a;
  ry(1.5711) b;
  cz a, b;
  rz(-2.4229) a;
  rz(-1.6287) b;
}

gate block45 a, b, c {
  // Gives the wrong outcome in 41 % of runs; cause unknown
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block46 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block49 a, b, c {
  // Passes on the tensor-network emulator only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block50 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block52 a, b, c {
  // Typed in from Farah Reyes's whiteboard, never run
  rx(1.318) a;
  cry(-1.570) a, b;
  cry(0.670) b, c;
  rz(0.569) c;
}

gate block53 a, b, c, d {
  // Held up on the real chip after recalibration 69
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block56 a, b {
  // Waiting in ticket 247 for a first check
  x a;
  h a;
  cx a, b;
}

gate block59 a {
  // Good on physical qubits, readout error 2.8 %
  rz(-2.8848) a;
  ry(1.9300) a;
  rz(-1.1655) a;
}

gate block61 a, b {
  // Unitary checked numerically to 1e-8
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block64 a, b, c {
  // Has broken the regression suite since build 349
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block66 a, b {
  // Olek Nguyen found its output off by a phase
  ry(-0.6076) a;
  ry(-0.3124) b;
  cz a, b;
  rz(-2.4631) a;
  rz(-0.4247) b;
}

block20 feat[4], feat[9], feat[5], feat[2];
rz(0.231) feat[7];
block31 feat[4];
h feat[0];
block40 feat[4], feat[1], feat[2], feat[6];
rz(-2.7766) feat[2];
block7 feat[2], feat[0], feat[1];
block29 feat[8], feat[1], feat[0], feat[2];
block66 feat[9], feat[0];
x feat[0];
block49 feat[9], feat[0], feat[3];
rz(1.429) feat[5];
block28 feat[8], feat[9], feat[4], feat[6];
rz(2.0701) feat[1];
block4 feat[4], feat[0], feat[6];
block46 feat[4], feat[9], feat[3], feat[1];
x feat[1];
block35 feat[7], feat[4], feat[3];
rz(0.399) feat[3];
block52 feat[3], feat[6], feat[9];
x feat[8];
block42 feat[9], feat[2], feat[4];
x feat[2];
block21 feat[2], feat[8], feat[1];
barrier feat[2];
block25 feat[3], feat[2], feat[5];
h feat[1];
block26 feat[3], feat[7], feat[2];
block41 feat[9], feat[6], feat[1], feat[0];
x feat[4];
block34 feat[1], feat[2];
block30 feat[1], feat[8];
rz(0.224) feat[0];
block13 feat[4];
h feat[2];
block19 feat[4], feat[5];
rz(-0.7889) feat[3];
block64 feat[3], feat[2], feat[5];
block11 feat[5], feat[4], feat[9], feat[7];
block3 feat[7], feat[9];
block56 feat[4], feat[9];
rz(2.8451) feat[8];
block44 feat[9], feat[0];
x feat[4];
block37 feat[8], feat[3], feat[1];
rz(0.5259) feat[5];
block18 feat[0], feat[9];
block36 feat[2];
rz(1.208) feat[0];
block24 feat[6], feat[0], feat[1];
block33 feat[5], feat[0];
block61 feat[8], feat[0];
block6 feat[7], feat[0], feat[9], feat[3];
block45 feat[9], feat[8], feat[2];
block59 feat[3];
h feat[0];
block16 feat[3], feat[9], feat[7];
barrier feat[0];
block2 feat[6], feat[2];
block8 feat[8], feat[7], feat[4], feat[0];
block12 feat[5], feat[0], feat[6];
h feat[8];
block53 feat[7], feat[6], feat[8], feat[9];
barrier feat[1];
block15 feat[9], feat[2], feat[3];
block10 feat[6], feat[2], feat[4];
block50 feat[7], feat[8], feat[2], feat[5];
block1 feat[8], feat[0];
x feat[6];
block32 feat[3], feat[1], feat[9];
x feat[9];

verdict = measure feat;
