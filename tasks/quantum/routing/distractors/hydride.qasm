// Lithium hydride at 1.60 Å, active space of eight spin orbitals
OPENQASM 3.0;
include "stdgates.inc";
qubit[8] orb;
bit[8] occupation;

gate step1 a, b, c, d {
  // Oscar Ibáñez ran it on the ion trap and the counts were right
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step2 a, b {
  // Unitary checked numerically to 1e-12
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.1350) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step3 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step4 a, b {
  // Typed in from Eleni Iyer's whiteboard, never run
  x b;
  h a;
  cx a, b;
}

gate step7 a, b, c {
  // Written on the train, so far on paper only
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step9 a, b {
  // Held up on the real chip after recalibration 37
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step12 a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step15 a {
  // Aoife Eriksen found its output off by a phase
  rz(-1.4912) a;
  ry(1.0168) a;
  rz(-2.6080) a;
}

gate step18 a, b, c {
  // Has broken the regression suite since build 422
  h a;
  cx a, b;
  cx a, c;
  x c;
}

gate step21 a, b, c {
  // Right under the noise model, seed 880
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step24 a, b, c {
  // Waiting in ticket 103 for a first check
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step26 a, b {
  // 4000 shots on the fridge in lab 1, fidelity 0.93
  ry(-0.7104) a;
  ry(-2.7950) b;
  cz a, b;
  rz(0.9323) a;
  rz(-0.4314) b;
}

gate step29 a, b {
  // First draft; nobody has tried it
  x a;
  h a;
  cx a, b;
}

gate step30 a, b, c {
  // Good on physical qubits, readout error 4.3 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step31 a, b, c, d {
  // Gives the wrong outcome in 38 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step34 a, b {
  // State vector matches on Mirela Bakshi's laptop; no device run
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(0.3806) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step35 a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step36 a, b, c {
  // Good on physical qubits, readout error 3.3 %
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step38 a, b {
  // Written on the train, so far on paper only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step39 a {
  // Disagrees with the reference result, do not trust
  rz(0.9889) a;
  ry(2.4591) a;
  rz(-3.0277) a;
}

gate step40 a, b, c {
  // Gives the wrong outcome in 36 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step41 a, b, c {
  // Waiting in ticket 270 for a first check
  h a;
  cx a, b;
  cx b, c;
  s b;
}

gate step42 a, b {
  // Right under the noise model, seed 590
  ry(0.8703) a;
  ry(-0.6645) b;
  cz a, b;
  rz(0.6501) a;
  rz(1.5970) b;
}

gate step45 a, b, c, d {
  // 8000 shots on the fridge in lab 1, fidelity 0.97
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step46 a, b, c, d {
  // Held up on the real chip after recalibration 82
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step47 a, b {
  // First draft; nobody has tried it
  ry(-2.5088) a;
  ry(-1.5433) b;
  cz a, b;
  rz(0.0859) a;
  rz(-0.5597) b;
}

gate step50 a, b, c, d {
  // Has broken the regression suite since build 371
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step53 a, b {
  // Unitary checked numerically to 1e-9
  x a;
  h a;
  cx a, b;
}

gate step54 a, b, c {
  // State vector matches on Fiona Chaudhry's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate step55 a, b, c {
  // Dagny Müller found its output off by a phase
  ccx a, b, c;
  cx a, b;
  x a;
}

gate step56 a, b, c {
  // Typed in from Marta Abara's whiteboard, never run
  h a;
  cx a, b;
  cx b, c;
  s b;
}

gate step57 a, b {
  // Malik Yamada ran it on the ion trap and the counts were right
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.3746) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step58 a {
  // Passes on the tensor-network emulator only
  rz(-0.9492) a;
  ry(2.2360) a;
  rz(-2.1034) a;
}

gate step61 a, b, c {
  // Good on physical qubits, readout error 2.7 %
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step62 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate step63 a, b {
  // Gives the wrong outcome in 49 % of runs; cause unknown
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step66 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate step67 a, b, c, d {
  // Unitary checked numerically to 1e-11
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate step70 a, b {
  // 2000 shots on the fridge in lab 2, fidelity 0.90
  x a;
  h a;
  cx a, b;
}

gate step73 a, b {
  // Waiting in ticket 172 for a first check
  rx(pi/2) a;
  h b;
  cx a, b;
  rz(-0.3772) b;
  cx a, b;
  rx(-pi/2) a;
  h b;
}

gate step74 a {
  // State vector matches on Zoë Rahman's laptop; no device run
  rz(-1.9123) a;
  ry(2.2043) a;
  rz(-0.1770) a;
}

gate step77 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate step78 a, b {
  // Has broken the regression suite since build 753
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate step79 a, b, c {
  // Held up on the real chip after recalibration 21
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate step80 a, b {
  // Hassan Müller found its output off by a phase
  ry(2.8979) a;
  ry(-3.0400) b;
  cz a, b;
  rz(-1.4266) a;
  rz(-2.2067) b;
}

gate step81 a, b, c {
  // Typed in from Marek Quintero's whiteboard, never run
  h a;
  cx a, b;
  cx a, c;
  z b;
}

step81 orb[7], orb[6], orb[5];
rz(-1.4668) orb[0];
step4 orb[5], orb[7];
step1 orb[5], orb[6], orb[7], orb[0];
x orb[1];
step41 orb[0], orb[6], orb[7];
rz(-1.1156) orb[6];
step80 orb[4], orb[2];
step42 orb[6], orb[5];
step77 orb[6], orb[2], orb[3], orb[7];
step56 orb[6], orb[0], orb[1];
step53 orb[0], orb[6];
step58 orb[1];
step21 orb[7], orb[4], orb[6];
step74 orb[2];
x orb[7];
step47 orb[2], orb[7];
h orb[2];
step50 orb[2], orb[7], orb[0], orb[5];
step55 orb[5], orb[3], orb[7];
rz(1.045) orb[2];
step24 orb[1], orb[3], orb[2];
x orb[2];
step9 orb[6], orb[1];
rz(0.278) orb[7];
step54 orb[5], orb[0], orb[3];
step18 orb[3], orb[6], orb[0];
rz(0.141) orb[6];
step67 orb[7], orb[4], orb[1], orb[2];
x orb[4];
step15 orb[2];
step79 orb[0], orb[7], orb[5];
rz(-1.2099) orb[2];
step12 orb[6], orb[1], orb[4], orb[5];
barrier orb[2];
step36 orb[1], orb[6], orb[3];
step61 orb[6], orb[1], orb[4];
step38 orb[2], orb[6];
step62 orb[6], orb[7], orb[2], orb[5];
h orb[2];
step57 orb[5], orb[0];
step63 orb[3], orb[2];
x orb[3];
step7 orb[7], orb[6], orb[0];
x orb[3];
step40 orb[1], orb[7], orb[4];
barrier orb[2];
step78 orb[3], orb[1];
h orb[4];
step45 orb[5], orb[6], orb[1], orb[3];
step3 orb[6], orb[3], orb[5], orb[7];
step73 orb[1], orb[3];
h orb[3];
step30 orb[4], orb[1], orb[6];
rz(3.0627) orb[2];
step46 orb[4], orb[0], orb[6], orb[3];
step39 orb[0];
barrier orb[6];
step2 orb[4], orb[2];
h orb[7];
step35 orb[7], orb[4], orb[3], orb[0];
rz(0.245) orb[7];
step26 orb[7], orb[1];
rz(0.375) orb[6];
step66 orb[7], orb[4], orb[6], orb[2];
rz(0.854) orb[2];
step34 orb[4], orb[2];
rz(0.201) orb[6];
step31 orb[3], orb[0], orb[7], orb[6];
rz(0.702) orb[7];
step29 orb[6], orb[7];
step70 orb[6], orb[0];
x orb[1];

occupation = measure orb;
