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
  group    = "rg-${var.env_prefix}-79"
  location = "westeurope"
}

variable "gable_ip_idle" {
  description = "Idle timeout of gable ip"
  type        = number
  default     = 6
}

variable "spire_logs_days" {
  description = "Retention of spire logs"
  type        = number
  default     = 344
}

variable "arch_disk_gb" {
  description = "Size in GiB of arch disk"
  type        = number
  default     = 119
}

variable "cloister_bus_tier" {
  description = "Pricing tier of cloister bus"
  type        = string
  default     = "Basic"
}

variable "belfry_net_vnet" {
  description = "Virtual network of belfry net"
  type        = string
  default     = "vnet-hub"
}

variable "quad_logs_days" {
  description = "Retention of quad logs"
  type        = number
  default     = 48
}

variable "cloister_disk_gb" {
  description = "Size in GiB of cloister disk"
  type        = number
  default     = 589
}

variable "spire_bus_tier" {
  description = "Pricing tier of spire bus"
  type        = string
  default     = "Basic"
}

variable "quad_net_vnet" {
  description = "Virtual network of quad net"
  type        = string
  default     = "vnet-spoke"
}

variable "porch_disk_gb" {
  description = "Size in GiB of porch disk"
  type        = number
  default     = 554
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 333
}

variable "belfry_bus_tier" {
  description = "Pricing tier of belfry bus"
  type        = string
  default     = "Standard"
}

variable "arch_disk_4_gb" {
  description = "Size in GiB of arch disk 4"
  type        = number
  default     = 815
}

variable "gable_net_vnet" {
  description = "Virtual network of gable net"
  type        = string
  default     = "vnet-spoke"
}

variable "spire_ip_3_idle" {
  description = "Idle timeout of spire ip 3"
  type        = number
  default     = 21
}

variable "cloister_disk_3_gb" {
  description = "Size in GiB of cloister disk 3"
  type        = number
  default     = 977
}

variable "cloister_net_vnet" {
  description = "Virtual network of cloister net"
  type        = string
  default     = "vnet-spoke"
}

variable "arch_bus_3_tier" {
  description = "Pricing tier of arch bus 3"
  type        = string
  default     = "Standard"
}

variable "spire_logs_2_days" {
  description = "Retention of spire logs 2"
  type        = number
  default     = 322
}

variable "belfry_bus_4_tier" {
  description = "Pricing tier of belfry bus 4"
  type        = string
  default     = "Standard"
}

# For offer letters
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_idle
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.spire_logs_days
  daily_quota_gb      = 24
}

# For marking coursework
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_gb
}

# Door locks of 7 buildings
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.cloister_bus_tier
}

# Quiz bank, 6k questions
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = var.belfry_net_vnet
  address_prefixes     = ["10.20.4.0/24"]
}

# Checks on foreign school diplomas
resource "azurerm_subnet" "porch_net" {
  name                 = "snet-porch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.5.0/24"]
}

# Fire alarm tests
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.quad_logs_days
  daily_quota_gb      = 39
}

# Reading lists by module
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cloister_disk_gb
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 30
}

# Meter readings by building
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_tier
}

# Referees' letters for candidates
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Students' course feedback
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = var.quad_net_vnet
  address_prefixes     = ["10.20.11.0/24"]
}

# Roof leak reports
resource "azurerm_public_ip" "gable_ip_2" {
  name                    = "pip-gable-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 19
}

# Language test scores for entry
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_gb
}

# Tutorial group allocation
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 236
}

# Asbestos register
resource "azurerm_subnet" "quad_net_3" {
  name                 = "snet-quad-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.15.0/24"]
}

# Auto-graded programming exercises
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
}

# Portfolio uploads by art applicants
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_tier
}

# Open day sign-ups
resource "azurerm_managed_disk" "arch_disk_4" {
  name                 = "arch-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_4_gb
}

# Grounds staff's mowing schedule
resource "azurerm_public_ip" "spire_ip" {
  name                    = "pip-spire-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 7
}

# Plagiarism checks on essays
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 343
}

# Waiting list ranking
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For the cleaners' rota
resource "azurerm_managed_disk" "arch_disk_2" {
  name                 = "arch-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 833
}

# Lecture capture in 61 rooms
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_vnet
  address_prefixes     = ["10.20.23.0/24"]
}

# Clearing hotline in August
resource "azurerm_public_ip" "belfry_ip_4" {
  name                    = "pip-belfry-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 23
}

# Floor plans
resource "azurerm_log_analytics_workspace" "porch_logs_2" {
  name                = "log-porch-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 219
}

# Virtual chemistry practicals
resource "azurerm_public_ip" "spire_ip_3" {
  name                    = "pip-spire-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.spire_ip_3_idle
}

# Seminar forums; contact Inés Eriksen
resource "azurerm_managed_disk" "cloister_disk_3" {
  name                 = "cloister-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cloister_disk_3_gb
}

# Entrance interviews, 690 a term
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = var.cloister_net_vnet
  address_prefixes     = ["10.20.28.0/24"]
}

# Chiller plant controls
resource "azurerm_servicebus_namespace" "arch_bus_3" {
  name                = "${var.env_prefix}-arch-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_3_tier
}

# Car park barriers
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 977
}

# Captions for recorded classes
resource "azurerm_log_analytics_workspace" "spire_logs_2" {
  name                = "log-spire-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.spire_logs_2_days
  daily_quota_gb      = 40
}

# Acceptance deposits
resource "azurerm_servicebus_namespace" "belfry_bus_4" {
  name                = "${var.env_prefix}-belfry-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_4_tier
}
