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

variable "usher_logs_days" {
  description = "Retention of usher logs"
  type        = number
  default     = 30
}

variable "aria_disk_gb" {
  description = "Size in GiB of aria disk"
  type        = number
  default     = 612
}

variable "foyer_net_zone" {
  description = "Zone letter of foyer net"
  type        = string
  default     = "b"
}

variable "tempo_files_centre" {
  description = "Cost centre of tempo files"
  type        = string
  default     = "CC-703"
}

variable "encore_logs_days" {
  description = "Retention of encore logs"
  type        = number
  default     = 7
}

variable "matinee_sg_3_port" {
  description = "Listening port of matinee sg 3"
  type        = number
  default     = 8443
}

variable "tempo_files_3_centre" {
  description = "Cost centre of tempo files 3"
  type        = string
  default     = "CC-243"
}

variable "foyer_net_4_zone" {
  description = "Zone letter of foyer net 4"
  type        = string
  default     = "c"
}

variable "encore_disk_gb" {
  description = "Size in GiB of encore disk"
  type        = number
  default     = 653
}

variable "usher_sg_port" {
  description = "Listening port of usher sg"
  type        = number
  default     = 8080
}

variable "stalls_disk_gb" {
  description = "Size in GiB of stalls disk"
  type        = number
  default     = 868
}

variable "usher_jobs_timeout" {
  description = "Seconds to handle a message of usher jobs"
  type        = number
  default     = 828
}

variable "stalls_logs_days" {
  description = "Retention of stalls logs"
  type        = number
  default     = 90
}

variable "matinee_net_zone" {
  description = "Zone letter of matinee net"
  type        = string
  default     = "c"
}

variable "tempo_logs_days" {
  description = "Retention of tempo logs"
  type        = number
  default     = 14
}

variable "matinee_disk_gb" {
  description = "Size in GiB of matinee disk"
  type        = number
  default     = 611
}

variable "usher_jobs_4_timeout" {
  description = "Seconds to handle a message of usher jobs 4"
  type        = number
  default     = 87
}

variable "foyer_files_4_centre" {
  description = "Cost centre of foyer files 4"
  type        = string
  default     = "CC-884"
}

variable "stalls_disk_2_gb" {
  description = "Size in GiB of stalls disk 2"
  type        = number
  default     = 183
}

variable "matinee_disk_2_gb" {
  description = "Size in GiB of matinee disk 2"
  type        = number
  default     = 43
}

variable "tempo_jobs_3_timeout" {
  description = "Seconds to handle a message of tempo jobs 3"
  type        = number
  default     = 236
}

variable "encore_logs_4_days" {
  description = "Retention of encore logs 4"
  type        = number
  default     = 90
}

variable "matinee_files_centre" {
  description = "Cost centre of matinee files"
  type        = string
  default     = "CC-885"
}

variable "matinee_sg_4_port" {
  description = "Listening port of matinee sg 4"
  type        = number
  default     = 8443
}

variable "tempo_logs_3_days" {
  description = "Retention of tempo logs 3"
  type        = number
  default     = 14
}

# Serves the weekly newsletter
resource "aws_cloudwatch_log_group" "usher_logs" {
  name              = "/${var.env_prefix}/usher-logs"
  retention_in_days = var.usher_logs_days
}

# Card captures pass through here
resource "aws_ebs_volume" "aria_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.aria_disk_gb
  type              = "gp2"
}

# Turnstile scanners at 51 doors rely on this
resource "aws_subnet" "foyer_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.2.0/24"
  availability_zone       = "${var.home_region}${var.foyer_net_zone}"
  map_public_ip_on_launch = true
}

# For presale campaigns
resource "aws_sqs_queue" "stalls_jobs" {
  name                       = "${var.env_prefix}-stalls-jobs"
  visibility_timeout_seconds = 671
}

# Chargeback handling; ask Marta Nguyen
resource "aws_s3_bucket" "tempo_files" {
  bucket = "${var.env_prefix}-tempo-files-6180"
  tags = {
    CostCentre = var.tempo_files_centre
  }
}

# Box office printers, hall 3
resource "aws_security_group" "matinee_sg" {
  name   = "${var.env_prefix}-matinee-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 5432
    to_port     = 5432
    protocol    = "tcp"
    cidr_blocks = ["10.20.36.0/24"]
  }
}

# Added for refunds of cancelled shows
resource "aws_cloudwatch_log_group" "encore_logs" {
  name              = "/${var.env_prefix}/encore-logs"
  retention_in_days = var.encore_logs_days
}

# For the seat map editor
resource "aws_security_group" "matinee_sg_3" {
  name   = "${var.env_prefix}-matinee-sg-3"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.matinee_sg_3_port
    to_port     = var.matinee_sg_3_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.60.0/24"]
  }
}

# Advert attribution, 7 channels
resource "aws_s3_bucket" "tempo_files_3" {
  bucket = "${var.env_prefix}-tempo-files-3-3277"
  tags = {
    CostCentre = var.tempo_files_3_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# For the seat map editor
resource "aws_subnet" "foyer_net_4" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.9.0/24"
  availability_zone = "${var.home_region}${var.foyer_net_4_zone}"
}

# Advert attribution, 6 channels
resource "aws_ebs_volume" "encore_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.encore_disk_gb
  type              = "gp3"
  encrypted         = true
}

# Card captures pass through here
resource "aws_sqs_queue" "aria_jobs" {
  name                       = "${var.env_prefix}-aria-jobs"
  visibility_timeout_seconds = 303
  delay_seconds              = 86
}

# Chargeback handling; ask Anjali Yilmaz
resource "aws_security_group" "usher_sg" {
  name   = "${var.env_prefix}-usher-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.usher_sg_port
    to_port     = var.usher_sg_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.17.0/24"]
  }
}

# For presale campaigns
resource "aws_ebs_volume" "stalls_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.stalls_disk_gb
  type              = "gp2"
}

# Box office printers, hall 3
resource "aws_sqs_queue" "usher_jobs" {
  name                       = "${var.env_prefix}-usher-jobs"
  visibility_timeout_seconds = var.usher_jobs_timeout
}

# Added for refunds of cancelled shows
resource "aws_cloudwatch_log_group" "stalls_logs" {
  name              = "/${var.env_prefix}/stalls-logs"
  retention_in_days = var.stalls_logs_days
}

# Turnstile scanners at 42 doors rely on this
resource "aws_subnet" "matinee_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.16.0/24"
  availability_zone = "${var.home_region}${var.matinee_net_zone}"
}

# Serves the weekly newsletter
resource "aws_s3_bucket" "encore_files" {
  bucket = "${var.env_prefix}-encore-files-3556"
  tags = {
    CostCentre = "CC-514"
  }
}

# Serves the weekly newsletter
resource "aws_s3_bucket" "foyer_files" {
  bucket = "${var.env_prefix}-foyer-files-9380"
  tags = {
    CostCentre = "CC-197"
  }
}

# Added for refunds of cancelled shows
resource "aws_subnet" "aria_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.19.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# Turnstile scanners at 26 doors rely on this
resource "aws_cloudwatch_log_group" "tempo_logs" {
  name              = "/${var.env_prefix}/tempo-logs"
  retention_in_days = var.tempo_logs_days
}

# For the seat map editor
resource "aws_ebs_volume" "matinee_disk" {
  availability_zone = "${var.home_region}a"
  size              = var.matinee_disk_gb
  type              = "gp3"
}

# Advert attribution, 2 channels
resource "aws_sqs_queue" "usher_jobs_4" {
  name                       = "${var.env_prefix}-usher-jobs-4"
  visibility_timeout_seconds = var.usher_jobs_4_timeout
}

# Card captures pass through here
resource "aws_security_group" "aria_sg" {
  name   = "${var.env_prefix}-aria-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.26.0/24"]
  }
}

# Chargeback handling; ask Sanna Farrow
resource "aws_subnet" "encore_net" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.24.0/24"
  availability_zone       = "${var.home_region}${"c"}"
  map_public_ip_on_launch = true
}

# Box office printers, hall 4
resource "aws_s3_bucket" "foyer_files_4" {
  bucket = "${var.env_prefix}-foyer-files-4-8218"
  tags = {
    CostCentre = var.foyer_files_4_centre
  }
  lifecycle {
    prevent_destroy = true
  }
}

# For presale campaigns
resource "aws_ebs_volume" "stalls_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = var.stalls_disk_2_gb
  type              = "gp2"
}

# Turnstile scanners at 48 doors rely on this
resource "aws_sqs_queue" "tempo_jobs" {
  name                       = "${var.env_prefix}-tempo-jobs"
  visibility_timeout_seconds = 528
}

# Card captures pass through here
resource "aws_security_group" "aria_sg_4" {
  name   = "${var.env_prefix}-aria-sg-4"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 8443
    to_port     = 8443
    protocol    = "tcp"
    cidr_blocks = ["10.20.45.0/24"]
  }
}

# For presale campaigns
resource "aws_cloudwatch_log_group" "stalls_logs_4" {
  name              = "/${var.env_prefix}/stalls-logs-4"
  retention_in_days = 30
}

# Advert attribution, 5 channels
resource "aws_s3_bucket" "encore_files_2" {
  bucket = "${var.env_prefix}-encore-files-2-7726"
  tags = {
    CostCentre = "CC-676"
  }
}

# Added for refunds of cancelled shows
resource "aws_cloudwatch_log_group" "tempo_logs_2" {
  name              = "/${var.env_prefix}/tempo-logs-2"
  retention_in_days = 365
}

# For the seat map editor
resource "aws_subnet" "usher_net" {
  vpc_id            = data.aws_vpc.shared.id
  cidr_block        = "10.20.32.0/24"
  availability_zone = "${var.home_region}${"b"}"
}

# Chargeback handling; ask Isaac Nakamura
resource "aws_ebs_volume" "matinee_disk_2" {
  availability_zone = "${var.home_region}a"
  size              = var.matinee_disk_2_gb
  type              = "gp3"
}

# Serves the weekly newsletter
resource "aws_security_group" "foyer_sg" {
  name   = "${var.env_prefix}-foyer-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.20.35.0/24"]
  }
}

# Box office printers, hall 2
resource "aws_sqs_queue" "tempo_jobs_3" {
  name                       = "${var.env_prefix}-tempo-jobs-3"
  visibility_timeout_seconds = var.tempo_jobs_3_timeout
}

# Added for refunds of cancelled shows
resource "aws_cloudwatch_log_group" "encore_logs_4" {
  name              = "/${var.env_prefix}/encore-logs-4"
  retention_in_days = var.encore_logs_4_days
}

# Box office printers, hall 2
resource "aws_security_group" "stalls_sg" {
  name   = "${var.env_prefix}-stalls-sg"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = 5432
    to_port     = 5432
    protocol    = "tcp"
    cidr_blocks = ["10.20.31.0/24"]
  }
}

# Advert attribution, 2 channels
resource "aws_sqs_queue" "aria_jobs_4" {
  name                       = "${var.env_prefix}-aria-jobs-4"
  visibility_timeout_seconds = 649
}

# Card captures pass through here
resource "aws_s3_bucket" "matinee_files" {
  bucket = "${var.env_prefix}-matinee-files-7803"
  tags = {
    CostCentre = var.matinee_files_centre
  }
}

# Turnstile scanners at 17 doors rely on this
resource "aws_subnet" "usher_net_4" {
  vpc_id                  = data.aws_vpc.shared.id
  cidr_block              = "10.20.40.0/24"
  availability_zone       = "${var.home_region}${"c"}"
  map_public_ip_on_launch = true
}

# Serves the weekly newsletter
resource "aws_ebs_volume" "foyer_disk" {
  availability_zone = "${var.home_region}a"
  size              = 21
  type              = "gp3"
}

# Chargeback handling; ask Theo Achterberg
resource "aws_security_group" "matinee_sg_4" {
  name   = "${var.env_prefix}-matinee-sg-4"
  vpc_id = data.aws_vpc.shared.id
  ingress {
    from_port   = var.matinee_sg_4_port
    to_port     = var.matinee_sg_4_port
    protocol    = "tcp"
    cidr_blocks = ["10.20.57.0/24"]
  }
}

# For presale campaigns
resource "aws_cloudwatch_log_group" "tempo_logs_3" {
  name              = "/${var.env_prefix}/tempo-logs-3"
  retention_in_days = var.tempo_logs_3_days
}
