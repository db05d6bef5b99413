"""Solving a word alone: the daily, codes, the lesson, and going on after a lost game."""
