-- Web shop, MySQL 8

CREATE TABLE campaign (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slogan VARCHAR(140),
  budget NUMERIC(10,2) DEFAULT 0,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slug VARCHAR(48) UNIQUE,
  depth TINYINT DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  subject_line VARCHAR(120) NOT NULL,
  opens INT DEFAULT 0,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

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

CREATE TABLE depot (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  postcode VARCHAR(10),
  docks SMALLINT,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Gareth Whitlock before changing this
CREATE TABLE category_pair (
  category_id BIGINT NOT NULL REFERENCES category (id),
  other_id BIGINT NOT NULL REFERENCES category (id),
  CONSTRAINT pk_category_pair PRIMARY KEY (category_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  sku VARCHAR(20) NOT NULL UNIQUE,
  title VARCHAR(111) NOT NULL,
  price NUMERIC(8,2),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_pair (
  product_id BIGINT NOT NULL REFERENCES product (id),
  other_id BIGINT NOT NULL REFERENCES product (id),
  CONSTRAINT pk_product_pair PRIMARY KEY (product_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  author VARCHAR(67),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_peer (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  other_id BIGINT NOT NULL REFERENCES brand (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_brand_peer PRIMARY KEY (brand_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  file_name VARCHAR(195) NOT NULL,
  size_kb NUMERIC(8,1),
  CONSTRAINT uq_newsletter_scan UNIQUE (newsletter_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  category_id BIGINT NOT NULL REFERENCES category (id),
  field_name VARCHAR(50) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_xref (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  other_system VARCHAR(10) NOT NULL,
  other_key VARCHAR(57) NOT NULL,
  CONSTRAINT pk_depot_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  tracking VARCHAR(34),
  grams INT UNSIGNED,
  size ENUM('S','M','L') DEFAULT 'M'
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_phase (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  state VARCHAR(22) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(59),
  CONSTRAINT ck_brand_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2020; older rows are sparse
CREATE TABLE newsletter_pair (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  other_id BIGINT NOT NULL REFERENCES newsletter (id),
  CONSTRAINT pk_newsletter_pair PRIMARY KEY (newsletter_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_peer (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_id BIGINT NOT NULL REFERENCES parcel (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_parcel_peer PRIMARY KEY (parcel_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  author VARCHAR(77),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Added in migration 228
CREATE TABLE parcel_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  author VARCHAR(62),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_phase (
  product_id BIGINT NOT NULL REFERENCES product (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_product_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2020; older rows are sparse
CREATE TABLE parcel_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  file_name VARCHAR(212) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_parcel_scan UNIQUE (parcel_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2019; older rows are sparse
CREATE TABLE coupon_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  field_name VARCHAR(31) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Added in migration 150
CREATE TABLE category_alias (
  category_id BIGINT NOT NULL REFERENCES category (id),
  other_system VARCHAR(27) NOT NULL,
  other_key VARCHAR(45) NOT NULL,
  CONSTRAINT pk_category_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE coupon_state (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  state VARCHAR(13) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(73),
  CONSTRAINT ck_coupon_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_alias (
  product_id BIGINT NOT NULL REFERENCES product (id),
  other_system VARCHAR(16) NOT NULL,
  other_key VARCHAR(32) NOT NULL,
  CONSTRAINT pk_product_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  field_name VARCHAR(63) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2025; older rows are sparse
CREATE TABLE parcel_state (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  state VARCHAR(17) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(47),
  CONSTRAINT ck_parcel_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  author VARCHAR(59),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_alias (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  other_system VARCHAR(12) NOT NULL,
  other_key VARCHAR(59) NOT NULL,
  CONSTRAINT pk_coupon_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE courier (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  trade_name VARCHAR(50) NOT NULL,
  cutoff TIME DEFAULT '18:00:00'
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  field_name VARCHAR(48) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Renée Vasquez before changing this
CREATE TABLE courier_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  file_name VARCHAR(251) NOT NULL,
  size_kb NUMERIC(9,1),
  CONSTRAINT uq_courier_scan UNIQUE (courier_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  field_name VARCHAR(49) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_phase (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_depot_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
