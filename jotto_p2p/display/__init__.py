"""What the terminal and the page both say of a game or a puzzle."""
