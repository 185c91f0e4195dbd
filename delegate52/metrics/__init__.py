"""The one engine that compares two documents under a domain's spec."""
