"""Each rewrites a program to keep a log, and decodes that log."""
