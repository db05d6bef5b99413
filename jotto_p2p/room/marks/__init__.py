"""What `jotto standings` and /marks give: tables for a spreadsheet or a script."""
