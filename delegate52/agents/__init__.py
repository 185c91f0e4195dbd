"""Editors, and the model client behind them."""
