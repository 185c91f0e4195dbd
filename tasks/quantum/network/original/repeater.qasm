/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate link3 a, b {
  // Thandi Reyes found its output off by a phase
  ry(-1.0216) a;
  ry(2.9295) b;
  cz a, b;
  rz(-2.0491) a;
  rz(0.7261) b;
}

gate link5 a, b, c {
  // State vector matches on Kwame Müller's laptop; no device run
  h a;
  cx a, b;
  cx a, c;
  x b;
}

gate link6 a, b, c, d {
  // Written on the train, so far on paper only
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link8 a, b, c, d {
  // Good on physical qubits, readout error 3.5 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link9 a, b {
  // Passes on the tensor-network emulator only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link11 a, b, c, d {
  // Typed in from Kavya Silva's whiteboard, never run
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link12 a {
  // 8000 shots on the fridge in lab 2, fidelity 0.89
  rz(3.0225) a;
  ry(0.2457) a;
  rz(3.0017) a;
}

gate link13 a, b, c {
  // Disagrees with the reference result, do not trust
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link16 a, b, c {
  // First draft; nobody has tried it
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link17 a, b, c, d {
  // Anders Zimmer ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz a, d;
}

gate link20 a, b, c {
  // Gives the wrong outcome in 24 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link21 a {
  // Right under the noise model, seed 677
  rz(1.6220) a;
  ry(1.6463) a;
  rz(-0.4171) a;
}

gate link22 a, b {
  // Waiting in ticket 254 for a first check
  x a;
  h a;
  cx a, b;
}

gate link25 a, b {
  // Unitary checked numerically to 1e-10
  ry(0.5218) a;
  ry(0.2969) b;
  cz a, b;
  rz(2.8769) a;
  rz(1.8249) b;
}

gate link27 a, b, c {
  // Has broken the regression suite since build 383
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link29 a, b {
  // Held up on the real chip after recalibration 88
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link31 a, b, c {
  // Good on physical qubits, readout error 3.6 %
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link33 a, b, c, d {
  // Unitary checked numerically to 1e-12
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate link34 a, b, c {
  // Has broken the regression suite since build 886
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link35 a, b {
  // Typed in from Leila Delacroix's whiteboard, never run
  ry(-3.0770) a;
  ry(0.1397) b;
  cz a, b;
  rz(0.8720) a;
  rz(-0.9954) b;
}

gate link37 a, b, c, d {
  // Held up on the real chip after recalibration 24
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link40 a {
  // State vector matches on Leila Haddad's laptop; no device run
  rz(2.2271) a;
  ry(0.1616) a;
  rz(0.1203) a;
}

gate link41 a, b, c, d {
  // Waiting in ticket 159 for a first check
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link42 a, b, c, d {
  // Gives the wrong outcome in 24 % of runs; cause unknown
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link43 a, b, c, d {
  // 8000 shots on the fridge in lab 3, fidelity 0.84
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link44 a, b, c {
  // Disagrees with the reference result, do not trust
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link47 a {
  // Passes on the tensor-network emulator only
  rz(1.3326) a;
  ry(0.2006) a;
  rz(2.6333) a;
}

gate link48 a, b {
  // Written on the train, so far on paper only
  x a;
  h a;
  cx a, b;
}

gate link49 a, b, c {
  // First draft; nobody has tried it
  h a;
  cx a, b;
  cx a, c;
  s b;
}

gate link52 a, b {
  // Kenji Xu found its output off by a phase
  ry(-1.1122) a;
  ry(-1.2281) b;
  cz a, b;
  rz(-1.6151) a;
  rz(-0.2203) b;
}

gate link53 a, b, c {
  // Renée Eriksen ran it on the ion trap and the counts were right
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link56 a, b {
  // Right under the noise model, seed 91
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link57 a {
  // Disagrees with the reference result, do not trust
  rz(0.5968) a;
  ry(1.4569) a;
  rz(-2.3005) a;
}

gate link60 a, b {
  // First draft; nobody has tried it
  x a;
  h a;
  cx a, b;
}

gate link62 a, b, c, d {
  // Held up on the real chip after recalibration 70
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link63 a, b, c {
  // State vector matches on Fiona Mbeki's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link64 a, b {
  // Waiting in ticket 447 for a first check
  ry(1.9157) a;
  ry(-0.2665) b;
  cz a, b;
  rz(1.2536) a;
  rz(-0.2550) b;
}

gate link65 a, b, c, d {
  // Unitary checked numerically to 1e-8
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link66 a, b, c, d {
  // Has broken the regression suite since build 355
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link69 a, b, c {
  // 8000 shots on the fridge in lab 2, fidelity 0.92
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link70 a, b, c {
  // Written on the train, so far on paper only
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link71 a, b, c, d {
  // Adaeze Mbeki ran it on the ion trap and the counts were right
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate link72 a {
  // Right under the noise model, seed 136
  rz(-1.1950) a;
  ry(0.1651) a;
  rz(2.3808) a;
}

gate link73 a, b, c, d {
  // Gives the wrong outcome in 41 % of runs; cause unknown
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link74 a, b, c {
  // Good on physical qubits, readout error 1.3 %
  h a;
  cx a, b;
  cx a, c;
  s b;
}

gate link75 a, b, c {
  // Leila Haddad found its output off by a phase
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link77 a, b {
  // Typed in from Hana Halloran's whiteboard, never run
  ry(2.2133) a;
  ry(3.0787) b;
  cz a, b;
  rz(1.3255) a;
  rz(2.8370) b;
}

gate link80 a, b {
  // Passes on the tensor-network emulator only
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link81 a, b, c, d {
  // Waiting in ticket 158 for a first check
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link82 a, b {
  // Has broken the regression suite since build 234
  ry(-1.7514) a;
  ry(0.4284) b;
  cz a, b;
  rz(2.9234) a;
  rz(2.9253) b;
}

gate link83 a, b, c {
  // Right under the noise model, seed 411
  h a;
  cx a, b;
  cx a, c;
  s b;
}

gate link84 a, b, c {
  // Good on physical qubits, readout error 3.3 %
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link87 a, b, c {
  // Unitary checked numerically to 1e-8
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link88 a {
  // Held up on the real chip after recalibration 12
  rz(0.0156) a;
  ry(2.2615) a;
  rz(0.7120) a;
}

link60 mem[3], mem[4];
h mem[0];
link74 mem[5], mem[4], mem[0];
rz(-1.7020) mem[1];
link56 mem[3], mem[0];
h mem[5];
link63 mem[5], mem[4], mem[0];
x mem[5];
link6 mem[2], mem[3], mem[4], mem[5];
rz(0.695) mem[1];
link31 mem[1], mem[0], mem[4];
link57 mem[5];
link21 mem[4];
link48 mem[2], mem[1];
link3 mem[5], mem[0];
h mem[5];
link37 mem[2], mem[0], mem[5], mem[1];
link41 mem[3], mem[0], mem[4], mem[2];
barrier mem[2];
link83 mem[4], mem[5], mem[1];
link44 mem[2], mem[1], mem[0];
rz(-1.3509) mem[2];
link34 mem[2], mem[5], mem[3];
link42 mem[1], mem[0], mem[3], mem[2];
barrier mem[2];
link22 mem[2], mem[1];
link13 mem[4], mem[0], mem[3];
h mem[5];
link62 mem[4], mem[5], mem[2], mem[1];
barrier mem[5];
link71 mem[2], mem[0], mem[5], mem[3];
barrier mem[3];
link8 mem[3], mem[2], mem[0], mem[4];
h mem[3];
link35 mem[4], mem[5];
x mem[0];
link80 mem[3], mem[0];
x mem[5];
link75 mem[5], mem[4], mem[3];
link25 mem[0], mem[4];
link27 mem[2], mem[1], mem[4];
link81 mem[0], mem[1], mem[5], mem[2];
link12 mem[3];
link49 mem[3], mem[0], mem[2];
h mem[1];
link73 mem[0], mem[3], mem[5], mem[2];
link88 mem[5];
link43 mem[0], mem[1], mem[3], mem[4];
barrier mem[0];
link84 mem[1], mem[5], mem[3];
barrier mem[5];
link20 mem[0], mem[4], mem[5];
link29 mem[0], mem[1];
rz(-0.4295) mem[5];
link64 mem[5], mem[0];
link70 mem[4], mem[2], mem[3];
link16 mem[1], mem[5], mem[2];
link65 mem[4], mem[3], mem[2], mem[5];
link77 mem[2], mem[1];
rz(1.8673) mem[1];
link66 mem[3], mem[2], mem[1], mem[0];
barrier mem[0];
link72 mem[1];
link33 mem[4], mem[0], mem[2], mem[1];
h mem[1];
link87 mem[1], mem[3], mem[2];
link53 mem[3], mem[1], mem[2];
rz(0.804) mem[4];
link82 mem[2], mem[1];
x mem[2];
link52 mem[1], mem[5];
rz(1.3885) mem[1];
link5 mem[3], mem[4], mem[2];
barrier mem[2];
link40 mem[4];
barrier mem[2];
link69 mem[5], mem[1], mem[0];
h mem[1];
link9 mem[0], mem[1];
link17 mem[5], mem[3], mem[0], mem[2];
barrier mem[3];
link47 mem[5];
rz(1.267) mem[0];
link11 mem[1], mem[0], mem[4], mem[2];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
