-- Veterinary practice, PostgreSQL 15

CREATE TABLE absence (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_day DATE NOT NULL,
    days SMALLINT,
    cause VARCHAR(30)
);

CREATE TABLE absence_pair (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    other_id BIGINT NOT NULL REFERENCES absence (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_absence_pair PRIMARY KEY (absence_id, other_id)
);

CREATE TABLE invoice (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    serial_no VARCHAR(14) NOT NULL UNIQUE,
    net NUMERIC(9,2) NOT NULL,
    vat_rate NUMERIC(4,2) DEFAULT 20.00,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE invoice_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    author VARCHAR(49),
    body TEXT NOT NULL
);

CREATE TABLE employee (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    full_name VARCHAR(90) NOT NULL,
    hired_on DATE,
    fte NUMERIC(3,2) DEFAULT 1.00,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE invoice_peer (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_id BIGINT NOT NULL REFERENCES invoice (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_invoice_peer PRIMARY KEY (invoice_id, other_id)
);

CREATE TABLE surgery (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    procedure_code VARCHAR(12),
    anaesthetic VARCHAR(50),
    minutes INTEGER
);

-- Added in migration 71
CREATE TABLE employee_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    field_name VARCHAR(37) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE payment (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    amount NUMERIC(9,2) NOT NULL,
    tender VARCHAR(8) CHECK (tender IN ('card', 'cash')),
    archived BOOLEAN DEFAULT FALSE
);

-- Read by the nightly export
CREATE TABLE invoice_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    file_name VARCHAR(130) NOT NULL,
    size_kb NUMERIC(9,1),
    CONSTRAINT uq_invoice_scan UNIQUE (invoice_id, file_name)
);

CREATE TABLE vaccination (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    antigen VARCHAR(60) NOT NULL,
    given_on DATE,
    booster_months SMALLINT DEFAULT 35
);

CREATE TABLE employee_xref (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_system VARCHAR(16) NOT NULL,
    other_key VARCHAR(57) NOT NULL,
    CONSTRAINT pk_employee_xref PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE refund (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reason VARCHAR(134),
    amount NUMERIC(9,2)
);

CREATE TABLE absence_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    author VARCHAR(56),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE surgery_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    author VARCHAR(66),
    body TEXT NOT NULL
);

CREATE TABLE animal (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    call_name VARCHAR(40) NOT NULL,
    chip CHAR(15) UNIQUE,
    weight_kg NUMERIC(5,2) CHECK (weight_kg > 0),
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE refund_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    field_name VARCHAR(38) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE vaccination_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    file_name VARCHAR(253) NOT NULL,
    size_kb NUMERIC(8,1),
    sha256 CHAR(64),
    CONSTRAINT uq_vaccination_scan UNIQUE (vaccination_id, file_name)
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE payment_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    author VARCHAR(85),
    body TEXT NOT NULL
);

CREATE TABLE payment_xref (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_system VARCHAR(11) NOT NULL,
    other_key VARCHAR(49) NOT NULL,
    CONSTRAINT pk_payment_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE refund_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    file_name VARCHAR(200) NOT NULL,
    size_kb NUMERIC(12,1),
    sha256 CHAR(64),
    CONSTRAINT uq_refund_file UNIQUE (refund_id, file_name)
);

-- Added in migration 209
CREATE TABLE invoice_phase (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    state VARCHAR(18) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_invoice_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE employee_phase (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    state VARCHAR(22) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_employee_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE absence_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    file_name VARCHAR(126) NOT NULL,
    size_kb NUMERIC(11,1),
    CONSTRAINT uq_absence_file UNIQUE (absence_id, file_name)
);

CREATE TABLE payment_peer (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_id BIGINT NOT NULL REFERENCES payment (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_payment_peer PRIMARY KEY (payment_id, other_id)
);

CREATE TABLE vaccination_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    author VARCHAR(44),
    body TEXT NOT NULL
);

CREATE TABLE invoice_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    field_name VARCHAR(49) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Added in migration 14
CREATE TABLE animal_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    file_name VARCHAR(192) NOT NULL,
    size_kb NUMERIC(8,1),
    CONSTRAINT uq_animal_file UNIQUE (animal_id, file_name)
);

CREATE TABLE shift (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    starts_at TIMESTAMP NOT NULL,
    hours NUMERIC(3,1),
    on_call BOOLEAN,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE surgery_peer (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    other_id BIGINT NOT NULL REFERENCES surgery (id),
    CONSTRAINT pk_surgery_peer PRIMARY KEY (surgery_id, other_id)
);

CREATE TABLE surgery_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    file_name VARCHAR(186) NOT NULL,
    size_kb NUMERIC(8,1),
    sha256 CHAR(64),
    CONSTRAINT uq_surgery_file UNIQUE (surgery_id, file_name)
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE employee_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    file_name VARCHAR(164) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_employee_file UNIQUE (employee_id, file_name)
);

-- Read by the nightly export
CREATE TABLE employee_peer (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_id BIGINT NOT NULL REFERENCES employee (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_employee_peer PRIMARY KEY (employee_id, other_id)
);

CREATE TABLE shift_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    file_name VARCHAR(171) NOT NULL,
    size_kb NUMERIC(11,1),
    CONSTRAINT uq_shift_scan UNIQUE (shift_id, file_name)
);

CREATE TABLE surgery_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    field_name VARCHAR(42) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE vaccination_alias (
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    other_system VARCHAR(12) NOT NULL,
    other_key VARCHAR(45) NOT NULL,
    CONSTRAINT pk_vaccination_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE payment_state (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(36),
    CONSTRAINT ck_payment_state CHECK (valid_to >= valid_from)
);

-- Ask Camille Nguyen before changing this
CREATE TABLE shift_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    author VARCHAR(77),
    body TEXT NOT NULL
);

CREATE TABLE animal_pair (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_id BIGINT NOT NULL REFERENCES animal (id),
    CONSTRAINT pk_animal_pair PRIMARY KEY (animal_id, other_id)
);

CREATE TABLE refund_peer (
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    other_id BIGINT NOT NULL REFERENCES refund (id),
    CONSTRAINT pk_refund_peer PRIMARY KEY (refund_id, other_id)
);

CREATE TABLE absence_state (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_absence_state CHECK (valid_to >= valid_from)
);

-- Read by the nightly export
CREATE TABLE vaccination_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    field_name VARCHAR(39) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE payment_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    file_name VARCHAR(248) NOT NULL,
    size_kb NUMERIC(9,1),
    CONSTRAINT uq_payment_scan UNIQUE (payment_id, file_name)
);

CREATE TABLE shift_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    field_name VARCHAR(62) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE absence_xref (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    other_system VARCHAR(13) NOT NULL,
    other_key VARCHAR(44) NOT NULL,
    CONSTRAINT pk_absence_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE shift_state (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_shift_state CHECK (valid_to >= valid_from)
);

CREATE TABLE absence_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    field_name VARCHAR(40) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Ask Mei Rossi before changing this
CREATE TABLE invoice_alias (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_system VARCHAR(22) NOT NULL,
    other_key VARCHAR(54) NOT NULL,
    CONSTRAINT pk_invoice_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE refund_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    author VARCHAR(42),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE surgery_state (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_surgery_state CHECK (valid_to >= valid_from)
);
