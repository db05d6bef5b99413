"""A room: many ordinary games in one process, each between two phones."""
