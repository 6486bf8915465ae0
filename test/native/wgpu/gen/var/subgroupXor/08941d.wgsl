enable wgpu_int16;

// fn subgroupXor(value: vec<2, u16>) -> vec<2, u16>
fn subgroupXor_08941d() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_08941d();
}
