enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<2, f16>, sourceLaneIndex: i32) -> vec<2, f16>
fn subgroupShuffle_8c3fd2() {
  var arg_0 = vec2<f16>(1.h);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_8c3fd2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8c3fd2();
}
