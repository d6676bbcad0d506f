"""An experiment's file, its space of variants, and the job that each variant is."""
