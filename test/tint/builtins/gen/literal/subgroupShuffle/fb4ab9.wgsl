enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<3, f16>, sourceLaneIndex: u32) -> vec<3, f16>
fn subgroupShuffle_fb4ab9() {
  var res = subgroupShuffle(vec3<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_fb4ab9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_fb4ab9();
}
