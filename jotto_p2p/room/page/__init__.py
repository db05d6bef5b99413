"""What each phone and the projector are shown, and what a phone can do."""
