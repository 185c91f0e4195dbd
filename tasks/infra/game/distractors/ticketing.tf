# Ticketing platform. Never apply while a sale is opening.

provider "aws" {
  region = var.home_region
}

variable "home_region" {
  description = "Where everything runs"
  type        = string
  default     = "eu-north-1"
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "prod"
}

data "aws_vpc" "shared" {
  cidr_block = "10.20.0.0/16"
}

variable "foyer_disk_gb" {
  description = "Size in GiB of foyer disk"
  type        = number
  default     = 206
}

variable "stalls_sg_port" {
  description = "Listening port of stalls sg"
  type        = number
  default     = 8080
}

variable "encore_files_centre" {
  description = "Cost centre of encore files"
  type        = string
  default     = "CC-468"
}

variable "aria_logs_days" {
  description = "Retention of aria logs"
  type        = number
  default     = 30
}

variable "matinee_jobs_timeout" {
  description = "Seconds to handle a message of matinee jobs"
  type        = number
  default     = 637
}

variable "stalls_disk_gb" {
  description = "Size in GiB of stalls disk"
  type        = number
  default     = 520
}

variable "encore_logs_days" {
  description = "Retention of encore logs"
  type        = number
  default     = 30
}

variable "matinee_sg_port" {
  description = "Listening port of matinee sg"
  type        = number
  default     = 5432
}

variable "tempo_jobs_timeout" {
  description = "Seconds to handle a message of tempo jobs"
  type        = number
  default     = 865
}

variable "foyer_disk_2_gb" {
  description = "Size in GiB of foyer disk 2"
  type        = number
  default     = 71
}

variable "aria_files_centre" {
  description = "Cost centre of aria files"
  type        = string
  default     = "CC-827"
}

variable "usher_logs_days" {
  description = "Retention of usher logs"
  type        = number
  default     = 14
}

variable "matinee_jobs_4_timeout" {
  description = "Seconds to handle a message of matinee jobs 4"
  type        = number
  default     = 172
}

variable "foyer_net_zone" {
  description = "Zone letter of foyer net"
  type        = string
  default     = "a"
}

variable "tempo_logs_days" {
  description = "Retention of tempo logs"
  type        = number
  default     = 30
}

variable "usher_disk_gb" {
  description = "Size in GiB of usher disk"
  type        = number
  default     = 223
}

variable "encore_jobs_timeout" {
  description = "Seconds to handle a message of encore jobs"
  type        = number
  default     = 543
}

variable "encore_sg_2_port" {
  description = "Listening port of encore sg 2"
  type        = number
  default     = 8443
}

variable "matinee_logs_4_days" {
  description = "Retention of matinee logs 4"
  type        = number
  default     = 90
}

variable "usher_jobs_timeout" {
  description = "Seconds to handle a message of usher jobs"
  type        = number
  default     = 666
}

variable "encore_sg_4_port" {
  description = "Listening port of encore sg 4"
  type        = number
  default     = 8443
}

# Card data scope, reviewed each year
resource "aws_ebs_volume" "foyer_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.foyer_disk_gb
  type              = "gp2"
  encrypted         = true
}

# For presale campaigns
resource "aws_security_group" "stalls_sg" {
  name   = "${var.env_prefix}-stalls-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.stalls_sg_port
    to_port     = var.stalls_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.2.0/24"]
  }
}

# For the seat map editor
resource "aws_s3_bucket" "encore_files" {
  bucket = "${var.env_prefix}-encore-files-1279"
  tags = {
    CostCentre = var.encore_files_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Subject line experiments
resource "aws_subnet" "tempo_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.3.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# Foyer screens in the new arena
resource "aws_cloudwatch_log_group" "aria_logs" {
  name              = "/${var.env_prefix}/aria-logs"
  retention_in_days = var.aria_logs_days
}

# Currency conversion at checkout
resource "aws_sqs_queue" "matinee_jobs" {
  name                       = "${var.env_prefix}-matinee-jobs"
  visibility_timeout_seconds = var.matinee_jobs_timeout
}

# Advert attribution, 6 channels
resource "aws_subnet" "usher_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.6.0/24"
  availability_zone       = "${var.home_region}${"c"}"
  map_public_ip_on_launch = true
}

# Turnstile scanners at 45 doors rely on this
resource "aws_ebs_volume" "stalls_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.stalls_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Fraud checks on card orders
resource "aws_cloudwatch_log_group" "encore_logs" {
  name              = "/${var.env_prefix}/encore-logs"
  retention_in_days = var.encore_logs_days
}

# Gift voucher balances
resource "aws_s3_bucket" "foyer_files" {
  bucket = "${var.env_prefix}-foyer-files-5536"
  tags = {
    CostCentre = "CC-461"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Ushers' handsets
resource "aws_security_group" "matinee_sg" {
  name   = "${var.env_prefix}-matinee-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.matinee_sg_port
    to_port     = var.matinee_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.13.0/24"]
  }
}

# Short links on posters
resource "aws_sqs_queue" "aria_jobs" {
  name                       = "${var.env_prefix}-aria-jobs"
  visibility_timeout_seconds = 835
}

# Social media scheduling
resource "aws_sqs_queue" "tempo_jobs" {
  name                       = "${var.env_prefix}-tempo-jobs"
  visibility_timeout_seconds = var.tempo_jobs_timeout
  delay_seconds              = 58
}

# Added for refunds of cancelled shows
resource "aws_security_group" "usher_sg" {
  name   = "${var.env_prefix}-usher-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.3.0/24"]
  }
}

# Stage-door passes
resource "aws_cloudwatch_log_group" "matinee_logs" {
  name              = "/${var.env_prefix}/matinee-logs"
  retention_in_days = 30
}

# Offline entry lists for the festival field
resource "aws_s3_bucket" "stalls_files" {
  bucket = "${var.env_prefix}-stalls-files-4489"
  tags = {
    CostCentre = "CC-615"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Serves the weekly newsletter
resource "aws_ebs_volume" "foyer_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = var.foyer_disk_2_gb
  type              = "gp2"
}

# Instalment plans for season tickets
resource "aws_subnet" "tempo_net_2" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.17.0/24"
  availability_zone       = "${var.home_region}${"b"}"
  map_public_ip_on_launch = true
}

# Refer-a-friend promotion
resource "aws_s3_bucket" "aria_files" {
  bucket = "${var.env_prefix}-aria-files-3537"
  tags = {
    CostCentre = var.aria_files_centre
  }
}

# Box office printers, hall 4
resource "aws_security_group" "encore_sg" {
  name   = "${var.env_prefix}-encore-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.0.0/24"]
  }
}

# Nightly settlement with the acquirer
resource "aws_cloudwatch_log_group" "usher_logs" {
  name              = "/${var.env_prefix}/usher-logs"
  retention_in_days = var.usher_logs_days
}

# Sight-line photos for each seat
resource "aws_ebs_volume" "stalls_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = 465
  type              = "gp3"
}

# Chargeback handling; ask Fiona Marchetti
resource "aws_sqs_queue" "matinee_jobs_4" {
  name                       = "${var.env_prefix}-matinee-jobs-4"
  visibility_timeout_seconds = var.matinee_jobs_4_timeout
}

# Audience segments for mailshots
resource "aws_subnet" "foyer_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.23.0/24"
  availability_zone = "${var.home_region}${var.foyer_net_zone}"
}

# Influencer discount tracking
resource "aws_cloudwatch_log_group" "tempo_logs" {
  name              = "/${var.env_prefix}/tempo-logs"
  retention_in_days = var.tempo_logs_days
}

# Cloakroom tags
resource "aws_ebs_volume" "usher_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.usher_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Payouts to promoters
resource "aws_s3_bucket" "aria_files_3" {
  bucket = "${var.env_prefix}-aria-files-3-5010"
  tags = {
    CostCentre = "CC-656"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Landing pages for the autumn brochure
resource "aws_sqs_queue" "encore_jobs" {
  name                       = "${var.env_prefix}-encore-jobs"
  visibility_timeout_seconds = var.encore_jobs_timeout
}

# Card captures pass through here
resource "aws_subnet" "foyer_net_2" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.28.0/24"
  availability_zone       = "${var.home_region}${"a"}"
  map_public_ip_on_launch = true
}

# Wheelchair bay allocation
resource "aws_security_group" "encore_sg_2" {
  name   = "${var.env_prefix}-encore-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.encore_sg_2_port
    to_port     = var.encore_sg_2_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.46.0/24"]
  }
}

# Live head count for the fire marshal
resource "aws_cloudwatch_log_group" "matinee_logs_4" {
  name              = "/${var.env_prefix}/matinee-logs-4"
  retention_in_days = var.matinee_logs_4_days
}

# Retries of declined charges
resource "aws_ebs_volume" "stalls_disk_4" {
  availability_zone = "${var.home_region}a"
  size              = 669
  type              = "gp3"
}

# Win-back offers to lapsed buyers
resource "aws_s3_bucket" "aria_files_5" {
  bucket = "${var.env_prefix}-aria-files-5-5892"
  tags = {
    CostCentre = "CC-489"
  }
}

# For the seat map editor
resource "aws_subnet" "tempo_net_3" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.33.0/24"
  availability_zone = "${var.home_region}${"a"}"
}

# Refer-a-friend promotion
resource "aws_sqs_queue" "usher_jobs" {
  name                       = "${var.env_prefix}-usher-jobs"
  visibility_timeout_seconds = var.usher_jobs_timeout
}

# Chargeback handling; ask Selin Bakshi
resource "aws_security_group" "encore_sg_4" {
  name   = "${var.env_prefix}-encore-sg-4"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.encore_sg_4_port
    to_port     = var.encore_sg_4_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.21.0/24"]
  }
}

# Offline entry lists for the festival field
resource "aws_sqs_queue" "matinee_jobs_3" {
  name                       = "${var.env_prefix}-matinee-jobs-3"
  visibility_timeout_seconds = 606
}
