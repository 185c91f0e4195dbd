-- Veterinary practice, PostgreSQL 15

CREATE TABLE client (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surname VARCHAR(60) NOT NULL,
    given_names VARCHAR(80),
    billing_address VARCHAR(240) NOT NULL,
    email VARCHAR(254) UNIQUE,
    credit_limit NUMERIC(7,2) NOT NULL DEFAULT 400,
    payment_days SMALLINT NOT NULL DEFAULT 14,
    on_stop BOOLEAN NOT NULL DEFAULT FALSE
);

-- Locums are here too, with no hired_on
CREATE TABLE employee (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    initials VARCHAR(4) NOT NULL UNIQUE,
    full_name VARCHAR(90) NOT NULL,
    grade VARCHAR(12) NOT NULL CHECK (grade IN ('vet', 'nurse', 'student', 'reception')),
    register_no CHAR(7),
    hired_on DATE,
    fte NUMERIC(3,2) DEFAULT 1.00,
    CONSTRAINT vets_are_registered CHECK (grade <> 'vet' OR register_no IS NOT NULL)
);

-- Only the partners' role may read this
CREATE TABLE salary_history (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    valid_from DATE NOT NULL,
    valid_to DATE,
    annual NUMERIC(8,2) NOT NULL,
    night_supplement NUMERIC(5,2),
    reason VARCHAR(62)
);

-- Schedules 2 and 3 must also go in the paper register
CREATE TABLE drug (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    generic_name VARCHAR(80) NOT NULL,
    strength_mg_ml NUMERIC(7,3),
    route VARCHAR(6) NOT NULL DEFAULT 'PO',
    controlled_schedule SMALLINT CHECK (controlled_schedule BETWEEN 1 AND 5),
    meat_withdrawal_days SMALLINT,
    safe_for_cats BOOLEAN NOT NULL
);

CREATE TABLE drug_legacy_key (
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    old_id VARCHAR(12) NOT NULL PRIMARY KEY,
    import_batch SMALLINT
);

CREATE TABLE drug_email (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(151),
    raw_message TEXT NOT NULL,
    received_on DATE
);

CREATE TABLE employee_alias (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    other_system VARCHAR(20) NOT NULL,
    other_key VARCHAR(47) NOT NULL,
    CONSTRAINT pk_employee_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE client_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    client_id BIGINT NOT NULL REFERENCES client (id),
    field_name VARCHAR(62) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE employee_state (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(57),
    CONSTRAINT ck_employee_state CHECK (valid_to >= valid_from)
);

CREATE TABLE payment (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    client_id BIGINT NOT NULL REFERENCES client (id),
    received DATE NOT NULL,
    amount NUMERIC(9,2) NOT NULL CHECK (amount <> 0),
    tender VARCHAR(8) NOT NULL CHECK (tender IN ('card', 'cash', 'bacs', 'insurer')),
    card_last4 CHAR(4),
    banked_on DATE
);

CREATE TABLE certificate_scan (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    course VARCHAR(140) NOT NULL,
    cpd_hours NUMERIC(3,1),
    mime_type VARCHAR(40) DEFAULT 'application/pdf',
    scan BYTEA NOT NULL
);

-- Numbers must have no gaps, so they do not come from a sequence
CREATE TABLE invoice (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    client_id BIGINT NOT NULL REFERENCES client (id),
    serial_no VARCHAR(14) NOT NULL UNIQUE,
    issued DATE NOT NULL DEFAULT CURRENT_DATE,
    net NUMERIC(9,2) NOT NULL,
    vat_rate NUMERIC(4,2) NOT NULL DEFAULT 20.00,
    insurer_pays_direct BOOLEAN DEFAULT FALSE,
    written_off NUMERIC(9,2) DEFAULT 0
);

CREATE TABLE invoice_memo (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    author VARCHAR(68),
    body TEXT NOT NULL
);

CREATE TABLE reminder_letter (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    tone VARCHAR(8) NOT NULL DEFAULT 'polite',
    body TEXT NOT NULL,
    pdf BYTEA,
    posted DATE
);

-- One payment often settles several invoices
CREATE TABLE payment_invoice (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    allocated NUMERIC(9,2) NOT NULL,
    CONSTRAINT allocation_pk PRIMARY KEY (payment_id, invoice_id)
);

CREATE TABLE drug_audit (
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(200),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE animal (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    client_id BIGINT NOT NULL REFERENCES client (id),
    call_name VARCHAR(40) NOT NULL,
    species VARCHAR(24) NOT NULL,
    breed VARCHAR(77),
    sex CHAR(1) CHECK (sex IN ('F', 'M', 'U')),
    neutered BOOLEAN,
    born DATE,
    born_is_estimate BOOLEAN NOT NULL DEFAULT FALSE,
    chip CHAR(15) UNIQUE,
    died DATE,
    CONSTRAINT born_before_died CHECK (died >= born)
);

-- Read by the nightly export
CREATE TABLE animal_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    field_name VARCHAR(41) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE animal_drug_allergy (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    confirmed BOOLEAN NOT NULL DEFAULT FALSE,
    CONSTRAINT allergy_pk PRIMARY KEY (animal_id, drug_id)
);

CREATE TABLE absence (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    first_day DATE NOT NULL,
    days NUMERIC(4,1) NOT NULL,
    cause VARCHAR(30) DEFAULT 'annual leave',
    approved_by BIGINT REFERENCES employee (id)
);

CREATE TABLE shift (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    branch VARCHAR(20) NOT NULL,
    starts_at TIMESTAMPTZ NOT NULL,
    ends_at TIMESTAMPTZ NOT NULL,
    break_minutes SMALLINT DEFAULT 20,
    on_call BOOLEAN NOT NULL DEFAULT FALSE,
    CONSTRAINT shift_not_too_long CHECK (ends_at - starts_at <= INTERVAL '13 hours')
);

-- Added in migration 219
CREATE TABLE shift_duplicate (
    shift_id BIGINT NOT NULL REFERENCES shift (id),
    same_as BIGINT NOT NULL REFERENCES shift (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_shift_duplicate CHECK (shift_id <> same_as)
);

-- The old scales read to 100 g, so early rows for rabbits are rough
CREATE TABLE weight_history (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    weighed_on DATE NOT NULL,
    old_kg NUMERIC(6,3),
    new_kg NUMERIC(6,3) NOT NULL CHECK (new_kg > 0),
    CONSTRAINT weight_history_pk PRIMARY KEY (animal_id, weighed_on)
);

CREATE TABLE surgery (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    surgeon_id BIGINT NOT NULL REFERENCES employee (id),
    monitored_by BIGINT REFERENCES employee (id),
    procedure_code VARCHAR(12) NOT NULL,
    asa_class SMALLINT NOT NULL CHECK (asa_class BETWEEN 1 AND 5),
    induced_at TIMESTAMPTZ,
    extubated_at TIMESTAMPTZ,
    swabs_in SMALLINT,
    swabs_out SMALLINT,
    CONSTRAINT swabs_accounted_for CHECK (swabs_out = swabs_in)
);

-- Ask Fiona Zimmer before changing this
CREATE TABLE surgery_audit (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(200),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE surgery_version (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(56),
    CONSTRAINT pk_surgery_version PRIMARY KEY (surgery_id, version_no)
);

CREATE TABLE vaccination (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    antigen VARCHAR(60) NOT NULL,
    lot_no VARCHAR(20) NOT NULL,
    given_on DATE NOT NULL,
    booster_months SMALLINT DEFAULT 36,
    CONSTRAINT one_dose_a_day UNIQUE (animal_id, antigen, given_on)
);

-- Purged after 30 months
CREATE TABLE vaccination_memo (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    author VARCHAR(69),
    body TEXT NOT NULL
);

CREATE TABLE vaccination_email (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(176),
    raw_message TEXT NOT NULL,
    received_on DATE
);

CREATE TABLE vaccination_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    file_name VARCHAR(128) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_vaccination_file UNIQUE (vaccination_id, file_name)
);

CREATE TABLE consultation (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    seen_by BIGINT NOT NULL REFERENCES employee (id),
    seen_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    complaint VARCHAR(134) NOT NULL,
    temperature_c NUMERIC(3,1) CHECK (temperature_c BETWEEN 25 AND 45),
    pulse SMALLINT,
    body_score SMALLINT CHECK (body_score BETWEEN 1 AND 9),
    recheck_days SMALLINT
);

CREATE TABLE radiograph_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    consultation_id BIGINT NOT NULL REFERENCES consultation (id),
    dicom_path VARCHAR(255) NOT NULL UNIQUE,
    projection VARCHAR(16),
    kvp SMALLINT,
    mas NUMERIC(4,1),
    report TEXT
);
