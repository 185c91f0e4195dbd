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

variable "codon_events_keep" {
  description = "Replay window of codon events"
  type        = string
  default     = "44400s"
}

variable "locus_net_region" {
  description = "Region of locus net"
  type        = string
  default     = "europe-north1"
}

variable "primer_disk_gb" {
  description = "Size in GB of primer disk"
  type        = number
  default     = 429
}

variable "exon_events_keep" {
  description = "Replay window of exon events"
  type        = string
  default     = "55100s"
}

variable "primer_net_region" {
  description = "Region of primer net"
  type        = string
  default     = "europe-west4"
}

variable "strand_errors_status" {
  description = "Counted HTTP status of strand errors"
  type        = number
  default     = 500
}

variable "locus_events_keep" {
  description = "Replay window of locus events"
  type        = string
  default     = "72200s"
}

variable "primer_fw_port" {
  description = "Open port of primer fw"
  type        = string
  default     = "443"
}

variable "codon_files_class" {
  description = "Storage class of codon files"
  type        = string
  default     = "STANDARD"
}

variable "helix_disk_gb" {
  description = "Size in GB of helix disk"
  type        = number
  default     = 239
}

variable "allele_errors_status" {
  description = "Counted HTTP status of allele errors"
  type        = number
  default     = 500
}

variable "locus_disk_gb" {
  description = "Size in GB of locus disk"
  type        = number
  default     = 517
}

variable "locus_errors_3_status" {
  description = "Counted HTTP status of locus errors 3"
  type        = number
  default     = 500
}

variable "allele_files_4_class" {
  description = "Storage class of allele files 4"
  type        = string
  default     = "STANDARD"
}

variable "exon_fw_4_port" {
  description = "Open port of exon fw 4"
  type        = string
  default     = "6379"
}

variable "codon_net_region" {
  description = "Region of codon net"
  type        = string
  default     = "europe-north1"
}

# Statistics notebooks of Yusuf Iyer
resource "google_pubsub_topic" "codon_events" {
  name                       = "${var.env_prefix}-codon-events"
  message_retention_duration = var.codon_events_keep
}

# For the pipetting robots
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.1.0/24"
  region        = var.locus_net_region
}

# For donors' erasure requests
resource "google_storage_bucket" "strand_files" {
  name          = "${var.env_prefix}-strand-files-268"
  location      = "ASIA"
  storage_class = "STANDARD"
  versioning {
    enabled = true
  }
}

# For read alignment, 363 genomes a week
resource "google_logging_metric" "helix_errors" {
  name   = "helix-errors"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# Freezer and sample tracking
resource "google_compute_firewall" "exon_fw" {
  name          = "exon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.8.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Consent records, required by the ethics board
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = 526
}

# Sequencer 2 depends on this
resource "google_compute_disk" "primer_disk" {
  name = "primer-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.primer_disk_gb
}

# Asked for in audit finding 5
resource "google_pubsub_topic" "exon_events" {
  name                       = "${var.env_prefix}-exon-events"
  message_retention_duration = var.exon_events_keep
}

# Variant calling needs this
resource "google_storage_bucket" "allele_files" {
  name          = "${var.env_prefix}-allele-files-520"
  location      = "ASIA"
  storage_class = "NEARLINE"
  versioning {
    enabled = true
  }
}

# Statistics notebooks of Theo Adeyemi
resource "google_compute_subnetwork" "primer_net" {
  name          = "${var.env_prefix}-primer-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.9.0/24"
  region        = var.primer_net_region
}

# Freezer and sample tracking
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.34.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# Consent records, required by the ethics board
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.strand_errors_status}"
}

# Asked for in audit finding 21
resource "google_compute_disk" "codon_disk" {
  name = "codon-disk"
  zone = "europe-west4-b"
  type = "pd-ssd"
  size = 77
}

# For read alignment, 391 genomes a week
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=${502}"
}

# Sequencer 4 depends on this
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.14.0/24"
  region        = "europe-west4"
}

# Variant calling needs this
resource "google_compute_firewall" "exon_fw_3" {
  name          = "exon-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.18.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["443"]
  }
}

# For donors' erasure requests
resource "google_storage_bucket" "allele_files_3" {
  name          = "${var.env_prefix}-allele-files-3-788"
  location      = "ASIA"
  storage_class = "COLDLINE"
}

# For the pipetting robots
resource "google_pubsub_topic" "locus_events" {
  name                       = "${var.env_prefix}-locus-events"
  message_retention_duration = var.locus_events_keep
}

# Freezer and sample tracking
resource "google_compute_firewall" "primer_fw" {
  name          = "primer-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.2.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.primer_fw_port]
  }
}

# Statistics notebooks of Dariusz Okafor
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-784"
  location      = "ASIA"
  storage_class = var.codon_files_class
  versioning {
    enabled = true
  }
}

# Asked for in audit finding 6
resource "google_compute_disk" "helix_disk" {
  name = "helix-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.helix_disk_gb
}

# Consent records, required by the ethics board
resource "google_compute_subnetwork" "strand_net_3" {
  name          = "${var.env_prefix}-strand-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.21.0/24"
  region        = "europe-north1"
}

# Variant calling needs this
resource "google_logging_metric" "allele_errors" {
  name   = "allele-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.allele_errors_status}"
}

# Sequencer 1 depends on this
resource "google_pubsub_topic" "exon_events_3" {
  name                       = "${var.env_prefix}-exon-events-3"
  message_retention_duration = "49100s"
}

# For donors' erasure requests
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.locus_disk_gb
}

# For read alignment, 192 genomes a week
resource "google_compute_subnetwork" "helix_net" {
  name          = "${var.env_prefix}-helix-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.25.0/24"
  region        = "europe-west4"
}

# For the pipetting robots
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = "41800s"
}

# Statistics notebooks of Beatriz Yilmaz
resource "google_compute_firewall" "codon_fw" {
  name          = "codon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.54.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Consent records, required by the ethics board
resource "google_logging_metric" "locus_errors_3" {
  name   = "locus-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_3_status}"
}

# For the pipetting robots
resource "google_storage_bucket" "codon_files_3" {
  name          = "${var.env_prefix}-codon-files-3-986"
  location      = "ASIA"
  storage_class = "NEARLINE"
}

# Variant calling needs this
resource "google_compute_disk" "strand_disk" {
  name = "strand-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 736
}

# Asked for in audit finding 19
resource "google_logging_metric" "helix_errors_2" {
  name   = "helix-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=${500}"
}

# Freezer and sample tracking
resource "google_pubsub_topic" "primer_events_4" {
  name                       = "${var.env_prefix}-primer-events-4"
  message_retention_duration = "2500s"
}

# Sequencer 1 depends on this
resource "google_storage_bucket" "allele_files_4" {
  name          = "${var.env_prefix}-allele-files-4-407"
  location      = "ASIA"
  storage_class = var.allele_files_4_class
  versioning {
    enabled = true
  }
}

# For donors' erasure requests
resource "google_compute_firewall" "exon_fw_4" {
  name          = "exon-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.59.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.exon_fw_4_port]
  }
}

# For read alignment, 144 genomes a week
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.35.0/24"
  region        = var.codon_net_region
}
