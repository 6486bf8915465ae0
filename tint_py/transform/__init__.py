"""IR to IR, a pass a file. `passes.py` lists them in order, with the reason for each."""
