# Landing zone; the virtual networks are managed elsewhere

provider "azurerm" {
  features {}
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "prd"
}

locals {
  group    = "rg-${var.env_prefix}-93"
  location = "uksouth"
}

variable "cedar_net_vnet" {
  description = "Virtual network of cedar net"
  type        = string
  default     = "vnet-spoke"
}

variable "maple_logs_days" {
  description = "Retention of maple logs"
  type        = number
  default     = 249
}

variable "hazel_bus_tier" {
  description = "Pricing tier of hazel bus"
  type        = string
  default     = "Standard"
}

variable "birch_disk_gb" {
  description = "Size in GiB of birch disk"
  type        = number
  default     = 140
}

variable "alder_ip_idle" {
  description = "Idle timeout of alder ip"
  type        = number
  default     = 12
}

variable "birch_logs_days" {
  description = "Retention of birch logs"
  type        = number
  default     = 58
}

variable "cedar_net_4_vnet" {
  description = "Virtual network of cedar net 4"
  type        = string
  default     = "vnet-spoke"
}

variable "rowan_logs_days" {
  description = "Retention of rowan logs"
  type        = number
  default     = 334
}

variable "alder_bus_tier" {
  description = "Pricing tier of alder bus"
  type        = string
  default     = "Basic"
}

variable "maple_ip_idle" {
  description = "Idle timeout of maple ip"
  type        = number
  default     = 8
}

variable "hazel_logs_days" {
  description = "Retention of hazel logs"
  type        = number
  default     = 323
}

variable "alder_disk_gb" {
  description = "Size in GiB of alder disk"
  type        = number
  default     = 517
}

variable "larch_ip_idle" {
  description = "Idle timeout of larch ip"
  type        = number
  default     = 25
}

variable "rowan_bus_tier" {
  description = "Pricing tier of rowan bus"
  type        = string
  default     = "Basic"
}

variable "hazel_ip_idle" {
  description = "Idle timeout of hazel ip"
  type        = number
  default     = 7
}

variable "larch_net_4_vnet" {
  description = "Virtual network of larch net 4"
  type        = string
  default     = "vnet-spoke"
}

variable "rowan_logs_3_days" {
  description = "Retention of rowan logs 3"
  type        = number
  default     = 121
}

variable "alder_ip_2_idle" {
  description = "Idle timeout of alder ip 2"
  type        = number
  default     = 21
}

variable "maple_bus_3_tier" {
  description = "Pricing tier of maple bus 3"
  type        = string
  default     = "Standard"
}

# Flood model used in pricing, v7
resource "azurerm_subnet" "cedar_net" {
  name                 = "snet-cedar-net"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_vnet
  address_prefixes     = ["10.20.0.0/24"]
}

# For the commission statements
resource "azurerm_log_analytics_workspace" "maple_logs" {
  name                = "log-maple-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.maple_logs_days
}

# Loss adjusters' app, 80 users
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 15
}

# For the premium rating engine
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.hazel_bus_tier
}

# Comparison site partners, 7 so far
resource "azurerm_managed_disk" "birch_disk" {
  name                 = "birch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.birch_disk_gb
}

# For customers' photos of accident damage
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_idle
}

# Settlement of storm losses
resource "azurerm_servicebus_namespace" "larch_bus" {
  name                = "${var.env_prefix}-larch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Brokers' lead portal
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.7.0/24"]
}

# Risk scoring of new applicants
resource "azurerm_managed_disk" "hazel_disk" {
  name                 = "hazel-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 543
}

# Comparison site partners, 8 so far
resource "azurerm_log_analytics_workspace" "birch_logs" {
  name                = "log-birch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.birch_logs_days
  daily_quota_gb      = 26
}

# For the premium rating engine
resource "azurerm_subnet" "cedar_net_4" {
  name                 = "snet-cedar-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_4_vnet
  address_prefixes     = ["10.20.10.0/24"]
}

# Settlement of storm losses
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 899
}

# Loss adjusters' app, 91 users
resource "azurerm_log_analytics_workspace" "rowan_logs" {
  name                = "log-rowan-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.rowan_logs_days
}

# For the commission statements
resource "azurerm_servicebus_namespace" "alder_bus" {
  name                = "${var.env_prefix}-alder-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.alder_bus_tier
}

# Flood model used in pricing, v3
resource "azurerm_public_ip" "maple_ip" {
  name                    = "pip-maple-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.maple_ip_idle
}

# Brokers' lead portal
resource "azurerm_log_analytics_workspace" "hazel_logs" {
  name                = "log-hazel-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.hazel_logs_days
  daily_quota_gb      = 39
}

# For customers' photos of accident damage
resource "azurerm_managed_disk" "alder_disk" {
  name                 = "alder-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.alder_disk_gb
}

# Risk scoring of new applicants
resource "azurerm_public_ip" "larch_ip" {
  name                    = "pip-larch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.larch_ip_idle
}

# For customers' photos of accident damage
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.18.0/24"]
}

# For the premium rating engine
resource "azurerm_servicebus_namespace" "rowan_bus" {
  name                = "${var.env_prefix}-rowan-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.rowan_bus_tier
}

# Comparison site partners, 9 so far
resource "azurerm_log_analytics_workspace" "cedar_logs" {
  name                = "log-cedar-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 34
  daily_quota_gb      = 38
}

# Loss adjusters' app, 90 users
resource "azurerm_public_ip" "hazel_ip" {
  name                    = "pip-hazel-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.hazel_ip_idle
}

# For the commission statements
resource "azurerm_managed_disk" "alder_disk_4" {
  name                 = "alder-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 148
}

# Flood model used in pricing, v5
resource "azurerm_subnet" "cedar_net_5" {
  name                 = "snet-cedar-net-5"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.23.0/24"]
}

# Settlement of storm losses
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Brokers' lead portal
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 863
}

# Risk scoring of new applicants
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Brokers' lead portal
resource "azurerm_subnet" "larch_net_4" {
  name                 = "snet-larch-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.larch_net_4_vnet
  address_prefixes     = ["10.20.27.0/24"]
}

# For customers' photos of accident damage
resource "azurerm_public_ip" "birch_ip" {
  name                    = "pip-birch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 13
}

# For the premium rating engine
resource "azurerm_log_analytics_workspace" "rowan_logs_3" {
  name                = "log-rowan-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.rowan_logs_3_days
}

# Loss adjusters' app, 66 users
resource "azurerm_public_ip" "alder_ip_2" {
  name                    = "pip-alder-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_2_idle
}

# Flood model used in pricing, v9
resource "azurerm_servicebus_namespace" "maple_bus_3" {
  name                = "${var.env_prefix}-maple-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_3_tier
}
