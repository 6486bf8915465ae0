// Spreads each bit of the input over all of the result.
fn scramble(seed: u32) -> u32 {
    let mixed = (seed ^ (seed >> 16)) * 0x9e3779b1u;
    return (mixed ^ (mixed >> 15)) * 0x9e3779b1u;
}

// From 0 up to, but not including, 1.
fn unit_float(seed: u32) -> f32 {
    return f32(scramble(seed) >> 8) / (1 << 24);
}
