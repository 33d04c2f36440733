"""Sessions that teach the positions and the codes."""
