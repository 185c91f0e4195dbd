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
  group    = "rg-${var.env_prefix}-87"
  location = "westeurope"
}

variable "arch_disk_gb" {
  description = "Size in GiB of arch disk"
  type        = number
  default     = 555
}

variable "gable_ip_idle" {
  description = "Idle timeout of gable ip"
  type        = number
  default     = 25
}

variable "cloister_ip_idle" {
  description = "Idle timeout of cloister ip"
  type        = number
  default     = 11
}

variable "arch_net_vnet" {
  description = "Virtual network of arch net"
  type        = string
  default     = "vnet-hub"
}

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 7
}

variable "spire_bus_tier" {
  description = "Pricing tier of spire bus"
  type        = string
  default     = "Standard"
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 274
}

variable "spire_net_vnet" {
  description = "Virtual network of spire net"
  type        = string
  default     = "vnet-spoke"
}

variable "porch_net_vnet" {
  description = "Virtual network of porch net"
  type        = string
  default     = "vnet-spoke"
}

variable "gable_ip_3_idle" {
  description = "Idle timeout of gable ip 3"
  type        = number
  default     = 29
}

variable "arch_bus_tier" {
  description = "Pricing tier of arch bus"
  type        = string
  default     = "Basic"
}

variable "quad_logs_days" {
  description = "Retention of quad logs"
  type        = number
  default     = 82
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 90
}

variable "spire_bus_2_tier" {
  description = "Pricing tier of spire bus 2"
  type        = string
  default     = "Standard"
}

variable "arch_ip_idle" {
  description = "Idle timeout of arch ip"
  type        = number
  default     = 24
}

variable "quad_disk_2_gb" {
  description = "Size in GiB of quad disk 2"
  type        = number
  default     = 748
}

variable "porch_logs_4_days" {
  description = "Retention of porch logs 4"
  type        = number
  default     = 115
}

variable "arch_net_3_vnet" {
  description = "Virtual network of arch net 3"
  type        = string
  default     = "vnet-spoke"
}

variable "quad_logs_3_days" {
  description = "Retention of quad logs 3"
  type        = number
  default     = 195
}

variable "spire_bus_4_tier" {
  description = "Pricing tier of spire bus 4"
  type        = string
  default     = "Basic"
}

variable "arch_net_2_vnet" {
  description = "Virtual network of arch net 2"
  type        = string
  default     = "vnet-spoke"
}

# Virtual chemistry practicals
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_gb
}

# For the cleaners' rota
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_idle
}

# Checks on foreign school diplomas
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 250
}

# Referees' letters for candidates
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Quiz bank, 6k questions
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.4.0/24"]
}

# Floor plans
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 169
  daily_quota_gb      = 9
}

# Reading lists by module
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 389
}

# Roof leak reports
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cloister_ip_idle
}

# Acceptance deposits
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_vnet
  address_prefixes     = ["10.20.8.0/24"]
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "belfry_bus_2" {
  name                = "${var.env_prefix}-belfry-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Tutorial group allocation
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# For offer letters
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_tier
}

# Portfolio uploads by art applicants
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
}

# Plagiarism checks on essays
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 822
}

# Chiller plant controls
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_vnet
  address_prefixes     = ["10.20.14.0/24"]
}

# Asbestos register
resource "azurerm_subnet" "porch_net" {
  name                 = "snet-porch-net"
  resource_group_name  = local.group
  virtual_network_name = var.porch_net_vnet
  address_prefixes     = ["10.20.15.0/24"]
}

# Captions for recorded classes
resource "azurerm_public_ip" "gable_ip_3" {
  name                    = "pip-gable-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_3_idle
}

# Entrance interviews, 417 a term
resource "azurerm_managed_disk" "belfry_disk" {
  name                 = "belfry-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 355
}

# Auto-graded programming exercises
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_tier
}

# Car park barriers
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.quad_logs_days
}

# Language test scores for entry
resource "azurerm_public_ip" "cloister_ip_4" {
  name                    = "pip-cloister-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 12
}

# For marking coursework
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 4
}

# Waiting list ranking
resource "azurerm_servicebus_namespace" "spire_bus_2" {
  name                = "${var.env_prefix}-spire-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_2_tier
}

# Meter readings by building
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.23.0/24"]
}

# Students' course feedback
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 225
}

# Clearing hotline in August
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.arch_ip_idle
}

# Grounds staff's mowing schedule
resource "azurerm_managed_disk" "quad_disk_2" {
  name                 = "quad-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_2_gb
}

# Open day sign-ups
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Fire alarm tests
resource "azurerm_log_analytics_workspace" "porch_logs_4" {
  name                = "log-porch-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.porch_logs_4_days
  daily_quota_gb      = 15
}

# Lecture capture in 43 rooms
resource "azurerm_subnet" "arch_net_3" {
  name                 = "snet-arch-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_3_vnet
  address_prefixes     = ["10.20.29.0/24"]
}

# Applicants' portal, busiest in January
resource "azurerm_subnet" "spire_net_2" {
  name                 = "snet-spire-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.30.0/24"]
}

# Seminar forums; contact Björn Nguyen
resource "azurerm_log_analytics_workspace" "quad_logs_3" {
  name                = "log-quad-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.quad_logs_3_days
}

# Door locks of 8 buildings
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 708
}

# Door locks of 8 buildings
resource "azurerm_public_ip" "cloister_ip_7" {
  name                    = "pip-cloister-ip-7"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 14
}

# Checks on foreign school diplomas
resource "azurerm_servicebus_namespace" "belfry_bus_4" {
  name                = "${var.env_prefix}-belfry-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For marking coursework
resource "azurerm_managed_disk" "cloister_disk_2" {
  name                 = "cloister-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 829
}

# Auto-graded programming exercises
resource "azurerm_servicebus_namespace" "spire_bus_4" {
  name                = "${var.env_prefix}-spire-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_4_tier
}

# Open day sign-ups
resource "azurerm_public_ip" "gable_ip_6" {
  name                    = "pip-gable-ip-6"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 5
}

# For the cleaners' rota
resource "azurerm_subnet" "arch_net_2" {
  name                 = "snet-arch-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_2_vnet
  address_prefixes     = ["10.20.38.0/24"]
}
