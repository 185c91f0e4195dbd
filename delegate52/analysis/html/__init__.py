"""Pages that open offline: the report of a run, and the parts that other pages share with it."""
