"""The user's JavaScript and its live objects. Only elements need more of CDP than `Runtime`."""
