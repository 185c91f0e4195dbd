-- County league, standard SQL

CREATE TABLE cup_round (
  id BIGINT NOT NULL PRIMARY KEY,
  stage VARCHAR(20),
  extra_time BOOLEAN DEFAULT TRUE,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Read by the nightly export
CREATE TABLE clubhouse (
  id BIGINT NOT NULL PRIMARY KEY,
  address VARCHAR(160) NOT NULL,
  showers SMALLINT
);

-- About 303,000 rows
CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  grounds VARCHAR(612),
  heard_on DATE,
  upheld BOOLEAN,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  lux INTEGER,
  mast_m NUMERIC(3,1),
  tested_on DATE,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE floodlight_pair (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_id BIGINT NOT NULL REFERENCES floodlight (id),
  CONSTRAINT pk_floodlight_pair PRIMARY KEY (floodlight_id, other_id)
);

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  promoted SMALLINT DEFAULT 1
);

-- Back-filled in 2020; older rows are sparse
CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  surface VARCHAR(12) DEFAULT 'grass',
  length_m NUMERIC(4,1),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  matches SMALLINT NOT NULL,
  penalty NUMERIC(6,2)
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE appeal_state (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  state VARCHAR(24) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(57),
  CONSTRAINT ck_appeal_state CHECK (valid_to >= valid_from)
);

CREATE TABLE pitch_phase (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_pitch_phase CHECK (valid_to >= valid_from)
);

-- About 210,000 rows
CREATE TABLE clubhouse_file (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  file_name VARCHAR(121) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_clubhouse_file UNIQUE (clubhouse_id, file_name)
);

CREATE TABLE floodlight_alias (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_system VARCHAR(23) NOT NULL,
  other_key VARCHAR(62) NOT NULL,
  CONSTRAINT pk_floodlight_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE division_state (
  division_id BIGINT NOT NULL REFERENCES division (id),
  state VARCHAR(13) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(34),
  CONSTRAINT ck_division_state CHECK (valid_to >= valid_from)
);

CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence VARCHAR(80),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE division_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  file_name VARCHAR(144) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_division_scan UNIQUE (division_id, file_name)
);

-- Added in migration 200
CREATE TABLE floodlight_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  file_name VARCHAR(146) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_floodlight_scan UNIQUE (floodlight_id, file_name)
);

CREATE TABLE caution_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  field_name VARCHAR(53) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE caution_phase (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(74),
  CONSTRAINT ck_caution_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE cup_round_pair (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_id BIGINT NOT NULL REFERENCES cup_round (id),
  CONSTRAINT pk_cup_round_pair PRIMARY KEY (cup_round_id, other_id)
);

CREATE TABLE division_peer (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_id BIGINT NOT NULL REFERENCES division (id),
  CONSTRAINT pk_division_peer PRIMARY KEY (division_id, other_id)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE pitch_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  author VARCHAR(62),
  body TEXT NOT NULL
);

-- Back-filled in 2024; older rows are sparse
CREATE TABLE floodlight_state (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(38),
  CONSTRAINT ck_floodlight_state CHECK (valid_to >= valid_from)
);

CREATE TABLE appeal_xref (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(43) NOT NULL,
  CONSTRAINT pk_appeal_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE clubhouse_state (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  state VARCHAR(23) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(64),
  CONSTRAINT ck_clubhouse_state CHECK (valid_to >= valid_from)
);

CREATE TABLE suspension_change (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  field_name VARCHAR(51) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE division_change (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  field_name VARCHAR(61) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

-- Read by the nightly export
CREATE TABLE clubhouse_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  author VARCHAR(89),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE caution_pair (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_id BIGINT NOT NULL REFERENCES caution (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_caution_pair PRIMARY KEY (caution_id, other_id)
);

CREATE TABLE suspension_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  file_name VARCHAR(128) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_suspension_scan UNIQUE (suspension_id, file_name)
);

CREATE TABLE suspension_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  author VARCHAR(55),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE suspension_state (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_suspension_state CHECK (valid_to >= valid_from)
);

CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE caution_note (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  author VARCHAR(54),
  body TEXT NOT NULL
);

CREATE TABLE cup_round_change (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  field_name VARCHAR(61) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE appeal_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  author VARCHAR(90),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE pitch_pair (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_id BIGINT NOT NULL REFERENCES pitch (id),
  CONSTRAINT pk_pitch_pair PRIMARY KEY (pitch_id, other_id)
);

CREATE TABLE clubhouse_change (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  field_name VARCHAR(40) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE cup_round_note (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  author VARCHAR(41),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE pitch_file (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  file_name VARCHAR(173) NOT NULL,
  size_kb NUMERIC(11,1),
  CONSTRAINT uq_pitch_file UNIQUE (pitch_id, file_name)
);

CREATE TABLE fixture_pair (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_id BIGINT NOT NULL REFERENCES fixture (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_fixture_pair PRIMARY KEY (fixture_id, other_id)
);

CREATE TABLE caution_file (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  file_name VARCHAR(155) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_caution_file UNIQUE (caution_id, file_name)
);

-- Ask Priya Fontaine before changing this
CREATE TABLE cup_round_alias (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_system VARCHAR(21) NOT NULL,
  other_key VARCHAR(60) NOT NULL,
  CONSTRAINT pk_cup_round_alias PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE appeal_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  field_name VARCHAR(45) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pitch_alias (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(22) NOT NULL,
  other_key VARCHAR(40) NOT NULL,
  CONSTRAINT pk_pitch_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fixture_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  author VARCHAR(72),
  body TEXT NOT NULL
);

-- Back-filled in 2021; older rows are sparse
CREATE TABLE clubhouse_alias (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_system VARCHAR(22) NOT NULL,
  other_key VARCHAR(20) NOT NULL,
  CONSTRAINT pk_clubhouse_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fixture_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  field_name VARCHAR(50) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

-- Added in migration 134
CREATE TABLE division_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  author VARCHAR(57),
  body TEXT NOT NULL
);

CREATE TABLE fixture_xref (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_system VARCHAR(15) NOT NULL,
  other_key VARCHAR(63) NOT NULL,
  CONSTRAINT pk_fixture_xref PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE caution_alias (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_system VARCHAR(14) NOT NULL,
  other_key VARCHAR(32) NOT NULL,
  CONSTRAINT pk_caution_alias PRIMARY KEY (other_system, other_key)
);
