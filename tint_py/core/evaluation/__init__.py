"""Constants, and WGSL's arithmetic on them."""
