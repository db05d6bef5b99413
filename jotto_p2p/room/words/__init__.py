"""The words that everyone in a room solves."""
