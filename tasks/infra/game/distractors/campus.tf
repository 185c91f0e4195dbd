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

variable "cloister_logs_days" {
  description = "Retention of cloister logs"
  type        = number
  default     = 347
}

variable "belfry_bus_tier" {
  description = "Pricing tier of belfry bus"
  type        = string
  default     = "Standard"
}

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 9
}

variable "gable_net_vnet" {
  description = "Virtual network of gable net"
  type        = string
  default     = "vnet-spoke"
}

variable "spire_disk_gb" {
  description = "Size in GiB of spire disk"
  type        = number
  default     = 59
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 53
}

variable "porch_ip_3_idle" {
  description = "Idle timeout of porch ip 3"
  type        = number
  default     = 8
}

variable "arch_net_vnet" {
  description = "Virtual network of arch net"
  type        = string
  default     = "vnet-spoke"
}

variable "spire_ip_idle" {
  description = "Idle timeout of spire ip"
  type        = number
  default     = 16
}

variable "quad_ip_idle" {
  description = "Idle timeout of quad ip"
  type        = number
  default     = 26
}

variable "gable_disk_gb" {
  description = "Size in GiB of gable disk"
  type        = number
  default     = 742
}

variable "porch_bus_2_tier" {
  description = "Pricing tier of porch bus 2"
  type        = string
  default     = "Standard"
}

variable "belfry_disk_gb" {
  description = "Size in GiB of belfry disk"
  type        = number
  default     = 529
}

variable "arch_bus_tier" {
  description = "Pricing tier of arch bus"
  type        = string
  default     = "Basic"
}

variable "porch_ip_2_idle" {
  description = "Idle timeout of porch ip 2"
  type        = number
  default     = 16
}

variable "gable_net_2_vnet" {
  description = "Virtual network of gable net 2"
  type        = string
  default     = "vnet-spoke"
}

# Door locks of 7 buildings
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.cloister_logs_days
}

# Lecture capture in 26 rooms
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_tier
}

# Entrance interviews, 809 a term
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# Applicants' portal, busiest in January
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_vnet
  address_prefixes     = ["10.20.3.0/24"]
}

# Seminar forums; contact Hana Çelik
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_gb
}

# For the cleaners' rota
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 795
}

# For offer letters
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.6.0/24"]
}

# For marking coursework
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 2
}

# Boiler and lift sensors
resource "azurerm_public_ip" "porch_ip_3" {
  name                    = "pip-porch-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_3_idle
}

# Seminar forums; contact Noor Bakshi
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For the cleaners' rota
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 723
}

# Entrance interviews, 252 a term
resource "azurerm_servicebus_namespace" "quad_bus" {
  name                = "${var.env_prefix}-quad-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For offer letters
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_vnet
  address_prefixes     = ["10.20.12.0/24"]
}

# Lecture capture in 57 rooms
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 356
  daily_quota_gb      = 7
}

# Door locks of 16 buildings
resource "azurerm_public_ip" "spire_ip" {
  name                    = "pip-spire-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.spire_ip_idle
}

# Applicants' portal, busiest in January
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.15.0/24"]
}

# For marking coursework
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Boiler and lift sensors
resource "azurerm_public_ip" "quad_ip" {
  name                    = "pip-quad-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.quad_ip_idle
}

# Entrance interviews, 882 a term
resource "azurerm_log_analytics_workspace" "arch_logs" {
  name                = "log-arch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 105
}

# Door locks of 11 buildings
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.gable_disk_gb
}

# Seminar forums; contact Priya Kariuki
resource "azurerm_log_analytics_workspace" "cloister_logs_3" {
  name                = "log-cloister-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 322
  daily_quota_gb      = 37
}

# For marking coursework
resource "azurerm_managed_disk" "spire_disk_4" {
  name                 = "spire-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 285
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "quad_ip_4" {
  name                    = "pip-quad-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 24
}

# For the cleaners' rota
resource "azurerm_subnet" "arch_net_2" {
  name                 = "snet-arch-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.23.0/24"]
}

# For offer letters
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Lecture capture in 59 rooms
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 252
  daily_quota_gb      = 28
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "porch_bus_2" {
  name                = "${var.env_prefix}-porch-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.porch_bus_2_tier
}

# For marking coursework
resource "azurerm_subnet" "belfry_net_2" {
  name                 = "snet-belfry-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.27.0/24"]
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "spire_ip_4" {
  name                    = "pip-spire-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 29
}

# Boiler and lift sensors
resource "azurerm_managed_disk" "belfry_disk" {
  name                 = "belfry-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.belfry_disk_gb
}

# For offer letters
resource "azurerm_managed_disk" "cloister_disk_2" {
  name                 = "cloister-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 145
}

# For the cleaners' rota
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 179
}

# Lecture capture in 15 rooms
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.arch_bus_tier
}

# Door locks of 14 buildings
resource "azurerm_public_ip" "porch_ip_2" {
  name                    = "pip-porch-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_2_idle
}

# Seminar forums; contact Émile Zimmer
resource "azurerm_subnet" "gable_net_2" {
  name                 = "snet-gable-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.gable_net_2_vnet
  address_prefixes     = ["10.20.34.0/24"]
}
