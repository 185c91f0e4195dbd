-- Veterinary practice, PostgreSQL 15

CREATE TABLE animal (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    call_name VARCHAR(40) NOT NULL,
    chip CHAR(15) UNIQUE,
    weight_kg NUMERIC(5,2) CHECK (weight_kg > 0),
    archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE invoice (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    serial_no VARCHAR(14) NOT NULL UNIQUE,
    net NUMERIC(9,2) NOT NULL,
    vat_rate NUMERIC(4,2) DEFAULT 20.00
);

CREATE TABLE animal_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    field_name VARCHAR(45) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE invoice_alias (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_system VARCHAR(18) NOT NULL,
    other_key VARCHAR(54) NOT NULL,
    CONSTRAINT pk_invoice_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE surgery (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    procedure_code VARCHAR(12),
    anaesthetic VARCHAR(50),
    minutes INTEGER,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE vaccination (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    antigen VARCHAR(60) NOT NULL,
    given_on DATE,
    booster_months SMALLINT DEFAULT 11,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE invoice_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    field_name VARCHAR(33) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE surgery_xref (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    other_system VARCHAR(18) NOT NULL,
    other_key VARCHAR(38) NOT NULL,
    CONSTRAINT pk_surgery_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE surgery_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    file_name VARCHAR(216) NOT NULL,
    size_kb NUMERIC(8,1),
    sha256 CHAR(64),
    CONSTRAINT uq_surgery_scan UNIQUE (surgery_id, file_name)
);

-- Added in migration 179
CREATE TABLE surgery_peer (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    other_id BIGINT NOT NULL REFERENCES surgery (id),
    CONSTRAINT pk_surgery_peer PRIMARY KEY (surgery_id, other_id)
);

-- About 560,000 rows
CREATE TABLE shift (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    starts_at TIMESTAMP NOT NULL,
    hours NUMERIC(3,1),
    on_call BOOLEAN,
    archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE absence (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_day DATE NOT NULL,
    days SMALLINT,
    cause VARCHAR(30)
);

CREATE TABLE shift_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    author VARCHAR(83),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Ask Beatriz Wiśniewski before changing this
CREATE TABLE shift_phase (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(74),
    CONSTRAINT ck_shift_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE shift_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    field_name VARCHAR(59) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Back-filled in 2021; older rows are sparse
CREATE TABLE absence_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    file_name VARCHAR(147) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_absence_scan UNIQUE (absence_id, file_name)
);

-- Back-filled in 2020; older rows are sparse
CREATE TABLE refund (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reason VARCHAR(183),
    amount NUMERIC(9,2)
);

-- Back-filled in 2019; older rows are sparse
CREATE TABLE refund_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    file_name VARCHAR(165) NOT NULL,
    size_kb NUMERIC(11,1),
    sha256 CHAR(64),
    CONSTRAINT uq_refund_scan UNIQUE (refund_id, file_name)
);

-- Added in migration 15
CREATE TABLE employee (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    full_name VARCHAR(90) NOT NULL,
    hired_on DATE,
    fte NUMERIC(3,2) DEFAULT 1.00
);

CREATE TABLE animal_phase (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    state VARCHAR(15) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(33),
    CONSTRAINT ck_animal_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE refund_xref (
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    other_system VARCHAR(24) NOT NULL,
    other_key VARCHAR(28) NOT NULL,
    CONSTRAINT pk_refund_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE payment (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    amount NUMERIC(9,2) NOT NULL,
    tender VARCHAR(8) CHECK (tender IN ('card', 'cash')),
    archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE surgery_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    author VARCHAR(56),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Added in migration 208
CREATE TABLE refund_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    author VARCHAR(68),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2021; older rows are sparse
CREATE TABLE animal_xref (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_system VARCHAR(12) NOT NULL,
    other_key VARCHAR(36) NOT NULL,
    CONSTRAINT pk_animal_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE payment_phase (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_payment_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE employee_xref (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_system VARCHAR(27) NOT NULL,
    other_key VARCHAR(32) NOT NULL,
    CONSTRAINT pk_employee_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE surgery_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    field_name VARCHAR(63) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE absence_phase (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(53),
    CONSTRAINT ck_absence_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE employee_pair (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_id BIGINT NOT NULL REFERENCES employee (id),
    CONSTRAINT pk_employee_pair PRIMARY KEY (employee_id, other_id)
);

CREATE TABLE payment_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    author VARCHAR(55),
    body TEXT NOT NULL
);

CREATE TABLE refund_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    field_name VARCHAR(54) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE invoice_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    author VARCHAR(62),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE refund_phase (
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(74),
    CONSTRAINT ck_refund_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE invoice_pair (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_id BIGINT NOT NULL REFERENCES invoice (id),
    CONSTRAINT pk_invoice_pair PRIMARY KEY (invoice_id, other_id)
);

-- Read by the nightly export
CREATE TABLE vaccination_xref (
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    other_system VARCHAR(13) NOT NULL,
    other_key VARCHAR(47) NOT NULL,
    CONSTRAINT pk_vaccination_xref PRIMARY KEY (other_system, other_key)
);

-- About 185,000 rows
CREATE TABLE payment_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    field_name VARCHAR(39) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE payment_peer (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_id BIGINT NOT NULL REFERENCES payment (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_payment_peer PRIMARY KEY (payment_id, other_id)
);

CREATE TABLE animal_pair (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_id BIGINT NOT NULL REFERENCES animal (id),
    CONSTRAINT pk_animal_pair PRIMARY KEY (animal_id, other_id)
);
