"""The page for a guest with only a browser, and for watchers. Loaded only on invitation."""
