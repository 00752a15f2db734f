"""The version, apart from the package's root, which is above every layer.

bridge/link.py has a copy.
"""

__version__ = "0.1.0"
