"""Readers turn text into syntax trees."""
