"""The computer as an opponent: its levels, its words and its search."""
