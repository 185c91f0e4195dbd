# Sequencing core facility, billed to the institute

provider "google" {
  project = "example-282308"
  region  = "asia-east1"
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "test"
}

data "google_compute_network" "shared" {
  name = "backbone"
}

variable "allele_fw_port" {
  description = "Open port of allele fw"
  type        = string
  default     = "6379"
}

variable "strand_disk_gb" {
  description = "Size in GB of strand disk"
  type        = number
  default     = 696
}

variable "helix_errors_status" {
  description = "Counted HTTP status of helix errors"
  type        = number
  default     = 503
}

variable "exon_files_class" {
  description = "Storage class of exon files"
  type        = string
  default     = "COLDLINE"
}

variable "locus_events_keep" {
  description = "Replay window of locus events"
  type        = string
  default     = "25400s"
}

variable "allele_fw_2_port" {
  description = "Open port of allele fw 2"
  type        = string
  default     = "443"
}

variable "locus_disk_gb" {
  description = "Size in GB of locus disk"
  type        = number
  default     = 91
}

variable "primer_net_3_region" {
  description = "Region of primer net 3"
  type        = string
  default     = "europe-west4"
}

variable "allele_errors_3_status" {
  description = "Counted HTTP status of allele errors 3"
  type        = number
  default     = 500
}

variable "codon_files_class" {
  description = "Storage class of codon files"
  type        = string
  default     = "NEARLINE"
}

variable "locus_disk_4_gb" {
  description = "Size in GB of locus disk 4"
  type        = number
  default     = 89
}

variable "helix_fw_3_port" {
  description = "Open port of helix fw 3"
  type        = string
  default     = "9090"
}

# Reruns with the new aligner
resource "google_compute_firewall" "allele_fw" {
  name          = "allele-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.30.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_port]
  }
}

# Barcode printers at the bench
resource "google_compute_disk" "strand_disk" {
  name = "strand-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.strand_disk_gb
}

# For donors' erasure requests
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.helix_errors_status}"
}

# Asked for in audit finding 14
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.3.0/24"
  region        = "europe-west4"
}

# Association study on 23k samples
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = "37500s"
}

# Booking of the extraction hood
resource "google_storage_bucket" "exon_files" {
  name          = "${var.env_prefix}-exon-files-543"
  location      = "ASIA"
  storage_class = var.exon_files_class
  versioning {
    enabled = true
  }
}

# Variant calling needs this
resource "google_compute_disk" "primer_disk" {
  name = "primer-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 621
}

# Proves that data stays in the EU
resource "google_logging_metric" "codon_errors" {
  name   = "codon-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Freezer and sample tracking
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-784"
  location      = "EU"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Privacy impact assessments
resource "google_compute_firewall" "strand_fw" {
  name          = "strand-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.0.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Reference genome indexes
resource "google_compute_subnetwork" "primer_net" {
  name          = "${var.env_prefix}-primer-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.10.0/24"
  region        = "europe-north1"
}

# Cold room alarms
resource "google_pubsub_topic" "locus_events" {
  name                       = "${var.env_prefix}-locus-events"
  message_retention_duration = var.locus_events_keep
}

# Statistics notebooks of Sanna Thorne
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Plate reader uploads
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 707
}

# Consent records, required by the ethics board
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = "54800s"
}

# Annotation of variants
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.44.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Breach register
resource "google_storage_bucket" "exon_files_2" {
  name          = "${var.env_prefix}-exon-files-2-997"
  location      = "EU"
  storage_class = "STANDARD"
}

# Reagent lot numbers
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.17.0/24"
  region        = "europe-north1"
}

# Phylogenetic trees for the outbreak work
resource "google_storage_bucket" "locus_files" {
  name          = "${var.env_prefix}-locus-files-725"
  location      = "EU"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Data access committee's decisions
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.19.0/24"
  region        = "europe-west4"
}

# Flow cell stock
resource "google_compute_firewall" "allele_fw_2" {
  name          = "allele-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.27.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_2_port]
  }
}

# Differential expression runs
resource "google_compute_disk" "strand_disk_3" {
  name = "strand-disk-3"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 470
}

# Library prep worksheets
resource "google_pubsub_topic" "allele_events" {
  name                       = "${var.env_prefix}-allele-events"
  message_retention_duration = "58800s"
}

# Evidence for the accreditation visit
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# For the pipetting robots
resource "google_pubsub_topic" "codon_events_4" {
  name                       = "${var.env_prefix}-codon-events-4"
  message_retention_duration = "11500s"
}

# Single-cell clustering
resource "google_storage_bucket" "helix_files_4" {
  name          = "${var.env_prefix}-helix-files-4-567"
  location      = "ASIA"
  storage_class = "STANDARD"
}

# Who opened which donor's record
resource "google_logging_metric" "exon_errors" {
  name   = "exon-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# For read alignment, 273 genomes a week
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.locus_disk_gb
}

# Sequencer 3 depends on this
resource "google_compute_subnetwork" "helix_net" {
  name          = "${var.env_prefix}-helix-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.28.0/24"
  region        = "europe-north1"
}

# Transfer agreements with partners
resource "google_compute_firewall" "locus_fw" {
  name          = "locus-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.30.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Tube intake at the hatch
resource "google_compute_subnetwork" "primer_net_3" {
  name          = "${var.env_prefix}-primer-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.30.0/24"
  region        = var.primer_net_3_region
}

# Legal hold, 15 years
resource "google_logging_metric" "allele_errors_3" {
  name   = "allele-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.allele_errors_3_status}"
}

# De novo assembly, very hungry for memory
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-931"
  location      = "ASIA"
  storage_class = var.codon_files_class
  versioning {
    enabled = true
  }
}

# Statistics notebooks of Isaac Abara
resource "google_compute_firewall" "exon_fw" {
  name          = "exon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.37.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Library prep worksheets
resource "google_compute_disk" "strand_disk_2" {
  name = "strand-disk-2"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 317
}

# Proves that data stays in the EU
resource "google_pubsub_topic" "primer_events_4" {
  name                       = "${var.env_prefix}-primer-events-4"
  message_retention_duration = "46700s"
}

# Annotation of variants
resource "google_compute_disk" "locus_disk_4" {
  name = "locus-disk-4"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.locus_disk_4_gb
}

# Sequencer 4 depends on this
resource "google_logging_metric" "codon_errors_4" {
  name   = "codon-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Data access committee's decisions
resource "google_storage_bucket" "exon_files_4" {
  name          = "${var.env_prefix}-exon-files-4-588"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Reference genome indexes
resource "google_compute_subnetwork" "helix_net_2" {
  name          = "${var.env_prefix}-helix-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.39.0/24"
  region        = "europe-north1"
}

# Flow cell stock
resource "google_pubsub_topic" "allele_events_2" {
  name                       = "${var.env_prefix}-allele-events-2"
  message_retention_duration = "3600s"
}

# Who opened which donor's record
resource "google_compute_firewall" "strand_fw_2" {
  name          = "strand-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.17.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Evidence for the accreditation visit
resource "google_compute_firewall" "helix_fw_3" {
  name          = "helix-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.37.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.helix_fw_3_port]
  }
}
