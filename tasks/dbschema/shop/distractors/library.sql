-- Bibliothèque du Marais, SQLite; turn foreign keys on

CREATE TABLE workshop (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic VARCHAR(90) NOT NULL,
    seats INTEGER DEFAULT 21,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE book (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    isbn CHAR(13) UNIQUE,
    title VARCHAR(240) NOT NULL,
    dewey NUMERIC(7,4)
);

CREATE TABLE book_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    field_name VARCHAR(54) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE reservation (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card_no VARCHAR(12) NOT NULL,
    queue_place INTEGER
);

CREATE TABLE fine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    days_late INTEGER,
    owed NUMERIC(5,2) DEFAULT 0.15
);

CREATE TABLE exhibition (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    theme VARCHAR(120),
    opens DATE,
    closes DATE
);

CREATE TABLE book_xref (
    book_id BIGINT NOT NULL REFERENCES book (id),
    other_system VARCHAR(18) NOT NULL,
    other_key VARCHAR(24) NOT NULL,
    CONSTRAINT pk_book_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Aoife Reyes before changing this
CREATE TABLE reservation_peer (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    other_id BIGINT NOT NULL REFERENCES reservation (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_reservation_peer PRIMARY KEY (reservation_id, other_id)
);

CREATE TABLE loan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    barcode VARCHAR(14) NOT NULL,
    due DATE NOT NULL,
    renewals INTEGER CHECK (renewals <= 3)
);

CREATE TABLE workshop_xref (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    other_system VARCHAR(11) NOT NULL,
    other_key VARCHAR(43) NOT NULL,
    CONSTRAINT pk_workshop_xref PRIMARY KEY (other_system, other_key)
);

-- Ask Anders O'Rourke before changing this
CREATE TABLE workshop_pair (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    other_id BIGINT NOT NULL REFERENCES workshop (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_workshop_pair PRIMARY KEY (workshop_id, other_id)
);

CREATE TABLE loan_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    author VARCHAR(69),
    body TEXT NOT NULL
);

CREATE TABLE exhibition_alias (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    other_system VARCHAR(18) NOT NULL,
    other_key VARCHAR(49) NOT NULL,
    CONSTRAINT pk_exhibition_alias PRIMARY KEY (other_system, other_key)
);

-- Added in migration 73
CREATE TABLE periodical (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issn CHAR(8),
    title VARCHAR(160),
    issues_a_year INTEGER,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE loan_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    file_name VARCHAR(178) NOT NULL,
    size_kb NUMERIC(12,1),
    CONSTRAINT uq_loan_file UNIQUE (loan_id, file_name)
);

CREATE TABLE loan_pair (
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    other_id BIGINT NOT NULL REFERENCES loan (id),
    CONSTRAINT pk_loan_pair PRIMARY KEY (loan_id, other_id)
);

CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    performer VARCHAR(100),
    medium VARCHAR(10) DEFAULT 'CD'
);

CREATE TABLE recording_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    author VARCHAR(64),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE exhibition_state (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(37),
    CONSTRAINT ck_exhibition_state CHECK (valid_to >= valid_from)
);

-- Added in migration 140
CREATE TABLE periodical_xref (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    other_system VARCHAR(11) NOT NULL,
    other_key VARCHAR(34) NOT NULL,
    CONSTRAINT pk_periodical_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE reservation_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    field_name VARCHAR(47) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE book_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    author VARCHAR(74),
    body TEXT NOT NULL
);

CREATE TABLE fine_alias (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    other_system VARCHAR(29) NOT NULL,
    other_key VARCHAR(28) NOT NULL,
    CONSTRAINT pk_fine_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE recording_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    file_name VARCHAR(129) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_recording_scan UNIQUE (recording_id, file_name)
);

CREATE TABLE book_phase (
    book_id BIGINT NOT NULL REFERENCES book (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(77),
    CONSTRAINT ck_book_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE recording_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    field_name VARCHAR(33) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fine_phase (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    state VARCHAR(17) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_fine_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE exhibition_pair (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    other_id BIGINT NOT NULL REFERENCES exhibition (id),
    CONSTRAINT pk_exhibition_pair PRIMARY KEY (exhibition_id, other_id)
);

CREATE TABLE periodical_pair (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    other_id BIGINT NOT NULL REFERENCES periodical (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_periodical_pair PRIMARY KEY (periodical_id, other_id)
);

-- Back-filled in 2020; older rows are sparse
CREATE TABLE loan_alias (
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    other_system VARCHAR(16) NOT NULL,
    other_key VARCHAR(21) NOT NULL,
    CONSTRAINT pk_loan_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE speaker (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    full_name VARCHAR(80),
    fee NUMERIC(6,2)
);

-- About 383,000 rows
CREATE TABLE reservation_xref (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    other_system VARCHAR(22) NOT NULL,
    other_key VARCHAR(45) NOT NULL,
    CONSTRAINT pk_reservation_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE exhibition_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    author VARCHAR(68),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

-- Added in migration 89
CREATE TABLE workshop_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    author VARCHAR(57),
    body TEXT NOT NULL
);

CREATE TABLE speaker_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    field_name VARCHAR(36) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- Added in migration 231
CREATE TABLE speaker_peer (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    other_id BIGINT NOT NULL REFERENCES speaker (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_speaker_peer PRIMARY KEY (speaker_id, other_id)
);

-- Ask Malik Çelik before changing this
CREATE TABLE reservation_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    author VARCHAR(82),
    body TEXT NOT NULL
);

CREATE TABLE speaker_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    author VARCHAR(67),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE loan_phase (
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    state VARCHAR(18) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_loan_phase CHECK (valid_to >= valid_from)
);

-- Back-filled in 2021; older rows are sparse
CREATE TABLE recording_pair (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    other_id BIGINT NOT NULL REFERENCES recording (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_recording_pair PRIMARY KEY (recording_id, other_id)
);

CREATE TABLE book_pair (
    book_id BIGINT NOT NULL REFERENCES book (id),
    other_id BIGINT NOT NULL REFERENCES book (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_book_pair PRIMARY KEY (book_id, other_id)
);

CREATE TABLE exhibition_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    file_name VARCHAR(169) NOT NULL,
    size_kb NUMERIC(10,1),
    CONSTRAINT uq_exhibition_scan UNIQUE (exhibition_id, file_name)
);
