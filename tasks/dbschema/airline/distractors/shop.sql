-- Web shop, MySQL 8

CREATE TABLE campaign (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slogan VARCHAR(140),
  budget NUMERIC(10,2) DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  sku VARCHAR(20) NOT NULL UNIQUE,
  title VARCHAR(136) NOT NULL,
  price NUMERIC(8,2),
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  file_name VARCHAR(129) NOT NULL,
  size_kb NUMERIC(11,1),
  CONSTRAINT uq_product_scan UNIQUE (product_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE brand (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  display_name VARCHAR(60) NOT NULL,
  logo_url VARCHAR(255),
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_state (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  state VARCHAR(17) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(53),
  CONSTRAINT ck_campaign_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  subject_line VARCHAR(120) NOT NULL,
  opens INT DEFAULT 0,
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  field_name VARCHAR(31) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  tracking VARCHAR(34),
  grams INT UNSIGNED,
  size ENUM('S','M','L') DEFAULT 'M'
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  trade_name VARCHAR(50) NOT NULL,
  cutoff TIME DEFAULT '14:00:00',
  archived BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  author VARCHAR(42),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  slug VARCHAR(48) UNIQUE,
  depth TINYINT DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  file_name VARCHAR(216) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_campaign_file UNIQUE (campaign_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE newsletter_alias (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  other_system VARCHAR(23) NOT NULL,
  other_key VARCHAR(42) NOT NULL,
  CONSTRAINT pk_newsletter_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  postcode VARCHAR(10),
  docks SMALLINT,
  created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  field_name VARCHAR(61) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_state (
  category_id BIGINT NOT NULL REFERENCES category (id),
  state VARCHAR(18) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(56),
  CONSTRAINT ck_category_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 350,000 rows
CREATE TABLE newsletter_state (
  newsletter_id BIGINT NOT NULL REFERENCES newsletter (id),
  state VARCHAR(20) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_newsletter_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_scan (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  file_name VARCHAR(230) NOT NULL,
  size_kb NUMERIC(11,1),
  CONSTRAINT uq_courier_scan UNIQUE (courier_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_alias (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_system VARCHAR(14) NOT NULL,
  other_key VARCHAR(54) NOT NULL,
  CONSTRAINT pk_parcel_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE category_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  category_id BIGINT NOT NULL REFERENCES category (id),
  field_name VARCHAR(57) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  author VARCHAR(62),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  token VARCHAR(16) NOT NULL UNIQUE,
  percent_off NUMERIC(4,1),
  expires DATE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  file_name VARCHAR(123) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_coupon_file UNIQUE (coupon_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_pair (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  other_id BIGINT NOT NULL REFERENCES coupon (id),
  weight NUMERIC(5,2) DEFAULT 1,
  CONSTRAINT pk_coupon_pair PRIMARY KEY (coupon_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  field_name VARCHAR(59) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_pair (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  other_id BIGINT NOT NULL REFERENCES depot (id),
  CONSTRAINT pk_depot_pair PRIMARY KEY (depot_id, other_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Ruth Underhill before changing this
CREATE TABLE coupon_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  author VARCHAR(54),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Back-filled in 2019; older rows are sparse
CREATE TABLE brand_remark (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  author VARCHAR(55),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE courier_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  field_name VARCHAR(57) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Ask Noor Chaudhry before changing this
CREATE TABLE courier_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  author VARCHAR(90),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  author VARCHAR(42),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_xref (
  category_id BIGINT NOT NULL REFERENCES category (id),
  other_system VARCHAR(17) NOT NULL,
  other_key VARCHAR(24) NOT NULL,
  CONSTRAINT pk_category_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
