-- Web shop, MySQL 8

CREATE TABLE newsletter (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  subject_line VARCHAR(120) NOT NULL,
  opens INT DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Farah Tanaka before changing this
CREATE TABLE newsletter_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  field_name VARCHAR(58) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Thandi Nguyen before changing this
CREATE TABLE coupon (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  token VARCHAR(16) NOT NULL UNIQUE,
  percent_off NUMERIC(4,1),
  expires DATE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  display_name VARCHAR(60) NOT NULL,
  logo_url VARCHAR(255),
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  tracking VARCHAR(34),
  grams INT UNSIGNED,
  size ENUM('S','M','L') DEFAULT 'M',
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_phase (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_coupon_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slogan VARCHAR(140),
  budget NUMERIC(10,2) DEFAULT 0,
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  file_name VARCHAR(146) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_coupon_file UNIQUE (coupon_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_pair (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_id BIGINT NOT NULL REFERENCES parcel (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_parcel_pair PRIMARY KEY (parcel_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 663,000 rows
CREATE TABLE brand_peer (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  other_id BIGINT NOT NULL REFERENCES brand (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_brand_peer PRIMARY KEY (brand_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  file_name VARCHAR(134) NOT NULL,
  size_kb NUMERIC(10,1),
  sha256 CHAR(64),
  CONSTRAINT uq_campaign_scan UNIQUE (campaign_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2022; older rows are sparse
CREATE TABLE coupon_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  field_name VARCHAR(49) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  postcode VARCHAR(10),
  docks SMALLINT,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  field_name VARCHAR(51) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Added in migration 58
CREATE TABLE newsletter_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  author VARCHAR(81),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  author VARCHAR(81),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  author VARCHAR(71),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_alias (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(32) NOT NULL,
  CONSTRAINT pk_depot_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  trade_name VARCHAR(50) NOT NULL,
  cutoff TIME DEFAULT '15:00:00',
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  file_name VARCHAR(220) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_brand_scan UNIQUE (brand_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  sku VARCHAR(20) NOT NULL UNIQUE,
  title VARCHAR(170) NOT NULL,
  price NUMERIC(8,2),
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_pair (
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  other_id BIGINT NOT NULL REFERENCES courier (id),
  CONSTRAINT pk_courier_pair PRIMARY KEY (courier_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_phase (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(53),
  CONSTRAINT ck_newsletter_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_state (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  state VARCHAR(17) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(72),
  CONSTRAINT ck_campaign_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_phase (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  state VARCHAR(15) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(67),
  CONSTRAINT ck_brand_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_phase (
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(49),
  CONSTRAINT ck_courier_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_alias (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_system VARCHAR(28) NOT NULL,
  other_key VARCHAR(41) NOT NULL,
  CONSTRAINT pk_parcel_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slug VARCHAR(48) UNIQUE,
  depth TINYINT DEFAULT 0,
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_pair (
  product_id BIGINT NOT NULL REFERENCES product (id),
  other_id BIGINT NOT NULL REFERENCES product (id),
  CONSTRAINT pk_product_pair PRIMARY KEY (product_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  file_name VARCHAR(128) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_courier_scan UNIQUE (courier_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  author VARCHAR(48),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_phase (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_depot_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE category_pair (
  category_id BIGINT NOT NULL REFERENCES category (id),
  other_id BIGINT NOT NULL REFERENCES category (id),
  CONSTRAINT pk_category_pair PRIMARY KEY (category_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  file_name VARCHAR(159) NOT NULL,
  size_kb NUMERIC(8,1),
  sha256 CHAR(64),
  CONSTRAINT uq_depot_scan UNIQUE (depot_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  author VARCHAR(90),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_alias (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  other_system VARCHAR(12) NOT NULL,
  other_key VARCHAR(28) NOT NULL,
  CONSTRAINT pk_newsletter_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_peer (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  other_id BIGINT NOT NULL REFERENCES campaign (id),
  CONSTRAINT pk_campaign_peer PRIMARY KEY (campaign_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_alias (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  other_system VARCHAR(24) NOT NULL,
  other_key VARCHAR(30) NOT NULL,
  CONSTRAINT pk_brand_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_state (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  state VARCHAR(13) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_parcel_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_alias (
  category_id BIGINT NOT NULL REFERENCES category (id),
  other_system VARCHAR(24) NOT NULL,
  other_key VARCHAR(33) NOT NULL,
  CONSTRAINT pk_category_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Bilal Zhang before changing this
CREATE TABLE campaign_alias (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  other_system VARCHAR(25) NOT NULL,
  other_key VARCHAR(54) NOT NULL,
  CONSTRAINT pk_campaign_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2022; older rows are sparse
CREATE TABLE category_state (
  category_id BIGINT NOT NULL REFERENCES category (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_category_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_alias (
  product_id BIGINT NOT NULL REFERENCES product (id),
  other_system VARCHAR(17) NOT NULL,
  other_key VARCHAR(39) NOT NULL,
  CONSTRAINT pk_product_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  field_name VARCHAR(52) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
