-- County league, standard SQL

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  promoted SMALLINT DEFAULT 1
);

CREATE TABLE clubhouse (
  id BIGINT NOT NULL PRIMARY KEY,
  address VARCHAR(160) NOT NULL,
  showers SMALLINT,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT
);

CREATE TABLE division_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  file_name VARCHAR(227) NOT NULL,
  size_kb NUMERIC(8,1),
  sha256 CHAR(64),
  CONSTRAINT uq_division_scan UNIQUE (division_id, file_name)
);

CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  surface VARCHAR(12) DEFAULT 'grass',
  length_m NUMERIC(4,1),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  lux INTEGER,
  mast_m NUMERIC(3,1),
  tested_on DATE,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE cup_round (
  id BIGINT NOT NULL PRIMARY KEY,
  stage VARCHAR(20),
  extra_time BOOLEAN DEFAULT TRUE
);

CREATE TABLE floodlight_phase (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  state VARCHAR(16) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_floodlight_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE pitch_pair (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_id BIGINT NOT NULL REFERENCES pitch (id),
  CONSTRAINT pk_pitch_pair PRIMARY KEY (pitch_id, other_id)
);

CREATE TABLE cup_round_change (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  field_name VARCHAR(58) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  matches SMALLINT NOT NULL,
  penalty NUMERIC(6,2),
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE division_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  author VARCHAR(60),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  grounds VARCHAR(844),
  heard_on DATE,
  upheld BOOLEAN,
  archived BOOLEAN DEFAULT FALSE
);

-- About 482,000 rows
CREATE TABLE cup_round_state (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  state VARCHAR(23) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_cup_round_state CHECK (valid_to >= valid_from)
);

-- Ask Kwame Yamada before changing this
CREATE TABLE suspension_file (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  file_name VARCHAR(136) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_suspension_file UNIQUE (suspension_id, file_name)
);

-- Back-filled in 2019; older rows are sparse
CREATE TABLE pitch_alias (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(11) NOT NULL,
  other_key VARCHAR(44) NOT NULL,
  CONSTRAINT pk_pitch_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE cup_round_xref (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_system VARCHAR(14) NOT NULL,
  other_key VARCHAR(63) NOT NULL,
  CONSTRAINT pk_cup_round_xref PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE cup_round_pair (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_id BIGINT NOT NULL REFERENCES cup_round (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_cup_round_pair PRIMARY KEY (cup_round_id, other_id)
);

CREATE TABLE fixture_file (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  file_name VARCHAR(141) NOT NULL,
  size_kb NUMERIC(9,1),
  sha256 CHAR(64),
  CONSTRAINT uq_fixture_file UNIQUE (fixture_id, file_name)
);

CREATE TABLE appeal_xref (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  other_system VARCHAR(27) NOT NULL,
  other_key VARCHAR(45) NOT NULL,
  CONSTRAINT pk_appeal_xref PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE clubhouse_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  author VARCHAR(62),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE appeal_state (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_appeal_state CHECK (valid_to >= valid_from)
);

CREATE TABLE clubhouse_change (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  field_name VARCHAR(60) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fixture_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  field_name VARCHAR(61) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence VARCHAR(80),
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE division_state (
  division_id BIGINT NOT NULL REFERENCES division (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_division_state CHECK (valid_to >= valid_from)
);

CREATE TABLE caution_pair (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_id BIGINT NOT NULL REFERENCES caution (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_caution_pair PRIMARY KEY (caution_id, other_id)
);

CREATE TABLE appeal_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  file_name VARCHAR(201) NOT NULL,
  size_kb NUMERIC(11,1),
  sha256 CHAR(64),
  CONSTRAINT uq_appeal_scan UNIQUE (appeal_id, file_name)
);

-- Read by the nightly export
CREATE TABLE clubhouse_alias (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(32) NOT NULL,
  CONSTRAINT pk_clubhouse_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pitch_phase (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  state VARCHAR(20) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(67),
  CONSTRAINT ck_pitch_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE division_peer (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_id BIGINT NOT NULL REFERENCES division (id),
  CONSTRAINT pk_division_peer PRIMARY KEY (division_id, other_id)
);

CREATE TABLE clubhouse_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  file_name VARCHAR(234) NOT NULL,
  size_kb NUMERIC(8,1),
  sha256 CHAR(64),
  CONSTRAINT uq_clubhouse_scan UNIQUE (clubhouse_id, file_name)
);

CREATE TABLE suspension_note (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  author VARCHAR(86),
  body TEXT NOT NULL
);

-- Added in migration 173
CREATE TABLE caution_xref (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_system VARCHAR(20) NOT NULL,
  other_key VARCHAR(48) NOT NULL,
  CONSTRAINT pk_caution_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE caution_state (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(46),
  CONSTRAINT ck_caution_state CHECK (valid_to >= valid_from)
);

CREATE TABLE appeal_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  field_name VARCHAR(45) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE suspension_peer (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  other_id BIGINT NOT NULL REFERENCES suspension (id),
  CONSTRAINT pk_suspension_peer PRIMARY KEY (suspension_id, other_id)
);

CREATE TABLE pitch_note (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  author VARCHAR(79),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE appeal_pair (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  other_id BIGINT NOT NULL REFERENCES appeal (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_appeal_pair PRIMARY KEY (appeal_id, other_id)
);

CREATE TABLE floodlight_peer (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_id BIGINT NOT NULL REFERENCES floodlight (id),
  CONSTRAINT pk_floodlight_peer PRIMARY KEY (floodlight_id, other_id)
);

CREATE TABLE suspension_state (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(48),
  CONSTRAINT ck_suspension_state CHECK (valid_to >= valid_from)
);

-- Read by the nightly export
CREATE TABLE fixture_alias (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_system VARCHAR(16) NOT NULL,
  other_key VARCHAR(21) NOT NULL,
  CONSTRAINT pk_fixture_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE caution_change (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  field_name VARCHAR(32) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE clubhouse_pair (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_id BIGINT NOT NULL REFERENCES clubhouse (id),
  CONSTRAINT pk_clubhouse_pair PRIMARY KEY (clubhouse_id, other_id)
);

-- Added in migration 109
CREATE TABLE pitch_file (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  file_name VARCHAR(216) NOT NULL,
  size_kb NUMERIC(10,1),
  sha256 CHAR(64),
  CONSTRAINT uq_pitch_file UNIQUE (pitch_id, file_name)
);

CREATE TABLE caution_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  file_name VARCHAR(250) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_caution_scan UNIQUE (caution_id, file_name)
);
