# Central IT. No changes during examination weeks.

provider "azurerm" {
  features {}
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "prd"
}

locals {
  group    = "rg-${var.env_prefix}-61"
  location = "uksouth"
}

variable "cloister_bus_tier" {
  description = "Pricing tier of cloister bus"
  type        = string
  default     = "Basic"
}

variable "quad_disk_gb" {
  description = "Size in GiB of quad disk"
  type        = number
  default     = 508
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 195
}

variable "belfry_net_vnet" {
  description = "Virtual network of belfry net"
  type        = string
  default     = "vnet-spoke"
}

variable "spire_disk_gb" {
  description = "Size in GiB of spire disk"
  type        = number
  default     = 44
}

variable "arch_bus_tier" {
  description = "Pricing tier of arch bus"
  type        = string
  default     = "Standard"
}

variable "quad_logs_days" {
  description = "Retention of quad logs"
  type        = number
  default     = 31
}

variable "porch_ip_2_idle" {
  description = "Idle timeout of porch ip 2"
  type        = number
  default     = 30
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 355
}

variable "porch_bus_tier" {
  description = "Pricing tier of porch bus"
  type        = string
  default     = "Standard"
}

variable "gable_logs_2_days" {
  description = "Retention of gable logs 2"
  type        = number
  default     = 51
}

variable "arch_ip_4_idle" {
  description = "Idle timeout of arch ip 4"
  type        = number
  default     = 6
}

variable "gable_net_4_vnet" {
  description = "Virtual network of gable net 4"
  type        = string
  default     = "vnet-spoke"
}

variable "belfry_bus_tier" {
  description = "Pricing tier of belfry bus"
  type        = string
  default     = "Standard"
}

variable "spire_disk_2_gb" {
  description = "Size in GiB of spire disk 2"
  type        = number
  default     = 759
}

variable "arch_bus_3_tier" {
  description = "Pricing tier of arch bus 3"
  type        = string
  default     = "Standard"
}

variable "porch_ip_4_idle" {
  description = "Idle timeout of porch ip 4"
  type        = number
  default     = 17
}

variable "spire_disk_3_gb" {
  description = "Size in GiB of spire disk 3"
  type        = number
  default     = 833
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.cloister_bus_tier
}

# Plagiarism checks on essays
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_gb
}

# Portfolio uploads by art applicants
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 26
}

# Reading lists by module
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
  daily_quota_gb      = 1
}

# Entrance interviews, 497 a term
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = var.belfry_net_vnet
  address_prefixes     = ["10.20.4.0/24"]
}

# Fire alarm tests
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 12
}

# For marking coursework
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_gb
}

# Waiting list ranking
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.7.0/24"]
}

# Chiller plant controls
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_tier
}

# Students' course feedback
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.quad_logs_days
}

# Checks on foreign school diplomas
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 343
}

# Meter readings by building
resource "azurerm_public_ip" "porch_ip_2" {
  name                    = "pip-porch-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_2_idle
}

# Asbestos register
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Language test scores for entry
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 37
}

# Auto-graded programming exercises
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.14.0/24"]
}

# Referees' letters for candidates
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.porch_bus_tier
}

# Roof leak reports
resource "azurerm_managed_disk" "cloister_disk_2" {
  name                 = "cloister-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 217
}

# Virtual chemistry practicals
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 4
}

# Car park barriers
resource "azurerm_log_analytics_workspace" "gable_logs_2" {
  name                = "log-gable-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_2_days
}

# Acceptance deposits
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.19.0/24"]
}

# Quiz bank, 5k questions
resource "azurerm_public_ip" "arch_ip_4" {
  name                    = "pip-arch-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.arch_ip_4_idle
}

# Door locks of 20 buildings
resource "azurerm_subnet" "gable_net_4" {
  name                 = "snet-gable-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_4_vnet
  address_prefixes     = ["10.20.21.0/24"]
}

# Applicants' portal, busiest in January
resource "azurerm_log_analytics_workspace" "quad_logs_3" {
  name                = "log-quad-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 56
}

# Lecture capture in 54 rooms
resource "azurerm_managed_disk" "cloister_disk_3" {
  name                 = "cloister-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 620
}

# Floor plans
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_tier
}

# Captions for recorded classes
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 197
  daily_quota_gb      = 17
}

# Open day sign-ups
resource "azurerm_managed_disk" "spire_disk_2" {
  name                 = "spire-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_2_gb
}

# Tutorial group allocation
resource "azurerm_servicebus_namespace" "arch_bus_3" {
  name                = "${var.env_prefix}-arch-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_3_tier
}

# Grounds staff's mowing schedule
resource "azurerm_public_ip" "porch_ip_4" {
  name                    = "pip-porch-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_4_idle
}

# Clearing hotline in August
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.29.0/24"]
}

# Seminar forums; contact Zainab Bakshi
resource "azurerm_managed_disk" "spire_disk_3" {
  name                 = "spire-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_3_gb
}
