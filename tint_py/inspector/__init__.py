"""Reflection: what a host needs to know about a shader. A plain compile never imports this."""
