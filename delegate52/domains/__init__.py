"""One codec per kind of document: files to records, and back."""
