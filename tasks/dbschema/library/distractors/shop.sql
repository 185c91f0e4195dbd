-- Web shop, MySQL 8

CREATE TABLE category (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slug VARCHAR(48) UNIQUE,
  depth TINYINT DEFAULT 0,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slogan VARCHAR(140),
  budget NUMERIC(10,2) DEFAULT 0,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 370,000 rows
CREATE TABLE brand (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  display_name VARCHAR(60) NOT NULL,
  logo_url VARCHAR(255)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 393,000 rows
CREATE TABLE newsletter (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  subject_line VARCHAR(120) NOT NULL,
  opens INT DEFAULT 0,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_phase (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(63),
  CONSTRAINT ck_brand_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  postcode VARCHAR(10),
  docks SMALLINT,
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  sku VARCHAR(20) NOT NULL UNIQUE,
  title VARCHAR(196) NOT NULL,
  price NUMERIC(8,2),
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  author VARCHAR(52),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  token VARCHAR(16) NOT NULL UNIQUE,
  percent_off NUMERIC(4,1),
  expires DATE,
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2023; older rows are sparse
CREATE TABLE category_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  category_id BIGINT NOT NULL REFERENCES category (id),
  file_name VARCHAR(141) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_category_scan UNIQUE (category_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2019; older rows are sparse
CREATE TABLE product_state (
  product_id BIGINT NOT NULL REFERENCES product (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(79),
  CONSTRAINT ck_product_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_state (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  state VARCHAR(20) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(75),
  CONSTRAINT ck_depot_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 560,000 rows
CREATE TABLE category_pair (
  category_id BIGINT NOT NULL REFERENCES category (id),
  other_id BIGINT NOT NULL REFERENCES category (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_category_pair PRIMARY KEY (category_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_state (
  category_id BIGINT NOT NULL REFERENCES category (id),
  state VARCHAR(22) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_category_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Added in migration 44
CREATE TABLE courier (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  trade_name VARCHAR(50) NOT NULL,
  cutoff TIME DEFAULT '15:00:00',
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_alias (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(26) NOT NULL,
  CONSTRAINT pk_newsletter_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  field_name VARCHAR(36) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_peer (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  other_id BIGINT NOT NULL REFERENCES newsletter (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_newsletter_peer PRIMARY KEY (newsletter_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  author VARCHAR(60),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_state (
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  state VARCHAR(13) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_courier_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_xref (
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  other_system VARCHAR(26) NOT NULL,
  other_key VARCHAR(43) NOT NULL,
  CONSTRAINT pk_courier_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2022; older rows are sparse
CREATE TABLE campaign_peer (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  other_id BIGINT NOT NULL REFERENCES campaign (id),
  CONSTRAINT pk_campaign_peer PRIMARY KEY (campaign_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_phase (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  state VARCHAR(24) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(75),
  CONSTRAINT ck_coupon_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  tracking VARCHAR(34),
  grams INT UNSIGNED,
  size ENUM('S','M','L') DEFAULT 'M'
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_peer (
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  other_id BIGINT NOT NULL REFERENCES courier (id),
  CONSTRAINT pk_courier_peer PRIMARY KEY (courier_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE parcel_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  field_name VARCHAR(58) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  file_name VARCHAR(204) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_campaign_file UNIQUE (campaign_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_peer (
  product_id BIGINT NOT NULL REFERENCES product (id),
  other_id BIGINT NOT NULL REFERENCES product (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_product_peer PRIMARY KEY (product_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  field_name VARCHAR(59) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  file_name VARCHAR(253) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_parcel_file UNIQUE (parcel_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_peer (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_id BIGINT NOT NULL REFERENCES parcel (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_parcel_peer PRIMARY KEY (parcel_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_pair (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  other_id BIGINT NOT NULL REFERENCES coupon (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_coupon_pair PRIMARY KEY (coupon_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_state (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  state VARCHAR(13) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(36),
  CONSTRAINT ck_campaign_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 100,000 rows
CREATE TABLE courier_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  file_name VARCHAR(251) NOT NULL,
  size_kb NUMERIC(10,1),
  sha256 CHAR(64),
  CONSTRAINT uq_courier_file UNIQUE (courier_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_peer (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  other_id BIGINT NOT NULL REFERENCES brand (id),
  weight NUMERIC(3,2) DEFAULT 1,
  CONSTRAINT pk_brand_peer PRIMARY KEY (brand_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  file_name VARCHAR(131) NOT NULL,
  size_kb NUMERIC(9,1),
  sha256 CHAR(64),
  CONSTRAINT uq_product_scan UNIQUE (product_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
