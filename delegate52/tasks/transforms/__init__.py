"""The families of edits, each written once over records: do, undo and check."""
