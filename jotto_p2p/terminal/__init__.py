"""The two front ends at a terminal: the full screen, and plain mode."""
