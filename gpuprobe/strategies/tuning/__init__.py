"""`tune`: a search for the fastest variant, within a time limit."""
