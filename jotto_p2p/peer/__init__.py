"""One seat at a game: takes actions, keeps the moves safe, sends them, and gives out a view."""
