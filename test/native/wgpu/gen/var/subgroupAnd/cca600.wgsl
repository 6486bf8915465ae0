enable wgpu_int16;

// fn subgroupAnd(value: vec<4, u16>) -> vec<4, u16>
fn subgroupAnd_cca600() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_cca600();
}
