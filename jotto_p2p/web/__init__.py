"""The page for people with only a browser, and its server. Loaded only on invitation."""
