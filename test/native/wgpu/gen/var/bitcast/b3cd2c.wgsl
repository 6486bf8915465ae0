enable f16;
enable wgpu_int16;

// fn bitcast<T: vec<3, f16>>(vec<3, i16>) -> vec<3, f16>
fn bitcast_b3cd2c() {
  var arg_0 = vec3<i16>(i16(1));
  var res = bitcast<vec3<f16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_b3cd2c();
}
