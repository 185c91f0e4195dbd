-- Web shop, MySQL 8

CREATE TABLE depot (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  short_code CHAR(3) NOT NULL UNIQUE,
  street VARCHAR(120) NOT NULL,
  postcode VARCHAR(10) NOT NULL,
  time_zone VARCHAR(40) NOT NULL DEFAULT 'Europe/Amsterdam',
  docks TINYINT UNSIGNED,
  works_saturdays TINYINT(1) DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  utm_name VARCHAR(64) NOT NULL UNIQUE,
  slogan VARCHAR(140),
  channel ENUM('email','search','social','print') NOT NULL,
  budget NUMERIC(10,2) DEFAULT 0,
  first_day DATE NOT NULL,
  last_day DATE,
  CONSTRAINT ck_campaign_days CHECK (last_day >= first_day)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Added in migration 231
CREATE TABLE campaign_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  file_name VARCHAR(219) NOT NULL,
  size_kb NUMERIC(11,1),
  sha256 CHAR(64),
  CONSTRAINT uq_campaign_file UNIQUE (campaign_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  display_name VARCHAR(60) NOT NULL UNIQUE,
  country CHAR(2),
  logo_url VARCHAR(255),
  is_own_label TINYINT(1) NOT NULL DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_copy (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  test_arm CHAR(1) NOT NULL DEFAULT 'A',
  subject_line VARCHAR(108) NOT NULL,
  preheader VARCHAR(140),
  html MEDIUMTEXT NOT NULL,
  plain TEXT
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  trade_name VARCHAR(50) NOT NULL,
  account_no VARCHAR(24),
  cutoff TIME NOT NULL DEFAULT '16:30:00',
  max_kg NUMERIC(4,1) DEFAULT 31.5,
  volumetric_divisor SMALLINT DEFAULT 4000,
  takes_batteries TINYINT(1) NOT NULL DEFAULT 0,
  tracking_url VARCHAR(255)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_courier (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  their_site_code VARCHAR(16),
  CONSTRAINT pk_depot_courier PRIMARY KEY (depot_id, courier_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- A tree; the menu shows two levels of it
CREATE TABLE category (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parent_id BIGINT REFERENCES category (id),
  slug VARCHAR(48) NOT NULL,
  heading VARCHAR(90) NOT NULL,
  menu_position SMALLINT UNSIGNED DEFAULT 100,
  CONSTRAINT uq_sibling_slug UNIQUE (parent_id, slug)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_duplicate (
  category_id BIGINT NOT NULL REFERENCES category (id),
  same_as BIGINT NOT NULL REFERENCES category (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_category_duplicate CHECK (category_id <> same_as)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Purged after 21 months
CREATE TABLE courier_note (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  author VARCHAR(80),
  body TEXT NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE category_legacy_key (
  category_id BIGINT NOT NULL REFERENCES category (id),
  old_id INTEGER NOT NULL PRIMARY KEY,
  import_batch SMALLINT
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- order_ref belongs to the checkout service, hence no foreign key
CREATE TABLE parcel (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  order_ref CHAR(12) NOT NULL,
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  tracking VARCHAR(34),
  grams INT UNSIGNED NOT NULL,
  carton ENUM('S','M','L','tube') DEFAULT 'M',
  postage NUMERIC(6,2),
  to_country CHAR(2) NOT NULL,
  needs_signature TINYINT(1) DEFAULT 0,
  CONSTRAINT uq_tracking UNIQUE (courier_id, tracking)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Webhooks arrive out of order; sort by happened_at
CREATE TABLE parcel_status_log (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  from_status VARCHAR(20),
  to_status VARCHAR(20) NOT NULL,
  hub VARCHAR(60),
  happened_at DATETIME(3) NOT NULL,
  received_at DATETIME(3) NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE subscriber (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  email VARCHAR(254) NOT NULL UNIQUE,
  locale VARCHAR(5) NOT NULL DEFAULT 'nl_NL',
  confirmed_at DATETIME,
  soft_bounces TINYINT UNSIGNED NOT NULL DEFAULT 0,
  unsubscribe_token CHAR(32) NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Nothing has written here since October; drop it?
CREATE TABLE subscriber_state (
  subscriber_id BIGINT NOT NULL REFERENCES subscriber (id),
  state VARCHAR(12) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(79),
  CONSTRAINT ck_subscriber_state CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_alias (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_system VARCHAR(17) NOT NULL,
  other_key VARCHAR(22) NOT NULL,
  CONSTRAINT pk_parcel_alias PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Never delete from here: it is our proof of opt-in
CREATE TABLE consent_history (
  subscriber_id BIGINT NOT NULL REFERENCES subscriber (id),
  was_opted_in TINYINT(1),
  is_opted_in TINYINT(1) NOT NULL,
  form_version VARCHAR(10) NOT NULL,
  changed_at DATETIME NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE customs_document (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  form ENUM('CN22','CN23','invoice') NOT NULL,
  pdf MEDIUMBLOB NOT NULL,
  copies TINYINT DEFAULT 3
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT REFERENCES brand (id),
  title VARCHAR(102) NOT NULL,
  tax_class ENUM('standard','reduced','zero') NOT NULL DEFAULT 'standard',
  customs_code CHAR(8),
  min_age TINYINT UNSIGNED,
  attributes JSON,
  published_at DATETIME,
  discontinued TINYINT(1) NOT NULL DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_version (
  product_id BIGINT NOT NULL REFERENCES product (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(43),
  CONSTRAINT pk_product_version PRIMARY KEY (product_id, version_no)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_photo (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  cdn_key VARCHAR(167) NOT NULL,
  alt_text VARCHAR(160),
  width_px SMALLINT UNSIGNED,
  height_px SMALLINT UNSIGNED,
  credit VARCHAR(80)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_category (
  product_id BIGINT NOT NULL REFERENCES product (id),
  category_id BIGINT NOT NULL REFERENCES category (id),
  is_breadcrumb TINYINT(1) NOT NULL DEFAULT 0,
  CONSTRAINT pk_product_category PRIMARY KEY (product_id, category_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT REFERENCES campaign (id),
  token VARCHAR(16) NOT NULL UNIQUE,
  percent_off NUMERIC(4,1),
  amount_off NUMERIC(6,2),
  min_basket NUMERIC(7,2) DEFAULT 25.00,
  uses_left INT UNSIGNED,
  expires DATE,
  CONSTRAINT ck_one_discount CHECK (percent_off IS NULL OR amount_off IS NULL)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- About 560,000 rows
CREATE TABLE coupon_change (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  field_name VARCHAR(35) NOT NULL,
  old_value VARCHAR(500),
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Prices include VAT
CREATE TABLE variant (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  sku VARCHAR(20) NOT NULL UNIQUE,
  ean CHAR(13),
  colour VARCHAR(30),
  size_label VARCHAR(12),
  price NUMERIC(8,2) NOT NULL,
  cost NUMERIC(9,4),
  grams INT UNSIGNED NOT NULL,
  on_hand INT NOT NULL DEFAULT 0,
  reorder_at SMALLINT DEFAULT 10,
  CONSTRAINT ck_price_positive CHECK (price > 0)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE variant_email (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  variant_id BIGINT NOT NULL REFERENCES variant (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(153),
  raw_message TEXT NOT NULL,
  received_on DATE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- A sale must quote the lowest price of the last 30 days
CREATE TABLE price_history (
  variant_id BIGINT NOT NULL REFERENCES variant (id),
  old_price NUMERIC(8,2) NOT NULL,
  new_price NUMERIC(8,2) NOT NULL,
  changed_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  changed_by VARCHAR(40) DEFAULT 'repricer'
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
