"""A room's games: pairing people, keeping time, and the two peers at each table."""
