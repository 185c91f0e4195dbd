# Landing zone; the virtual networks are managed elsewhere

provider "azurerm" {
  features {}
}

variable "env_prefix" {
  description = "Starts every name"
  type        = string
  default     = "uat"
}

locals {
  group    = "rg-${var.env_prefix}-19"
  location = "westeurope"
}

variable "cedar_net_vnet" {
  description = "Virtual network of cedar net"
  type        = string
  default     = "vnet-hub"
}

variable "maple_bus_tier" {
  description = "Pricing tier of maple bus"
  type        = string
  default     = "Basic"
}

variable "birch_bus_tier" {
  description = "Pricing tier of birch bus"
  type        = string
  default     = "Basic"
}

variable "cedar_net_2_vnet" {
  description = "Virtual network of cedar net 2"
  type        = string
  default     = "vnet-hub"
}

variable "birch_bus_4_tier" {
  description = "Pricing tier of birch bus 4"
  type        = string
  default     = "Standard"
}

variable "maple_net_vnet" {
  description = "Virtual network of maple net"
  type        = string
  default     = "vnet-hub"
}

variable "alder_logs_2_days" {
  description = "Retention of alder logs 2"
  type        = number
  default     = 364
}

variable "maple_bus_2_tier" {
  description = "Pricing tier of maple bus 2"
  type        = string
  default     = "Standard"
}

variable "larch_logs_days" {
  description = "Retention of larch logs"
  type        = number
  default     = 205
}

variable "alder_ip_idle" {
  description = "Idle timeout of alder ip"
  type        = number
  default     = 15
}

variable "maple_bus_4_tier" {
  description = "Pricing tier of maple bus 4"
  type        = string
  default     = "Standard"
}

variable "larch_bus_tier" {
  description = "Pricing tier of larch bus"
  type        = string
  default     = "Basic"
}

variable "birch_net_vnet" {
  description = "Virtual network of birch net"
  type        = string
  default     = "vnet-spoke"
}

variable "maple_disk_gb" {
  description = "Size in GiB of maple disk"
  type        = number
  default     = 262
}

variable "alder_ip_2_idle" {
  description = "Idle timeout of alder ip 2"
  type        = number
  default     = 24
}

variable "birch_net_3_vnet" {
  description = "Virtual network of birch net 3"
  type        = string
  default     = "vnet-hub"
}

variable "rowan_logs_2_days" {
  description = "Retention of rowan logs 2"
  type        = number
  default     = 270
}

# For the commission statements
resource "azurerm_subnet" "cedar_net" {
  name                 = "snet-cedar-net"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_vnet
  address_prefixes     = ["10.20.0.0/24"]
}

# For customers' photos of accident damage
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_tier
}

# Risk scoring of new applicants
resource "azurerm_log_analytics_workspace" "rowan_logs" {
  name                = "log-rowan-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 42
}

# Settlement of storm losses
resource "azurerm_public_ip" "hazel_ip" {
  name                    = "pip-hazel-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 28
}

# Brokers' lead portal
resource "azurerm_managed_disk" "larch_disk" {
  name                 = "larch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 805
}

# Flood model used in pricing, v9
resource "azurerm_managed_disk" "alder_disk" {
  name                 = "alder-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 54
}

# For the premium rating engine
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.birch_bus_tier
}

# Comparison site partners, 8 so far
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 316
}

# Loss adjusters' app, 115 users
resource "azurerm_subnet" "cedar_net_2" {
  name                 = "snet-cedar-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_2_vnet
  address_prefixes     = ["10.20.8.0/24"]
}

# Comparison site partners, 11 so far
resource "azurerm_public_ip" "larch_ip" {
  name                    = "pip-larch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 15
}

# Risk scoring of new applicants
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 809
}

# Settlement of storm losses
resource "azurerm_servicebus_namespace" "birch_bus_4" {
  name                = "${var.env_prefix}-birch-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.birch_bus_4_tier
}

# Brokers' lead portal
resource "azurerm_public_ip" "hazel_ip_2" {
  name                    = "pip-hazel-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 24
}

# For the premium rating engine
resource "azurerm_subnet" "maple_net" {
  name                 = "snet-maple-net"
  resource_group_name  = local.group
  virtual_network_name = var.maple_net_vnet
  address_prefixes     = ["10.20.13.0/24"]
}

# Loss adjusters' app, 162 users
resource "azurerm_log_analytics_workspace" "birch_logs" {
  name                = "log-birch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 30
  daily_quota_gb      = 3
}

# Flood model used in pricing, v9
resource "azurerm_subnet" "hazel_net" {
  name                 = "snet-hazel-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.15.0/24"]
}

# For customers' photos of accident damage
resource "azurerm_log_analytics_workspace" "alder_logs_2" {
  name                = "log-alder-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_2_days
  daily_quota_gb      = 19
}

# For the commission statements
resource "azurerm_managed_disk" "cedar_disk" {
  name                 = "cedar-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 303
}

# For customers' photos of accident damage
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 10
}

# Risk scoring of new applicants
resource "azurerm_servicebus_namespace" "maple_bus_2" {
  name                = "${var.env_prefix}-maple-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_2_tier
}

# Comparison site partners, 7 so far
resource "azurerm_log_analytics_workspace" "larch_logs" {
  name                = "log-larch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_days
}

# Brokers' lead portal
resource "azurerm_managed_disk" "hazel_disk" {
  name                 = "hazel-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 119
}

# Settlement of storm losses
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_idle
}

# For the premium rating engine
resource "azurerm_subnet" "cedar_net_3" {
  name                 = "snet-cedar-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.23.0/24"]
}

# Loss adjusters' app, 126 users
resource "azurerm_servicebus_namespace" "maple_bus_4" {
  name                = "${var.env_prefix}-maple-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_4_tier
}

# Flood model used in pricing, v8
resource "azurerm_servicebus_namespace" "larch_bus" {
  name                = "${var.env_prefix}-larch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.larch_bus_tier
}

# For the commission statements
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_vnet
  address_prefixes     = ["10.20.26.0/24"]
}

# Comparison site partners, 11 so far
resource "azurerm_public_ip" "rowan_ip_3" {
  name                    = "pip-rowan-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 16
}

# For customers' photos of accident damage
resource "azurerm_log_analytics_workspace" "larch_logs_2" {
  name                = "log-larch-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 116
}

# For the premium rating engine
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.maple_disk_gb
}

# Risk scoring of new applicants
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# For the commission statements
resource "azurerm_public_ip" "alder_ip_2" {
  name                    = "pip-alder-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_2_idle
}

# Settlement of storm losses
resource "azurerm_subnet" "birch_net_3" {
  name                 = "snet-birch-net-3"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_3_vnet
  address_prefixes     = ["10.20.32.0/24"]
}

# Brokers' lead portal
resource "azurerm_managed_disk" "cedar_disk_3" {
  name                 = "cedar-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 283
}

# Loss adjusters' app, 259 users
resource "azurerm_log_analytics_workspace" "rowan_logs_2" {
  name                = "log-rowan-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.rowan_logs_2_days
}
