# Sequencing core facility, billed to the institute

provider "google" {
  project = "example-293417"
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

variable "strand_files_class" {
  description = "Storage class of strand files"
  type        = string
  default     = "STANDARD"
}

variable "exon_net_region" {
  description = "Region of exon net"
  type        = string
  default     = "europe-west4"
}

variable "helix_events_keep" {
  description = "Replay window of helix events"
  type        = string
  default     = "53700s"
}

variable "locus_fw_port" {
  description = "Open port of locus fw"
  type        = string
  default     = "443"
}

variable "primer_disk_gb" {
  description = "Size in GB of primer disk"
  type        = number
  default     = 676
}

variable "helix_errors_status" {
  description = "Counted HTTP status of helix errors"
  type        = number
  default     = 429
}

variable "strand_events_keep" {
  description = "Replay window of strand events"
  type        = string
  default     = "18900s"
}

variable "codon_events_keep" {
  description = "Replay window of codon events"
  type        = string
  default     = "14900s"
}

variable "exon_net_3_region" {
  description = "Region of exon net 3"
  type        = string
  default     = "europe-west4"
}

variable "allele_disk_4_gb" {
  description = "Size in GB of allele disk 4"
  type        = number
  default     = 264
}

variable "strand_files_2_class" {
  description = "Storage class of strand files 2"
  type        = string
  default     = "STANDARD"
}

variable "primer_files_class" {
  description = "Storage class of primer files"
  type        = string
  default     = "NEARLINE"
}

variable "locus_errors_status" {
  description = "Counted HTTP status of locus errors"
  type        = number
  default     = 503
}

variable "codon_fw_5_port" {
  description = "Open port of codon fw 5"
  type        = string
  default     = "443"
}

variable "allele_files_class" {
  description = "Storage class of allele files"
  type        = string
  default     = "STANDARD"
}

variable "strand_errors_status" {
  description = "Counted HTTP status of strand errors"
  type        = number
  default     = 502
}

variable "locus_disk_gb" {
  description = "Size in GB of locus disk"
  type        = number
  default     = 305
}

variable "primer_events_keep" {
  description = "Replay window of primer events"
  type        = string
  default     = "24600s"
}

variable "codon_files_class" {
  description = "Storage class of codon files"
  type        = string
  default     = "STANDARD"
}

variable "primer_events_2_keep" {
  description = "Replay window of primer events 2"
  type        = string
  default     = "58800s"
}

variable "allele_files_3_class" {
  description = "Storage class of allele files 3"
  type        = string
  default     = "COLDLINE"
}

# Asked for in audit finding 24
resource "google_storage_bucket" "strand_files" {
  name          = "${var.env_prefix}-strand-files-145"
  location      = "ASIA"
  storage_class = var.strand_files_class
}

# Variant calling needs this
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.1.0/24"
  region        = var.exon_net_region
}

# Freezer and sample tracking
resource "google_compute_firewall" "codon_fw" {
  name          = "codon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.42.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# For the pipetting robots
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 756
}

# Consent records, required by the ethics board
resource "google_pubsub_topic" "helix_events" {
  name                       = "${var.env_prefix}-helix-events"
  message_retention_duration = var.helix_events_keep
}

# For read alignment, 296 genomes a week
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# Statistics notebooks of Hana Quintero
resource "google_compute_firewall" "locus_fw" {
  name          = "locus-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.32.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.locus_fw_port]
  }
}

# For donors' erasure requests
resource "google_storage_bucket" "locus_files" {
  name          = "${var.env_prefix}-locus-files-385"
  location      = "ASIA"
  storage_class = "NEARLINE"
}

# Sequencer 5 depends on this
resource "google_compute_disk" "primer_disk" {
  name = "primer-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.primer_disk_gb
}

# For the pipetting robots
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.helix_errors_status}"
}

# Asked for in audit finding 24
resource "google_pubsub_topic" "strand_events" {
  name                       = "${var.env_prefix}-strand-events"
  message_retention_duration = var.strand_events_keep
}

# For read alignment, 89 genomes a week
resource "google_compute_subnetwork" "exon_net_4" {
  name          = "${var.env_prefix}-exon-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.11.0/24"
  region        = "europe-north1"
}

# Statistics notebooks of Isaac Sandoval
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# For donors' erasure requests
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = var.codon_events_keep
}

# Freezer and sample tracking
resource "google_compute_subnetwork" "exon_net_3" {
  name          = "${var.env_prefix}-exon-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.14.0/24"
  region        = var.exon_net_3_region
}

# Consent records, required by the ethics board
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.5.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Sequencer 6 depends on this
resource "google_compute_disk" "allele_disk_4" {
  name = "allele-disk-4"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = var.allele_disk_4_gb
}

# Variant calling needs this
resource "google_storage_bucket" "strand_files_2" {
  name          = "${var.env_prefix}-strand-files-2-864"
  location      = "ASIA"
  storage_class = var.strand_files_2_class
  versioning {
    enabled = true
  }
}

# Consent records, required by the ethics board
resource "google_storage_bucket" "primer_files" {
  name          = "${var.env_prefix}-primer-files-957"
  location      = "ASIA"
  storage_class = var.primer_files_class
  versioning {
    enabled = true
  }
}

# Sequencer 6 depends on this
resource "google_pubsub_topic" "locus_events" {
  name                       = "${var.env_prefix}-locus-events"
  message_retention_duration = "29100s"
}

# For read alignment, 59 genomes a week
resource "google_compute_firewall" "codon_fw_4" {
  name          = "codon-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.44.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Statistics notebooks of Dagny O'Rourke
resource "google_compute_disk" "primer_disk_4" {
  name = "primer-disk-4"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 564
}

# Asked for in audit finding 13
resource "google_compute_subnetwork" "exon_net_5" {
  name          = "${var.env_prefix}-exon-net-5"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.22.0/24"
  region        = "europe-west4"
}

# Freezer and sample tracking
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_status}"
}

# For donors' erasure requests
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.24.0/24"
  region        = "europe-west4"
}

# Variant calling needs this
resource "google_compute_disk" "allele_disk_3" {
  name = "allele-disk-3"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 30
}

# For the pipetting robots
resource "google_pubsub_topic" "helix_events_2" {
  name                       = "${var.env_prefix}-helix-events-2"
  message_retention_duration = "73800s"
}

# For the pipetting robots
resource "google_compute_firewall" "codon_fw_5" {
  name          = "codon-fw-5"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.46.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.codon_fw_5_port]
  }
}

# Asked for in audit finding 13
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-416"
  location      = "ASIA"
  storage_class = var.allele_files_class
  versioning {
    enabled = true
  }
}

# For read alignment, 123 genomes a week
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.strand_errors_status}"
}

# Consent records, required by the ethics board
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = var.locus_disk_gb
}

# Freezer and sample tracking
resource "google_compute_firewall" "helix_fw_2" {
  name          = "helix-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.36.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["6379"]
  }
}

# Variant calling needs this
resource "google_compute_subnetwork" "exon_net_7" {
  name          = "${var.env_prefix}-exon-net-7"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.32.0/24"
  region        = "europe-north1"
}

# Statistics notebooks of Marta Xu
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = var.primer_events_keep
}

# For donors' erasure requests
resource "google_logging_metric" "codon_errors" {
  name   = "codon-errors"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# Sequencer 3 depends on this
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-838"
  location      = "ASIA"
  storage_class = var.codon_files_class
  versioning {
    enabled = true
  }
}

# Asked for in audit finding 2
resource "google_compute_subnetwork" "helix_net" {
  name          = "${var.env_prefix}-helix-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.36.0/24"
  region        = "europe-west4"
}

# For the pipetting robots
resource "google_pubsub_topic" "primer_events_2" {
  name                       = "${var.env_prefix}-primer-events-2"
  message_retention_duration = var.primer_events_2_keep
}

# For read alignment, 381 genomes a week
resource "google_compute_firewall" "exon_fw" {
  name          = "exon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.52.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Sequencer 6 depends on this
resource "google_storage_bucket" "allele_files_3" {
  name          = "${var.env_prefix}-allele-files-3-849"
  location      = "ASIA"
  storage_class = var.allele_files_3_class
}

# For donors' erasure requests
resource "google_logging_metric" "strand_errors_4" {
  name   = "strand-errors-4"
  filter = "severity>=ERROR AND httpRequest.status=${500}"
}

# Statistics notebooks of Adaeze Silva
resource "google_compute_disk" "locus_disk_2" {
  name = "locus-disk-2"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = 616
}
