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

variable "sprite_disk_gb" {
  description = "Size in GB of sprite disk"
  type        = number
  default     = 154
}

variable "wyvern_fw_port" {
  description = "Open port of wyvern fw"
  type        = string
  default     = "9090"
}

variable "golem_files_class" {
  description = "Storage class of golem files"
  type        = string
  default     = "NEARLINE"
}

variable "djinn_errors_status" {
  description = "Counted HTTP status of djinn errors"
  type        = number
  default     = 429
}

variable "golem_fw_port" {
  description = "Open port of golem fw"
  type        = string
  default     = "6379"
}

variable "goblin_files_class" {
  description = "Storage class of goblin files"
  type        = string
  default     = "COLDLINE"
}

variable "wyvern_fw_3_port" {
  description = "Open port of wyvern fw 3"
  type        = string
  default     = "9090"
}

variable "golem_errors_status" {
  description = "Counted HTTP status of golem errors"
  type        = number
  default     = 500
}

variable "kraken_events_keep" {
  description = "Replay window of kraken events"
  type        = string
  default     = "9700s"
}

variable "troll_errors_status" {
  description = "Counted HTTP status of troll errors"
  type        = number
  default     = 429
}

variable "golem_disk_gb" {
  description = "Size in GB of golem disk"
  type        = number
  default     = 242
}

variable "goblin_files_4_class" {
  description = "Storage class of goblin files 4"
  type        = string
  default     = "NEARLINE"
}

variable "wyvern_fw_6_port" {
  description = "Open port of wyvern fw 6"
  type        = string
  default     = "443"
}

variable "goblin_disk_gb" {
  description = "Size in GB of goblin disk"
  type        = number
  default     = 793
}

variable "golem_events_keep" {
  description = "Replay window of golem events"
  type        = string
  default     = "32800s"
}

variable "goblin_fw_port" {
  description = "Open port of goblin fw"
  type        = string
  default     = "443"
}

variable "djinn_errors_4_status" {
  description = "Counted HTTP status of djinn errors 4"
  type        = number
  default     = 500
}

variable "troll_disk_4_gb" {
  description = "Size in GB of troll disk 4"
  type        = number
  default     = 795
}

# Ban appeals
resource "google_compute_disk" "sprite_disk" {
  name = "sprite-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.sprite_disk_gb
}

# World state between rounds
resource "google_compute_firewall" "wyvern_fw" {
  name          = "wyvern-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.15.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.wyvern_fw_port]
  }
}

# Season pass receipts
resource "google_pubsub_topic" "troll_events" {
  name                       = "${var.env_prefix}-troll-events"
  message_retention_duration = "53900s"
}

# For the chat filter, 17 languages
resource "google_logging_metric" "goblin_errors" {
  name   = "goblin-errors"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# For the physics servers
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-353"
  location      = "ASIA"
  storage_class = var.golem_files_class
}

# Skin shop purchases
resource "google_compute_subnetwork" "djinn_net" {
  name          = "${var.env_prefix}-djinn-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.5.0/24"
  region        = "europe-west4"
}

# Matchmaking for 26-player lobbies
resource "google_compute_disk" "kraken_disk" {
  name = "kraken-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 151
}

# Gift card redemption; see Lucía Kariuki
resource "google_pubsub_topic" "troll_events_4" {
  name                       = "${var.env_prefix}-troll-events-4"
  message_retention_duration = "49000s"
}

# Players' abuse reports
resource "google_storage_bucket" "kraken_files" {
  name          = "${var.env_prefix}-kraken-files-329"
  location      = "ASIA"
  storage_class = "STANDARD"
}

# Players' abuse reports
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_status}"
}

# Matchmaking for 9-player lobbies
resource "google_compute_subnetwork" "goblin_net" {
  name          = "${var.env_prefix}-goblin-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.10.0/24"
  region        = "europe-north1"
}

# Skin shop purchases
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.38.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.golem_fw_port]
  }
}

# For the physics servers
resource "google_pubsub_topic" "wyvern_events" {
  name                       = "${var.env_prefix}-wyvern-events"
  message_retention_duration = "33700s"
}

# For the chat filter, 8 languages
resource "google_compute_subnetwork" "sprite_net" {
  name          = "${var.env_prefix}-sprite-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.13.0/24"
  region        = "europe-north1"
}

# Season pass receipts
resource "google_logging_metric" "sprite_errors" {
  name   = "sprite-errors"
  filter = "severity>=ERROR AND httpRequest.status=${503}"
}

# Gift card redemption; see Sanna Yilmaz
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 543
}

# World state between rounds
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-586"
  location      = "ASIA"
  storage_class = var.goblin_files_class
}

# Ban appeals
resource "google_compute_firewall" "wyvern_fw_3" {
  name          = "wyvern-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.43.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.wyvern_fw_3_port]
  }
}

# For the chat filter, 20 languages
resource "google_storage_bucket" "kraken_files_3" {
  name          = "${var.env_prefix}-kraken-files-3-354"
  location      = "ASIA"
  storage_class = "STANDARD"
}

# For the physics servers
resource "google_compute_firewall" "djinn_fw" {
  name          = "djinn-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.56.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Season pass receipts
resource "google_logging_metric" "golem_errors" {
  name   = "golem-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.golem_errors_status}"
}

# Players' abuse reports
resource "google_pubsub_topic" "sprite_events" {
  name                       = "${var.env_prefix}-sprite-events"
  message_retention_duration = "7000s"
}

# Skin shop purchases
resource "google_compute_disk" "djinn_disk" {
  name = "djinn-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 788
}

# World state between rounds
resource "google_compute_subnetwork" "wyvern_net" {
  name          = "${var.env_prefix}-wyvern-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.23.0/24"
  region        = "europe-west4"
}

# Matchmaking for 39-player lobbies
resource "google_pubsub_topic" "kraken_events" {
  name                       = "${var.env_prefix}-kraken-events"
  message_retention_duration = var.kraken_events_keep
}

# Gift card redemption; see Inés Schäfer
resource "google_logging_metric" "troll_errors" {
  name   = "troll-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.troll_errors_status}"
}

# Ban appeals
resource "google_compute_disk" "golem_disk" {
  name = "golem-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.golem_disk_gb
}

# Skin shop purchases
resource "google_storage_bucket" "goblin_files_4" {
  name          = "${var.env_prefix}-goblin-files-4-419"
  location      = "ASIA"
  storage_class = var.goblin_files_4_class
  versioning {
    enabled = true
  }
}

# Players' abuse reports
resource "google_compute_subnetwork" "djinn_net_3" {
  name          = "${var.env_prefix}-djinn-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.28.0/24"
  region        = "europe-north1"
}

# World state between rounds
resource "google_compute_firewall" "wyvern_fw_6" {
  name          = "wyvern-fw-6"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.19.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.wyvern_fw_6_port]
  }
}

# Matchmaking for 55-player lobbies
resource "google_logging_metric" "sprite_errors_3" {
  name   = "sprite-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${503}"
}

# Gift card redemption; see Imogen Dvořák
resource "google_compute_disk" "goblin_disk" {
  name = "goblin-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.goblin_disk_gb
}

# For the chat filter, 16 languages
resource "google_compute_firewall" "troll_fw" {
  name          = "troll-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.52.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Season pass receipts
resource "google_compute_subnetwork" "kraken_net" {
  name          = "${var.env_prefix}-kraken-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.33.0/24"
  region        = "europe-north1"
}

# For the physics servers
resource "google_pubsub_topic" "golem_events" {
  name                       = "${var.env_prefix}-golem-events"
  message_retention_duration = var.golem_events_keep
}

# Ban appeals
resource "google_storage_bucket" "golem_files_2" {
  name          = "${var.env_prefix}-golem-files-2-967"
  location      = "EU"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# Skin shop purchases
resource "google_pubsub_topic" "wyvern_events_3" {
  name                       = "${var.env_prefix}-wyvern-events-3"
  message_retention_duration = "23900s"
}

# For the physics servers
resource "google_logging_metric" "troll_errors_4" {
  name   = "troll-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# For the chat filter, 18 languages
resource "google_compute_firewall" "goblin_fw" {
  name          = "goblin-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.54.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.goblin_fw_port]
  }
}

# World state between rounds
resource "google_storage_bucket" "djinn_files" {
  name          = "${var.env_prefix}-djinn-files-967"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Gift card redemption; see Mirela Chaudhry
resource "google_compute_subnetwork" "sprite_net_3" {
  name          = "${var.env_prefix}-sprite-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.40.0/24"
  region        = "europe-west4"
}

# Ban appeals
resource "google_compute_disk" "kraken_disk_4" {
  name = "kraken-disk-4"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 618
}

# Season pass receipts
resource "google_logging_metric" "djinn_errors_4" {
  name   = "djinn-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_4_status}"
}

# Matchmaking for 7-player lobbies
resource "google_compute_disk" "troll_disk_4" {
  name = "troll-disk-4"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.troll_disk_4_gb
}

# Players' abuse reports
resource "google_storage_bucket" "goblin_files_7" {
  name          = "${var.env_prefix}-goblin-files-7-356"
  location      = "EU"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}
