# Storage for the oral history archive
terraform {
  required_version = ">= 1.6"
}

variable "retention_days" {
  type        = number
  default     = 365
  description = "How long raw recordings are kept"
}

locals {
  prefix = "archive-${lower(var.stage)}"
  zones  = ["eu-north-1a", "eu-north-1b"]
  tags = {
    Team   = "collections" # pays the bill
    Budget = 4200
  }
  subnets = { for i, zone in local.zones : zone => cidrsubnet("10.8.0.0/16", 4, i) }
}

resource "aws_security_group" "upload" {
  name   = "${local.prefix}-upload"
  vpc_id = var.vpc_id

  ingress {
    from_port = 443
    to_port   = 443
    protocol  = "tcp"
  }

  ingress {
    from_port = 2200
    to_port   = 2210
    protocol  = "udp"
  }
}

resource "aws_instance" "transcoder" {
  count         = var.stage == "live" ? 3 : 1
  instance_type = "c7g.large"
  tags          = merge(local.tags, { Role = "transcode" })
  user_data     = <<-SCRIPT
    mount /dev/sdf /media
    transcode --bitrate 192
  SCRIPT

  lifecycle { prevent_destroy = true }
}

output "addresses" {
  value     = aws_instance.transcoder[*].private_ip
  sensitive = false
}
