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
  group    = "rg-${var.env_prefix}-70"
  location = "uksouth"
}

variable "maple_net_vnet" {
  description = "Virtual network of maple net"
  type        = string
  default     = "vnet-spoke"
}

variable "alder_logs_days" {
  description = "Retention of alder logs"
  type        = number
  default     = 282
}

variable "cedar_disk_gb" {
  description = "Size in GiB of cedar disk"
  type        = number
  default     = 757
}

variable "hazel_ip_idle" {
  description = "Idle timeout of hazel ip"
  type        = number
  default     = 9
}

variable "larch_bus_tier" {
  description = "Pricing tier of larch bus"
  type        = string
  default     = "Basic"
}

variable "hazel_bus_tier" {
  description = "Pricing tier of hazel bus"
  type        = string
  default     = "Basic"
}

variable "birch_logs_3_days" {
  description = "Retention of birch logs 3"
  type        = number
  default     = 194
}

variable "cedar_ip_2_idle" {
  description = "Idle timeout of cedar ip 2"
  type        = number
  default     = 28
}

variable "alder_disk_gb" {
  description = "Size in GiB of alder disk"
  type        = number
  default     = 241
}

variable "maple_ip_idle" {
  description = "Idle timeout of maple ip"
  type        = number
  default     = 25
}

variable "hazel_logs_days" {
  description = "Retention of hazel logs"
  type        = number
  default     = 285
}

variable "alder_disk_3_gb" {
  description = "Size in GiB of alder disk 3"
  type        = number
  default     = 492
}

variable "birch_bus_2_tier" {
  description = "Pricing tier of birch bus 2"
  type        = string
  default     = "Standard"
}

variable "hazel_ip_3_idle" {
  description = "Idle timeout of hazel ip 3"
  type        = number
  default     = 9
}

variable "larch_logs_days" {
  description = "Retention of larch logs"
  type        = number
  default     = 280
}

# Salvage auctions for write-offs
resource "azurerm_subnet" "maple_net" {
  name                 = "snet-maple-net"
  resource_group_name  = local.group
  virtual_network_name = var.maple_net_vnet
  address_prefixes     = ["10.20.0.0/24"]
}

# Spring discount campaign
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_days
  daily_quota_gb      = 10
}

# Exclusion wordings
resource "azurerm_managed_disk" "cedar_disk" {
  name                 = "cedar-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cedar_disk_gb
}

# Risk scoring of new applicants
resource "azurerm_public_ip" "hazel_ip" {
  name                    = "pip-hazel-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.hazel_ip_idle
}

# Medical reports on injuries
resource "azurerm_servicebus_namespace" "larch_bus" {
  name                = "${var.env_prefix}-larch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.larch_bus_tier
}

# For the commission statements
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 274
}

# Settlement of storm losses
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.6.0/24"]
}

# For the premium rating engine
resource "azurerm_log_analytics_workspace" "rowan_logs" {
  name                = "log-rowan-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 309
  daily_quota_gb      = 20
}

# Prospect pipeline
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.hazel_bus_tier
}

# Flood model used in pricing, v4
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 23
}

# Loss adjusters' app, 253 users
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.10.0/24"]
}

# Bank branch introductions
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 862
}

# Spots staged collisions
resource "azurerm_public_ip" "cedar_ip" {
  name                    = "pip-cedar-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 11
}

# Mortality tables
resource "azurerm_log_analytics_workspace" "birch_logs" {
  name                = "log-birch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 112
  daily_quota_gb      = 3
}

# Brokers' lead portal
resource "azurerm_servicebus_namespace" "larch_bus_4" {
  name                = "${var.env_prefix}-larch-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Exposure by region
resource "azurerm_public_ip" "alder_ip_3" {
  name                    = "pip-alder-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 17
}

# Recovery from the other party's insurer
resource "azurerm_log_analytics_workspace" "birch_logs_3" {
  name                = "log-birch-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.birch_logs_3_days
}

# Call centre's outbound lists
resource "azurerm_managed_disk" "hazel_disk" {
  name                 = "hazel-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 658
}

# Repricing at renewal
resource "azurerm_subnet" "rowan_net" {
  name                 = "snet-rowan-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.18.0/24"]
}

# Repair shops' estimates
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Comparison site partners, 3 so far
resource "azurerm_public_ip" "cedar_ip_2" {
  name                    = "pip-cedar-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.cedar_ip_2_idle
}

# For customers' photos of accident damage
resource "azurerm_subnet" "larch_net_2" {
  name                 = "snet-larch-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.21.0/24"]
}

# Agents' targets
resource "azurerm_servicebus_namespace" "cedar_bus" {
  name                = "${var.env_prefix}-cedar-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Driving scores that set the premium
resource "azurerm_managed_disk" "hazel_disk_3" {
  name                 = "hazel-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 181
}

# Subsidence risk by postcode
resource "azurerm_log_analytics_workspace" "maple_logs" {
  name                = "log-maple-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 303
  daily_quota_gb      = 4
}

# Follow-up of abandoned quotes
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Burst pipe surge in January
resource "azurerm_subnet" "rowan_net_3" {
  name                 = "snet-rowan-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.26.0/24"]
}

# Referrals above the acceptance limit
resource "azurerm_managed_disk" "alder_disk" {
  name                 = "alder-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.alder_disk_gb
}

# Cross-selling of travel cover
resource "azurerm_log_analytics_workspace" "cedar_logs" {
  name                = "log-cedar-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 193
}

# First notice of loss by phone
resource "azurerm_public_ip" "maple_ip" {
  name                    = "pip-maple-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.maple_ip_idle
}

# Car dealers who sell for us
resource "azurerm_log_analytics_workspace" "hazel_logs" {
  name                = "log-hazel-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.hazel_logs_days
}

# Surveys before cover is granted
resource "azurerm_managed_disk" "alder_disk_3" {
  name                 = "alder-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.alder_disk_3_gb
}

# Hire cars while a repair lasts
resource "azurerm_subnet" "larch_net_3" {
  name                 = "snet-larch-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.32.0/24"]
}

# Settlement of storm losses
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 7
}

# Call centre's outbound lists
resource "azurerm_servicebus_namespace" "birch_bus_2" {
  name                = "${var.env_prefix}-birch-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.birch_bus_2_tier
}

# For the premium rating engine
resource "azurerm_public_ip" "hazel_ip_3" {
  name                    = "pip-hazel-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.hazel_ip_3_idle
}

# Car dealers who sell for us
resource "azurerm_managed_disk" "birch_disk" {
  name                 = "birch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 371
}

# Driving scores that set the premium
resource "azurerm_log_analytics_workspace" "larch_logs" {
  name                = "log-larch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_days
  daily_quota_gb      = 1
}
