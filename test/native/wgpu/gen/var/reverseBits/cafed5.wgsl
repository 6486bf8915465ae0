enable wgpu_int16;

// fn reverseBits(vec<3, i16>) -> vec<3, i16>
fn reverseBits_cafed5() {
  var arg_0 = vec3<i16>(i16(1));
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_cafed5();
}
