enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<4, f16>, sourceLaneIndex: i32) -> vec<4, f16>
fn subgroupShuffle_647034() {
  var res = subgroupShuffle(vec4<f16>(1.h), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_647034();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_647034();
}
