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

variable "alder_logs_days" {
  description = "Retention of alder logs"
  type        = number
  default     = 42
}

variable "larch_ip_idle" {
  description = "Idle timeout of larch ip"
  type        = number
  default     = 13
}

variable "birch_net_vnet" {
  description = "Virtual network of birch net"
  type        = string
  default     = "vnet-spoke"
}

variable "rowan_disk_gb" {
  description = "Size in GiB of rowan disk"
  type        = number
  default     = 35
}

variable "cedar_net_vnet" {
  description = "Virtual network of cedar net"
  type        = string
  default     = "vnet-spoke"
}

variable "maple_disk_gb" {
  description = "Size in GiB of maple disk"
  type        = number
  default     = 593
}

variable "cedar_ip_idle" {
  description = "Idle timeout of cedar ip"
  type        = number
  default     = 11
}

variable "rowan_bus_tier" {
  description = "Pricing tier of rowan bus"
  type        = string
  default     = "Basic"
}

variable "hazel_logs_days" {
  description = "Retention of hazel logs"
  type        = number
  default     = 332
}

variable "maple_disk_2_gb" {
  description = "Size in GiB of maple disk 2"
  type        = number
  default     = 688
}

variable "larch_logs_days" {
  description = "Retention of larch logs"
  type        = number
  default     = 156
}

variable "birch_bus_tier" {
  description = "Pricing tier of birch bus"
  type        = string
  default     = "Standard"
}

variable "hazel_logs_2_days" {
  description = "Retention of hazel logs 2"
  type        = number
  default     = 291
}

variable "alder_ip_idle" {
  description = "Idle timeout of alder ip"
  type        = number
  default     = 8
}

variable "maple_net_vnet" {
  description = "Virtual network of maple net"
  type        = string
  default     = "vnet-spoke"
}

variable "larch_bus_tier" {
  description = "Pricing tier of larch bus"
  type        = string
  default     = "Basic"
}

variable "birch_net_4_vnet" {
  description = "Virtual network of birch net 4"
  type        = string
  default     = "vnet-spoke"
}

variable "cedar_disk_4_gb" {
  description = "Size in GiB of cedar disk 4"
  type        = number
  default     = 805
}

variable "rowan_net_vnet" {
  description = "Virtual network of rowan net"
  type        = string
  default     = "vnet-hub"
}

variable "maple_ip_idle" {
  description = "Idle timeout of maple ip"
  type        = number
  default     = 30
}

variable "hazel_logs_4_days" {
  description = "Retention of hazel logs 4"
  type        = number
  default     = 276
}

# Agents' targets
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_days
}

# Loss adjusters' app, 263 users
resource "azurerm_public_ip" "larch_ip" {
  name                    = "pip-larch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.larch_ip_idle
}

# Surveys before cover is granted
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_vnet
  address_prefixes     = ["10.20.2.0/24"]
}

# Risk scoring of new applicants
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.rowan_disk_gb
}

# First notice of loss by phone
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Brokers' lead portal
resource "azurerm_subnet" "cedar_net" {
  name                 = "snet-cedar-net"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_vnet
  address_prefixes     = ["10.20.5.0/24"]
}

# Exposure by region
resource "azurerm_log_analytics_workspace" "maple_logs" {
  name                = "log-maple-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 181
}

# Bank branch introductions
resource "azurerm_servicebus_namespace" "hazel_bus_3" {
  name                = "${var.env_prefix}-hazel-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Repair shops' estimates
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.maple_disk_gb
}

# For the commission statements
resource "azurerm_public_ip" "birch_ip" {
  name                    = "pip-birch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 8
}

# Repricing at renewal
resource "azurerm_public_ip" "cedar_ip" {
  name                    = "pip-cedar-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cedar_ip_idle
}

# Settlement of storm losses
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.11.0/24"]
}

# Mortality tables
resource "azurerm_servicebus_namespace" "rowan_bus" {
  name                = "${var.env_prefix}-rowan-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.rowan_bus_tier
}

# Call centre's outbound lists
resource "azurerm_managed_disk" "alder_disk" {
  name                 = "alder-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 78
}

# Hire cars while a repair lasts
resource "azurerm_log_analytics_workspace" "hazel_logs" {
  name                = "log-hazel-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.hazel_logs_days
}

# Driving scores that set the premium
resource "azurerm_managed_disk" "maple_disk_2" {
  name                 = "maple-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.maple_disk_2_gb
}

# Burst pipe surge in January
resource "azurerm_subnet" "alder_net" {
  name                 = "snet-alder-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.16.0/24"]
}

# Car dealers who sell for us
resource "azurerm_servicebus_namespace" "rowan_bus_2" {
  name                = "${var.env_prefix}-rowan-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Comparison site partners, 5 so far
resource "azurerm_public_ip" "cedar_ip_2" {
  name                    = "pip-cedar-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 5
}

# Referrals above the acceptance limit
resource "azurerm_log_analytics_workspace" "larch_logs" {
  name                = "log-larch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_days
}

# Salvage auctions for write-offs
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.birch_bus_tier
}

# Spring discount campaign
resource "azurerm_log_analytics_workspace" "hazel_logs_2" {
  name                = "log-hazel-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.hazel_logs_2_days
  daily_quota_gb      = 8
}

# For customers' photos of accident damage
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_idle
}

# Exclusion wordings
resource "azurerm_managed_disk" "cedar_disk" {
  name                 = "cedar-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 326
}

# Medical reports on injuries
resource "azurerm_subnet" "maple_net" {
  name                 = "snet-maple-net"
  resource_group_name  = local.group
  virtual_network_name = var.maple_net_vnet
  address_prefixes     = ["10.20.24.0/24"]
}

# Flood model used in pricing, v8
resource "azurerm_servicebus_namespace" "larch_bus" {
  name                = "${var.env_prefix}-larch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.larch_bus_tier
}

# Follow-up of abandoned quotes
resource "azurerm_subnet" "birch_net_4" {
  name                 = "snet-birch-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_4_vnet
  address_prefixes     = ["10.20.26.0/24"]
}

# Cross-selling of travel cover
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 19
}

# Recovery from the other party's insurer
resource "azurerm_log_analytics_workspace" "larch_logs_2" {
  name                = "log-larch-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 142
  daily_quota_gb      = 5
}

# Subsidence risk by postcode
resource "azurerm_managed_disk" "cedar_disk_4" {
  name                 = "cedar-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cedar_disk_4_gb
}

# Spots staged collisions
resource "azurerm_subnet" "rowan_net" {
  name                 = "snet-rowan-net"
  resource_group_name  = local.group
  virtual_network_name = var.rowan_net_vnet
  address_prefixes     = ["10.20.30.0/24"]
}

# Prospect pipeline
resource "azurerm_public_ip" "maple_ip" {
  name                    = "pip-maple-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.maple_ip_idle
}

# For the premium rating engine
resource "azurerm_servicebus_namespace" "birch_bus_4" {
  name                = "${var.env_prefix}-birch-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Risk scoring of new applicants
resource "azurerm_log_analytics_workspace" "hazel_logs_4" {
  name                = "log-hazel-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.hazel_logs_4_days
  daily_quota_gb      = 31
}
