"""Transports, the pump thread, events and deadlines. Nothing here knows of tabs or pages."""
