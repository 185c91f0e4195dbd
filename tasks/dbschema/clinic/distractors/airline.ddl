-- Operations database, PostgreSQL; all times are UTC

CREATE TABLE booking (
	id BIGSERIAL PRIMARY KEY,
	locator CHAR(6) NOT NULL UNIQUE,
	agency_iata CHAR(8),
	contact_phone VARCHAR(20),
	total NUMERIC(9,2) NOT NULL,
	currency CHAR(3) NOT NULL DEFAULT 'NOK',
	ticket_by TIMESTAMP,
	extras JSONB NOT NULL DEFAULT '{}'
);

CREATE TABLE attendant (
	id BIGSERIAL PRIMARY KEY,
	full_name VARCHAR(80) NOT NULL,
	home_base CHAR(3) NOT NULL DEFAULT 'TOS',
	languages TEXT[],
	attestation_no VARCHAR(20),
	wet_drill_due DATE,
	part_time_pct NUMERIC(4,1)
);

CREATE TABLE booking_xref (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_system VARCHAR(26) NOT NULL,
	other_key VARCHAR(46) NOT NULL,
	CONSTRAINT pk_booking_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE booking_remark (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	line_no SMALLINT NOT NULL,
	free_text VARCHAR(127) NOT NULL,
	prints_on_itinerary BOOLEAN DEFAULT FALSE,
	CONSTRAINT booking_remark_pkey PRIMARY KEY (booking_id, line_no)
);

CREATE TABLE airframe (
	id BIGSERIAL PRIMARY KEY,
	registration VARCHAR(7) NOT NULL UNIQUE,
	icao_type CHAR(4) NOT NULL,
	msn INTEGER NOT NULL,
	seats SMALLINT NOT NULL DEFAULT 39,
	mtow_kg NUMERIC(7,1) NOT NULL,
	cycles INTEGER NOT NULL DEFAULT 0,
	hours NUMERIC(8,1) NOT NULL DEFAULT 0,
	review_expires DATE,
	CONSTRAINT airframe_msn_key UNIQUE (icao_type, msn)
);

CREATE TABLE airframe_phase (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	state VARCHAR(13) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(75),
	CONSTRAINT ck_airframe_phase CHECK (valid_to >= valid_from)
);

-- Added in migration 39
CREATE TABLE booking_duplicate (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	same_as BIGINT NOT NULL REFERENCES booking (id),
	likeness NUMERIC(3,2),
	CONSTRAINT ck_booking_duplicate CHECK (booking_id <> same_as)
);

CREATE TABLE pilot (
	id BIGSERIAL PRIMARY KEY,
	three_letter_code CHAR(3) NOT NULL UNIQUE,
	full_name VARCHAR(80) NOT NULL,
	licence_no VARCHAR(18) NOT NULL UNIQUE,
	is_captain BOOLEAN NOT NULL DEFAULT FALSE,
	seniority INTEGER,
	hours_on_type NUMERIC(6,1),
	medical_due DATE NOT NULL,
	short_field_approved BOOLEAN DEFAULT FALSE
);

CREATE TABLE pilot_base_history (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	base CHAR(3) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	at_own_request BOOLEAN,
	commuting_allowance NUMERIC(7,2)
);

CREATE TABLE pilot_payroll_key (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	payroll_system VARCHAR(12) NOT NULL,
	employee_no VARCHAR(10) NOT NULL,
	CONSTRAINT pilot_payroll_pkey PRIMARY KEY (payroll_system, employee_no)
);

CREATE TABLE booking_memo (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	author VARCHAR(80),
	body TEXT NOT NULL
);

CREATE TABLE component (
	id BIGSERIAL PRIMARY KEY,
	part_no VARCHAR(25) NOT NULL,
	serial_no VARCHAR(30) NOT NULL,
	fitted_to BIGINT REFERENCES airframe (id),
	life_limit_cycles INTEGER,
	hours_since_overhaul NUMERIC(7,1),
	shelf_life_ends DATE,
	on_loan_from VARCHAR(40),
	CONSTRAINT component_identity UNIQUE (part_no, serial_no)
);

CREATE TABLE borescope_image (
	id BIGSERIAL PRIMARY KEY,
	component_id BIGINT NOT NULL REFERENCES component (id),
	blade_no SMALLINT,
	caption VARCHAR(211),
	object_key VARCHAR(200) NOT NULL,
	sha256 CHAR(64) NOT NULL
);

-- Back to birth; auditors ask for this first
CREATE TABLE component_position_history (
	component_id BIGINT NOT NULL REFERENCES component (id),
	old_position VARCHAR(20),
	new_position VARCHAR(20),
	cycles_at_change INTEGER NOT NULL,
	changed_on DATE NOT NULL,
	unscheduled BOOLEAN DEFAULT FALSE
);

CREATE TABLE pilot_alias (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_system VARCHAR(14) NOT NULL,
	other_key VARCHAR(49) NOT NULL,
	CONSTRAINT pk_pilot_alias PRIMARY KEY (other_system, other_key)
);

-- Category B may be carried for 3 days, C for 10, D for 120
CREATE TABLE defect (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	tech_log_page VARCHAR(10) NOT NULL,
	ata_chapter SMALLINT CHECK (ata_chapter BETWEEN 5 AND 92),
	finding VARCHAR(400) NOT NULL,
	mel_category CHAR(1),
	deferred_until DATE,
	closed_at TIMESTAMP,
	CONSTRAINT deferral_needs_mel CHECK (deferred_until IS NULL OR mel_category IS NOT NULL)
);

CREATE TABLE defect_phase (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	state VARCHAR(22) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_defect_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE defect_file (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	file_name VARCHAR(132) NOT NULL,
	size_kb NUMERIC(9,1),
	sha256 CHAR(64),
	CONSTRAINT uq_defect_file UNIQUE (defect_id, file_name)
);

-- Report time to on-blocks, with positioning
CREATE TABLE duty (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT REFERENCES pilot (id),
	attendant_id BIGINT REFERENCES attendant (id),
	reports_at TIMESTAMP NOT NULL,
	released_at TIMESTAMP,
	sectors SMALLINT CHECK (sectors <= 8),
	rest_before_h NUMERIC(4,1),
	discretion_minutes SMALLINT DEFAULT 0,
	CONSTRAINT duty_has_one_person CHECK (num_nonnulls(pilot_id, attendant_id) = 1)
);

-- Back-filled in 2019; older rows are sparse
CREATE TABLE duty_audit (
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
	changed_columns VARCHAR(500),
	db_user VARCHAR(32) NOT NULL,
	logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

-- Shown to rostering only with the names taken out
CREATE TABLE fatigue_narrative (
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	narrative TEXT NOT NULL,
	reply TEXT,
	filed_at TIMESTAMP NOT NULL DEFAULT now()
);

-- On subsidised routes the ministry caps the price
CREATE TABLE fare (
	id BIGSERIAL PRIMARY KEY,
	basis VARCHAR(8) NOT NULL,
	origin CHAR(3) NOT NULL,
	destination CHAR(3) NOT NULL,
	price NUMERIC(7,2) NOT NULL,
	advance_days SMALLINT DEFAULT 7,
	bags SMALLINT NOT NULL DEFAULT 1,
	refundable BOOLEAN NOT NULL,
	CONSTRAINT fare_goes_somewhere CHECK (origin <> destination)
);

CREATE TABLE fare_duplicate (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	same_as BIGINT NOT NULL REFERENCES fare (id),
	likeness NUMERIC(3,2),
	CONSTRAINT ck_fare_duplicate CHECK (fare_id <> same_as)
);

-- Added in migration 122
CREATE TABLE fare_version (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	version_no INTEGER NOT NULL,
	row_before TEXT NOT NULL,
	replaced_at TIMESTAMP NOT NULL,
	replaced_by VARCHAR(52),
	CONSTRAINT pk_fare_version PRIMARY KEY (fare_id, version_no)
);

CREATE TABLE duty_email (
	id BIGSERIAL PRIMARY KEY,
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	sender VARCHAR(254) NOT NULL,
	subject_line VARCHAR(139),
	raw_message TEXT NOT NULL,
	received_on DATE
);

CREATE TABLE duty_change (
	id BIGSERIAL PRIMARY KEY,
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	field_name VARCHAR(55) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE duty_legacy_key (
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	old_id CHAR(8) NOT NULL PRIMARY KEY,
	import_batch SMALLINT
);

CREATE TABLE work_order (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	check_type VARCHAR(6) NOT NULL,
	hangar CHAR(3) DEFAULT 'BOO',
	planned_hours NUMERIC(6,1),
	booked_hours NUMERIC(6,1),
	needs_second_inspection BOOLEAN NOT NULL DEFAULT FALSE,
	released_by VARCHAR(18)
);

CREATE TABLE work_order_defect (
	work_order_id BIGINT NOT NULL REFERENCES work_order (id),
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	CONSTRAINT work_order_defect_pkey PRIMARY KEY (work_order_id, defect_id)
);

CREATE TABLE ticket (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	ticket_no CHAR(13) NOT NULL UNIQUE,
	passenger VARCHAR(60) NOT NULL,
	passenger_type CHAR(3) DEFAULT 'ADT' CHECK (passenger_type IN ('ADT', 'CHD', 'INF')),
	taxes NUMERIC(7,2),
	exchanged_for BIGINT REFERENCES ticket (id)
);

CREATE TABLE work_order_audit (
	work_order_id BIGINT NOT NULL REFERENCES work_order (id),
	operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
	changed_columns VARCHAR(400),
	db_user VARCHAR(32) NOT NULL,
	logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE ticket_status_history (
	ticket_id BIGINT NOT NULL REFERENCES ticket (id),
	coupon_no SMALLINT NOT NULL CHECK (coupon_no BETWEEN 1 AND 4),
	old_status CHAR(1),
	new_status CHAR(1) NOT NULL,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE duty_note (
	id BIGSERIAL PRIMARY KEY,
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	author VARCHAR(54),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE work_order_legacy_key (
	work_order_id BIGINT NOT NULL REFERENCES work_order (id),
	old_id VARCHAR(12) NOT NULL PRIMARY KEY,
	import_batch SMALLINT
);

CREATE TABLE duty_file (
	id BIGSERIAL PRIMARY KEY,
	duty_id BIGINT NOT NULL REFERENCES duty (id),
	file_name VARCHAR(221) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_duty_file UNIQUE (duty_id, file_name)
);

CREATE TABLE work_order_version (
	work_order_id BIGINT NOT NULL REFERENCES work_order (id),
	version_no INTEGER NOT NULL,
	row_before TEXT NOT NULL,
	replaced_at TIMESTAMP NOT NULL,
	replaced_by VARCHAR(43),
	CONSTRAINT pk_work_order_version PRIMARY KEY (work_order_id, version_no)
);
