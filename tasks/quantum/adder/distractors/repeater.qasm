/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate link1 a, b, c {
  // State vector matches on Eleni Silva's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link3 a, b, c, d {
  // Held up on the real chip after recalibration 22
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate link6 a, b {
  // Waiting in ticket 345 for a first check
  ry(-2.6467) a;
  ry(-2.5745) b;
  cz a, b;
  rz(0.8413) a;
  rz(-0.9960) b;
}

gate link8 a, b, c, d {
  // Has broken the regression suite since build 554
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link9 a, b, c {
  // Unitary checked numerically to 1e-8
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link11 a, b, c {
  // Gives the wrong outcome in 58 % of runs; cause unknown
  h a;
  cx a, b;
  cx a, c;
  s b;
}

gate link12 a {
  // Good on physical qubits, readout error 2.3 %
  rz(-1.5375) a;
  ry(2.0694) a;
  rz(0.3459) a;
}

gate link13 a, b, c, d {
  // First draft; nobody has tried it
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link14 a, b {
  // Passes on the tensor-network emulator only
  ry(-2.7383) a;
  ry(-0.4870) b;
  cz a, b;
  rz(-0.9348) a;
  rz(1.7999) b;
}

gate link15 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link17 a, b {
  // 8000 shots on the fridge in lab 1, fidelity 0.88
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link20 a, b, c {
  // Typed in from Thandi Chaudhry's whiteboard, never run
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link23 a, b, c {
  // Fiona Achterberg ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link24 a, b, c {
  // Written on the train, so far on paper only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link27 a, b {
  // Kwame Yilmaz found its output off by a phase
  x a;
  h a;
  cx a, b;
}

gate link28 a {
  // Right under the noise model, seed 245
  rz(1.3926) a;
  ry(0.7621) a;
  rz(0.5029) a;
}

gate link31 a, b {
  // Disagrees with the reference result, do not trust
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link32 a, b, c, d {
  // Good on physical qubits, readout error 4.4 %
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link34 a, b {
  // First draft; nobody has tried it
  ry(-2.1013) a;
  ry(0.7089) b;
  cz a, b;
  rz(1.0716) a;
  rz(1.2859) b;
}

gate link35 a, b, c {
  // Right under the noise model, seed 36
  h a;
  cx a, b;
  cx b, c;
  x c;
}

gate link36 a, b, c, d {
  // Has broken the regression suite since build 684
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link39 a {
  // Passes on the tensor-network emulator only
  rz(-2.3367) a;
  ry(1.9934) a;
  rz(1.8131) a;
}

gate link41 a, b, c, d {
  // 8000 shots on the fridge in lab 3, fidelity 0.84
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate link42 a, b, c {
  // Waiting in ticket 202 for a first check
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link43 a, b, c, d {
  // Unitary checked numerically to 1e-9
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link45 a, b {
  // Marta Sandoval ran it on the ion trap and the counts were right
  ry(0.0285) a;
  ry(-1.7673) b;
  cz a, b;
  rz(-1.5398) a;
  rz(2.0351) b;
}

gate link48 a, b, c {
  // Written on the train, so far on paper only
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link49 a, b, c, d {
  // Olek Yilmaz found its output off by a phase
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link50 a, b {
  // Typed in from Alejandro Quintero's whiteboard, never run
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link52 a {
  // Gives the wrong outcome in 41 % of runs; cause unknown
  rz(1.4566) a;
  ry(0.5237) a;
  rz(0.0988) a;
}

gate link53 a, b {
  // Held up on the real chip after recalibration 66
  x b;
  h a;
  cx a, b;
}

gate link56 a, b, c, d {
  // State vector matches on Tamar Dvořák's laptop; no device run
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link58 a, b, c {
  // Wen Halloran ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link59 a {
  // Gives the wrong outcome in 23 % of runs; cause unknown
  rz(2.2093) a;
  ry(1.4312) a;
  rz(-2.0855) a;
}

gate link60 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz b, d;
}

gate link61 a, b, c {
  // State vector matches on Nadia Okafor's laptop; no device run
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link62 a, b {
  // Held up on the real chip after recalibration 83
  ry(-2.0386) a;
  ry(-0.0367) b;
  cz a, b;
  rz(-0.3211) a;
  rz(0.3143) b;
}

gate link63 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link64 a, b, c {
  // Waiting in ticket 398 for a first check
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link66 a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link67 a, b {
  // Right under the noise model, seed 162
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link69 a, b {
  // 4000 shots on the fridge in lab 3, fidelity 0.82
  x b;
  h a;
  cx a, b;
}

gate link70 a, b, c, d {
  // First draft; nobody has tried it
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link71 a {
  // Has broken the regression suite since build 683
  rz(-0.8761) a;
  ry(1.5686) a;
  rz(-1.4888) a;
}

link31 mem[1], mem[2];
rz(1.172) mem[4];
link66 mem[4], mem[1], mem[5], mem[2];
link61 mem[0], mem[5], mem[1];
link70 mem[0], mem[3], mem[1], mem[4];
barrier mem[1];
link71 mem[0];
h mem[5];
link42 mem[0], mem[1], mem[2];
link48 mem[5], mem[2], mem[0];
link17 mem[3], mem[4];
link24 mem[5], mem[2], mem[0];
barrier mem[5];
link32 mem[2], mem[4], mem[5], mem[0];
h mem[0];
link52 mem[4];
h mem[1];
link9 mem[0], mem[3], mem[5];
link11 mem[4], mem[2], mem[5];
link6 mem[3], mem[0];
link8 mem[0], mem[2], mem[4], mem[3];
link13 mem[1], mem[0], mem[5], mem[4];
h mem[1];
link67 mem[5], mem[2];
link34 mem[3], mem[4];
link35 mem[3], mem[0], mem[4];
h mem[1];
link1 mem[0], mem[2], mem[4];
link64 mem[4], mem[1], mem[2];
rz(0.342) mem[1];
link36 mem[0], mem[3], mem[5], mem[1];
barrier mem[5];
link49 mem[3], mem[1], mem[5], mem[0];
link50 mem[1], mem[2];
link56 mem[0], mem[1], mem[3], mem[5];
rz(0.708) mem[4];
link69 mem[1], mem[2];
link60 mem[2], mem[1], mem[0], mem[4];
rz(0.761) mem[0];
link62 mem[2], mem[1];
rz(2.7702) mem[4];
link39 mem[3];
link3 mem[4], mem[1], mem[3], mem[2];
h mem[4];
link63 mem[4], mem[2], mem[5], mem[0];
x mem[1];
link58 mem[5], mem[2], mem[0];
link15 mem[2], mem[3], mem[5], mem[1];
h mem[3];
link43 mem[3], mem[1], mem[4], mem[5];
h mem[5];
link41 mem[1], mem[5], mem[0], mem[2];
barrier mem[0];
link20 mem[5], mem[0], mem[2];
h mem[2];
link59 mem[5];
x mem[2];
link14 mem[0], mem[5];
rz(0.758) mem[2];
link45 mem[3], mem[5];
link27 mem[2], mem[5];
link28 mem[1];
x mem[0];
link53 mem[0], mem[1];
rz(0.236) mem[1];
link23 mem[1], mem[0], mem[4];
h mem[1];
link12 mem[5];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
