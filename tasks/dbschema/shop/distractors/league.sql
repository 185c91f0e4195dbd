-- County league, standard SQL

CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  surface VARCHAR(12) DEFAULT 'grass',
  length_m NUMERIC(4,1),
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  lux INTEGER,
  mast_m NUMERIC(3,1),
  tested_on DATE,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  matches SMALLINT NOT NULL,
  penalty NUMERIC(6,2),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE floodlight_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  field_name VARCHAR(60) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT
);

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  promoted SMALLINT DEFAULT 3,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE pitch_note (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  author VARCHAR(48),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE cup_round (
  id BIGINT NOT NULL PRIMARY KEY,
  stage VARCHAR(20),
  extra_time BOOLEAN DEFAULT TRUE,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE cup_round_state (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  state VARCHAR(24) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_cup_round_state CHECK (valid_to >= valid_from)
);

CREATE TABLE pitch_alias (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(55) NOT NULL,
  CONSTRAINT pk_pitch_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE cup_round_peer (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_id BIGINT NOT NULL REFERENCES cup_round (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_cup_round_peer PRIMARY KEY (cup_round_id, other_id)
);

-- Added in migration 119
CREATE TABLE division_pair (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_id BIGINT NOT NULL REFERENCES division (id),
  CONSTRAINT pk_division_pair PRIMARY KEY (division_id, other_id)
);

CREATE TABLE clubhouse (
  id BIGINT NOT NULL PRIMARY KEY,
  address VARCHAR(160) NOT NULL,
  showers SMALLINT,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE division_state (
  division_id BIGINT NOT NULL REFERENCES division (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_division_state CHECK (valid_to >= valid_from)
);

CREATE TABLE floodlight_pair (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_id BIGINT NOT NULL REFERENCES floodlight (id),
  CONSTRAINT pk_floodlight_pair PRIMARY KEY (floodlight_id, other_id)
);

CREATE TABLE clubhouse_peer (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_id BIGINT NOT NULL REFERENCES clubhouse (id),
  CONSTRAINT pk_clubhouse_peer PRIMARY KEY (clubhouse_id, other_id)
);

CREATE TABLE suspension_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  field_name VARCHAR(48) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  grounds VARCHAR(703),
  heard_on DATE,
  upheld BOOLEAN,
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE appeal_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  field_name VARCHAR(33) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fixture_alias (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_system VARCHAR(26) NOT NULL,
  other_key VARCHAR(40) NOT NULL,
  CONSTRAINT pk_fixture_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence VARCHAR(80),
  archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE division_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  field_name VARCHAR(53) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE division_scan (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  file_name VARCHAR(157) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_division_scan UNIQUE (division_id, file_name)
);

CREATE TABLE cup_round_change (
  id BIGINT NOT NULL PRIMARY KEY,
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  field_name VARCHAR(53) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE clubhouse_phase (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(73),
  CONSTRAINT ck_clubhouse_phase CHECK (valid_to >= valid_from)
);

-- Ask Giulia Brennan before changing this
CREATE TABLE floodlight_file (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  file_name VARCHAR(213) NOT NULL,
  size_kb NUMERIC(8,1),
  sha256 CHAR(64),
  CONSTRAINT uq_floodlight_file UNIQUE (floodlight_id, file_name)
);

CREATE TABLE caution_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  field_name VARCHAR(31) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE clubhouse_alias (
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  other_system VARCHAR(13) NOT NULL,
  other_key VARCHAR(49) NOT NULL,
  CONSTRAINT pk_clubhouse_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pitch_change (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  field_name VARCHAR(36) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE floodlight_note (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  author VARCHAR(80),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE fixture_peer (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  other_id BIGINT NOT NULL REFERENCES fixture (id),
  CONSTRAINT pk_fixture_peer PRIMARY KEY (fixture_id, other_id)
);

CREATE TABLE appeal_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  author VARCHAR(70),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
);

-- Read by the nightly export
CREATE TABLE appeal_file (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  file_name VARCHAR(219) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_appeal_file UNIQUE (appeal_id, file_name)
);

CREATE TABLE caution_state (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  state VARCHAR(22) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(43),
  CONSTRAINT ck_caution_state CHECK (valid_to >= valid_from)
);

-- Added in migration 69
CREATE TABLE cup_round_xref (
  cup_round_id BIGINT NOT NULL REFERENCES cup_round (id),
  other_system VARCHAR(29) NOT NULL,
  other_key VARCHAR(39) NOT NULL,
  CONSTRAINT pk_cup_round_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fixture_phase (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_fixture_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE suspension_state (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  state VARCHAR(24) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_suspension_state CHECK (valid_to >= valid_from)
);

CREATE TABLE appeal_phase (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_appeal_phase CHECK (valid_to >= valid_from)
);

-- Ask Beatriz Bergström before changing this
CREATE TABLE caution_peer (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_id BIGINT NOT NULL REFERENCES caution (id),
  weight NUMERIC(4,2) DEFAULT 1,
  CONSTRAINT pk_caution_peer PRIMARY KEY (caution_id, other_id)
);

CREATE TABLE caution_alias (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  other_system VARCHAR(25) NOT NULL,
  other_key VARCHAR(33) NOT NULL,
  CONSTRAINT pk_caution_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pitch_peer (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_id BIGINT NOT NULL REFERENCES pitch (id),
  CONSTRAINT pk_pitch_peer PRIMARY KEY (pitch_id, other_id)
);

CREATE TABLE pitch_phase (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(38),
  CONSTRAINT ck_pitch_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE floodlight_xref (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  other_system VARCHAR(16) NOT NULL,
  other_key VARCHAR(46) NOT NULL,
  CONSTRAINT pk_floodlight_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE clubhouse_remark (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  author VARCHAR(41),
  body TEXT NOT NULL
);

CREATE TABLE clubhouse_file (
  id BIGINT NOT NULL PRIMARY KEY,
  clubhouse_id BIGINT NOT NULL REFERENCES clubhouse (id),
  file_name VARCHAR(236) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_clubhouse_file UNIQUE (clubhouse_id, file_name)
);
