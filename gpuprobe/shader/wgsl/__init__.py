"""Reading and editing WGSL."""
