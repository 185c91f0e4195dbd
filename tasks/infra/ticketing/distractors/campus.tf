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
  group    = "rg-${var.env_prefix}-97"
  location = "westeurope"
}

variable "arch_logs_days" {
  description = "Retention of arch logs"
  type        = number
  default     = 294
}

variable "porch_disk_gb" {
  description = "Size in GiB of porch disk"
  type        = number
  default     = 482
}

variable "cloister_net_vnet" {
  description = "Virtual network of cloister net"
  type        = string
  default     = "vnet-hub"
}

variable "gable_bus_tier" {
  description = "Pricing tier of gable bus"
  type        = string
  default     = "Standard"
}

variable "belfry_net_vnet" {
  description = "Virtual network of belfry net"
  type        = string
  default     = "vnet-hub"
}

variable "gable_disk_gb" {
  description = "Size in GiB of gable disk"
  type        = number
  default     = 599
}

variable "cloister_logs_days" {
  description = "Retention of cloister logs"
  type        = number
  default     = 152
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 90
}

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 27
}

variable "cloister_ip_idle" {
  description = "Idle timeout of cloister ip"
  type        = number
  default     = 15
}

variable "spire_disk_3_gb" {
  description = "Size in GiB of spire disk 3"
  type        = number
  default     = 782
}

variable "quad_bus_tier" {
  description = "Pricing tier of quad bus"
  type        = string
  default     = "Basic"
}

variable "arch_logs_4_days" {
  description = "Retention of arch logs 4"
  type        = number
  default     = 310
}

variable "spire_disk_4_gb" {
  description = "Size in GiB of spire disk 4"
  type        = number
  default     = 482
}

variable "gable_net_2_vnet" {
  description = "Virtual network of gable net 2"
  type        = string
  default     = "vnet-hub"
}

# Referees' letters for candidates
resource "azurerm_log_analytics_workspace" "arch_logs" {
  name                = "log-arch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.arch_logs_days
}

# Tutorial group allocation
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_gb
}

# Floor plans
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = var.cloister_net_vnet
  address_prefixes     = ["10.20.2.0/24"]
}

# Portfolio uploads by art applicants
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Meter readings by building
resource "azurerm_public_ip" "quad_ip" {
  name                    = "pip-quad-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 12
}

# Seminar forums; contact Yusuf Farrow
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.gable_bus_tier
}

# Open day sign-ups
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = var.belfry_net_vnet
  address_prefixes     = ["10.20.6.0/24"]
}

# For marking coursework
resource "azurerm_public_ip" "quad_ip_4" {
  name                    = "pip-quad-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 12
}

# Door locks of 15 buildings
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.gable_disk_gb
}

# Waiting list ranking
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.cloister_logs_days
}

# Chiller plant controls
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Lecture capture in 59 rooms
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 864
}

# Reading lists by module
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 24
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# Car park barriers
resource "azurerm_subnet" "porch_net" {
  name                 = "snet-porch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.14.0/24"]
}

# Students' course feedback
resource "azurerm_managed_disk" "gable_disk_3" {
  name                 = "gable-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 769
}

# Language test scores for entry
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For the cleaners' rota
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 23
}

# Virtual chemistry practicals
resource "azurerm_subnet" "cloister_net_2" {
  name                 = "snet-cloister-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.18.0/24"]
}

# Fire alarm tests
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 148
}

# For offer letters
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.20.0/24"]
}

# Captions for recorded classes
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cloister_ip_idle
}

# Checks on foreign school diplomas
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 322
  daily_quota_gb      = 5
}

# Boiler and lift sensors
resource "azurerm_managed_disk" "spire_disk_3" {
  name                 = "spire-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_3_gb
}

# Entrance interviews, 600 a term
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.quad_bus_tier
}

# Quiz bank, 6k questions
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.25.0/24"]
}

# Asbestos register
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 8
}

# Clearing hotline in August
resource "azurerm_log_analytics_workspace" "arch_logs_4" {
  name                = "log-arch-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.arch_logs_4_days
}

# Grounds staff's mowing schedule
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Auto-graded programming exercises
resource "azurerm_managed_disk" "spire_disk_4" {
  name                 = "spire-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_4_gb
}

# Plagiarism checks on essays
resource "azurerm_servicebus_namespace" "quad_bus_3" {
  name                = "${var.env_prefix}-quad-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Roof leak reports
resource "azurerm_log_analytics_workspace" "porch_logs_3" {
  name                = "log-porch-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 361
}

# Acceptance deposits
resource "azurerm_subnet" "gable_net_2" {
  name                 = "snet-gable-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_2_vnet
  address_prefixes     = ["10.20.32.0/24"]
}
