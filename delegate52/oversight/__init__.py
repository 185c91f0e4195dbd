"""Studies of the checks that people put in front of delegated work."""
