"""One seeded generator of documents for each domain; its material is under `tasks/`."""
