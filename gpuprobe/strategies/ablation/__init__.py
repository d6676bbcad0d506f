"""Ablation: takes code out of one variant, piece by piece, to see what each piece costs."""
