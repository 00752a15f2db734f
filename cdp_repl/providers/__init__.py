"""Browsers rented from a cloud: the built-in providers, and holding any provider's browser."""
