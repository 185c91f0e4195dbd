-- Quinta do Açor, MariaDB

CREATE TABLE plot (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    grape VARCHAR(40) NOT NULL,
    hectares NUMERIC(5,2),
    planted YEAR,
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE plot_alias (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    other_system VARCHAR(12) NOT NULL,
    other_key VARCHAR(62) NOT NULL,
    CONSTRAINT pk_plot_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

CREATE TABLE plot_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    author VARCHAR(87),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE barrel (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    cooper VARCHAR(50),
    litres SMALLINT DEFAULT 225,
    toast VARCHAR(12),
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE barrel_scan (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    barrel_id BIGINT NOT NULL REFERENCES barrel (id),
    file_name VARCHAR(133) NOT NULL,
    size_kb NUMERIC(8,1),
    CONSTRAINT uq_barrel_scan UNIQUE (barrel_id, file_name)
) ENGINE=InnoDB;

-- Read by the nightly export
CREATE TABLE plot_change (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    field_name VARCHAR(62) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

CREATE TABLE plot_scan (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    file_name VARCHAR(214) NOT NULL,
    size_kb NUMERIC(10,1),
    sha256 CHAR(64),
    CONSTRAINT uq_plot_scan UNIQUE (plot_id, file_name)
) ENGINE=InnoDB;

CREATE TABLE pruning (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    method ENUM('guyot','cordon'),
    buds TINYINT DEFAULT 13,
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE blend (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    working_name VARCHAR(60) NOT NULL,
    abv NUMERIC(3,1) CHECK (abv < 22),
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

-- Ask Marek Yilmaz before changing this
CREATE TABLE spraying (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    agent VARCHAR(60),
    litres_per_ha NUMERIC(6,1),
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE plot_pair (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    other_id BIGINT NOT NULL REFERENCES plot (id),
    CONSTRAINT pk_plot_pair PRIMARY KEY (plot_id, other_id)
) ENGINE=InnoDB;

-- Added in migration 73
CREATE TABLE spraying_xref (
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    other_system VARCHAR(21) NOT NULL,
    other_key VARCHAR(49) NOT NULL,
    CONSTRAINT pk_spraying_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

CREATE TABLE invoice (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    serial_no VARCHAR(16) UNIQUE,
    gross NUMERIC(10,2) NOT NULL,
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE pruning_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    pruning_id BIGINT NOT NULL REFERENCES pruning (id),
    author VARCHAR(55),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE ferment (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    yeast VARCHAR(30),
    brix NUMERIC(3,1),
    celsius NUMERIC(3,1)
) ENGINE=InnoDB;

-- About 319,000 rows
CREATE TABLE invoice_alias (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_system VARCHAR(19) NOT NULL,
    other_key VARCHAR(63) NOT NULL,
    CONSTRAINT pk_invoice_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

CREATE TABLE ferment_alias (
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    other_system VARCHAR(15) NOT NULL,
    other_key VARCHAR(60) NOT NULL,
    CONSTRAINT pk_ferment_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

CREATE TABLE blend_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    author VARCHAR(74),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE blend_change (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    blend_id BIGINT NOT NULL REFERENCES blend (id),
    field_name VARCHAR(46) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

CREATE TABLE invoice_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    author VARCHAR(51),
    body TEXT NOT NULL
) ENGINE=InnoDB;

CREATE TABLE barrel_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    barrel_id BIGINT NOT NULL REFERENCES barrel (id),
    author VARCHAR(49),
    body TEXT NOT NULL
) ENGINE=InnoDB;

CREATE TABLE quotation (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    cases INT NOT NULL,
    incoterm VARCHAR(3) DEFAULT 'EXW',
    touched DATETIME DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP
) ENGINE=InnoDB;

CREATE TABLE pruning_pair (
    pruning_id BIGINT NOT NULL REFERENCES pruning (id),
    other_id BIGINT NOT NULL REFERENCES pruning (id),
    CONSTRAINT pk_pruning_pair PRIMARY KEY (pruning_id, other_id)
) ENGINE=InnoDB;

CREATE TABLE importer (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    company VARCHAR(100) NOT NULL,
    country CHAR(2),
    credit NUMERIC(10,2)
) ENGINE=InnoDB;

-- Added in migration 95
CREATE TABLE importer_note (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    author VARCHAR(66),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE plot_phase (
    plot_id BIGINT NOT NULL REFERENCES plot (id),
    state VARCHAR(19) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_plot_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE invoice_pair (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    other_id BIGINT NOT NULL REFERENCES invoice (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_invoice_pair PRIMARY KEY (invoice_id, other_id)
) ENGINE=InnoDB;

-- Read by the nightly export
CREATE TABLE ferment_phase (
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    state VARCHAR(13) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_ferment_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE quotation_note (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    quotation_id BIGINT NOT NULL REFERENCES quotation (id),
    author VARCHAR(57),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE pruning_alias (
    pruning_id BIGINT NOT NULL REFERENCES pruning (id),
    other_system VARCHAR(29) NOT NULL,
    other_key VARCHAR(62) NOT NULL,
    CONSTRAINT pk_pruning_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

-- Ask Mei Vasquez before changing this
CREATE TABLE ferment_scan (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    file_name VARCHAR(134) NOT NULL,
    size_kb NUMERIC(9,1),
    sha256 CHAR(64),
    CONSTRAINT uq_ferment_scan UNIQUE (ferment_id, file_name)
) ENGINE=InnoDB;

CREATE TABLE spraying_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    author VARCHAR(82),
    body TEXT NOT NULL
) ENGINE=InnoDB;

CREATE TABLE barrel_xref (
    barrel_id BIGINT NOT NULL REFERENCES barrel (id),
    other_system VARCHAR(25) NOT NULL,
    other_key VARCHAR(38) NOT NULL,
    CONSTRAINT pk_barrel_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

-- Read by the nightly export
CREATE TABLE invoice_change (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    field_name VARCHAR(37) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

CREATE TABLE ferment_remark (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    author VARCHAR(79),
    body TEXT NOT NULL,
    pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB;

CREATE TABLE spraying_state (
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    state VARCHAR(21) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_spraying_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE importer_revision (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    field_name VARCHAR(50) NOT NULL,
    old_value VARCHAR(500),
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

CREATE TABLE importer_scan (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    file_name VARCHAR(148) NOT NULL,
    size_kb NUMERIC(12,1),
    sha256 CHAR(64),
    CONSTRAINT uq_importer_scan UNIQUE (importer_id, file_name)
) ENGINE=InnoDB;

CREATE TABLE barrel_peer (
    barrel_id BIGINT NOT NULL REFERENCES barrel (id),
    other_id BIGINT NOT NULL REFERENCES barrel (id),
    weight NUMERIC(3,2) DEFAULT 1,
    CONSTRAINT pk_barrel_peer PRIMARY KEY (barrel_id, other_id)
) ENGINE=InnoDB;

CREATE TABLE ferment_pair (
    ferment_id BIGINT NOT NULL REFERENCES ferment (id),
    other_id BIGINT NOT NULL REFERENCES ferment (id),
    weight NUMERIC(5,2) DEFAULT 1,
    CONSTRAINT pk_ferment_pair PRIMARY KEY (ferment_id, other_id)
) ENGINE=InnoDB;

CREATE TABLE pruning_phase (
    pruning_id BIGINT NOT NULL REFERENCES pruning (id),
    state VARCHAR(22) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_pruning_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE invoice_state (
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    state VARCHAR(21) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_invoice_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

-- Back-filled in 2021; older rows are sparse
CREATE TABLE quotation_peer (
    quotation_id BIGINT NOT NULL REFERENCES quotation (id),
    other_id BIGINT NOT NULL REFERENCES quotation (id),
    weight NUMERIC(4,2) DEFAULT 1,
    CONSTRAINT pk_quotation_peer PRIMARY KEY (quotation_id, other_id)
) ENGINE=InnoDB;

CREATE TABLE invoice_scan (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    invoice_id BIGINT NOT NULL REFERENCES invoice (id),
    file_name VARCHAR(133) NOT NULL,
    size_kb NUMERIC(9,1),
    CONSTRAINT uq_invoice_scan UNIQUE (invoice_id, file_name)
) ENGINE=InnoDB;

CREATE TABLE importer_pair (
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    other_id BIGINT NOT NULL REFERENCES importer (id),
    CONSTRAINT pk_importer_pair PRIMARY KEY (importer_id, other_id)
) ENGINE=InnoDB;

CREATE TABLE barrel_state (
    barrel_id BIGINT NOT NULL REFERENCES barrel (id),
    state VARCHAR(24) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(73),
    CONSTRAINT ck_barrel_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE quotation_xref (
    quotation_id BIGINT NOT NULL REFERENCES quotation (id),
    other_system VARCHAR(25) NOT NULL,
    other_key VARCHAR(45) NOT NULL,
    CONSTRAINT pk_quotation_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB;

-- Read by the nightly export
CREATE TABLE pruning_revision (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    pruning_id BIGINT NOT NULL REFERENCES pruning (id),
    field_name VARCHAR(58) NOT NULL,
    old_value TEXT,
    new_value TEXT,
    changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB;

-- Ask Nadia Chaudhry before changing this
CREATE TABLE importer_phase (
    importer_id BIGINT NOT NULL REFERENCES importer (id),
    state VARCHAR(14) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    CONSTRAINT ck_importer_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE quotation_phase (
    quotation_id BIGINT NOT NULL REFERENCES quotation (id),
    state VARCHAR(23) NOT NULL,
    valid_from DATE NOT NULL,
    valid_to DATE,
    set_by VARCHAR(53),
    CONSTRAINT ck_quotation_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB;

CREATE TABLE spraying_file (
    id BIGINT AUTO_INCREMENT PRIMARY KEY,
    spraying_id BIGINT NOT NULL REFERENCES spraying (id),
    file_name VARCHAR(198) NOT NULL,
    size_kb NUMERIC(12,1),
    sha256 CHAR(64),
    CONSTRAINT uq_spraying_file UNIQUE (spraying_id, file_name)
) ENGINE=InnoDB;
