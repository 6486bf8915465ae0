"""IR to IR, a pass a file. Each target lists its own in order, with the reason for each."""
