-- Veterinary practice, PostgreSQL 15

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

-- Only the partners' role may read this
CREATE TABLE salary_history (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    valid_from DATE NOT NULL,
    valid_to DATE,
    annual NUMERIC(8,2) NOT NULL,
    night_supplement NUMERIC(5,2),
    reason VARCHAR(112)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE drug_xref (
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    other_system VARCHAR(27) NOT NULL,
    other_key VARCHAR(61) NOT NULL,
    CONSTRAINT pk_drug_xref PRIMARY KEY (other_system, other_key)
);

-- Nothing has written here since March; drop it?
CREATE TABLE drug_memo (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    author VARCHAR(70),
    body TEXT NOT NULL
);

CREATE TABLE certificate_scan (
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    course VARCHAR(140) NOT NULL,
    cpd_hours NUMERIC(3,1),
    mime_type VARCHAR(40) DEFAULT 'application/pdf',
    scan BYTEA NOT NULL
);

CREATE TABLE client (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    surname VARCHAR(60) NOT NULL,
    given_names VARCHAR(80),
    billing_address VARCHAR(240) NOT NULL,
    email VARCHAR(254) UNIQUE,
    credit_limit NUMERIC(7,2) NOT NULL DEFAULT 100,
    payment_days SMALLINT NOT NULL DEFAULT 30,
    on_stop BOOLEAN NOT NULL DEFAULT FALSE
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

CREATE TABLE invoice_revision (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    field_name VARCHAR(52) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE invoice_duplicate (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    same_as BIGINT NOT NULL REFERENCES invoice (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_invoice_duplicate CHECK (invoice_id <> same_as)
);

CREATE TABLE drug_version (
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(45),
    CONSTRAINT pk_drug_version PRIMARY KEY (drug_id, version_no)
);

CREATE TABLE reminder_letter (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    tone VARCHAR(8) NOT NULL DEFAULT 'polite',
    body TEXT NOT NULL,
    pdf BYTEA,
    posted DATE
);

CREATE TABLE shift (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    branch VARCHAR(20) NOT NULL,
    starts_at TIMESTAMPTZ NOT NULL,
    ends_at TIMESTAMPTZ NOT NULL,
    break_minutes SMALLINT DEFAULT 45,
    on_call BOOLEAN NOT NULL DEFAULT FALSE,
    CONSTRAINT shift_not_too_long CHECK (ends_at - starts_at <= INTERVAL '15 hours')
);

CREATE TABLE absence (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    employee_id BIGINT NOT NULL REFERENCES employee (id),
    first_day DATE NOT NULL,
    days NUMERIC(4,1) NOT NULL,
    cause VARCHAR(30) DEFAULT 'annual leave',
    approved_by BIGINT REFERENCES employee (id)
);

CREATE TABLE absence_state (
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    state VARCHAR(22) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_absence_state CHECK (valid_to >= valid_from)
);

-- Nothing has written here since March; drop it?
CREATE TABLE invoice_version (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(54),
    CONSTRAINT pk_invoice_version PRIMARY KEY (invoice_id, version_no)
);

-- Ask Kenji Almeida before changing this
CREATE TABLE absence_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    absence_id BIGINT NOT NULL REFERENCES absence (id),
    file_name VARCHAR(146) NOT NULL,
    size_kb NUMERIC(8,1),
    sha256 CHAR(64),
    CONSTRAINT uq_absence_file UNIQUE (absence_id, file_name)
);

CREATE TABLE animal (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    client_id BIGINT NOT NULL REFERENCES client (id),
    call_name VARCHAR(40) NOT NULL,
    species VARCHAR(24) NOT NULL,
    breed VARCHAR(69),
    sex CHAR(1) CHECK (sex IN ('F', 'M', 'U')),
    neutered BOOLEAN,
    born DATE,
    born_is_estimate BOOLEAN NOT NULL DEFAULT FALSE,
    chip CHAR(15) UNIQUE,
    died DATE,
    CONSTRAINT born_before_died CHECK (died >= born)
);

CREATE TABLE animal_drug_allergy (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    drug_id BIGINT NOT NULL REFERENCES drug (id),
    confirmed BOOLEAN NOT NULL DEFAULT FALSE,
    CONSTRAINT allergy_pk PRIMARY KEY (animal_id, drug_id)
);

-- Added in migration 147
CREATE TABLE animal_memo (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    author VARCHAR(66),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE animal_legacy_key (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    old_id INTEGER NOT NULL PRIMARY KEY,
    import_batch SMALLINT
);

-- The old scales read to 100 g, so early rows for rabbits are rough
CREATE TABLE weight_history (
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    weighed_on DATE NOT NULL,
    old_kg NUMERIC(6,3),
    new_kg NUMERIC(6,3) NOT NULL CHECK (new_kg > 0),
    CONSTRAINT weight_history_pk PRIMARY KEY (animal_id, weighed_on)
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

CREATE TABLE payment_duplicate (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    same_as BIGINT NOT NULL REFERENCES payment (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_payment_duplicate CHECK (payment_id <> same_as)
);

-- Purged after 19 months
CREATE TABLE payment_file (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    file_name VARCHAR(191) NOT NULL,
    size_kb NUMERIC(11,1),
    sha256 CHAR(64),
    CONSTRAINT uq_payment_file UNIQUE (payment_id, file_name)
);

-- One payment often settles several invoices
CREATE TABLE payment_invoice (
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    allocated NUMERIC(9,2) NOT NULL,
    CONSTRAINT allocation_pk PRIMARY KEY (payment_id, invoice_id)
);

CREATE TABLE vaccination (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    antigen VARCHAR(60) NOT NULL,
    lot_no VARCHAR(20) NOT NULL,
    given_on DATE NOT NULL,
    booster_months SMALLINT DEFAULT 12,
    CONSTRAINT one_dose_a_day UNIQUE (animal_id, antigen, given_on)
);

CREATE TABLE vaccination_email (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(162),
    raw_message TEXT NOT NULL,
    received_on DATE
);

-- Read by the nightly export
CREATE TABLE payment_change (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    payment_id BIGINT NOT NULL REFERENCES payment (id),
    field_name VARCHAR(30) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE animal_email (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(185),
    raw_message TEXT NOT NULL,
    received_on DATE
);

CREATE TABLE vaccination_audit (
    vaccination_id BIGINT NOT NULL REFERENCES vaccination (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(400),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE consultation (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    animal_id BIGINT NOT NULL REFERENCES animal (id),
    seen_by BIGINT NOT NULL REFERENCES employee (id),
    seen_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    complaint VARCHAR(156) NOT NULL,
    temperature_c NUMERIC(3,1) CHECK (temperature_c BETWEEN 25 AND 45),
    pulse SMALLINT,
    body_score SMALLINT CHECK (body_score BETWEEN 1 AND 9),
    recheck_days SMALLINT
);

-- Purged after 13 months
CREATE TABLE consultation_legacy_key (
    consultation_id BIGINT NOT NULL REFERENCES consultation (id),
    old_id VARCHAR(12) NOT NULL PRIMARY KEY,
    import_batch SMALLINT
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

CREATE TABLE consultation_xref (
    consultation_id BIGINT NOT NULL REFERENCES consultation (id),
    other_system VARCHAR(28) NOT NULL,
    other_key VARCHAR(28) NOT NULL,
    CONSTRAINT pk_consultation_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Renée Adeyemi before changing this
CREATE TABLE consultation_phase (
    consultation_id BIGINT NOT NULL REFERENCES consultation (id),
    state VARCHAR(12) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(52),
    CONSTRAINT ck_consultation_phase CHECK (valid_to >= valid_from)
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

CREATE TABLE surgery_audit (
    surgery_id BIGINT NOT NULL REFERENCES surgery (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(200),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);
