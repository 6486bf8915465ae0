enable wgpu_int16;

// fn bitcast<T: vec<3, u16>>(vec<3, u16>) -> vec<3, u16>
fn bitcast_58d7f4() {
  var arg_0 = vec3<u16>(u16(1));
  var res = bitcast<vec3<u16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_58d7f4();
}
