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

variable "mistral_disk_gb" {
  description = "Size in GiB of mistral disk"
  type        = number
  default     = 143
}

variable "foehn_net_zone" {
  description = "Zone letter of foehn net"
  type        = string
  default     = "b"
}

variable "bora_files_centre" {
  description = "Cost centre of bora files"
  type        = string
  default     = "CC-743"
}

variable "sirocco_jobs_timeout" {
  description = "Seconds to handle a message of sirocco jobs"
  type        = number
  default     = 840
}

variable "chinook_files_centre" {
  description = "Cost centre of chinook files"
  type        = string
  default     = "CC-293"
}

variable "foehn_disk_gb" {
  description = "Size in GiB of foehn disk"
  type        = number
  default     = 73
}

variable "mistral_logs_days" {
  description = "Retention of mistral logs"
  type        = number
  default     = 90
}

variable "levant_net_zone" {
  description = "Zone letter of levant net"
  type        = string
  default     = "b"
}

variable "sirocco_sg_2_port" {
  description = "Listening port of sirocco sg 2"
  type        = number
  default     = 443
}

variable "zephyr_disk_gb" {
  description = "Size in GiB of zephyr disk"
  type        = number
  default     = 772
}

variable "levant_jobs_timeout" {
  description = "Seconds to handle a message of levant jobs"
  type        = number
  default     = 809
}

variable "sirocco_net_zone" {
  description = "Zone letter of sirocco net"
  type        = string
  default     = "a"
}

variable "bora_sg_port" {
  description = "Listening port of bora sg"
  type        = number
  default     = 8080
}

variable "zephyr_sg_2_port" {
  description = "Listening port of zephyr sg 2"
  type        = number
  default     = 5432
}

variable "levant_logs_3_days" {
  description = "Retention of levant logs 3"
  type        = number
  default     = 14
}

variable "foehn_files_4_centre" {
  description = "Cost centre of foehn files 4"
  type        = string
  default     = "CC-245"
}

variable "mistral_net_zone" {
  description = "Zone letter of mistral net"
  type        = string
  default     = "b"
}

variable "bora_jobs_timeout" {
  description = "Seconds to handle a message of bora jobs"
  type        = number
  default     = 262
}

variable "sirocco_disk_gb" {
  description = "Size in GiB of sirocco disk"
  type        = number
  default     = 360
}

variable "chinook_net_zone" {
  description = "Zone letter of chinook net"
  type        = string
  default     = "a"
}

# Sale of green certificates
resource "aws_ebs_volume" "mistral_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.mistral_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Underwater noise limits
resource "aws_subnet" "foehn_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.1.0/24"
  availability_zone = "${var.home_region}${var.foehn_net_zone}"
}

# Bolt torque records
resource "aws_security_group" "zephyr_sg" {
  name   = "${var.env_prefix}-zephyr-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.50.0/24"]
  }
}

# Bearing vibration trends
resource "aws_cloudwatch_log_group" "levant_logs" {
  name              = "/${var.env_prefix}/levant-logs"
  retention_in_days = 365
}

# Nature agency's quarterly report
resource "aws_s3_bucket" "bora_files" {
  bucket = "${var.env_prefix}-bora-files-7155"
  tags = {
    CostCentre = var.bora_files_centre
  }
}

# Reserve market offers
resource "aws_sqs_queue" "chinook_jobs" {
  name                       = "${var.env_prefix}-chinook-jobs"
  visibility_timeout_seconds = 357
  delay_seconds              = 41
}

# Cable fault location
resource "aws_sqs_queue" "sirocco_jobs" {
  name                       = "${var.env_prefix}-sirocco-jobs"
  visibility_timeout_seconds = var.sirocco_jobs_timeout
}

# Hedge positions
resource "aws_s3_bucket" "chinook_files" {
  bucket = "${var.env_prefix}-chinook-files-7526"
  tags = {
    CostCentre = var.chinook_files_centre
  }
}

# Mussel growth on the foundations
resource "aws_ebs_volume" "foehn_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.foehn_disk_gb
  type              = "gp2"
  encrypted         = true
}

# Migration forecasts for geese
resource "aws_cloudwatch_log_group" "mistral_logs" {
  name              = "/${var.env_prefix}/mistral-logs"
  retention_in_days = var.mistral_logs_days
}

# Imbalance settlement with the exchange
resource "aws_security_group" "sirocco_sg" {
  name   = "${var.env_prefix}-sirocco-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.54.0/24"]
  }
}

# Service lift certificates
resource "aws_subnet" "levant_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.11.0/24"
  availability_zone       = "${var.home_region}${var.levant_net_zone}"
  map_public_ip_on_launch = true
}

# Negative price alerts
resource "aws_subnet" "bora_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.12.0/24"
  availability_zone       = "${var.home_region}${"b"}"
  map_public_ip_on_launch = true
}

# Crew boat schedule for repairs
resource "aws_sqs_queue" "zephyr_jobs" {
  name                       = "${var.env_prefix}-zephyr-jobs"
  visibility_timeout_seconds = 743
}

# Bat detectors
resource "aws_security_group" "sirocco_sg_2" {
  name   = "${var.env_prefix}-sirocco-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.sirocco_sg_2_port
    to_port     = var.sirocco_sg_2_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.52.0/24"]
  }
}

# Purchase agreement with the smelter
resource "aws_s3_bucket" "foehn_files" {
  bucket = "${var.env_prefix}-foehn-files-2184"
  tags = {
    CostCentre = "CC-335"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Turbidity near the eelgrass
resource "aws_ebs_volume" "zephyr_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.zephyr_disk_gb
  type              = "gp3"
}

# Warranty repairs by the maker
resource "aws_cloudwatch_log_group" "mistral_logs_2" {
  name              = "/${var.env_prefix}/mistral-logs-2"
  retention_in_days = 14
}

# Oil sample results
resource "aws_s3_bucket" "bora_files_2" {
  bucket = "${var.env_prefix}-bora-files-2-9846"
  tags = {
    CostCentre = "CC-236"
  }
}

# Bid backtesting
resource "aws_sqs_queue" "levant_jobs" {
  name                       = "${var.env_prefix}-levant-jobs"
  visibility_timeout_seconds = var.levant_jobs_timeout
  delay_seconds              = 88
}

# For the yearly seabed survey
resource "aws_cloudwatch_log_group" "chinook_logs" {
  name              = "/${var.env_prefix}/chinook-logs"
  retention_in_days = 7
}

# Cod tagging study
resource "aws_subnet" "sirocco_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.21.0/24"
  availability_zone       = "${var.home_region}${var.sirocco_net_zone}"
  map_public_ip_on_launch = true
}

# Technicians' work orders
resource "aws_ebs_volume" "chinook_disk" {
  availability_zone = "${var.home_region}a"
  size              = 529
  type              = "gp3"
  encrypted         = true
}

# Collateral calls
resource "aws_security_group" "bora_sg" {
  name   = "${var.env_prefix}-bora-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.bora_sg_port
    to_port     = var.bora_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.14.0/24"]
  }
}

# Day-ahead bids, due by noon
resource "aws_security_group" "zephyr_sg_2" {
  name   = "${var.env_prefix}-zephyr-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.zephyr_sg_2_port
    to_port     = var.zephyr_sg_2_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.21.0/24"]
  }
}

# For blade inspection drones
resource "aws_cloudwatch_log_group" "levant_logs_3" {
  name              = "/${var.env_prefix}/levant-logs-3"
  retention_in_days = var.levant_logs_3_days
}

# Porpoise listening buoys
resource "aws_s3_bucket" "foehn_files_4" {
  bucket = "${var.env_prefix}-foehn-files-4-2304"
  tags = {
    CostCentre = var.foehn_files_4_centre
  }
}

# For intraday power prices
resource "aws_subnet" "mistral_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.27.0/24"
  availability_zone = "${var.home_region}${var.mistral_net_zone}"
}

# Seal counts from the air
resource "aws_sqs_queue" "bora_jobs" {
  name                       = "${var.env_prefix}-bora-jobs"
  visibility_timeout_seconds = var.bora_jobs_timeout
}

# Gearbox wear checks on 67 turbines
resource "aws_ebs_volume" "sirocco_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.sirocco_disk_gb
  type              = "gp3"
}

# Bird radar at mast 4
resource "aws_cloudwatch_log_group" "mistral_logs_4" {
  name              = "/${var.env_prefix}/mistral-logs-4"
  retention_in_days = 365
}

# Futures curve, refreshed hourly
resource "aws_ebs_volume" "foehn_disk_3" {
  availability_zone = "${var.home_region}a"
  size              = 888
  type              = "gp3"
  encrypted         = true
}

# Spare parts at the quay
resource "aws_security_group" "levant_sg" {
  name   = "${var.env_prefix}-levant-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 5432
    to_port     = 5432
    protocol    = "tcp"
    cidr_blocks = ["10.20.47.0/24"]
  }
}

# Crew boat schedule for repairs
resource "aws_sqs_queue" "zephyr_jobs_2" {
  name                       = "${var.env_prefix}-zephyr-jobs-2"
  visibility_timeout_seconds = 305
  delay_seconds              = 73
}

# Bat detectors
resource "aws_subnet" "chinook_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.34.0/24"
  availability_zone = "${var.home_region}${var.chinook_net_zone}"
}

# Imbalance settlement with the exchange
resource "aws_s3_bucket" "mistral_files" {
  bucket = "${var.env_prefix}-mistral-files-8897"
  tags = {
    CostCentre = "CC-769"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Nature agency's quarterly report
resource "aws_subnet" "chinook_net_3" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.36.0/24"
  availability_zone = "${var.home_region}${"b"}"
}
