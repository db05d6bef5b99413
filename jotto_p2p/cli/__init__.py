"""The `jotto` command: arguments, wiring and exit codes."""
