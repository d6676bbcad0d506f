"""`init`: a first experiment for a shader, with data and axes found by trying them."""
