-- Veterinary practice, PostgreSQL 15

CREATE TABLE surgery (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    procedure_code VARCHAR(12),
    anaesthetic VARCHAR(50),
    minutes INTEGER,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE surgery_phase (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_surgery_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE refund (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reason VARCHAR(159),
    amount NUMERIC(9,2)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE employee (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    full_name VARCHAR(90) NOT NULL,
    hired_on DATE,
    fte NUMERIC(3,2) DEFAULT 1.00,
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE refund_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    field_name VARCHAR(31) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Read by the nightly export
CREATE TABLE invoice (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    serial_no VARCHAR(14) NOT NULL UNIQUE,
    net NUMERIC(9,2) NOT NULL,
    vat_rate NUMERIC(4,2) DEFAULT 20.00
);

-- Back-filled in 2019; older rows are sparse
CREATE TABLE payment (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    amount NUMERIC(9,2) NOT NULL,
    tender VARCHAR(8) CHECK (tender IN ('card', 'cash'))
);

CREATE TABLE employee_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    file_name VARCHAR(143) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_employee_scan UNIQUE (employee_id, file_name)
);

CREATE TABLE absence (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_day DATE NOT NULL,
    days SMALLINT,
    cause VARCHAR(30),
    archived BOOLEAN DEFAULT FALSE
);

CREATE TABLE absence_phase (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_absence_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE absence_alias (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    other_system VARCHAR(26) NOT NULL,
    other_key VARCHAR(43) NOT NULL,
    CONSTRAINT pk_absence_alias PRIMARY KEY (other_system, other_key)
);

-- Back-filled in 2021; older rows are sparse
CREATE TABLE surgery_xref (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    other_system VARCHAR(17) NOT NULL,
    other_key VARCHAR(33) NOT NULL,
    CONSTRAINT pk_surgery_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE employee_peer (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_id BIGINT NOT NULL REFERENCES employee (id),
    CONSTRAINT pk_employee_peer PRIMARY KEY (employee_id, other_id)
);

-- Read by the nightly export
CREATE TABLE employee_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    author VARCHAR(76),
    body TEXT NOT NULL
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE employee_phase (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_employee_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE invoice_pair (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_id BIGINT NOT NULL REFERENCES invoice (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_invoice_pair PRIMARY KEY (invoice_id, other_id)
);

CREATE TABLE vaccination (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    antigen VARCHAR(60) NOT NULL,
    given_on DATE,
    booster_months SMALLINT DEFAULT 18
);

CREATE TABLE shift (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    starts_at TIMESTAMP NOT NULL,
    hours NUMERIC(3,1),
    on_call BOOLEAN
);

CREATE TABLE shift_xref (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    other_system VARCHAR(14) NOT NULL,
    other_key VARCHAR(41) NOT NULL,
    CONSTRAINT pk_shift_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE animal (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    call_name VARCHAR(40) NOT NULL,
    chip CHAR(15) UNIQUE,
    weight_kg NUMERIC(5,2) CHECK (weight_kg > 0),
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE shift_state (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    state VARCHAR(22) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(43),
    CONSTRAINT ck_shift_state CHECK (valid_to >= valid_from)
);

-- About 842,000 rows
CREATE TABLE invoice_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    field_name VARCHAR(54) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE vaccination_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    author VARCHAR(40),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Ask Wen Novak before changing this
CREATE TABLE invoice_phase (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_invoice_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE payment_phase (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(71),
    CONSTRAINT ck_payment_phase CHECK (valid_to >= valid_from)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE refund_pair (
    refund_id BIGINT NOT NULL REFERENCES refund (id),
    other_id BIGINT NOT NULL REFERENCES refund (id),
    CONSTRAINT pk_refund_pair PRIMARY KEY (refund_id, other_id)
);

CREATE TABLE payment_pair (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_id BIGINT NOT NULL REFERENCES payment (id),
    CONSTRAINT pk_payment_pair PRIMARY KEY (payment_id, other_id)
);

CREATE TABLE payment_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    field_name VARCHAR(35) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE animal_pair (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_id BIGINT NOT NULL REFERENCES animal (id),
    CONSTRAINT pk_animal_pair PRIMARY KEY (animal_id, other_id)
);

CREATE TABLE animal_state (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    state VARCHAR(21) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_animal_state CHECK (valid_to >= valid_from)
);

CREATE TABLE payment_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    file_name VARCHAR(243) NOT NULL,
    size_kb NUMERIC(12,1),
    sha256 CHAR(64),
    CONSTRAINT uq_payment_file UNIQUE (payment_id, file_name)
);

CREATE TABLE absence_peer (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    other_id BIGINT NOT NULL REFERENCES absence (id),
    CONSTRAINT pk_absence_peer PRIMARY KEY (absence_id, other_id)
);

-- Read by the nightly export
CREATE TABLE surgery_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    author VARCHAR(45),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE payment_remark (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    author VARCHAR(66),
    body TEXT NOT NULL
);

CREATE TABLE shift_peer (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    other_id BIGINT NOT NULL REFERENCES shift (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_shift_peer PRIMARY KEY (shift_id, other_id)
);

CREATE TABLE invoice_note (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    author VARCHAR(83),
    body TEXT NOT NULL
);

CREATE TABLE surgery_peer (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    other_id BIGINT NOT NULL REFERENCES surgery (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_surgery_peer PRIMARY KEY (surgery_id, other_id)
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE vaccination_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    file_name VARCHAR(219) NOT NULL,
    size_kb NUMERIC(8,1),
    sha256 CHAR(64),
    CONSTRAINT uq_vaccination_file UNIQUE (vaccination_id, file_name)
);

CREATE TABLE invoice_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    file_name VARCHAR(225) NOT NULL,
    size_kb NUMERIC(11,1),
    sha256 CHAR(64),
    CONSTRAINT uq_invoice_scan UNIQUE (invoice_id, file_name)
);

CREATE TABLE animal_scan (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    file_name VARCHAR(253) NOT NULL,
    size_kb NUMERIC(12,1),
    CONSTRAINT uq_animal_scan UNIQUE (animal_id, file_name)
);

CREATE TABLE surgery_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    field_name VARCHAR(61) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE animal_alias (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    other_system VARCHAR(23) NOT NULL,
    other_key VARCHAR(24) NOT NULL,
    CONSTRAINT pk_animal_alias PRIMARY KEY (other_system, other_key)
);

-- About 30,000 rows
CREATE TABLE payment_xref (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    other_system VARCHAR(26) NOT NULL,
    other_key VARCHAR(22) NOT NULL,
    CONSTRAINT pk_payment_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Fiona Iyer before changing this
CREATE TABLE vaccination_pair (
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    other_id BIGINT NOT NULL REFERENCES vaccination (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_vaccination_pair PRIMARY KEY (vaccination_id, other_id)
);
