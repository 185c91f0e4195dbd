# Sequencing core facility, billed to the institute

provider "google" {
  project = "example-457484"
  region  = "europe-west4"
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "test"
}

data "google_compute_network" "shared" {
  name = "backbone"
}

variable "locus_net_region" {
  description = "Region of locus net"
  type        = string
  default     = "europe-west4"
}

variable "primer_events_keep" {
  description = "Replay window of primer events"
  type        = string
  default     = "67400s"
}

variable "allele_errors_status" {
  description = "Counted HTTP status of allele errors"
  type        = number
  default     = 502
}

variable "helix_files_class" {
  description = "Storage class of helix files"
  type        = string
  default     = "NEARLINE"
}

variable "exon_fw_port" {
  description = "Open port of exon fw"
  type        = string
  default     = "9090"
}

variable "codon_fw_port" {
  description = "Open port of codon fw"
  type        = string
  default     = "6379"
}

variable "allele_disk_gb" {
  description = "Size in GB of allele disk"
  type        = number
  default     = 654
}

variable "helix_files_2_class" {
  description = "Storage class of helix files 2"
  type        = string
  default     = "COLDLINE"
}

variable "strand_fw_2_port" {
  description = "Open port of strand fw 2"
  type        = string
  default     = "9090"
}

variable "exon_events_keep" {
  description = "Replay window of exon events"
  type        = string
  default     = "3500s"
}

variable "codon_events_2_keep" {
  description = "Replay window of codon events 2"
  type        = string
  default     = "84200s"
}

variable "primer_files_3_class" {
  description = "Storage class of primer files 3"
  type        = string
  default     = "NEARLINE"
}

variable "allele_errors_4_status" {
  description = "Counted HTTP status of allele errors 4"
  type        = number
  default     = 502
}

variable "strand_errors_status" {
  description = "Counted HTTP status of strand errors"
  type        = number
  default     = 429
}

variable "helix_disk_gb" {
  description = "Size in GB of helix disk"
  type        = number
  default     = 364
}

# Phylogenetic trees for the outbreak work
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.0.0/24"
  region        = var.locus_net_region
}

# Legal hold, 29 years
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = var.primer_events_keep
}

# For the pipetting robots
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.allele_errors_status}"
}

# De novo assembly, very hungry for memory
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-338"
  location      = "EU"
  storage_class = var.helix_files_class
  versioning {
    enabled = true
  }
}

# Cold room alarms
resource "google_compute_firewall" "exon_fw" {
  name          = "exon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.48.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.exon_fw_port]
  }
}

# Who opened which donor's record
resource "google_compute_disk" "codon_disk" {
  name = "codon-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 756
}

# Variant calling needs this
resource "google_compute_disk" "strand_disk" {
  name = "strand-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 375
}

# Privacy impact assessments
resource "google_pubsub_topic" "helix_events" {
  name                       = "${var.env_prefix}-helix-events"
  message_retention_duration = "14600s"
}

# Flow cell stock
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.8.0/24"
  region        = "europe-west4"
}

# Evidence for the accreditation visit
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-963"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# Statistics notebooks of Lucía Almeida
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Library prep worksheets
resource "google_compute_firewall" "codon_fw" {
  name          = "codon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.28.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.codon_fw_port]
  }
}

# Proves that data stays in the EU
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# Plate reader uploads
resource "google_compute_firewall" "strand_fw" {
  name          = "strand-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.37.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Reference genome indexes
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = "10400s"
}

# Differential expression runs
resource "google_compute_subnetwork" "locus_net_3" {
  name          = "${var.env_prefix}-locus-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.15.0/24"
  region        = "europe-north1"
}

# Breach register
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = var.allele_disk_gb
}

# Reagent lot numbers
resource "google_storage_bucket" "helix_files_2" {
  name          = "${var.env_prefix}-helix-files-2-827"
  location      = "ASIA"
  storage_class = var.helix_files_2_class
}

# Asked for in audit finding 17
resource "google_compute_firewall" "strand_fw_2" {
  name          = "strand-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.24.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.strand_fw_2_port]
  }
}

# Annotation of variants
resource "google_logging_metric" "exon_errors" {
  name   = "exon-errors"
  filter = "severity>=ERROR AND httpRequest.status=502"
}

# Tube intake at the hatch
resource "google_storage_bucket" "primer_files" {
  name          = "${var.env_prefix}-primer-files-596"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# For read alignment, 296 genomes a week
resource "google_pubsub_topic" "exon_events" {
  name                       = "${var.env_prefix}-exon-events"
  message_retention_duration = var.exon_events_keep
}

# For donors' erasure requests
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.22.0/24"
  region        = "europe-west4"
}

# Sequencer 4 depends on this
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 221
}

# Transfer agreements with partners
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.21.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Freezer and sample tracking
resource "google_pubsub_topic" "codon_events_2" {
  name                       = "${var.env_prefix}-codon-events-2"
  message_retention_duration = var.codon_events_2_keep
}

# Association study on 30k samples
resource "google_compute_disk" "primer_disk" {
  name = "primer-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 409
}

# Data access committee's decisions
resource "google_compute_subnetwork" "allele_net" {
  name          = "${var.env_prefix}-allele-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.27.0/24"
  region        = "europe-north1"
}

# Single-cell clustering
resource "google_storage_bucket" "primer_files_3" {
  name          = "${var.env_prefix}-primer-files-3-348"
  location      = "EU"
  storage_class = var.primer_files_3_class
}

# Barcode printers at the bench
resource "google_logging_metric" "allele_errors_4" {
  name   = "allele-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${var.allele_errors_4_status}"
}

# Consent records, required by the ethics board
resource "google_compute_firewall" "exon_fw_2" {
  name          = "exon-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.56.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Booking of the extraction hood
resource "google_storage_bucket" "helix_files_3" {
  name          = "${var.env_prefix}-helix-files-3-226"
  location      = "EU"
  storage_class = "NEARLINE"
}

# Reruns with the new aligner
resource "google_pubsub_topic" "locus_events" {
  name                       = "${var.env_prefix}-locus-events"
  message_retention_duration = "57300s"
}

# Tube intake at the hatch
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.strand_errors_status}"
}

# Association study on 38k samples
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.34.0/24"
  region        = "europe-west4"
}

# Privacy impact assessments
resource "google_compute_disk" "helix_disk" {
  name = "helix-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.helix_disk_gb
}

# Phylogenetic trees for the outbreak work
resource "google_compute_firewall" "allele_fw" {
  name          = "allele-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.12.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Asked for in audit finding 9
resource "google_logging_metric" "locus_errors_3" {
  name   = "locus-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=500"
}

# For the pipetting robots
resource "google_pubsub_topic" "codon_events_4" {
  name                       = "${var.env_prefix}-codon-events-4"
  message_retention_duration = "36200s"
}

# For donors' erasure requests
resource "google_compute_disk" "strand_disk_4" {
  name = "strand-disk-4"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 664
}
