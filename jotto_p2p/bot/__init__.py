"""The computer: its search, its levels, and its review of a game."""
