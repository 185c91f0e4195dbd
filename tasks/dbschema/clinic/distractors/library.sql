-- Bibliothèque du Marais, SQLite; turn foreign keys on

CREATE TABLE borrower (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    card_no VARCHAR(12) NOT NULL UNIQUE,
    surname VARCHAR(60) NOT NULL,
    first_name VARCHAR(60),
    guardian_id INTEGER REFERENCES borrower (id),
    commune VARCHAR(50),
    tariff VARCHAR(8) NOT NULL DEFAULT 'plein' CHECK (tariff IN ('plein', 'réduit', 'gratuit')),
    loan_limit INTEGER NOT NULL DEFAULT 13,
    card_expires DATE NOT NULL
);

CREATE TABLE periodical (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issn CHAR(8) UNIQUE,
    title VARCHAR(160) NOT NULL,
    issues_a_year INTEGER,
    supplier VARCHAR(60),
    subscription NUMERIC(6,2),
    renews DATE,
    keep_months INTEGER NOT NULL DEFAULT 12
);

CREATE TABLE periodical_phase (
    periodical_id INTEGER NOT NULL REFERENCES periodical (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(56),
    CONSTRAINT ck_periodical_phase CHECK (valid_to >= valid_from)
);

CREATE TABLE venue (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_name VARCHAR(40) NOT NULL UNIQUE,
    fire_limit INTEGER NOT NULL,
    area_m2 NUMERIC(5,1),
    step_free BOOLEAN NOT NULL,
    hearing_loop BOOLEAN DEFAULT 0
);

-- Back-filled in 2023; older rows are sparse
CREATE TABLE venue_legacy_key (
    venue_id INTEGER NOT NULL REFERENCES venue (id),
    old_id VARCHAR(12) NOT NULL PRIMARY KEY,
    import_batch SMALLINT
);

-- Read by the nightly export
CREATE TABLE borrower_version (
    borrower_id INTEGER NOT NULL REFERENCES borrower (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(28),
    CONSTRAINT pk_borrower_version PRIMARY KEY (borrower_id, version_no)
);

-- Added in migration 56
CREATE TABLE periodical_change (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    periodical_id INTEGER NOT NULL REFERENCES periodical (id),
    field_name VARCHAR(63) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE speaker (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    full_name VARCHAR(80) NOT NULL,
    siret CHAR(14),
    half_day_fee NUMERIC(6,2),
    travels_from VARCHAR(60),
    may_be_filmed BOOLEAN
);

CREATE TABLE speaker_memo (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id INTEGER NOT NULL REFERENCES speaker (id),
    author VARCHAR(48),
    body TEXT NOT NULL
);

CREATE TABLE author (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sort_name VARCHAR(120) NOT NULL COLLATE NOCASE,
    born_year INTEGER,
    died_year INTEGER,
    is_corporate BOOLEAN NOT NULL DEFAULT 0,
    CONSTRAINT author_years CHECK (died_year >= born_year)
);

CREATE TABLE author_email (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author_id INTEGER NOT NULL REFERENCES author (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(165),
    raw_message TEXT NOT NULL,
    received_on DATE
);

CREATE TABLE author_audit (
    author_id INTEGER NOT NULL REFERENCES author (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(200),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE speaker_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    speaker_id INTEGER NOT NULL REFERENCES speaker (id),
    file_name VARCHAR(244) NOT NULL,
    size_kb NUMERIC(12,1),
    sha256 CHAR(64),
    CONSTRAINT uq_speaker_file UNIQUE (speaker_id, file_name)
);

-- Story time counts the children, not their parents
CREATE TABLE workshop (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    venue_id INTEGER NOT NULL REFERENCES venue (id),
    topic VARCHAR(90) NOT NULL,
    starts TEXT NOT NULL,
    minutes INTEGER DEFAULT 60,
    seats INTEGER DEFAULT 17,
    min_age INTEGER,
    attended INTEGER,
    CONSTRAINT no_double_booking UNIQUE (venue_id, starts)
);

CREATE TABLE workshop_xref (
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    other_system VARCHAR(23) NOT NULL,
    other_key VARCHAR(42) NOT NULL,
    CONSTRAINT pk_workshop_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE workshop_duplicate (
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    same_as INTEGER NOT NULL REFERENCES workshop (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_workshop_duplicate CHECK (workshop_id <> same_as)
);

CREATE TABLE workshop_handout (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    file_name VARCHAR(152) NOT NULL,
    large_print BOOLEAN DEFAULT 0,
    pdf BLOB NOT NULL
);

-- Anything from before about 1970 has no ISBN
CREATE TABLE book (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    isbn CHAR(13) UNIQUE,
    title VARCHAR(240) NOT NULL,
    subtitle VARCHAR(240),
    publisher VARCHAR(110),
    published INTEGER CHECK (published > 1450),
    lang CHAR(3) NOT NULL DEFAULT 'fre',
    pages INTEGER,
    dewey NUMERIC(7,4),
    audience VARCHAR(10) DEFAULT 'adulte'
);

CREATE TABLE book_author (
    book_id INTEGER NOT NULL REFERENCES book (id),
    author_id INTEGER NOT NULL REFERENCES author (id),
    relator CHAR(3) NOT NULL DEFAULT 'aut' CHECK (relator IN ('aut', 'trl', 'ill', 'edt')),
    CONSTRAINT book_author_key PRIMARY KEY (book_id, author_id, relator)
);

CREATE TABLE reservation (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES book (id),
    borrower_id INTEGER NOT NULL REFERENCES borrower (id),
    queue_place INTEGER NOT NULL,
    notify_by VARCHAR(8) DEFAULT 'courriel',
    held_until DATE,
    CONSTRAINT one_place_each UNIQUE (book_id, borrower_id)
);

-- Nothing has written here since March; drop it?
CREATE TABLE reservation_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reservation_id INTEGER NOT NULL REFERENCES reservation (id),
    field_name VARCHAR(64) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
);

CREATE TABLE book_blurb (
    book_id INTEGER NOT NULL REFERENCES book (id),
    summary TEXT NOT NULL,
    written_by VARCHAR(60),
    cover_jpeg BLOB,
    coup_de_coeur BOOLEAN DEFAULT 0
);

CREATE TABLE book_xref (
    book_id INTEGER NOT NULL REFERENCES book (id),
    other_system VARCHAR(22) NOT NULL,
    other_key VARCHAR(60) NOT NULL,
    CONSTRAINT pk_book_xref PRIMARY KEY (other_system, other_key)
);

CREATE TABLE workshop_speaker (
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    speaker_id INTEGER NOT NULL REFERENCES speaker (id),
    CONSTRAINT workshop_speaker_key PRIMARY KEY (workshop_id, speaker_id)
);

CREATE TABLE workshop_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    file_name VARCHAR(157) NOT NULL,
    size_kb NUMERIC(8,1),
    CONSTRAINT uq_workshop_file UNIQUE (workshop_id, file_name)
);

-- About 20,000 rows
CREATE TABLE book_audit (
    book_id INTEGER NOT NULL REFERENCES book (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(400),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE book_duplicate (
    book_id INTEGER NOT NULL REFERENCES book (id),
    same_as INTEGER NOT NULL REFERENCES book (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_book_duplicate CHECK (book_id <> same_as)
);

-- One row for each copy on the shelves
CREATE TABLE holding (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES book (id),
    barcode VARCHAR(14) NOT NULL UNIQUE,
    shelf_mark VARCHAR(24) NOT NULL,
    acquired DATE,
    price_paid NUMERIC(6,2),
    is_gift BOOLEAN DEFAULT 0,
    reference_only BOOLEAN NOT NULL DEFAULT 0,
    weeded DATE
);

-- borrower_id is blanked four months after the return
CREATE TABLE loan (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    holding_id INTEGER NOT NULL REFERENCES holding (id),
    borrower_id INTEGER REFERENCES borrower (id),
    lent DATE NOT NULL DEFAULT CURRENT_DATE,
    due DATE NOT NULL,
    returned DATE,
    renewals INTEGER NOT NULL DEFAULT 0 CHECK (renewals <= 2),
    via_kiosk BOOLEAN,
    CONSTRAINT due_after_lent CHECK (due > lent)
);

CREATE TABLE due_date_history (
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    was_due DATE NOT NULL,
    now_due DATE NOT NULL,
    cause VARCHAR(20) CHECK (cause IN ('renewal', 'closure', 'recall')),
    changed_at TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE overdue_letter (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 3),
    body TEXT NOT NULL,
    came_back_undelivered BOOLEAN DEFAULT 0
);

CREATE TABLE fine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    days_late INTEGER NOT NULL,
    daily_rate NUMERIC(3,2) NOT NULL DEFAULT 0.18,
    owed NUMERIC(5,2) NOT NULL,
    waived BOOLEAN NOT NULL DEFAULT 0,
    receipt_no VARCHAR(10)
);

CREATE TABLE fine_note (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fine_id INTEGER NOT NULL REFERENCES fine (id),
    author VARCHAR(58),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
);

CREATE TABLE fine_version (
    fine_id INTEGER NOT NULL REFERENCES fine (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(55),
    CONSTRAINT pk_fine_version PRIMARY KEY (fine_id, version_no)
);

-- Begun when the comics moved upstairs in 2020
CREATE TABLE shelf_mark_history (
    holding_id INTEGER NOT NULL REFERENCES holding (id),
    old_mark VARCHAR(24) NOT NULL,
    new_mark VARCHAR(24) NOT NULL,
    changed DATE NOT NULL DEFAULT CURRENT_DATE
);

CREATE TABLE holding_state (
    holding_id INTEGER NOT NULL REFERENCES holding (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_holding_state CHECK (valid_to >= valid_from)
);
