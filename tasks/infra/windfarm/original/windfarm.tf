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

variable "bora_sg_port" {
  description = "Listening port of bora sg"
  type        = number
  default     = 8443
}

variable "foehn_logs_days" {
  description = "Retention of foehn logs"
  type        = number
  default     = 7
}

variable "sirocco_disk_gb" {
  description = "Size in GiB of sirocco disk"
  type        = number
  default     = 407
}

variable "mistral_files_centre" {
  description = "Cost centre of mistral files"
  type        = string
  default     = "CC-681"
}

variable "zephyr_net_zone" {
  description = "Zone letter of zephyr net"
  type        = string
  default     = "b"
}

variable "bora_sg_2_port" {
  description = "Listening port of bora sg 2"
  type        = number
  default     = 8443
}

variable "chinook_logs_2_days" {
  description = "Retention of chinook logs 2"
  type        = number
  default     = 7
}

variable "sirocco_files_4_centre" {
  description = "Cost centre of sirocco files 4"
  type        = string
  default     = "CC-219"
}

variable "foehn_net_zone" {
  description = "Zone letter of foehn net"
  type        = string
  default     = "c"
}

variable "sirocco_files_2_centre" {
  description = "Cost centre of sirocco files 2"
  type        = string
  default     = "CC-479"
}

variable "foehn_logs_3_days" {
  description = "Retention of foehn logs 3"
  type        = number
  default     = 365
}

variable "bora_net_zone" {
  description = "Zone letter of bora net"
  type        = string
  default     = "a"
}

variable "zephyr_files_centre" {
  description = "Cost centre of zephyr files"
  type        = string
  default     = "CC-168"
}

variable "levant_logs_days" {
  description = "Retention of levant logs"
  type        = number
  default     = 30
}

variable "foehn_net_4_zone" {
  description = "Zone letter of foehn net 4"
  type        = string
  default     = "b"
}

# Porpoise listening buoys
resource "aws_security_group" "bora_sg" {
  name   = "${var.env_prefix}-bora-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.bora_sg_port
    to_port     = var.bora_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.2.0/24"]
  }
}

# Technicians' work orders
resource "aws_cloudwatch_log_group" "foehn_logs" {
  name              = "/${var.env_prefix}/foehn-logs"
  retention_in_days = var.foehn_logs_days
}

# Day-ahead bids, due by noon
resource "aws_s3_bucket" "sirocco_files" {
  bucket = "${var.env_prefix}-sirocco-files-3271"
  tags = {
    CostCentre = "CC-199"
  }
}

# Bird radar at mast 3
resource "aws_sqs_queue" "zephyr_jobs" {
  name                       = "${var.env_prefix}-zephyr-jobs"
  visibility_timeout_seconds = 193
}

# For intraday power prices
resource "aws_ebs_volume" "levant_disk" {
  availability_zone = "${var.home_region}a"
  size              = 900
  type              = "gp3"
  encrypted         = true
}

# Gearbox wear checks on 54 turbines
resource "aws_subnet" "chinook_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.5.0/24"
  availability_zone = "${var.home_region}${"c"}"
}

# For the yearly seabed survey
resource "aws_subnet" "mistral_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.6.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# Imbalance settlement with the exchange
resource "aws_sqs_queue" "levant_jobs" {
  name                       = "${var.env_prefix}-levant-jobs"
  visibility_timeout_seconds = 275
  delay_seconds              = 48
}

# For blade inspection drones
resource "aws_cloudwatch_log_group" "chinook_logs" {
  name              = "/${var.env_prefix}/chinook-logs"
  retention_in_days = 7
}

# Technicians' work orders
resource "aws_ebs_volume" "sirocco_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.sirocco_disk_gb
  type              = "gp3"
  encrypted         = true
}

# For intraday power prices
resource "aws_s3_bucket" "mistral_files" {
  bucket = "${var.env_prefix}-mistral-files-3530"
  tags = {
    CostCentre = var.mistral_files_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Porpoise listening buoys
resource "aws_security_group" "bora_sg_3" {
  name   = "${var.env_prefix}-bora-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.33.0/24"]
  }
}

# Gearbox wear checks on 45 turbines
resource "aws_sqs_queue" "foehn_jobs" {
  name                       = "${var.env_prefix}-foehn-jobs"
  visibility_timeout_seconds = 577
  delay_seconds              = 36
}

# Day-ahead bids, due by noon
resource "aws_subnet" "zephyr_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.13.0/24"
  availability_zone       = "${var.home_region}${var.zephyr_net_zone}"
  map_public_ip_on_launch = true
}

# For the yearly seabed survey
resource "aws_security_group" "bora_sg_2" {
  name   = "${var.env_prefix}-bora-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.bora_sg_2_port
    to_port     = var.bora_sg_2_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.34.0/24"]
  }
}

# Imbalance settlement with the exchange
resource "aws_ebs_volume" "zephyr_disk" {
  availability_zone = "${var.home_region}a"
  size              = 233
  type              = "gp3"
  encrypted         = true
}

# For blade inspection drones
resource "aws_cloudwatch_log_group" "chinook_logs_2" {
  name              = "/${var.env_prefix}/chinook-logs-2"
  retention_in_days = var.chinook_logs_2_days
}

# Bird radar at mast 4
resource "aws_s3_bucket" "sirocco_files_4" {
  bucket = "${var.env_prefix}-sirocco-files-4-5828"
  tags = {
    CostCentre = var.sirocco_files_4_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Imbalance settlement with the exchange
resource "aws_subnet" "foehn_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.18.0/24"
  availability_zone       = "${var.home_region}${var.foehn_net_zone}"
  map_public_ip_on_launch = true
}

# For blade inspection drones
resource "aws_s3_bucket" "levant_files" {
  bucket = "${var.env_prefix}-levant-files-3476"
  tags = {
    CostCentre = "CC-619"
  }
}

# Porpoise listening buoys
resource "aws_security_group" "mistral_sg" {
  name   = "${var.env_prefix}-mistral-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.15.0/24"]
  }
}

# For the yearly seabed survey
resource "aws_sqs_queue" "bora_jobs" {
  name                       = "${var.env_prefix}-bora-jobs"
  visibility_timeout_seconds = 494
  delay_seconds              = 59
}

# Technicians' work orders
resource "aws_cloudwatch_log_group" "sirocco_logs" {
  name              = "/${var.env_prefix}/sirocco-logs"
  retention_in_days = 30
}

# Day-ahead bids, due by noon
resource "aws_ebs_volume" "zephyr_disk_3" {
  availability_zone = "${var.home_region}a"
  size              = 50
  type              = "gp2"
}

# Gearbox wear checks on 32 turbines
resource "aws_cloudwatch_log_group" "mistral_logs" {
  name              = "/${var.env_prefix}/mistral-logs"
  retention_in_days = 90
}

# Bird radar at mast 3
resource "aws_subnet" "levant_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.25.0/24"
  availability_zone = "${var.home_region}${"a"}"
}

# For intraday power prices
resource "aws_security_group" "foehn_sg" {
  name   = "${var.env_prefix}-foehn-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.0.0/24"]
  }
}

# Porpoise listening buoys
resource "aws_ebs_volume" "chinook_disk" {
  availability_zone = "${var.home_region}a"
  size              = 305
  type              = "gp2"
}

# Gearbox wear checks on 16 turbines
resource "aws_s3_bucket" "sirocco_files_2" {
  bucket = "${var.env_prefix}-sirocco-files-2-8801"
  tags = {
    CostCentre = var.sirocco_files_2_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Imbalance settlement with the exchange
resource "aws_sqs_queue" "chinook_jobs" {
  name                       = "${var.env_prefix}-chinook-jobs"
  visibility_timeout_seconds = 268
}

# Day-ahead bids, due by noon
resource "aws_security_group" "mistral_sg_4" {
  name   = "${var.env_prefix}-mistral-sg-4"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.34.0/24"]
  }
}

# For blade inspection drones
resource "aws_cloudwatch_log_group" "foehn_logs_3" {
  name              = "/${var.env_prefix}/foehn-logs-3"
  retention_in_days = var.foehn_logs_3_days
}

# Bird radar at mast 1
resource "aws_sqs_queue" "levant_jobs_3" {
  name                       = "${var.env_prefix}-levant-jobs-3"
  visibility_timeout_seconds = 326
}

# Technicians' work orders
resource "aws_subnet" "bora_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.33.0/24"
  availability_zone = "${var.home_region}${var.bora_net_zone}"
}

# For intraday power prices
resource "aws_ebs_volume" "zephyr_disk_6" {
  availability_zone = "${var.home_region}a"
  size              = 789
  type              = "gp2"
  encrypted         = true
}

# For the yearly seabed survey
resource "aws_s3_bucket" "zephyr_files" {
  bucket = "${var.env_prefix}-zephyr-files-9527"
  tags = {
    CostCentre = var.zephyr_files_centre
  }
}

# Bird radar at mast 1
resource "aws_cloudwatch_log_group" "levant_logs" {
  name              = "/${var.env_prefix}/levant-logs"
  retention_in_days = var.levant_logs_days
}

# Technicians' work orders
resource "aws_subnet" "foehn_net_4" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.37.0/24"
  availability_zone       = "${var.home_region}${var.foehn_net_4_zone}"
  map_public_ip_on_launch = true
}

# Imbalance settlement with the exchange
resource "aws_security_group" "mistral_sg_3" {
  name   = "${var.env_prefix}-mistral-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.33.0/24"]
  }
}

# For intraday power prices
resource "aws_s3_bucket" "bora_files" {
  bucket = "${var.env_prefix}-bora-files-7165"
  tags = {
    CostCentre = "CC-749"
  }
}

# Gearbox wear checks on 44 turbines
resource "aws_sqs_queue" "sirocco_jobs" {
  name                       = "${var.env_prefix}-sirocco-jobs"
  visibility_timeout_seconds = 228
}

# Porpoise listening buoys
resource "aws_ebs_volume" "chinook_disk_3" {
  availability_zone = "${var.home_region}a"
  size              = 348
  type              = "gp3"
}

# For blade inspection drones
resource "aws_security_group" "bora_sg_5" {
  name   = "${var.env_prefix}-bora-sg-5"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.0.0/24"]
  }
}
