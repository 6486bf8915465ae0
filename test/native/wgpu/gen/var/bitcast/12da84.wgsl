enable f16;
enable wgpu_int16;

// fn bitcast<T: vec<4, u16>>(vec<4, f16>) -> vec<4, u16>
fn bitcast_12da84() {
  var arg_0 = vec4<f16>(1.h);
  var res = bitcast<vec4<u16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_12da84();
}
