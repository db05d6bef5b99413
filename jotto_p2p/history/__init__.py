"""Past games, the statistics, and the player's level."""
