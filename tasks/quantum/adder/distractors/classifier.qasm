// Weights after epoch 45
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate block2 a, b {
  // State vector matches on Björn Thorne's laptop; no device run
  ry(2.3940) a;
  ry(-1.8406) b;
  cz a, b;
  rz(0.9380) a;
  rz(-0.8080) b;
}

gate block4 a, b, c {
  // 8000 shots on the fridge in lab 1, fidelity 0.81
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block7 a, b {
  // Typed in from Imogen Sandoval's whiteboard, never run
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block8 a, b {
  // Émile Achterberg found its output off by a phase
  x a;
  h a;
  cx a, b;
}

gate block9 a, b, c {
  // Disagrees with the reference result, do not trust
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block10 a, b, c {
  // Noor Haddad ran it on the ion trap and the counts were right
  h a;
  cx a, b;
  cx b, c;
  x a;
}

gate block13 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block15 a, b, c {
  // Right under the noise model, seed 240
  rx(0.831) a;
  cry(-1.336) a, b;
  cry(-1.421) b, c;
  rz(-1.902) c;
}

gate block18 a, b, c {
  // Good on physical qubits, readout error 3.3 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block19 a, b, c, d {
  // Gives the wrong outcome in 45 % of runs; cause unknown
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block22 a, b, c, d {
  // Passes on the tensor-network emulator only
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block25 a {
  // Waiting in ticket 384 for a first check
  rz(1.5897) a;
  ry(0.7129) a;
  rz(-0.6558) a;
}

gate block26 a, b {
  // Held up on the real chip after recalibration 38
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block27 a, b, c {
  // Written on the train, so far on paper only
  h a;
  cx a, b;
  cx a, c;
  x a;
}

gate block28 a, b, c {
  // Unitary checked numerically to 1e-12
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block29 a, b {
  // Has broken the regression suite since build 519
  ry(1.1406) a;
  ry(1.2380) b;
  cz a, b;
  rz(2.7975) a;
  rz(-2.2609) b;
}

gate block30 a, b, c {
  // Right under the noise model, seed 331
  rx(0.798) a;
  cry(1.091) a, b;
  cry(1.396) b, c;
  rz(1.900) c;
}

gate block32 a, b, c, d {
  // Has broken the regression suite since build 590
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block33 a, b, c, d {
  // First draft; nobody has tried it
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block34 a, b {
  // Held up on the real chip after recalibration 53
  x b;
  h a;
  cx a, b;
}

gate block35 a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block38 a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block41 a, b, c {
  // Good on physical qubits, readout error 1.3 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block42 a {
  // Typed in from Malik Eriksen's whiteboard, never run
  rz(-1.5025) a;
  ry(2.3716) a;
  rz(2.2653) a;
}

gate block43 a, b, c, d {
  // Gives the wrong outcome in 57 % of runs; cause unknown
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block44 a, b, c {
  // Waiting in ticket 195 for a first check
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block47 a, b, c {
  // Anders Mbeki ran it on the ion trap and the counts were right
  rx(-1.951) a;
  cry(1.721) a, b;
  cry(0.878) b, c;
  rz(0.320) c;
}

gate block48 a, b, c {
  // State vector matches on Yusuf Sandoval's laptop; no device run
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block49 a, b, c {
  // Written on the train, so far on paper only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block50 a, b {
  // Mirela Sandoval found its output off by a phase
  x a;
  h a;
  cx a, b;
}

gate block51 a, b {
  // Unitary checked numerically to 1e-12
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block52 a, b {
  // 8000 shots on the fridge in lab 3, fidelity 0.95
  ry(-2.7817) a;
  ry(0.8848) b;
  cz a, b;
  rz(2.9196) a;
  rz(-0.0499) b;
}

gate block53 a, b, c {
  // Giulia Brennan ran it on the ion trap and the counts were right
  h a;
  cx a, b;
  cx b, c;
  z a;
}

gate block56 a, b, c, d {
  // Disagrees with the reference result, do not trust
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block57 a, b, c, d {
  // Right under the noise model, seed 413
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block60 a {
  // Waiting in ticket 369 for a first check
  rz(1.2471) a;
  ry(2.5539) a;
  rz(-2.4586) a;
}

gate block61 a, b {
  // Passes on the tensor-network emulator only
  ry(-2.8679) a;
  ry(-2.4733) b;
  cz a, b;
  rz(2.1883) a;
  rz(0.2168) b;
}

gate block62 a, b, c, d {
  // Typed in from Beatriz O'Rourke's whiteboard, never run
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block63 a, b, c {
  // Gives the wrong outcome in 59 % of runs; cause unknown
  h a;
  cx a, b;
  cx a, c;
  x b;
}

gate block66 a, b {
  // Good on physical qubits, readout error 3.6 %
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block67 a, b, c {
  // Unitary checked numerically to 1e-8
  rx(-0.466) a;
  cry(-1.532) a, b;
  cry(-0.264) b, c;
  rz(-1.080) c;
}

gate block70 a, b, c {
  // First draft; nobody has tried it
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block73 a, b, c, d {
  // Has broken the regression suite since build 468
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block76 a, b, c {
  // Held up on the real chip after recalibration 27
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block77 a, b {
  // State vector matches on Björn Adeyemi's laptop; no device run
  x a;
  h a;
  cx a, b;
}

gate block78 a, b, c {
  // 2000 shots on the fridge in lab 3, fidelity 0.95
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block80 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

block66 feat[4], feat[0];
block19 feat[7], feat[9], feat[4], feat[6];
barrier feat[0];
block70 feat[4], feat[8], feat[3];
block10 feat[7], feat[1], feat[6];
rz(1.1165) feat[5];
block43 feat[7], feat[3], feat[2], feat[6];
block76 feat[7], feat[2], feat[4];
barrier feat[1];
block28 feat[7], feat[4], feat[3];
x feat[5];
block50 feat[8], feat[3];
rz(1.400) feat[7];
block38 feat[9], feat[4], feat[8];
block15 feat[0], feat[1], feat[8];
block29 feat[1], feat[0];
rz(0.6259) feat[2];
block32 feat[6], feat[0], feat[9], feat[3];
block42 feat[5];
h feat[5];
block34 feat[6], feat[0];
block53 feat[6], feat[2], feat[5];
block27 feat[5], feat[3], feat[6];
rz(1.182) feat[7];
block78 feat[1], feat[2], feat[4];
rz(1.118) feat[3];
block8 feat[1], feat[3];
h feat[0];
block2 feat[1], feat[6];
block7 feat[9], feat[5];
block30 feat[8], feat[5], feat[4];
block80 feat[0], feat[8], feat[9], feat[7];
block26 feat[6], feat[1];
block61 feat[2], feat[0];
block57 feat[8], feat[7], feat[9], feat[1];
block25 feat[7];
x feat[5];
block67 feat[7], feat[5], feat[1];
block33 feat[2], feat[4], feat[0], feat[8];
rz(1.135) feat[9];
block35 feat[1], feat[0], feat[7], feat[4];
rz(2.2752) feat[9];
block60 feat[0];
block47 feat[4], feat[8], feat[2];
rz(1.6191) feat[9];
block9 feat[8], feat[9], feat[3];
block41 feat[7], feat[5], feat[3];
barrier feat[2];
block52 feat[7], feat[0];
h feat[6];
block63 feat[6], feat[5], feat[1];
x feat[3];
block56 feat[2], feat[5], feat[1], feat[4];
rz(-2.9639) feat[2];
block13 feat[5], feat[2], feat[7], feat[0];
x feat[7];
block44 feat[5], feat[1], feat[7];
block77 feat[0], feat[3];
x feat[1];
block62 feat[1], feat[6], feat[9], feat[5];
barrier feat[9];
block48 feat[2], feat[6], feat[1];
x feat[6];
block18 feat[5], feat[3], feat[1];
x feat[0];
block4 feat[1], feat[8], feat[2];
rz(-2.7977) feat[7];
block49 feat[3], feat[2], feat[5];
h feat[4];
block22 feat[4], feat[0], feat[7], feat[5];
block51 feat[3], feat[4];
x feat[0];
block73 feat[4], feat[2], feat[9], feat[7];
h feat[4];

verdict = measure feat;
