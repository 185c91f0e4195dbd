-- Bibliothèque du Marais, SQLite; turn foreign keys on

CREATE TABLE book (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    isbn CHAR(13) UNIQUE,
    title VARCHAR(240) NOT NULL,
    dewey NUMERIC(7,4),
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE speaker (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    full_name VARCHAR(80),
    fee NUMERIC(6,2),
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    performer VARCHAR(100),
    medium VARCHAR(10) DEFAULT 'CD',
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE periodical (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issn CHAR(8),
    title VARCHAR(160),
    issues_a_year INTEGER
);

CREATE TABLE speaker_state (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_speaker_state CHECK (valid_to >= valid_from)
);

CREATE TABLE recording_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    field_name VARCHAR(41) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE book_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    author VARCHAR(76),
    body TEXT NOT NULL
);

-- About 89,000 rows
CREATE TABLE exhibition (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    theme VARCHAR(120),
    opens DATE,
    closes DATE
);

CREATE TABLE speaker_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    author VARCHAR(86),
    body TEXT NOT NULL
);

-- Ask Selin Reyes before changing this
CREATE TABLE loan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    barcode VARCHAR(14) NOT NULL,
    due DATE NOT NULL,
    renewals INTEGER CHECK (renewals <= 2)
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE speaker_pair (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    other_id BIGINT NOT NULL REFERENCES speaker (id),
    CONSTRAINT pk_speaker_pair PRIMARY KEY (speaker_id, other_id)
);

CREATE TABLE exhibition_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    field_name VARCHAR(60) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE loan_pair (
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    other_id BIGINT NOT NULL REFERENCES loan (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_loan_pair PRIMARY KEY (loan_id, other_id)
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE periodical_peer (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    other_id BIGINT NOT NULL REFERENCES periodical (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_periodical_peer PRIMARY KEY (periodical_id, other_id)
);

CREATE TABLE book_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    file_name VARCHAR(138) NOT NULL,
    size_kb NUMERIC(10,1),
    CONSTRAINT uq_book_file UNIQUE (book_id, file_name)
);

-- Read by the nightly export
CREATE TABLE fine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    days_late INTEGER,
    owed NUMERIC(5,2) DEFAULT 0.48
);

CREATE TABLE periodical_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    author VARCHAR(73),
    body TEXT NOT NULL
);

CREATE TABLE workshop (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic VARCHAR(90) NOT NULL,
    seats INTEGER DEFAULT 22
);

CREATE TABLE loan_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    field_name VARCHAR(61) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fine_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    author VARCHAR(42),
    body TEXT NOT NULL
);

CREATE TABLE exhibition_phase (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(56),
    CONSTRAINT ck_exhibition_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE recording_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    author VARCHAR(47),
    body TEXT NOT NULL
);

-- About 140,000 rows
CREATE TABLE reservation (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card_no VARCHAR(12) NOT NULL,
    queue_place INTEGER,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE book_pair (
    book_id BIGINT NOT NULL REFERENCES book (id),
    other_id BIGINT NOT NULL REFERENCES book (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_book_pair PRIMARY KEY (book_id, other_id)
);

CREATE TABLE fine_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    field_name VARCHAR(38) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE recording_peer (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    other_id BIGINT NOT NULL REFERENCES recording (id),
    CONSTRAINT pk_recording_peer PRIMARY KEY (recording_id, other_id)
);

CREATE TABLE periodical_phase (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_periodical_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE loan_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    file_name VARCHAR(178) NOT NULL,
    size_kb NUMERIC(8,1),
    CONSTRAINT uq_loan_file UNIQUE (loan_id, file_name)
);

-- Ask Zoë Xu before changing this
CREATE TABLE reservation_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    field_name VARCHAR(47) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE recording_state (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(53),
    CONSTRAINT ck_recording_state CHECK (valid_to >= valid_from)
);

CREATE TABLE reservation_state (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_reservation_state CHECK (valid_to >= valid_from)
);

CREATE TABLE periodical_xref (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    other_system VARCHAR(11) NOT NULL,
    other_key VARCHAR(36) NOT NULL,
    CONSTRAINT pk_periodical_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE workshop_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    file_name VARCHAR(216) NOT NULL,
    size_kb NUMERIC(11,1),
    CONSTRAINT uq_workshop_file UNIQUE (workshop_id, file_name)
);

-- About 809,000 rows
CREATE TABLE reservation_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    author VARCHAR(89),
    body TEXT NOT NULL
);

CREATE TABLE workshop_xref (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    other_system VARCHAR(21) NOT NULL,
    other_key VARCHAR(52) NOT NULL,
    CONSTRAINT pk_workshop_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE loan_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    author VARCHAR(47),
    body TEXT NOT NULL
);

CREATE TABLE workshop_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    author VARCHAR(75),
    body TEXT NOT NULL
);

CREATE TABLE fine_state (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    state VARCHAR(18) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_fine_state CHECK (valid_to >= valid_from)
);

CREATE TABLE workshop_peer (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    other_id BIGINT NOT NULL REFERENCES workshop (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_workshop_peer PRIMARY KEY (workshop_id, other_id)
);

CREATE TABLE loan_state (
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_loan_state CHECK (valid_to >= valid_from)
);

CREATE TABLE fine_peer (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    other_id BIGINT NOT NULL REFERENCES fine (id),
    CONSTRAINT pk_fine_peer PRIMARY KEY (fine_id, other_id)
);

CREATE TABLE fine_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    file_name VARCHAR(181) NOT NULL,
    size_kb NUMERIC(12,1),
    CONSTRAINT uq_fine_scan UNIQUE (fine_id, file_name)
);

CREATE TABLE exhibition_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    author VARCHAR(76),
    body TEXT NOT NULL
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE book_xref (
    book_id BIGINT NOT NULL REFERENCES book (id),
    other_system VARCHAR(10) NOT NULL,
    other_key VARCHAR(28) NOT NULL,
    CONSTRAINT pk_book_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE book_phase (
    book_id BIGINT NOT NULL REFERENCES book (id),
    state VARCHAR(15) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(56),
    CONSTRAINT ck_book_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE exhibition_xref (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    other_system VARCHAR(24) NOT NULL,
    other_key VARCHAR(60) NOT NULL,
    CONSTRAINT pk_exhibition_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fine_alias (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    other_system VARCHAR(24) NOT NULL,
    other_key VARCHAR(49) NOT NULL,
    CONSTRAINT pk_fine_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE reservation_alias (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    other_system VARCHAR(19) NOT NULL,
    other_key VARCHAR(34) NOT NULL,
    CONSTRAINT pk_reservation_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE workshop_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    field_name VARCHAR(55) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE workshop_state (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    state VARCHAR(16) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_workshop_state CHECK (valid_to >= valid_from)
);
