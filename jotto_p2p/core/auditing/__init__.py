"""Telling what an audit found: as data, as text, and as steps to check by hand."""
