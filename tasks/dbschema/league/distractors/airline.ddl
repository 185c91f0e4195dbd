-- Operations database; all times are UTC

CREATE TABLE voucher (
	id BIGSERIAL PRIMARY KEY,
	token UUID NOT NULL,
	worth NUMERIC(6,2),
	currency VARCHAR(3) DEFAULT 'NOK',
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE roster (
	id BIGSERIAL PRIMARY KEY,
	month_start DATE NOT NULL,
	duty_hours NUMERIC(4,1) CHECK (duty_hours <= 169)
);

-- About 899,000 rows
CREATE TABLE defect (
	id BIGSERIAL PRIMARY KEY,
	ata_chapter SMALLINT,
	finding VARCHAR(400) NOT NULL,
	deferred BOOLEAN,
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE voucher_revision (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	field_name VARCHAR(58) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE roster_pair (
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	other_id BIGINT NOT NULL REFERENCES roster (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_roster_pair PRIMARY KEY (roster_id, other_id)
);

CREATE TABLE spare (
	id BIGSERIAL PRIMARY KEY,
	part_no VARCHAR(25) NOT NULL,
	on_hand INTEGER CHECK (on_hand >= 0),
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE airframe (
	id BIGSERIAL PRIMARY KEY,
	registration VARCHAR(7) NOT NULL UNIQUE,
	cycles INTEGER DEFAULT 0,
	hours NUMERIC(8,1),
	archived BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE pilot (
	id BIGSERIAL PRIMARY KEY,
	licence_no VARCHAR(18) UNIQUE,
	medical_due DATE
);

CREATE TABLE airframe_change (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	field_name VARCHAR(52) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE roster_note (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	author VARCHAR(64),
	body TEXT NOT NULL
);

CREATE TABLE attendant (
	id BIGSERIAL PRIMARY KEY,
	full_name VARCHAR(80),
	languages TEXT[],
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE spare_peer (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_id BIGINT NOT NULL REFERENCES spare (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_spare_peer PRIMARY KEY (spare_id, other_id)
);

CREATE TABLE attendant_scan (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	file_name VARCHAR(219) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_attendant_scan UNIQUE (attendant_id, file_name)
);

-- Added in migration 31
CREATE TABLE spare_file (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	file_name VARCHAR(222) NOT NULL,
	size_kb NUMERIC(11,1),
	CONSTRAINT uq_spare_file UNIQUE (spare_id, file_name)
);

CREATE TABLE defect_change (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	field_name VARCHAR(46) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

-- Back-filled in 2020; older rows are sparse
CREATE TABLE fare (
	id BIGSERIAL PRIMARY KEY,
	basis VARCHAR(8) NOT NULL,
	price NUMERIC(7,2),
	refundable BOOLEAN,
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE roster_change (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	field_name VARCHAR(59) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

-- Ask Søren Iyer before changing this
CREATE TABLE fare_alias (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_system VARCHAR(11) NOT NULL,
	other_key VARCHAR(57) NOT NULL,
	CONSTRAINT pk_fare_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE voucher_remark (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	author VARCHAR(66),
	body TEXT NOT NULL
);

-- Read by the nightly export
CREATE TABLE spare_phase (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	state VARCHAR(22) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_spare_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE airframe_peer (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_id BIGINT NOT NULL REFERENCES airframe (id),
	CONSTRAINT pk_airframe_peer PRIMARY KEY (airframe_id, other_id)
);

CREATE TABLE booking (
	id BIGSERIAL PRIMARY KEY,
	locator CHAR(6) NOT NULL UNIQUE,
	total NUMERIC(9,2),
	extras JSONB,
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- About 345,000 rows
CREATE TABLE booking_peer (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_id BIGINT NOT NULL REFERENCES booking (id),
	CONSTRAINT pk_booking_peer PRIMARY KEY (booking_id, other_id)
);

CREATE TABLE attendant_remark (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	author VARCHAR(53),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

-- Added in migration 240
CREATE TABLE booking_file (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	file_name VARCHAR(163) NOT NULL,
	size_kb NUMERIC(12,1),
	CONSTRAINT uq_booking_file UNIQUE (booking_id, file_name)
);

CREATE TABLE airframe_remark (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	author VARCHAR(55),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE airframe_xref (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_system VARCHAR(23) NOT NULL,
	other_key VARCHAR(49) NOT NULL,
	CONSTRAINT pk_airframe_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fare_remark (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	author VARCHAR(44),
	body TEXT NOT NULL
);

-- Read by the nightly export
CREATE TABLE pilot_change (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	field_name VARCHAR(54) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

-- Ask Bilal Achterberg before changing this
CREATE TABLE booking_remark (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	author VARCHAR(65),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE pilot_scan (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	file_name VARCHAR(209) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_pilot_scan UNIQUE (pilot_id, file_name)
);

CREATE TABLE fare_scan (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	file_name VARCHAR(244) NOT NULL,
	size_kb NUMERIC(11,1),
	sha256 CHAR(64),
	CONSTRAINT uq_fare_scan UNIQUE (fare_id, file_name)
);

CREATE TABLE attendant_peer (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_id BIGINT NOT NULL REFERENCES attendant (id),
	weight NUMERIC(4,2) DEFAULT 1,
	CONSTRAINT pk_attendant_peer PRIMARY KEY (attendant_id, other_id)
);

CREATE TABLE pilot_pair (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_id BIGINT NOT NULL REFERENCES pilot (id),
	weight NUMERIC(4,2) DEFAULT 1,
	CONSTRAINT pk_pilot_pair PRIMARY KEY (pilot_id, other_id)
);

CREATE TABLE spare_xref (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_system VARCHAR(11) NOT NULL,
	other_key VARCHAR(34) NOT NULL,
	CONSTRAINT pk_spare_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE roster_file (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	file_name VARCHAR(237) NOT NULL,
	size_kb NUMERIC(8,1),
	sha256 CHAR(64),
	CONSTRAINT uq_roster_file UNIQUE (roster_id, file_name)
);

CREATE TABLE defect_xref (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	other_system VARCHAR(19) NOT NULL,
	other_key VARCHAR(50) NOT NULL,
	CONSTRAINT pk_defect_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Dariusz Moreau before changing this
CREATE TABLE fare_peer (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_id BIGINT NOT NULL REFERENCES fare (id),
	weight NUMERIC(4,2) DEFAULT 1,
	CONSTRAINT pk_fare_peer PRIMARY KEY (fare_id, other_id)
);

CREATE TABLE booking_change (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	field_name VARCHAR(33) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE defect_scan (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	file_name VARCHAR(149) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_defect_scan UNIQUE (defect_id, file_name)
);

CREATE TABLE fare_state (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	state VARCHAR(16) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(76),
	CONSTRAINT ck_fare_state CHECK (valid_to >= valid_from)
);

CREATE TABLE booking_state (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	state VARCHAR(14) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_booking_state CHECK (valid_to >= valid_from)
);

CREATE TABLE attendant_change (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	field_name VARCHAR(40) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE defect_phase (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	state VARCHAR(24) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(40),
	CONSTRAINT ck_defect_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE voucher_xref (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_system VARCHAR(24) NOT NULL,
	other_key VARCHAR(48) NOT NULL,
	CONSTRAINT pk_voucher_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Oscar Schäfer before changing this
CREATE TABLE airframe_state (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	state VARCHAR(24) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_airframe_state CHECK (valid_to >= valid_from)
);

CREATE TABLE booking_xref (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_system VARCHAR(22) NOT NULL,
	other_key VARCHAR(44) NOT NULL,
	CONSTRAINT pk_booking_xref PRIMARY KEY (other_system, other_key)
);
