-- Operations database; all times are UTC

CREATE TABLE defect (
	id BIGSERIAL PRIMARY KEY,
	ata_chapter SMALLINT,
	finding VARCHAR(400) NOT NULL,
	deferred BOOLEAN,
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE spare (
	id BIGSERIAL PRIMARY KEY,
	part_no VARCHAR(25) NOT NULL,
	on_hand INTEGER CHECK (on_hand >= 0)
);

CREATE TABLE defect_revision (
	id BIGSERIAL PRIMARY KEY,
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	field_name VARCHAR(56) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE defect_state (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	state VARCHAR(21) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(44),
	CONSTRAINT ck_defect_state CHECK (valid_to >= valid_from)
);

CREATE TABLE roster (
	id BIGSERIAL PRIMARY KEY,
	month_start DATE NOT NULL,
	duty_hours NUMERIC(4,1) CHECK (duty_hours <= 175),
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Added in migration 158
CREATE TABLE attendant (
	id BIGSERIAL PRIMARY KEY,
	full_name VARCHAR(80),
	languages TEXT[],
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE defect_peer (
	defect_id BIGINT NOT NULL REFERENCES defect (id),
	other_id BIGINT NOT NULL REFERENCES defect (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_defect_peer PRIMARY KEY (defect_id, other_id)
);

CREATE TABLE booking (
	id BIGSERIAL PRIMARY KEY,
	locator CHAR(6) NOT NULL UNIQUE,
	total NUMERIC(9,2),
	extras JSONB,
	archived BOOLEAN DEFAULT FALSE
);

-- Added in migration 154
CREATE TABLE roster_state (
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	state VARCHAR(20) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_roster_state CHECK (valid_to >= valid_from)
);

CREATE TABLE fare (
	id BIGSERIAL PRIMARY KEY,
	basis VARCHAR(8) NOT NULL,
	price NUMERIC(7,2),
	refundable BOOLEAN,
	created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Back-filled in 2019; older rows are sparse
CREATE TABLE fare_revision (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	field_name VARCHAR(62) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

CREATE TABLE voucher (
	id BIGSERIAL PRIMARY KEY,
	token UUID NOT NULL,
	worth NUMERIC(6,2),
	currency VARCHAR(3) DEFAULT 'NOK',
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE pilot (
	id BIGSERIAL PRIMARY KEY,
	licence_no VARCHAR(18) UNIQUE,
	medical_due DATE,
	archived BOOLEAN DEFAULT FALSE
);

-- Ask Isaac Zhang before changing this
CREATE TABLE spare_xref (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_system VARCHAR(22) NOT NULL,
	other_key VARCHAR(56) NOT NULL,
	CONSTRAINT pk_spare_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pilot_xref (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_system VARCHAR(18) NOT NULL,
	other_key VARCHAR(53) NOT NULL,
	CONSTRAINT pk_pilot_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE pilot_file (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	file_name VARCHAR(253) NOT NULL,
	size_kb NUMERIC(12,1),
	CONSTRAINT uq_pilot_file UNIQUE (pilot_id, file_name)
);

CREATE TABLE attendant_peer (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_id BIGINT NOT NULL REFERENCES attendant (id),
	weight NUMERIC(4,2) DEFAULT 1,
	CONSTRAINT pk_attendant_peer PRIMARY KEY (attendant_id, other_id)
);

-- About 463,000 rows
CREATE TABLE spare_note (
	id BIGSERIAL PRIMARY KEY,
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	author VARCHAR(74),
	body TEXT NOT NULL
);

CREATE TABLE pilot_state (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	state VARCHAR(13) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_pilot_state CHECK (valid_to >= valid_from)
);

CREATE TABLE voucher_state (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	state VARCHAR(17) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(79),
	CONSTRAINT ck_voucher_state CHECK (valid_to >= valid_from)
);

CREATE TABLE booking_phase (
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	state VARCHAR(23) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_booking_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE fare_state (
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	state VARCHAR(22) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	CONSTRAINT ck_fare_state CHECK (valid_to >= valid_from)
);

CREATE TABLE fare_remark (
	id BIGSERIAL PRIMARY KEY,
	fare_id BIGINT NOT NULL REFERENCES fare (id),
	author VARCHAR(82),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE airframe (
	id BIGSERIAL PRIMARY KEY,
	registration VARCHAR(7) NOT NULL UNIQUE,
	cycles INTEGER DEFAULT 0,
	hours NUMERIC(8,1),
	archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE attendant_xref (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	other_system VARCHAR(13) NOT NULL,
	other_key VARCHAR(30) NOT NULL,
	CONSTRAINT pk_attendant_xref PRIMARY KEY (other_system, other_key)
);

-- Added in migration 182
CREATE TABLE voucher_alias (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_system VARCHAR(25) NOT NULL,
	other_key VARCHAR(40) NOT NULL,
	CONSTRAINT pk_voucher_alias PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE airframe_note (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	author VARCHAR(54),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE booking_file (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	file_name VARCHAR(206) NOT NULL,
	size_kb NUMERIC(8,1),
	sha256 CHAR(64),
	CONSTRAINT uq_booking_file UNIQUE (booking_id, file_name)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE attendant_note (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	author VARCHAR(68),
	body TEXT NOT NULL
);

-- Ask Hana Bakshi before changing this
CREATE TABLE voucher_pair (
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	other_id BIGINT NOT NULL REFERENCES voucher (id),
	CONSTRAINT pk_voucher_pair PRIMARY KEY (voucher_id, other_id)
);

CREATE TABLE spare_pair (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	other_id BIGINT NOT NULL REFERENCES spare (id),
	weight NUMERIC(5,2) DEFAULT 1,
	CONSTRAINT pk_spare_pair PRIMARY KEY (spare_id, other_id)
);

CREATE TABLE spare_state (
	spare_id BIGINT NOT NULL REFERENCES spare (id),
	state VARCHAR(19) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(42),
	CONSTRAINT ck_spare_state CHECK (valid_to >= valid_from)
);

CREATE TABLE voucher_note (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	author VARCHAR(47),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

-- Ask Marta Kariuki before changing this
CREATE TABLE airframe_alias (
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	other_system VARCHAR(11) NOT NULL,
	other_key VARCHAR(22) NOT NULL,
	CONSTRAINT pk_airframe_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE attendant_phase (
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	state VARCHAR(19) NOT NULL,
	valid_from DATE NOT NULL,
	valid_to DATE,
	set_by VARCHAR(80),
	CONSTRAINT ck_attendant_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE voucher_file (
	id BIGSERIAL PRIMARY KEY,
	voucher_id BIGINT NOT NULL REFERENCES voucher (id),
	file_name VARCHAR(163) NOT NULL,
	size_kb NUMERIC(11,1),
	CONSTRAINT uq_voucher_file UNIQUE (voucher_id, file_name)
);

CREATE TABLE booking_note (
	id BIGSERIAL PRIMARY KEY,
	booking_id BIGINT NOT NULL REFERENCES booking (id),
	author VARCHAR(50),
	body TEXT NOT NULL,
	pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE airframe_file (
	id BIGSERIAL PRIMARY KEY,
	airframe_id BIGINT NOT NULL REFERENCES airframe (id),
	file_name VARCHAR(178) NOT NULL,
	size_kb NUMERIC(10,1),
	CONSTRAINT uq_airframe_file UNIQUE (airframe_id, file_name)
);

CREATE TABLE attendant_scan (
	id BIGSERIAL PRIMARY KEY,
	attendant_id BIGINT NOT NULL REFERENCES attendant (id),
	file_name VARCHAR(215) NOT NULL,
	size_kb NUMERIC(11,1),
	sha256 CHAR(64),
	CONSTRAINT uq_attendant_scan UNIQUE (attendant_id, file_name)
);

CREATE TABLE pilot_revision (
	id BIGSERIAL PRIMARY KEY,
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	field_name VARCHAR(53) NOT NULL,
	old_value VARCHAR(500),
	new_value TEXT,
	changed_at TIMESTAMP NOT NULL
);

-- Ask Selin Dlamini before changing this
CREATE TABLE roster_peer (
	roster_id BIGINT NOT NULL REFERENCES roster (id),
	other_id BIGINT NOT NULL REFERENCES roster (id),
	CONSTRAINT pk_roster_peer PRIMARY KEY (roster_id, other_id)
);

CREATE TABLE pilot_pair (
	pilot_id BIGINT NOT NULL REFERENCES pilot (id),
	other_id BIGINT NOT NULL REFERENCES pilot (id),
	CONSTRAINT pk_pilot_pair PRIMARY KEY (pilot_id, other_id)
);
