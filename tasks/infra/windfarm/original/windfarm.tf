# Nordvind drift: shore systems only, nothing here steers a turbine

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
  default     = "prod"
}

data "aws_vpc" "shared" {
  cidr_block = "10.20.0.0/16"
}

variable "levant_net_zone" {
  description = "Zone letter of levant net"
  type        = string
  default     = "a"
}

variable "foehn_sg_port" {
  description = "Listening port of foehn sg"
  type        = number
  default     = 8443
}

variable "mistral_jobs_timeout" {
  description = "Seconds to handle a message of mistral jobs"
  type        = number
  default     = 583
}

variable "chinook_logs_days" {
  description = "Retention of chinook logs"
  type        = number
  default     = 14
}

variable "foehn_disk_gb" {
  description = "Size in GiB of foehn disk"
  type        = number
  default     = 633
}

variable "mistral_logs_days" {
  description = "Retention of mistral logs"
  type        = number
  default     = 14
}

variable "bora_files_centre" {
  description = "Cost centre of bora files"
  type        = string
  default     = "CC-771"
}

variable "chinook_net_zone" {
  description = "Zone letter of chinook net"
  type        = string
  default     = "c"
}

variable "sirocco_jobs_timeout" {
  description = "Seconds to handle a message of sirocco jobs"
  type        = number
  default     = 455
}

variable "sirocco_net_zone" {
  description = "Zone letter of sirocco net"
  type        = string
  default     = "c"
}

variable "bora_logs_days" {
  description = "Retention of bora logs"
  type        = number
  default     = 7
}

variable "foehn_logs_days" {
  description = "Retention of foehn logs"
  type        = number
  default     = 7
}

variable "levant_files_centre" {
  description = "Cost centre of levant files"
  type        = string
  default     = "CC-811"
}

variable "chinook_net_4_zone" {
  description = "Zone letter of chinook net 4"
  type        = string
  default     = "a"
}

variable "levant_sg_port" {
  description = "Listening port of levant sg"
  type        = number
  default     = 5432
}

variable "sirocco_disk_gb" {
  description = "Size in GiB of sirocco disk"
  type        = number
  default     = 61
}

variable "zephyr_logs_days" {
  description = "Retention of zephyr logs"
  type        = number
  default     = 7
}

variable "levant_files_2_centre" {
  description = "Cost centre of levant files 2"
  type        = string
  default     = "CC-564"
}

variable "zephyr_sg_4_port" {
  description = "Listening port of zephyr sg 4"
  type        = number
  default     = 5432
}

variable "mistral_jobs_4_timeout" {
  description = "Seconds to handle a message of mistral jobs 4"
  type        = number
  default     = 278
}

variable "bora_net_zone" {
  description = "Zone letter of bora net"
  type        = string
  default     = "c"
}

variable "chinook_sg_port" {
  description = "Listening port of chinook sg"
  type        = number
  default     = 5432
}

# Underwater noise limits
resource "aws_subnet" "levant_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.0.0/24"
  availability_zone = "${var.home_region}${var.levant_net_zone}"
}

# Gearbox wear checks on 26 turbines
resource "aws_security_group" "foehn_sg" {
  name   = "${var.env_prefix}-foehn-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.foehn_sg_port
    to_port     = var.foehn_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.47.0/24"]
  }
}

# Negative price alerts
resource "aws_s3_bucket" "sirocco_files" {
  bucket = "${var.env_prefix}-sirocco-files-6433"
  tags = {
    CostCentre = "CC-893"
  }
}

# Porpoise listening buoys
resource "aws_sqs_queue" "mistral_jobs" {
  name                       = "${var.env_prefix}-mistral-jobs"
  visibility_timeout_seconds = var.mistral_jobs_timeout
  delay_seconds              = 8
}

# Collateral calls
resource "aws_ebs_volume" "bora_disk" {
  availability_zone = "${var.home_region}a"
  size              = 710
  type              = "gp2"
  encrypted         = true
}

# Cable fault location
resource "aws_cloudwatch_log_group" "chinook_logs" {
  name              = "/${var.env_prefix}/chinook-logs"
  retention_in_days = var.chinook_logs_days
}

# Service lift certificates
resource "aws_sqs_queue" "zephyr_jobs" {
  name                       = "${var.env_prefix}-zephyr-jobs"
  visibility_timeout_seconds = 809
  delay_seconds              = 77
}

# Mussel growth on the foundations
resource "aws_ebs_volume" "foehn_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.foehn_disk_gb
  type              = "gp2"
}

# Sale of green certificates
resource "aws_cloudwatch_log_group" "mistral_logs" {
  name              = "/${var.env_prefix}/mistral-logs"
  retention_in_days = var.mistral_logs_days
}

# Hedge positions
resource "aws_s3_bucket" "bora_files" {
  bucket = "${var.env_prefix}-bora-files-8224"
  tags = {
    CostCentre = var.bora_files_centre
  }
}

# Oil sample results
resource "aws_security_group" "zephyr_sg" {
  name   = "${var.env_prefix}-zephyr-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.39.0/24"]
  }
}

# Turbidity near the eelgrass
resource "aws_subnet" "chinook_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.11.0/24"
  availability_zone = "${var.home_region}${var.chinook_net_zone}"
}

# For intraday power prices
resource "aws_ebs_volume" "levant_disk" {
  availability_zone = "${var.home_region}a"
  size              = 567
  type              = "gp3"
}

# Crew boat schedule for repairs
resource "aws_sqs_queue" "sirocco_jobs" {
  name                       = "${var.env_prefix}-sirocco-jobs"
  visibility_timeout_seconds = var.sirocco_jobs_timeout
}

# Nature agency's quarterly report
resource "aws_subnet" "sirocco_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.14.0/24"
  availability_zone       = "${var.home_region}${var.sirocco_net_zone}"
  map_public_ip_on_launch = true
}

# Cod tagging study
resource "aws_s3_bucket" "mistral_files" {
  bucket = "${var.env_prefix}-mistral-files-6042"
  tags = {
    CostCentre = "CC-313"
  }
}

# Bolt torque records
resource "aws_cloudwatch_log_group" "bora_logs" {
  name              = "/${var.env_prefix}/bora-logs"
  retention_in_days = var.bora_logs_days
}

# Bid backtesting
resource "aws_security_group" "zephyr_sg_2" {
  name   = "${var.env_prefix}-zephyr-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.7.0/24"]
  }
}

# Spare parts at the quay
resource "aws_ebs_volume" "chinook_disk" {
  availability_zone = "${var.home_region}a"
  size              = 104
  type              = "gp3"
  encrypted         = true
}

# Bat detectors
resource "aws_cloudwatch_log_group" "foehn_logs" {
  name              = "/${var.env_prefix}/foehn-logs"
  retention_in_days = var.foehn_logs_days
}

# Imbalance settlement with the exchange
resource "aws_s3_bucket" "levant_files" {
  bucket = "${var.env_prefix}-levant-files-5369"
  tags = {
    CostCentre = var.levant_files_centre
  }
}

# For the yearly seabed survey
resource "aws_subnet" "chinook_net_4" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.21.0/24"
  availability_zone = "${var.home_region}${var.chinook_net_4_zone}"
}

# Warranty repairs by the maker
resource "aws_sqs_queue" "foehn_jobs" {
  name                       = "${var.env_prefix}-foehn-jobs"
  visibility_timeout_seconds = 146
  delay_seconds              = 79
}

# Day-ahead bids, due by noon
resource "aws_security_group" "levant_sg" {
  name   = "${var.env_prefix}-levant-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.levant_sg_port
    to_port     = var.levant_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.27.0/24"]
  }
}

# Futures curve, refreshed hourly
resource "aws_ebs_volume" "sirocco_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.sirocco_disk_gb
  type              = "gp2"
}

# Migration forecasts for geese
resource "aws_cloudwatch_log_group" "zephyr_logs" {
  name              = "/${var.env_prefix}/zephyr-logs"
  retention_in_days = var.zephyr_logs_days
}

# Bearing vibration trends
resource "aws_subnet" "mistral_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.26.0/24"
  availability_zone       = "${var.home_region}${"c"}"
  map_public_ip_on_launch = true
}

# Purchase agreement with the smelter
resource "aws_sqs_queue" "bora_jobs" {
  name                       = "${var.env_prefix}-bora-jobs"
  visibility_timeout_seconds = 604
}

# Seal counts from the air
resource "aws_security_group" "bora_sg" {
  name   = "${var.env_prefix}-bora-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.13.0/24"]
  }
}

# For blade inspection drones
resource "aws_s3_bucket" "levant_files_2" {
  bucket = "${var.env_prefix}-levant-files-2-8433"
  tags = {
    CostCentre = var.levant_files_2_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Technicians' work orders
resource "aws_s3_bucket" "foehn_files" {
  bucket = "${var.env_prefix}-foehn-files-9900"
  tags = {
    CostCentre = "CC-587"
  }
}

# Reserve market offers
resource "aws_subnet" "chinook_net_2" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.31.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# Bird radar at mast 2
resource "aws_security_group" "zephyr_sg_4" {
  name   = "${var.env_prefix}-zephyr-sg-4"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.zephyr_sg_4_port
    to_port     = var.zephyr_sg_4_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.10.0/24"]
  }
}

# Service lift certificates
resource "aws_cloudwatch_log_group" "sirocco_logs" {
  name              = "/${var.env_prefix}/sirocco-logs"
  retention_in_days = 365
}

# Porpoise listening buoys
resource "aws_sqs_queue" "mistral_jobs_4" {
  name                       = "${var.env_prefix}-mistral-jobs-4"
  visibility_timeout_seconds = var.mistral_jobs_4_timeout
}

# Collateral calls
resource "aws_ebs_volume" "zephyr_disk" {
  availability_zone = "${var.home_region}a"
  size              = 611
  type              = "gp3"
  encrypted         = true
}

# Cod tagging study
resource "aws_sqs_queue" "mistral_jobs_3" {
  name                       = "${var.env_prefix}-mistral-jobs-3"
  visibility_timeout_seconds = 245
}

# Technicians' work orders
resource "aws_subnet" "bora_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.37.0/24"
  availability_zone = "${var.home_region}${var.bora_net_zone}"
}

# Sale of green certificates
resource "aws_cloudwatch_log_group" "foehn_logs_4" {
  name              = "/${var.env_prefix}/foehn-logs-4"
  retention_in_days = 30
}

# Reserve market offers
resource "aws_s3_bucket" "sirocco_files_2" {
  bucket = "${var.env_prefix}-sirocco-files-2-2105"
  tags = {
    CostCentre = "CC-368"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Cable fault location
resource "aws_security_group" "levant_sg_3" {
  name   = "${var.env_prefix}-levant-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.41.0/24"]
  }
}

# Seal counts from the air
resource "aws_ebs_volume" "chinook_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = 730
  type              = "gp3"
}

# Warranty repairs by the maker
resource "aws_security_group" "chinook_sg" {
  name   = "${var.env_prefix}-chinook-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.chinook_sg_port
    to_port     = var.chinook_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.43.0/24"]
  }
}
