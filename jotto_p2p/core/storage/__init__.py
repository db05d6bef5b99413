"""The data folder: the key, known opponents, logs and open games."""
