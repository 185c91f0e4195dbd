// Weights after epoch 95
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate block1 a, b, c {
  // Has broken the regression suite since build 439
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block3 a, b, c {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx b, c;
  z b;
}

gate block4 a, b {
  // Farah Quintero ran it on the ion trap and the counts were right
  ry(0.3673) a;
  ry(-0.8543) b;
  cz a, b;
  rz(-2.1816) a;
  rz(0.0288) b;
}

gate block5 a, b {
  // Passes on the tensor-network emulator only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block6 a, b, c, d {
  // Gives the wrong outcome in 29 % of runs; cause unknown
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block9 a {
  // 8000 shots on the fridge in lab 3, fidelity 0.94
  rz(2.2411) a;
  ry(1.7800) a;
  rz(2.7595) a;
}

gate block12 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block13 a, b, c {
  // Unitary checked numerically to 1e-9
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block15 a, b, c {
  // Good on physical qubits, readout error 4.7 %
  rx(1.416) a;
  cry(1.534) a, b;
  cry(1.451) b, c;
  rz(0.568) c;
}

gate block17 a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block18 a, b, c, d {
  // Right under the noise model, seed 720
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block21 a, b {
  // Waiting in ticket 165 for a first check
  x a;
  h a;
  cx a, b;
}

gate block23 a, b, c, d {
  // Yusuf Okafor found its output off by a phase
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block24 a, b, c, d {
  // State vector matches on Leila Eriksen's laptop; no device run
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block25 a {
  // Held up on the real chip after recalibration 68
  rz(-0.9844) a;
  ry(0.6557) a;
  rz(-1.7683) a;
}

gate block26 a, b, c, d {
  // Typed in from Kenji Achterberg's whiteboard, never run
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block29 a, b, c {
  // Held up on the real chip after recalibration 64
  rx(1.758) a;
  cry(-0.671) a, b;
  cry(0.647) b, c;
  rz(-1.144) c;
}

gate block31 a, b, c {
  // Unitary checked numerically to 1e-12
  h a;
  cx a, b;
  cx a, c;
  z c;
}

gate block32 a, b, c {
  // Waiting in ticket 169 for a first check
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block34 a, b {
  // Has broken the regression suite since build 623
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block35 a, b {
  // 8000 shots on the fridge in lab 1, fidelity 0.88
  x b;
  h a;
  cx a, b;
}

gate block36 a, b, c {
  // State vector matches on Anders Nakamura's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block37 a, b {
  // First draft; nobody has tried it
  ry(1.3269) a;
  ry(2.4354) b;
  cz a, b;
  rz(-2.0165) a;
  rz(2.0902) b;
}

gate block39 a, b, c {
  // Amara Eriksen found its output off by a phase
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block42 a, b, c {
  // Typed in from Anders Wiśniewski's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block43 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate block44 a, b {
  // Hassan Müller ran it on the ion trap and the counts were right
  ry(-2.3002) a;
  ry(0.3264) b;
  cz a, b;
  rz(-0.2047) a;
  rz(2.8598) b;
}

gate block46 a, b, c {
  // Passes on the tensor-network emulator only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block48 a, b, c {
  // Right under the noise model, seed 618
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block49 a, b {
  // Written on the train, so far on paper only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block50 a, b, c {
  // Good on physical qubits, readout error 1.5 %
  h a;
  cx a, b;
  cx b, c;
  z c;
}

gate block51 a {
  // Gives the wrong outcome in 60 % of runs; cause unknown
  rz(0.8356) a;
  ry(2.1537) a;
  rz(-1.9656) a;
}

gate block52 a, b, c, d {
  // 4000 shots on the fridge in lab 2, fidelity 0.90
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block54 a, b, c, d {
  // Waiting in ticket 211 for a first check
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block57 a, b, c {
  // State vector matches on Giulia Nguyen's laptop; no device run
  rx(1.545) a;
  cry(-1.166) a, b;
  cry(-1.360) b, c;
  rz(-1.058) c;
}

gate block58 a, b {
  // Gives the wrong outcome in 50 % of runs; cause unknown
  x b;
  h a;
  cx a, b;
}

gate block59 a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block61 a, b, c {
  // Held up on the real chip after recalibration 63
  rx(0.347) a;
  cry(-0.665) a, b;
  cry(-0.617) b, c;
  rz(-1.109) c;
}

gate block62 a, b, c {
  // Has broken the regression suite since build 216
  h a;
  cx a, b;
  cx b, c;
  z c;
}

gate block63 a, b, c, d {
  // First draft; nobody has tried it
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block64 a {
  // Right under the noise model, seed 623
  rz(-0.6144) a;
  ry(2.3397) a;
  rz(-2.8666) a;
}

gate block66 a, b {
  // Written on the train, so far on paper only
  x b;
  h a;
  cx a, b;
}

gate block67 a, b, c {
  // Good on physical qubits, readout error 1.6 %
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block68 a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block71 a, b, c {
  // Dariusz Dvořák found its output off by a phase
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block72 a, b {
  // Typed in from Amara Silva's whiteboard, never run
  ry(2.8584) a;
  ry(-0.5245) b;
  cz a, b;
  rz(2.3096) a;
  rz(0.3403) b;
}

gate block74 a, b {
  // Unitary checked numerically to 1e-10
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block75 a, b, c, d {
  // Mei Silva ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block78 a, b, c, d {
  // Waiting in ticket 268 for a first check
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block81 a, b, c, d {
  // Tomás Fontaine found its output off by a phase
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block82 a, b, c {
  // Unitary checked numerically to 1e-10
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block83 a {
  // Tomás Müller ran it on the ion trap and the counts were right
  rz(3.0925) a;
  ry(2.0846) a;
  rz(2.8222) a;
}

gate block84 a, b, c {
  // Good on physical qubits, readout error 2.3 %
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

block21 feat[9], feat[3];
block13 feat[3], feat[8], feat[7];
block74 feat[8], feat[5];
block4 feat[2], feat[0];
block17 feat[2], feat[4], feat[8];
block68 feat[0], feat[3], feat[7];
block37 feat[5], feat[1];
block61 feat[0], feat[1], feat[9];
rz(0.3771) feat[0];
block54 feat[8], feat[2], feat[7], feat[5];
rz(-0.6205) feat[8];
block46 feat[7], feat[1], feat[6];
block84 feat[2], feat[3], feat[1];
h feat[1];
block3 feat[0], feat[1], feat[4];
rz(-1.6695) feat[5];
block43 feat[4], feat[8], feat[0], feat[1];
block39 feat[5], feat[7], feat[9];
block63 feat[7], feat[0], feat[8], feat[4];
block83 feat[9];
block52 feat[3], feat[9], feat[6], feat[8];
rz(0.349) feat[5];
block58 feat[9], feat[5];
block78 feat[4], feat[0], feat[7], feat[2];
block42 feat[4], feat[0], feat[2];
block67 feat[3], feat[8], feat[2];
x feat[7];
block29 feat[5], feat[4], feat[2];
block1 feat[2], feat[7], feat[3];
block31 feat[2], feat[6], feat[1];
rz(2.0658) feat[1];
block26 feat[9], feat[8], feat[7], feat[3];
rz(2.9061) feat[2];
block48 feat[3], feat[6], feat[0];
x feat[7];
block32 feat[3], feat[1], feat[7];
x feat[3];
block71 feat[6], feat[9], feat[2];
rz(-1.4300) feat[0];
block9 feat[3];
h feat[3];
block12 feat[1], feat[4], feat[6], feat[5];
rz(-1.1411) feat[1];
block35 feat[7], feat[2];
h feat[6];
block18 feat[2], feat[4], feat[9], feat[7];
block62 feat[2], feat[7], feat[4];
block5 feat[0], feat[7];
block57 feat[6], feat[0], feat[5];
x feat[4];
block23 feat[9], feat[6], feat[3], feat[1];
block44 feat[4], feat[0];
barrier feat[2];
block6 feat[1], feat[6], feat[3], feat[4];
block59 feat[2], feat[3], feat[7], feat[8];
rz(-2.3056) feat[3];
block15 feat[0], feat[4], feat[7];
block75 feat[5], feat[8], feat[7], feat[6];
barrier feat[7];
block51 feat[0];
block25 feat[7];
x feat[4];
block72 feat[6], feat[2];
block82 feat[0], feat[6], feat[1];
rz(-0.1871) feat[0];
block34 feat[3], feat[5];
block49 feat[0], feat[4];
h feat[3];
block50 feat[5], feat[2], feat[8];
block64 feat[3];
h feat[4];
block81 feat[7], feat[5], feat[9], feat[6];
rz(0.503) feat[2];
block36 feat[5], feat[8], feat[9];
rz(1.3270) feat[5];
block24 feat[9], feat[0], feat[5], feat[3];
block66 feat[3], feat[6];

verdict = measure feat;
