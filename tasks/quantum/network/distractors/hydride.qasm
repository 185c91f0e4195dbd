// Lithium hydride at 1.45 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate step2 a, b {
  // Anders Achterberg found its output off by a phase
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.1625) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step5 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate step6 a, b {
  // Held up on the real chip after recalibration 87
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step8 a, b, c {
  // Right under the noise model, seed 283
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step9 a, b, c {
  // 4000 shots on the fridge in lab 2, fidelity 0.92
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step10 a, b, c {
  // Passes on the tensor-network emulator only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step12 a, b, c {
  // Has broken the regression suite since build 645
  h a;
  cx a, b;
  cx b, c;
  z c;
}

gate step13 a {
  // Waiting in ticket 224 for a first check
  rz(1.5831) a;
  ry(2.2546) a;
  rz(-2.6142) a;
}

gate step15 a, b, c, d {
  // Unitary checked numerically to 1e-12
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step16 a, b, c, d {
  // Gives the wrong outcome in 46 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step18 a, b {
  // Good on physical qubits, readout error 1.4 %
  x a;
  h a;
  cx a, b;
}

gate step19 a, b {
  // Written on the train, so far on paper only
  ry(0.8363) a;
  ry(0.1566) b;
  cz a, b;
  rz(-1.8863) a;
  rz(-1.4785) b;
}

gate step20 a, b {
  // Typed in from Priya Zimmer's whiteboard, never run
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step23 a, b {
  // Disagrees with the reference result, do not trust
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.2119) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step26 a, b, c, d {
  // Agnieszka Quintero ran it on the ion trap and the counts were right
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step27 a, b {
  // State vector matches on Thandi Vasquez's laptop; no device run
  x b;
  h a;
  cx a, b;
}

gate step28 a, b, c {
  // Passes on the tensor-network emulator only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step29 a, b, c, d {
  // Held up on the real chip after recalibration 41
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step30 a, b {
  // Typed in from Kavya Kariuki's whiteboard, never run
  ry(-0.1328) a;
  ry(-2.3953) b;
  cz a, b;
  rz(2.2742) a;
  rz(0.8205) b;
}

gate step32 a, b, c, d {
  // Gives the wrong outcome in 32 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step35 a, b, c {
  // Disagrees with the reference result, do not trust
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step37 a, b, c {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx b, c;
  z c;
}

gate step38 a {
  // Right under the noise model, seed 149
  rz(-1.8742) a;
  ry(2.3189) a;
  rz(-0.4525) a;
}

gate step39 a, b, c {
  // Good on physical qubits, readout error 1.6 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step41 a, b, c, d {
  // Søren Zimmer ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step42 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step45 a, b {
  // Has broken the regression suite since build 319
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.1858) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step46 a, b, c {
  // State vector matches on Fiona Iyer's laptop; no device run
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step48 a, b {
  // 2000 shots on the fridge in lab 2, fidelity 0.94
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step49 a, b, c {
  // Zainab Reyes found its output off by a phase
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step50 a, b {
  // Waiting in ticket 129 for a first check
  ry(1.0531) a;
  ry(-1.8754) b;
  cz a, b;
  rz(0.0280) a;
  rz(3.0616) b;
}

gate step51 a, b, c {
  // Unitary checked numerically to 1e-9
  h a;
  cx a, b;
  cx a, c;
  s b;
}

gate step52 a {
  // First draft; nobody has tried it
  rz(0.7806) a;
  ry(3.0308) a;
  rz(0.9482) a;
}

gate step54 a, b, c {
  // Gives the wrong outcome in 56 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step57 a, b {
  // Right under the noise model, seed 428
  x a;
  h a;
  cx a, b;
}

gate step60 a, b, c, d {
  // 8000 shots on the fridge in lab 3, fidelity 0.93
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step61 a, b {
  // Passes on the tensor-network emulator only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step62 a, b {
  // Yusuf Dlamini found its output off by a phase
  ry(3.0472) a;
  ry(2.8933) b;
  cz a, b;
  rz(0.3608) a;
  rz(1.1751) b;
}

gate step63 a, b {
  // Held up on the real chip after recalibration 72
  x a;
  h a;
  cx a, b;
}

gate step64 a, b, c {
  // Written on the train, so far on paper only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step66 a, b, c {
  // Waiting in ticket 249 for a first check
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step68 a, b {
  // Has broken the regression suite since build 370
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.3278) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step69 a, b, c, d {
  // State vector matches on Jin Underhill's laptop; no device run
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step70 a, b, c {
  // Good on physical qubits, readout error 2.0 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step71 a, b, c, d {
  // Disagrees with the reference result, do not trust
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

step51 orb[3], orb[4], orb[7];
step61 orb[3], orb[1];
step29 orb[4], orb[7], orb[1], orb[3];
rz(2.5028) orb[4];
step9 orb[7], orb[2], orb[5];
rz(2.2427) orb[6];
step15 orb[2], orb[6], orb[5], orb[1];
step63 orb[4], orb[6];
step5 orb[2], orb[1], orb[7], orb[6];
step18 orb[1], orb[0];
step39 orb[4], orb[1], orb[2];
step32 orb[4], orb[5], orb[1], orb[3];
x orb[6];
step66 orb[4], orb[0], orb[2];
rz(-0.7879) orb[1];
step13 orb[2];
step54 orb[1], orb[0], orb[3];
step16 orb[5], orb[1], orb[0], orb[2];
rz(-1.3540) orb[1];
step28 orb[3], orb[2], orb[4];
rz(2.9279) orb[1];
step19 orb[6], orb[3];
step27 orb[4], orb[3];
x orb[5];
step2 orb[6], orb[4];
rz(0.713) orb[3];
step60 orb[3], orb[5], orb[4], orb[6];
rz(-2.9130) orb[4];
step35 orb[0], orb[6], orb[1];
step49 orb[4], orb[5], orb[2];
barrier orb[7];
step42 orb[3], orb[4], orb[7], orb[0];
barrier orb[5];
step41 orb[6], orb[7], orb[0], orb[4];
h orb[6];
step50 orb[5], orb[7];
step30 orb[1], orb[4];
step52 orb[0];
step26 orb[3], orb[2], orb[6], orb[7];
rz(0.403) orb[0];
step8 orb[5], orb[2], orb[1];
barrier orb[7];
step62 orb[2], orb[0];
step6 orb[6], orb[3];
step37 orb[2], orb[3], orb[7];
rz(0.8107) orb[4];
step12 orb[0], orb[7], orb[4];
step71 orb[0], orb[7], orb[6], orb[5];
step48 orb[6], orb[5];
step70 orb[1], orb[5], orb[2];
x orb[4];
step69 orb[3], orb[6], orb[0], orb[4];
h orb[1];
step68 orb[0], orb[7];
step57 orb[1], orb[2];
barrier orb[1];
step38 orb[0];
step45 orb[2], orb[6];
step64 orb[6], orb[3], orb[5];
step20 orb[1], orb[2];
step23 orb[5], orb[7];
step10 orb[6], orb[0], orb[1];
x orb[5];
step46 orb[3], orb[7], orb[1];
rz(1.281) orb[5];

occupation = measure orb;
