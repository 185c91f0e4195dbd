# Live game back end. Scale up before each season.

provider "google" {
  project = "example-248354"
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

variable "kraken_files_class" {
  description = "Storage class of kraken files"
  type        = string
  default     = "STANDARD"
}

variable "djinn_errors_status" {
  description = "Counted HTTP status of djinn errors"
  type        = number
  default     = 502
}

variable "sprite_net_region" {
  description = "Region of sprite net"
  type        = string
  default     = "europe-north1"
}

variable "goblin_disk_gb" {
  description = "Size in GB of goblin disk"
  type        = number
  default     = 187
}

variable "sprite_events_keep" {
  description = "Replay window of sprite events"
  type        = string
  default     = "69200s"
}

variable "goblin_files_class" {
  description = "Storage class of goblin files"
  type        = string
  default     = "STANDARD"
}

variable "sprite_fw_port" {
  description = "Open port of sprite fw"
  type        = string
  default     = "9090"
}

variable "djinn_net_region" {
  description = "Region of djinn net"
  type        = string
  default     = "europe-west4"
}

variable "goblin_files_2_class" {
  description = "Storage class of goblin files 2"
  type        = string
  default     = "NEARLINE"
}

variable "djinn_disk_gb" {
  description = "Size in GB of djinn disk"
  type        = number
  default     = 93
}

variable "golem_net_4_region" {
  description = "Region of golem net 4"
  type        = string
  default     = "europe-north1"
}

variable "kraken_disk_gb" {
  description = "Size in GB of kraken disk"
  type        = number
  default     = 756
}

variable "sprite_net_4_region" {
  description = "Region of sprite net 4"
  type        = string
  default     = "europe-north1"
}

variable "wyvern_errors_2_status" {
  description = "Counted HTTP status of wyvern errors 2"
  type        = number
  default     = 503
}

variable "goblin_files_4_class" {
  description = "Storage class of goblin files 4"
  type        = string
  default     = "STANDARD"
}

variable "wyvern_files_3_class" {
  description = "Storage class of wyvern files 3"
  type        = string
  default     = "NEARLINE"
}

variable "troll_errors_status" {
  description = "Counted HTTP status of troll errors"
  type        = number
  default     = 503
}

variable "sprite_net_7_region" {
  description = "Region of sprite net 7"
  type        = string
  default     = "europe-north1"
}

variable "troll_fw_port" {
  description = "Open port of troll fw"
  type        = string
  default     = "6379"
}

# Skin shop purchases
resource "google_storage_bucket" "kraken_files" {
  name          = "${var.env_prefix}-kraken-files-172"
  location      = "ASIA"
  storage_class = var.kraken_files_class
}

# Strikes and suspensions
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_status}"
}

# Matchmaking for 4-player lobbies
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.31.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Volunteer wardens' tools
resource "google_compute_subnetwork" "sprite_net" {
  name          = "${var.env_prefix}-sprite-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.3.0/24"
  region        = var.sprite_net_region
}

# Pathfinding for monsters
resource "google_pubsub_topic" "troll_events" {
  name                       = "${var.env_prefix}-troll-events"
  message_retention_duration = "1400s"
}

# Refunds through the console stores
resource "google_compute_disk" "wyvern_disk" {
  name = "wyvern-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 293
}

# For the physics servers
resource "google_compute_disk" "goblin_disk" {
  name = "goblin-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.goblin_disk_gb
}

# Mute lists
resource "google_compute_firewall" "kraken_fw" {
  name          = "kraken-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.11.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Gem wallet balances
resource "google_storage_bucket" "wyvern_files" {
  name          = "${var.env_prefix}-wyvern-files-376"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Loot drop tables
resource "google_compute_subnetwork" "golem_net" {
  name          = "${var.env_prefix}-golem-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.9.0/24"
  region        = "europe-north1"
}

# Review queue for uploaded emblems
resource "google_pubsub_topic" "goblin_events" {
  name                       = "${var.env_prefix}-goblin-events"
  message_retention_duration = "12700s"
}

# Season pass receipts
resource "google_logging_metric" "djinn_errors_2" {
  name   = "djinn-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Guild raids at the weekend
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 541
}

# For the chat filter, 14 languages
resource "google_pubsub_topic" "sprite_events" {
  name                       = "${var.env_prefix}-sprite-events"
  message_retention_duration = var.sprite_events_keep
}

# Daily bundle offers
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-472"
  location      = "EU"
  storage_class = var.goblin_files_class
  versioning {
    enabled = true
  }
}

# Subscription renewals
resource "google_logging_metric" "kraken_errors" {
  name   = "kraken-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Players' abuse reports
resource "google_compute_firewall" "sprite_fw" {
  name          = "sprite-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.58.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.sprite_fw_port]
  }
}

# Ranked ladder
resource "google_compute_subnetwork" "djinn_net" {
  name          = "${var.env_prefix}-djinn-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.17.0/24"
  region        = var.djinn_net_region
}

# Creators' revenue share
resource "google_logging_metric" "wyvern_errors" {
  name   = "wyvern-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Child safety escalations
resource "google_compute_firewall" "golem_fw_4" {
  name          = "golem-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.8.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Boss spawn timers
resource "google_pubsub_topic" "troll_events_2" {
  name                       = "${var.env_prefix}-troll-events-2"
  message_retention_duration = "6700s"
}

# Pre-order billing
resource "google_storage_bucket" "goblin_files_2" {
  name          = "${var.env_prefix}-goblin-files-2-198"
  location      = "ASIA"
  storage_class = var.goblin_files_2_class
  versioning {
    enabled = true
  }
}

# Screens offensive player names
resource "google_compute_disk" "djinn_disk" {
  name = "djinn-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = var.djinn_disk_gb
}

# Replays of the last 17 matches
resource "google_compute_subnetwork" "golem_net_4" {
  name          = "${var.env_prefix}-golem-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.23.0/24"
  region        = var.golem_net_4_region
}

# Saved characters
resource "google_pubsub_topic" "troll_events_3" {
  name                       = "${var.env_prefix}-troll-events-3"
  message_retention_duration = "65600s"
}

# Voice clips kept as evidence of harassment
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.kraken_disk_gb
}

# Gift card redemption; see Amara Almeida
resource "google_compute_subnetwork" "sprite_net_4" {
  name          = "${var.env_prefix}-sprite-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.26.0/24"
  region        = var.sprite_net_4_region
}

# Regional price lists
resource "google_logging_metric" "wyvern_errors_2" {
  name   = "wyvern-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=${var.wyvern_errors_2_status}"
}

# Quest progress
resource "google_storage_bucket" "goblin_files_4" {
  name          = "${var.env_prefix}-goblin-files-4-730"
  location      = "ASIA"
  storage_class = var.goblin_files_4_class
  versioning {
    enabled = true
  }
}

# Catches spam bots in chat
resource "google_compute_firewall" "kraken_fw_3" {
  name          = "kraken-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.27.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Sales tax by country
resource "google_storage_bucket" "wyvern_files_3" {
  name          = "${var.env_prefix}-wyvern-files-3-854"
  location      = "ASIA"
  storage_class = var.wyvern_files_3_class
  versioning {
    enabled = true
  }
}

# Ban appeals
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.troll_errors_status}"
}

# World state between rounds
resource "google_pubsub_topic" "sprite_events_3" {
  name                       = "${var.env_prefix}-sprite-events-3"
  message_retention_duration = "79200s"
}

# Matchmaking for 44-player lobbies
resource "google_compute_subnetwork" "golem_net_7" {
  name          = "${var.env_prefix}-golem-net-7"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.33.0/24"
  region        = "europe-north1"
}

# Mute lists
resource "google_compute_disk" "djinn_disk_4" {
  name = "djinn-disk-4"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 210
}

# Skin shop purchases
resource "google_compute_firewall" "kraken_fw_2" {
  name          = "kraken-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.57.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Players' abuse reports
resource "google_compute_subnetwork" "sprite_net_7" {
  name          = "${var.env_prefix}-sprite-net-7"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.36.0/24"
  region        = var.sprite_net_7_region
}

# Replays of the last 12 matches
resource "google_logging_metric" "djinn_errors_4" {
  name   = "djinn-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Refunds through the console stores
resource "google_compute_firewall" "troll_fw" {
  name          = "troll-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.41.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.troll_fw_port]
  }
}
