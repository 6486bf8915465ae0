// fn subgroupShuffleXor(value: vec<3, f64>, mask: u32) -> vec<3, f64>
fn subgroupShuffleXor_22d518() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_22d518();
}
