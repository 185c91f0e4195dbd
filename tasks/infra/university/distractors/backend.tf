# Live game back end. Scale up before each season.

provider "google" {
  project = "example-817929"
  region  = "europe-west4"
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "live"
}

data "google_compute_network" "shared" {
  name = "backbone"
}

variable "golem_disk_gb" {
  description = "Size in GB of golem disk"
  type        = number
  default     = 523
}

variable "djinn_files_class" {
  description = "Storage class of djinn files"
  type        = string
  default     = "STANDARD"
}

variable "wyvern_errors_status" {
  description = "Counted HTTP status of wyvern errors"
  type        = number
  default     = 500
}

variable "golem_disk_3_gb" {
  description = "Size in GB of golem disk 3"
  type        = number
  default     = 557
}

variable "goblin_files_class" {
  description = "Storage class of goblin files"
  type        = string
  default     = "STANDARD"
}

variable "kraken_errors_4_status" {
  description = "Counted HTTP status of kraken errors 4"
  type        = number
  default     = 500
}

variable "goblin_files_3_class" {
  description = "Storage class of goblin files 3"
  type        = string
  default     = "STANDARD"
}

variable "sprite_events_2_keep" {
  description = "Replay window of sprite events 2"
  type        = string
  default     = "64700s"
}

variable "kraken_fw_port" {
  description = "Open port of kraken fw"
  type        = string
  default     = "6379"
}

variable "golem_fw_port" {
  description = "Open port of golem fw"
  type        = string
  default     = "9090"
}

variable "golem_events_keep" {
  description = "Replay window of golem events"
  type        = string
  default     = "13200s"
}

variable "goblin_files_4_class" {
  description = "Storage class of goblin files 4"
  type        = string
  default     = "STANDARD"
}

variable "kraken_disk_gb" {
  description = "Size in GB of kraken disk"
  type        = number
  default     = 85
}

variable "djinn_events_3_keep" {
  description = "Replay window of djinn events 3"
  type        = string
  default     = "46500s"
}

variable "wyvern_files_class" {
  description = "Storage class of wyvern files"
  type        = string
  default     = "NEARLINE"
}

variable "troll_disk_gb" {
  description = "Size in GB of troll disk"
  type        = number
  default     = 67
}

variable "golem_events_2_keep" {
  description = "Replay window of golem events 2"
  type        = string
  default     = "5700s"
}

variable "wyvern_files_3_class" {
  description = "Storage class of wyvern files 3"
  type        = string
  default     = "COLDLINE"
}

variable "djinn_errors_status" {
  description = "Counted HTTP status of djinn errors"
  type        = number
  default     = 503
}

variable "golem_files_class" {
  description = "Storage class of golem files"
  type        = string
  default     = "NEARLINE"
}

# Gift card redemption; see Rafael O'Rourke
resource "google_compute_disk" "golem_disk" {
  name = "golem-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.golem_disk_gb
}

# Ban appeals
resource "google_storage_bucket" "djinn_files" {
  name          = "${var.env_prefix}-djinn-files-859"
  location      = "ASIA"
  storage_class = var.djinn_files_class
  versioning {
    enabled = true
  }
}

# World state between rounds
resource "google_compute_firewall" "goblin_fw" {
  name          = "goblin-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.42.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Players' abuse reports
resource "google_compute_subnetwork" "troll_net" {
  name          = "${var.env_prefix}-troll-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.3.0/24"
  region        = "europe-north1"
}

# For the physics servers
resource "google_pubsub_topic" "sprite_events" {
  name                       = "${var.env_prefix}-sprite-events"
  message_retention_duration = "62000s"
}

# Skin shop purchases
resource "google_logging_metric" "kraken_errors" {
  name   = "kraken-errors"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# Matchmaking for 18-player lobbies
resource "google_logging_metric" "wyvern_errors" {
  name   = "wyvern-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.wyvern_errors_status}"
}

# Season pass receipts
resource "google_compute_subnetwork" "troll_net_4" {
  name          = "${var.env_prefix}-troll-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.7.0/24"
  region        = "europe-west4"
}

# For the chat filter, 11 languages
resource "google_pubsub_topic" "djinn_events" {
  name                       = "${var.env_prefix}-djinn-events"
  message_retention_duration = "61300s"
}

# Season pass receipts
resource "google_compute_disk" "golem_disk_3" {
  name = "golem-disk-3"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.golem_disk_3_gb
}

# World state between rounds
resource "google_compute_firewall" "wyvern_fw" {
  name          = "wyvern-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.51.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# For the chat filter, 10 languages
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-230"
  location      = "EU"
  storage_class = var.goblin_files_class
  versioning {
    enabled = true
  }
}

# Players' abuse reports
resource "google_logging_metric" "kraken_errors_4" {
  name   = "kraken-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${var.kraken_errors_4_status}"
}

# For the physics servers
resource "google_compute_disk" "sprite_disk" {
  name = "sprite-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 279
}

# Gift card redemption; see Anjali García
resource "google_storage_bucket" "goblin_files_3" {
  name          = "${var.env_prefix}-goblin-files-3-744"
  location      = "EU"
  storage_class = var.goblin_files_3_class
}

# Skin shop purchases
resource "google_pubsub_topic" "sprite_events_2" {
  name                       = "${var.env_prefix}-sprite-events-2"
  message_retention_duration = var.sprite_events_2_keep
}

# Matchmaking for 21-player lobbies
resource "google_compute_firewall" "kraken_fw" {
  name          = "kraken-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.32.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.kraken_fw_port]
  }
}

# Ban appeals
resource "google_compute_subnetwork" "troll_net_2" {
  name          = "${var.env_prefix}-troll-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.17.0/24"
  region        = "europe-north1"
}

# Season pass receipts
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.13.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.golem_fw_port]
  }
}

# World state between rounds
resource "google_compute_subnetwork" "wyvern_net" {
  name          = "${var.env_prefix}-wyvern-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.19.0/24"
  region        = "europe-north1"
}

# Players' abuse reports
resource "google_compute_disk" "djinn_disk" {
  name = "djinn-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 46
}

# For the chat filter, 13 languages
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=${500}"
}

# Skin shop purchases
resource "google_pubsub_topic" "golem_events" {
  name                       = "${var.env_prefix}-golem-events"
  message_retention_duration = var.golem_events_keep
}

# For the physics servers
resource "google_storage_bucket" "goblin_files_4" {
  name          = "${var.env_prefix}-goblin-files-4-366"
  location      = "ASIA"
  storage_class = var.goblin_files_4_class
  versioning {
    enabled = true
  }
}

# Ban appeals
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = var.kraken_disk_gb
}

# Gift card redemption; see João Adeyemi
resource "google_pubsub_topic" "djinn_events_3" {
  name                       = "${var.env_prefix}-djinn-events-3"
  message_retention_duration = var.djinn_events_3_keep
}

# Matchmaking for 50-player lobbies
resource "google_storage_bucket" "wyvern_files" {
  name          = "${var.env_prefix}-wyvern-files-437"
  location      = "ASIA"
  storage_class = var.wyvern_files_class
  versioning {
    enabled = true
  }
}

# Players' abuse reports
resource "google_logging_metric" "sprite_errors" {
  name   = "sprite-errors"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# For the physics servers
resource "google_compute_firewall" "kraken_fw_4" {
  name          = "kraken-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.59.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Gift card redemption; see Bilal Kovács
resource "google_compute_subnetwork" "goblin_net" {
  name          = "${var.env_prefix}-goblin-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.29.0/24"
  region        = "europe-north1"
}

# Season pass receipts
resource "google_compute_firewall" "sprite_fw" {
  name          = "sprite-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.8.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# World state between rounds
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.troll_disk_gb
}

# For the chat filter, 14 languages
resource "google_pubsub_topic" "golem_events_2" {
  name                       = "${var.env_prefix}-golem-events-2"
  message_retention_duration = var.golem_events_2_keep
}

# Skin shop purchases
resource "google_storage_bucket" "wyvern_files_3" {
  name          = "${var.env_prefix}-wyvern-files-3-174"
  location      = "ASIA"
  storage_class = var.wyvern_files_3_class
  versioning {
    enabled = true
  }
}

# Ban appeals
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_status}"
}

# Matchmaking for 29-player lobbies
resource "google_compute_subnetwork" "goblin_net_2" {
  name          = "${var.env_prefix}-goblin-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.35.0/24"
  region        = "europe-north1"
}

# Ban appeals
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-821"
  location      = "EU"
  storage_class = var.golem_files_class
}

# For the physics servers
resource "google_pubsub_topic" "kraken_events" {
  name                       = "${var.env_prefix}-kraken-events"
  message_retention_duration = "69100s"
}
