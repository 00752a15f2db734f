"""What the bridge and its command need on Windows. No other system can import these."""
