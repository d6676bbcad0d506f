"""From a recording to experiments: `capture`."""
