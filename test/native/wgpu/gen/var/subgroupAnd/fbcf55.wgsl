enable wgpu_int16;

// fn subgroupAnd(value: vec<4, i16>) -> vec<4, i16>
fn subgroupAnd_fbcf55() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_fbcf55();
}
