-- Veterinary practice, PostgreSQL 15

CREATE TABLE surgery (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    procedure_code VARCHAR(12),
    anaesthetic VARCHAR(50),
    minutes INTEGER,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Ask Fiona Zimmer before changing this
CREATE TABLE employee (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    full_name VARCHAR(90) NOT NULL,
    hired_on DATE,
    fte NUMERIC(3,2) DEFAULT 1.00
);

CREATE TABLE refund (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reason VARCHAR(174),
    amount NUMERIC(9,2),
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE payment (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    amount NUMERIC(9,2) NOT NULL,
    tender VARCHAR(8) CHECK (tender IN ('card', 'cash')),
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE refund_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    author VARCHAR(78),
    body TEXT NOT NULL
);

CREATE TABLE absence (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_day DATE NOT NULL,
    days SMALLINT,
    cause VARCHAR(30),
    archived BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE surgery_xref (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    other_system VARCHAR(10) NOT NULL,
    other_key VARCHAR(33) NOT NULL,
    CONSTRAINT pk_surgery_xref PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE animal (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    call_name VARCHAR(40) NOT NULL,
    chip CHAR(15) UNIQUE,
    weight_kg NUMERIC(5,2) CHECK (weight_kg > 0),
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE animal_peer (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_id BIGINT NOT NULL REFERENCES animal (id),
    CONSTRAINT pk_animal_peer PRIMARY KEY (animal_id, other_id)
);

CREATE TABLE employee_alias (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_system VARCHAR(23) NOT NULL,
    other_key VARCHAR(61) NOT NULL,
    CONSTRAINT pk_employee_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE absence_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    field_name VARCHAR(59) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE vaccination (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    antigen VARCHAR(60) NOT NULL,
    given_on DATE,
    booster_months SMALLINT DEFAULT 22,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE shift (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    starts_at TIMESTAMP NOT NULL,
    hours NUMERIC(3,1),
    on_call BOOLEAN,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE employee_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    author VARCHAR(75),
    body TEXT NOT NULL
);

CREATE TABLE vaccination_phase (
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    state VARCHAR(16) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(65),
    CONSTRAINT ck_vaccination_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE payment_phase (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(79),
    CONSTRAINT ck_payment_phase CHECK (valid_to >= valid_from)
);

-- Back-filled in 2021; older rows are sparse
CREATE TABLE invoice (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    serial_no VARCHAR(14) NOT NULL UNIQUE,
    net NUMERIC(9,2) NOT NULL,
    vat_rate NUMERIC(4,2) DEFAULT 20.00,
    archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE employee_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    file_name VARCHAR(139) NOT NULL,
    size_kb NUMERIC(12,1),
    CONSTRAINT uq_employee_file UNIQUE (employee_id, file_name)
);

CREATE TABLE surgery_phase (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_surgery_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE shift_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    author VARCHAR(72),
    body TEXT NOT NULL
);

CREATE TABLE animal_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    author VARCHAR(58),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Read by the nightly export
CREATE TABLE employee_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    field_name VARCHAR(46) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Ask Kwame Jankowski before changing this
CREATE TABLE invoice_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    file_name VARCHAR(236) NOT NULL,
    size_kb NUMERIC(8,1),
    CONSTRAINT uq_invoice_scan UNIQUE (invoice_id, file_name)
);

CREATE TABLE refund_alias (
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    other_system VARCHAR(22) NOT NULL,
    other_key VARCHAR(61) NOT NULL,
    CONSTRAINT pk_refund_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE payment_pair (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_id BIGINT NOT NULL REFERENCES payment (id),
    CONSTRAINT pk_payment_pair PRIMARY KEY (payment_id, other_id)
);

-- Read by the nightly export
CREATE TABLE invoice_alias (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_system VARCHAR(24) NOT NULL,
    other_key VARCHAR(38) NOT NULL,
    CONSTRAINT pk_invoice_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE refund_phase (
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    state VARCHAR(21) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(45),
    CONSTRAINT ck_refund_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE surgery_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    field_name VARCHAR(40) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE absence_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    file_name VARCHAR(163) NOT NULL,
    size_kb NUMERIC(8,1),
    CONSTRAINT uq_absence_file UNIQUE (absence_id, file_name)
);

CREATE TABLE vaccination_peer (
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    other_id BIGINT NOT NULL REFERENCES vaccination (id),
    CONSTRAINT pk_vaccination_peer PRIMARY KEY (vaccination_id, other_id)
);

CREATE TABLE animal_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    field_name VARCHAR(62) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Read by the nightly export
CREATE TABLE shift_xref (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    other_system VARCHAR(22) NOT NULL,
    other_key VARCHAR(31) NOT NULL,
    CONSTRAINT pk_shift_xref PRIMARY KEY (other_system, other_key)
);

-- Added in migration 153
CREATE TABLE vaccination_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    file_name VARCHAR(220) NOT NULL,
    size_kb NUMERIC(11,1),
    CONSTRAINT uq_vaccination_scan UNIQUE (vaccination_id, file_name)
);

CREATE TABLE animal_xref (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_system VARCHAR(15) NOT NULL,
    other_key VARCHAR(33) NOT NULL,
    CONSTRAINT pk_animal_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE shift_pair (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    other_id BIGINT NOT NULL REFERENCES shift (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_shift_pair PRIMARY KEY (shift_id, other_id)
);

CREATE TABLE absence_pair (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    other_id BIGINT NOT NULL REFERENCES absence (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_absence_pair PRIMARY KEY (absence_id, other_id)
);

CREATE TABLE payment_alias (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_system VARCHAR(12) NOT NULL,
    other_key VARCHAR(52) NOT NULL,
    CONSTRAINT pk_payment_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE employee_peer (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_id BIGINT NOT NULL REFERENCES employee (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_employee_peer PRIMARY KEY (employee_id, other_id)
);

CREATE TABLE shift_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    file_name VARCHAR(198) NOT NULL,
    size_kb NUMERIC(8,1),
    sha256 CHAR(64),
    CONSTRAINT uq_shift_file UNIQUE (shift_id, file_name)
);

-- About 400,000 rows
CREATE TABLE absence_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    author VARCHAR(68),
    body TEXT NOT NULL
);

CREATE TABLE surgery_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    author VARCHAR(65),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Ask Wen Farrow before changing this
CREATE TABLE shift_state (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_shift_state CHECK (valid_to >= valid_from)
);

CREATE TABLE payment_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    field_name VARCHAR(49) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Added in migration 204
CREATE TABLE absence_alias (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    other_system VARCHAR(23) NOT NULL,
    other_key VARCHAR(31) NOT NULL,
    CONSTRAINT pk_absence_alias PRIMARY KEY (other_system, other_key)
);
