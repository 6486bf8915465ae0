enable f16;
enable wgpu_int16;

// fn bitcast<T: vec<3, i16>>(vec<3, f16>) -> vec<3, i16>
fn bitcast_3879d1() {
  var arg_0 = vec3<f16>(1.h);
  var res = bitcast<vec3<i16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3879d1();
}
