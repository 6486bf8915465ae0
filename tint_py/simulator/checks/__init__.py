"""Looks for the faults that one device hides and another shows."""
