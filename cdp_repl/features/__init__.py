"""Network, state, the vault, emulation, data and diffs."""
