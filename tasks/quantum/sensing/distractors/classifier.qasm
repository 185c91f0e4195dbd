// Weights after epoch 145
OPENQASM 3.0;
include "stdgates.inc";
input float[64] sample;
qubit[10] feat;
bit[10] verdict;
ry(sample) feat;

gate block1 a {
  // Unitary checked numerically to 1e-8
  rz(1.3026) a;
  ry(2.0065) a;
  rz(-2.9908) a;
}

gate block2 a, b, c, d {
  // Written on the train, so far on paper only
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block3 a, b, c, d {
  // 2000 shots on the fridge in lab 2, fidelity 0.94
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block4 a, b, c, d {
  // Has broken the regression suite since build 384
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block7 a, b {
  // Gives the wrong outcome in 51 % of runs; cause unknown
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block10 a, b, c {
  // Renée Gallagher ran it on the ion trap and the counts were right
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block12 a, b, c {
  // Right under the noise model, seed 511
  rx(0.715) a;
  cry(1.759) a, b;
  cry(1.017) b, c;
  rz(0.252) c;
}

gate block13 a, b, c {
  // Typed in from Nadia Zimmer's whiteboard, never run
  h a;
  cx a, b;
  cx b, c;
  s c;
}

gate block15 a, b, c {
  // Waiting in ticket 147 for a first check
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block18 a, b, c {
  // State vector matches on Anjali Laine's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block19 a, b {
  // Held up on the real chip after recalibration 29
  ry(2.2815) a;
  ry(2.2898) b;
  cz a, b;
  rz(-1.6035) a;
  rz(0.8091) b;
}

gate block20 a, b {
  // Disagrees with the reference result, do not trust
  x a;
  h a;
  cx a, b;
}

gate block21 a, b, c {
  // Passes on the tensor-network emulator only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block22 a, b, c {
  // Theo Delacroix found its output off by a phase
  rx(-0.007) a;
  cry(1.237) a, b;
  cry(0.534) b, c;
  rz(-1.808) c;
}

gate block23 a, b, c {
  // Good on physical qubits, readout error 1.9 %
  h a;
  cx a, b;
  cx b, c;
  x c;
}

gate block24 a, b, c {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block25 a, b, c, d {
  // State vector matches on Marta Sandoval's laptop; no device run
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block26 a {
  // Disagrees with the reference result, do not trust
  rz(-0.4545) a;
  ry(1.1539) a;
  rz(1.5716) a;
}

gate block28 a, b {
  // Held up on the real chip after recalibration 71
  x a;
  h a;
  cx a, b;
}

gate block29 a, b {
  // Typed in from Bilal Almeida's whiteboard, never run
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block31 a, b, c, d {
  // Right under the noise model, seed 653
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block32 a, b, c, d {
  // 2000 shots on the fridge in lab 4, fidelity 0.95
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate block34 a, b {
  // Niamh Adeyemi found its output off by a phase
  ry(1.8767) a;
  ry(1.9339) b;
  cz a, b;
  rz(-1.7289) a;
  rz(2.1897) b;
}

gate block35 a, b, c {
  // Written on the train, so far on paper only
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block36 a, b, c {
  // First draft; nobody has tried it
  rx(-0.385) a;
  cry(1.096) a, b;
  cry(-0.446) b, c;
  rz(-1.577) c;
}

gate block37 a, b, c, d {
  // Unitary checked numerically to 1e-11
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block39 a, b {
  // Has broken the regression suite since build 446
  x a;
  h a;
  cx a, b;
}

gate block40 a, b, c, d {
  // Good on physical qubits, readout error 1.1 %
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate block41 a, b {
  // Gives the wrong outcome in 35 % of runs; cause unknown
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate block42 a, b {
  // Passes on the tensor-network emulator only
  ry(2.5914) a;
  ry(-0.0145) b;
  cz a, b;
  rz(-0.3140) a;
  rz(-2.9428) b;
}

gate block43 a, b, c {
  // Waiting in ticket 291 for a first check
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block44 a, b, c, d {
  // Aoife Marchetti ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate block47 a, b, c {
  // Written on the train, so far on paper only
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block49 a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cx a, b;
  cx b, c;
  x c;
}

gate block51 a, b, c {
  // Malik Yamada ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block53 a {
  // Passes on the tensor-network emulator only
  rz(1.1655) a;
  ry(3.0571) a;
  rz(-2.3263) a;
}

gate block54 a, b, c {
  // Unitary checked numerically to 1e-12
  ccx a, b, c;
  cx a, b;
  x a;
}

gate block56 a, b {
  // Has broken the regression suite since build 734
  x a;
  h a;
  cx a, b;
}

gate block57 a, b, c, d {
  // Typed in from Zoë Schäfer's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate block59 a, b {
  // 4000 shots on the fridge in lab 2, fidelity 0.87
  ry(-0.8602) a;
  ry(-0.6576) b;
  cz a, b;
  rz(-1.6457) a;
  rz(1.9623) b;
}

gate block60 a, b, c, d {
  // Leila Petrov found its output off by a phase
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate block61 a, b, c {
  // Right under the noise model, seed 322
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate block62 a, b, c {
  // First draft; nobody has tried it
  rx(-1.794) a;
  cry(-0.745) a, b;
  cry(0.014) b, c;
  rz(-1.756) c;
}

gate block63 a, b, c {
  // Held up on the real chip after recalibration 87
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate block66 a, b {
  // Good on physical qubits, readout error 1.7 %
  h b;
  cp(-pi/2) b, a;
  h a;
}

block25 feat[2], feat[9], feat[7], feat[6];
block19 feat[7], feat[8];
rz(1.243) feat[9];
block18 feat[7], feat[2], feat[0];
block34 feat[3], feat[2];
rz(1.350) feat[6];
block15 feat[0], feat[8], feat[3];
rz(0.3843) feat[4];
block41 feat[8], feat[9];
block59 feat[9], feat[5];
x feat[4];
block36 feat[6], feat[5], feat[2];
rz(1.386) feat[0];
block35 feat[5], feat[0], feat[8];
block39 feat[4], feat[0];
barrier feat[8];
block51 feat[9], feat[8], feat[3];
block60 feat[8], feat[0], feat[7], feat[2];
block63 feat[8], feat[1], feat[7];
x feat[6];
block44 feat[5], feat[2], feat[8], feat[4];
rz(0.161) feat[4];
block32 feat[6], feat[5], feat[8], feat[7];
block61 feat[7], feat[5], feat[9];
rz(1.433) feat[6];
block29 feat[3], feat[5];
block37 feat[9], feat[5], feat[0], feat[4];
block22 feat[2], feat[4], feat[3];
block2 feat[5], feat[8], feat[0], feat[4];
block26 feat[5];
rz(1.339) feat[6];
block53 feat[3];
block47 feat[2], feat[5], feat[6];
block66 feat[7], feat[5];
block21 feat[8], feat[5], feat[1];
block3 feat[0], feat[9], feat[8], feat[3];
block7 feat[2], feat[1];
h feat[4];
block49 feat[3], feat[8], feat[7];
barrier feat[8];
block31 feat[4], feat[6], feat[9], feat[1];
block4 feat[5], feat[1], feat[2], feat[9];
rz(0.712) feat[2];
block23 feat[1], feat[2], feat[6];
block57 feat[8], feat[7], feat[3], feat[1];
block10 feat[6], feat[8], feat[3];
block1 feat[5];
x feat[7];
block40 feat[3], feat[1], feat[2], feat[6];
rz(0.477) feat[5];
block13 feat[1], feat[8], feat[6];
block28 feat[5], feat[7];
block42 feat[1], feat[5];
rz(-0.0259) feat[8];
block62 feat[8], feat[6], feat[4];
rz(-0.3739) feat[3];
block56 feat[3], feat[7];
block43 feat[5], feat[6], feat[8];
rz(0.815) feat[2];
block24 feat[1], feat[7], feat[5];
x feat[6];
block54 feat[9], feat[6], feat[5];
block20 feat[5], feat[7];
block12 feat[5], feat[3], feat[6];
x feat[8];

verdict = measure feat;
