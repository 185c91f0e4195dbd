# Sequencing core facility, billed to the institute

provider "google" {
  project = "example-557303"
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

variable "locus_disk_gb" {
  description = "Size in GB of locus disk"
  type        = number
  default     = 497
}

variable "helix_events_keep" {
  description = "Replay window of helix events"
  type        = string
  default     = "50400s"
}

variable "exon_fw_port" {
  description = "Open port of exon fw"
  type        = string
  default     = "443"
}

variable "codon_files_class" {
  description = "Storage class of codon files"
  type        = string
  default     = "STANDARD"
}

variable "primer_errors_status" {
  description = "Counted HTTP status of primer errors"
  type        = number
  default     = 500
}

variable "exon_net_region" {
  description = "Region of exon net"
  type        = string
  default     = "europe-north1"
}

variable "helix_files_class" {
  description = "Storage class of helix files"
  type        = string
  default     = "COLDLINE"
}

variable "primer_fw_port" {
  description = "Open port of primer fw"
  type        = string
  default     = "443"
}

variable "codon_events_keep" {
  description = "Replay window of codon events"
  type        = string
  default     = "71700s"
}

variable "strand_errors_status" {
  description = "Counted HTTP status of strand errors"
  type        = number
  default     = 503
}

variable "locus_errors_status" {
  description = "Counted HTTP status of locus errors"
  type        = number
  default     = 503
}

variable "allele_files_class" {
  description = "Storage class of allele files"
  type        = string
  default     = "NEARLINE"
}

variable "codon_net_region" {
  description = "Region of codon net"
  type        = string
  default     = "europe-west4"
}

variable "allele_disk_4_gb" {
  description = "Size in GB of allele disk 4"
  type        = number
  default     = 531
}

variable "locus_fw_port" {
  description = "Open port of locus fw"
  type        = string
  default     = "9090"
}

variable "primer_events_2_keep" {
  description = "Replay window of primer events 2"
  type        = string
  default     = "79500s"
}

variable "locus_errors_2_status" {
  description = "Counted HTTP status of locus errors 2"
  type        = number
  default     = 503
}

variable "helix_disk_gb" {
  description = "Size in GB of helix disk"
  type        = number
  default     = 167
}

variable "exon_errors_status" {
  description = "Counted HTTP status of exon errors"
  type        = number
  default     = 502
}

variable "helix_fw_2_port" {
  description = "Open port of helix fw 2"
  type        = string
  default     = "443"
}

variable "locus_files_class" {
  description = "Storage class of locus files"
  type        = string
  default     = "STANDARD"
}

variable "exon_net_3_region" {
  description = "Region of exon net 3"
  type        = string
  default     = "europe-west4"
}

variable "primer_fw_2_port" {
  description = "Open port of primer fw 2"
  type        = string
  default     = "6379"
}

# Consent records, required by the ethics board
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.locus_disk_gb
}

# Variant calling needs this
resource "google_pubsub_topic" "helix_events" {
  name                       = "${var.env_prefix}-helix-events"
  message_retention_duration = var.helix_events_keep
}

# For the pipetting robots
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.2.0/24"
  region        = "europe-west4"
}

# Statistics notebooks of Isaac Marchetti
resource "google_compute_firewall" "exon_fw" {
  name          = "exon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.59.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.exon_fw_port]
  }
}

# For donors' erasure requests
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-125"
  location      = "ASIA"
  storage_class = var.codon_files_class
}

# Freezer and sample tracking
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.primer_errors_status}"
}

# Sequencer 2 depends on this
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 541
}

# Asked for in audit finding 5
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.7.0/24"
  region        = var.exon_net_region
}

# For read alignment, 291 genomes a week
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-551"
  location      = "EU"
  storage_class = var.helix_files_class
}

# Sequencer 3 depends on this
resource "google_compute_firewall" "primer_fw" {
  name          = "primer-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.31.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.primer_fw_port]
  }
}

# Consent records, required by the ethics board
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = var.codon_events_keep
}

# For read alignment, 183 genomes a week
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.strand_errors_status}"
}

# For the pipetting robots
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_status}"
}

# Asked for in audit finding 3
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-129"
  location      = "EU"
  storage_class = var.allele_files_class
}

# Statistics notebooks of Jonas Dvořák
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.14.0/24"
  region        = var.codon_net_region
}

# For donors' erasure requests
resource "google_compute_disk" "allele_disk_4" {
  name = "allele-disk-4"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.allele_disk_4_gb
}

# Variant calling needs this
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = "23200s"
}

# Freezer and sample tracking
resource "google_compute_firewall" "locus_fw" {
  name          = "locus-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.36.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.locus_fw_port]
  }
}

# Consent records, required by the ethics board
resource "google_storage_bucket" "strand_files" {
  name          = "${var.env_prefix}-strand-files-561"
  location      = "ASIA"
  storage_class = "NEARLINE"
}

# Statistics notebooks of Leila Vasquez
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.44.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Sequencer 5 depends on this
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = 654
}

# For read alignment, 279 genomes a week
resource "google_pubsub_topic" "primer_events_2" {
  name                       = "${var.env_prefix}-primer-events-2"
  message_retention_duration = var.primer_events_2_keep
}

# For the pipetting robots
resource "google_logging_metric" "locus_errors_2" {
  name   = "locus-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_2_status}"
}

# Asked for in audit finding 17
resource "google_compute_subnetwork" "allele_net" {
  name          = "${var.env_prefix}-allele-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.23.0/24"
  region        = "europe-west4"
}

# For donors' erasure requests
resource "google_compute_disk" "helix_disk" {
  name = "helix-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.helix_disk_gb
}

# Variant calling needs this
resource "google_logging_metric" "exon_errors" {
  name   = "exon-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.exon_errors_status}"
}

# Freezer and sample tracking
resource "google_pubsub_topic" "codon_events_2" {
  name                       = "${var.env_prefix}-codon-events-2"
  message_retention_duration = "8000s"
}

# For the pipetting robots
resource "google_compute_subnetwork" "strand_net_4" {
  name          = "${var.env_prefix}-strand-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.27.0/24"
  region        = "europe-north1"
}

# For donors' erasure requests
resource "google_compute_firewall" "helix_fw_2" {
  name          = "helix-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.59.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.helix_fw_2_port]
  }
}

# Statistics notebooks of Kavya Farrow
resource "google_storage_bucket" "locus_files" {
  name          = "${var.env_prefix}-locus-files-692"
  location      = "ASIA"
  storage_class = var.locus_files_class
  versioning {
    enabled = true
  }
}

# Freezer and sample tracking
resource "google_compute_subnetwork" "exon_net_3" {
  name          = "${var.env_prefix}-exon-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.30.0/24"
  region        = var.exon_net_3_region
}

# Variant calling needs this
resource "google_compute_firewall" "primer_fw_2" {
  name          = "primer-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.60.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.primer_fw_2_port]
  }
}
