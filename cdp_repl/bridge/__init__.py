"""The connection through which shells reach a live kernel or a daemon. It imports nothing."""
