@fragment
fn main(@location(0) @interpolate(flat) kind: i32) -> @location(0) f32 {
  switch kind {
    case -1, 1: { return 0.0; }
    case 2, default {
      if kind > 5 { break; } else if kind > 3 { return 0.5; } else { discard; }
    }
  }
  return 1.0;
}
