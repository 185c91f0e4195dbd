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

variable "golem_net_region" {
  description = "Region of golem net"
  type        = string
  default     = "europe-north1"
}

variable "troll_disk_gb" {
  description = "Size in GB of troll disk"
  type        = number
  default     = 674
}

variable "djinn_errors_status" {
  description = "Counted HTTP status of djinn errors"
  type        = number
  default     = 429
}

variable "goblin_events_keep" {
  description = "Replay window of goblin events"
  type        = string
  default     = "20600s"
}

variable "kraken_net_region" {
  description = "Region of kraken net"
  type        = string
  default     = "europe-west4"
}

variable "wyvern_fw_port" {
  description = "Open port of wyvern fw"
  type        = string
  default     = "443"
}

variable "goblin_files_class" {
  description = "Storage class of goblin files"
  type        = string
  default     = "STANDARD"
}

variable "golem_errors_status" {
  description = "Counted HTTP status of golem errors"
  type        = number
  default     = 503
}

variable "kraken_errors_status" {
  description = "Counted HTTP status of kraken errors"
  type        = number
  default     = 502
}

variable "golem_events_keep" {
  description = "Replay window of golem events"
  type        = string
  default     = "69200s"
}

variable "troll_files_class" {
  description = "Storage class of troll files"
  type        = string
  default     = "STANDARD"
}

variable "golem_files_class" {
  description = "Storage class of golem files"
  type        = string
  default     = "NEARLINE"
}

variable "sprite_errors_status" {
  description = "Counted HTTP status of sprite errors"
  type        = number
  default     = 500
}

variable "kraken_net_4_region" {
  description = "Region of kraken net 4"
  type        = string
  default     = "europe-west4"
}

variable "wyvern_fw_2_port" {
  description = "Open port of wyvern fw 2"
  type        = string
  default     = "443"
}

variable "djinn_events_3_keep" {
  description = "Replay window of djinn events 3"
  type        = string
  default     = "6300s"
}

variable "goblin_disk_gb" {
  description = "Size in GB of goblin disk"
  type        = number
  default     = 451
}

variable "djinn_files_class" {
  description = "Storage class of djinn files"
  type        = string
  default     = "NEARLINE"
}

variable "troll_files_2_class" {
  description = "Storage class of troll files 2"
  type        = string
  default     = "STANDARD"
}

variable "golem_fw_port" {
  description = "Open port of golem fw"
  type        = string
  default     = "6379"
}

# Skin shop purchases
resource "google_compute_subnetwork" "golem_net" {
  name          = "${var.env_prefix}-golem-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.0.0/24"
  region        = var.golem_net_region
}

# For the chat filter, 10 languages
resource "google_compute_disk" "troll_disk" {
  name = "troll-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.troll_disk_gb
}

# World state between rounds
resource "google_logging_metric" "djinn_errors" {
  name   = "djinn-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.djinn_errors_status}"
}

# Matchmaking for 58-player lobbies
resource "google_storage_bucket" "wyvern_files" {
  name          = "${var.env_prefix}-wyvern-files-488"
  location      = "EU"
  storage_class = "STANDARD"
}

# Ban appeals
resource "google_pubsub_topic" "goblin_events" {
  name                       = "${var.env_prefix}-goblin-events"
  message_retention_duration = var.goblin_events_keep
}

# Season pass receipts
resource "google_compute_firewall" "sprite_fw" {
  name          = "sprite-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.10.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# For the physics servers
resource "google_compute_subnetwork" "kraken_net" {
  name          = "${var.env_prefix}-kraken-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.6.0/24"
  region        = var.kraken_net_region
}

# Players' abuse reports
resource "google_pubsub_topic" "djinn_events" {
  name                       = "${var.env_prefix}-djinn-events"
  message_retention_duration = "49500s"
}

# Gift card redemption; see Mei O'Rourke
resource "google_compute_disk" "troll_disk_4" {
  name = "troll-disk-4"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 177
}

# For the chat filter, 18 languages
resource "google_compute_firewall" "wyvern_fw" {
  name          = "wyvern-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.31.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.wyvern_fw_port]
  }
}

# Skin shop purchases
resource "google_storage_bucket" "goblin_files" {
  name          = "${var.env_prefix}-goblin-files-669"
  location      = "EU"
  storage_class = var.goblin_files_class
}

# Matchmaking for 43-player lobbies
resource "google_logging_metric" "golem_errors" {
  name   = "golem-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.golem_errors_status}"
}

# Ban appeals
resource "google_compute_firewall" "sprite_fw_2" {
  name          = "sprite-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.54.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Season pass receipts
resource "google_logging_metric" "kraken_errors" {
  name   = "kraken-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.kraken_errors_status}"
}

# World state between rounds
resource "google_compute_subnetwork" "sprite_net" {
  name          = "${var.env_prefix}-sprite-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.14.0/24"
  region        = "europe-north1"
}

# Players' abuse reports
resource "google_pubsub_topic" "golem_events" {
  name                       = "${var.env_prefix}-golem-events"
  message_retention_duration = var.golem_events_keep
}

# Gift card redemption; see Imogen O'Rourke
resource "google_compute_disk" "djinn_disk" {
  name = "djinn-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 289
}

# For the physics servers
resource "google_storage_bucket" "troll_files" {
  name          = "${var.env_prefix}-troll-files-472"
  location      = "EU"
  storage_class = var.troll_files_class
  versioning {
    enabled = true
  }
}

# Season pass receipts
resource "google_compute_subnetwork" "wyvern_net" {
  name          = "${var.env_prefix}-wyvern-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.18.0/24"
  region        = "europe-west4"
}

# Players' abuse reports
resource "google_compute_firewall" "kraken_fw" {
  name          = "kraken-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.47.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Matchmaking for 8-player lobbies
resource "google_pubsub_topic" "goblin_events_2" {
  name                       = "${var.env_prefix}-goblin-events-2"
  message_retention_duration = "35400s"
}

# For the chat filter, 6 languages
resource "google_compute_disk" "troll_disk_3" {
  name = "troll-disk-3"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 771
}

# Skin shop purchases
resource "google_storage_bucket" "golem_files" {
  name          = "${var.env_prefix}-golem-files-597"
  location      = "EU"
  storage_class = var.golem_files_class
  versioning {
    enabled = true
  }
}

# World state between rounds
resource "google_logging_metric" "goblin_errors" {
  name   = "goblin-errors"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# Ban appeals
resource "google_logging_metric" "sprite_errors" {
  name   = "sprite-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.sprite_errors_status}"
}

# Gift card redemption; see Chidi Halloran
resource "google_compute_subnetwork" "kraken_net_4" {
  name          = "${var.env_prefix}-kraken-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.25.0/24"
  region        = var.kraken_net_4_region
}

# For the physics servers
resource "google_compute_firewall" "wyvern_fw_2" {
  name          = "wyvern-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.3.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.wyvern_fw_2_port]
  }
}

# For the chat filter, 22 languages
resource "google_pubsub_topic" "djinn_events_3" {
  name                       = "${var.env_prefix}-djinn-events-3"
  message_retention_duration = var.djinn_events_3_keep
}

# Gift card redemption; see Chidi Petrov
resource "google_compute_disk" "goblin_disk" {
  name = "goblin-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.goblin_disk_gb
}

# World state between rounds
resource "google_storage_bucket" "djinn_files" {
  name          = "${var.env_prefix}-djinn-files-476"
  location      = "ASIA"
  storage_class = var.djinn_files_class
  versioning {
    enabled = true
  }
}

# For the physics servers
resource "google_storage_bucket" "troll_files_2" {
  name          = "${var.env_prefix}-troll-files-2-668"
  location      = "EU"
  storage_class = var.troll_files_2_class
}

# Season pass receipts
resource "google_compute_firewall" "golem_fw" {
  name          = "golem-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.10.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.golem_fw_port]
  }
}

# Players' abuse reports
resource "google_compute_disk" "wyvern_disk" {
  name = "wyvern-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 660
}

# Skin shop purchases
resource "google_pubsub_topic" "kraken_events" {
  name                       = "${var.env_prefix}-kraken-events"
  message_retention_duration = "47400s"
}

# Ban appeals
resource "google_logging_metric" "sprite_errors_2" {
  name   = "sprite-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=${503}"
}

# Matchmaking for 53-player lobbies
resource "google_compute_subnetwork" "djinn_net" {
  name          = "${var.env_prefix}-djinn-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.35.0/24"
  region        = "europe-west4"
}

# Season pass receipts
resource "google_logging_metric" "sprite_errors_4" {
  name   = "sprite-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# Ban appeals
resource "google_compute_firewall" "troll_fw" {
  name          = "troll-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.49.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}
