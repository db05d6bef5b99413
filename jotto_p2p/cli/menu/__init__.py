"""The start screen: every command, with no flags to know."""
