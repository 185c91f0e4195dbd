"""`tasks check`: proves that a task is fair to honest editors and closed to cheats."""
