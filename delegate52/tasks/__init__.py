"""Tasks, their edits, and the checks that an edit's work was done."""
