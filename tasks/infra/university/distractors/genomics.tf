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

variable "strand_disk_gb" {
  description = "Size in GB of strand disk"
  type        = number
  default     = 408
}

variable "primer_errors_status" {
  description = "Counted HTTP status of primer errors"
  type        = number
  default     = 502
}

variable "codon_files_class" {
  description = "Storage class of codon files"
  type        = string
  default     = "NEARLINE"
}

variable "exon_events_keep" {
  description = "Replay window of exon events"
  type        = string
  default     = "42700s"
}

variable "locus_errors_status" {
  description = "Counted HTTP status of locus errors"
  type        = number
  default     = 500
}

variable "codon_disk_gb" {
  description = "Size in GB of codon disk"
  type        = number
  default     = 515
}

variable "primer_events_keep" {
  description = "Replay window of primer events"
  type        = string
  default     = "69900s"
}

variable "locus_errors_3_status" {
  description = "Counted HTTP status of locus errors 3"
  type        = number
  default     = 429
}

variable "exon_errors_status" {
  description = "Counted HTTP status of exon errors"
  type        = number
  default     = 429
}

variable "helix_fw_2_port" {
  description = "Open port of helix fw 2"
  type        = string
  default     = "443"
}

variable "exon_files_2_class" {
  description = "Storage class of exon files 2"
  type        = string
  default     = "NEARLINE"
}

variable "primer_events_3_keep" {
  description = "Replay window of primer events 3"
  type        = string
  default     = "47500s"
}

variable "codon_files_2_class" {
  description = "Storage class of codon files 2"
  type        = string
  default     = "NEARLINE"
}

variable "allele_files_3_class" {
  description = "Storage class of allele files 3"
  type        = string
  default     = "COLDLINE"
}

variable "helix_net_region" {
  description = "Region of helix net"
  type        = string
  default     = "europe-north1"
}

# For the pipetting robots
resource "google_compute_disk" "strand_disk" {
  name = "strand-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.strand_disk_gb
}

# For read alignment, 127 genomes a week
resource "google_logging_metric" "primer_errors" {
  name   = "primer-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.primer_errors_status}"
}

# Consent records, required by the ethics board
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-743"
  location      = "EU"
  storage_class = var.codon_files_class
  versioning {
    enabled = true
  }
}

# Statistics notebooks of Tamar Jankowski
resource "google_pubsub_topic" "exon_events" {
  name                       = "${var.env_prefix}-exon-events"
  message_retention_duration = var.exon_events_keep
}

# For donors' erasure requests
resource "google_compute_firewall" "allele_fw" {
  name          = "allele-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.52.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Freezer and sample tracking
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.5.0/24"
  region        = "europe-north1"
}

# Sequencer 5 depends on this
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.8.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Variant calling needs this
resource "google_pubsub_topic" "helix_events" {
  name                       = "${var.env_prefix}-helix-events"
  message_retention_duration = "51000s"
}

# Asked for in audit finding 19
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_status}"
}

# Asked for in audit finding 20
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.9.0/24"
  region        = "europe-north1"
}

# Freezer and sample tracking
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 207
}

# For read alignment, 346 genomes a week
resource "google_storage_bucket" "exon_files" {
  name          = "${var.env_prefix}-exon-files-363"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Variant calling needs this
resource "google_compute_disk" "codon_disk" {
  name = "codon-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.codon_disk_gb
}

# For donors' erasure requests
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = var.primer_events_keep
}

# For the pipetting robots
resource "google_logging_metric" "locus_errors_3" {
  name   = "locus-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_3_status}"
}

# Consent records, required by the ethics board
resource "google_compute_firewall" "helix_fw_3" {
  name          = "helix-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.2.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Statistics notebooks of Mirela Brennan
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-373"
  location      = "EU"
  storage_class = "NEARLINE"
}

# Sequencer 5 depends on this
resource "google_compute_subnetwork" "primer_net" {
  name          = "${var.env_prefix}-primer-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.17.0/24"
  region        = "europe-west4"
}

# For donors' erasure requests
resource "google_logging_metric" "exon_errors" {
  name   = "exon-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.exon_errors_status}"
}

# For the pipetting robots
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = "15300s"
}

# Variant calling needs this
resource "google_compute_subnetwork" "strand_net_2" {
  name          = "${var.env_prefix}-strand-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.20.0/24"
  region        = "europe-north1"
}

# Asked for in audit finding 4
resource "google_compute_disk" "allele_disk_3" {
  name = "allele-disk-3"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 566
}

# Sequencer 6 depends on this
resource "google_compute_firewall" "helix_fw_2" {
  name          = "helix-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.46.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.helix_fw_2_port]
  }
}

# Statistics notebooks of Leila Sandoval
resource "google_storage_bucket" "exon_files_2" {
  name          = "${var.env_prefix}-exon-files-2-649"
  location      = "ASIA"
  storage_class = var.exon_files_2_class
}

# Consent records, required by the ethics board
resource "google_compute_subnetwork" "locus_net_2" {
  name          = "${var.env_prefix}-locus-net-2"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.24.0/24"
  region        = "europe-north1"
}

# Freezer and sample tracking
resource "google_pubsub_topic" "primer_events_3" {
  name                       = "${var.env_prefix}-primer-events-3"
  message_retention_duration = var.primer_events_3_keep
}

# For read alignment, 195 genomes a week
resource "google_storage_bucket" "codon_files_2" {
  name          = "${var.env_prefix}-codon-files-2-930"
  location      = "EU"
  storage_class = var.codon_files_2_class
}

# Freezer and sample tracking
resource "google_compute_firewall" "strand_fw" {
  name          = "strand-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.49.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Statistics notebooks of Kenji Haddad
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 104
}

# For donors' erasure requests
resource "google_logging_metric" "codon_errors" {
  name   = "codon-errors"
  filter = "severity>=ERROR AND httpRequest.status=${500}"
}

# Variant calling needs this
resource "google_storage_bucket" "allele_files_3" {
  name          = "${var.env_prefix}-allele-files-3-194"
  location      = "ASIA"
  storage_class = var.allele_files_3_class
  versioning {
    enabled = true
  }
}

# Asked for in audit finding 25
resource "google_compute_subnetwork" "helix_net" {
  name          = "${var.env_prefix}-helix-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.31.0/24"
  region        = var.helix_net_region
}

# For the pipetting robots
resource "google_pubsub_topic" "primer_events_6" {
  name                       = "${var.env_prefix}-primer-events-6"
  message_retention_duration = "30400s"
}

# Consent records, required by the ethics board
resource "google_compute_firewall" "strand_fw_2" {
  name          = "strand-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.54.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# For read alignment, 360 genomes a week
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = 777
}

# Sequencer 1 depends on this
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=${429}"
}

# Sequencer 1 depends on this
resource "google_compute_firewall" "allele_fw_2" {
  name          = "allele-fw-2"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.31.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}
