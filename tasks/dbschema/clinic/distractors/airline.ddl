-- Operations database; all times are UTC

CREATE TABLE pilot (
	id BIGSERIAL PRIMARY KEY,
	licence_no VARCHAR(18) UNIQUE,
	medical_due DATE
);

CREATE TABLE roster (
	id BIGSERIAL PRIMARY KEY,
	month_start DATE NOT NULL,
	duty_hours NUMERIC(4,1) CHECK (duty_hours <= 180)
);

CREATE TABLE booking (
	id BIGSERIAL PRIMARY KEY,
	locator CHAR(6) NOT NULL UNIQUE,
	total NUMERIC(9,2),
	extras JSONB
);

CREATE TABLE spare (
	id BIGSERIAL PRIMARY KEY,
	part_no VARCHAR(25) NOT NULL,
	on_hand INTEGER CHECK (on_hand >= 0),
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE fare (
	id BIGSERIAL PRIMARY KEY,
	basis VARCHAR(8) NOT NULL,
	price NUMERIC(7,2),
	refundable BOOLEAN,
	archived BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2024; older rows are sparse
CREATE TABLE booking_peer (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_id BIGINT NOT NULL REFERENCES booking (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_booking_peer PRIMARY KEY (booking_id, other_id)
);

CREATE TABLE fare_file (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	file_name VARCHAR(189) NOT NULL,
	size_kb NUMERIC(9,1),
	sha256 CHAR(64),
	CONSTRAINT uq_fare_file UNIQUE (fare_id, file_name)
);

CREATE TABLE spare_alias (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_system VARCHAR(21) NOT NULL,
	other_key VARCHAR(27) NOT NULL,
	CONSTRAINT pk_spare_alias PRIMARY KEY (other_system, other_key)
);

-- Added in migration 21
CREATE TABLE fare_xref (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_system VARCHAR(30) NOT NULL,
	other_key VARCHAR(63) NOT NULL,
	CONSTRAINT pk_fare_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fare_peer (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_id BIGINT NOT NULL REFERENCES fare (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_fare_peer PRIMARY KEY (fare_id, other_id)
);

CREATE TABLE voucher (
	id BIGSERIAL PRIMARY KEY,
	token UUID NOT NULL,
	worth NUMERIC(6,2),
	currency VARCHAR(3) DEFAULT 'NOK'
);

CREATE TABLE voucher_revision (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	field_name VARCHAR(57) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pilot_remark (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	author VARCHAR(49),
	body TEXT NOT NULL
);

CREATE TABLE fare_state (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	state VARCHAR(19) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_fare_state CHECK (valid_to >= valid_from)
);

CREATE TABLE voucher_xref (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_system VARCHAR(28) NOT NULL,
	other_key VARCHAR(25) NOT NULL,
	CONSTRAINT pk_voucher_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pilot_alias (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_system VARCHAR(11) NOT NULL,
	other_key VARCHAR(43) NOT NULL,
	CONSTRAINT pk_pilot_alias PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE booking_alias (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_system VARCHAR(30) NOT NULL,
	other_key VARCHAR(58) NOT NULL,
	CONSTRAINT pk_booking_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pilot_scan (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	file_name VARCHAR(248) NOT NULL,
	size_kb NUMERIC(11,1),
	CONSTRAINT uq_pilot_scan UNIQUE (pilot_id, file_name)
);

CREATE TABLE fare_revision (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	field_name VARCHAR(54) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE booking_change (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	field_name VARCHAR(39) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE attendant (
	id BIGSERIAL PRIMARY KEY,
	full_name VARCHAR(80),
	languages TEXT[],
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE fare_remark (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	author VARCHAR(56),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE spare_pair (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_id BIGINT NOT NULL REFERENCES spare (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_spare_pair PRIMARY KEY (spare_id, other_id)
);

CREATE TABLE roster_scan (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	file_name VARCHAR(213) NOT NULL,
	size_kb NUMERIC(9,1),
	sha256 CHAR(64),
	CONSTRAINT uq_roster_scan UNIQUE (roster_id, file_name)
);

CREATE TABLE attendant_pair (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_id BIGINT NOT NULL REFERENCES attendant (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_attendant_pair PRIMARY KEY (attendant_id, other_id)
);

CREATE TABLE spare_scan (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	file_name VARCHAR(154) NOT NULL,
	size_kb NUMERIC(8,1),
	sha256 CHAR(64),
	CONSTRAINT uq_spare_scan UNIQUE (spare_id, file_name)
);

CREATE TABLE spare_remark (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	author VARCHAR(41),
	body TEXT NOT NULL
);

CREATE TABLE pilot_phase (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	state VARCHAR(19) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(43),
	CONSTRAINT ck_pilot_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE defect (
	id BIGSERIAL PRIMARY KEY,
	ata_chapter SMALLINT,
	finding VARCHAR(400) NOT NULL,
	deferred BOOLEAN,
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE pilot_peer (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_id BIGINT NOT NULL REFERENCES pilot (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_pilot_peer PRIMARY KEY (pilot_id, other_id)
);

CREATE TABLE defect_file (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	file_name VARCHAR(229) NOT NULL,
	size_kb NUMERIC(11,1),
	CONSTRAINT uq_defect_file UNIQUE (defect_id, file_name)
);

CREATE TABLE pilot_revision (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	field_name VARCHAR(35) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE airframe (
	id BIGSERIAL PRIMARY KEY,
	registration VARCHAR(7) NOT NULL UNIQUE,
	cycles INTEGER DEFAULT 0,
	hours NUMERIC(8,1),
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE spare_change (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	field_name VARCHAR(60) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE attendant_change (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	field_name VARCHAR(61) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE airframe_alias (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_system VARCHAR(13) NOT NULL,
	other_key VARCHAR(29) NOT NULL,
	CONSTRAINT pk_airframe_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE airframe_remark (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	author VARCHAR(73),
	body TEXT NOT NULL
);

-- Added in migration 128
CREATE TABLE airframe_peer (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_id BIGINT NOT NULL REFERENCES airframe (id),
	CONSTRAINT pk_airframe_peer PRIMARY KEY (airframe_id, other_id)
);

CREATE TABLE attendant_alias (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_system VARCHAR(19) NOT NULL,
	other_key VARCHAR(41) NOT NULL,
	CONSTRAINT pk_attendant_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE attendant_remark (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	author VARCHAR(43),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE defect_phase (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	state VARCHAR(14) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_defect_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE roster_change (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	field_name VARCHAR(46) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE roster_alias (
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	other_system VARCHAR(28) NOT NULL,
	other_key VARCHAR(55) NOT NULL,
	CONSTRAINT pk_roster_alias PRIMARY KEY (other_system, other_key)
);

-- Ask Zainab Chaudhry before changing this
CREATE TABLE voucher_remark (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	author VARCHAR(48),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

-- Read by the nightly export
CREATE TABLE spare_phase (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	state VARCHAR(14) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_spare_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE defect_peer (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	other_id BIGINT NOT NULL REFERENCES defect (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_defect_peer PRIMARY KEY (defect_id, other_id)
);
