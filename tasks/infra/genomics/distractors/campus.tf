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
  group    = "rg-${var.env_prefix}-61"
  location = "uksouth"
}

variable "belfry_logs_days" {
  description = "Retention of belfry logs"
  type        = number
  default     = 77
}

variable "gable_ip_idle" {
  description = "Idle timeout of gable ip"
  type        = number
  default     = 20
}

variable "spire_bus_tier" {
  description = "Pricing tier of spire bus"
  type        = string
  default     = "Standard"
}

variable "porch_disk_gb" {
  description = "Size in GiB of porch disk"
  type        = number
  default     = 163
}

variable "quad_net_vnet" {
  description = "Virtual network of quad net"
  type        = string
  default     = "vnet-spoke"
}

variable "gable_disk_gb" {
  description = "Size in GiB of gable disk"
  type        = number
  default     = 596
}

variable "cloister_ip_idle" {
  description = "Idle timeout of cloister ip"
  type        = number
  default     = 20
}

variable "quad_ip_idle" {
  description = "Idle timeout of quad ip"
  type        = number
  default     = 17
}

variable "arch_net_4_vnet" {
  description = "Virtual network of arch net 4"
  type        = string
  default     = "vnet-hub"
}

variable "porch_bus_tier" {
  description = "Pricing tier of porch bus"
  type        = string
  default     = "Basic"
}

variable "cloister_disk_gb" {
  description = "Size in GiB of cloister disk"
  type        = number
  default     = 210
}

variable "gable_logs_days" {
  description = "Retention of gable logs"
  type        = number
  default     = 359
}

variable "spire_net_vnet" {
  description = "Virtual network of spire net"
  type        = string
  default     = "vnet-hub"
}

variable "belfry_bus_tier" {
  description = "Pricing tier of belfry bus"
  type        = string
  default     = "Basic"
}

variable "quad_ip_2_idle" {
  description = "Idle timeout of quad ip 2"
  type        = number
  default     = 7
}

variable "quad_net_4_vnet" {
  description = "Virtual network of quad net 4"
  type        = string
  default     = "vnet-spoke"
}

variable "spire_bus_3_tier" {
  description = "Pricing tier of spire bus 3"
  type        = string
  default     = "Standard"
}

variable "quad_net_3_vnet" {
  description = "Virtual network of quad net 3"
  type        = string
  default     = "vnet-hub"
}

variable "arch_logs_days" {
  description = "Retention of arch logs"
  type        = number
  default     = 151
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "belfry_logs" {
  name                = "log-belfry-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.belfry_logs_days
  daily_quota_gb      = 8
}

# Seminar forums; contact Rafael Bakshi
resource "azurerm_public_ip" "gable_ip" {
  name                    = "pip-gable-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.gable_ip_idle
}

# Applicants' portal, busiest in January
resource "azurerm_servicebus_namespace" "spire_bus" {
  name                = "${var.env_prefix}-spire-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_tier
}

# For offer letters
resource "azurerm_subnet" "arch_net" {
  name                 = "snet-arch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.3.0/24"]
}

# For the cleaners' rota
resource "azurerm_managed_disk" "porch_disk" {
  name                 = "porch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.porch_disk_gb
}

# Lecture capture in 38 rooms
resource "azurerm_log_analytics_workspace" "cloister_logs" {
  name                = "log-cloister-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 163
}

# For marking coursework
resource "azurerm_subnet" "quad_net" {
  name                 = "snet-quad-net"
  resource_group_name  = local.group
  virtual_network_name = var.quad_net_vnet
  address_prefixes     = ["10.20.6.0/24"]
}

# Entrance interviews, 508 a term
resource "azurerm_servicebus_namespace" "spire_bus_4" {
  name                = "${var.env_prefix}-spire-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Door locks of 13 buildings
resource "azurerm_managed_disk" "gable_disk" {
  name                 = "gable-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.gable_disk_gb
}

# For offer letters
resource "azurerm_public_ip" "cloister_ip" {
  name                    = "pip-cloister-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cloister_ip_idle
}

# Boiler and lift sensors
resource "azurerm_log_analytics_workspace" "belfry_logs_3" {
  name                = "log-belfry-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 104
}

# Lecture capture in 29 rooms
resource "azurerm_public_ip" "quad_ip" {
  name                    = "pip-quad-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.quad_ip_idle
}

# For marking coursework
resource "azurerm_subnet" "arch_net_4" {
  name                 = "snet-arch-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.arch_net_4_vnet
  address_prefixes     = ["10.20.12.0/24"]
}

# Door locks of 5 buildings
resource "azurerm_servicebus_namespace" "porch_bus" {
  name                = "${var.env_prefix}-porch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.porch_bus_tier
}

# Applicants' portal, busiest in January
resource "azurerm_managed_disk" "cloister_disk" {
  name                 = "cloister-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cloister_disk_gb
}

# For the cleaners' rota
resource "azurerm_log_analytics_workspace" "gable_logs" {
  name                = "log-gable-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.gable_logs_days
  daily_quota_gb      = 10
}

# Entrance interviews, 324 a term
resource "azurerm_subnet" "spire_net" {
  name                 = "snet-spire-net"
  resource_group_name  = local.group
  virtual_network_name = var.spire_net_vnet
  address_prefixes     = ["10.20.16.0/24"]
}

# Seminar forums; contact Émile Zimmer
resource "azurerm_managed_disk" "porch_disk_2" {
  name                 = "porch-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 766
}

# For offer letters
resource "azurerm_servicebus_namespace" "belfry_bus" {
  name                = "${var.env_prefix}-belfry-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.belfry_bus_tier
}

# Door locks of 7 buildings
resource "azurerm_public_ip" "arch_ip" {
  name                    = "pip-arch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 27
}

# Seminar forums; contact Niamh Yilmaz
resource "azurerm_public_ip" "quad_ip_2" {
  name                    = "pip-quad-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.quad_ip_2_idle
}

# Entrance interviews, 416 a term
resource "azurerm_subnet" "quad_net_4" {
  name                 = "snet-quad-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.quad_net_4_vnet
  address_prefixes     = ["10.20.21.0/24"]
}

# Lecture capture in 45 rooms
resource "azurerm_managed_disk" "belfry_disk" {
  name                 = "belfry-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 628
}

# For the cleaners' rota
resource "azurerm_log_analytics_workspace" "cloister_logs_3" {
  name                = "log-cloister-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 291
  daily_quota_gb      = 19
}

# For marking coursework
resource "azurerm_servicebus_namespace" "spire_bus_3" {
  name                = "${var.env_prefix}-spire-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.spire_bus_3_tier
}

# Boiler and lift sensors
resource "azurerm_public_ip" "porch_ip" {
  name                    = "pip-porch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 19
}

# Applicants' portal, busiest in January
resource "azurerm_servicebus_namespace" "gable_bus" {
  name                = "${var.env_prefix}-gable-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For the cleaners' rota
resource "azurerm_managed_disk" "arch_disk" {
  name                 = "arch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 817
}

# Seminar forums; contact Aoife Iyer
resource "azurerm_subnet" "quad_net_3" {
  name                 = "snet-quad-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.quad_net_3_vnet
  address_prefixes     = ["10.20.28.0/24"]
}

# For offer letters
resource "azurerm_log_analytics_workspace" "arch_logs" {
  name                = "log-arch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.arch_logs_days
  daily_quota_gb      = 30
}

# Boiler and lift sensors
resource "azurerm_public_ip" "gable_ip_2" {
  name                    = "pip-gable-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 16
}
