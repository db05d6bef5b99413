"""The front ends: the full screen, plain mode and the page."""
