-- Operations database; all times are UTC

CREATE TABLE attendant (
	id BIGSERIAL PRIMARY KEY,
	full_name VARCHAR(80),
	languages TEXT[],
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE attendant_file (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	file_name VARCHAR(140) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_attendant_file UNIQUE (attendant_id, file_name)
);

CREATE TABLE voucher (
	id BIGSERIAL PRIMARY KEY,
	token UUID NOT NULL,
	worth NUMERIC(6,2),
	currency VARCHAR(3) DEFAULT 'NOK',
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE spare (
	id BIGSERIAL PRIMARY KEY,
	part_no VARCHAR(25) NOT NULL,
	on_hand INTEGER CHECK (on_hand >= 0),
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE spare_alias (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_system VARCHAR(14) NOT NULL,
	other_key VARCHAR(63) NOT NULL,
	CONSTRAINT pk_spare_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE voucher_xref (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_system VARCHAR(24) NOT NULL,
	other_key VARCHAR(39) NOT NULL,
	CONSTRAINT pk_voucher_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE voucher_phase (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	state VARCHAR(20) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_voucher_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE airframe (
	id BIGSERIAL PRIMARY KEY,
	registration VARCHAR(7) NOT NULL UNIQUE,
	cycles INTEGER DEFAULT 0,
	hours NUMERIC(8,1)
);

CREATE TABLE fare (
	id BIGSERIAL PRIMARY KEY,
	basis VARCHAR(8) NOT NULL,
	price NUMERIC(7,2),
	refundable BOOLEAN
);

-- Read by the nightly export
CREATE TABLE voucher_note (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	author VARCHAR(82),
	body TEXT NOT NULL
);

-- About 866,000 rows
CREATE TABLE defect (
	id BIGSERIAL PRIMARY KEY,
	ata_chapter SMALLINT,
	finding VARCHAR(400) NOT NULL,
	deferred BOOLEAN,
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Added in migration 34
CREATE TABLE defect_revision (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	field_name VARCHAR(56) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE roster (
	id BIGSERIAL PRIMARY KEY,
	month_start DATE NOT NULL,
	duty_hours NUMERIC(4,1) CHECK (duty_hours <= 189),
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE roster_revision (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	field_name VARCHAR(33) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE defect_phase (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	state VARCHAR(24) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_defect_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE airframe_phase (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	state VARCHAR(16) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_airframe_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE spare_peer (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_id BIGINT NOT NULL REFERENCES spare (id),
	CONSTRAINT pk_spare_peer PRIMARY KEY (spare_id, other_id)
);

CREATE TABLE airframe_scan (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	file_name VARCHAR(228) NOT NULL,
	size_kb NUMERIC(10,1),
	sha256 CHAR(64),
	CONSTRAINT uq_airframe_scan UNIQUE (airframe_id, file_name)
);

CREATE TABLE fare_xref (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_system VARCHAR(30) NOT NULL,
	other_key VARCHAR(63) NOT NULL,
	CONSTRAINT pk_fare_xref PRIMARY KEY (other_system, other_key)
);

-- Added in migration 161
CREATE TABLE roster_remark (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	author VARCHAR(71),
	body TEXT NOT NULL
);

-- Ask Wen Zimmer before changing this
CREATE TABLE attendant_note (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	author VARCHAR(70),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE pilot (
	id BIGSERIAL PRIMARY KEY,
	licence_no VARCHAR(18) UNIQUE,
	medical_due DATE,
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE attendant_pair (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_id BIGINT NOT NULL REFERENCES attendant (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_attendant_pair PRIMARY KEY (attendant_id, other_id)
);

CREATE TABLE pilot_remark (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	author VARCHAR(79),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE booking (
	id BIGSERIAL PRIMARY KEY,
	locator CHAR(6) NOT NULL UNIQUE,
	total NUMERIC(9,2),
	extras JSONB
);

CREATE TABLE booking_peer (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_id BIGINT NOT NULL REFERENCES booking (id),
	CONSTRAINT pk_booking_peer PRIMARY KEY (booking_id, other_id)
);

CREATE TABLE spare_revision (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	field_name VARCHAR(30) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE attendant_revision (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	field_name VARCHAR(45) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE defect_remark (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	author VARCHAR(45),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE roster_state (
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	state VARCHAR(16) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(48),
	CONSTRAINT ck_roster_state CHECK (valid_to >= valid_from)
);

CREATE TABLE pilot_phase (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	state VARCHAR(12) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_pilot_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE defect_xref (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	other_system VARCHAR(19) NOT NULL,
	other_key VARCHAR(35) NOT NULL,
	CONSTRAINT pk_defect_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE defect_peer (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	other_id BIGINT NOT NULL REFERENCES defect (id),
	CONSTRAINT pk_defect_peer PRIMARY KEY (defect_id, other_id)
);

CREATE TABLE airframe_xref (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_system VARCHAR(13) NOT NULL,
	other_key VARCHAR(24) NOT NULL,
	CONSTRAINT pk_airframe_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Olek Bakshi before changing this
CREATE TABLE booking_file (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	file_name VARCHAR(189) NOT NULL,
	size_kb NUMERIC(10,1),
	CONSTRAINT uq_booking_file UNIQUE (booking_id, file_name)
);

CREATE TABLE pilot_alias (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_system VARCHAR(14) NOT NULL,
	other_key VARCHAR(26) NOT NULL,
	CONSTRAINT pk_pilot_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE booking_phase (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	state VARCHAR(23) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_booking_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE booking_note (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	author VARCHAR(43),
	body TEXT NOT NULL
);

CREATE TABLE spare_note (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	author VARCHAR(56),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE voucher_peer (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_id BIGINT NOT NULL REFERENCES voucher (id),
	CONSTRAINT pk_voucher_peer PRIMARY KEY (voucher_id, other_id)
);

CREATE TABLE booking_change (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	field_name VARCHAR(50) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fare_pair (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_id BIGINT NOT NULL REFERENCES fare (id),
	CONSTRAINT pk_fare_pair PRIMARY KEY (fare_id, other_id)
);

CREATE TABLE fare_phase (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	state VARCHAR(17) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(72),
	CONSTRAINT ck_fare_phase CHECK (valid_to >= valid_from)
);
