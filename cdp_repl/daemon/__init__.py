"""The daemon: a session that nobody types in, which shells reach through the bridge."""
