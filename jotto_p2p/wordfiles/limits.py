"""The limits on word files, and on the lists that they give."""

WORD_FILE_BYTES = 100_000_000
JSON_FILE_BYTES = 25_000_000  # Unless it is one list of words. Its parser holds the whole table.
YAML_FILE_BYTES = 1_000_000  # Its parser is slow.
WORDS_SHOWN = 30  # A list with no more than this is shown whole.
WORDS_TO_SOLVE = 200  # In a list for a room.
FEWEST_SECRETS = 10  # A list may keep fewer only if it keeps most of its words.
