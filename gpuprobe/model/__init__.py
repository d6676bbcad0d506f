"""Plain data: plans, devices and tolerances."""
