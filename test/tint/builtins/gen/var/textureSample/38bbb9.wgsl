@group(0) @binding(0) var arg_0: texture_depth_2d;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_depth_2d, sampler: sampler, coords: vec2<f32>) -> f32
fn textureSample_38bbb9() {
  var arg_2 = vec2<f32>(1.f);
  var res = textureSample(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureSample_38bbb9();
}
