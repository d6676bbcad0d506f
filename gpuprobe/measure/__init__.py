"""The one way to build, check and time variants. Start at runner.py."""
