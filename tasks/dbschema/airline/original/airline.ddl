-- Operations database; all times are UTC

CREATE TABLE defect (
	id BIGSERIAL PRIMARY KEY,
	ata_chapter SMALLINT,
	finding VARCHAR(400) NOT NULL,
	deferred BOOLEAN
);

CREATE TABLE defect_state (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	state VARCHAR(24) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(46),
	CONSTRAINT ck_defect_state CHECK (valid_to >= valid_from)
);

-- Added in migration 25
CREATE TABLE roster (
	id BIGSERIAL PRIMARY KEY,
	month_start DATE NOT NULL,
	duty_hours NUMERIC(4,1) CHECK (duty_hours <= 174)
);

CREATE TABLE voucher (
	id BIGSERIAL PRIMARY KEY,
	token UUID NOT NULL,
	worth NUMERIC(6,2),
	currency VARCHAR(3) DEFAULT 'NOK',
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE roster_remark (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	author VARCHAR(90),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE defect_remark (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	author VARCHAR(71),
	body TEXT NOT NULL
);

CREATE TABLE attendant (
	id BIGSERIAL PRIMARY KEY,
	full_name VARCHAR(80),
	languages TEXT[],
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE fare (
	id BIGSERIAL PRIMARY KEY,
	basis VARCHAR(8) NOT NULL,
	price NUMERIC(7,2),
	refundable BOOLEAN
);

CREATE TABLE pilot (
	id BIGSERIAL PRIMARY KEY,
	licence_no VARCHAR(18) UNIQUE,
	medical_due DATE
);

CREATE TABLE voucher_alias (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_system VARCHAR(27) NOT NULL,
	other_key VARCHAR(21) NOT NULL,
	CONSTRAINT pk_voucher_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fare_remark (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	author VARCHAR(85),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE fare_change (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	field_name VARCHAR(48) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE voucher_revision (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	field_name VARCHAR(30) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pilot_xref (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_system VARCHAR(29) NOT NULL,
	other_key VARCHAR(53) NOT NULL,
	CONSTRAINT pk_pilot_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE roster_change (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	field_name VARCHAR(50) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pilot_peer (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_id BIGINT NOT NULL REFERENCES pilot (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_pilot_peer PRIMARY KEY (pilot_id, other_id)
);

CREATE TABLE pilot_revision (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	field_name VARCHAR(38) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE attendant_state (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	state VARCHAR(16) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(49),
	CONSTRAINT ck_attendant_state CHECK (valid_to >= valid_from)
);

-- About 158,000 rows
CREATE TABLE fare_peer (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_id BIGINT NOT NULL REFERENCES fare (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_fare_peer PRIMARY KEY (fare_id, other_id)
);

CREATE TABLE voucher_state (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	state VARCHAR(20) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_voucher_state CHECK (valid_to >= valid_from)
);

-- Added in migration 187
CREATE TABLE booking (
	id BIGSERIAL PRIMARY KEY,
	locator CHAR(6) NOT NULL UNIQUE,
	total NUMERIC(9,2),
	extras JSONB
);

CREATE TABLE voucher_file (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	file_name VARCHAR(159) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_voucher_file UNIQUE (voucher_id, file_name)
);

CREATE TABLE fare_xref (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	other_system VARCHAR(11) NOT NULL,
	other_key VARCHAR(42) NOT NULL,
	CONSTRAINT pk_fare_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE booking_revision (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	field_name VARCHAR(49) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE booking_remark (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	author VARCHAR(74),
	body TEXT NOT NULL
);

CREATE TABLE pilot_phase (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	state VARCHAR(18) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(70),
	CONSTRAINT ck_pilot_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE booking_file (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	file_name VARCHAR(120) NOT NULL,
	size_kb NUMERIC(8,1),
	CONSTRAINT uq_booking_file UNIQUE (booking_id, file_name)
);

CREATE TABLE attendant_revision (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	field_name VARCHAR(61) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE pilot_file (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	file_name VARCHAR(254) NOT NULL,
	size_kb NUMERIC(8,1),
	sha256 CHAR(64),
	CONSTRAINT uq_pilot_file UNIQUE (pilot_id, file_name)
);

CREATE TABLE airframe (
	id BIGSERIAL PRIMARY KEY,
	registration VARCHAR(7) NOT NULL UNIQUE,
	cycles INTEGER DEFAULT 0,
	hours NUMERIC(8,1)
);

CREATE TABLE airframe_remark (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	author VARCHAR(66),
	body TEXT NOT NULL
);

CREATE TABLE spare (
	id BIGSERIAL PRIMARY KEY,
	part_no VARCHAR(25) NOT NULL,
	on_hand INTEGER CHECK (on_hand >= 0)
);

CREATE TABLE attendant_alias (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_system VARCHAR(19) NOT NULL,
	other_key VARCHAR(59) NOT NULL,
	CONSTRAINT pk_attendant_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE voucher_remark (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	author VARCHAR(55),
	body TEXT NOT NULL
);

CREATE TABLE airframe_revision (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	field_name VARCHAR(37) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE airframe_xref (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_system VARCHAR(26) NOT NULL,
	other_key VARCHAR(42) NOT NULL,
	CONSTRAINT pk_airframe_xref PRIMARY KEY (other_system, other_key)
);

-- Added in migration 191
CREATE TABLE spare_xref (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_system VARCHAR(19) NOT NULL,
	other_key VARCHAR(41) NOT NULL,
	CONSTRAINT pk_spare_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE spare_note (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	author VARCHAR(90),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE airframe_state (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	state VARCHAR(17) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_airframe_state CHECK (valid_to >= valid_from)
);

CREATE TABLE booking_peer (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	other_id BIGINT NOT NULL REFERENCES booking (id),
	weight NUMERIC(4,2) DEFAULT 1,
	CONSTRAINT pk_booking_peer PRIMARY KEY (booking_id, other_id)
);

CREATE TABLE pilot_remark (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	author VARCHAR(72),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE defect_alias (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	other_system VARCHAR(30) NOT NULL,
	other_key VARCHAR(54) NOT NULL,
	CONSTRAINT pk_defect_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE airframe_pair (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_id BIGINT NOT NULL REFERENCES airframe (id),
	CONSTRAINT pk_airframe_pair PRIMARY KEY (airframe_id, other_id)
);

-- Added in migration 137
CREATE TABLE defect_revision (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	field_name VARCHAR(56) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE roster_scan (
	id BIGSERIAL PRIMARY KEY,
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	file_name VARCHAR(228) NOT NULL,
	size_kb NUMERIC(8,1),
	sha256 CHAR(64),
	CONSTRAINT uq_roster_scan UNIQUE (roster_id, file_name)
);

CREATE TABLE spare_file (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	file_name VARCHAR(241) NOT NULL,
	size_kb NUMERIC(12,1),
	CONSTRAINT uq_spare_file UNIQUE (spare_id, file_name)
);

-- Ask Dariusz Thorne before changing this
CREATE TABLE attendant_scan (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	file_name VARCHAR(254) NOT NULL,
	size_kb NUMERIC(12,1),
	CONSTRAINT uq_attendant_scan UNIQUE (attendant_id, file_name)
);

-- Added in migration 58
CREATE TABLE spare_change (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	field_name VARCHAR(53) NOT NULL,
	old_value TEXT,
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

-- About 494,000 rows
CREATE TABLE airframe_file (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	file_name VARCHAR(219) NOT NULL,
	size_kb NUMERIC(10,1),
	CONSTRAINT uq_airframe_file UNIQUE (airframe_id, file_name)
);

CREATE TABLE attendant_peer (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_id BIGINT NOT NULL REFERENCES attendant (id),
	weight NUMERIC(3,2) DEFAULT 1,
	CONSTRAINT pk_attendant_peer PRIMARY KEY (attendant_id, other_id)
);

CREATE TABLE spare_state (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	state VARCHAR(19) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_spare_state CHECK (valid_to >= valid_from)
);

-- About 42,000 rows
CREATE TABLE roster_peer (
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	other_id BIGINT NOT NULL REFERENCES roster (id),
	weight NUMERIC(4,2) DEFAULT 1,
	CONSTRAINT pk_roster_peer PRIMARY KEY (roster_id, other_id)
);

CREATE TABLE spare_peer (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_id BIGINT NOT NULL REFERENCES spare (id),
	CONSTRAINT pk_spare_peer PRIMARY KEY (spare_id, other_id)
);

CREATE TABLE defect_scan (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	file_name VARCHAR(146) NOT NULL,
	size_kb NUMERIC(9,1),
	CONSTRAINT uq_defect_scan UNIQUE (defect_id, file_name)
);

CREATE TABLE fare_scan (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	file_name VARCHAR(195) NOT NULL,
	size_kb NUMERIC(12,1),
	CONSTRAINT uq_fare_scan UNIQUE (fare_id, file_name)
);
