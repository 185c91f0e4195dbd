-- Quinta do Açor, MariaDB

CREATE TABLE grape (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    prime_name VARCHAR(40) NOT NULL UNIQUE,
    skin ENUM('tinta','branca') NOT NULL,
    ripens_week TINYINT,
    mildew_risk TINYINT CHECK (mildew_risk BETWEEN 1 AND 5)
) ENGINE=InnoDB;

CREATE TABLE vessel (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    chalk_mark VARCHAR(8) NOT NULL UNIQUE,
    kind ENUM('lagar','tank','barrel','amphora') NOT NULL,
    litres INT UNSIGNED NOT NULL DEFAULT 225,
    cooper VARCHAR(50),
    toast VARCHAR(12),
    first_filled YEAR,
    has_cooling BOOLEAN DEFAULT FALSE,
    CONSTRAINT ck_only_wood_is_toasted CHECK (toast IS NULL OR kind = 'barrel')
) ENGINE=InnoDB;

-- Losses above 2 % a year have to be explained to customs
CREATE TABLE vessel_level_history (
    vessel_id BIGINT NOT NULL REFERENCES vessel (id),
    litres_before NUMERIC(7,1) NOT NULL,
    litres_after NUMERIC(7,1) NOT NULL,
    cause ENUM('racking','topping','sample','leak') NOT NULL,
    changed_at DATETIME NOT NULL
) ENGINE=InnoDB;

CREATE TABLE importer (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    company VARCHAR(100) NOT NULL,
    country CHAR(2) NOT NULL,
    vat_no VARCHAR(16),
    excise_no CHAR(13),
    credit NUMERIC(10,2) DEFAULT 0,
    pays_in_days SMALLINT DEFAULT 90,
    exclusive_until DATE
) ENGINE=InnoDB;

CREATE TABLE grape_file (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    grape_id BIGINT NOT NULL REFERENCES grape (id),
    file_name VARCHAR(227) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_grape_file UNIQUE (grape_id, file_name)
) ENGINE=InnoDB;

-- Nothing has written here since June; drop it?
CREATE TABLE vessel_legacy_key (
    vessel_id BIGINT NOT NULL REFERENCES vessel (id),
    old_id CHAR(8) NOT NULL PRIMARY KEY,
    import_batch SMALLINT
) ENGINE=InnoDB;

CREATE TABLE credit_limit_history (
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    old_limit NUMERIC(10,2),
    new_limit NUMERIC(10,2) NOT NULL,
    insurer_agreed BOOLEAN,
    changed DATE NOT NULL
) ENGINE=InnoDB;

-- Areas are as registered, not as measured along the slope
CREATE TABLE plot (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    local_name VARCHAR(50) NOT NULL,
    cadastre_no VARCHAR(14) UNIQUE,
    hectares NUMERIC(5,2) NOT NULL,
    altitude_m SMALLINT,
    slope_pct NUMERIC(3,1),
    aspect VARCHAR(2),
    planted YEAR,
    rootstock VARCHAR(12) DEFAULT '1103P',
    training ENUM('guyot','cordon','bush') NOT NULL,
    irrigated BOOLEAN NOT NULL DEFAULT FALSE
) ENGINE=InnoDB;

-- The old terraces are field blends of twenty kinds or more
CREATE TABLE plot_grape (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    grape_id BIGINT NOT NULL REFERENCES grape (id),
    share_pct NUMERIC(4,1),
    CONSTRAINT pk_plot_grape PRIMARY KEY (plot_id, grape_id)
) ENGINE=InnoDB;

CREATE TABLE soil_report_scan (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    laboratory VARCHAR(70),
    pdf MEDIUMBLOB NOT NULL,
    agronomist_says TEXT
) ENGINE=InnoDB;

CREATE TABLE blend (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    working_name VARCHAR(60) NOT NULL,
    vintage YEAR,
    abv NUMERIC(3,1) CHECK (abv < 23),
    ph NUMERIC(3,2),
    acidity_g_l NUMERIC(4,2),
    sugar_g_l NUMERIC(5,1),
    total_so2_mg_l SMALLINT,
    bottled DATE,
    CONSTRAINT uq_blend UNIQUE (working_name, vintage)
) ENGINE=InnoDB;

CREATE TABLE tasting_comment (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    taster VARCHAR(40) NOT NULL,
    nose VARCHAR(231),
    palate TEXT,
    tasted_blind BOOLEAN DEFAULT TRUE
) ENGINE=InnoDB;

CREATE TABLE plot_lease_history (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    landlord VARCHAR(90),
    yearly_rent NUMERIC(7,2),
    valid_from DATE NOT NULL,
    valid_to DATE
) ENGINE=InnoDB;

CREATE TABLE quotation (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    cases INT NOT NULL,
    bottles_a_case TINYINT NOT NULL DEFAULT 6,
    case_price NUMERIC(7,2) NOT NULL,
    incoterm VARCHAR(3) DEFAULT 'EXW',
    holds_until DATE
) ENGINE=InnoDB;

-- Added in migration 95
CREATE TABLE quotation_email (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    quotation_id BIGINT NOT NULL REFERENCES quotation (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(157),
    raw_message TEXT NOT NULL,
    received_on DATE
) ENGINE=InnoDB;

-- Ask Theo Chaudhry before changing this
CREATE TABLE quotation_version (
    quotation_id BIGINT NOT NULL REFERENCES quotation (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(48),
    CONSTRAINT pk_quotation_version PRIMARY KEY (quotation_id, version_no)
) ENGINE=InnoDB;

CREATE TABLE plot_duplicate (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    same_as BIGINT NOT NULL REFERENCES plot (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_plot_duplicate CHECK (plot_id <> same_as)
) ENGINE=InnoDB;

CREATE TABLE vessel_state (
    vessel_id BIGINT NOT NULL REFERENCES vessel (id),
    state VARCHAR(17) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_vessel_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE blend_legacy_key (
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    old_id VARCHAR(12) NOT NULL PRIMARY KEY,
    import_batch SMALLINT
) ENGINE=InnoDB;

CREATE TABLE plot_xref (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    other_system VARCHAR(26) NOT NULL,
    other_key VARCHAR(27) NOT NULL,
    CONSTRAINT pk_plot_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

-- Never updated; a mistake gets a credit note
CREATE TABLE invoice (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    quotation_id BIGINT REFERENCES quotation (id),
    serial_no VARCHAR(16) NOT NULL UNIQUE,
    net NUMERIC(10,2) NOT NULL,
    iva NUMERIC(9,2) NOT NULL,
    gross NUMERIC(10,2) NOT NULL,
    credits BIGINT REFERENCES invoice (id),
    CONSTRAINT ck_invoice_adds_up CHECK (gross = net + iva)
) ENGINE=InnoDB;

CREATE TABLE export_document (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    heading VARCHAR(80) NOT NULL,
    lang CHAR(2) DEFAULT 'en',
    stamped_copy LONGBLOB
) ENGINE=InnoDB;

CREATE TABLE invoice_email (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(174),
    raw_message TEXT NOT NULL,
    received_on DATE
) ENGINE=InnoDB;

CREATE TABLE blend_change (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    field_name VARCHAR(56) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

CREATE TABLE invoice_audit (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(500),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE picking (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    picked DATE NOT NULL,
    pickers TINYINT,
    crates SMALLINT NOT NULL,
    net_kg NUMERIC(7,1) NOT NULL,
    baume NUMERIC(3,1),
    rot_pct TINYINT DEFAULT 0,
    CONSTRAINT ck_crate_weight CHECK (net_kg <= crates * 26)
) ENGINE=InnoDB;

-- yeast is NULL for a wild ferment
CREATE TABLE ferment (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    picking_id BIGINT NOT NULL REFERENCES picking (id),
    vessel_id BIGINT NOT NULL REFERENCES vessel (id),
    yeast VARCHAR(30),
    whole_bunch_pct TINYINT DEFAULT 0,
    start_density NUMERIC(5,4),
    peak_celsius NUMERIC(3,1),
    days_on_skins TINYINT,
    pressed DATE,
    malolactic_done DATE
) ENGINE=InnoDB;

-- Ask Beatriz Delacroix before changing this
CREATE TABLE picking_email (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    picking_id BIGINT NOT NULL REFERENCES picking (id),
    sender VARCHAR(254) NOT NULL,
    subject_line VARCHAR(200),
    raw_message TEXT NOT NULL,
    received_on DATE
) ENGINE=InnoDB;

CREATE TABLE blend_ferment (
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    litres NUMERIC(7,1) NOT NULL,
    CONSTRAINT pk_blend_ferment PRIMARY KEY (blend_id, ferment_id)
) ENGINE=InnoDB;

-- Added in migration 231
CREATE TABLE ferment_version (
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    version_no INTEGER NOT NULL,
    row_before TEXT NOT NULL,
    replaced_at TIMESTAMP NOT NULL,
    replaced_by VARCHAR(29),
    CONSTRAINT pk_ferment_version PRIMARY KEY (ferment_id, version_no)
) ENGINE=InnoDB;

-- About 731,000 rows
CREATE TABLE ferment_memo (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    author VARCHAR(71),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

-- Read by the nightly export
CREATE TABLE picking_phase (
    picking_id BIGINT NOT NULL REFERENCES picking (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(72),
    CONSTRAINT ck_picking_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE ferment_phase (
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    state VARCHAR(20) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_ferment_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE spraying (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    sprayed DATE NOT NULL,
    agent VARCHAR(60) NOT NULL,
    against VARCHAR(30),
    litres_per_ha NUMERIC(6,1) NOT NULL,
    copper_g_per_ha SMALLINT DEFAULT 0,
    wind_kmh TINYINT,
    wait_days TINYINT NOT NULL DEFAULT 28,
    operator_card VARCHAR(12) NOT NULL
) ENGINE=InnoDB;

CREATE TABLE spraying_alias (
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    other_system VARCHAR(24) NOT NULL,
    other_key VARCHAR(26) NOT NULL,
    CONSTRAINT pk_spraying_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

CREATE TABLE spraying_duplicate (
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    same_as BIGINT NOT NULL REFERENCES spraying (id),
    likeness NUMERIC(3,2),
    CONSTRAINT ck_spraying_duplicate CHECK (spraying_id <> same_as)
) ENGINE=InnoDB;

CREATE TABLE spraying_file (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    file_name VARCHAR(211) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_spraying_file UNIQUE (spraying_id, file_name)
) ENGINE=InnoDB;

CREATE TABLE ferment_revision (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    field_name VARCHAR(58) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

CREATE TABLE spraying_memo (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    author VARCHAR(51),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE spraying_audit (
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
    changed_columns VARCHAR(200),
    db_user VARCHAR(32) NOT NULL,
    logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE spraying_revision (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    field_name VARCHAR(39) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;
