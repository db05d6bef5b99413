"""The game as lines that are only ever appended: for screen readers, scripts and dumb terminals."""
