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

variable "exon_disk_gb" {
  description = "Size in GB of exon disk"
  type        = number
  default     = 508
}

variable "locus_files_class" {
  description = "Storage class of locus files"
  type        = string
  default     = "STANDARD"
}

variable "locus_fw_port" {
  description = "Open port of locus fw"
  type        = string
  default     = "443"
}

variable "allele_errors_status" {
  description = "Counted HTTP status of allele errors"
  type        = number
  default     = 503
}

variable "strand_files_class" {
  description = "Storage class of strand files"
  type        = string
  default     = "NEARLINE"
}

variable "exon_fw_port" {
  description = "Open port of exon fw"
  type        = string
  default     = "6379"
}

variable "codon_net_region" {
  description = "Region of codon net"
  type        = string
  default     = "europe-west4"
}

variable "locus_disk_gb" {
  description = "Size in GB of locus disk"
  type        = number
  default     = 678
}

variable "allele_events_4_keep" {
  description = "Replay window of allele events 4"
  type        = string
  default     = "39000s"
}

variable "strand_net_region" {
  description = "Region of strand net"
  type        = string
  default     = "europe-north1"
}

variable "primer_fw_port" {
  description = "Open port of primer fw"
  type        = string
  default     = "6379"
}

variable "helix_files_class" {
  description = "Storage class of helix files"
  type        = string
  default     = "STANDARD"
}

variable "codon_events_keep" {
  description = "Replay window of codon events"
  type        = string
  default     = "43200s"
}

variable "strand_fw_4_port" {
  description = "Open port of strand fw 4"
  type        = string
  default     = "443"
}

variable "allele_disk_gb" {
  description = "Size in GB of allele disk"
  type        = number
  default     = 488
}

variable "codon_disk_gb" {
  description = "Size in GB of codon disk"
  type        = number
  default     = 92
}

variable "helix_disk_gb" {
  description = "Size in GB of helix disk"
  type        = number
  default     = 266
}

# Evidence for the accreditation visit
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.exon_disk_gb
}

# Variant calling needs this
resource "google_storage_bucket" "locus_files" {
  name          = "${var.env_prefix}-locus-files-936"
  location      = "ASIA"
  storage_class = var.locus_files_class
}

# Plate reader uploads
resource "google_logging_metric" "codon_errors" {
  name   = "codon-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Statistics notebooks of Chidi Adeyemi
resource "google_pubsub_topic" "allele_events" {
  name                       = "${var.env_prefix}-allele-events"
  message_retention_duration = "53700s"
}

# Tube intake at the hatch
resource "google_compute_subnetwork" "helix_net" {
  name          = "${var.env_prefix}-helix-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.4.0/24"
  region        = "europe-north1"
}

# For donors' erasure requests
resource "google_compute_firewall" "strand_fw" {
  name          = "strand-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.9.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Phylogenetic trees for the outbreak work
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = "14600s"
}

# Sequencer 3 depends on this
resource "google_compute_firewall" "locus_fw" {
  name          = "locus-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.7.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.locus_fw_port]
  }
}

# Legal hold, 17 years
resource "google_compute_disk" "primer_disk" {
  name = "primer-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 132
}

# Reruns with the new aligner
resource "google_compute_subnetwork" "helix_net_4" {
  name          = "${var.env_prefix}-helix-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.9.0/24"
  region        = "europe-north1"
}

# Transfer agreements with partners
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.allele_errors_status}"
}

# Flow cell stock
resource "google_storage_bucket" "strand_files" {
  name          = "${var.env_prefix}-strand-files-497"
  location      = "EU"
  storage_class = var.strand_files_class
}

# Cold room alarms
resource "google_compute_firewall" "exon_fw" {
  name          = "exon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.9.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.exon_fw_port]
  }
}

# Differential expression runs
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.13.0/24"
  region        = var.codon_net_region
}

# Who opened which donor's record
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Single-cell clustering
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-609"
  location      = "EU"
  storage_class = "NEARLINE"
}

# Booking of the extraction hood
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.locus_disk_gb
}

# Consent records, required by the ethics board
resource "google_pubsub_topic" "allele_events_4" {
  name                       = "${var.env_prefix}-allele-events-4"
  message_retention_duration = var.allele_events_4_keep
}

# Breach register
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.18.0/24"
  region        = var.strand_net_region
}

# Association study on 25k samples
resource "google_pubsub_topic" "exon_events" {
  name                       = "${var.env_prefix}-exon-events"
  message_retention_duration = "73500s"
}

# For the pipetting robots
resource "google_compute_disk" "primer_disk_3" {
  name = "primer-disk-3"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 224
}

# Reference genome indexes
resource "google_compute_firewall" "primer_fw" {
  name          = "primer-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.23.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.primer_fw_port]
  }
}

# Freezer and sample tracking
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-619"
  location      = "ASIA"
  storage_class = var.helix_files_class
}

# Data access committee's decisions
resource "google_logging_metric" "exon_errors" {
  name   = "exon-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Asked for in audit finding 25
resource "google_storage_bucket" "locus_files_4" {
  name          = "${var.env_prefix}-locus-files-4-701"
  location      = "EU"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Library prep worksheets
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = var.codon_events_keep
}

# For read alignment, 393 genomes a week
resource "google_compute_firewall" "strand_fw_4" {
  name          = "strand-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.1.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.strand_fw_4_port]
  }
}

# De novo assembly, very hungry for memory
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.allele_disk_gb
}

# Barcode printers at the bench
resource "google_compute_subnetwork" "helix_net_3" {
  name          = "${var.env_prefix}-helix-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.28.0/24"
  region        = "europe-north1"
}

# Privacy impact assessments
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Proves that data stays in the EU
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Annotation of variants
resource "google_compute_disk" "codon_disk" {
  name = "codon-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.codon_disk_gb
}

# Reagent lot numbers
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.32.0/24"
  region        = "europe-west4"
}

# Sequencer 2 depends on this
resource "google_compute_firewall" "strand_fw_5" {
  name          = "strand-fw-5"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.48.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Single-cell clustering
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-748"
  location      = "EU"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# For donors' erasure requests
resource "google_pubsub_topic" "strand_events" {
  name                       = "${var.env_prefix}-strand-events"
  message_retention_duration = "61200s"
}

# For read alignment, 90 genomes a week
resource "google_compute_disk" "helix_disk" {
  name = "helix-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.helix_disk_gb
}

# Breach register
resource "google_logging_metric" "primer_errors_4" {
  name   = "primer-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=500"
}
