"""Reading a word file or a paste, and telling the host what it gave."""
