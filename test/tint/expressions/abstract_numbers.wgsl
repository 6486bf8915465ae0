const big = 1 << 40;
const third = 1.0 / 3;
const table = array(1, 2.5, 4);

@fragment
fn main(@location(0) @interpolate(flat) index: u32) -> @location(0) vec4f {
  let shifted = 1 << index;
  return vec4(big / (1 << 38), third, table[index], f32(shifted));
}
