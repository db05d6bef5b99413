"""All that two peers need to commit, play and audit. It imports no feature."""
