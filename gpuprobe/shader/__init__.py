"""From source text to programs: templates, a reader for each language, and instruments."""
