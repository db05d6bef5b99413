"""Results, points and rankings, all worked out from logs and puzzles."""
