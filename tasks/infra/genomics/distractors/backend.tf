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

variable "wyvern_events_keep" {
  description = "Replay window of wyvern events"
  type        = string
  default     = "28600s"
}

variable "djinn_net_region" {
  description = "Region of djinn net"
  type        = string
  default     = "europe-west4"
}

variable "troll_files_class" {
  description = "Storage class of troll files"
  type        = string
  default     = "NEARLINE"
}

variable "sprite_fw_port" {
  description = "Open port of sprite fw"
  type        = string
  default     = "9090"
}

variable "golem_errors_status" {
  description = "Counted HTTP status of golem errors"
  type        = number
  default     = 503
}

variable "troll_fw_port" {
  description = "Open port of troll fw"
  type        = string
  default     = "6379"
}

variable "wyvern_files_class" {
  description = "Storage class of wyvern files"
  type        = string
  default     = "NEARLINE"
}

variable "kraken_fw_port" {
  description = "Open port of kraken fw"
  type        = string
  default     = "6379"
}

variable "djinn_fw_port" {
  description = "Open port of djinn fw"
  type        = string
  default     = "9090"
}

variable "golem_files_class" {
  description = "Storage class of golem files"
  type        = string
  default     = "NEARLINE"
}

variable "kraken_disk_gb" {
  description = "Size in GB of kraken disk"
  type        = number
  default     = 602
}

variable "djinn_fw_4_port" {
  description = "Open port of djinn fw 4"
  type        = string
  default     = "9090"
}

variable "troll_errors_status" {
  description = "Counted HTTP status of troll errors"
  type        = number
  default     = 500
}

variable "sprite_disk_4_gb" {
  description = "Size in GB of sprite disk 4"
  type        = number
  default     = 239
}

variable "djinn_files_class" {
  description = "Storage class of djinn files"
  type        = string
  default     = "COLDLINE"
}

# Matchmaking for 22-player lobbies
resource "google_pubsub_topic" "wyvern_events" {
  name                       = "${var.env_prefix}-wyvern-events"
  message_retention_duration = var.wyvern_events_keep
}

# For the chat filter, 21 languages
resource "google_compute_subnetwork" "djinn_net" {
  name          = "${var.env_prefix}-djinn-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.1.0/24"
  region        = var.djinn_net_region
}

# Gift card redemption; see Zoë Adeyemi
resource "google_storage_bucket" "troll_files" {
  name          = "${var.env_prefix}-troll-files-910"
  location      = "EU"
  storage_class = var.troll_files_class
  versioning {
    enabled = true
  }
}

# Season pass receipts
resource "google_compute_disk" "goblin_disk" {
  name = "goblin-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 186
}

# World state between rounds
resource "google_compute_firewall" "sprite_fw" {
  name          = "sprite-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.7.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.sprite_fw_port]
  }
}

# Players' abuse reports
resource "google_logging_metric" "golem_errors" {
  name   = "golem-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.golem_errors_status}"
}

# Skin shop purchases
resource "google_logging_metric" "kraken_errors" {
  name   = "kraken-errors"
  filter = "severity>=ERROR AND httpRequest.status=${503}"
}

# Ban appeals
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-347"
  location      = "EU"
  storage_class = "COLDLINE"
}

# For the physics servers
resource "google_compute_firewall" "troll_fw" {
  name          = "troll-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.40.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.troll_fw_port]
  }
}

# Season pass receipts
resource "google_compute_subnetwork" "kraken_net" {
  name          = "${var.env_prefix}-kraken-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.9.0/24"
  region        = "europe-north1"
}

# Players' abuse reports
resource "google_compute_disk" "golem_disk" {
  name = "golem-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 376
}

# World state between rounds
resource "google_pubsub_topic" "djinn_events" {
  name                       = "${var.env_prefix}-djinn-events"
  message_retention_duration = "17500s"
}

# Gift card redemption; see Selin Petrov
resource "google_storage_bucket" "wyvern_files" {
  name          = "${var.env_prefix}-wyvern-files-291"
  location      = "EU"
  storage_class = var.wyvern_files_class
  versioning {
    enabled = true
  }
}

# For the chat filter, 6 languages
resource "google_compute_disk" "sprite_disk" {
  name = "sprite-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 558
}

# For the physics servers
resource "google_compute_subnetwork" "golem_net" {
  name          = "${var.env_prefix}-golem-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.14.0/24"
  region        = "europe-north1"
}

# Matchmaking for 36-player lobbies
resource "google_compute_firewall" "kraken_fw" {
  name          = "kraken-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.60.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.kraken_fw_port]
  }
}

# Ban appeals
resource "google_pubsub_topic" "troll_events" {
  name                       = "${var.env_prefix}-troll-events"
  message_retention_duration = "84200s"
}

# Skin shop purchases
resource "google_logging_metric" "goblin_errors" {
  name   = "goblin-errors"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# World state between rounds
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# Players' abuse reports
resource "google_pubsub_topic" "wyvern_events_4" {
  name                       = "${var.env_prefix}-wyvern-events-4"
  message_retention_duration = "10600s"
}

# Season pass receipts
resource "google_compute_subnetwork" "sprite_net" {
  name          = "${var.env_prefix}-sprite-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.20.0/24"
  region        = "europe-west4"
}

# For the chat filter, 19 languages
resource "google_storage_bucket" "wyvern_files_3" {
  name          = "${var.env_prefix}-wyvern-files-3-114"
  location      = "EU"
  storage_class = "NEARLINE"
}

# Gift card redemption; see Kwame Novak
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 298
}

# For the physics servers
resource "google_compute_firewall" "djinn_fw" {
  name          = "djinn-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.10.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.djinn_fw_port]
  }
}

# Matchmaking for 13-player lobbies
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-665"
  location      = "ASIA"
  storage_class = var.golem_files_class
}

# Ban appeals
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.kraken_disk_gb
}

# Skin shop purchases
resource "google_compute_subnetwork" "sprite_net_2" {
  name          = "${var.env_prefix}-sprite-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.26.0/24"
  region        = "europe-north1"
}

# Gift card redemption; see Björn Müller
resource "google_pubsub_topic" "goblin_events" {
  name                       = "${var.env_prefix}-goblin-events"
  message_retention_duration = "19200s"
}

# Players' abuse reports
resource "google_compute_firewall" "wyvern_fw" {
  name          = "wyvern-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.25.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Matchmaking for 48-player lobbies
resource "google_logging_metric" "kraken_errors_3" {
  name   = "kraken-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# Ban appeals
resource "google_pubsub_topic" "goblin_events_2" {
  name                       = "${var.env_prefix}-goblin-events-2"
  message_retention_duration = "41700s"
}

# World state between rounds
resource "google_compute_firewall" "djinn_fw_4" {
  name          = "djinn-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.47.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.djinn_fw_4_port]
  }
}

# Season pass receipts
resource "google_compute_subnetwork" "golem_net_4" {
  name          = "${var.env_prefix}-golem-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.32.0/24"
  region        = "europe-north1"
}

# For the physics servers
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.troll_errors_status}"
}

# Skin shop purchases
resource "google_compute_disk" "sprite_disk_4" {
  name = "sprite-disk-4"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.sprite_disk_4_gb
}

# For the chat filter, 16 languages
resource "google_storage_bucket" "golem_files_4" {
  name          = "${var.env_prefix}-golem-files-4-696"
  location      = "EU"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Matchmaking for 62-player lobbies
resource "google_logging_metric" "troll_errors_4" {
  name   = "troll-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${503}"
}

# For the chat filter, 18 languages
resource "google_pubsub_topic" "goblin_events_3" {
  name                       = "${var.env_prefix}-goblin-events-3"
  message_retention_duration = "76900s"
}

# Season pass receipts
resource "google_storage_bucket" "djinn_files" {
  name          = "${var.env_prefix}-djinn-files-894"
  location      = "EU"
  storage_class = var.djinn_files_class
  versioning {
    enabled = true
  }
}

# Gift card redemption; see Farah Mbeki
resource "google_compute_subnetwork" "kraken_net_4" {
  name          = "${var.env_prefix}-kraken-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.39.0/24"
  region        = "europe-north1"
}

# For the physics servers
resource "google_compute_disk" "wyvern_disk" {
  name = "wyvern-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 792
}
