"""Wiring the parts together: each way to play, word lists, the audit and the statistics."""
