"""The rules of Jotto: scoring, words, deduction and the sheet. Pure."""
