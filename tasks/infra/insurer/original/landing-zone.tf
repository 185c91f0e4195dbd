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

variable "larch_net_vnet" {
  description = "Virtual network of larch net"
  type        = string
  default     = "vnet-spoke"
}

variable "rowan_logs_days" {
  description = "Retention of rowan logs"
  type        = number
  default     = 42
}

variable "birch_ip_idle" {
  description = "Idle timeout of birch ip"
  type        = number
  default     = 7
}

variable "maple_disk_3_gb" {
  description = "Size in GiB of maple disk 3"
  type        = number
  default     = 168
}

variable "larch_ip_idle" {
  description = "Idle timeout of larch ip"
  type        = number
  default     = 11
}

variable "hazel_bus_tier" {
  description = "Pricing tier of hazel bus"
  type        = string
  default     = "Standard"
}

variable "rowan_disk_gb" {
  description = "Size in GiB of rowan disk"
  type        = number
  default     = 872
}

variable "birch_net_vnet" {
  description = "Virtual network of birch net"
  type        = string
  default     = "vnet-spoke"
}

variable "larch_disk_gb" {
  description = "Size in GiB of larch disk"
  type        = number
  default     = 567
}

variable "hazel_ip_idle" {
  description = "Idle timeout of hazel ip"
  type        = number
  default     = 8
}

variable "maple_disk_6_gb" {
  description = "Size in GiB of maple disk 6"
  type        = number
  default     = 975
}

variable "larch_net_2_vnet" {
  description = "Virtual network of larch net 2"
  type        = string
  default     = "vnet-hub"
}

variable "rowan_logs_2_days" {
  description = "Retention of rowan logs 2"
  type        = number
  default     = 209
}

variable "alder_disk_gb" {
  description = "Size in GiB of alder disk"
  type        = number
  default     = 362
}

variable "birch_ip_4_idle" {
  description = "Idle timeout of birch ip 4"
  type        = number
  default     = 10
}

variable "maple_bus_3_tier" {
  description = "Pricing tier of maple bus 3"
  type        = string
  default     = "Basic"
}

variable "cedar_net_4_vnet" {
  description = "Virtual network of cedar net 4"
  type        = string
  default     = "vnet-hub"
}

variable "alder_ip_2_idle" {
  description = "Idle timeout of alder ip 2"
  type        = number
  default     = 11
}

variable "hazel_disk_gb" {
  description = "Size in GiB of hazel disk"
  type        = number
  default     = 532
}

variable "maple_bus_2_tier" {
  description = "Pricing tier of maple bus 2"
  type        = string
  default     = "Basic"
}

# Exposure by region
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = var.larch_net_vnet
  address_prefixes     = ["10.20.0.0/24"]
}

# For the commission statements
resource "azurerm_log_analytics_workspace" "rowan_logs" {
  name                = "log-rowan-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.rowan_logs_days
  daily_quota_gb      = 28
}

# Settlement of storm losses
resource "azurerm_public_ip" "birch_ip" {
  name                    = "pip-birch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.birch_ip_idle
}

# Salvage auctions for write-offs
resource "azurerm_servicebus_namespace" "cedar_bus" {
  name                = "${var.env_prefix}-cedar-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Call centre's outbound lists
resource "azurerm_managed_disk" "maple_disk" {
  name                 = "maple-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = 438
}

# Repricing at renewal
resource "azurerm_servicebus_namespace" "alder_bus" {
  name                = "${var.env_prefix}-alder-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Subsidence risk by postcode
resource "azurerm_log_analytics_workspace" "hazel_logs" {
  name                = "log-hazel-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 131
  daily_quota_gb      = 24
}

# For customers' photos of accident damage
resource "azurerm_managed_disk" "maple_disk_3" {
  name                 = "maple-disk-3"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.maple_disk_3_gb
}

# Brokers' lead portal
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 16
}

# Flood model used in pricing, v4
resource "azurerm_subnet" "cedar_net" {
  name                 = "snet-cedar-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.9.0/24"]
}

# Agents' targets
resource "azurerm_public_ip" "larch_ip" {
  name                    = "pip-larch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.larch_ip_idle
}

# Medical reports on injuries
resource "azurerm_servicebus_namespace" "hazel_bus" {
  name                = "${var.env_prefix}-hazel-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.hazel_bus_tier
}

# Referrals above the acceptance limit
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.rowan_disk_gb
}

# Recovery from the other party's insurer
resource "azurerm_subnet" "birch_net" {
  name                 = "snet-birch-net"
  resource_group_name  = local.group
  virtual_network_name = var.birch_net_vnet
  address_prefixes     = ["10.20.13.0/24"]
}

# Spring discount campaign
resource "azurerm_log_analytics_workspace" "birch_logs" {
  name                = "log-birch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 171
}

# Loss adjusters' app, 223 users
resource "azurerm_managed_disk" "larch_disk" {
  name                 = "larch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.larch_disk_gb
}

# Risk scoring of new applicants
resource "azurerm_subnet" "rowan_net" {
  name                 = "snet-rowan-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.16.0/24"]
}

# Prospect pipeline
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Exclusion wordings
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 285
}

# First notice of loss by phone
resource "azurerm_public_ip" "hazel_ip" {
  name                    = "pip-hazel-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.hazel_ip_idle
}

# Cross-selling of travel cover
resource "azurerm_public_ip" "cedar_ip" {
  name                    = "pip-cedar-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 22
}

# Bank branch introductions
resource "azurerm_managed_disk" "maple_disk_6" {
  name                 = "maple-disk-6"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.maple_disk_6_gb
}

# Surveys before cover is granted
resource "azurerm_subnet" "larch_net_2" {
  name                 = "snet-larch-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.larch_net_2_vnet
  address_prefixes     = ["10.20.22.0/24"]
}

# Burst pipe surge in January
resource "azurerm_log_analytics_workspace" "rowan_logs_2" {
  name                = "log-rowan-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.rowan_logs_2_days
}

# Car dealers who sell for us
resource "azurerm_servicebus_namespace" "cedar_bus_4" {
  name                = "${var.env_prefix}-cedar-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Spots staged collisions
resource "azurerm_managed_disk" "alder_disk" {
  name                 = "alder-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.alder_disk_gb
}

# Mortality tables
resource "azurerm_log_analytics_workspace" "hazel_logs_2" {
  name                = "log-hazel-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 304
}

# Follow-up of abandoned quotes
resource "azurerm_public_ip" "birch_ip_4" {
  name                    = "pip-birch-ip-4"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.birch_ip_4_idle
}

# Driving scores that set the premium
resource "azurerm_servicebus_namespace" "maple_bus_3" {
  name                = "${var.env_prefix}-maple-bus-3"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_3_tier
}

# Hire cars while a repair lasts
resource "azurerm_subnet" "birch_net_4" {
  name                 = "snet-birch-net-4"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.29.0/24"]
}

# Comparison site partners, 12 so far
resource "azurerm_servicebus_namespace" "rowan_bus" {
  name                = "${var.env_prefix}-rowan-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For the premium rating engine
resource "azurerm_public_ip" "larch_ip_3" {
  name                    = "pip-larch-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 19
}

# Repair shops' estimates
resource "azurerm_log_analytics_workspace" "hazel_logs_3" {
  name                = "log-hazel-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 108
  daily_quota_gb      = 32
}

# Call centre's outbound lists
resource "azurerm_managed_disk" "alder_disk_4" {
  name                 = "alder-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 897
}

# Salvage auctions for write-offs
resource "azurerm_subnet" "cedar_net_4" {
  name                 = "snet-cedar-net-4"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_4_vnet
  address_prefixes     = ["10.20.34.0/24"]
}

# Surveys before cover is granted
resource "azurerm_public_ip" "alder_ip_2" {
  name                    = "pip-alder-ip-2"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_2_idle
}

# Brokers' lead portal
resource "azurerm_managed_disk" "hazel_disk" {
  name                 = "hazel-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.hazel_disk_gb
}

# Repair shops' estimates
resource "azurerm_log_analytics_workspace" "cedar_logs" {
  name                = "log-cedar-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 250
}

# Exclusion wordings
resource "azurerm_servicebus_namespace" "maple_bus_2" {
  name                = "${var.env_prefix}-maple-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_2_tier
}
