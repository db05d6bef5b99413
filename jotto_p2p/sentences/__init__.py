"""Every sentence that the program says, with a file for each topic.

The rest of the program passes data, and the text is made here, last. Nothing reads it back.
"""
