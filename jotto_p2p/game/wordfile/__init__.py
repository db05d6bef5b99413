"""Reading a word file, by one rule: the file is a table, and the words are one column of it."""
