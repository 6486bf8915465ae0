override gain: f32;
@fragment fn main() { _ = gain; }
