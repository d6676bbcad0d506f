"""A back end in JavaScript, for a browser or for Dawn under node, and the link to it."""
