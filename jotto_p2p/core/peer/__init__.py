"""One seat at a game: it takes actions, saves and sends the moves, and gives out a view."""
