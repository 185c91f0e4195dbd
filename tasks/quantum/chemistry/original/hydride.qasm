// Lithium hydride at 1.54 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate step1 a, b {
  // Typed in from Wen Whitlock's whiteboard, never run
  ry(2.8450) a;
  ry(1.5883) b;
  cz a, b;
  rz(2.7404) a;
  rz(0.7895) b;
}

gate step3 a, b {
  // Passes on the tensor-network emulator only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step6 a, b {
  // Held up on the real chip after recalibration 48
  x b;
  h a;
  cx a, b;
}

gate step8 a, b, c {
  // Disagrees with the reference result, do not trust
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step9 a, b, c, d {
  // State vector matches on Beatriz Iyer's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step12 a, b, c {
  // Nadia Rahman found its output off by a phase
  h a;
  cx a, b;
  cx a, c;
  z b;
}

gate step13 a, b, c, d {
  // Waiting in ticket 436 for a first check
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step14 a, b {
  // Good on physical qubits, readout error 1.5 %
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.3311) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step15 a, b, c {
  // First draft; nobody has tried it
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step18 a {
  // Marta Rahman ran it on the ion trap and the counts were right
  rz(-2.2658) a;
  ry(0.9168) a;
  rz(0.6957) a;
}

gate step19 a, b, c {
  // Unitary checked numerically to 1e-9
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step21 a, b, c, d {
  // Gives the wrong outcome in 41 % of runs; cause unknown
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate step22 a, b, c, d {
  // Has broken the regression suite since build 783
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate step23 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step24 a, b, c {
  // 4000 shots on the fridge in lab 4, fidelity 0.82
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step27 a, b {
  // Right under the noise model, seed 400
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.2219) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step29 a, b, c, d {
  // Typed in from Noor Haddad's whiteboard, never run
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step30 a, b {
  // 4000 shots on the fridge in lab 2, fidelity 0.83
  ry(-1.9958) a;
  ry(0.5713) b;
  cz a, b;
  rz(2.9238) a;
  rz(-2.7379) b;
}

gate step31 a, b, c {
  // Has broken the regression suite since build 628
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step32 a, b {
  // State vector matches on Mei Gallagher's laptop; no device run
  x a;
  h a;
  cx a, b;
}

gate step34 a, b, c {
  // Waiting in ticket 364 for a first check
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step35 a, b, c {
  // Unitary checked numerically to 1e-8
  h a;
  cx a, b;
  cx b, c;
  s b;
}

gate step36 a, b {
  // Disagrees with the reference result, do not trust
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step37 a {
  // Good on physical qubits, readout error 1.2 %
  rz(-2.0778) a;
  ry(0.4042) a;
  rz(-0.9363) a;
}

gate step38 a, b {
  // Written on the train, so far on paper only
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.2385) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step40 a, b {
  // Gives the wrong outcome in 51 % of runs; cause unknown
  x b;
  h a;
  cx a, b;
}

gate step43 a, b, c, d {
  // João Achterberg ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step44 a, b, c {
  // Right under the noise model, seed 543
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step45 a, b, c {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx b, c;
  x c;
}

gate step46 a, b, c, d {
  // Rafael Chaudhry found its output off by a phase
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step47 a {
  // Held up on the real chip after recalibration 65
  rz(-1.6890) a;
  ry(1.3574) a;
  rz(-2.0769) a;
}

gate step48 a, b, c {
  // Passes on the tensor-network emulator only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step49 a, b {
  // Olek Marchetti ran it on the ion trap and the counts were right
  ry(-2.6292) a;
  ry(-2.1029) b;
  cz a, b;
  rz(1.0720) a;
  rz(0.5858) b;
}

gate step50 a, b {
  // Unitary checked numerically to 1e-12
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step53 a, b, c {
  // Disagrees with the reference result, do not trust
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step55 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step56 a, b, c {
  // Good on physical qubits, readout error 1.8 %
  h a;
  cx a, b;
  cx b, c;
  s c;
}

gate step58 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step59 a {
  // State vector matches on Thandi Novak's laptop; no device run
  rz(1.1218) a;
  ry(0.3074) a;
  rz(-1.8152) a;
}

gate step61 a, b, c, d {
  // Gives the wrong outcome in 59 % of runs; cause unknown
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step62 a, b, c {
  // Right under the noise model, seed 156
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step63 a, b {
  // Typed in from Zainab Müller's whiteboard, never run
  x b;
  h a;
  cx a, b;
}

gate step66 a, b {
  // Anjali Zhang found its output off by a phase
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.0370) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step67 a, b, c {
  // Held up on the real chip after recalibration 31
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step69 a, b {
  // Has broken the regression suite since build 835
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step72 a, b {
  // Waiting in ticket 230 for a first check
  ry(0.8528) a;
  ry(0.7579) b;
  cz a, b;
  rz(-1.4737) a;
  rz(-1.2722) b;
}

gate step74 a, b, c, d {
  // 4000 shots on the fridge in lab 2, fidelity 0.84
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step77 a, b, c {
  // Passes on the tensor-network emulator only
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step80 a, b, c {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step81 a, b, c {
  // Good on physical qubits, readout error 3.3 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step82 a {
  // Has broken the regression suite since build 648
  rz(-0.8045) a;
  ry(2.5943) a;
  rz(-2.3463) a;
}

gate step84 a, b, c, d {
  // Right under the noise model, seed 726
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate step86 a, b {
  // Selin Whitlock ran it on the ion trap and the counts were right
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.2952) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

step67 orb[2], orb[0], orb[4];
barrier orb[6];
step59 orb[7];
step31 orb[7], orb[1], orb[6];
step55 orb[7], orb[2], orb[5], orb[6];
barrier orb[3];
step43 orb[5], orb[2], orb[6], orb[1];
rz(-2.3177) orb[6];
step50 orb[6], orb[3];
x orb[3];
step45 orb[0], orb[2], orb[1];
x orb[1];
step74 orb[7], orb[6], orb[0], orb[1];
step12 orb[2], orb[6], orb[0];
step1 orb[6], orb[2];
step9 orb[4], orb[1], orb[6], orb[0];
step40 orb[5], orb[4];
step84 orb[1], orb[4], orb[6], orb[7];
h orb[1];
step14 orb[1], orb[4];
step80 orb[6], orb[4], orb[3];
rz(0.2591) orb[6];
step48 orb[3], orb[1], orb[0];
h orb[6];
step81 orb[0], orb[2], orb[7];
rz(1.496) orb[7];
step56 orb[5], orb[7], orb[2];
barrier orb[7];
step19 orb[6], orb[3], orb[0];
h orb[0];
step21 orb[4], orb[7], orb[6], orb[2];
step15 orb[7], orb[6], orb[5];
rz(1.134) orb[4];
step3 orb[4], orb[5];
barrier orb[2];
step58 orb[3], orb[5], orb[4], orb[1];
step66 orb[2], orb[6];
step29 orb[6], orb[1], orb[4], orb[2];
step44 orb[3], orb[5], orb[7];
step8 orb[4], orb[2], orb[1];
step62 orb[7], orb[3], orb[1];
rz(1.420) orb[6];
step86 orb[1], orb[6];
step32 orb[7], orb[4];
step6 orb[4], orb[5];
x orb[6];
step22 orb[6], orb[3], orb[5], orb[2];
step18 orb[3];
step47 orb[6];
step36 orb[1], orb[0];
step27 orb[7], orb[5];
rz(-0.8254) orb[6];
step38 orb[2], orb[0];
step23 orb[2], orb[4], orb[7], orb[0];
x orb[0];
step34 orb[2], orb[4], orb[0];
h orb[7];
step49 orb[1], orb[7];
rz(0.338) orb[6];
step30 orb[0], orb[7];
rz(-1.1469) orb[1];
step63 orb[6], orb[7];
rz(1.199) orb[5];
step69 orb[5], orb[2];
rz(-0.1783) orb[7];
step61 orb[5], orb[6], orb[2], orb[4];
rz(1.010) orb[3];
step37 orb[3];
rz(-1.1738) orb[3];
step72 orb[2], orb[0];
step46 orb[0], orb[7], orb[5], orb[2];
rz(0.951) orb[1];
step82 orb[4];
barrier orb[1];
step24 orb[4], orb[7], orb[2];
barrier orb[6];
step35 orb[6], orb[5], orb[2];
rz(0.257) orb[2];
step13 orb[2], orb[6], orb[4], orb[3];
rz(2.7662) orb[3];
step53 orb[0], orb[7], orb[4];
step77 orb[6], orb[1], orb[5];

occupation = measure orb;
