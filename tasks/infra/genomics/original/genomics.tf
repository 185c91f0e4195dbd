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

variable "primer_events_keep" {
  description = "Replay window of primer events"
  type        = string
  default     = "21200s"
}

variable "codon_net_region" {
  description = "Region of codon net"
  type        = string
  default     = "europe-north1"
}

variable "locus_disk_gb" {
  description = "Size in GB of locus disk"
  type        = number
  default     = 164
}

variable "helix_fw_port" {
  description = "Open port of helix fw"
  type        = string
  default     = "9090"
}

variable "allele_fw_port" {
  description = "Open port of allele fw"
  type        = string
  default     = "6379"
}

variable "exon_disk_gb" {
  description = "Size in GB of exon disk"
  type        = number
  default     = 193
}

variable "locus_errors_status" {
  description = "Counted HTTP status of locus errors"
  type        = number
  default     = 429
}

variable "codon_net_4_region" {
  description = "Region of codon net 4"
  type        = string
  default     = "europe-west4"
}

variable "allele_events_keep" {
  description = "Replay window of allele events"
  type        = string
  default     = "14900s"
}

variable "allele_fw_3_port" {
  description = "Open port of allele fw 3"
  type        = string
  default     = "443"
}

variable "exon_errors_status" {
  description = "Counted HTTP status of exon errors"
  type        = number
  default     = 429
}

variable "codon_fw_port" {
  description = "Open port of codon fw"
  type        = string
  default     = "6379"
}

variable "exon_errors_3_status" {
  description = "Counted HTTP status of exon errors 3"
  type        = number
  default     = 429
}

variable "allele_fw_6_port" {
  description = "Open port of allele fw 6"
  type        = string
  default     = "443"
}

variable "codon_net_3_region" {
  description = "Region of codon net 3"
  type        = string
  default     = "europe-west4"
}

variable "strand_disk_4_gb" {
  description = "Size in GB of strand disk 4"
  type        = number
  default     = 763
}

variable "primer_files_3_class" {
  description = "Storage class of primer files 3"
  type        = string
  default     = "STANDARD"
}

variable "locus_files_class" {
  description = "Storage class of locus files"
  type        = string
  default     = "COLDLINE"
}

variable "exon_events_keep" {
  description = "Replay window of exon events"
  type        = string
  default     = "58800s"
}

variable "exon_net_region" {
  description = "Region of exon net"
  type        = string
  default     = "europe-north1"
}

# Who opened which donor's record
resource "google_pubsub_topic" "primer_events" {
  name                       = "${var.env_prefix}-primer-events"
  message_retention_duration = var.primer_events_keep
}

# Reference genome indexes
resource "google_compute_subnetwork" "codon_net" {
  name          = "${var.env_prefix}-codon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.1.0/24"
  region        = var.codon_net_region
}

# Cold room alarms
resource "google_storage_bucket" "exon_files" {
  name          = "${var.env_prefix}-exon-files-378"
  location      = "ASIA"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# Asked for in audit finding 30
resource "google_logging_metric" "strand_errors" {
  name   = "strand-errors"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Library prep worksheets
resource "google_compute_disk" "locus_disk" {
  name = "locus-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = var.locus_disk_gb
}

# Association study on 29k samples
resource "google_compute_firewall" "helix_fw" {
  name          = "helix-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.24.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.helix_fw_port]
  }
}

# Plate reader uploads
resource "google_compute_firewall" "allele_fw" {
  name          = "allele-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.39.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_port]
  }
}

# De novo assembly, very hungry for memory
resource "google_storage_bucket" "helix_files" {
  name          = "${var.env_prefix}-helix-files-635"
  location      = "ASIA"
  storage_class = "NEARLINE"
}

# Proves that data stays in the EU
resource "google_compute_disk" "exon_disk" {
  name = "exon-disk"
  zone = "europe-west4-b"
  type = "pd-balanced"
  size = var.exon_disk_gb
}

# Reruns with the new aligner
resource "google_pubsub_topic" "primer_events_4" {
  name                       = "${var.env_prefix}-primer-events-4"
  message_retention_duration = "50100s"
}

# Privacy impact assessments
resource "google_logging_metric" "locus_errors" {
  name   = "locus-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.locus_errors_status}"
}

# Freezer and sample tracking
resource "google_compute_subnetwork" "codon_net_4" {
  name          = "${var.env_prefix}-codon-net-4"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.11.0/24"
  region        = var.codon_net_4_region
}

# Consent records, required by the ethics board
resource "google_pubsub_topic" "allele_events" {
  name                       = "${var.env_prefix}-allele-events"
  message_retention_duration = var.allele_events_keep
}

# Flow cell stock
resource "google_compute_subnetwork" "strand_net" {
  name          = "${var.env_prefix}-strand-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.13.0/24"
  region        = "europe-north1"
}

# Variant calling needs this
resource "google_compute_disk" "strand_disk" {
  name = "strand-disk"
  zone = "europe-west4-a"
  type = "pd-balanced"
  size = 566
}

# Legal hold, 19 years
resource "google_storage_bucket" "helix_files_2" {
  name          = "${var.env_prefix}-helix-files-2-354"
  location      = "ASIA"
  storage_class = "STANDARD"
}

# For the pipetting robots
resource "google_compute_firewall" "allele_fw_3" {
  name          = "allele-fw-3"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.20.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_3_port]
  }
}

# Differential expression runs
resource "google_logging_metric" "exon_errors" {
  name   = "exon-errors"
  filter = "severity>=ERROR AND httpRequest.status=${var.exon_errors_status}"
}

# For donors' erasure requests
resource "google_pubsub_topic" "primer_events_3" {
  name                       = "${var.env_prefix}-primer-events-3"
  message_retention_duration = "35400s"
}

# Annotation of variants
resource "google_compute_subnetwork" "locus_net" {
  name          = "${var.env_prefix}-locus-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.19.0/24"
  region        = "europe-west4"
}

# Reagent lot numbers
resource "google_compute_firewall" "codon_fw" {
  name          = "codon-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.41.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.codon_fw_port]
  }
}

# Data access committee's decisions
resource "google_logging_metric" "exon_errors_3" {
  name   = "exon-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=${var.exon_errors_3_status}"
}

# Sequencer 2 depends on this
resource "google_compute_disk" "helix_disk" {
  name = "helix-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 660
}

# Single-cell clustering
resource "google_storage_bucket" "primer_files" {
  name          = "${var.env_prefix}-primer-files-807"
  location      = "ASIA"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# Evidence for the accreditation visit
resource "google_compute_firewall" "strand_fw" {
  name          = "strand-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.46.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Statistics notebooks of Lucía Sandoval
resource "google_pubsub_topic" "locus_events" {
  name                       = "${var.env_prefix}-locus-events"
  message_retention_duration = "66200s"
}

# Tube intake at the hatch
resource "google_storage_bucket" "codon_files" {
  name          = "${var.env_prefix}-codon-files-546"
  location      = "ASIA"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# Phylogenetic trees for the outbreak work
resource "google_compute_disk" "allele_disk" {
  name = "allele-disk"
  zone = "europe-west4-c"
  type = "pd-balanced"
  size = 179
}

# Booking of the extraction hood
resource "google_logging_metric" "exon_errors_2" {
  name   = "exon-errors-2"
  filter = "severity>=ERROR AND httpRequest.status=429"
}

# Breach register
resource "google_compute_subnetwork" "helix_net" {
  name          = "${var.env_prefix}-helix-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.29.0/24"
  region        = "europe-north1"
}

# Barcode printers at the bench
resource "google_logging_metric" "locus_errors_3" {
  name   = "locus-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Transfer agreements with partners
resource "google_compute_firewall" "allele_fw_6" {
  name          = "allele-fw-6"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.42.0/24"]
  allow {
    protocol = "tcp"
    ports    = [var.allele_fw_6_port]
  }
}

# For read alignment, 390 genomes a week
resource "google_compute_subnetwork" "codon_net_3" {
  name          = "${var.env_prefix}-codon-net-3"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.32.0/24"
  region        = var.codon_net_3_region
}

# For the pipetting robots
resource "google_compute_disk" "strand_disk_4" {
  name = "strand-disk-4"
  zone = "europe-west4-a"
  type = "pd-ssd"
  size = var.strand_disk_4_gb
}

# Reruns with the new aligner
resource "google_storage_bucket" "primer_files_3" {
  name          = "${var.env_prefix}-primer-files-3-426"
  location      = "ASIA"
  storage_class = var.primer_files_3_class
  versioning {
    enabled = true
  }
}

# For donors' erasure requests
resource "google_pubsub_topic" "allele_events_3" {
  name                       = "${var.env_prefix}-allele-events-3"
  message_retention_duration = "60600s"
}

# Statistics notebooks of Fiona Bergström
resource "google_compute_disk" "helix_disk_4" {
  name = "helix-disk-4"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 295
}

# Freezer and sample tracking
resource "google_logging_metric" "strand_errors_3" {
  name   = "strand-errors-3"
  filter = "severity>=ERROR AND httpRequest.status=503"
}

# Who opened which donor's record
resource "google_compute_subnetwork" "codon_net_6" {
  name          = "${var.env_prefix}-codon-net-6"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.38.0/24"
  region        = "europe-north1"
}

# Booking of the extraction hood
resource "google_compute_firewall" "primer_fw" {
  name          = "primer-fw"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.53.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Breach register
resource "google_storage_bucket" "locus_files" {
  name          = "${var.env_prefix}-locus-files-873"
  location      = "ASIA"
  storage_class = var.locus_files_class
}

# Association study on 17k samples
resource "google_pubsub_topic" "exon_events" {
  name                       = "${var.env_prefix}-exon-events"
  message_retention_duration = var.exon_events_keep
}

# Differential expression runs
resource "google_compute_disk" "locus_disk_2" {
  name = "locus-disk-2"
  zone = "europe-west4-c"
  type = "pd-ssd"
  size = 667
}

# Data access committee's decisions
resource "google_compute_firewall" "allele_fw_4" {
  name          = "allele-fw-4"
  network       = data.google_compute_network.shared.name
  source_ranges = ["10.20.37.0/24"]
  allow {
    protocol = "tcp"
    ports    = ["9090"]
  }
}

# Tube intake at the hatch
resource "google_storage_bucket" "codon_files_4" {
  name          = "${var.env_prefix}-codon-files-4-957"
  location      = "ASIA"
  storage_class = "COLDLINE"
  versioning {
    enabled = true
  }
}

# Asked for in audit finding 26
resource "google_compute_subnetwork" "exon_net" {
  name          = "${var.env_prefix}-exon-net"
  network       = data.google_compute_network.shared.id
  ip_cidr_range = "10.20.45.0/24"
  region        = var.exon_net_region
}
