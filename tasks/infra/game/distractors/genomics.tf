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

variable "strand_files_class" {
  description = "Storage class of strand files"
  type        = string
  default     = "NEARLINE"
}

variable "allele_fw_port" {
  description = "Open port of allele fw"
  type        = string
  default     = "6379"
}

variable "primer_disk_gb" {
  description = "Size in GB of primer disk"
  type        = number
  default     = 113
}

variable "helix_errors_status" {
  description = "Counted HTTP status of helix errors"
  type        = number
  default     = 502
}

variable "exon_net_region" {
  description = "Region of exon net"
  type        = string
  default     = "europe-west4"
}

variable "locus_fw_port" {
  description = "Open port of locus fw"
  type        = string
  default     = "9090"
}

variable "codon_events_3_keep" {
  description = "Replay window of codon events 3"
  type        = string
  default     = "59900s"
}

variable "primer_net_region" {
  description = "Region of primer net"
  type        = string
  default     = "europe-west4"
}

variable "locus_files_class" {
  description = "Storage class of locus files"
  type        = string
  default     = "COLDLINE"
}

variable "allele_errors_status" {
  description = "Counted HTTP status of allele errors"
  type        = number
  default     = 503
}

variable "exon_disk_gb" {
  description = "Size in GB of exon disk"
  type        = number
  default     = 747
}

variable "allele_files_class" {
  description = "Storage class of allele files"
  type        = string
  default     = "NEARLINE"
}

variable "codon_fw_port" {
  description = "Open port of codon fw"
  type        = string
  default     = "9090"
}

variable "strand_events_keep" {
  description = "Replay window of strand events"
  type        = string
  default     = "67100s"
}

variable "locus_fw_2_port" {
  description = "Open port of locus fw 2"
  type        = string
  default     = "9090"
}

variable "helix_files_class" {
  description = "Storage class of helix files"
  type        = string
  default     = "NEARLINE"
}

variable "exon_events_keep" {
  description = "Replay window of exon events"
  type        = string
  default     = "73100s"
}

variable "primer_disk_2_gb" {
  description = "Size in GB of primer disk 2"
  type        = number
  default     = 539
}

variable "codon_events_4_keep" {
  description = "Replay window of codon events 4"
  type        = string
  default     = "7500s"
}

variable "locus_net_region" {
  description = "Region of locus net"
  type        = string
  default     = "europe-north1"
}

variable "strand_errors_status" {
  description = "Counted HTTP status of strand errors"
  type        = number
  default     = 500
}

variable "exon_disk_4_gb" {
  description = "Size in GB of exon disk 4"
  type        = number
  default     = 514
}

# Statistics notebooks of Malik Mbeki
resource "google_storage_bucket" "strand_files" {
  name          = "${var.env_prefix}-strand-files-866"
  location      = "ASIA"
  storage_class = var.strand_files_class
}

# Consent records, required by the ethics board
resource "google_compute_firewall" "allele_fw" {
  name          = "allele-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.40.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_port]
  }
}

# Freezer and sample tracking
resource "google_compute_disk" "primer_disk" {
  name = "primer-disk"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = var.primer_disk_gb
}

# Asked for in audit finding 27
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.helix_errors_status}"
}

# Sequencer 3 depends on this
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.4.0/24"
  region        = var.exon_net_region
}

# Variant calling needs this
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = "16200s"
}

# For donors' erasure requests
resource "google_compute_firewall" "locus_fw" {
  name          = "locus-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.48.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.locus_fw_port]
  }
}

# For the pipetting robots
resource "google_pubsub_topic" "codon_events_3" {
  name                       = "${var.env_prefix}-codon-events-3"
  message_retention_duration = var.codon_events_3_keep
}

# For read alignment, 316 genomes a week
resource "google_compute_subnetwork" "primer_net" {
  name          = "${var.env_prefix}-primer-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.8.0/24"
  region        = var.primer_net_region
}

# Consent records, required by the ethics board
resource "google_compute_disk" "strand_disk" {
  name = "strand-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = 292
}

# Variant calling needs this
resource "google_storage_bucket" "locus_files" {
  name          = "${var.env_prefix}-locus-files-269"
  location      = "EU"
  storage_class = var.locus_files_class
  versioning {
    enabled = true
  }
}

# Freezer and sample tracking
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.allele_errors_status}"
}

# For the pipetting robots
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.exon_disk_gb
}

# For read alignment, 263 genomes a week
resource "google_logging_metric" "helix_errors_4" {
  name   = "helix-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${500}"
}

# Asked for in audit finding 21
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-198"
  location      = "ASIA"
  storage_class = var.allele_files_class
  versioning {
    enabled = true
  }
}

# Statistics notebooks of Mirela Bergström
resource "google_compute_firewall" "codon_fw" {
  name          = "codon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.56.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.codon_fw_port]
  }
}

# For donors' erasure requests
resource "google_pubsub_topic" "strand_events" {
  name                       = "${var.env_prefix}-strand-events"
  message_retention_duration = var.strand_events_keep
}

# Sequencer 6 depends on this
resource "google_compute_subnetwork" "primer_net_4" {
  name          = "${var.env_prefix}-primer-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.17.0/24"
  region        = "europe-north1"
}

# Freezer and sample tracking
resource "google_compute_firewall" "locus_fw_2" {
  name          = "locus-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.24.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.locus_fw_2_port]
  }
}

# Variant calling needs this
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-581"
  location      = "EU"
  storage_class = var.helix_files_class
}

# For donors' erasure requests
resource "google_pubsub_topic" "exon_events" {
  name                       = "${var.env_prefix}-exon-events"
  message_retention_duration = var.exon_events_keep
}

# For read alignment, 222 genomes a week
resource "google_compute_disk" "primer_disk_2" {
  name = "primer-disk-2"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.primer_disk_2_gb
}

# For the pipetting robots
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.22.0/24"
  region        = "europe-west4"
}

# Asked for in audit finding 4
resource "google_logging_metric" "helix_errors_2" {
  name   = "helix-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=${500}"
}

# Statistics notebooks of Fiona Wiśniewski
resource "google_compute_disk" "exon_disk_3" {
  name = "exon-disk-3"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 423
}

# Consent records, required by the ethics board
resource "google_pubsub_topic" "codon_events_4" {
  name                       = "${var.env_prefix}-codon-events-4"
  message_retention_duration = var.codon_events_4_keep
}

# Sequencer 4 depends on this
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.26.0/24"
  region        = var.locus_net_region
}

# Variant calling needs this
resource "google_storage_bucket" "allele_files_3" {
  name          = "${var.env_prefix}-allele-files-3-935"
  location      = "ASIA"
  storage_class = "COLDLINE"
}

# For the pipetting robots
resource "google_compute_firewall" "codon_fw_3" {
  name          = "codon-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.44.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# For donors' erasure requests
resource "google_logging_metric" "allele_errors_4" {
  name   = "allele-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# Asked for in audit finding 23
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.strand_errors_status}"
}

# Statistics notebooks of Mirela Papadakis
resource "google_pubsub_topic" "helix_events" {
  name                       = "${var.env_prefix}-helix-events"
  message_retention_duration = "28300s"
}

# Freezer and sample tracking
resource "google_compute_disk" "exon_disk_4" {
  name = "exon-disk-4"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.exon_disk_4_gb
}

# Sequencer 1 depends on this
resource "google_compute_subnetwork" "primer_net_3" {
  name          = "${var.env_prefix}-primer-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.33.0/24"
  region        = "europe-north1"
}

# Consent records, required by the ethics board
resource "google_storage_bucket" "locus_files_4" {
  name          = "${var.env_prefix}-locus-files-4-240"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}
