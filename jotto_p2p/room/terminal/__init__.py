"""The terminal of whoever runs a room."""
