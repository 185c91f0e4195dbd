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
  default     = "stage"
}

data "aws_vpc" "shared" {
  cidr_block = "10.20.0.0/16"
}

variable "matinee_sg_port" {
  description = "Listening port of matinee sg"
  type        = number
  default     = 8080
}

variable "stalls_logs_days" {
  description = "Retention of stalls logs"
  type        = number
  default     = 365
}

variable "foyer_net_zone" {
  description = "Zone letter of foyer net"
  type        = string
  default     = "b"
}

variable "aria_files_centre" {
  description = "Cost centre of aria files"
  type        = string
  default     = "CC-184"
}

variable "tempo_disk_4_gb" {
  description = "Size in GiB of tempo disk 4"
  type        = number
  default     = 745
}

variable "foyer_logs_days" {
  description = "Retention of foyer logs"
  type        = number
  default     = 365
}

variable "encore_net_zone" {
  description = "Zone letter of encore net"
  type        = string
  default     = "c"
}

variable "matinee_disk_gb" {
  description = "Size in GiB of matinee disk"
  type        = number
  default     = 818
}

variable "aria_net_3_zone" {
  description = "Zone letter of aria net 3"
  type        = string
  default     = "c"
}

variable "encore_sg_port" {
  description = "Listening port of encore sg"
  type        = number
  default     = 8443
}

variable "tempo_files_centre" {
  description = "Cost centre of tempo files"
  type        = string
  default     = "CC-762"
}

variable "encore_logs_days" {
  description = "Retention of encore logs"
  type        = number
  default     = 365
}

variable "usher_net_zone" {
  description = "Zone letter of usher net"
  type        = string
  default     = "a"
}

variable "matinee_disk_4_gb" {
  description = "Size in GiB of matinee disk 4"
  type        = number
  default     = 89
}

variable "aria_disk_gb" {
  description = "Size in GiB of aria disk"
  type        = number
  default     = 518
}

variable "tempo_jobs_2_timeout" {
  description = "Seconds to handle a message of tempo jobs 2"
  type        = number
  default     = 272
}

variable "encore_files_centre" {
  description = "Cost centre of encore files"
  type        = string
  default     = "CC-680"
}

variable "usher_sg_port" {
  description = "Listening port of usher sg"
  type        = number
  default     = 443
}

variable "stalls_net_zone" {
  description = "Zone letter of stalls net"
  type        = string
  default     = "b"
}

variable "usher_jobs_4_timeout" {
  description = "Seconds to handle a message of usher jobs 4"
  type        = number
  default     = 672
}

variable "encore_sg_3_port" {
  description = "Listening port of encore sg 3"
  type        = number
  default     = 5432
}

variable "stalls_logs_3_days" {
  description = "Retention of stalls logs 3"
  type        = number
  default     = 7
}

# Advert attribution, 5 channels
resource "aws_security_group" "matinee_sg" {
  name   = "${var.env_prefix}-matinee-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.matinee_sg_port
    to_port     = var.matinee_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.47.0/24"]
  }
}

# Instalment plans for season tickets
resource "aws_cloudwatch_log_group" "stalls_logs" {
  name              = "/${var.env_prefix}/stalls-logs"
  retention_in_days = var.stalls_logs_days
}

# Wheelchair bay allocation
resource "aws_ebs_volume" "tempo_disk" {
  availability_zone = "${var.home_region}a"
  size              = 249
  type              = "gp3"
}

# Foyer screens in the new arena
resource "aws_subnet" "foyer_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.3.0/24"
  availability_zone = "${var.home_region}${var.foyer_net_zone}"
}

# Fraud checks on card orders
resource "aws_s3_bucket" "aria_files" {
  bucket = "${var.env_prefix}-aria-files-6942"
  tags = {
    CostCentre = var.aria_files_centre
  }
}

# Social media scheduling
resource "aws_sqs_queue" "usher_jobs" {
  name                       = "${var.env_prefix}-usher-jobs"
  visibility_timeout_seconds = 797
  delay_seconds              = 43
}

# Card data scope, reviewed each year
resource "aws_sqs_queue" "encore_jobs" {
  name                       = "${var.env_prefix}-encore-jobs"
  visibility_timeout_seconds = 767
  delay_seconds              = 37
}

# Turnstile scanners at 51 doors rely on this
resource "aws_ebs_volume" "tempo_disk_4" {
  availability_zone = "${var.home_region}a"
  size              = var.tempo_disk_4_gb
  type              = "gp2"
  encrypted         = true
}

# Win-back offers to lapsed buyers
resource "aws_cloudwatch_log_group" "foyer_logs" {
  name              = "/${var.env_prefix}/foyer-logs"
  retention_in_days = var.foyer_logs_days
}

# Subject line experiments
resource "aws_security_group" "matinee_sg_2" {
  name   = "${var.env_prefix}-matinee-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 5432
    to_port     = 5432
    protocol    = "tcp"
    cidr_blocks = ["10.20.17.0/24"]
  }
}

# Retries of declined charges
resource "aws_s3_bucket" "usher_files" {
  bucket = "${var.env_prefix}-usher-files-1980"
  tags = {
    CostCentre = "CC-417"
  }
}

# Stage-door passes
resource "aws_subnet" "encore_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.11.0/24"
  availability_zone = "${var.home_region}${var.encore_net_zone}"
}

# Offline entry lists for the festival field
resource "aws_subnet" "aria_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.12.0/24"
  availability_zone       = "${var.home_region}${"b"}"
  map_public_ip_on_launch = true
}

# Refer-a-friend promotion
resource "aws_cloudwatch_log_group" "stalls_logs_4" {
  name              = "/${var.env_prefix}/stalls-logs-4"
  retention_in_days = 30
}

# Gift voucher balances
resource "aws_ebs_volume" "matinee_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.matinee_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Card captures pass through here
resource "aws_security_group" "foyer_sg" {
  name   = "${var.env_prefix}-foyer-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.4.0/24"]
  }
}

# Influencer discount tracking
resource "aws_sqs_queue" "stalls_jobs" {
  name                       = "${var.env_prefix}-stalls-jobs"
  visibility_timeout_seconds = 649
}

# Ushers' handsets
resource "aws_s3_bucket" "usher_files_4" {
  bucket = "${var.env_prefix}-usher-files-4-3556"
  tags = {
    CostCentre = "CC-514"
  }
}

# Serves the weekly newsletter
resource "aws_subnet" "aria_net_3" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.18.0/24"
  availability_zone       = "${var.home_region}${var.aria_net_3_zone}"
  map_public_ip_on_launch = true
}

# Added for refunds of cancelled shows
resource "aws_sqs_queue" "tempo_jobs" {
  name                       = "${var.env_prefix}-tempo-jobs"
  visibility_timeout_seconds = 127
}

# Sight-line photos for each seat
resource "aws_security_group" "encore_sg" {
  name   = "${var.env_prefix}-encore-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.encore_sg_port
    to_port     = var.encore_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.59.0/24"]
  }
}

# For the seat map editor
resource "aws_cloudwatch_log_group" "matinee_logs" {
  name              = "/${var.env_prefix}/matinee-logs"
  retention_in_days = 30
}

# Chargeback handling; ask Aiko Mbeki
resource "aws_s3_bucket" "tempo_files" {
  bucket = "${var.env_prefix}-tempo-files-9748"
  tags = {
    CostCentre = var.tempo_files_centre
  }
}

# For presale campaigns
resource "aws_ebs_volume" "foyer_disk" {
  availability_zone = "${var.home_region}a"
  size              = 326
  type              = "gp3"
}

# Short links on posters
resource "aws_cloudwatch_log_group" "encore_logs" {
  name              = "/${var.env_prefix}/encore-logs"
  retention_in_days = var.encore_logs_days
}

# Nightly settlement with the acquirer
resource "aws_subnet" "usher_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.25.0/24"
  availability_zone = "${var.home_region}${var.usher_net_zone}"
}

# Cloakroom tags
resource "aws_s3_bucket" "aria_files_3" {
  bucket = "${var.env_prefix}-aria-files-3-1093"
  tags = {
    CostCentre = "CC-301"
  }
}

# Payouts to promoters
resource "aws_sqs_queue" "stalls_jobs_4" {
  name                       = "${var.env_prefix}-stalls-jobs-4"
  visibility_timeout_seconds = 127
}

# Live head count for the fire marshal
resource "aws_ebs_volume" "matinee_disk_4" {
  availability_zone = "${var.home_region}a"
  size              = var.matinee_disk_4_gb
  type              = "gp3"
}

# Landing pages for the autumn brochure
resource "aws_security_group" "stalls_sg" {
  name   = "${var.env_prefix}-stalls-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.30.0/24"]
  }
}

# Currency conversion at checkout
resource "aws_ebs_volume" "aria_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.aria_disk_gb
  type              = "gp3"
}

# Audience segments for mailshots
resource "aws_sqs_queue" "tempo_jobs_2" {
  name                       = "${var.env_prefix}-tempo-jobs-2"
  visibility_timeout_seconds = var.tempo_jobs_2_timeout
}

# Box office printers, hall 5
resource "aws_cloudwatch_log_group" "foyer_logs_3" {
  name              = "/${var.env_prefix}/foyer-logs-3"
  retention_in_days = 14
}

# For presale campaigns
resource "aws_s3_bucket" "encore_files" {
  bucket = "${var.env_prefix}-encore-files-7972"
  tags = {
    CostCentre = var.encore_files_centre
  }
}

# Offline entry lists for the festival field
resource "aws_security_group" "usher_sg" {
  name   = "${var.env_prefix}-usher-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.usher_sg_port
    to_port     = var.usher_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.26.0/24"]
  }
}

# Retries of declined charges
resource "aws_subnet" "stalls_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.35.0/24"
  availability_zone       = "${var.home_region}${var.stalls_net_zone}"
  map_public_ip_on_launch = true
}

# Added for refunds of cancelled shows
resource "aws_s3_bucket" "matinee_files" {
  bucket = "${var.env_prefix}-matinee-files-3319"
  tags = {
    CostCentre = "CC-303"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Foyer screens in the new arena
resource "aws_security_group" "encore_sg_2" {
  name   = "${var.env_prefix}-encore-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.13.0/24"]
  }
}

# Refer-a-friend promotion
resource "aws_sqs_queue" "usher_jobs_4" {
  name                       = "${var.env_prefix}-usher-jobs-4"
  visibility_timeout_seconds = var.usher_jobs_4_timeout
}

# Ushers' handsets
resource "aws_cloudwatch_log_group" "foyer_logs_4" {
  name              = "/${var.env_prefix}/foyer-logs-4"
  retention_in_days = 90
}

# Short links on posters
resource "aws_ebs_volume" "aria_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = 639
  type              = "gp3"
}

# Nightly settlement with the acquirer
resource "aws_subnet" "tempo_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.41.0/24"
  availability_zone = "${var.home_region}${"c"}"
}

# Card captures pass through here
resource "aws_s3_bucket" "foyer_files" {
  bucket = "${var.env_prefix}-foyer-files-2436"
  tags = {
    CostCentre = "CC-164"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Box office printers, hall 1
resource "aws_security_group" "encore_sg_3" {
  name   = "${var.env_prefix}-encore-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.encore_sg_3_port
    to_port     = var.encore_sg_3_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.12.0/24"]
  }
}

# Subject line experiments
resource "aws_cloudwatch_log_group" "stalls_logs_3" {
  name              = "/${var.env_prefix}/stalls-logs-3"
  retention_in_days = var.stalls_logs_3_days
}

# Currency conversion at checkout
resource "aws_sqs_queue" "matinee_jobs" {
  name                       = "${var.env_prefix}-matinee-jobs"
  visibility_timeout_seconds = 734
  delay_seconds              = 31
}

# Wheelchair bay allocation
resource "aws_ebs_volume" "usher_disk" {
  availability_zone = "${var.home_region}a"
  size              = 716
  type              = "gp2"
  encrypted         = true
}
