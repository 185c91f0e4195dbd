# Ticketing platform. Never apply while a sale is opening.

provider "aws" {
  region = var.home_region
}

variable "home_region" {
  description = "Where everything runs"
  type        = string
  default     = "us-east-2"
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "stage"
}

data "aws_vpc" "shared" {
  cidr_block = "10.20.0.0/16"
}

variable "encore_jobs_timeout" {
  description = "Seconds to handle a message of encore jobs"
  type        = number
  default     = 126
}

variable "usher_disk_gb" {
  description = "Size in GiB of usher disk"
  type        = number
  default     = 117
}

variable "tempo_net_zone" {
  description = "Zone letter of tempo net"
  type        = string
  default     = "a"
}

variable "stalls_files_centre" {
  description = "Cost centre of stalls files"
  type        = string
  default     = "CC-237"
}

variable "matinee_sg_port" {
  description = "Listening port of matinee sg"
  type        = number
  default     = 8443
}

variable "aria_disk_gb" {
  description = "Size in GiB of aria disk"
  type        = number
  default     = 282
}

variable "usher_sg_port" {
  description = "Listening port of usher sg"
  type        = number
  default     = 8443
}

variable "usher_net_zone" {
  description = "Zone letter of usher net"
  type        = string
  default     = "c"
}

variable "aria_files_centre" {
  description = "Cost centre of aria files"
  type        = string
  default     = "CC-139"
}

variable "encore_sg_port" {
  description = "Listening port of encore sg"
  type        = number
  default     = 8080
}

variable "foyer_disk_gb" {
  description = "Size in GiB of foyer disk"
  type        = number
  default     = 640
}

variable "foyer_net_zone" {
  description = "Zone letter of foyer net"
  type        = string
  default     = "b"
}

variable "tempo_jobs_timeout" {
  description = "Seconds to handle a message of tempo jobs"
  type        = number
  default     = 737
}

variable "encore_logs_days" {
  description = "Retention of encore logs"
  type        = number
  default     = 7
}

variable "tempo_files_3_centre" {
  description = "Cost centre of tempo files 3"
  type        = string
  default     = "CC-895"
}

variable "encore_sg_2_port" {
  description = "Listening port of encore sg 2"
  type        = number
  default     = 8443
}

# For the seat map editor
resource "aws_sqs_queue" "encore_jobs" {
  name                       = "${var.env_prefix}-encore-jobs"
  visibility_timeout_seconds = var.encore_jobs_timeout
  delay_seconds              = 77
}

# Chargeback handling; ask Aoife Quintero
resource "aws_ebs_volume" "usher_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.usher_disk_gb
  type              = "gp2"
}

# For presale campaigns
resource "aws_subnet" "tempo_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.2.0/24"
  availability_zone       = "${var.home_region}${var.tempo_net_zone}"
  map_public_ip_on_launch = true
}

# Advert attribution, 3 channels
resource "aws_cloudwatch_log_group" "foyer_logs" {
  name              = "/${var.env_prefix}/foyer-logs"
  retention_in_days = 30
}

# Added for refunds of cancelled shows
resource "aws_s3_bucket" "stalls_files" {
  bucket = "${var.env_prefix}-stalls-files-7387"
  tags = {
    CostCentre = var.stalls_files_centre
  }
}

# Box office printers, hall 4
resource "aws_security_group" "matinee_sg" {
  name   = "${var.env_prefix}-matinee-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.matinee_sg_port
    to_port     = var.matinee_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.57.0/24"]
  }
}

# Turnstile scanners at 47 doors rely on this
resource "aws_ebs_volume" "aria_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.aria_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Serves the weekly newsletter
resource "aws_security_group" "aria_sg" {
  name   = "${var.env_prefix}-aria-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 5432
    to_port     = 5432
    protocol    = "tcp"
    cidr_blocks = ["10.20.21.0/24"]
  }
}

# Card captures pass through here
resource "aws_subnet" "encore_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.8.0/24"
  availability_zone = "${var.home_region}${"a"}"
}

# Advert attribution, 4 channels
resource "aws_cloudwatch_log_group" "stalls_logs" {
  name              = "/${var.env_prefix}/stalls-logs"
  retention_in_days = 30
}

# Added for refunds of cancelled shows
resource "aws_sqs_queue" "foyer_jobs" {
  name                       = "${var.env_prefix}-foyer-jobs"
  visibility_timeout_seconds = 841
}

# For the seat map editor
resource "aws_s3_bucket" "tempo_files" {
  bucket = "${var.env_prefix}-tempo-files-7491"
  tags = {
    CostCentre = "CC-866"
  }
}

# Serves the weekly newsletter
resource "aws_sqs_queue" "matinee_jobs" {
  name                       = "${var.env_prefix}-matinee-jobs"
  visibility_timeout_seconds = 340
  delay_seconds              = 74
}

# Turnstile scanners at 10 doors rely on this
resource "aws_security_group" "usher_sg" {
  name   = "${var.env_prefix}-usher-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.usher_sg_port
    to_port     = var.usher_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.57.0/24"]
  }
}

# Chargeback handling; ask Fiona Dlamini
resource "aws_ebs_volume" "tempo_disk" {
  availability_zone = "${var.home_region}a"
  size              = 831
  type              = "gp2"
}

# For presale campaigns
resource "aws_subnet" "usher_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.15.0/24"
  availability_zone       = "${var.home_region}${var.usher_net_zone}"
  map_public_ip_on_launch = true
}

# Box office printers, hall 2
resource "aws_s3_bucket" "aria_files" {
  bucket = "${var.env_prefix}-aria-files-9244"
  tags = {
    CostCentre = var.aria_files_centre
  }
}

# Card captures pass through here
resource "aws_cloudwatch_log_group" "matinee_logs" {
  name              = "/${var.env_prefix}/matinee-logs"
  retention_in_days = 30
}

# Advert attribution, 2 channels
resource "aws_s3_bucket" "stalls_files_4" {
  bucket = "${var.env_prefix}-stalls-files-4-1913"
  tags = {
    CostCentre = "CC-432"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Box office printers, hall 3
resource "aws_security_group" "encore_sg" {
  name   = "${var.env_prefix}-encore-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.encore_sg_port
    to_port     = var.encore_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.41.0/24"]
  }
}

# Chargeback handling; ask Kenji Zhang
resource "aws_ebs_volume" "foyer_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.foyer_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Added for refunds of cancelled shows
resource "aws_subnet" "foyer_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.21.0/24"
  availability_zone = "${var.home_region}${var.foyer_net_zone}"
}

# For presale campaigns
resource "aws_cloudwatch_log_group" "matinee_logs_3" {
  name              = "/${var.env_prefix}/matinee-logs-3"
  retention_in_days = 30
}

# Turnstile scanners at 30 doors rely on this
resource "aws_sqs_queue" "tempo_jobs" {
  name                       = "${var.env_prefix}-tempo-jobs"
  visibility_timeout_seconds = var.tempo_jobs_timeout
  delay_seconds              = 49
}

# For the seat map editor
resource "aws_security_group" "usher_sg_3" {
  name   = "${var.env_prefix}-usher-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.33.0/24"]
  }
}

# Card captures pass through here
resource "aws_subnet" "aria_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.25.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# Serves the weekly newsletter
resource "aws_sqs_queue" "stalls_jobs" {
  name                       = "${var.env_prefix}-stalls-jobs"
  visibility_timeout_seconds = 103
  delay_seconds              = 41
}

# Turnstile scanners at 15 doors rely on this
resource "aws_cloudwatch_log_group" "encore_logs" {
  name              = "/${var.env_prefix}/encore-logs"
  retention_in_days = var.encore_logs_days
}

# For presale campaigns
resource "aws_s3_bucket" "aria_files_2" {
  bucket = "${var.env_prefix}-aria-files-2-9517"
  tags = {
    CostCentre = "CC-391"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Card captures pass through here
resource "aws_ebs_volume" "matinee_disk" {
  availability_zone = "${var.home_region}a"
  size              = 809
  type              = "gp3"
  encrypted         = true
}

# Box office printers, hall 2
resource "aws_s3_bucket" "tempo_files_3" {
  bucket = "${var.env_prefix}-tempo-files-3-8285"
  tags = {
    CostCentre = var.tempo_files_3_centre
  }
}

# Added for refunds of cancelled shows
resource "aws_security_group" "encore_sg_3" {
  name   = "${var.env_prefix}-encore-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.47.0/24"]
  }
}

# Serves the weekly newsletter
resource "aws_sqs_queue" "usher_jobs" {
  name                       = "${var.env_prefix}-usher-jobs"
  visibility_timeout_seconds = 360
}

# For the seat map editor
resource "aws_cloudwatch_log_group" "stalls_logs_3" {
  name              = "/${var.env_prefix}/stalls-logs-3"
  retention_in_days = 30
}

# Chargeback handling; ask Émile Delacroix
resource "aws_ebs_volume" "foyer_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = 796
  type              = "gp3"
}

# Advert attribution, 2 channels
resource "aws_subnet" "tempo_net_2" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.35.0/24"
  availability_zone = "${var.home_region}${"a"}"
}

# Chargeback handling; ask Zainab Dvořák
resource "aws_security_group" "encore_sg_2" {
  name   = "${var.env_prefix}-encore-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.encore_sg_2_port
    to_port     = var.encore_sg_2_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.30.0/24"]
  }
}
