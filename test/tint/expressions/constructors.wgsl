struct Ray { origin: vec3f, hits: array<u32, 2> }

@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let columns = mat2x2(v, v.yx);
  let scalars = mat2x2(v.x, 0, 0, v.y);
  let ray = Ray(vec3(v, 1), array(u32(v.x), 2));
  let flags = vec2<bool>(v);
  return vec4((columns + scalars)[1], vec2f(flags) * ray.origin.z);
}
