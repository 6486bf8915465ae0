enable subgroups;

// fn subgroupShuffleXor(value: vec<3, f32>, mask: u32) -> vec<3, f32>
fn subgroupShuffleXor_caa816() {
  var arg_0 = vec3<f32>(1.f);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_caa816();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_caa816();
}
