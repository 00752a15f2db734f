"""What Chrome's Issues panel shows."""
