/* Repeater node Tromsø,
   six memories */
OPENQASM 3.0;
include "stdgates.inc";
qubit[6] mem;
bit[6] herald;
reset mem;

gate link1 a, b, c, d {
  // Unitary checked numerically to 1e-8
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link2 a, b, c {
  // Gives the wrong outcome in 31 % of runs; cause unknown
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link5 a, b {
  // Good on physical qubits, readout error 2.3 %
  ry(2.9501) a;
  ry(2.2365) b;
  cz a, b;
  rz(-1.0770) a;
  rz(-0.8921) b;
}

gate link6 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate link8 a, b, c {
  // State vector matches on Søren Dlamini's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link9 a {
  // Hassan Reyes ran it on the ion trap and the counts were right
  rz(2.2769) a;
  ry(1.1246) a;
  rz(0.3829) a;
}

gate link10 a, b, c {
  // Has broken the regression suite since build 515
  h a;
  cx a, b;
  cx a, c;
  s c;
}

gate link12 a, b, c, d {
  // Typed in from Hana Tanaka's whiteboard, never run
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link14 a, b, c {
  // First draft; nobody has tried it
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link15 a {
  // Passes on the tensor-network emulator only
  rz(-2.6221) a;
  ry(2.0281) a;
  rz(-0.6478) a;
}

gate link16 a, b {
  // 8000 shots on the fridge in lab 2, fidelity 0.85
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link17 a, b, c, d {
  // Disagrees with the reference result, do not trust
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link18 a, b {
  // Oscar Achterberg found its output off by a phase
  ry(-1.2776) a;
  ry(-0.1891) b;
  cz a, b;
  rz(-2.6876) a;
  rz(-0.3248) b;
}

gate link21 a, b {
  // Held up on the real chip after recalibration 19
  x b;
  h a;
  cx a, b;
}

gate link24 a, b, c {
  // Waiting in ticket 419 for a first check
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link25 a, b {
  // Right under the noise model, seed 71
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link26 a, b, c, d {
  // Written on the train, so far on paper only
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link27 a {
  // Gives the wrong outcome in 35 % of runs; cause unknown
  rz(2.1697) a;
  ry(2.2029) a;
  rz(-2.7901) a;
}

gate link28 a, b, c, d {
  // Passes on the tensor-network emulator only
  h a;
  cx a, b;
  h c;
  cx c, d;
}

gate link29 a, b, c, d {
  // Held up on the real chip after recalibration 80
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link30 a, b {
  // Adaeze Nakamura found its output off by a phase
  ry(-2.8354) a;
  ry(0.7089) b;
  cz a, b;
  rz(-0.3912) a;
  rz(1.5211) b;
}

gate link33 a, b, c, d {
  // Typed in from Agnieszka Fontaine's whiteboard, never run
  h a;
  h b;
  h c;
  h d;
  cz a, b;
  cz b, c;
  cz c, d;
}

gate link34 a, b, c {
  // Right under the noise model, seed 51
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link37 a, b, c {
  // Tamar Jankowski ran it on the ion trap and the counts were right
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link38 a, b, c, d {
  // State vector matches on Kenji Schäfer's laptop; no device run
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link39 a, b, c {
  // Waiting in ticket 309 for a first check
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

gate link40 a, b {
  // Good on physical qubits, readout error 2.4 %
  ry(1.2458) a;
  ry(0.7376) b;
  cz a, b;
  rz(-1.7707) a;
  rz(-2.8907) b;
}

gate link42 a, b {
  // Disagrees with the reference result, do not trust
  x b;
  h a;
  cx a, b;
}

gate link43 a, b, c {
  // 8000 shots on the fridge in lab 2, fidelity 0.81
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link45 a {
  // First draft; nobody has tried it
  rz(2.8602) a;
  ry(0.8486) a;
  rz(-0.2409) a;
}

gate link46 a, b, c {
  // Unitary checked numerically to 1e-8
  h a;
  cx a, b;
  cx a, c;
  s a;
}

gate link49 a, b, c {
  // Has broken the regression suite since build 714
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link50 a, b {
  // Right under the noise model, seed 181
  ry(0.1494) a;
  ry(-2.7913) b;
  cz a, b;
  rz(-1.5495) a;
  rz(-0.3223) b;
}

gate link51 a, b, c {
  // Held up on the real chip after recalibration 70
  h a;
  cx a, b;
  cx b, c;
  z b;
}

gate link52 a, b, c, d {
  // Kavya Chaudhry found its output off by a phase
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link53 a, b {
  // Typed in from Tomás Jankowski's whiteboard, never run
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link54 a, b, c {
  // Waiting in ticket 351 for a first check
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  h b;
  cp(pi/2) c, b;
  h c;
}

gate link55 a, b, c {
  // Passes on the tensor-network emulator only
  ccx a, b, c;
  cx a, b;
  x a;
}

gate link56 a {
  // Disagrees with the reference result, do not trust
  rz(-2.6250) a;
  ry(0.5270) a;
  rz(-2.4278) a;
}

gate link59 a, b {
  // Nadia Fontaine ran it on the ion trap and the counts were right
  x b;
  h a;
  cx a, b;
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

gate link61 a, b, c, d {
  // Gives the wrong outcome in 27 % of runs; cause unknown
  ccx a, b, d;
  cx a, b;
  ccx b, c, d;
  cx b, c;
  cx a, b;
}

gate link63 a, b, c, d {
  // 2000 shots on the fridge in lab 3, fidelity 0.97
  h a;
  cp(pi/2) b, a;
  cp(pi/4) c, a;
  cp(pi/8) d, a;
}

gate link64 a, b {
  // State vector matches on Renée Yilmaz's laptop; no device run
  ry(2.1506) a;
  ry(1.7724) b;
  cz a, b;
  rz(1.6774) a;
  rz(-2.2149) b;
}

gate link65 a, b {
  // Has broken the regression suite since build 403
  h b;
  cp(-pi/2) b, a;
  h a;
}

gate link66 a, b, c {
  // Unitary checked numerically to 1e-9
  cx c, b;
  cx c, a;
  ccx a, b, c;
}

link2 mem[1], mem[5], mem[0];
rz(1.299) mem[4];
link9 mem[1];
link25 mem[3], mem[0];
barrier mem[3];
link15 mem[2];
link17 mem[3], mem[0], mem[5], mem[2];
rz(0.461) mem[4];
link50 mem[4], mem[2];
link63 mem[4], mem[1], mem[3], mem[5];
h mem[2];
link45 mem[0];
rz(1.6855) mem[4];
link64 mem[1], mem[0];
barrier mem[2];
link18 mem[2], mem[3];
link52 mem[2], mem[4], mem[1], mem[0];
rz(0.7594) mem[3];
link10 mem[0], mem[5], mem[4];
rz(1.9451) mem[3];
link37 mem[2], mem[3], mem[5];
rz(-1.3998) mem[2];
link53 mem[1], mem[2];
h mem[4];
link1 mem[0], mem[1], mem[4], mem[3];
link39 mem[5], mem[4], mem[1];
link54 mem[5], mem[2], mem[0];
link42 mem[3], mem[5];
x mem[0];
link33 mem[4], mem[2], mem[1], mem[3];
x mem[3];
link65 mem[0], mem[4];
barrier mem[0];
link12 mem[5], mem[0], mem[1], mem[2];
link5 mem[3], mem[2];
link16 mem[1], mem[2];
x mem[5];
link29 mem[3], mem[4], mem[5], mem[1];
link40 mem[3], mem[2];
barrier mem[1];
link59 mem[3], mem[5];
rz(1.2269) mem[2];
link6 mem[1], mem[5], mem[2], mem[4];
rz(0.763) mem[4];
link60 mem[5], mem[4], mem[3], mem[1];
rz(1.055) mem[1];
link24 mem[1], mem[3], mem[2];
rz(-0.4516) mem[1];
link8 mem[4], mem[3], mem[1];
link38 mem[1], mem[0], mem[2], mem[4];
link56 mem[4];
link66 mem[0], mem[2], mem[5];
link30 mem[0], mem[5];
link51 mem[2], mem[0], mem[3];
x mem[4];
link28 mem[4], mem[0], mem[5], mem[2];
barrier mem[4];
link34 mem[5], mem[1], mem[4];
link14 mem[2], mem[0], mem[4];
link49 mem[2], mem[0], mem[4];
link27 mem[1];
link26 mem[5], mem[4], mem[0], mem[1];
rz(1.9116) mem[1];
link61 mem[5], mem[1], mem[2], mem[3];
link43 mem[3], mem[2], mem[5];
h mem[4];
link21 mem[2], mem[4];
x mem[0];
link46 mem[4], mem[2], mem[3];
rz(1.112) mem[2];
link55 mem[3], mem[5], mem[1];
h mem[2];

herald = measure mem;
if (herald == 3) {
  reset mem;
}
