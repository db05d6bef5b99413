"""What the commands that only read have to say: for people, and as JSON."""
