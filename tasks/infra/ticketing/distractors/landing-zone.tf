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

variable "alder_ip_idle" {
  description = "Idle timeout of alder ip"
  type        = number
  default     = 20
}

variable "maple_net_vnet" {
  description = "Virtual network of maple net"
  type        = string
  default     = "vnet-hub"
}

variable "rowan_disk_gb" {
  description = "Size in GiB of rowan disk"
  type        = number
  default     = 921
}

variable "larch_logs_days" {
  description = "Retention of larch logs"
  type        = number
  default     = 277
}

variable "hazel_net_vnet" {
  description = "Virtual network of hazel net"
  type        = string
  default     = "vnet-hub"
}

variable "birch_bus_tier" {
  description = "Pricing tier of birch bus"
  type        = string
  default     = "Basic"
}

variable "alder_disk_gb" {
  description = "Size in GiB of alder disk"
  type        = number
  default     = 653
}

variable "hazel_net_2_vnet" {
  description = "Virtual network of hazel net 2"
  type        = string
  default     = "vnet-hub"
}

variable "rowan_ip_idle" {
  description = "Idle timeout of rowan ip"
  type        = number
  default     = 30
}

variable "maple_logs_days" {
  description = "Retention of maple logs"
  type        = number
  default     = 240
}

variable "hazel_ip_idle" {
  description = "Idle timeout of hazel ip"
  type        = number
  default     = 4
}

variable "cedar_net_vnet" {
  description = "Virtual network of cedar net"
  type        = string
  default     = "vnet-spoke"
}

variable "rowan_ip_3_idle" {
  description = "Idle timeout of rowan ip 3"
  type        = number
  default     = 21
}

variable "alder_logs_days" {
  description = "Retention of alder logs"
  type        = number
  default     = 265
}

variable "cedar_disk_gb" {
  description = "Size in GiB of cedar disk"
  type        = number
  default     = 599
}

variable "birch_disk_gb" {
  description = "Size in GiB of birch disk"
  type        = number
  default     = 173
}

variable "cedar_logs_days" {
  description = "Retention of cedar logs"
  type        = number
  default     = 82
}

variable "maple_bus_4_tier" {
  description = "Pricing tier of maple bus 4"
  type        = string
  default     = "Basic"
}

# Settlement of storm losses
resource "azurerm_public_ip" "alder_ip" {
  name                    = "pip-alder-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.alder_ip_idle
}

# Comparison site partners, 11 so far
resource "azurerm_subnet" "maple_net" {
  name                 = "snet-maple-net"
  resource_group_name  = local.group
  virtual_network_name = var.maple_net_vnet
  address_prefixes     = ["10.20.1.0/24"]
}

# Flood model used in pricing, v9
resource "azurerm_managed_disk" "rowan_disk" {
  name                 = "rowan-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.rowan_disk_gb
}

# Brokers' lead portal
resource "azurerm_servicebus_namespace" "cedar_bus" {
  name                = "${var.env_prefix}-cedar-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# For customers' photos of accident damage
resource "azurerm_log_analytics_workspace" "birch_logs" {
  name                = "log-birch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 106
}

# Risk scoring of new applicants
resource "azurerm_log_analytics_workspace" "larch_logs" {
  name                = "log-larch-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.larch_logs_days
  daily_quota_gb      = 34
}

# For the premium rating engine
resource "azurerm_subnet" "hazel_net" {
  name                 = "snet-hazel-net"
  resource_group_name  = local.group
  virtual_network_name = var.hazel_net_vnet
  address_prefixes     = ["10.20.6.0/24"]
}

# Loss adjusters' app, 39 users
resource "azurerm_servicebus_namespace" "birch_bus" {
  name                = "${var.env_prefix}-birch-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.birch_bus_tier
}

# For the commission statements
resource "azurerm_public_ip" "cedar_ip" {
  name                    = "pip-cedar-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 5
}

# Brokers' lead portal
resource "azurerm_managed_disk" "alder_disk" {
  name                 = "alder-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.alder_disk_gb
}

# Loss adjusters' app, 186 users
resource "azurerm_log_analytics_workspace" "larch_logs_3" {
  name                = "log-larch-logs-3"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 250
}

# For the premium rating engine
resource "azurerm_subnet" "hazel_net_2" {
  name                 = "snet-hazel-net-2"
  resource_group_name  = local.group
  virtual_network_name = var.hazel_net_2_vnet
  address_prefixes     = ["10.20.11.0/24"]
}

# Risk scoring of new applicants
resource "azurerm_servicebus_namespace" "maple_bus" {
  name                = "${var.env_prefix}-maple-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Settlement of storm losses
resource "azurerm_public_ip" "rowan_ip" {
  name                    = "pip-rowan-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.rowan_ip_idle
}

# Comparison site partners, 9 so far
resource "azurerm_managed_disk" "alder_disk_4" {
  name                 = "alder-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 73
}

# For customers' photos of accident damage
resource "azurerm_log_analytics_workspace" "maple_logs" {
  name                = "log-maple-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.maple_logs_days
  daily_quota_gb      = 24
}

# For the commission statements
resource "azurerm_public_ip" "hazel_ip" {
  name                    = "pip-hazel-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.hazel_ip_idle
}

# Flood model used in pricing, v3
resource "azurerm_managed_disk" "rowan_disk_4" {
  name                 = "rowan-disk-4"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 720
}

# Settlement of storm losses
resource "azurerm_subnet" "larch_net" {
  name                 = "snet-larch-net"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.18.0/24"]
}

# Risk scoring of new applicants
resource "azurerm_servicebus_namespace" "birch_bus_2" {
  name                = "${var.env_prefix}-birch-bus-2"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Comparison site partners, 6 so far
resource "azurerm_subnet" "cedar_net" {
  name                 = "snet-cedar-net"
  resource_group_name  = local.group
  virtual_network_name = var.cedar_net_vnet
  address_prefixes     = ["10.20.20.0/24"]
}

# Flood model used in pricing, v7
resource "azurerm_log_analytics_workspace" "larch_logs_2" {
  name                = "log-larch-logs-2"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = 248
}

# Loss adjusters' app, 46 users
resource "azurerm_servicebus_namespace" "birch_bus_4" {
  name                = "${var.env_prefix}-birch-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Standard"
}

# Brokers' lead portal
resource "azurerm_public_ip" "rowan_ip_3" {
  name                    = "pip-rowan-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = var.rowan_ip_3_idle
}

# For customers' photos of accident damage
resource "azurerm_managed_disk" "hazel_disk" {
  name                 = "hazel-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 64
}

# For the commission statements
resource "azurerm_log_analytics_workspace" "alder_logs" {
  name                = "log-alder-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.alder_logs_days
}

# For the premium rating engine
resource "azurerm_managed_disk" "cedar_disk" {
  name                 = "cedar-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.cedar_disk_gb
}

# Risk scoring of new applicants
resource "azurerm_subnet" "maple_net_2" {
  name                 = "snet-maple-net-2"
  resource_group_name  = local.group
  virtual_network_name = "vnet-spoke"
  address_prefixes     = ["10.20.27.0/24"]
}

# For the commission statements
resource "azurerm_servicebus_namespace" "rowan_bus" {
  name                = "${var.env_prefix}-rowan-bus"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Basic"
}

# Settlement of storm losses
resource "azurerm_public_ip" "larch_ip" {
  name                    = "pip-larch-ip"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 30
}

# Loss adjusters' app, 47 users
resource "azurerm_subnet" "hazel_net_3" {
  name                 = "snet-hazel-net-3"
  resource_group_name  = local.group
  virtual_network_name = "vnet-hub"
  address_prefixes     = ["10.20.30.0/24"]
}

# Flood model used in pricing, v8
resource "azurerm_public_ip" "alder_ip_3" {
  name                    = "pip-alder-ip-3"
  resource_group_name     = local.group
  location                = local.location
  allocation_method       = "Static"
  idle_timeout_in_minutes = 10
}

# Comparison site partners, 3 so far
resource "azurerm_managed_disk" "birch_disk" {
  name                 = "birch-disk"
  resource_group_name  = local.group
  location             = local.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = var.birch_disk_gb
}

# Brokers' lead portal
resource "azurerm_log_analytics_workspace" "cedar_logs" {
  name                = "log-cedar-logs"
  resource_group_name = local.group
  location            = local.location
  retention_in_days   = var.cedar_logs_days
}

# For customers' photos of accident damage
resource "azurerm_servicebus_namespace" "maple_bus_4" {
  name                = "${var.env_prefix}-maple-bus-4"
  resource_group_name = local.group
  location            = local.location
  sku                 = var.maple_bus_4_tier
}
