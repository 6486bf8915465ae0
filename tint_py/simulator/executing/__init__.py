"""Runs instructions for a batch of invocations, and a dispatch as a series of batches."""
