"""Uniformity analysis: collective operations must be reached in uniform control flow."""
