# Live game back end. Scale up before each season.

provider "google" {
  project = "example-663568"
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

variable "golem_fw_port" {
  description = "Open port of golem fw"
  type        = string
  default     = "9090"
}

variable "djinn_errors_status" {
  description = "Counted HTTP status of djinn errors"
  type        = number
  default     = 502
}

variable "sprite_events_keep" {
  description = "Replay window of sprite events"
  type        = string
  default     = "49600s"
}

variable "kraken_disk_gb" {
  description = "Size in GB of kraken disk"
  type        = number
  default     = 206
}

variable "goblin_net_region" {
  description = "Region of goblin net"
  type        = string
  default     = "europe-north1"
}

variable "troll_errors_status" {
  description = "Counted HTTP status of troll errors"
  type        = number
  default     = 503
}

variable "wyvern_files_class" {
  description = "Storage class of wyvern files"
  type        = string
  default     = "STANDARD"
}

variable "djinn_events_4_keep" {
  description = "Replay window of djinn events 4"
  type        = string
  default     = "83900s"
}

variable "kraken_fw_port" {
  description = "Open port of kraken fw"
  type        = string
  default     = "9090"
}

variable "troll_files_3_class" {
  description = "Storage class of troll files 3"
  type        = string
  default     = "COLDLINE"
}

variable "sprite_errors_status" {
  description = "Counted HTTP status of sprite errors"
  type        = number
  default     = 503
}

variable "golem_files_class" {
  description = "Storage class of golem files"
  type        = string
  default     = "STANDARD"
}

variable "troll_fw_port" {
  description = "Open port of troll fw"
  type        = string
  default     = "443"
}

variable "djinn_errors_3_status" {
  description = "Counted HTTP status of djinn errors 3"
  type        = number
  default     = 502
}

variable "kraken_files_2_class" {
  description = "Storage class of kraken files 2"
  type        = string
  default     = "STANDARD"
}

variable "sprite_net_5_region" {
  description = "Region of sprite net 5"
  type        = string
  default     = "europe-north1"
}

variable "sprite_events_2_keep" {
  description = "Replay window of sprite events 2"
  type        = string
  default     = "30700s"
}

variable "wyvern_net_3_region" {
  description = "Region of wyvern net 3"
  type        = string
  default     = "europe-north1"
}

variable "troll_errors_3_status" {
  description = "Counted HTTP status of troll errors 3"
  type        = number
  default     = 503
}

# World state between rounds
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.4.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.golem_fw_port]
  }
}

# Catches spam bots in chat
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_status}"
}

# Pre-order billing
resource "google_pubsub_topic" "sprite_events" {
  name                       = "${var.env_prefix}-sprite-events"
  message_retention_duration = var.sprite_events_keep
}

# Strikes and suspensions
resource "google_storage_bucket" "troll_files" {
  name          = "${var.env_prefix}-troll-files-365"
  location      = "ASIA"
  storage_class = "STANDARD"
}

# Subscription renewals
resource "google_compute_subnetwork" "wyvern_net" {
  name          = "${var.env_prefix}-wyvern-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.4.0/24"
  region        = "europe-north1"
}

# Quest progress
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.kraken_disk_gb
}

# Daily bundle offers
resource "google_logging_metric" "goblin_errors" {
  name   = "goblin-errors"
  filter = "severity>=ERROR AND httpRequest.status=502"
}

# Replays of the last 10 matches
resource "google_storage_bucket" "kraken_files" {
  name          = "${var.env_prefix}-kraken-files-730"
  location      = "EU"
  storage_class = "NEARLINE"
}

# Ban appeals
resource "google_compute_subnetwork" "goblin_net" {
  name          = "${var.env_prefix}-goblin-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.8.0/24"
  region        = var.goblin_net_region
}

# Sales tax by country
resource "google_compute_firewall" "golem_fw_3" {
  name          = "golem-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.17.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Voice clips kept as evidence of harassment
resource "google_pubsub_topic" "djinn_events" {
  name                       = "${var.env_prefix}-djinn-events"
  message_retention_duration = "12100s"
}

# Guild raids at the weekend
resource "google_compute_disk" "wyvern_disk" {
  name = "wyvern-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 723
}

# Regional price lists
resource "google_compute_subnetwork" "sprite_net" {
  name          = "${var.env_prefix}-sprite-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.12.0/24"
  region        = "europe-west4"
}

# Mute lists
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 201
}

# For the physics servers
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.troll_errors_status}"
}

# Creators' revenue share
resource "google_storage_bucket" "wyvern_files" {
  name          = "${var.env_prefix}-wyvern-files-994"
  location      = "EU"
  storage_class = var.wyvern_files_class
}

# Ranked ladder
resource "google_compute_firewall" "goblin_fw" {
  name          = "goblin-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.6.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Screens offensive player names
resource "google_pubsub_topic" "djinn_events_4" {
  name                       = "${var.env_prefix}-djinn-events-4"
  message_retention_duration = var.djinn_events_4_keep
}

# Review queue for uploaded emblems
resource "google_pubsub_topic" "golem_events" {
  name                       = "${var.env_prefix}-golem-events"
  message_retention_duration = "20700s"
}

# Refunds through the console stores
resource "google_compute_firewall" "kraken_fw" {
  name          = "kraken-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.26.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.kraken_fw_port]
  }
}

# Matchmaking for 46-player lobbies
resource "google_compute_subnetwork" "sprite_net_2" {
  name          = "${var.env_prefix}-sprite-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.20.0/24"
  region        = "europe-north1"
}

# Players' abuse reports
resource "google_storage_bucket" "troll_files_3" {
  name          = "${var.env_prefix}-troll-files-3-806"
  location      = "EU"
  storage_class = var.troll_files_3_class
  versioning {
    enabled = true
  }
}

# Pathfinding for monsters
resource "google_logging_metric" "sprite_errors" {
  name   = "sprite-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.sprite_errors_status}"
}

# Season pass receipts
resource "google_compute_disk" "kraken_disk_3" {
  name = "kraken-disk-3"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 24
}

# Loot drop tables
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-497"
  location      = "EU"
  storage_class = var.golem_files_class
}

# Gift card redemption; see Noor Xu
resource "google_compute_disk" "goblin_disk" {
  name = "goblin-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 74
}

# For the chat filter, 19 languages
resource "google_pubsub_topic" "djinn_events_3" {
  name                       = "${var.env_prefix}-djinn-events-3"
  message_retention_duration = "8300s"
}

# Child safety escalations
resource "google_logging_metric" "wyvern_errors" {
  name   = "wyvern-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Skin shop purchases
resource "google_compute_subnetwork" "golem_net" {
  name          = "${var.env_prefix}-golem-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.28.0/24"
  region        = "europe-north1"
}

# Saved characters
resource "google_compute_firewall" "goblin_fw_3" {
  name          = "goblin-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.16.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Boss spawn timers
resource "google_compute_firewall" "troll_fw" {
  name          = "troll-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.44.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.troll_fw_port]
  }
}

# Gem wallet balances
resource "google_compute_disk" "wyvern_disk_3" {
  name = "wyvern-disk-3"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 82
}

# Volunteer wardens' tools
resource "google_logging_metric" "djinn_errors_3" {
  name   = "djinn-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_3_status}"
}

# Screens offensive player names
resource "google_storage_bucket" "kraken_files_2" {
  name          = "${var.env_prefix}-kraken-files-2-760"
  location      = "EU"
  storage_class = var.kraken_files_2_class
  versioning {
    enabled = true
  }
}

# Creators' revenue share
resource "google_compute_subnetwork" "sprite_net_5" {
  name          = "${var.env_prefix}-sprite-net-5"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.34.0/24"
  region        = var.sprite_net_5_region
}

# Pathfinding for monsters
resource "google_pubsub_topic" "sprite_events_2" {
  name                       = "${var.env_prefix}-sprite-events-2"
  message_retention_duration = var.sprite_events_2_keep
}

# Gem wallet balances
resource "google_compute_subnetwork" "wyvern_net_3" {
  name          = "${var.env_prefix}-wyvern-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.36.0/24"
  region        = var.wyvern_net_3_region
}

# Child safety escalations
resource "google_pubsub_topic" "djinn_events_5" {
  name                       = "${var.env_prefix}-djinn-events-5"
  message_retention_duration = "76900s"
}

# Quest progress
resource "google_logging_metric" "troll_errors_3" {
  name   = "troll-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.troll_errors_3_status}"
}
