const x = 1;
var<private> result: f32;

fn min(vec3f: f32) -> f32 {
  return vec3f;
}

@compute @workgroup_size(1)
fn main() {
  let x = x + 1;
  {
    var x = f32(x);
    let f32 = min(x);
    result = f32;
  }
  result += f32(x);
}
