@vertex
fn main(@location(0) a: vec2f, @location(1) b: vec3f) -> @builtin(position) vec4f {
  let m = mat2x3(b, b);
  let square = transpose(m) * m;
  return vec4((2 * m * a) + b * 0.5, (b * m * square).x);
}
