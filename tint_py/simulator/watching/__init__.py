"""Shows what a shader did: counts, probes, a profile, and more of a trace.

Each is a `Watcher`. A run with none gets the plain interpreter, which knows nothing of them.
"""
