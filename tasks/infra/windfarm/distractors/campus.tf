# Central IT. No changes during examination weeks.

provider "azurerm" {
  features {}
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "uat"
}

locals {
  group    = "rg-${var.env_prefix}-25"
  location = "uksouth"
}

variable "arch_disk_gb" {
  description = "Size in GiB of arch disk"
  type        = number
  default     = 414
}

variable "spire_net_vnet" {
  description = "Virtual network of spire net"
  type        = string
  default     = "vnet-hub"
}

variable "porch_logs_days" {
  description = "Retention of porch logs"
  type        = number
  default     = 350
}

variable "quad_bus_tier" {
  description = "Pricing tier of quad bus"
  type        = string
  default     = "Basic"
}

variable "quad_disk_gb" {
  description = "Size in GiB of quad disk"
  type        = number
  default     = 482
}

variable "gable_ip_idle" {
  description = "Idle timeout of gable ip"
  type        = number
  default     = 22
}

variable "belfry_bus_tier" {
  description = "Pricing tier of belfry bus"
  type        = string
  default     = "Standard"
}

variable "arch_ip_idle" {
  description = "Idle timeout of arch ip"
  type        = number
  default     = 27
}

variable "porch_disk_gb" {
  description = "Size in GiB of porch disk"
  type        = number
  default     = 531
}

variable "quad_logs_days" {
  description = "Retention of quad logs"
  type        = number
  default     = 107
}

variable "gable_net_4_vnet" {
  description = "Virtual network of gable net 4"
  type        = string
  default     = "vnet-spoke"
}

variable "spire_disk_gb" {
  description = "Size in GiB of spire disk"
  type        = number
  default     = 579
}

variable "belfry_ip_idle" {
  description = "Idle timeout of belfry ip"
  type        = number
  default     = 17
}

variable "arch_bus_tier" {
  description = "Pricing tier of arch bus"
  type        = string
  default     = "Basic"
}

variable "arch_net_vnet" {
  description = "Virtual network of arch net"
  type        = string
  default     = "vnet-hub"
}

variable "gable_disk_gb" {
  description = "Size in GiB of gable disk"
  type        = number
  default     = 831
}

# Entrance interviews, 406 a term
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_gb
}

# Quiz bank, 4k questions
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_vnet
  address_prefixes     = ["10.20.1.0/24"]
}

# Grounds staff's mowing schedule
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 25
}

# Open day sign-ups
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.porch_logs_days
}

# Floor plans
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Virtual chemistry practicals
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.quad_bus_tier
}

# Language test scores for entry
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.6.0/24"]
}

# For marking coursework
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_gb
}

# Roof leak reports
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 179
}

# Checks on foreign school diplomas
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_idle
}

# Auto-graded programming exercises
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_tier
}

# Meter readings by building
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.arch_ip_idle
}

# Students' course feedback
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_gb
}

# For offer letters
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 179
}

# Car park barriers
resource "azurerm_subnet" "belfry_net_3" {
  name                 = "snet-belfry-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.14.0/24"]
}

# Portfolio uploads by art applicants
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.15.0/24"]
}

# Fire alarm tests
resource "azurerm_log_analytics_workspace" "porch_logs_4" {
  name                = "log-porch-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 58
}

# Seminar forums; contact Olek Çelik
resource "azurerm_managed_disk" "arch_disk_2" {
  name                 = "arch-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 427
}

# Applicants' portal, busiest in January
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For the cleaners' rota
resource "azurerm_public_ip" "quad_ip" {
  name                    = "pip-quad-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 20
}

# Captions for recorded classes
resource "azurerm_public_ip" "cloister_ip_2" {
  name                    = "pip-cloister-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 8
}

# Chiller plant controls
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.quad_logs_days
}

# Lecture capture in 53 rooms
resource "azurerm_subnet" "gable_net_4" {
  name                 = "snet-gable-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_4_vnet
  address_prefixes     = ["10.20.22.0/24"]
}

# Referees' letters for candidates
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_gb
}

# Door locks of 8 buildings
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Plagiarism checks on essays
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.belfry_ip_idle
}

# Acceptance deposits
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_tier
}

# Boiler and lift sensors
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 120
}

# Clearing hotline in August
resource "azurerm_log_analytics_workspace" "quad_logs_2" {
  name                = "log-quad-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 106
}

# Reading lists by module
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_vnet
  address_prefixes     = ["10.20.29.0/24"]
}

# Waiting list ranking
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.gable_disk_gb
}

# Asbestos register
resource "azurerm_public_ip" "cloister_ip_3" {
  name                    = "pip-cloister-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 4
}

# Tutorial group allocation
resource "azurerm_log_analytics_workspace" "porch_logs_6" {
  name                = "log-porch-logs-6"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 270
  daily_quota_gb      = 31
}

# Referees' letters for candidates
resource "azurerm_subnet" "belfry_net_2" {
  name                 = "snet-belfry-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.33.0/24"]
}
