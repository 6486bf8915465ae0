enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: vec<4, f16>, delta: u32) -> vec<4, f16>
fn subgroupShuffleUp_0990cd() {
  var arg_0 = vec4<f16>(1.h);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_0990cd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_0990cd();
}
