"""The options that a session starts with, and getting a browser that has them."""
