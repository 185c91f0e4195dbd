# Live game back end. Scale up before each season.

provider "google" {
  project = "example-685124"
  region  = "asia-east1"
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "live"
}

data "google_compute_network" "shared" {
  name = "backbone"
}

variable "troll_errors_status" {
  description = "Counted HTTP status of troll errors"
  type        = number
  default     = 502
}

variable "wyvern_fw_port" {
  description = "Open port of wyvern fw"
  type        = string
  default     = "443"
}

variable "djinn_net_region" {
  description = "Region of djinn net"
  type        = string
  default     = "europe-north1"
}

variable "kraken_disk_gb" {
  description = "Size in GB of kraken disk"
  type        = number
  default     = 477
}

variable "goblin_fw_port" {
  description = "Open port of goblin fw"
  type        = string
  default     = "9090"
}

variable "wyvern_disk_gb" {
  description = "Size in GB of wyvern disk"
  type        = number
  default     = 565
}

variable "goblin_files_class" {
  description = "Storage class of goblin files"
  type        = string
  default     = "COLDLINE"
}

variable "golem_disk_gb" {
  description = "Size in GB of golem disk"
  type        = number
  default     = 590
}

variable "wyvern_errors_status" {
  description = "Counted HTTP status of wyvern errors"
  type        = number
  default     = 502
}

variable "troll_fw_port" {
  description = "Open port of troll fw"
  type        = string
  default     = "6379"
}

variable "goblin_errors_status" {
  description = "Counted HTTP status of goblin errors"
  type        = number
  default     = 429
}

variable "kraken_net_region" {
  description = "Region of kraken net"
  type        = string
  default     = "europe-west4"
}

variable "goblin_disk_gb" {
  description = "Size in GB of goblin disk"
  type        = number
  default     = 242
}

variable "kraken_errors_status" {
  description = "Counted HTTP status of kraken errors"
  type        = number
  default     = 503
}

variable "goblin_files_3_class" {
  description = "Storage class of goblin files 3"
  type        = string
  default     = "NEARLINE"
}

variable "sprite_net_region" {
  description = "Region of sprite net"
  type        = string
  default     = "europe-north1"
}

variable "djinn_disk_gb" {
  description = "Size in GB of djinn disk"
  type        = number
  default     = 20
}

variable "wyvern_net_3_region" {
  description = "Region of wyvern net 3"
  type        = string
  default     = "europe-west4"
}

variable "golem_fw_2_port" {
  description = "Open port of golem fw 2"
  type        = string
  default     = "9090"
}

variable "kraken_events_3_keep" {
  description = "Replay window of kraken events 3"
  type        = string
  default     = "54700s"
}

# Catches spam bots in chat
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.troll_errors_status}"
}

# Loot drop tables
resource "google_compute_firewall" "wyvern_fw" {
  name          = "wyvern-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.10.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.wyvern_fw_port]
  }
}

# Creators' revenue share
resource "google_compute_subnetwork" "djinn_net" {
  name          = "${var.env_prefix}-djinn-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.2.0/24"
  region        = var.djinn_net_region
}

# Refunds through the console stores
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-781"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Strikes and suspensions
resource "google_pubsub_topic" "sprite_events" {
  name                       = "${var.env_prefix}-sprite-events"
  message_retention_duration = "70400s"
}

# Quest progress
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.kraken_disk_gb
}

# Review queue for uploaded emblems
resource "google_compute_firewall" "goblin_fw" {
  name          = "goblin-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.12.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.goblin_fw_port]
  }
}

# Saved characters
resource "google_logging_metric" "troll_errors_4" {
  name   = "troll-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Sales tax by country
resource "google_storage_bucket" "golem_files_3" {
  name          = "${var.env_prefix}-golem-files-3-596"
  location      = "EU"
  storage_class = "STANDARD"
}

# Daily bundle offers
resource "google_compute_subnetwork" "djinn_net_2" {
  name          = "${var.env_prefix}-djinn-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.9.0/24"
  region        = "europe-west4"
}

# Boss spawn timers
resource "google_pubsub_topic" "kraken_events" {
  name                       = "${var.env_prefix}-kraken-events"
  message_retention_duration = "74100s"
}

# Child safety escalations
resource "google_compute_disk" "wyvern_disk" {
  name = "wyvern-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.wyvern_disk_gb
}

# Ranked ladder
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-274"
  location      = "ASIA"
  storage_class = var.goblin_files_class
}

# Mute lists
resource "google_pubsub_topic" "sprite_events_2" {
  name                       = "${var.env_prefix}-sprite-events-2"
  message_retention_duration = "13600s"
}

# Season pass receipts
resource "google_compute_disk" "golem_disk" {
  name = "golem-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.golem_disk_gb
}

# For the chat filter, 6 languages
resource "google_logging_metric" "wyvern_errors" {
  name   = "wyvern-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.wyvern_errors_status}"
}

# Gem wallet balances
resource "google_compute_subnetwork" "djinn_net_4" {
  name          = "${var.env_prefix}-djinn-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.16.0/24"
  region        = "europe-west4"
}

# Guild raids at the weekend
resource "google_compute_firewall" "troll_fw" {
  name          = "troll-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.29.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.troll_fw_port]
  }
}

# Pre-order billing
resource "google_storage_bucket" "kraken_files" {
  name          = "${var.env_prefix}-kraken-files-938"
  location      = "ASIA"
  storage_class = "COLDLINE"
}

# For the physics servers
resource "google_logging_metric" "goblin_errors" {
  name   = "goblin-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.goblin_errors_status}"
}

# Volunteer wardens' tools
resource "google_pubsub_topic" "sprite_events_4" {
  name                       = "${var.env_prefix}-sprite-events-4"
  message_retention_duration = "47900s"
}

# Pathfinding for monsters
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.27.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Skin shop purchases
resource "google_compute_subnetwork" "kraken_net" {
  name          = "${var.env_prefix}-kraken-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.22.0/24"
  region        = var.kraken_net_region
}

# Screens offensive player names
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 549
}

# Regional price lists
resource "google_compute_subnetwork" "wyvern_net" {
  name          = "${var.env_prefix}-wyvern-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.24.0/24"
  region        = "europe-west4"
}

# Matchmaking for 9-player lobbies
resource "google_storage_bucket" "djinn_files" {
  name          = "${var.env_prefix}-djinn-files-501"
  location      = "ASIA"
  storage_class = "NEARLINE"
}

# Voice clips kept as evidence of harassment
resource "google_compute_disk" "goblin_disk" {
  name = "goblin-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.goblin_disk_gb
}

# Subscription renewals
resource "google_logging_metric" "sprite_errors" {
  name   = "sprite-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Players' abuse reports
resource "google_compute_firewall" "djinn_fw" {
  name          = "djinn-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.58.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Replays of the last 20 matches
resource "google_pubsub_topic" "sprite_events_3" {
  name                       = "${var.env_prefix}-sprite-events-3"
  message_retention_duration = "58900s"
}

# Gift card redemption; see Selin Kovács
resource "google_logging_metric" "kraken_errors" {
  name   = "kraken-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.kraken_errors_status}"
}

# World state between rounds
resource "google_compute_disk" "troll_disk_4" {
  name = "troll-disk-4"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 320
}

# Ban appeals
resource "google_compute_firewall" "wyvern_fw_2" {
  name          = "wyvern-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.13.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Strikes and suspensions
resource "google_pubsub_topic" "golem_events" {
  name                       = "${var.env_prefix}-golem-events"
  message_retention_duration = "26700s"
}

# Daily bundle offers
resource "google_storage_bucket" "goblin_files_3" {
  name          = "${var.env_prefix}-goblin-files-3-749"
  location      = "ASIA"
  storage_class = var.goblin_files_3_class
}

# World state between rounds
resource "google_compute_subnetwork" "sprite_net" {
  name          = "${var.env_prefix}-sprite-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.35.0/24"
  region        = var.sprite_net_region
}

# Guild raids at the weekend
resource "google_logging_metric" "troll_errors_7" {
  name   = "troll-errors-7"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Pre-order billing
resource "google_compute_disk" "djinn_disk" {
  name = "djinn-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.djinn_disk_gb
}

# Review queue for uploaded emblems
resource "google_compute_subnetwork" "wyvern_net_3" {
  name          = "${var.env_prefix}-wyvern-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.38.0/24"
  region        = var.wyvern_net_3_region
}

# Loot drop tables
resource "google_compute_firewall" "golem_fw_2" {
  name          = "golem-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.22.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.golem_fw_2_port]
  }
}

# Gift card redemption; see Mei Nakamura
resource "google_storage_bucket" "goblin_files_4" {
  name          = "${var.env_prefix}-goblin-files-4-813"
  location      = "EU"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# Ban appeals
resource "google_pubsub_topic" "kraken_events_4" {
  name                       = "${var.env_prefix}-kraken-events-4"
  message_retention_duration = "74200s"
}

# Screens offensive player names
resource "google_logging_metric" "goblin_errors_2" {
  name   = "goblin-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Creators' revenue share
resource "google_compute_disk" "golem_disk_3" {
  name = "golem-disk-3"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 58
}

# Saved characters
resource "google_compute_subnetwork" "troll_net" {
  name          = "${var.env_prefix}-troll-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.44.0/24"
  region        = "europe-north1"
}

# Regional price lists
resource "google_storage_bucket" "djinn_files_3" {
  name          = "${var.env_prefix}-djinn-files-3-252"
  location      = "ASIA"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# For the physics servers
resource "google_pubsub_topic" "kraken_events_3" {
  name                       = "${var.env_prefix}-kraken-events-3"
  message_retention_duration = var.kraken_events_3_keep
}
