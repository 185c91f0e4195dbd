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

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 15
}

variable "cloister_bus_tier" {
  description = "Pricing tier of cloister bus"
  type        = string
  default     = "Basic"
}

variable "spire_net_vnet" {
  description = "Virtual network of spire net"
  type        = string
  default     = "vnet-hub"
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 133
}

variable "quad_disk_gb" {
  description = "Size in GiB of quad disk"
  type        = number
  default     = 849
}

variable "gable_ip_idle" {
  description = "Idle timeout of gable ip"
  type        = number
  default     = 6
}

variable "arch_net_vnet" {
  description = "Virtual network of arch net"
  type        = string
  default     = "vnet-hub"
}

variable "spire_disk_gb" {
  description = "Size in GiB of spire disk"
  type        = number
  default     = 837
}

variable "belfry_logs_2_days" {
  description = "Retention of belfry logs 2"
  type        = number
  default     = 285
}

variable "cloister_net_vnet" {
  description = "Virtual network of cloister net"
  type        = string
  default     = "vnet-hub"
}

variable "quad_logs_3_days" {
  description = "Retention of quad logs 3"
  type        = number
  default     = 293
}

variable "gable_bus_4_tier" {
  description = "Pricing tier of gable bus 4"
  type        = string
  default     = "Basic"
}

variable "arch_ip_2_idle" {
  description = "Idle timeout of arch ip 2"
  type        = number
  default     = 29
}

variable "porch_bus_tier" {
  description = "Pricing tier of porch bus"
  type        = string
  default     = "Standard"
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 212
}

variable "arch_net_2_vnet" {
  description = "Virtual network of arch net 2"
  type        = string
  default     = "vnet-hub"
}

variable "quad_disk_3_gb" {
  description = "Size in GiB of quad disk 3"
  type        = number
  default     = 370
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# For the cleaners' rota
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.cloister_bus_tier
}

# Lecture capture in 50 rooms
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_vnet
  address_prefixes     = ["10.20.2.0/24"]
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 24
}

# For offer letters
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_gb
}

# Seminar forums; contact Ruth Novak
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_idle
}

# Door locks of 19 buildings
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_vnet
  address_prefixes     = ["10.20.6.0/24"]
}

# For marking coursework
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Entrance interviews, 669 a term
resource "azurerm_managed_disk" "spire_disk" {
  name                 = "spire-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.spire_disk_gb
}

# Applicants' portal, busiest in January
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 70
}

# Seminar forums; contact Theo O'Rourke
resource "azurerm_log_analytics_workspace" "belfry_logs_2" {
  name                = "log-belfry-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_2_days
}

# Door locks of 7 buildings
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 17
}

# Lecture capture in 68 rooms
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 129
}

# For offer letters
resource "azurerm_subnet" "cloister_net" {
  name                 = "snet-cloister-net"
  resource_group_name  = local.group
  virtual_network_name = var.cloister_net_vnet
  address_prefixes     = ["10.20.13.0/24"]
}

# For the cleaners' rota
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For marking coursework
resource "azurerm_subnet" "cloister_net_3" {
  name                 = "snet-cloister-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.15.0/24"]
}

# Boiler and lift sensors
resource "azurerm_public_ip" "spire_ip" {
  name                    = "pip-spire-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 14
}

# Entrance interviews, 331 a term
resource "azurerm_log_analytics_workspace" "quad_logs_3" {
  name                = "log-quad-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.quad_logs_3_days
}

# Applicants' portal, busiest in January
resource "azurerm_managed_disk" "porch_disk_2" {
  name                 = "porch-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 852
}

# For marking coursework
resource "azurerm_servicebus_namespace" "gable_bus_4" {
  name                = "${var.env_prefix}-gable-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.gable_bus_4_tier
}

# Boiler and lift sensors
resource "azurerm_public_ip" "arch_ip_2" {
  name                    = "pip-arch-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.arch_ip_2_idle
}

# Door locks of 13 buildings
resource "azurerm_log_analytics_workspace" "spire_logs" {
  name                = "log-spire-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 288
}

# For offer letters
resource "azurerm_managed_disk" "quad_disk_2" {
  name                 = "quad-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 764
}

# Lecture capture in 54 rooms
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.23.0/24"]
}

# Seminar forums; contact Björn Whitlock
resource "azurerm_servicebus_namespace" "arch_bus" {
  name                = "${var.env_prefix}-arch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For the cleaners' rota
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.porch_bus_tier
}

# Entrance interviews, 690 a term
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 22
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
  daily_quota_gb      = 24
}

# For marking coursework
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 665
}

# Entrance interviews, 541 a term
resource "azurerm_subnet" "arch_net_2" {
  name                 = "snet-arch-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_2_vnet
  address_prefixes     = ["10.20.29.0/24"]
}

# Door locks of 17 buildings
resource "azurerm_managed_disk" "quad_disk_3" {
  name                 = "quad-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_3_gb
}

# For offer letters
resource "azurerm_servicebus_namespace" "gable_bus_7" {
  name                = "${var.env_prefix}-gable-bus-7"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Seminar forums; contact Olek Papadakis
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 20
}

# Applicants' portal, busiest in January
resource "azurerm_log_analytics_workspace" "porch_logs" {
  name                = "log-porch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 279
}
