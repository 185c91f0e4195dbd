-- County league, standard SQL

CREATE TABLE cup_round (
  id BIGINT NOT NULL PRIMARY KEY,
  stage VARCHAR(20),
  extra_time BOOLEAN DEFAULT TRUE,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  surface VARCHAR(12) DEFAULT 'grass',
  length_m NUMERIC(4,1),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  grounds VARCHAR(350),
  heard_on DATE,
  upheld BOOLEAN
);

CREATE TABLE clubhouse (
  id BIGINT NOT NULL PRIMARY KEY,
  address VARCHAR(160) NOT NULL,
  showers SMALLINT,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  lux INTEGER,
  mast_m NUMERIC(3,1),
  tested_on DATE,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Back-filled in 2024; older rows are sparse
CREATE TABLE clubhouse_state (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_clubhouse_state CHECK (valid_to >= valid_from)
);

-- Ask Aiko Bakshi before changing this
CREATE TABLE floodlight_xref (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_system VARCHAR(12) NOT NULL,
  other_key VARCHAR(39) NOT NULL,
  CONSTRAINT pk_floodlight_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE clubhouse_note (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  author VARCHAR(53),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE appeal_state (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  state VARCHAR(23) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_appeal_state CHECK (valid_to >= valid_from)
);

CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  matches SMALLINT NOT NULL,
  penalty NUMERIC(6,2)
);

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  promoted SMALLINT DEFAULT 3,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE division_change (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  field_name VARCHAR(42) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE division_state (
  division_id BIGINT NOT NULL REFERENCES division (id),
  state VARCHAR(23) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(65),
  CONSTRAINT ck_division_state CHECK (valid_to >= valid_from)
);

CREATE TABLE fixture_peer (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_id BIGINT NOT NULL REFERENCES fixture (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_fixture_peer PRIMARY KEY (fixture_id, other_id)
);

CREATE TABLE cup_round_peer (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_id BIGINT NOT NULL REFERENCES cup_round (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_cup_round_peer PRIMARY KEY (cup_round_id, other_id)
);

CREATE TABLE fixture_alias (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_system VARCHAR(10) NOT NULL,
  other_key VARCHAR(29) NOT NULL,
  CONSTRAINT pk_fixture_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE suspension_xref (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  other_system VARCHAR(27) NOT NULL,
  other_key VARCHAR(59) NOT NULL,
  CONSTRAINT pk_suspension_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE clubhouse_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  field_name VARCHAR(33) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE clubhouse_file (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  file_name VARCHAR(125) NOT NULL,
  size_kb NUMERIC(11,1),
  CONSTRAINT uq_clubhouse_file UNIQUE (clubhouse_id, file_name)
);

CREATE TABLE fixture_file (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  file_name VARCHAR(165) NOT NULL,
  size_kb NUMERIC(8,1),
  sha256 CHAR(64),
  CONSTRAINT uq_fixture_file UNIQUE (fixture_id, file_name)
);

CREATE TABLE appeal_xref (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  other_system VARCHAR(15) NOT NULL,
  other_key VARCHAR(48) NOT NULL,
  CONSTRAINT pk_appeal_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pitch_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  author VARCHAR(53),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE floodlight_note (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  author VARCHAR(68),
  body TEXT NOT NULL
);

CREATE TABLE clubhouse_pair (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_id BIGINT NOT NULL REFERENCES clubhouse (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_clubhouse_pair PRIMARY KEY (clubhouse_id, other_id)
);

CREATE TABLE appeal_file (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  file_name VARCHAR(226) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_appeal_file UNIQUE (appeal_id, file_name)
);

CREATE TABLE pitch_phase (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_pitch_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE cup_round_change (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  field_name VARCHAR(49) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fixture_phase (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(31),
  CONSTRAINT ck_fixture_phase CHECK (valid_to >= valid_from)
);

-- About 335,000 rows
CREATE TABLE division_alias (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_system VARCHAR(23) NOT NULL,
  other_key VARCHAR(30) NOT NULL,
  CONSTRAINT pk_division_alias PRIMARY KEY (other_system, other_key)
);

-- About 27,000 rows
CREATE TABLE cup_round_phase (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  state VARCHAR(17) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_cup_round_phase CHECK (valid_to >= valid_from)
);

-- Added in migration 52
CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence VARCHAR(80),
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE fixture_change (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  field_name VARCHAR(56) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE caution_phase (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  state VARCHAR(16) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(58),
  CONSTRAINT ck_caution_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE suspension_note (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  author VARCHAR(78),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE division_file (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  file_name VARCHAR(163) NOT NULL,
  size_kb NUMERIC(9,1),
  sha256 CHAR(64),
  CONSTRAINT uq_division_file UNIQUE (division_id, file_name)
);

CREATE TABLE caution_pair (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_id BIGINT NOT NULL REFERENCES caution (id),
  CONSTRAINT pk_caution_pair PRIMARY KEY (caution_id, other_id)
);

CREATE TABLE caution_alias (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_system VARCHAR(15) NOT NULL,
  other_key VARCHAR(47) NOT NULL,
  CONSTRAINT pk_caution_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE clubhouse_xref (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_system VARCHAR(23) NOT NULL,
  other_key VARCHAR(60) NOT NULL,
  CONSTRAINT pk_clubhouse_xref PRIMARY KEY (other_system, other_key)
);

-- About 721,000 rows
CREATE TABLE caution_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  author VARCHAR(52),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

-- About 598,000 rows
CREATE TABLE division_pair (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_id BIGINT NOT NULL REFERENCES division (id),
  CONSTRAINT pk_division_pair PRIMARY KEY (division_id, other_id)
);

CREATE TABLE caution_change (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  field_name VARCHAR(50) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE floodlight_peer (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_id BIGINT NOT NULL REFERENCES floodlight (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_floodlight_peer PRIMARY KEY (floodlight_id, other_id)
);

CREATE TABLE floodlight_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  file_name VARCHAR(122) NOT NULL,
  size_kb NUMERIC(8,1),
  sha256 CHAR(64),
  CONSTRAINT uq_floodlight_scan UNIQUE (floodlight_id, file_name)
);

CREATE TABLE pitch_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  field_name VARCHAR(42) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);
