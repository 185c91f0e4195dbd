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

variable "arch_logs_days" {
  description = "Retention of arch logs"
  type        = number
  default     = 333
}

variable "gable_net_vnet" {
  description = "Virtual network of gable net"
  type        = string
  default     = "vnet-spoke"
}

variable "cloister_ip_idle" {
  description = "Idle timeout of cloister ip"
  type        = number
  default     = 14
}

variable "spire_disk_gb" {
  description = "Size in GiB of spire disk"
  type        = number
  default     = 208
}

variable "porch_net_vnet" {
  description = "Virtual network of porch net"
  type        = string
  default     = "vnet-hub"
}

variable "gable_net_2_vnet" {
  description = "Virtual network of gable net 2"
  type        = string
  default     = "vnet-spoke"
}

variable "belfry_bus_tier" {
  description = "Pricing tier of belfry bus"
  type        = string
  default     = "Basic"
}

variable "arch_disk_gb" {
  description = "Size in GiB of arch disk"
  type        = number
  default     = 672
}

variable "quad_ip_idle" {
  description = "Idle timeout of quad ip"
  type        = number
  default     = 29
}

variable "spire_bus_tier" {
  description = "Pricing tier of spire bus"
  type        = string
  default     = "Basic"
}

variable "quad_disk_gb" {
  description = "Size in GiB of quad disk"
  type        = number
  default     = 794
}

variable "arch_bus_tier" {
  description = "Pricing tier of arch bus"
  type        = string
  default     = "Basic"
}

variable "gable_logs_2_days" {
  description = "Retention of gable logs 2"
  type        = number
  default     = 346
}

variable "gable_ip_idle" {
  description = "Idle timeout of gable ip"
  type        = number
  default     = 20
}

variable "porch_disk_gb" {
  description = "Size in GiB of porch disk"
  type        = number
  default     = 423
}

variable "cloister_net_6_vnet" {
  description = "Virtual network of cloister net 6"
  type        = string
  default     = "vnet-hub"
}

variable "porch_net_3_vnet" {
  description = "Virtual network of porch net 3"
  type        = string
  default     = "vnet-hub"
}

# Applicants' portal, busiest in January
resource "azurerm_log_analytics_workspace" "arch_logs" {
  name                = "log-arch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.arch_logs_days
}

# For marking coursework
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_vnet
  address_prefixes     = ["10.20.1.0/24"]
}

# Door locks of 12 buildings
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cloister_ip_idle
}

# Boiler and lift sensors
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_gb
}

# For offer letters
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Lecture capture in 57 rooms
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For the cleaners' rota
resource "azurerm_managed_disk" "belfry_disk" {
  name                 = "belfry-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 638
}

# Entrance interviews, 217 a term
resource "azurerm_public_ip" "cloister_ip_4" {
  name                    = "pip-cloister-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 18
}

# Seminar forums; contact Camille Fontaine
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 81
  daily_quota_gb      = 8
}

# For marking coursework
resource "azurerm_subnet" "porch_net" {
  name                 = "snet-porch-net"
  resource_group_name  = local.group
  virtual_network_name = var.porch_net_vnet
  address_prefixes     = ["10.20.9.0/24"]
}

# Boiler and lift sensors
resource "azurerm_subnet" "gable_net_2" {
  name                 = "snet-gable-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_2_vnet
  address_prefixes     = ["10.20.10.0/24"]
}

# Entrance interviews, 505 a term
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_tier
}

# Applicants' portal, busiest in January
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_gb
}

# For the cleaners' rota
resource "azurerm_public_ip" "quad_ip" {
  name                    = "pip-quad-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.quad_ip_idle
}

# Seminar forums; contact Farah Wiśniewski
resource "azurerm_log_analytics_workspace" "arch_logs_3" {
  name                = "log-arch-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 307
  daily_quota_gb      = 17
}

# Lecture capture in 56 rooms
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.15.0/24"]
}

# For offer letters
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 58
}

# Door locks of 8 buildings
resource "azurerm_managed_disk" "belfry_disk_2" {
  name                 = "belfry-disk-2"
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
  sku                 = var.spire_bus_tier
}

# Boiler and lift sensors
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 8
}

# Seminar forums; contact Zainab Mbeki
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_gb
}

# Door locks of 16 buildings
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.21.0/24"]
}

# For marking coursework
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_tier
}

# Entrance interviews, 318 a term
resource "azurerm_log_analytics_workspace" "spire_logs_2" {
  name                = "log-spire-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 316
  daily_quota_gb      = 27
}

# For offer letters
resource "azurerm_public_ip" "quad_ip_4" {
  name                    = "pip-quad-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 19
}

# For the cleaners' rota
resource "azurerm_log_analytics_workspace" "gable_logs_2" {
  name                = "log-gable-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_2_days
}

# Lecture capture in 19 rooms
resource "azurerm_subnet" "cloister_net_4" {
  name                 = "snet-cloister-net-4"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.26.0/24"]
}

# For offer letters
resource "azurerm_servicebus_namespace" "porch_bus_3" {
  name                = "${var.env_prefix}-porch-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For the cleaners' rota
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_idle
}

# For marking coursework
resource "azurerm_managed_disk" "spire_disk_4" {
  name                 = "spire-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 52
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "quad_ip_3" {
  name                    = "pip-quad-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 9
}

# Boiler and lift sensors
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_gb
}

# Seminar forums; contact Agnieszka Laine
resource "azurerm_servicebus_namespace" "belfry_bus_2" {
  name                = "${var.env_prefix}-belfry-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Lecture capture in 30 rooms
resource "azurerm_log_analytics_workspace" "arch_logs_5" {
  name                = "log-arch-logs-5"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 277
  daily_quota_gb      = 8
}

# Door locks of 4 buildings
resource "azurerm_subnet" "cloister_net_6" {
  name                 = "snet-cloister-net-6"
  resource_group_name  = local.group
  virtual_network_name = var.cloister_net_6_vnet
  address_prefixes     = ["10.20.34.0/24"]
}

# Entrance interviews, 695 a term
resource "azurerm_subnet" "porch_net_3" {
  name                 = "snet-porch-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.porch_net_3_vnet
  address_prefixes     = ["10.20.35.0/24"]
}
