-- Bibliothèque du Marais, SQLite; turn foreign keys on

CREATE TABLE fine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    days_late INTEGER,
    owed NUMERIC(5,2) DEFAULT 0.48,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE book (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    isbn CHAR(13) UNIQUE,
    title VARCHAR(240) NOT NULL,
    dewey NUMERIC(7,4)
);

CREATE TABLE exhibition (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    theme VARCHAR(120),
    opens DATE,
    closes DATE
);

-- Ask Bilal Quintero before changing this
CREATE TABLE periodical (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issn CHAR(8),
    title VARCHAR(160),
    issues_a_year INTEGER,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE loan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    barcode VARCHAR(14) NOT NULL,
    due DATE NOT NULL,
    renewals INTEGER CHECK (renewals <= 3)
);

CREATE TABLE workshop (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic VARCHAR(90) NOT NULL,
    seats INTEGER DEFAULT 22,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    performer VARCHAR(100),
    medium VARCHAR(10) DEFAULT 'CD'
);

CREATE TABLE periodical_peer (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    other_id BIGINT NOT NULL REFERENCES periodical (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_periodical_peer PRIMARY KEY (periodical_id, other_id)
);

CREATE TABLE exhibition_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    field_name VARCHAR(60) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE workshop_xref (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    other_system VARCHAR(16) NOT NULL,
    other_key VARCHAR(56) NOT NULL,
    CONSTRAINT pk_workshop_xref PRIMARY KEY (other_system, other_key)
);

-- About 495,000 rows
CREATE TABLE recording_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    field_name VARCHAR(57) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE exhibition_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    author VARCHAR(86),
    body TEXT NOT NULL
);

CREATE TABLE periodical_phase (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    state VARCHAR(21) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_periodical_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE periodical_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    file_name VARCHAR(183) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_periodical_file UNIQUE (periodical_id, file_name)
);

CREATE TABLE workshop_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    field_name VARCHAR(31) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Read by the nightly export
CREATE TABLE fine_pair (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    other_id BIGINT NOT NULL REFERENCES fine (id),
    CONSTRAINT pk_fine_pair PRIMARY KEY (fine_id, other_id)
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE recording_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    author VARCHAR(43),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE book_state (
    book_id BIGINT NOT NULL REFERENCES book (id),
    state VARCHAR(15) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_book_state CHECK (valid_to >= valid_from)
);

-- About 72,000 rows
CREATE TABLE recording_xref (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    other_system VARCHAR(27) NOT NULL,
    other_key VARCHAR(20) NOT NULL,
    CONSTRAINT pk_recording_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE loan_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    author VARCHAR(56),
    body TEXT NOT NULL
);

CREATE TABLE exhibition_xref (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    other_system VARCHAR(22) NOT NULL,
    other_key VARCHAR(60) NOT NULL,
    CONSTRAINT pk_exhibition_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE workshop_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    file_name VARCHAR(190) NOT NULL,
    size_kb NUMERIC(11,1),
    sha256 CHAR(64),
    CONSTRAINT uq_workshop_scan UNIQUE (workshop_id, file_name)
);

CREATE TABLE speaker (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    full_name VARCHAR(80),
    fee NUMERIC(6,2),
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE recording_phase (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    state VARCHAR(16) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(60),
    CONSTRAINT ck_recording_phase CHECK (valid_to >= valid_from)
);

-- About 734,000 rows
CREATE TABLE speaker_phase (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(43),
    CONSTRAINT ck_speaker_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE recording_pair (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    other_id BIGINT NOT NULL REFERENCES recording (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_recording_pair PRIMARY KEY (recording_id, other_id)
);

CREATE TABLE reservation (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card_no VARCHAR(12) NOT NULL,
    queue_place INTEGER
);

-- Ask Leila Nguyen before changing this
CREATE TABLE book_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    file_name VARCHAR(200) NOT NULL,
    size_kb NUMERIC(12,1),
    sha256 CHAR(64),
    CONSTRAINT uq_book_file UNIQUE (book_id, file_name)
);

-- Added in migration 179
CREATE TABLE exhibition_phase (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_exhibition_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE fine_state (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_fine_state CHECK (valid_to >= valid_from)
);

CREATE TABLE reservation_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    file_name VARCHAR(220) NOT NULL,
    size_kb NUMERIC(9,1),
    CONSTRAINT uq_reservation_file UNIQUE (reservation_id, file_name)
);

CREATE TABLE speaker_xref (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    other_system VARCHAR(26) NOT NULL,
    other_key VARCHAR(25) NOT NULL,
    CONSTRAINT pk_speaker_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE speaker_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    field_name VARCHAR(63) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE book_pair (
    book_id BIGINT NOT NULL REFERENCES book (id),
    other_id BIGINT NOT NULL REFERENCES book (id),
    CONSTRAINT pk_book_pair PRIMARY KEY (book_id, other_id)
);

CREATE TABLE speaker_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    file_name VARCHAR(222) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_speaker_scan UNIQUE (speaker_id, file_name)
);

CREATE TABLE workshop_pair (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    other_id BIGINT NOT NULL REFERENCES workshop (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_workshop_pair PRIMARY KEY (workshop_id, other_id)
);

CREATE TABLE fine_xref (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    other_system VARCHAR(18) NOT NULL,
    other_key VARCHAR(48) NOT NULL,
    CONSTRAINT pk_fine_xref PRIMARY KEY (other_system, other_key)
);

-- Back-filled in 2025; older rows are sparse
CREATE TABLE speaker_pair (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    other_id BIGINT NOT NULL REFERENCES speaker (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_speaker_pair PRIMARY KEY (speaker_id, other_id)
);

CREATE TABLE book_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    field_name VARCHAR(61) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE reservation_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    author VARCHAR(53),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Back-filled in 2022; older rows are sparse
CREATE TABLE fine_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    author VARCHAR(42),
    body TEXT NOT NULL
);

CREATE TABLE reservation_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    field_name VARCHAR(57) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE reservation_state (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_reservation_state CHECK (valid_to >= valid_from)
);

CREATE TABLE periodical_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    author VARCHAR(77),
    body TEXT NOT NULL
);
