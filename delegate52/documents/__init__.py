"""Files, and the tree of records that every domain reads them into."""
