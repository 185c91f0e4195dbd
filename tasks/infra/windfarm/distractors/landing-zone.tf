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

variable "larch_disk_gb" {
  description = "Size in GiB of larch disk"
  type        = number
  default     = 625
}

variable "alder_logs_days" {
  description = "Retention of alder logs"
  type        = number
  default     = 177
}

variable "cedar_ip_idle" {
  description = "Idle timeout of cedar ip"
  type        = number
  default     = 7
}

variable "birch_net_vnet" {
  description = "Virtual network of birch net"
  type        = string
  default     = "vnet-hub"
}

variable "hazel_bus_tier" {
  description = "Pricing tier of hazel bus"
  type        = string
  default     = "Standard"
}

variable "larch_net_vnet" {
  description = "Virtual network of larch net"
  type        = string
  default     = "vnet-spoke"
}

variable "birch_disk_gb" {
  description = "Size in GiB of birch disk"
  type        = number
  default     = 69
}

variable "alder_bus_tier" {
  description = "Pricing tier of alder bus"
  type        = string
  default     = "Basic"
}

variable "cedar_logs_days" {
  description = "Retention of cedar logs"
  type        = number
  default     = 35
}

variable "alder_net_vnet" {
  description = "Virtual network of alder net"
  type        = string
  default     = "vnet-spoke"
}

variable "larch_ip_idle" {
  description = "Idle timeout of larch ip"
  type        = number
  default     = 4
}

variable "rowan_disk_2_gb" {
  description = "Size in GiB of rowan disk 2"
  type        = number
  default     = 723
}

variable "maple_bus_tier" {
  description = "Pricing tier of maple bus"
  type        = string
  default     = "Standard"
}

variable "alder_net_2_vnet" {
  description = "Virtual network of alder net 2"
  type        = string
  default     = "vnet-spoke"
}

variable "larch_logs_4_days" {
  description = "Retention of larch logs 4"
  type        = number
  default     = 109
}

variable "maple_disk_gb" {
  description = "Size in GiB of maple disk"
  type        = number
  default     = 247
}

# Exclusion wordings
resource "azurerm_managed_disk" "larch_disk" {
  name                 = "larch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.larch_disk_gb
}

# Cross-selling of travel cover
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_days
  daily_quota_gb      = 29
}

# For customers' photos of accident damage
resource "azurerm_public_ip" "cedar_ip" {
  name                    = "pip-cedar-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cedar_ip_idle
}

# Repair shops' estimates
resource "azurerm_servicebus_namespace" "rowan_bus" {
  name                = "${var.env_prefix}-rowan-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Driving scores that set the premium
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_vnet
  address_prefixes     = ["10.20.4.0/24"]
}

# Call centre's outbound lists
resource "azurerm_log_analytics_workspace" "maple_logs" {
  name                = "log-maple-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 167
  daily_quota_gb      = 32
}

# Mortality tables
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.hazel_bus_tier
}

# Bank branch introductions
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = var.larch_net_vnet
  address_prefixes     = ["10.20.7.0/24"]
}

# Burst pipe surge in January
resource "azurerm_public_ip" "maple_ip" {
  name                    = "pip-maple-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 16
}

# Flood model used in pricing, v6
resource "azurerm_managed_disk" "birch_disk" {
  name                 = "birch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.birch_disk_gb
}

# For the commission statements
resource "azurerm_subnet" "cedar_net" {
  name                 = "snet-cedar-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.10.0/24"]
}

# Salvage auctions for write-offs
resource "azurerm_public_ip" "hazel_ip" {
  name                    = "pip-hazel-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 30
}

# Hire cars while a repair lasts
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 888
}

# Spring discount campaign
resource "azurerm_servicebus_namespace" "alder_bus" {
  name                = "${var.env_prefix}-alder-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.alder_bus_tier
}

# Repricing at renewal
resource "azurerm_log_analytics_workspace" "cedar_logs" {
  name                = "log-cedar-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.cedar_logs_days
}

# Exposure by region
resource "azurerm_subnet" "alder_net" {
  name                 = "snet-alder-net"
  resource_group_name  = local.group
  virtual_network_name = var.alder_net_vnet
  address_prefixes     = ["10.20.15.0/24"]
}

# Settlement of storm losses
resource "azurerm_public_ip" "larch_ip" {
  name                    = "pip-larch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.larch_ip_idle
}

# Car dealers who sell for us
resource "azurerm_log_analytics_workspace" "hazel_logs" {
  name                = "log-hazel-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 210
  daily_quota_gb      = 39
}

# Risk scoring of new applicants
resource "azurerm_managed_disk" "rowan_disk_2" {
  name                 = "rowan-disk-2"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.rowan_disk_2_gb
}

# Comparison site partners, 3 so far
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_tier
}

# Medical reports on injuries
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Brokers' lead portal
resource "azurerm_managed_disk" "cedar_disk" {
  name                 = "cedar-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 724
}

# First notice of loss by phone
resource "azurerm_log_analytics_workspace" "larch_logs" {
  name                = "log-larch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 34
  daily_quota_gb      = 38
}

# Surveys before cover is granted
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 27
}

# Agents' targets
resource "azurerm_subnet" "alder_net_2" {
  name                 = "snet-alder-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.alder_net_2_vnet
  address_prefixes     = ["10.20.24.0/24"]
}

# Recovery from the other party's insurer
resource "azurerm_public_ip" "maple_ip_2" {
  name                    = "pip-maple-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 29
}

# For the premium rating engine
resource "azurerm_servicebus_namespace" "birch_bus_2" {
  name                = "${var.env_prefix}-birch-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Follow-up of abandoned quotes
resource "azurerm_subnet" "hazel_net" {
  name                 = "snet-hazel-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.27.0/24"]
}

# Spots staged collisions
resource "azurerm_managed_disk" "birch_disk_3" {
  name                 = "birch-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 81
}

# Referrals above the acceptance limit
resource "azurerm_log_analytics_workspace" "larch_logs_4" {
  name                = "log-larch-logs-4"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_4_days
  daily_quota_gb      = 3
}

# Loss adjusters' app, 146 users
resource "azurerm_subnet" "alder_net_5" {
  name                 = "snet-alder-net-5"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.30.0/24"]
}

# Prospect pipeline
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.maple_disk_gb
}
