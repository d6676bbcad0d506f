"""Runs a page or a wgpu-py program, and records its compute dispatches."""
