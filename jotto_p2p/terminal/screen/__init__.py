"""The full screen: the player's sheet of paper."""
