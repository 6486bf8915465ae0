"""Types, their layouts and conversions, and the table of the scalars that they are made of."""
