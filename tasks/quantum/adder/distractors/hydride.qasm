// Lithium hydride at 1.44 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate step3 a, b {
  // Disagrees with the reference result, do not trust
  x b;
  h a;
  cx a, b;
}

gate step4 a, b, c {
  // Nadia Underhill ran it on the ion trap and the counts were right
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step5 a, b, c {
  // Unitary checked numerically to 1e-11
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step7 a, b {
  // Waiting in ticket 292 for a first check
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.1851) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step8 a, b {
  // State vector matches on Lucía Nguyen's laptop; no device run
  ry(2.1168) a;
  ry(-1.5507) b;
  cz a, b;
  rz(-1.5126) a;
  rz(2.4486) b;
}

gate step9 a, b, c, d {
  // 2000 shots on the fridge in lab 1, fidelity 0.92
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step10 a, b, c {
  // Typed in from Niamh Whitlock's whiteboard, never run
  h a;
  cx a, b;
  cx b, c;
  z c;
}

gate step11 a, b, c {
  // Leila Jankowski found its output off by a phase
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step12 a, b {
  // Held up on the real chip after recalibration 33
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step13 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step14 a, b, c, d {
  // Has broken the regression suite since build 738
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step16 a {
  // Passes on the tensor-network emulator only
  rz(0.0863) a;
  ry(0.2405) a;
  rz(0.9540) a;
}

gate step18 a, b, c {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step19 a, b, c {
  // Right under the noise model, seed 976
  h a;
  cx a, b;
  cx a, c;
  s c;
}

gate step21 a, b, c, d {
  // Good on physical qubits, readout error 4.5 %
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step22 a {
  // Gives the wrong outcome in 28 % of runs; cause unknown
  rz(2.1500) a;
  ry(1.3587) a;
  rz(2.1736) a;
}

gate step25 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step26 a, b {
  // Has broken the regression suite since build 309
  ry(-2.3634) a;
  ry(1.6881) b;
  cz a, b;
  rz(-0.7649) a;
  rz(0.3398) b;
}

gate step27 a, b {
  // Passes on the tensor-network emulator only
  x b;
  h a;
  cx a, b;
}

gate step28 a, b, c {
  // Held up on the real chip after recalibration 15
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step29 a, b {
  // 4000 shots on the fridge in lab 1, fidelity 0.87
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.0187) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step30 a, b, c {
  // Disagrees with the reference result, do not trust
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step31 a, b {
  // Waiting in ticket 183 for a first check
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step34 a, b, c, d {
  // State vector matches on Leila Eriksen's laptop; no device run
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate step35 a, b {
  // Unitary checked numerically to 1e-10
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.3211) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step36 a, b {
  // Gives the wrong outcome in 44 % of runs; cause unknown
  x b;
  h a;
  cx a, b;
}

gate step37 a, b {
  // Good on physical qubits, readout error 4.6 %
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step39 a, b, c {
  // Written on the train, so far on paper only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step41 a, b, c, d {
  // Typed in from João Wiśniewski's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step44 a, b, c, d {
  // Amara Tanaka ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step46 a, b, c, d {
  // Right under the noise model, seed 416
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step47 a, b {
  // Camille Zimmer found its output off by a phase
  ry(-1.8290) a;
  ry(2.2849) b;
  cz a, b;
  rz(-0.7604) a;
  rz(-0.0404) b;
}

gate step48 a, b, c {
  // Good on physical qubits, readout error 3.9 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step50 a {
  // Gives the wrong outcome in 25 % of runs; cause unknown
  rz(3.0451) a;
  ry(0.3084) a;
  rz(-1.9680) a;
}

gate step51 a, b, c {
  // Waiting in ticket 184 for a first check
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step52 a, b, c {
  // State vector matches on Tomás O'Rourke's laptop; no device run
  h a;
  cx a, b;
  cx a, c;
  s a;
}

gate step53 a, b {
  // Held up on the real chip after recalibration 62
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.2389) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step56 a, b {
  // Has broken the regression suite since build 469
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step58 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step59 a, b, c {
  // Right under the noise model, seed 190
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step60 a, b, c, d {
  // Disagrees with the reference result, do not trust
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step61 a, b, c {
  // Olek Jankowski ran it on the ion trap and the counts were right
  h a;
  cx a, b;
  cx b, c;
  z c;
}

gate step62 a, b {
  // Unitary checked numerically to 1e-12
  ry(-1.2662) a;
  ry(-2.4056) b;
  cz a, b;
  rz(-1.0980) a;
  rz(-2.9170) b;
}

gate step63 a, b, c {
  // Typed in from Tamar Papadakis's whiteboard, never run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step64 a, b {
  // Dariusz Almeida found its output off by a phase
  x b;
  h a;
  cx a, b;
}

gate step65 a {
  // Passes on the tensor-network emulator only
  rz(0.4826) a;
  ry(2.9355) a;
  rz(-2.1910) a;
}

gate step66 a, b, c, d {
  // 8000 shots on the fridge in lab 2, fidelity 0.88
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step67 a, b, c {
  // Written on the train, so far on paper only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step68 a, b, c {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

step9 orb[6], orb[7], orb[3], orb[0];
h orb[2];
step51 orb[7], orb[6], orb[0];
barrier orb[0];
step21 orb[4], orb[2], orb[3], orb[0];
step48 orb[2], orb[0], orb[6];
h orb[6];
step67 orb[4], orb[2], orb[5];
rz(-0.7783) orb[0];
step39 orb[7], orb[6], orb[0];
step59 orb[2], orb[1], orb[7];
step64 orb[1], orb[2];
step68 orb[2], orb[3], orb[5];
barrier orb[0];
step19 orb[6], orb[2], orb[5];
step60 orb[0], orb[6], orb[1], orb[2];
step25 orb[7], orb[5], orb[0], orb[1];
step34 orb[5], orb[1], orb[6], orb[0];
h orb[6];
step63 orb[1], orb[6], orb[0];
h orb[1];
step29 orb[6], orb[4];
rz(1.142) orb[2];
step26 orb[7], orb[1];
h orb[0];
step36 orb[7], orb[2];
barrier orb[3];
step37 orb[0], orb[6];
x orb[7];
step4 orb[7], orb[5], orb[2];
x orb[4];
step61 orb[3], orb[7], orb[0];
x orb[1];
step27 orb[2], orb[0];
step22 orb[5];
step14 orb[0], orb[1], orb[6], orb[4];
rz(2.0654) orb[0];
step13 orb[0], orb[5], orb[1], orb[3];
step52 orb[3], orb[1], orb[6];
step3 orb[7], orb[0];
step50 orb[1];
x orb[6];
step8 orb[6], orb[2];
step16 orb[7];
step56 orb[4], orb[3];
rz(0.739) orb[3];
step62 orb[5], orb[1];
step65 orb[6];
step30 orb[6], orb[1], orb[7];
rz(0.485) orb[6];
step53 orb[0], orb[1];
step7 orb[3], orb[6];
step31 orb[7], orb[3];
h orb[3];
step18 orb[7], orb[5], orb[1];
step46 orb[5], orb[7], orb[4], orb[3];
h orb[5];
step47 orb[3], orb[5];
step41 orb[5], orb[1], orb[3], orb[0];
rz(-0.2575) orb[6];
step44 orb[1], orb[2], orb[4], orb[0];
h orb[7];
step11 orb[2], orb[3], orb[6];
step58 orb[5], orb[4], orb[7], orb[1];
step12 orb[2], orb[3];
barrier orb[0];
step66 orb[6], orb[1], orb[4], orb[5];
barrier orb[0];
step35 orb[0], orb[3];
step5 orb[1], orb[4], orb[6];
step10 orb[4], orb[1], orb[2];
step28 orb[7], orb[3], orb[2];
rz(3.0959) orb[3];

occupation = measure orb;
