-- County league, standard SQL

CREATE TABLE ground (
  id BIGINT NOT NULL PRIMARY KEY,
  known_as VARCHAR(60) NOT NULL,
  postcode VARCHAR(8) NOT NULL,
  owned_by VARCHAR(80),
  grading CHAR(1),
  covered_seats SMALLINT DEFAULT 0,
  parking_spaces SMALLINT,
  defibrillator_at VARCHAR(96),
  keyholder_phone VARCHAR(16)
);

CREATE TABLE ground_phase (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  state VARCHAR(19) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(46),
  CONSTRAINT ck_ground_phase CHECK (valid_to >= valid_from)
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

-- Ask Selin Bergström before changing this
CREATE TABLE team_file (
  id BIGINT NOT NULL PRIMARY KEY,
  team_id BIGINT NOT NULL REFERENCES team (id),
  file_name VARCHAR(243) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_team_file UNIQUE (team_id, file_name)
);

CREATE TABLE ground_legacy_key (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  old_id CHAR(8) NOT NULL PRIMARY KEY,
  import_batch SMALLINT
);

CREATE TABLE ground_grading_history (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  old_grading CHAR(1),
  new_grading CHAR(1) NOT NULL,
  changed_on DATE NOT NULL,
  works_due_by DATE
);

CREATE TABLE team_version (
  team_id BIGINT NOT NULL REFERENCES team (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(34),
  CONSTRAINT pk_team_version PRIMARY KEY (team_id, version_no)
);

CREATE TABLE ground_directions (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  by_road VARCHAR(900) NOT NULL,
  by_bus VARCHAR(400),
  sketch_map_url VARCHAR(200)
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

CREATE TABLE suspension_note (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  author VARCHAR(86),
  body TEXT NOT NULL
);

-- Nothing has written here since October; drop it?
CREATE TABLE suspension_duplicate (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  same_as BIGINT NOT NULL REFERENCES suspension (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_suspension_duplicate CHECK (suspension_id <> same_as)
);

CREATE TABLE player_phase (
  player_id BIGINT NOT NULL REFERENCES player (id),
  state VARCHAR(22) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(37),
  CONSTRAINT ck_player_phase CHECK (valid_to >= valid_from)
);

-- Each council books its parks under numbers of its own
CREATE TABLE ground_council_ref (
  ground_id BIGINT NOT NULL REFERENCES ground (id),
  council VARCHAR(40) NOT NULL,
  asset_no VARCHAR(20) NOT NULL,
  CONSTRAINT council_ref_key PRIMARY KEY (council, asset_no)
);

CREATE TABLE suspension_file (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  file_name VARCHAR(217) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_suspension_file UNIQUE (suspension_id, file_name)
);

CREATE TABLE player_email (
  id BIGINT NOT NULL PRIMARY KEY,
  player_id BIGINT NOT NULL REFERENCES player (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(172),
  raw_message TEXT NOT NULL,
  received_on DATE
);

CREATE TABLE suspension_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  field_name VARCHAR(47) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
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

-- Read by the nightly export
CREATE TABLE division_duplicate (
  division_id BIGINT NOT NULL REFERENCES division (id),
  same_as BIGINT NOT NULL REFERENCES division (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_division_duplicate CHECK (division_id <> same_as)
);

CREATE TABLE witness_statement (
  id BIGINT NOT NULL PRIMARY KEY,
  appeal_id BIGINT NOT NULL REFERENCES appeal (id),
  witness VARCHAR(80) NOT NULL,
  is_under_18 BOOLEAN NOT NULL,
  wording VARCHAR(3000) NOT NULL,
  video_url VARCHAR(255)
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

CREATE TABLE pitch_duplicate (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  same_as BIGINT NOT NULL REFERENCES pitch (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_pitch_duplicate CHECK (pitch_id <> same_as)
);

CREATE TABLE pitch_audit (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(300),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE division_team (
  division_id BIGINT NOT NULL REFERENCES division (id),
  team_id BIGINT NOT NULL REFERENCES team (id),
  CONSTRAINT division_team_key PRIMARY KEY (division_id, team_id)
);

CREATE TABLE suspension_audit (
  suspension_id BIGINT NOT NULL REFERENCES suspension (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(600),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE division_alias (
  division_id BIGINT NOT NULL REFERENCES division (id),
  other_system VARCHAR(20) NOT NULL,
  other_key VARCHAR(45) NOT NULL,
  CONSTRAINT pk_division_alias PRIMARY KEY (other_system, other_key)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE pitch_revision (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  field_name VARCHAR(52) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pitch_email (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(158),
  raw_message TEXT NOT NULL,
  received_on DATE
);

CREATE TABLE division_memo (
  id BIGINT NOT NULL PRIMARY KEY,
  division_id BIGINT NOT NULL REFERENCES division (id),
  author VARCHAR(88),
  body TEXT NOT NULL
);

CREATE TABLE pitch_xref (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(37) NOT NULL,
  CONSTRAINT pk_pitch_xref PRIMARY KEY (other_system, other_key)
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
  referee_fee NUMERIC(4,2) DEFAULT 35.00,
  CONSTRAINT two_teams CHECK (home_team <> away_team)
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

-- Back-filled in 2024; older rows are sparse
CREATE TABLE caution_audit (
  caution_id BIGINT NOT NULL REFERENCES caution (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(500),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE team_sheet_photo (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  side CHAR(1) NOT NULL,
  image_path VARCHAR(180) NOT NULL,
  caption VARCHAR(100),
  legible BOOLEAN
);

CREATE TABLE fixture_legacy_key (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  old_id VARCHAR(12) NOT NULL PRIMARY KEY,
  import_batch SMALLINT
);

-- Evening games need an average of 200 lux
CREATE TABLE floodlight (
  id BIGINT NOT NULL PRIMARY KEY,
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  masts SMALLINT NOT NULL,
  mast_m NUMERIC(3,1),
  average_lux INTEGER,
  uniformity NUMERIC(3,2),
  curfew TIME DEFAULT '21:30:00',
  tested_on DATE
);

CREATE TABLE floodlight_version (
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(56),
  CONSTRAINT pk_floodlight_version PRIMARY KEY (floodlight_id, version_no)
);

-- Nothing has written here since October; drop it?
CREATE TABLE pitch_legacy_key (
  pitch_id BIGINT NOT NULL REFERENCES pitch (id),
  old_id INTEGER NOT NULL PRIMARY KEY,
  import_batch SMALLINT
);

CREATE TABLE fixture_version (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(35),
  CONSTRAINT pk_fixture_version PRIMARY KEY (fixture_id, version_no)
);

CREATE TABLE kick_off_history (
  fixture_id BIGINT NOT NULL REFERENCES fixture (id),
  old_kick_off TIMESTAMP NOT NULL,
  new_kick_off TIMESTAMP,
  excuse VARCHAR(120) DEFAULT 'waterlogged',
  changed_at TIMESTAMP NOT NULL
);

CREATE TABLE floodlight_change (
  id BIGINT NOT NULL PRIMARY KEY,
  floodlight_id BIGINT NOT NULL REFERENCES floodlight (id),
  field_name VARCHAR(33) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
);
