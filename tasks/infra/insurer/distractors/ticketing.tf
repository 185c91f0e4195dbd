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

variable "stalls_sg_port" {
  description = "Listening port of stalls sg"
  type        = number
  default     = 8080
}

variable "tempo_jobs_timeout" {
  description = "Seconds to handle a message of tempo jobs"
  type        = number
  default     = 621
}

variable "matinee_files_centre" {
  description = "Cost centre of matinee files"
  type        = string
  default     = "CC-111"
}

variable "foyer_net_zone" {
  description = "Zone letter of foyer net"
  type        = string
  default     = "c"
}

variable "usher_sg_port" {
  description = "Listening port of usher sg"
  type        = number
  default     = 5432
}

variable "matinee_disk_4_gb" {
  description = "Size in GiB of matinee disk 4"
  type        = number
  default     = 211
}

variable "encore_net_zone" {
  description = "Zone letter of encore net"
  type        = string
  default     = "b"
}

variable "foyer_jobs_timeout" {
  description = "Seconds to handle a message of foyer jobs"
  type        = number
  default     = 116
}

variable "stalls_disk_gb" {
  description = "Size in GiB of stalls disk"
  type        = number
  default     = 711
}

variable "stalls_files_centre" {
  description = "Cost centre of stalls files"
  type        = string
  default     = "CC-469"
}

variable "foyer_net_4_zone" {
  description = "Zone letter of foyer net 4"
  type        = string
  default     = "c"
}

variable "encore_jobs_2_timeout" {
  description = "Seconds to handle a message of encore jobs 2"
  type        = number
  default     = 137
}

variable "matinee_files_4_centre" {
  description = "Cost centre of matinee files 4"
  type        = string
  default     = "CC-237"
}

variable "foyer_sg_port" {
  description = "Listening port of foyer sg"
  type        = number
  default     = 443
}

variable "aria_logs_2_days" {
  description = "Retention of aria logs 2"
  type        = number
  default     = 90
}

variable "usher_logs_2_days" {
  description = "Retention of usher logs 2"
  type        = number
  default     = 30
}

variable "encore_sg_port" {
  description = "Listening port of encore sg"
  type        = number
  default     = 5432
}

variable "foyer_disk_gb" {
  description = "Size in GiB of foyer disk"
  type        = number
  default     = 629
}

# Cloakroom tags
resource "aws_security_group" "stalls_sg" {
  name   = "${var.env_prefix}-stalls-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.stalls_sg_port
    to_port     = var.stalls_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.9.0/24"]
  }
}

# Added for refunds of cancelled shows
resource "aws_sqs_queue" "tempo_jobs" {
  name                       = "${var.env_prefix}-tempo-jobs"
  visibility_timeout_seconds = var.tempo_jobs_timeout
}

# Social media scheduling
resource "aws_ebs_volume" "usher_disk" {
  availability_zone = "${var.home_region}a"
  size              = 892
  type              = "gp2"
  encrypted         = true
}

# For presale campaigns
resource "aws_cloudwatch_log_group" "aria_logs" {
  name              = "/${var.env_prefix}/aria-logs"
  retention_in_days = 7
}

# Stage-door passes
resource "aws_s3_bucket" "matinee_files" {
  bucket = "${var.env_prefix}-matinee-files-4445"
  tags = {
    CostCentre = var.matinee_files_centre
  }
}

# Card data scope, reviewed each year
resource "aws_subnet" "foyer_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.5.0/24"
  availability_zone       = "${var.home_region}${var.foyer_net_zone}"
  map_public_ip_on_launch = true
}

# Sight-line photos for each seat
resource "aws_sqs_queue" "encore_jobs" {
  name                       = "${var.env_prefix}-encore-jobs"
  visibility_timeout_seconds = 700
  delay_seconds              = 54
}

# Short links on posters
resource "aws_cloudwatch_log_group" "encore_logs" {
  name              = "/${var.env_prefix}/encore-logs"
  retention_in_days = 14
}

# Gift voucher balances
resource "aws_security_group" "tempo_sg" {
  name   = "${var.env_prefix}-tempo-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.11.0/24"]
  }
}

# For the seat map editor
resource "aws_ebs_volume" "matinee_disk" {
  availability_zone = "${var.home_region}a"
  size              = 46
  type              = "gp2"
}

# Refer-a-friend promotion
resource "aws_s3_bucket" "foyer_files" {
  bucket = "${var.env_prefix}-foyer-files-2360"
  tags = {
    CostCentre = "CC-833"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Currency conversion at checkout
resource "aws_subnet" "aria_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.11.0/24"
  availability_zone = "${var.home_region}${"c"}"
}

# Offline entry lists for the festival field
resource "aws_cloudwatch_log_group" "stalls_logs" {
  name              = "/${var.env_prefix}/stalls-logs"
  retention_in_days = 365
}

# Nightly settlement with the acquirer
resource "aws_s3_bucket" "usher_files" {
  bucket = "${var.env_prefix}-usher-files-9941"
  tags = {
    CostCentre = "CC-410"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Influencer discount tracking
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
resource "aws_sqs_queue" "aria_jobs" {
  name                       = "${var.env_prefix}-aria-jobs"
  visibility_timeout_seconds = 841
  delay_seconds              = 13
}

# Box office printers, hall 4
resource "aws_subnet" "tempo_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.16.0/24"
  availability_zone       = "${var.home_region}${"b"}"
  map_public_ip_on_launch = true
}

# Subject line experiments
resource "aws_ebs_volume" "matinee_disk_4" {
  availability_zone = "${var.home_region}a"
  size              = var.matinee_disk_4_gb
  type              = "gp3"
}

# Payouts to promoters
resource "aws_subnet" "encore_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.18.0/24"
  availability_zone = "${var.home_region}${var.encore_net_zone}"
}

# Win-back offers to lapsed buyers
resource "aws_sqs_queue" "foyer_jobs" {
  name                       = "${var.env_prefix}-foyer-jobs"
  visibility_timeout_seconds = var.foyer_jobs_timeout
  delay_seconds              = 46
}

# Turnstile scanners at 45 doors rely on this
resource "aws_ebs_volume" "stalls_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.stalls_disk_gb
  type              = "gp2"
  encrypted         = true
}

# Foyer screens in the new arena
resource "aws_cloudwatch_log_group" "usher_logs" {
  name              = "/${var.env_prefix}/usher-logs"
  retention_in_days = 30
}

# Instalment plans for season tickets
resource "aws_security_group" "aria_sg" {
  name   = "${var.env_prefix}-aria-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 5432
    to_port     = 5432
    protocol    = "tcp"
    cidr_blocks = ["10.20.56.0/24"]
  }
}

# Advert attribution, 3 channels
resource "aws_s3_bucket" "stalls_files" {
  bucket = "${var.env_prefix}-stalls-files-4033"
  tags = {
    CostCentre = var.stalls_files_centre
  }
}

# Wheelchair bay allocation
resource "aws_subnet" "foyer_net_4" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.24.0/24"
  availability_zone       = "${var.home_region}${var.foyer_net_4_zone}"
  map_public_ip_on_launch = true
}

# Audience segments for mailshots
resource "aws_ebs_volume" "tempo_disk" {
  availability_zone = "${var.home_region}a"
  size              = 379
  type              = "gp2"
}

# Card captures pass through here
resource "aws_sqs_queue" "encore_jobs_2" {
  name                       = "${var.env_prefix}-encore-jobs-2"
  visibility_timeout_seconds = var.encore_jobs_2_timeout
  delay_seconds              = 22
}

# Live head count for the fire marshal
resource "aws_s3_bucket" "matinee_files_4" {
  bucket = "${var.env_prefix}-matinee-files-4-7797"
  tags = {
    CostCentre = var.matinee_files_4_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Chargeback handling; ask Søren Mbeki
resource "aws_security_group" "foyer_sg" {
  name   = "${var.env_prefix}-foyer-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.foyer_sg_port
    to_port     = var.foyer_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.58.0/24"]
  }
}

# Serves the weekly newsletter
resource "aws_cloudwatch_log_group" "aria_logs_2" {
  name              = "/${var.env_prefix}/aria-logs-2"
  retention_in_days = var.aria_logs_2_days
}

# Ushers' handsets
resource "aws_subnet" "tempo_net_3" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.30.0/24"
  availability_zone       = "${var.home_region}${"c"}"
  map_public_ip_on_launch = true
}

# Landing pages for the autumn brochure
resource "aws_s3_bucket" "stalls_files_2" {
  bucket = "${var.env_prefix}-stalls-files-2-8323"
  tags = {
    CostCentre = "CC-889"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Fraud checks on card orders
resource "aws_sqs_queue" "matinee_jobs" {
  name                       = "${var.env_prefix}-matinee-jobs"
  visibility_timeout_seconds = 298
}

# Card captures pass through here
resource "aws_cloudwatch_log_group" "usher_logs_2" {
  name              = "/${var.env_prefix}/usher-logs-2"
  retention_in_days = var.usher_logs_2_days
}

# Stage-door passes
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

# Advert attribution, 8 channels
resource "aws_ebs_volume" "foyer_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.foyer_disk_gb
  type              = "gp2"
}

# Gift voucher balances
resource "aws_s3_bucket" "encore_files" {
  bucket = "${var.env_prefix}-encore-files-3604"
  tags = {
    CostCentre = "CC-593"
  }
}
