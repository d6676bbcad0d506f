"""Several GPUs share one run. Each measures parts of it, in the way that a single GPU would."""
