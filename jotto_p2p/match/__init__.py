"""Setting up each way to play, and wiring it to a terminal."""
