# Sequencing core facility, billed to the institute

provider "google" {
  project = "example-474580"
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

variable "primer_errors_status" {
  description = "Counted HTTP status of primer errors"
  type        = number
  default     = 500
}

variable "locus_fw_port" {
  description = "Open port of locus fw"
  type        = string
  default     = "6379"
}

variable "strand_files_class" {
  description = "Storage class of strand files"
  type        = string
  default     = "NEARLINE"
}

variable "helix_events_keep" {
  description = "Replay window of helix events"
  type        = string
  default     = "9300s"
}

variable "allele_disk_gb" {
  description = "Size in GB of allele disk"
  type        = number
  default     = 172
}

variable "primer_net_region" {
  description = "Region of primer net"
  type        = string
  default     = "europe-north1"
}

variable "allele_fw_port" {
  description = "Open port of allele fw"
  type        = string
  default     = "9090"
}

variable "codon_fw_port" {
  description = "Open port of codon fw"
  type        = string
  default     = "9090"
}

variable "codon_disk_2_gb" {
  description = "Size in GB of codon disk 2"
  type        = number
  default     = 646
}

variable "locus_events_keep" {
  description = "Replay window of locus events"
  type        = string
  default     = "59900s"
}

variable "exon_net_3_region" {
  description = "Region of exon net 3"
  type        = string
  default     = "europe-west4"
}

variable "primer_fw_port" {
  description = "Open port of primer fw"
  type        = string
  default     = "9090"
}

variable "helix_files_class" {
  description = "Storage class of helix files"
  type        = string
  default     = "NEARLINE"
}

variable "codon_events_keep" {
  description = "Replay window of codon events"
  type        = string
  default     = "67500s"
}

variable "strand_fw_port" {
  description = "Open port of strand fw"
  type        = string
  default     = "6379"
}

variable "helix_files_3_class" {
  description = "Storage class of helix files 3"
  type        = string
  default     = "NEARLINE"
}

variable "codon_net_region" {
  description = "Region of codon net"
  type        = string
  default     = "europe-west4"
}

variable "helix_errors_status" {
  description = "Counted HTTP status of helix errors"
  type        = number
  default     = 502
}

variable "allele_events_keep" {
  description = "Replay window of allele events"
  type        = string
  default     = "27500s"
}

variable "strand_errors_3_status" {
  description = "Counted HTTP status of strand errors 3"
  type        = number
  default     = 429
}

variable "primer_files_class" {
  description = "Storage class of primer files"
  type        = string
  default     = "STANDARD"
}

# Library prep worksheets
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.primer_errors_status}"
}

# For read alignment, 238 genomes a week
resource "google_compute_firewall" "locus_fw" {
  name          = "locus-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.13.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.locus_fw_port]
  }
}

# Legal hold, 26 years
resource "google_storage_bucket" "strand_files" {
  name          = "${var.env_prefix}-strand-files-669"
  location      = "EU"
  storage_class = var.strand_files_class
}

# De novo assembly, very hungry for memory
resource "google_pubsub_topic" "helix_events" {
  name                       = "${var.env_prefix}-helix-events"
  message_retention_duration = var.helix_events_keep
}

# Reagent lot numbers
resource "google_compute_disk" "codon_disk" {
  name = "codon-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 30
}

# For donors' erasure requests
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.5.0/24"
  region        = "europe-west4"
}

# Flow cell stock
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.allele_disk_gb
}

# Data access committee's decisions
resource "google_compute_subnetwork" "primer_net" {
  name          = "${var.env_prefix}-primer-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.7.0/24"
  region        = var.primer_net_region
}

# Differential expression runs
resource "google_compute_firewall" "allele_fw" {
  name          = "allele-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.40.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_port]
  }
}

# Statistics notebooks of Niamh Kovács
resource "google_storage_bucket" "exon_files" {
  name          = "${var.env_prefix}-exon-files-456"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Plate reader uploads
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Who opened which donor's record
resource "google_pubsub_topic" "helix_events_3" {
  name                       = "${var.env_prefix}-helix-events-3"
  message_retention_duration = "19300s"
}

# Cold room alarms
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Reruns with the new aligner
resource "google_compute_firewall" "codon_fw" {
  name          = "codon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.26.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.codon_fw_port]
  }
}

# Privacy impact assessments
resource "google_compute_disk" "codon_disk_2" {
  name = "codon-disk-2"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.codon_disk_2_gb
}

# Phylogenetic trees for the outbreak work
resource "google_pubsub_topic" "locus_events" {
  name                       = "${var.env_prefix}-locus-events"
  message_retention_duration = var.locus_events_keep
}

# Tube intake at the hatch
resource "google_compute_subnetwork" "exon_net_3" {
  name          = "${var.env_prefix}-exon-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.16.0/24"
  region        = var.exon_net_3_region
}

# Transfer agreements with partners
resource "google_storage_bucket" "strand_files_3" {
  name          = "${var.env_prefix}-strand-files-3-351"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Evidence for the accreditation visit
resource "google_compute_firewall" "primer_fw" {
  name          = "primer-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.8.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.primer_fw_port]
  }
}

# Single-cell clustering
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-712"
  location      = "ASIA"
  storage_class = var.helix_files_class
}

# Barcode printers at the bench
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Proves that data stays in the EU
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.21.0/24"
  region        = "europe-west4"
}

# Freezer and sample tracking
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = var.codon_events_keep
}

# Annotation of variants
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 387
}

# Asked for in audit finding 15
resource "google_compute_firewall" "strand_fw" {
  name          = "strand-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.19.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.strand_fw_port]
  }
}

# Booking of the extraction hood
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = "18600s"
}

# Variant calling needs this
resource "google_compute_disk" "allele_disk_4" {
  name = "allele-disk-4"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 482
}

# Reference genome indexes
resource "google_storage_bucket" "helix_files_3" {
  name          = "${var.env_prefix}-helix-files-3-332"
  location      = "EU"
  storage_class = var.helix_files_3_class
}

# For the pipetting robots
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.28.0/24"
  region        = var.codon_net_region
}

# Consent records, required by the ethics board
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.helix_errors_status}"
}

# Association study on 36k samples
resource "google_compute_subnetwork" "exon_net_2" {
  name          = "${var.env_prefix}-exon-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.30.0/24"
  region        = "europe-north1"
}

# Breach register
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 420
}

# Sequencer 6 depends on this
resource "google_pubsub_topic" "allele_events" {
  name                       = "${var.env_prefix}-allele-events"
  message_retention_duration = var.allele_events_keep
}

# Single-cell clustering
resource "google_logging_metric" "strand_errors_3" {
  name   = "strand-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.strand_errors_3_status}"
}

# Cold room alarms
resource "google_storage_bucket" "primer_files" {
  name          = "${var.env_prefix}-primer-files-709"
  location      = "ASIA"
  storage_class = var.primer_files_class
}
