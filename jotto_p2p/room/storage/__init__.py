"""A room's folder, its record and its members' puzzles."""
