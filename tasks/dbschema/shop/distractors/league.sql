-- County league, standard SQL

CREATE TABLE division (
  id BIGINT NOT NULL PRIMARY KEY,
  title VARCHAR(40) NOT NULL,
  season CHAR(7) NOT NULL,
  tier SMALLINT NOT NULL,
  promoted SMALLINT DEFAULT 3,
  relegated SMALLINT DEFAULT 2,
  entry_fee NUMERIC(5,2),
  rolling_subs BOOLEAN DEFAULT FALSE,
  CONSTRAINT one_title_a_season UNIQUE (title, season)
);

CREATE TABLE ground (
  id BIGINT NOT NULL PRIMARY KEY,
  known_as VARCHAR(60) NOT NULL,
  postcode VARCHAR(8) NOT NULL,
  owned_by VARCHAR(80),
  grading CHAR(1),
  covered_seats SMALLINT DEFAULT 0,
  parking_spaces SMALLINT,
  defibrillator_at VARCHAR(82),
  keyholder_phone VARCHAR(16)
);

-- Each council books its parks under numbers of its own
CREATE TABLE ground_council_ref (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  council VARCHAR(40) NOT NULL,
  asset_no VARCHAR(20) NOT NULL,
  CONSTRAINT council_ref_key PRIMARY KEY (council, asset_no)
);

-- Read by the nightly export
CREATE TABLE ground_state (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  state VARCHAR(13) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_ground_state CHECK (valid_to >= valid_from)
);

CREATE TABLE ground_directions (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  by_road VARCHAR(600) NOT NULL,
  by_bus VARCHAR(400),
  sketch_map_url VARCHAR(200)
);

CREATE TABLE team (
  id BIGINT NOT NULL PRIMARY KEY,
  full_name VARCHAR(70) NOT NULL UNIQUE,
  affiliation_no VARCHAR(12) NOT NULL,
  home_ground BIGINT REFERENCES ground (id),
  shirts VARCHAR(30) NOT NULL,
  change_shirts VARCHAR(30),
  founded SMALLINT,
  reserves_of BIGINT REFERENCES team (id)
);

CREATE TABLE team_audit (
  team_id BIGINT NOT NULL REFERENCES team (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(200),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE team_phase (
  team_id BIGINT NOT NULL REFERENCES team (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_team_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE team_duplicate (
  team_id BIGINT NOT NULL REFERENCES team (id),
  same_as BIGINT NOT NULL REFERENCES team (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_team_duplicate CHECK (team_id <> same_as)
);

CREATE TABLE division_team (
  division_id BIGINT NOT NULL REFERENCES division (id),
  team_id BIGINT NOT NULL REFERENCES team (id),
  CONSTRAINT division_team_key PRIMARY KEY (division_id, team_id)
);

CREATE TABLE team_email (
  id BIGINT NOT NULL PRIMARY KEY,
  team_id BIGINT NOT NULL REFERENCES team (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(169),
  raw_message TEXT NOT NULL,
  received_on DATE
);

CREATE TABLE ground_version (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(48),
  CONSTRAINT pk_ground_version PRIMARY KEY (ground_id, version_no)
);

CREATE TABLE pitch (
  id BIGINT NOT NULL PRIMARY KEY,
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  pitch_no SMALLINT NOT NULL DEFAULT 1,
  surface VARCHAR(12) NOT NULL DEFAULT 'grass',
  length_m NUMERIC(4,1) CHECK (length_m BETWEEN 90 AND 120),
  width_m NUMERIC(3,1) CHECK (width_m BETWEEN 45 AND 90),
  hire_fee NUMERIC(5,2),
  floods_easily BOOLEAN,
  CONSTRAINT longer_than_wide CHECK (length_m > width_m)
);

-- Read by the nightly export
CREATE TABLE ground_legacy_key (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  old_id VARCHAR(12) NOT NULL PRIMARY KEY,
  import_batch SMALLINT
);

CREATE TABLE pitch_email (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(198),
  raw_message TEXT NOT NULL,
  received_on DATE
);

CREATE TABLE player (
  id BIGINT NOT NULL PRIMARY KEY,
  team_id BIGINT NOT NULL REFERENCES team (id),
  surname VARCHAR(50) NOT NULL,
  forenames VARCHAR(70) NOT NULL,
  born DATE NOT NULL,
  registered_at TIMESTAMP NOT NULL,
  cup_tied BOOLEAN NOT NULL DEFAULT FALSE,
  clearance_from CHAR(3)
);

-- Counted in matches or in days, never both
CREATE TABLE suspension (
  id BIGINT NOT NULL PRIMARY KEY,
  player_id BIGINT NOT NULL REFERENCES player (id),
  starts_on DATE NOT NULL,
  matches SMALLINT,
  days SMALLINT,
  penalty NUMERIC(6,2),
  ground_ban BOOLEAN NOT NULL DEFAULT FALSE,
  CONSTRAINT one_measure CHECK (matches IS NULL OR days IS NULL)
);

-- Read by the nightly export
CREATE TABLE suspension_note (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  author VARCHAR(58),
  body TEXT NOT NULL
);

CREATE TABLE suspension_change (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  field_name VARCHAR(43) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE suspension_file (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  file_name VARCHAR(173) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_suspension_file UNIQUE (suspension_id, file_name)
);

CREATE TABLE team_alias (
  team_id BIGINT NOT NULL REFERENCES team (id),
  other_system VARCHAR(10) NOT NULL,
  other_key VARCHAR(29) NOT NULL,
  CONSTRAINT pk_team_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE appeal (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  lodged_on DATE NOT NULL,
  deposit NUMERIC(5,2) NOT NULL DEFAULT 75.00,
  in_person BOOLEAN,
  chaired_by VARCHAR(60),
  heard_on DATE,
  upheld BOOLEAN
);

CREATE TABLE appeal_legacy_key (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  old_id VARCHAR(12) NOT NULL PRIMARY KEY,
  import_batch SMALLINT
);

CREATE TABLE witness_statement (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  witness VARCHAR(80) NOT NULL,
  is_under_18 BOOLEAN NOT NULL,
  wording VARCHAR(4000) NOT NULL,
  video_url VARCHAR(255)
);

CREATE TABLE ground_grading_history (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  old_grading CHAR(1),
  new_grading CHAR(1) NOT NULL,
  changed_on DATE NOT NULL,
  works_due_by DATE
);

-- Added in migration 144
CREATE TABLE appeal_audit (
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(400),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE pitch_alias (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(27) NOT NULL,
  other_key VARCHAR(60) NOT NULL,
  CONSTRAINT pk_pitch_alias PRIMARY KEY (other_system, other_key)
);

-- A walkover has no goals; see awarded_to
CREATE TABLE fixture (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  home_team BIGINT NOT NULL REFERENCES team (id),
  away_team BIGINT NOT NULL REFERENCES team (id),
  pitch_id BIGINT REFERENCES pitch (id),
  kick_off TIMESTAMP NOT NULL,
  home_goals SMALLINT,
  away_goals SMALLINT,
  awarded_to CHAR(1) CHECK (awarded_to IN ('H', 'A')),
  referee_fee NUMERIC(4,2) DEFAULT 44.00,
  CONSTRAINT two_teams CHECK (home_team <> away_team)
);

CREATE TABLE team_sheet_photo (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  side CHAR(1) NOT NULL,
  image_path VARCHAR(180) NOT NULL,
  caption VARCHAR(100),
  legible BOOLEAN
);

CREATE TABLE caution (
  id BIGINT NOT NULL PRIMARY KEY,
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  player_id BIGINT NOT NULL REFERENCES player (id),
  minute_no SMALLINT CHECK (minute_no BETWEEN 1 AND 130),
  offence_code CHAR(2) NOT NULL,
  sin_bin BOOLEAN DEFAULT FALSE,
  admin_fee NUMERIC(4,2) NOT NULL DEFAULT 12.00
);

-- Which cards were totted up for a ban
CREATE TABLE suspension_caution (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  CONSTRAINT counted_once PRIMARY KEY (caution_id)
);

CREATE TABLE caution_note (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  author VARCHAR(86),
  body TEXT NOT NULL
);

CREATE TABLE kick_off_history (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  old_kick_off TIMESTAMP NOT NULL,
  new_kick_off TIMESTAMP,
  excuse VARCHAR(120) DEFAULT 'waterlogged',
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fixture_version (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(48),
  CONSTRAINT pk_fixture_version PRIMARY KEY (fixture_id, version_no)
);

-- Evening games need an average of 180 lux
CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  masts SMALLINT NOT NULL,
  mast_m NUMERIC(3,1),
  average_lux INTEGER,
  uniformity NUMERIC(3,2),
  curfew TIME DEFAULT '22:30:00',
  tested_on DATE
);

-- About 201,000 rows
CREATE TABLE caution_file (
  id BIGINT NOT NULL PRIMARY KEY,
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  file_name VARCHAR(138) NOT NULL,
  size_kb NUMERIC(12,1),
  sha256 CHAR(64),
  CONSTRAINT uq_caution_file UNIQUE (caution_id, file_name)
);

CREATE TABLE fixture_duplicate (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  same_as BIGINT NOT NULL REFERENCES fixture (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_fixture_duplicate CHECK (fixture_id <> same_as)
);
