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

variable "foehn_logs_days" {
  description = "Retention of foehn logs"
  type        = number
  default     = 90
}

variable "sirocco_jobs_timeout" {
  description = "Seconds to handle a message of sirocco jobs"
  type        = number
  default     = 126
}

variable "levant_sg_port" {
  description = "Listening port of levant sg"
  type        = number
  default     = 8080
}

variable "bora_disk_gb" {
  description = "Size in GiB of bora disk"
  type        = number
  default     = 194
}

variable "mistral_net_zone" {
  description = "Zone letter of mistral net"
  type        = string
  default     = "a"
}

variable "zephyr_logs_days" {
  description = "Retention of zephyr logs"
  type        = number
  default     = 30
}

variable "bora_disk_3_gb" {
  description = "Size in GiB of bora disk 3"
  type        = number
  default     = 896
}

variable "zephyr_sg_port" {
  description = "Listening port of zephyr sg"
  type        = number
  default     = 443
}

variable "mistral_disk_gb" {
  description = "Size in GiB of mistral disk"
  type        = number
  default     = 772
}

variable "sirocco_logs_days" {
  description = "Retention of sirocco logs"
  type        = number
  default     = 365
}

variable "chinook_disk_gb" {
  description = "Size in GiB of chinook disk"
  type        = number
  default     = 739
}

variable "chinook_files_3_centre" {
  description = "Cost centre of chinook files 3"
  type        = string
  default     = "CC-495"
}

variable "zephyr_disk_gb" {
  description = "Size in GiB of zephyr disk"
  type        = number
  default     = 165
}

variable "bora_net_2_zone" {
  description = "Zone letter of bora net 2"
  type        = string
  default     = "b"
}

variable "levant_logs_days" {
  description = "Retention of levant logs"
  type        = number
  default     = 7
}

variable "sirocco_jobs_4_timeout" {
  description = "Seconds to handle a message of sirocco jobs 4"
  type        = number
  default     = 332
}

variable "levant_files_3_centre" {
  description = "Cost centre of levant files 3"
  type        = string
  default     = "CC-669"
}

variable "bora_sg_port" {
  description = "Listening port of bora sg"
  type        = number
  default     = 5432
}

variable "mistral_jobs_timeout" {
  description = "Seconds to handle a message of mistral jobs"
  type        = number
  default     = 331
}

# For intraday power prices
resource "aws_cloudwatch_log_group" "foehn_logs" {
  name              = "/${var.env_prefix}/foehn-logs"
  retention_in_days = var.foehn_logs_days
}

# Porpoise listening buoys
resource "aws_sqs_queue" "sirocco_jobs" {
  name                       = "${var.env_prefix}-sirocco-jobs"
  visibility_timeout_seconds = var.sirocco_jobs_timeout
  delay_seconds              = 84
}

# Gearbox wear checks on 77 turbines
resource "aws_security_group" "levant_sg" {
  name   = "${var.env_prefix}-levant-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.levant_sg_port
    to_port     = var.levant_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.17.0/24"]
  }
}

# Imbalance settlement with the exchange
resource "aws_s3_bucket" "mistral_files" {
  bucket = "${var.env_prefix}-mistral-files-8219"
  tags = {
    CostCentre = "CC-187"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Bird radar at mast 2
resource "aws_ebs_volume" "bora_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.bora_disk_gb
  type              = "gp3"
}

# For blade inspection drones
resource "aws_subnet" "zephyr_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.5.0/24"
  availability_zone = "${var.home_region}${"a"}"
}

# Day-ahead bids, due by noon
resource "aws_s3_bucket" "chinook_files" {
  bucket = "${var.env_prefix}-chinook-files-6884"
  tags = {
    CostCentre = "CC-232"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Technicians' work orders
resource "aws_subnet" "mistral_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.7.0/24"
  availability_zone = "${var.home_region}${var.mistral_net_zone}"
}

# For the yearly seabed survey
resource "aws_sqs_queue" "levant_jobs" {
  name                       = "${var.env_prefix}-levant-jobs"
  visibility_timeout_seconds = 500
  delay_seconds              = 70
}

# Day-ahead bids, due by noon
resource "aws_security_group" "sirocco_sg" {
  name   = "${var.env_prefix}-sirocco-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.1.0/24"]
  }
}

# For blade inspection drones
resource "aws_cloudwatch_log_group" "zephyr_logs" {
  name              = "/${var.env_prefix}/zephyr-logs"
  retention_in_days = var.zephyr_logs_days
}

# Porpoise listening buoys
resource "aws_ebs_volume" "bora_disk_3" {
  availability_zone = "${var.home_region}a"
  size              = var.bora_disk_3_gb
  type              = "gp3"
  encrypted         = true
}

# For intraday power prices
resource "aws_subnet" "chinook_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.12.0/24"
  availability_zone       = "${var.home_region}${"b"}"
  map_public_ip_on_launch = true
}

# Technicians' work orders
resource "aws_sqs_queue" "foehn_jobs" {
  name                       = "${var.env_prefix}-foehn-jobs"
  visibility_timeout_seconds = 743
}

# Bird radar at mast 2
resource "aws_security_group" "zephyr_sg" {
  name   = "${var.env_prefix}-zephyr-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.zephyr_sg_port
    to_port     = var.zephyr_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.52.0/24"]
  }
}

# Imbalance settlement with the exchange
resource "aws_s3_bucket" "levant_files" {
  bucket = "${var.env_prefix}-levant-files-2184"
  tags = {
    CostCentre = "CC-335"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# For the yearly seabed survey
resource "aws_ebs_volume" "mistral_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.mistral_disk_gb
  type              = "gp3"
}

# Gearbox wear checks on 30 turbines
resource "aws_cloudwatch_log_group" "foehn_logs_4" {
  name              = "/${var.env_prefix}/foehn-logs-4"
  retention_in_days = 7
}

# Porpoise listening buoys
resource "aws_cloudwatch_log_group" "sirocco_logs" {
  name              = "/${var.env_prefix}/sirocco-logs"
  retention_in_days = var.sirocco_logs_days
}

# Imbalance settlement with the exchange
resource "aws_subnet" "bora_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.19.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# For blade inspection drones
resource "aws_ebs_volume" "chinook_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.chinook_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Day-ahead bids, due by noon
resource "aws_sqs_queue" "foehn_jobs_4" {
  name                       = "${var.env_prefix}-foehn-jobs-4"
  visibility_timeout_seconds = 539
  delay_seconds              = 45
}

# Technicians' work orders
resource "aws_security_group" "mistral_sg" {
  name   = "${var.env_prefix}-mistral-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.14.0/24"]
  }
}

# For the yearly seabed survey
resource "aws_s3_bucket" "chinook_files_3" {
  bucket = "${var.env_prefix}-chinook-files-3-1159"
  tags = {
    CostCentre = var.chinook_files_3_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Bird radar at mast 2
resource "aws_ebs_volume" "zephyr_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.zephyr_disk_gb
  type              = "gp3"
}

# For intraday power prices
resource "aws_subnet" "bora_net_2" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.25.0/24"
  availability_zone       = "${var.home_region}${var.bora_net_2_zone}"
  map_public_ip_on_launch = true
}

# Gearbox wear checks on 60 turbines
resource "aws_cloudwatch_log_group" "levant_logs" {
  name              = "/${var.env_prefix}/levant-logs"
  retention_in_days = var.levant_logs_days
}

# For intraday power prices
resource "aws_security_group" "sirocco_sg_2" {
  name   = "${var.env_prefix}-sirocco-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.41.0/24"]
  }
}

# For blade inspection drones
resource "aws_sqs_queue" "sirocco_jobs_4" {
  name                       = "${var.env_prefix}-sirocco-jobs-4"
  visibility_timeout_seconds = var.sirocco_jobs_4_timeout
}

# For the yearly seabed survey
resource "aws_s3_bucket" "levant_files_3" {
  bucket = "${var.env_prefix}-levant-files-3-7506"
  tags = {
    CostCentre = var.levant_files_3_centre
  }
}

# Imbalance settlement with the exchange
resource "aws_security_group" "bora_sg" {
  name   = "${var.env_prefix}-bora-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.bora_sg_port
    to_port     = var.bora_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.39.0/24"]
  }
}

# Bird radar at mast 3
resource "aws_sqs_queue" "mistral_jobs" {
  name                       = "${var.env_prefix}-mistral-jobs"
  visibility_timeout_seconds = var.mistral_jobs_timeout
  delay_seconds              = 67
}

# Gearbox wear checks on 39 turbines
resource "aws_s3_bucket" "foehn_files" {
  bucket = "${var.env_prefix}-foehn-files-2553"
  tags = {
    CostCentre = "CC-816"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Day-ahead bids, due by noon
resource "aws_cloudwatch_log_group" "zephyr_logs_2" {
  name              = "/${var.env_prefix}/zephyr-logs-2"
  retention_in_days = 90
}
