"""Jotto for two people on a LAN, with no server and no way to cheat."""

__version__ = "5.0.0"
