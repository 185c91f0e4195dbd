-- Bibliothèque du Marais, SQLite; turn foreign keys on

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

CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    performer VARCHAR(100),
    medium VARCHAR(10) DEFAULT 'CD',
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

-- Ask Bilal Fontaine before changing this
CREATE TABLE fine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    days_late INTEGER,
    owed NUMERIC(5,2) DEFAULT 0.24
);

CREATE TABLE fine_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    author VARCHAR(83),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE workshop (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic VARCHAR(90) NOT NULL,
    seats INTEGER DEFAULT 8
);

CREATE TABLE recording_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    field_name VARCHAR(61) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE fine_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    field_name VARCHAR(46) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE reservation (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card_no VARCHAR(12) NOT NULL,
    queue_place INTEGER,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE periodical (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issn CHAR(8),
    title VARCHAR(160),
    issues_a_year INTEGER,
    added TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE periodical_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    author VARCHAR(46),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE speaker (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    full_name VARCHAR(80),
    fee NUMERIC(6,2)
);

CREATE TABLE speaker_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    file_name VARCHAR(159) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_speaker_scan UNIQUE (speaker_id, file_name)
);

CREATE TABLE book_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    field_name VARCHAR(32) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE speaker_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    author VARCHAR(66),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE book_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    file_name VARCHAR(200) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_book_file UNIQUE (book_id, file_name)
);

CREATE TABLE exhibition_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    author VARCHAR(55),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE workshop_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    field_name VARCHAR(56) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

-- About 291,000 rows
CREATE TABLE exhibition_alias (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    other_system VARCHAR(21) NOT NULL,
    other_key VARCHAR(37) NOT NULL,
    CONSTRAINT pk_exhibition_alias PRIMARY KEY (other_system, other_key)
);

-- Back-filled in 2020; older rows are sparse
CREATE TABLE reservation_phase (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(55),
    CONSTRAINT ck_reservation_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE speaker_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    field_name VARCHAR(44) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE book_state (
    book_id BIGINT NOT NULL REFERENCES book (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(76),
    CONSTRAINT ck_book_state CHECK (valid_to >= valid_from)
);

CREATE TABLE periodical_alias (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    other_system VARCHAR(17) NOT NULL,
    other_key VARCHAR(48) NOT NULL,
    CONSTRAINT pk_periodical_alias PRIMARY KEY (other_system, other_key)
);

-- Added in migration 145
CREATE TABLE reservation_xref (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    other_system VARCHAR(12) NOT NULL,
    other_key VARCHAR(47) NOT NULL,
    CONSTRAINT pk_reservation_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE fine_phase (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_fine_phase CHECK (valid_to >= valid_from)
);

-- Ask Nadia Yilmaz before changing this
CREATE TABLE exhibition_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    file_name VARCHAR(240) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_exhibition_scan UNIQUE (exhibition_id, file_name)
);

-- About 574,000 rows
CREATE TABLE fine_peer (
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    other_id BIGINT NOT NULL REFERENCES fine (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_fine_peer PRIMARY KEY (fine_id, other_id)
);

-- About 112,000 rows
CREATE TABLE workshop_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    author VARCHAR(74),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE periodical_phase (
    periodical_id BIGINT NOT NULL REFERENCES periodical (id),
    state VARCHAR(12) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_periodical_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE recording_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    file_name VARCHAR(161) NOT NULL,
    size_kb NUMERIC(11,1),
    sha256 CHAR(64),
    CONSTRAINT uq_recording_scan UNIQUE (recording_id, file_name)
);

CREATE TABLE reservation_remark (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    author VARCHAR(83),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE book_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id BIGINT NOT NULL REFERENCES book (id),
    author VARCHAR(78),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE book_alias (
    book_id BIGINT NOT NULL REFERENCES book (id),
    other_system VARCHAR(26) NOT NULL,
    other_key VARCHAR(43) NOT NULL,
    CONSTRAINT pk_book_alias PRIMARY KEY (other_system, other_key)
);

-- Read by the nightly export
CREATE TABLE recording_pair (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    other_id BIGINT NOT NULL REFERENCES recording (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_recording_pair PRIMARY KEY (recording_id, other_id)
);

CREATE TABLE exhibition_state (
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    state VARCHAR(22) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_exhibition_state CHECK (valid_to >= valid_from)
);

CREATE TABLE recording_xref (
    recording_id BIGINT NOT NULL REFERENCES recording (id),
    other_system VARCHAR(11) NOT NULL,
    other_key VARCHAR(20) NOT NULL,
    CONSTRAINT pk_recording_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE workshop_phase (
    workshop_id BIGINT NOT NULL REFERENCES workshop (id),
    state VARCHAR(12) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(32),
    CONSTRAINT ck_workshop_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE fine_scan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id BIGINT NOT NULL REFERENCES fine (id),
    file_name VARCHAR(144) NOT NULL,
    size_kb NUMERIC(11,1),
    sha256 CHAR(64),
    CONSTRAINT uq_fine_scan UNIQUE (fine_id, file_name)
);

CREATE TABLE loan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    barcode VARCHAR(14) NOT NULL,
    due DATE NOT NULL,
    renewals INTEGER CHECK (renewals <= 3)
);

CREATE TABLE speaker_xref (
    speaker_id BIGINT NOT NULL REFERENCES speaker (id),
    other_system VARCHAR(25) NOT NULL,
    other_key VARCHAR(25) NOT NULL,
    CONSTRAINT pk_speaker_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE loan_pair (
    loan_id BIGINT NOT NULL REFERENCES loan (id),
    other_id BIGINT NOT NULL REFERENCES loan (id),
    CONSTRAINT pk_loan_pair PRIMARY KEY (loan_id, other_id)
);

CREATE TABLE reservation_pair (
    reservation_id BIGINT NOT NULL REFERENCES reservation (id),
    other_id BIGINT NOT NULL REFERENCES reservation (id),
    CONSTRAINT pk_reservation_pair PRIMARY KEY (reservation_id, other_id)
);

CREATE TABLE exhibition_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exhibition_id BIGINT NOT NULL REFERENCES exhibition (id),
    field_name VARCHAR(35) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);
