-- Web shop, MySQL 8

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

CREATE TABLE depot (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  short_code CHAR(3) NOT NULL UNIQUE,
  street VARCHAR(120) NOT NULL,
  postcode VARCHAR(10) NOT NULL,
  time_zone VARCHAR(40) NOT NULL DEFAULT 'Europe/Amsterdam',
  docks TINYINT UNSIGNED,
  works_saturdays TINYINT(1) DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_audit (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(600),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_memo (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  author VARCHAR(43),
  body TEXT NOT NULL,
  pinned BOOLEAN DEFAULT FALSE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_duplicate (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  same_as BIGINT NOT NULL REFERENCES campaign (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_campaign_duplicate CHECK (campaign_id <> same_as)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- A tree; the menu shows two levels of it
CREATE TABLE category (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parent_id BIGINT REFERENCES category (id),
  slug VARCHAR(48) NOT NULL,
  heading VARCHAR(90) NOT NULL,
  menu_position SMALLINT UNSIGNED DEFAULT 50,
  CONSTRAINT uq_sibling_slug UNIQUE (parent_id, slug)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  display_name VARCHAR(60) NOT NULL UNIQUE,
  country CHAR(2),
  logo_url VARCHAR(255),
  is_own_label TINYINT(1) NOT NULL DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Read by the nightly export
CREATE TABLE brand_phase (
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  state VARCHAR(21) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  CONSTRAINT ck_brand_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  file_name VARCHAR(178) NOT NULL,
  size_kb NUMERIC(12,1),
  CONSTRAINT uq_campaign_file UNIQUE (campaign_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE brand_revision (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  field_name VARCHAR(60) NOT NULL,
  old_value TEXT,
  new_value TEXT,
  changed_at TIMESTAMP NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_xref (
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  other_system VARCHAR(30) NOT NULL,
  other_key VARCHAR(23) NOT NULL,
  CONSTRAINT pk_campaign_xref PRIMARY KEY (other_system, other_key)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Added in migration 106
CREATE TABLE brand_file (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT NOT NULL REFERENCES brand (id),
  file_name VARCHAR(149) NOT NULL,
  size_kb NUMERIC(10,1),
  CONSTRAINT uq_brand_file UNIQUE (brand_id, file_name)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  trade_name VARCHAR(50) NOT NULL,
  account_no VARCHAR(24),
  cutoff TIME NOT NULL DEFAULT '15:30:00',
  max_kg NUMERIC(4,1) DEFAULT 31.5,
  volumetric_divisor SMALLINT DEFAULT 5000,
  takes_batteries TINYINT(1) NOT NULL DEFAULT 0,
  tracking_url VARCHAR(255)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE depot_courier (
  depot_id BIGINT NOT NULL REFERENCES depot (id),
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  their_site_code VARCHAR(16),
  CONSTRAINT pk_depot_courier PRIMARY KEY (depot_id, courier_id)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE courier_version (
  courier_id BIGINT NOT NULL REFERENCES courier (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(52),
  CONSTRAINT pk_courier_version PRIMARY KEY (courier_id, version_no)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE campaign_copy (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaign (id),
  test_arm CHAR(1) NOT NULL DEFAULT 'A',
  subject_line VARCHAR(79) NOT NULL,
  preheader VARCHAR(140),
  html MEDIUMTEXT NOT NULL,
  plain TEXT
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

CREATE TABLE parcel_xref (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  other_system VARCHAR(21) NOT NULL,
  other_key VARCHAR(21) NOT NULL,
  CONSTRAINT pk_parcel_xref PRIMARY KEY (other_system, other_key)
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

-- Read by the nightly export
CREATE TABLE parcel_email (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(194),
  raw_message TEXT NOT NULL,
  received_on DATE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  campaign_id BIGINT REFERENCES campaign (id),
  token VARCHAR(16) NOT NULL UNIQUE,
  percent_off NUMERIC(4,1),
  amount_off NUMERIC(6,2),
  min_basket NUMERIC(7,2) DEFAULT 45.00,
  uses_left INT UNSIGNED,
  expires DATE,
  CONSTRAINT ck_one_discount CHECK (percent_off IS NULL OR amount_off IS NULL)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE coupon_version (
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  version_no INTEGER NOT NULL,
  row_before TEXT NOT NULL,
  replaced_at TIMESTAMP NOT NULL,
  replaced_by VARCHAR(46),
  CONSTRAINT pk_coupon_version PRIMARY KEY (coupon_id, version_no)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_duplicate (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  same_as BIGINT NOT NULL REFERENCES parcel (id),
  likeness NUMERIC(3,2),
  CONSTRAINT ck_parcel_duplicate CHECK (parcel_id <> same_as)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  brand_id BIGINT REFERENCES brand (id),
  title VARCHAR(188) NOT NULL,
  tax_class ENUM('standard','reduced','zero') NOT NULL DEFAULT 'standard',
  customs_code CHAR(8),
  min_age TINYINT UNSIGNED,
  attributes JSON,
  published_at DATETIME,
  discontinued TINYINT(1) NOT NULL DEFAULT 0
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE product_photo (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  product_id BIGINT NOT NULL REFERENCES product (id),
  cdn_key VARCHAR(133) NOT NULL,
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

CREATE TABLE coupon_email (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  coupon_id BIGINT NOT NULL REFERENCES coupon (id),
  sender VARCHAR(254) NOT NULL,
  subject_line VARCHAR(133),
  raw_message TEXT NOT NULL,
  received_on DATE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE parcel_legacy_key (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  old_id CHAR(8) NOT NULL PRIMARY KEY,
  import_batch SMALLINT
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
  reorder_at SMALLINT DEFAULT 9,
  CONSTRAINT ck_price_positive CHECK (price > 0)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- A sale must quote the lowest price of the last 30 days
CREATE TABLE price_history (
  variant_id BIGINT NOT NULL REFERENCES variant (id),
  old_price NUMERIC(8,2) NOT NULL,
  new_price NUMERIC(8,2) NOT NULL,
  changed_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
  changed_by VARCHAR(40) DEFAULT 'repricer'
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE variant_phase (
  variant_id BIGINT NOT NULL REFERENCES variant (id),
  state VARCHAR(22) NOT NULL,
  valid_from DATE NOT NULL,
  valid_to DATE,
  set_by VARCHAR(76),
  CONSTRAINT ck_variant_phase CHECK (valid_to >= valid_from)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE customs_document (
  parcel_id BIGINT NOT NULL REFERENCES parcel (id),
  form ENUM('CN22','CN23','invoice') NOT NULL,
  pdf MEDIUMBLOB NOT NULL,
  copies TINYINT DEFAULT 2
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE subscriber (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  email VARCHAR(254) NOT NULL UNIQUE,
  locale VARCHAR(5) NOT NULL DEFAULT 'nl_NL',
  confirmed_at DATETIME,
  soft_bounces TINYINT UNSIGNED NOT NULL DEFAULT 0,
  unsubscribe_token CHAR(32) NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

-- Never delete from here: it is our proof of opt-in
CREATE TABLE consent_history (
  subscriber_id BIGINT NOT NULL REFERENCES subscriber (id),
  was_opted_in TINYINT(1),
  is_opted_in TINYINT(1) NOT NULL,
  form_version VARCHAR(10) NOT NULL,
  changed_at DATETIME NOT NULL
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

CREATE TABLE subscriber_audit (
  subscriber_id BIGINT NOT NULL REFERENCES subscriber (id),
  operation CHAR(1) NOT NULL CHECK (operation IN ('I', 'U', 'D')),
  changed_columns VARCHAR(300),
  db_user VARCHAR(32) NOT NULL,
  logged_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
