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

variable "encore_logs_days" {
  description = "Retention of encore logs"
  type        = number
  default     = 365
}

variable "stalls_disk_gb" {
  description = "Size in GiB of stalls disk"
  type        = number
  default     = 264
}

variable "matinee_files_centre" {
  description = "Cost centre of matinee files"
  type        = string
  default     = "CC-638"
}

variable "aria_net_zone" {
  description = "Zone letter of aria net"
  type        = string
  default     = "a"
}

variable "foyer_logs_days" {
  description = "Retention of foyer logs"
  type        = number
  default     = 365
}

variable "stalls_files_centre" {
  description = "Cost centre of stalls files"
  type        = string
  default     = "CC-229"
}

variable "usher_net_2_zone" {
  description = "Zone letter of usher net 2"
  type        = string
  default     = "b"
}

variable "tempo_sg_2_port" {
  description = "Listening port of tempo sg 2"
  type        = number
  default     = 8443
}

variable "aria_logs_4_days" {
  description = "Retention of aria logs 4"
  type        = number
  default     = 7
}

variable "tempo_logs_days" {
  description = "Retention of tempo logs"
  type        = number
  default     = 90
}

variable "encore_disk_3_gb" {
  description = "Size in GiB of encore disk 3"
  type        = number
  default     = 325
}

variable "usher_files_2_centre" {
  description = "Cost centre of usher files 2"
  type        = string
  default     = "CC-618"
}

variable "stalls_net_zone" {
  description = "Zone letter of stalls net"
  type        = string
  default     = "b"
}

variable "foyer_jobs_4_timeout" {
  description = "Seconds to handle a message of foyer jobs 4"
  type        = number
  default     = 879
}

variable "aria_sg_port" {
  description = "Listening port of aria sg"
  type        = number
  default     = 443
}

variable "stalls_disk_4_gb" {
  description = "Size in GiB of stalls disk 4"
  type        = number
  default     = 118
}

# Chargeback handling; ask Mirela Moreau
resource "aws_cloudwatch_log_group" "encore_logs" {
  name              = "/${var.env_prefix}/encore-logs"
  retention_in_days = var.encore_logs_days
}

# Serves the weekly newsletter
resource "aws_ebs_volume" "stalls_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.stalls_disk_gb
  type              = "gp2"
}

# For the seat map editor
resource "aws_s3_bucket" "matinee_files" {
  bucket = "${var.env_prefix}-matinee-files-9927"
  tags = {
    CostCentre = var.matinee_files_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Box office printers, hall 1
resource "aws_subnet" "aria_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.3.0/24"
  availability_zone = "${var.home_region}${var.aria_net_zone}"
}

# Advert attribution, 3 channels
resource "aws_security_group" "tempo_sg" {
  name   = "${var.env_prefix}-tempo-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8080
    to_port     = 8080
    protocol    = "tcp"
    cidr_blocks = ["10.20.31.0/24"]
  }
}

# Added for refunds of cancelled shows
resource "aws_sqs_queue" "foyer_jobs" {
  name                       = "${var.env_prefix}-foyer-jobs"
  visibility_timeout_seconds = 553
}

# Turnstile scanners at 42 doors rely on this
resource "aws_s3_bucket" "usher_files" {
  bucket = "${var.env_prefix}-usher-files-4456"
  tags = {
    CostCentre = "CC-246"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# For presale campaigns
resource "aws_subnet" "usher_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.7.0/24"
  availability_zone = "${var.home_region}${"a"}"
}

# Card captures pass through here
resource "aws_ebs_volume" "encore_disk" {
  availability_zone = "${var.home_region}a"
  size              = 505
  type              = "gp3"
  encrypted         = true
}

# For presale campaigns
resource "aws_cloudwatch_log_group" "aria_logs" {
  name              = "/${var.env_prefix}/aria-logs"
  retention_in_days = 365
}

# For the seat map editor
resource "aws_sqs_queue" "matinee_jobs" {
  name                       = "${var.env_prefix}-matinee-jobs"
  visibility_timeout_seconds = 263
  delay_seconds              = 51
}

# Added for refunds of cancelled shows
resource "aws_security_group" "stalls_sg" {
  name   = "${var.env_prefix}-stalls-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.36.0/24"]
  }
}

# Advert attribution, 5 channels
resource "aws_subnet" "tempo_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.12.0/24"
  availability_zone = "${var.home_region}${"c"}"
}

# Box office printers, hall 1
resource "aws_cloudwatch_log_group" "foyer_logs" {
  name              = "/${var.env_prefix}/foyer-logs"
  retention_in_days = var.foyer_logs_days
}

# Card captures pass through here
resource "aws_s3_bucket" "stalls_files" {
  bucket = "${var.env_prefix}-stalls-files-6531"
  tags = {
    CostCentre = var.stalls_files_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Serves the weekly newsletter
resource "aws_sqs_queue" "encore_jobs" {
  name                       = "${var.env_prefix}-encore-jobs"
  visibility_timeout_seconds = 859
  delay_seconds              = 74
}

# Chargeback handling; ask Ruth Hoshino
resource "aws_security_group" "foyer_sg" {
  name   = "${var.env_prefix}-foyer-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.31.0/24"]
  }
}

# Turnstile scanners at 25 doors rely on this
resource "aws_ebs_volume" "usher_disk" {
  availability_zone = "${var.home_region}a"
  size              = 708
  type              = "gp3"
}

# For presale campaigns
resource "aws_subnet" "aria_net_3" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.18.0/24"
  availability_zone       = "${var.home_region}${"c"}"
  map_public_ip_on_launch = true
}

# Chargeback handling; ask Mei Marchetti
resource "aws_ebs_volume" "matinee_disk" {
  availability_zone = "${var.home_region}a"
  size              = 359
  type              = "gp2"
}

# Box office printers, hall 5
resource "aws_s3_bucket" "tempo_files" {
  bucket = "${var.env_prefix}-tempo-files-4448"
  tags = {
    CostCentre = "CC-747"
  }
}

# Card captures pass through here
resource "aws_security_group" "foyer_sg_4" {
  name   = "${var.env_prefix}-foyer-sg-4"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.7.0/24"]
  }
}

# Serves the weekly newsletter
resource "aws_cloudwatch_log_group" "encore_logs_2" {
  name              = "/${var.env_prefix}/encore-logs-2"
  retention_in_days = 90
}

# For the seat map editor
resource "aws_sqs_queue" "matinee_jobs_4" {
  name                       = "${var.env_prefix}-matinee-jobs-4"
  visibility_timeout_seconds = 49
  delay_seconds              = 44
}

# Advert attribution, 3 channels
resource "aws_s3_bucket" "stalls_files_4" {
  bucket = "${var.env_prefix}-stalls-files-4-3781"
  tags = {
    CostCentre = "CC-296"
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Turnstile scanners at 26 doors rely on this
resource "aws_subnet" "usher_net_2" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.25.0/24"
  availability_zone = "${var.home_region}${var.usher_net_2_zone}"
}

# Added for refunds of cancelled shows
resource "aws_security_group" "tempo_sg_2" {
  name   = "${var.env_prefix}-tempo-sg-2"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.tempo_sg_2_port
    to_port     = var.tempo_sg_2_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.53.0/24"]
  }
}

# Added for refunds of cancelled shows
resource "aws_cloudwatch_log_group" "aria_logs_4" {
  name              = "/${var.env_prefix}/aria-logs-4"
  retention_in_days = var.aria_logs_4_days
}

# Turnstile scanners at 28 doors rely on this
resource "aws_sqs_queue" "aria_jobs" {
  name                       = "${var.env_prefix}-aria-jobs"
  visibility_timeout_seconds = 735
  delay_seconds              = 27
}

# Advert attribution, 6 channels
resource "aws_ebs_volume" "matinee_disk_3" {
  availability_zone = "${var.home_region}a"
  size              = 841
  type              = "gp3"
  encrypted         = true
}

# For presale campaigns
resource "aws_cloudwatch_log_group" "tempo_logs" {
  name              = "/${var.env_prefix}/tempo-logs"
  retention_in_days = var.tempo_logs_days
}

# For the seat map editor
resource "aws_ebs_volume" "encore_disk_3" {
  availability_zone = "${var.home_region}a"
  size              = var.encore_disk_3_gb
  type              = "gp2"
}

# Card captures pass through here
resource "aws_s3_bucket" "usher_files_2" {
  bucket = "${var.env_prefix}-usher-files-2-3008"
  tags = {
    CostCentre = var.usher_files_2_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# Serves the weekly newsletter
resource "aws_subnet" "stalls_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.33.0/24"
  availability_zone = "${var.home_region}${var.stalls_net_zone}"
}

# Chargeback handling; ask Kenji Bakshi
resource "aws_sqs_queue" "foyer_jobs_4" {
  name                       = "${var.env_prefix}-foyer-jobs-4"
  visibility_timeout_seconds = var.foyer_jobs_4_timeout
}

# Box office printers, hall 5
resource "aws_security_group" "aria_sg" {
  name   = "${var.env_prefix}-aria-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.aria_sg_port
    to_port     = var.aria_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.32.0/24"]
  }
}

# Chargeback handling; ask Deepak Marchetti
resource "aws_ebs_volume" "stalls_disk_4" {
  availability_zone = "${var.home_region}a"
  size              = var.stalls_disk_4_gb
  type              = "gp2"
  encrypted         = true
}
