"""Tables, statistics and reports over runs."""
