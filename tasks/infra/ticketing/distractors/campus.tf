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

variable "arch_net_vnet" {
  description = "Virtual network of arch net"
  type        = string
  default     = "vnet-hub"
}

variable "spire_ip_idle" {
  description = "Idle timeout of spire ip"
  type        = number
  default     = 12
}

variable "gable_bus_tier" {
  description = "Pricing tier of gable bus"
  type        = string
  default     = "Basic"
}

variable "belfry_net_vnet" {
  description = "Virtual network of belfry net"
  type        = string
  default     = "vnet-hub"
}

variable "cloister_logs_days" {
  description = "Retention of cloister logs"
  type        = number
  default     = 245
}

variable "quad_disk_gb" {
  description = "Size in GiB of quad disk"
  type        = number
  default     = 102
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 351
}

variable "porch_bus_3_tier" {
  description = "Pricing tier of porch bus 3"
  type        = string
  default     = "Standard"
}

variable "spire_ip_4_idle" {
  description = "Idle timeout of spire ip 4"
  type        = number
  default     = 19
}

variable "quad_disk_4_gb" {
  description = "Size in GiB of quad disk 4"
  type        = number
  default     = 964
}

variable "belfry_ip_3_idle" {
  description = "Idle timeout of belfry ip 3"
  type        = number
  default     = 15
}

variable "arch_disk_3_gb" {
  description = "Size in GiB of arch disk 3"
  type        = number
  default     = 238
}

variable "spire_bus_tier" {
  description = "Pricing tier of spire bus"
  type        = string
  default     = "Standard"
}

variable "porch_ip_idle" {
  description = "Idle timeout of porch ip"
  type        = number
  default     = 12
}

variable "belfry_net_3_vnet" {
  description = "Virtual network of belfry net 3"
  type        = string
  default     = "vnet-hub"
}

variable "porch_bus_2_tier" {
  description = "Pricing tier of porch bus 2"
  type        = string
  default     = "Basic"
}

variable "arch_ip_4_idle" {
  description = "Idle timeout of arch ip 4"
  type        = number
  default     = 15
}

# Applicants' portal, busiest in January
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_vnet
  address_prefixes     = ["10.20.0.0/24"]
}

# Seminar forums; contact Leila Sandoval
resource "azurerm_public_ip" "spire_ip" {
  name                    = "pip-spire-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.spire_ip_idle
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "quad_logs" {
  name                = "log-quad-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 54
  daily_quota_gb      = 14
}

# Door locks of 18 buildings
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 830
}

# For offer letters
resource "azurerm_servicebus_namespace" "cloister_bus" {
  name                = "${var.env_prefix}-cloister-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Lecture capture in 55 rooms
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.gable_bus_tier
}

# Entrance interviews, 574 a term
resource "azurerm_subnet" "belfry_net" {
  name                 = "snet-belfry-net"
  resource_group_name  = local.group
  virtual_network_name = var.belfry_net_vnet
  address_prefixes     = ["10.20.6.0/24"]
}

# For the cleaners' rota
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.cloister_logs_days
}

# For marking coursework
resource "azurerm_public_ip" "belfry_ip" {
  name                    = "pip-belfry-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 29
}

# Seminar forums; contact Dagny Rahman
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 949
}

# Entrance interviews, 760 a term
resource "azurerm_managed_disk" "quad_disk" {
  name                 = "quad-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_gb
}

# Door locks of 20 buildings
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
  daily_quota_gb      = 32
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Lecture capture in 23 rooms
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.13.0/24"]
}

# For offer letters
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 15
}

# For marking coursework
resource "azurerm_log_analytics_workspace" "cloister_logs_3" {
  name                = "log-cloister-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 114
}

# For the cleaners' rota
resource "azurerm_servicebus_namespace" "porch_bus_3" {
  name                = "${var.env_prefix}-porch-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.porch_bus_3_tier
}

# Applicants' portal, busiest in January
resource "azurerm_public_ip" "spire_ip_4" {
  name                    = "pip-spire-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.spire_ip_4_idle
}

# Applicants' portal, busiest in January
resource "azurerm_managed_disk" "quad_disk_4" {
  name                 = "quad-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.quad_disk_4_gb
}

# For the cleaners' rota
resource "azurerm_subnet" "gable_net" {
  name                 = "snet-gable-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.19.0/24"]
}

# Lecture capture in 18 rooms
resource "azurerm_public_ip" "belfry_ip_3" {
  name                    = "pip-belfry-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.belfry_ip_3_idle
}

# For offer letters
resource "azurerm_log_analytics_workspace" "cloister_logs_6" {
  name                = "log-cloister-logs-6"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 65
}

# Seminar forums; contact Aoife Brennan
resource "azurerm_managed_disk" "arch_disk_3" {
  name                 = "arch-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.arch_disk_3_gb
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_tier
}

# Entrance interviews, 760 a term
resource "azurerm_subnet" "gable_net_2" {
  name                 = "snet-gable-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.24.0/24"]
}

# Door locks of 8 buildings
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.porch_ip_idle
}

# For marking coursework
resource "azurerm_subnet" "belfry_net_3" {
  name                 = "snet-belfry-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.belfry_net_3_vnet
  address_prefixes     = ["10.20.26.0/24"]
}

# Entrance interviews, 243 a term
resource "azurerm_log_analytics_workspace" "quad_logs_2" {
  name                = "log-quad-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 159
  daily_quota_gb      = 40
}

# For marking coursework
resource "azurerm_managed_disk" "belfry_disk" {
  name                 = "belfry-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 962
}

# Boiler and lift sensors
resource "azurerm_servicebus_namespace" "porch_bus_2" {
  name                = "${var.env_prefix}-porch-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.porch_bus_2_tier
}

# For the cleaners' rota
resource "azurerm_managed_disk" "quad_disk_2" {
  name                 = "quad-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 927
}

# For offer letters
resource "azurerm_public_ip" "arch_ip_4" {
  name                    = "pip-arch-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.arch_ip_4_idle
}
