-- Bibliothèque du Marais, SQLite; turn foreign keys on

CREATE TABLE venue (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_name VARCHAR(40) NOT NULL UNIQUE,
    fire_limit INTEGER NOT NULL,
    area_m2 NUMERIC(5,1),
    step_free BOOLEAN NOT NULL,
    hearing_loop BOOLEAN DEFAULT 0
);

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

CREATE TABLE venue_xref (
    venue_id INTEGER NOT NULL REFERENCES venue (id),
    other_system VARCHAR(16) NOT NULL,
    other_key VARCHAR(28) NOT NULL,
    CONSTRAINT pk_venue_xref PRIMARY KEY (other_system, other_key)
);

-- Anything from before about 1970 has no ISBN
CREATE TABLE book (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    isbn CHAR(13) UNIQUE,
    title VARCHAR(240) NOT NULL,
    subtitle VARCHAR(240),
    publisher VARCHAR(113),
    published INTEGER CHECK (published > 1450),
    lang CHAR(3) NOT NULL DEFAULT 'fre',
    pages INTEGER,
    dewey NUMERIC(7,4),
    audience VARCHAR(10) DEFAULT 'adulte'
);

-- Added in migration 184
CREATE TABLE book_file (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES book (id),
    file_name VARCHAR(146) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_book_file UNIQUE (book_id, file_name)
);

CREATE TABLE borrower_audit (
    borrower_id INTEGER NOT NULL REFERENCES borrower (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(200),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

-- About 72,000 rows
CREATE TABLE venue_legacy_key (
    venue_id INTEGER NOT NULL REFERENCES venue (id),
    old_id INTEGER NOT NULL PRIMARY KEY,
    import_batch SMALLINT
);

CREATE TABLE book_blurb (
    book_id INTEGER NOT NULL REFERENCES book (id),
    summary TEXT NOT NULL,
    written_by VARCHAR(60),
    cover_jpeg BLOB,
    coup_de_coeur BOOLEAN DEFAULT 0
);

CREATE TABLE venue_duplicate (
    venue_id INTEGER NOT NULL REFERENCES venue (id),
    same_as INTEGER NOT NULL REFERENCES venue (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_venue_duplicate CHECK (venue_id <> same_as)
);

CREATE TABLE periodical (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issn CHAR(8) UNIQUE,
    title VARCHAR(160) NOT NULL,
    issues_a_year INTEGER,
    supplier VARCHAR(60),
    subscription NUMERIC(6,2),
    renews DATE,
    keep_months INTEGER NOT NULL DEFAULT 36
);

CREATE TABLE periodical_state (
    periodical_id INTEGER NOT NULL REFERENCES periodical (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_periodical_state CHECK (valid_to >= valid_from)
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

-- About 770,000 rows
CREATE TABLE reservation_phase (
    reservation_id INTEGER NOT NULL REFERENCES reservation (id),
    state VARCHAR(16) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(68),
    CONSTRAINT ck_reservation_phase CHECK (valid_to >= valid_from)
);

-- Added in migration 48
CREATE TABLE reservation_alias (
    reservation_id INTEGER NOT NULL REFERENCES reservation (id),
    other_system VARCHAR(20) NOT NULL,
    other_key VARCHAR(58) NOT NULL,
    CONSTRAINT pk_reservation_alias PRIMARY KEY (other_system, other_key)
);

CREATE TABLE speaker (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    full_name VARCHAR(80) NOT NULL,
    siret CHAR(14),
    half_day_fee NUMERIC(6,2),
    travels_from VARCHAR(60),
    may_be_filmed BOOLEAN
);

CREATE TABLE speaker_version (
    speaker_id INTEGER NOT NULL REFERENCES speaker (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(39),
    CONSTRAINT pk_speaker_version PRIMARY KEY (speaker_id, version_no)
);

CREATE TABLE author (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sort_name VARCHAR(120) NOT NULL COLLATE NOCASE,
    born_year INTEGER,
    died_year INTEGER,
    is_corporate BOOLEAN NOT NULL DEFAULT 0,
    CONSTRAINT author_years CHECK (died_year >= born_year)
);

CREATE TABLE book_author (
    book_id INTEGER NOT NULL REFERENCES book (id),
    author_id INTEGER NOT NULL REFERENCES author (id),
    relator CHAR(3) NOT NULL DEFAULT 'aut' CHECK (relator IN ('aut', 'trl', 'ill', 'edt')),
    CONSTRAINT book_author_key PRIMARY KEY (book_id, author_id, relator)
);

CREATE TABLE author_memo (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author_id INTEGER NOT NULL REFERENCES author (id),
    author VARCHAR(78),
    body TEXT NOT NULL
);

CREATE TABLE author_audit (
    author_id INTEGER NOT NULL REFERENCES author (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(300),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
);

-- Story time counts the children, not their parents
CREATE TABLE workshop (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    venue_id INTEGER NOT NULL REFERENCES venue (id),
    topic VARCHAR(90) NOT NULL,
    starts TEXT NOT NULL,
    minutes INTEGER DEFAULT 90,
    seats INTEGER DEFAULT 14,
    min_age INTEGER,
    attended INTEGER,
    CONSTRAINT no_double_booking UNIQUE (venue_id, starts)
);

-- Ask Jin Rahman before changing this
CREATE TABLE workshop_email (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(151),
    raw_message TEXT NOT NULL,
    received_on DATE
);

CREATE TABLE workshop_handout (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    file_name VARCHAR(123) NOT NULL,
    large_print BOOLEAN DEFAULT 0,
    pdf BLOB NOT NULL
);

CREATE TABLE workshop_speaker (
    workshop_id INTEGER NOT NULL REFERENCES workshop (id),
    speaker_id INTEGER NOT NULL REFERENCES speaker (id),
    CONSTRAINT workshop_speaker_key PRIMARY KEY (workshop_id, speaker_id)
);

CREATE TABLE author_duplicate (
    author_id INTEGER NOT NULL REFERENCES author (id),
    same_as INTEGER NOT NULL REFERENCES author (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_author_duplicate CHECK (author_id <> same_as)
);

CREATE TABLE author_revision (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author_id INTEGER NOT NULL REFERENCES author (id),
    field_name VARCHAR(40) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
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
    renewals INTEGER NOT NULL DEFAULT 0 CHECK (renewals <= 3),
    via_kiosk BOOLEAN,
    CONSTRAINT due_after_lent CHECK (due > lent)
);

CREATE TABLE overdue_letter (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 3),
    body TEXT NOT NULL,
    came_back_undelivered BOOLEAN DEFAULT 0
);

CREATE TABLE loan_email (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(180),
    raw_message TEXT NOT NULL,
    received_on DATE
);

CREATE TABLE due_date_history (
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    was_due DATE NOT NULL,
    now_due DATE NOT NULL,
    cause VARCHAR(20) CHECK (cause IN ('renewal', 'closure', 'recall')),
    changed_at TEXT DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE loan_memo (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    author VARCHAR(65),
    body TEXT NOT NULL
);

CREATE TABLE holding_legacy_key (
    holding_id INTEGER NOT NULL REFERENCES holding (id),
    old_id VARCHAR(12) NOT NULL PRIMARY KEY,
    import_batch SMALLINT
);

CREATE TABLE holding_version (
    holding_id INTEGER NOT NULL REFERENCES holding (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(60),
    CONSTRAINT pk_holding_version PRIMARY KEY (holding_id, version_no)
);

CREATE TABLE fine (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    loan_id INTEGER NOT NULL REFERENCES loan (id),
    days_late INTEGER NOT NULL,
    daily_rate NUMERIC(3,2) NOT NULL DEFAULT 0.20,
    owed NUMERIC(5,2) NOT NULL,
    waived BOOLEAN NOT NULL DEFAULT 0,
    receipt_no VARCHAR(10)
);

-- Begun when the comics moved upstairs in 2018
CREATE TABLE shelf_mark_history (
    holding_id INTEGER NOT NULL REFERENCES holding (id),
    old_mark VARCHAR(24) NOT NULL,
    new_mark VARCHAR(24) NOT NULL,
    changed DATE NOT NULL DEFAULT CURRENT_DATE
);
