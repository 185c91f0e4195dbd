// Lithium hydride at 1.42 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate step2 a, b {
  // Zainab Dlamini found its output off by a phase
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step5 a, b, c {
  // 2000 shots on the fridge in lab 3, fidelity 0.82
  h a;
  cx a, b;
  cx a, c;
  s c;
}

gate step6 a, b {
  // Written on the train, so far on paper only
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.2235) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step7 a, b, c, d {
  // Unitary checked numerically to 1e-8
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step9 a, b, c {
  // State vector matches on Mirela Zhang's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step10 a, b, c, d {
  // Held up on the real chip after recalibration 79
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step12 a, b, c {
  // Typed in from Beatriz Eriksen's whiteboard, never run
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step13 a, b {
  // Has broken the regression suite since build 314
  ry(-1.3923) a;
  ry(-2.9915) b;
  cz a, b;
  rz(-1.5222) a;
  rz(0.7501) b;
}

gate step14 a, b, c {
  // Disagrees with the reference result, do not trust
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step15 a {
  // Right under the noise model, seed 854
  rz(3.0765) a;
  ry(1.2007) a;
  rz(1.7577) a;
}

gate step18 a, b, c, d {
  // Good on physical qubits, readout error 3.5 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step21 a, b {
  // First draft; nobody has tried it
  x b;
  h a;
  cx a, b;
}

gate step22 a, b, c, d {
  // Gives the wrong outcome in 56 % of runs; cause unknown
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step23 a, b {
  // Passes on the tensor-network emulator only
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.1843) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step25 a, b, c {
  // Waiting in ticket 200 for a first check
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step27 a, b, c {
  // Ruth Laine ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step29 a, b, c {
  // Gives the wrong outcome in 27 % of runs; cause unknown
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step32 a, b {
  // Written on the train, so far on paper only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step34 a, b, c {
  // Passes on the tensor-network emulator only
  h a;
  cx a, b;
  cx a, c;
  z a;
}

gate step35 a, b {
  // 8000 shots on the fridge in lab 1, fidelity 0.93
  ry(-2.6344) a;
  ry(2.3882) b;
  cz a, b;
  rz(1.1924) a;
  rz(0.6386) b;
}

gate step38 a, b, c, d {
  // First draft; nobody has tried it
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step40 a, b, c, d {
  // Has broken the regression suite since build 695
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step41 a {
  // Renée Halloran ran it on the ion trap and the counts were right
  rz(0.5343) a;
  ry(2.1795) a;
  rz(-2.8177) a;
}

gate step42 a, b {
  // State vector matches on Rafael Okafor's laptop; no device run
  x b;
  h a;
  cx a, b;
}

gate step45 a, b, c, d {
  // Right under the noise model, seed 394
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step46 a, b, c, d {
  // Waiting in ticket 142 for a first check
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step48 a, b {
  // Held up on the real chip after recalibration 22
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.1109) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step49 a, b {
  // Thandi Yamada found its output off by a phase
  x b;
  h a;
  cx a, b;
}

gate step50 a, b {
  // Disagrees with the reference result, do not trust
  ry(-0.5816) a;
  ry(-1.6169) b;
  cz a, b;
  rz(0.8297) a;
  rz(-2.7866) b;
}

gate step52 a, b, c, d {
  // Unitary checked numerically to 1e-10
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate step53 a, b, c {
  // Typed in from Dariusz Zhang's whiteboard, never run
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step54 a, b {
  // Good on physical qubits, readout error 4.3 %
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step57 a {
  // Held up on the real chip after recalibration 44
  rz(1.1599) a;
  ry(0.9198) a;
  rz(2.6090) a;
}

gate step58 a, b, c {
  // Typed in from João Thorne's whiteboard, never run
  h a;
  cx a, b;
  cx a, c;
  s c;
}

gate step59 a, b, c {
  // State vector matches on Alejandro Haddad's laptop; no device run
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step60 a, b, c {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step61 a {
  // 4000 shots on the fridge in lab 4, fidelity 0.86
  rz(-3.0388) a;
  ry(1.7204) a;
  rz(1.2373) a;
}

gate step64 a, b, c {
  // Has broken the regression suite since build 366
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step66 a, b {
  // Passes on the tensor-network emulator only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step69 a, b, c {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx a, c;
  x b;
}

gate step70 a, b {
  // Right under the noise model, seed 911
  x a;
  h a;
  cx a, b;
}

gate step71 a, b, c {
  // Marek Abara found its output off by a phase
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step72 a, b {
  // Written on the train, so far on paper only
  ry(-0.6790) a;
  ry(2.6360) b;
  cz a, b;
  rz(-1.6181) a;
  rz(-2.0969) b;
}

gate step74 a, b, c, d {
  // Zoë Adeyemi ran it on the ion trap and the counts were right
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step75 a, b, c, d {
  // Good on physical qubits, readout error 4.5 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

step58 orb[3], orb[2], orb[4];
step48 orb[4], orb[1];
barrier orb[2];
step41 orb[1];
rz(0.411) orb[7];
step27 orb[6], orb[5], orb[1];
rz(0.113) orb[4];
step61 orb[5];
x orb[2];
step38 orb[2], orb[7], orb[1], orb[3];
step53 orb[3], orb[4], orb[6];
rz(2.8521) orb[1];
step18 orb[7], orb[2], orb[1], orb[6];
x orb[4];
step46 orb[7], orb[0], orb[5], orb[6];
step22 orb[2], orb[6], orb[3], orb[7];
step59 orb[2], orb[0], orb[7];
rz(1.143) orb[7];
step52 orb[5], orb[4], orb[6], orb[3];
h orb[3];
step9 orb[6], orb[4], orb[2];
step35 orb[4], orb[3];
step69 orb[6], orb[2], orb[7];
h orb[0];
step15 orb[0];
rz(0.781) orb[4];
step66 orb[0], orb[2];
step74 orb[6], orb[7], orb[3], orb[5];
step42 orb[5], orb[6];
rz(2.1981) orb[3];
step75 orb[3], orb[4], orb[0], orb[2];
h orb[2];
step2 orb[3], orb[1];
step7 orb[4], orb[1], orb[7], orb[0];
step13 orb[6], orb[0];
rz(0.1674) orb[0];
step10 orb[2], orb[0], orb[3], orb[4];
rz(1.104) orb[6];
step21 orb[3], orb[5];
step5 orb[4], orb[5], orb[7];
step64 orb[0], orb[1], orb[3];
step6 orb[3], orb[1];
step54 orb[0], orb[3];
step12 orb[7], orb[3], orb[2];
step29 orb[0], orb[2], orb[7];
step40 orb[7], orb[2], orb[6], orb[5];
rz(1.275) orb[6];
step72 orb[6], orb[3];
x orb[7];
step45 orb[0], orb[4], orb[3], orb[7];
rz(0.662) orb[4];
step50 orb[0], orb[4];
rz(0.3739) orb[5];
step57 orb[5];
step32 orb[2], orb[0];
x orb[5];
step23 orb[5], orb[6];
barrier orb[1];
step14 orb[0], orb[5], orb[1];
step49 orb[1], orb[4];
x orb[0];
step60 orb[3], orb[6], orb[0];
step34 orb[7], orb[0], orb[2];
step70 orb[0], orb[1];
x orb[7];
step25 orb[5], orb[3], orb[6];
barrier orb[0];
step71 orb[1], orb[5], orb[2];

occupation = measure orb;
