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
  group    = "rg-${var.env_prefix}-65"
  location = "westeurope"
}

variable "alder_net_vnet" {
  description = "Virtual network of alder net"
  type        = string
  default     = "vnet-hub"
}

variable "maple_bus_tier" {
  description = "Pricing tier of maple bus"
  type        = string
  default     = "Standard"
}

variable "larch_logs_days" {
  description = "Retention of larch logs"
  type        = number
  default     = 90
}

variable "rowan_disk_gb" {
  description = "Size in GiB of rowan disk"
  type        = number
  default     = 778
}

variable "birch_ip_idle" {
  description = "Idle timeout of birch ip"
  type        = number
  default     = 23
}

variable "hazel_net_vnet" {
  description = "Virtual network of hazel net"
  type        = string
  default     = "vnet-spoke"
}

variable "cedar_logs_days" {
  description = "Retention of cedar logs"
  type        = number
  default     = 116
}

variable "hazel_bus_tier" {
  description = "Pricing tier of hazel bus"
  type        = string
  default     = "Basic"
}

variable "rowan_ip_idle" {
  description = "Idle timeout of rowan ip"
  type        = number
  default     = 19
}

variable "alder_logs_days" {
  description = "Retention of alder logs"
  type        = number
  default     = 76
}

variable "birch_ip_3_idle" {
  description = "Idle timeout of birch ip 3"
  type        = number
  default     = 18
}

variable "birch_net_vnet" {
  description = "Virtual network of birch net"
  type        = string
  default     = "vnet-spoke"
}

variable "maple_net_vnet" {
  description = "Virtual network of maple net"
  type        = string
  default     = "vnet-spoke"
}

variable "alder_ip_idle" {
  description = "Idle timeout of alder ip"
  type        = number
  default     = 13
}

variable "hazel_bus_2_tier" {
  description = "Pricing tier of hazel bus 2"
  type        = string
  default     = "Standard"
}

variable "cedar_disk_2_gb" {
  description = "Size in GiB of cedar disk 2"
  type        = number
  default     = 262
}

variable "rowan_net_vnet" {
  description = "Virtual network of rowan net"
  type        = string
  default     = "vnet-hub"
}

variable "larch_logs_5_days" {
  description = "Retention of larch logs 5"
  type        = number
  default     = 195
}

variable "alder_bus_tier" {
  description = "Pricing tier of alder bus"
  type        = string
  default     = "Basic"
}

variable "hazel_logs_days" {
  description = "Retention of hazel logs"
  type        = number
  default     = 133
}

variable "cedar_disk_4_gb" {
  description = "Size in GiB of cedar disk 4"
  type        = number
  default     = 877
}

variable "alder_logs_4_days" {
  description = "Retention of alder logs 4"
  type        = number
  default     = 338
}

variable "birch_bus_tier" {
  description = "Pricing tier of birch bus"
  type        = string
  default     = "Standard"
}

# Flood model used in pricing, v3
resource "azurerm_subnet" "alder_net" {
  name                 = "snet-alder-net"
  resource_group_name  = local.group
  virtual_network_name = var.alder_net_vnet
  address_prefixes     = ["10.20.0.0/24"]
}

# Comparison site partners, 7 so far
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_tier
}

# For customers' photos of accident damage
resource "azurerm_log_analytics_workspace" "larch_logs" {
  name                = "log-larch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_days
}

# For the premium rating engine
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.rowan_disk_gb
}

# For the commission statements
resource "azurerm_public_ip" "birch_ip" {
  name                    = "pip-birch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.birch_ip_idle
}

# Settlement of storm losses
resource "azurerm_subnet" "hazel_net" {
  name                 = "snet-hazel-net"
  resource_group_name  = local.group
  virtual_network_name = var.hazel_net_vnet
  address_prefixes     = ["10.20.5.0/24"]
}

# Loss adjusters' app, 114 users
resource "azurerm_log_analytics_workspace" "cedar_logs" {
  name                = "log-cedar-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.cedar_logs_days
}

# Brokers' lead portal
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.hazel_bus_tier
}

# Risk scoring of new applicants
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.rowan_ip_idle
}

# Comparison site partners, 8 so far
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 583
}

# For the premium rating engine
resource "azurerm_servicebus_namespace" "larch_bus" {
  name                = "${var.env_prefix}-larch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For customers' photos of accident damage
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_days
  daily_quota_gb      = 38
}

# Risk scoring of new applicants
resource "azurerm_managed_disk" "cedar_disk" {
  name                 = "cedar-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 70
}

# For the commission statements
resource "azurerm_public_ip" "birch_ip_3" {
  name                    = "pip-birch-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.birch_ip_3_idle
}

# Settlement of storm losses
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_vnet
  address_prefixes     = ["10.20.14.0/24"]
}

# Loss adjusters' app, 84 users
resource "azurerm_log_analytics_workspace" "larch_logs_3" {
  name                = "log-larch-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 81
}

# Brokers' lead portal
resource "azurerm_managed_disk" "rowan_disk_4" {
  name                 = "rowan-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 99
}

# Flood model used in pricing, v2
resource "azurerm_subnet" "maple_net" {
  name                 = "snet-maple-net"
  resource_group_name  = local.group
  virtual_network_name = var.maple_net_vnet
  address_prefixes     = ["10.20.17.0/24"]
}

# Comparison site partners, 6 so far
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_idle
}

# Risk scoring of new applicants
resource "azurerm_servicebus_namespace" "hazel_bus_2" {
  name                = "${var.env_prefix}-hazel-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.hazel_bus_2_tier
}

# Settlement of storm losses
resource "azurerm_managed_disk" "cedar_disk_2" {
  name                 = "cedar-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cedar_disk_2_gb
}

# Flood model used in pricing, v2
resource "azurerm_subnet" "rowan_net" {
  name                 = "snet-rowan-net"
  resource_group_name  = local.group
  virtual_network_name = var.rowan_net_vnet
  address_prefixes     = ["10.20.21.0/24"]
}

# For customers' photos of accident damage
resource "azurerm_public_ip" "maple_ip" {
  name                    = "pip-maple-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 26
}

# Brokers' lead portal
resource "azurerm_log_analytics_workspace" "larch_logs_5" {
  name                = "log-larch-logs-5"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_5_days
  daily_quota_gb      = 5
}

# For the commission statements
resource "azurerm_servicebus_namespace" "alder_bus" {
  name                = "${var.env_prefix}-alder-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.alder_bus_tier
}

# For the premium rating engine
resource "azurerm_log_analytics_workspace" "hazel_logs" {
  name                = "log-hazel-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.hazel_logs_days
  daily_quota_gb      = 3
}

# Loss adjusters' app, 141 users
resource "azurerm_servicebus_namespace" "cedar_bus" {
  name                = "${var.env_prefix}-cedar-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For customers' photos of accident damage
resource "azurerm_subnet" "birch_net_2" {
  name                 = "snet-birch-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.27.0/24"]
}

# Risk scoring of new applicants
resource "azurerm_managed_disk" "cedar_disk_4" {
  name                 = "cedar-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cedar_disk_4_gb
}

# For the commission statements
resource "azurerm_public_ip" "rowan_ip_2" {
  name                    = "pip-rowan-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 16
}

# Brokers' lead portal
resource "azurerm_managed_disk" "hazel_disk" {
  name                 = "hazel-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 649
}

# For the premium rating engine
resource "azurerm_log_analytics_workspace" "alder_logs_4" {
  name                = "log-alder-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_4_days
  daily_quota_gb      = 26
}

# Settlement of storm losses
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.birch_bus_tier
}

# Loss adjusters' app, 200 users
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.33.0/24"]
}

# Comparison site partners, 4 so far
resource "azurerm_public_ip" "maple_ip_3" {
  name                    = "pip-maple-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 18
}
