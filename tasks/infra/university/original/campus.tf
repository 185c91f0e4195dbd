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

variable "spire_bus_tier" {
  description = "Pricing tier of spire bus"
  type        = string
  default     = "Standard"
}

variable "belfry_ip_idle" {
  description = "Idle timeout of belfry ip"
  type        = number
  default     = 20
}

variable "gable_disk_gb" {
  description = "Size in GiB of gable disk"
  type        = number
  default     = 840
}

variable "arch_disk_gb" {
  description = "Size in GiB of arch disk"
  type        = number
  default     = 843
}

variable "cloister_net_vnet" {
  description = "Virtual network of cloister net"
  type        = string
  default     = "vnet-hub"
}

variable "spire_bus_2_tier" {
  description = "Pricing tier of spire bus 2"
  type        = string
  default     = "Basic"
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 37
}

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 5
}

variable "porch_disk_gb" {
  description = "Size in GiB of porch disk"
  type        = number
  default     = 73
}

variable "spire_net_vnet" {
  description = "Virtual network of spire net"
  type        = string
  default     = "vnet-spoke"
}

variable "gable_logs_4_days" {
  description = "Retention of gable logs 4"
  type        = number
  default     = 59
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 225
}

variable "gable_net_vnet" {
  description = "Virtual network of gable net"
  type        = string
  default     = "vnet-hub"
}

variable "spire_disk_gb" {
  description = "Size in GiB of spire disk"
  type        = number
  default     = 622
}

variable "quad_bus_tier" {
  description = "Pricing tier of quad bus"
  type        = string
  default     = "Basic"
}

variable "porch_disk_4_gb" {
  description = "Size in GiB of porch disk 4"
  type        = number
  default     = 871
}

variable "quad_net_vnet" {
  description = "Virtual network of quad net"
  type        = string
  default     = "vnet-spoke"
}

variable "gable_logs_6_days" {
  description = "Retention of gable logs 6"
  type        = number
  default     = 227
}

variable "spire_net_3_vnet" {
  description = "Virtual network of spire net 3"
  type        = string
  default     = "vnet-hub"
}

variable "spire_net_5_vnet" {
  description = "Virtual network of spire net 5"
  type        = string
  default     = "vnet-hub"
}

# For marking coursework
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_tier
}

# Boiler and lift sensors
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.belfry_ip_idle
}

# For offer letters
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 331
  daily_quota_gb      = 38
}

# For the cleaners' rota
resource "azurerm_subnet" "porch_net" {
  name                 = "snet-porch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.3.0/24"]
}

# Applicants' portal, busiest in January
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.gable_disk_gb
}

# Seminar forums; contact Kenji Nakamura
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_gb
}

# Door locks of 10 buildings
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 89
  daily_quota_gb      = 16
}

# Entrance interviews, 221 a term
resource "azurerm_public_ip" "quad_ip" {
  name                    = "pip-quad-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 15
}

# Lecture capture in 54 rooms
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = var.cloister_net_vnet
  address_prefixes     = ["10.20.8.0/24"]
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "spire_bus_2" {
  name                = "${var.env_prefix}-spire-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_2_tier
}

# Entrance interviews, 580 a term
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
  daily_quota_gb      = 21
}

# Lecture capture in 37 rooms
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# For the cleaners' rota
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For offer letters
resource "azurerm_managed_disk" "arch_disk_4" {
  name                 = "arch-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 317
}

# Seminar forums; contact Nadia Novak
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.14.0/24"]
}

# For marking coursework
resource "azurerm_public_ip" "quad_ip_4" {
  name                    = "pip-quad-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 12
}

# Applicants' portal, busiest in January
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_gb
}

# Door locks of 13 buildings
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_vnet
  address_prefixes     = ["10.20.17.0/24"]
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "gable_logs_4" {
  name                = "log-gable-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_4_days
}

# Applicants' portal, busiest in January
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Lecture capture in 29 rooms
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 36
}

# Entrance interviews, 248 a term
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_vnet
  address_prefixes     = ["10.20.21.0/24"]
}

# Door locks of 12 buildings
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 12
}

# Seminar forums; contact Hana Reyes
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_gb
}

# For offer letters
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.quad_bus_tier
}

# For the cleaners' rota
resource "azurerm_managed_disk" "porch_disk_4" {
  name                 = "porch-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_4_gb
}

# For marking coursework
resource "azurerm_log_analytics_workspace" "belfry_logs_2" {
  name                = "log-belfry-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 277
  daily_quota_gb      = 15
}

# Door locks of 17 buildings
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Applicants' portal, busiest in January
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = var.quad_net_vnet
  address_prefixes     = ["10.20.28.0/24"]
}

# Seminar forums; contact Lucía Adeyemi
resource "azurerm_public_ip" "belfry_ip_4" {
  name                    = "pip-belfry-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 14
}

# Lecture capture in 20 rooms
resource "azurerm_log_analytics_workspace" "gable_logs_6" {
  name                = "log-gable-logs-6"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_6_days
}

# For offer letters
resource "azurerm_subnet" "spire_net_3" {
  name                 = "snet-spire-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_3_vnet
  address_prefixes     = ["10.20.31.0/24"]
}

# Boiler and lift sensors
resource "azurerm_managed_disk" "porch_disk_5" {
  name                 = "porch-disk-5"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 196
}

# For the cleaners' rota
resource "azurerm_servicebus_namespace" "arch_bus_4" {
  name                = "${var.env_prefix}-arch-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Entrance interviews, 513 a term
resource "azurerm_public_ip" "cloister_ip_4" {
  name                    = "pip-cloister-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 30
}

# For marking coursework
resource "azurerm_managed_disk" "gable_disk_3" {
  name                 = "gable-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 843
}

# Boiler and lift sensors
resource "azurerm_subnet" "spire_net_5" {
  name                 = "snet-spire-net-5"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_5_vnet
  address_prefixes     = ["10.20.36.0/24"]
}

# Seminar forums; contact Thandi Nakamura
resource "azurerm_public_ip" "porch_ip_3" {
  name                    = "pip-porch-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 20
}
