"""Each chooses variants, has the runner measure them, and may choose more by the results."""
