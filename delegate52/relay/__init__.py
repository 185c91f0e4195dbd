"""Running relays, and the run folder that records them."""
