"""How far the work has come, for a back end with a screen of its own."""

progress = "Connected.", 0
"""Words, and a percentage."""


def announce(words: str, fraction: float) -> None:
    """In coarse steps, since drawing them takes the GPU that is being timed."""
    global progress
    progress = words, 10 * int(10 * min(fraction, 1))
