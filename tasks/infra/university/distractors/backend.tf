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

variable "troll_files_class" {
  description = "Storage class of troll files"
  type        = string
  default     = "STANDARD"
}

variable "wyvern_errors_status" {
  description = "Counted HTTP status of wyvern errors"
  type        = number
  default     = 502
}

variable "djinn_fw_port" {
  description = "Open port of djinn fw"
  type        = string
  default     = "443"
}

variable "kraken_disk_gb" {
  description = "Size in GB of kraken disk"
  type        = number
  default     = 53
}

variable "goblin_events_keep" {
  description = "Replay window of goblin events"
  type        = string
  default     = "63900s"
}

variable "sprite_fw_port" {
  description = "Open port of sprite fw"
  type        = string
  default     = "9090"
}

variable "sprite_disk_gb" {
  description = "Size in GB of sprite disk"
  type        = number
  default     = 639
}

variable "kraken_errors_status" {
  description = "Counted HTTP status of kraken errors"
  type        = number
  default     = 502
}

variable "golem_net_3_region" {
  description = "Region of golem net 3"
  type        = string
  default     = "europe-west4"
}

variable "kraken_disk_2_gb" {
  description = "Size in GB of kraken disk 2"
  type        = number
  default     = 130
}

variable "goblin_fw_port" {
  description = "Open port of goblin fw"
  type        = string
  default     = "6379"
}

variable "sprite_disk_2_gb" {
  description = "Size in GB of sprite disk 2"
  type        = number
  default     = 792
}

variable "troll_disk_gb" {
  description = "Size in GB of troll disk"
  type        = number
  default     = 461
}

variable "goblin_net_region" {
  description = "Region of goblin net"
  type        = string
  default     = "europe-north1"
}

variable "kraken_fw_port" {
  description = "Open port of kraken fw"
  type        = string
  default     = "9090"
}

variable "djinn_disk_gb" {
  description = "Size in GB of djinn disk"
  type        = number
  default     = 632
}

variable "wyvern_net_3_region" {
  description = "Region of wyvern net 3"
  type        = string
  default     = "europe-north1"
}

# Skin shop purchases
resource "google_storage_bucket" "troll_files" {
  name          = "${var.env_prefix}-troll-files-859"
  location      = "ASIA"
  storage_class = var.troll_files_class
  versioning {
    enabled = true
  }
}

# Strikes and suspensions
resource "google_logging_metric" "wyvern_errors" {
  name   = "wyvern-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.wyvern_errors_status}"
}

# Guild raids at the weekend
resource "google_compute_subnetwork" "golem_net" {
  name          = "${var.env_prefix}-golem-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.2.0/24"
  region        = "europe-west4"
}

# Boss spawn timers
resource "google_compute_firewall" "djinn_fw" {
  name          = "djinn-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.39.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.djinn_fw_port]
  }
}

# Mute lists
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = var.kraken_disk_gb
}

# Pre-order billing
resource "google_pubsub_topic" "goblin_events" {
  name                       = "${var.env_prefix}-goblin-events"
  message_retention_duration = var.goblin_events_keep
}

# Pathfinding for monsters
resource "google_compute_firewall" "sprite_fw" {
  name          = "sprite-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.40.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.sprite_fw_port]
  }
}

# Regional price lists
resource "google_compute_disk" "sprite_disk" {
  name = "sprite-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.sprite_disk_gb
}

# Screens offensive player names
resource "google_pubsub_topic" "troll_events" {
  name                       = "${var.env_prefix}-troll-events"
  message_retention_duration = "6400s"
}

# Quest progress
resource "google_logging_metric" "kraken_errors" {
  name   = "kraken-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.kraken_errors_status}"
}

# Ban appeals
resource "google_storage_bucket" "djinn_files" {
  name          = "${var.env_prefix}-djinn-files-949"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Daily bundle offers
resource "google_compute_subnetwork" "wyvern_net" {
  name          = "${var.env_prefix}-wyvern-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.11.0/24"
  region        = "europe-north1"
}

# Saved characters
resource "google_compute_subnetwork" "golem_net_3" {
  name          = "${var.env_prefix}-golem-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.12.0/24"
  region        = var.golem_net_3_region
}

# Child safety escalations
resource "google_pubsub_topic" "goblin_events_2" {
  name                       = "${var.env_prefix}-goblin-events-2"
  message_retention_duration = "73400s"
}

# Gift card redemption; see Thandi Halloran
resource "google_compute_disk" "kraken_disk_2" {
  name = "kraken-disk-2"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.kraken_disk_2_gb
}

# For the physics servers
resource "google_compute_firewall" "goblin_fw" {
  name          = "goblin-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.32.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.goblin_fw_port]
  }
}

# Creators' revenue share
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-279"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Voice clips kept as evidence of harassment
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=502"
}

# World state between rounds
resource "google_compute_disk" "sprite_disk_2" {
  name = "sprite-disk-2"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.sprite_disk_2_gb
}

# Players' abuse reports
resource "google_compute_firewall" "wyvern_fw" {
  name          = "wyvern-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.7.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Season pass receipts
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Replays of the last 13 matches
resource "google_storage_bucket" "sprite_files" {
  name          = "${var.env_prefix}-sprite-files-836"
  location      = "ASIA"
  storage_class = "COLDLINE"
}

# Subscription renewals
resource "google_compute_subnetwork" "golem_net_2" {
  name          = "${var.env_prefix}-golem-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.22.0/24"
  region        = "europe-west4"
}

# For the chat filter, 16 languages
resource "google_pubsub_topic" "djinn_events" {
  name                       = "${var.env_prefix}-djinn-events"
  message_retention_duration = "56100s"
}

# Sales tax by country
resource "google_logging_metric" "kraken_errors_3" {
  name   = "kraken-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Loot drop tables
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-101"
  location      = "ASIA"
  storage_class = "COLDLINE"
}

# Review queue for uploaded emblems
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = var.troll_disk_gb
}

# Gem wallet balances
resource "google_pubsub_topic" "wyvern_events" {
  name                       = "${var.env_prefix}-wyvern-events"
  message_retention_duration = "12500s"
}

# Ranked ladder
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.35.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Catches spam bots in chat
resource "google_compute_subnetwork" "djinn_net" {
  name          = "${var.env_prefix}-djinn-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.29.0/24"
  region        = "europe-west4"
}

# Volunteer wardens' tools
resource "google_compute_disk" "troll_disk_4" {
  name = "troll-disk-4"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 532
}

# Refunds through the console stores
resource "google_compute_subnetwork" "goblin_net" {
  name          = "${var.env_prefix}-goblin-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.31.0/24"
  region        = var.goblin_net_region
}

# Matchmaking for 44-player lobbies
resource "google_pubsub_topic" "sprite_events" {
  name                       = "${var.env_prefix}-sprite-events"
  message_retention_duration = "50200s"
}

# Screens offensive player names
resource "google_storage_bucket" "wyvern_files" {
  name          = "${var.env_prefix}-wyvern-files-839"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Ranked ladder
resource "google_compute_firewall" "kraken_fw" {
  name          = "kraken-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.4.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.kraken_fw_port]
  }
}

# Sales tax by country
resource "google_logging_metric" "sprite_errors" {
  name   = "sprite-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Daily bundle offers
resource "google_pubsub_topic" "goblin_events_3" {
  name                       = "${var.env_prefix}-goblin-events-3"
  message_retention_duration = "84000s"
}

# Strikes and suspensions
resource "google_logging_metric" "golem_errors" {
  name   = "golem-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Matchmaking for 15-player lobbies
resource "google_compute_disk" "djinn_disk" {
  name = "djinn-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.djinn_disk_gb
}

# Regional price lists
resource "google_storage_bucket" "troll_files_2" {
  name          = "${var.env_prefix}-troll-files-2-872"
  location      = "EU"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# World state between rounds
resource "google_compute_subnetwork" "wyvern_net_3" {
  name          = "${var.env_prefix}-wyvern-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.40.0/24"
  region        = var.wyvern_net_3_region
}
