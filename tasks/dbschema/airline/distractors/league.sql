-- County league, standard SQL

CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence VARCHAR(80),
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT
);

CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  grounds VARCHAR(783),
  heard_on DATE,
  upheld BOOLEAN
);

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  promoted SMALLINT DEFAULT 3,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE cup_round (
  id BIGINT NOT NULL PRIMARY KEY,
  stage VARCHAR(20),
  extra_time BOOLEAN DEFAULT TRUE,
  archived BOOLEAN DEFAULT FALSE
);

-- Ask Amara Marchetti before changing this
CREATE TABLE fixture_note (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  author VARCHAR(45),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE appeal_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  field_name VARCHAR(31) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

-- About 590,000 rows
CREATE TABLE cup_round_phase (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(69),
  CONSTRAINT ck_cup_round_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE division_alias (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_system VARCHAR(29) NOT NULL,
  other_key VARCHAR(42) NOT NULL,
  CONSTRAINT pk_division_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE appeal_pair (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  other_id BIGINT NOT NULL REFERENCES appeal (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_appeal_pair PRIMARY KEY (appeal_id, other_id)
);

CREATE TABLE caution_phase (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  state VARCHAR(20) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_caution_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE cup_round_pair (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_id BIGINT NOT NULL REFERENCES cup_round (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_cup_round_pair PRIMARY KEY (cup_round_id, other_id)
);

CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  surface VARCHAR(12) DEFAULT 'grass',
  length_m NUMERIC(4,1)
);

CREATE TABLE caution_file (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  file_name VARCHAR(138) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_caution_file UNIQUE (caution_id, file_name)
);

CREATE TABLE appeal_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  file_name VARCHAR(135) NOT NULL,
  size_kb NUMERIC(9,1),
  sha256 CHAR(64),
  CONSTRAINT uq_appeal_scan UNIQUE (appeal_id, file_name)
);

-- Ask Bilal Abara before changing this
CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  matches SMALLINT NOT NULL,
  penalty NUMERIC(6,2),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE division_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  field_name VARCHAR(36) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE clubhouse (
  id BIGINT NOT NULL PRIMARY KEY,
  address VARCHAR(160) NOT NULL,
  showers SMALLINT,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE caution_xref (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_system VARCHAR(21) NOT NULL,
  other_key VARCHAR(38) NOT NULL,
  CONSTRAINT pk_caution_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Giulia Almeida before changing this
CREATE TABLE suspension_phase (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  state VARCHAR(16) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(56),
  CONSTRAINT ck_suspension_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  lux INTEGER,
  mast_m NUMERIC(3,1),
  tested_on DATE,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE pitch_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  field_name VARCHAR(49) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE division_pair (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_id BIGINT NOT NULL REFERENCES division (id),
  CONSTRAINT pk_division_pair PRIMARY KEY (division_id, other_id)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE fixture_peer (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_id BIGINT NOT NULL REFERENCES fixture (id),
  CONSTRAINT pk_fixture_peer PRIMARY KEY (fixture_id, other_id)
);

-- Ask Lucía Jankowski before changing this
CREATE TABLE clubhouse_state (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  state VARCHAR(16) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(41),
  CONSTRAINT ck_clubhouse_state CHECK (valid_to >= valid_from)
);

CREATE TABLE clubhouse_file (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  file_name VARCHAR(139) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_clubhouse_file UNIQUE (clubhouse_id, file_name)
);

CREATE TABLE division_file (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  file_name VARCHAR(245) NOT NULL,
  size_kb NUMERIC(10,1),
  sha256 CHAR(64),
  CONSTRAINT uq_division_file UNIQUE (division_id, file_name)
);

CREATE TABLE clubhouse_peer (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_id BIGINT NOT NULL REFERENCES clubhouse (id),
  CONSTRAINT pk_clubhouse_peer PRIMARY KEY (clubhouse_id, other_id)
);

CREATE TABLE cup_round_note (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  author VARCHAR(54),
  body TEXT NOT NULL
);

CREATE TABLE floodlight_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  field_name VARCHAR(64) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pitch_xref (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(26) NOT NULL,
  other_key VARCHAR(48) NOT NULL,
  CONSTRAINT pk_pitch_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE suspension_peer (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  other_id BIGINT NOT NULL REFERENCES suspension (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_suspension_peer PRIMARY KEY (suspension_id, other_id)
);

CREATE TABLE clubhouse_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  author VARCHAR(64),
  body TEXT NOT NULL
);

CREATE TABLE floodlight_note (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  author VARCHAR(84),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

-- Ask Kenji Delacroix before changing this
CREATE TABLE cup_round_alias (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_system VARCHAR(22) NOT NULL,
  other_key VARCHAR(46) NOT NULL,
  CONSTRAINT pk_cup_round_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pitch_phase (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_pitch_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE division_note (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  author VARCHAR(46),
  body TEXT NOT NULL
);

CREATE TABLE suspension_xref (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  other_system VARCHAR(21) NOT NULL,
  other_key VARCHAR(49) NOT NULL,
  CONSTRAINT pk_suspension_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pitch_file (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  file_name VARCHAR(171) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_pitch_file UNIQUE (pitch_id, file_name)
);

CREATE TABLE floodlight_alias (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_system VARCHAR(17) NOT NULL,
  other_key VARCHAR(24) NOT NULL,
  CONSTRAINT pk_floodlight_alias PRIMARY KEY (other_system, other_key)
);

-- Back-filled in 2019; older rows are sparse
CREATE TABLE caution_pair (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_id BIGINT NOT NULL REFERENCES caution (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_caution_pair PRIMARY KEY (caution_id, other_id)
);

CREATE TABLE fixture_alias (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_system VARCHAR(10) NOT NULL,
  other_key VARCHAR(22) NOT NULL,
  CONSTRAINT pk_fixture_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fixture_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  file_name VARCHAR(238) NOT NULL,
  size_kb NUMERIC(11,1),
  CONSTRAINT uq_fixture_scan UNIQUE (fixture_id, file_name)
);

CREATE TABLE floodlight_pair (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_id BIGINT NOT NULL REFERENCES floodlight (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_floodlight_pair PRIMARY KEY (floodlight_id, other_id)
);

CREATE TABLE cup_round_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  file_name VARCHAR(157) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_cup_round_scan UNIQUE (cup_round_id, file_name)
);

-- About 757,000 rows
CREATE TABLE suspension_file (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  file_name VARCHAR(122) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_suspension_file UNIQUE (suspension_id, file_name)
);
