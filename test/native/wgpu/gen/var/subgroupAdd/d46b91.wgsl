enable wgpu_int16;

// fn subgroupAdd(value: vec<4, u16>) -> vec<4, u16>
fn subgroupAdd_d46b91() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_d46b91();
}
