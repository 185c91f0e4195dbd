// A three-qubit repetition code, corrected over several rounds
OPENQASM 3.0;
include "stdgates.inc";

const int[32] rounds = 4;
input float[64] theta;
qubit[3] data;
qubit[2] ancilla;
bit[2] syndrome;
bit[3] result;

gate encode a, b, c {
  cx a, b;
  cx a, c;
}

def parity(qubit left, qubit right, qubit probe) -> bit {
  reset probe;
  cx left, probe;
  cx right, probe;
  return measure probe;
}

/* Prepare the state
   that is to be kept */
ry(theta / 2) data[0];
rz(-0.25 * pi) data[0];
encode data[0], data[1], data[2];
barrier data;

for int round in [1:rounds] {
  delay[200ns] data;
  syndrome[0] = parity(data[0], data[1], ancilla[0]);
  syndrome[1] = parity(data[1], data[2], ancilla[1]);
  if (syndrome == 1) x data[0];
  if (syndrome == 3) {
    x data[1]; // both checks fired
  }
  if (syndrome == 2) x data[2];
}

inv @ encode data[0], data[1], data[2];
result = measure data;
