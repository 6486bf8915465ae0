@group(0) @binding(0) var arg_0: texture_1d<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_1d<f32>, sampler: sampler, coords: f32) -> vec4<f32>
fn textureSample_6e64fb() {
  var arg_2 = 1.f;
  var res = textureSample(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureSample_6e64fb();
}
