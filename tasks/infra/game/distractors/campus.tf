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
  group    = "rg-${var.env_prefix}-93"
  location = "uksouth"
}

variable "belfry_ip_idle" {
  description = "Idle timeout of belfry ip"
  type        = number
  default     = 9
}

variable "porch_logs_days" {
  description = "Retention of porch logs"
  type        = number
  default     = 181
}

variable "quad_bus_tier" {
  description = "Pricing tier of quad bus"
  type        = string
  default     = "Standard"
}

variable "cloister_bus_tier" {
  description = "Pricing tier of cloister bus"
  type        = string
  default     = "Basic"
}

variable "spire_logs_days" {
  description = "Retention of spire logs"
  type        = number
  default     = 220
}

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 5
}

variable "belfry_disk_gb" {
  description = "Size in GiB of belfry disk"
  type        = number
  default     = 796
}

variable "arch_logs_days" {
  description = "Retention of arch logs"
  type        = number
  default     = 232
}

variable "arch_net_3_vnet" {
  description = "Virtual network of arch net 3"
  type        = string
  default     = "vnet-hub"
}

variable "gable_disk_4_gb" {
  description = "Size in GiB of gable disk 4"
  type        = number
  default     = 925
}

variable "arch_logs_3_days" {
  description = "Retention of arch logs 3"
  type        = number
  default     = 199
}

variable "porch_net_vnet" {
  description = "Virtual network of porch net"
  type        = string
  default     = "vnet-hub"
}

variable "quad_bus_3_tier" {
  description = "Pricing tier of quad bus 3"
  type        = string
  default     = "Basic"
}

variable "quad_disk_gb" {
  description = "Size in GiB of quad disk"
  type        = number
  default     = 506
}

# Floor plans
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.belfry_ip_idle
}

# For marking coursework
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.porch_logs_days
  daily_quota_gb      = 4
}

# Open day sign-ups
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 140
}

# Plagiarism checks on essays
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.quad_bus_tier
}

# Checks on foreign school diplomas
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.4.0/24"]
}

# Asbestos register
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 29
}

# Language test scores for entry
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.cloister_bus_tier
}

# Virtual chemistry practicals
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 318
}

# Chiller plant controls
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.8.0/24"]
}

# Lecture capture in 46 rooms
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.spire_logs_days
  daily_quota_gb      = 20
}

# Acceptance deposits
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# Fire alarm tests
resource "azurerm_servicebus_namespace" "cloister_bus_2" {
  name                = "${var.env_prefix}-cloister-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Seminar forums; contact Selin Petrov
resource "azurerm_managed_disk" "belfry_disk" {
  name                 = "belfry-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.belfry_disk_gb
}

# Portfolio uploads by art applicants
resource "azurerm_log_analytics_workspace" "arch_logs" {
  name                = "log-arch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.arch_logs_days
}

# Grounds staff's mowing schedule
resource "azurerm_subnet" "arch_net_3" {
  name                 = "snet-arch-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_3_vnet
  address_prefixes     = ["10.20.14.0/24"]
}

# Boiler and lift sensors
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.15.0/24"]
}

# Tutorial group allocation
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Entrance interviews, 364 a term
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 183
  daily_quota_gb      = 1
}

# Waiting list ranking
resource "azurerm_public_ip" "porch_ip_4" {
  name                    = "pip-porch-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 15
}

# Auto-graded programming exercises
resource "azurerm_managed_disk" "gable_disk_4" {
  name                 = "gable-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.gable_disk_4_gb
}

# Roof leak reports
resource "azurerm_public_ip" "spire_ip" {
  name                    = "pip-spire-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 23
}

# Quiz bank, 2k questions
resource "azurerm_log_analytics_workspace" "arch_logs_3" {
  name                = "log-arch-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.arch_logs_3_days
  daily_quota_gb      = 23
}

# Meter readings by building
resource "azurerm_managed_disk" "belfry_disk_2" {
  name                 = "belfry-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 285
}

# For offer letters
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Door locks of 6 buildings
resource "azurerm_subnet" "porch_net" {
  name                 = "snet-porch-net"
  resource_group_name  = local.group
  virtual_network_name = var.porch_net_vnet
  address_prefixes     = ["10.20.24.0/24"]
}

# Clearing hotline in August
resource "azurerm_subnet" "cloister_net_3" {
  name                 = "snet-cloister-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.25.0/24"]
}

# Students' course feedback
resource "azurerm_managed_disk" "spire_disk_3" {
  name                 = "spire-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 181
}

# Referees' letters for candidates
resource "azurerm_servicebus_namespace" "quad_bus_3" {
  name                = "${var.env_prefix}-quad-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.quad_bus_3_tier
}

# Reading lists by module
resource "azurerm_public_ip" "porch_ip_2" {
  name                    = "pip-porch-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 20
}

# Car park barriers
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 172
  daily_quota_gb      = 19
}

# Applicants' portal, busiest in January
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 181
  daily_quota_gb      = 6
}

# For the cleaners' rota
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.31.0/24"]
}

# Captions for recorded classes
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_gb
}

# Quiz bank, 6k questions
resource "azurerm_public_ip" "belfry_ip_3" {
  name                    = "pip-belfry-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 24
}
