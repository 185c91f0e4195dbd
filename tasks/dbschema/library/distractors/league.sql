-- County league, standard SQL

CREATE TABLE cup_round (
  id BIGINT NOT NULL PRIMARY KEY,
  stage VARCHAR(20),
  extra_time BOOLEAN DEFAULT TRUE,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  matches SMALLINT NOT NULL,
  penalty NUMERIC(6,2)
);

CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence VARCHAR(80)
);

CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT
);

CREATE TABLE suspension_file (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  file_name VARCHAR(141) NOT NULL,
  size_kb NUMERIC(10,1),
  sha256 CHAR(64),
  CONSTRAINT uq_suspension_file UNIQUE (suspension_id, file_name)
);

CREATE TABLE fixture_xref (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_system VARCHAR(25) NOT NULL,
  other_key VARCHAR(63) NOT NULL,
  CONSTRAINT pk_fixture_xref PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  grounds VARCHAR(711),
  heard_on DATE,
  upheld BOOLEAN,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  lux INTEGER,
  mast_m NUMERIC(3,1),
  tested_on DATE
);

CREATE TABLE floodlight_note (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  author VARCHAR(61),
  body TEXT NOT NULL
);

CREATE TABLE floodlight_change (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  field_name VARCHAR(44) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

-- Added in migration 106
CREATE TABLE fixture_note (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  author VARCHAR(66),
  body TEXT NOT NULL
);

CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  surface VARCHAR(12) DEFAULT 'grass',
  length_m NUMERIC(4,1),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Added in migration 34
CREATE TABLE floodlight_alias (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_system VARCHAR(20) NOT NULL,
  other_key VARCHAR(37) NOT NULL,
  CONSTRAINT pk_floodlight_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fixture_phase (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  state VARCHAR(24) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(80),
  CONSTRAINT ck_fixture_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE pitch_file (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  file_name VARCHAR(124) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_pitch_file UNIQUE (pitch_id, file_name)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE pitch_phase (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  state VARCHAR(24) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_pitch_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE fixture_peer (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_id BIGINT NOT NULL REFERENCES fixture (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_fixture_peer PRIMARY KEY (fixture_id, other_id)
);

-- Added in migration 148
CREATE TABLE cup_round_state (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(51),
  CONSTRAINT ck_cup_round_state CHECK (valid_to >= valid_from)
);

-- About 425,000 rows
CREATE TABLE caution_phase (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  state VARCHAR(20) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(50),
  CONSTRAINT ck_caution_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE cup_round_peer (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_id BIGINT NOT NULL REFERENCES cup_round (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_cup_round_peer PRIMARY KEY (cup_round_id, other_id)
);

-- Ask Olek Marchetti before changing this
CREATE TABLE cup_round_xref (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_system VARCHAR(25) NOT NULL,
  other_key VARCHAR(33) NOT NULL,
  CONSTRAINT pk_cup_round_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE appeal_phase (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_appeal_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE clubhouse (
  id BIGINT NOT NULL PRIMARY KEY,
  address VARCHAR(160) NOT NULL,
  showers SMALLINT
);

CREATE TABLE clubhouse_state (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  state VARCHAR(16) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_clubhouse_state CHECK (valid_to >= valid_from)
);

CREATE TABLE pitch_alias (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(12) NOT NULL,
  other_key VARCHAR(42) NOT NULL,
  CONSTRAINT pk_pitch_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE appeal_pair (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  other_id BIGINT NOT NULL REFERENCES appeal (id),
  CONSTRAINT pk_appeal_pair PRIMARY KEY (appeal_id, other_id)
);

CREATE TABLE floodlight_peer (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_id BIGINT NOT NULL REFERENCES floodlight (id),
  CONSTRAINT pk_floodlight_peer PRIMARY KEY (floodlight_id, other_id)
);

-- Read by the nightly export
CREATE TABLE suspension_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  author VARCHAR(50),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  promoted SMALLINT DEFAULT 1
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE caution_peer (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_id BIGINT NOT NULL REFERENCES caution (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_caution_peer PRIMARY KEY (caution_id, other_id)
);

CREATE TABLE clubhouse_note (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  author VARCHAR(54),
  body TEXT NOT NULL
);

CREATE TABLE division_state (
  division_id BIGINT NOT NULL REFERENCES division (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_division_state CHECK (valid_to >= valid_from)
);

CREATE TABLE appeal_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  file_name VARCHAR(198) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_appeal_scan UNIQUE (appeal_id, file_name)
);

CREATE TABLE division_change (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  field_name VARCHAR(63) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

-- About 92,000 rows
CREATE TABLE pitch_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  author VARCHAR(64),
  body TEXT NOT NULL
);

CREATE TABLE suspension_pair (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  other_id BIGINT NOT NULL REFERENCES suspension (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_suspension_pair PRIMARY KEY (suspension_id, other_id)
);

-- Read by the nightly export
CREATE TABLE division_pair (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_id BIGINT NOT NULL REFERENCES division (id),
  CONSTRAINT pk_division_pair PRIMARY KEY (division_id, other_id)
);

CREATE TABLE clubhouse_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  file_name VARCHAR(139) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_clubhouse_scan UNIQUE (clubhouse_id, file_name)
);

CREATE TABLE cup_round_note (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  author VARCHAR(42),
  body TEXT NOT NULL
);

-- Added in migration 124
CREATE TABLE division_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  author VARCHAR(71),
  body TEXT NOT NULL
);

-- About 323,000 rows
CREATE TABLE fixture_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  field_name VARCHAR(31) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE division_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  file_name VARCHAR(131) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_division_scan UNIQUE (division_id, file_name)
);

CREATE TABLE appeal_note (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  author VARCHAR(62),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE clubhouse_peer (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_id BIGINT NOT NULL REFERENCES clubhouse (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_clubhouse_peer PRIMARY KEY (clubhouse_id, other_id)
);

CREATE TABLE clubhouse_change (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  field_name VARCHAR(44) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fixture_file (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  file_name VARCHAR(153) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_fixture_file UNIQUE (fixture_id, file_name)
);
