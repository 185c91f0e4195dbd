"""Makes tasks from a seed: the built-in suite, and fresh ones like it."""
