"""One seat at a game: takes moves, keeps them safe, sends them, and tells of events."""
