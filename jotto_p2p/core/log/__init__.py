"""The signed log, its referee and its audit. Pure."""
