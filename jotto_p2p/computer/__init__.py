"""The computer as a player: its nine levels, its search, and the words that it knows."""
