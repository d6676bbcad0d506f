"""A kernel whose data was recorded from an application, and so needs no host file."""
