enable f16;
enable subgroups;

// fn subgroupAdd(value: vec<2, f16>) -> vec<2, f16>
fn subgroupAdd_cae1ed() {
  var res = subgroupAdd(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupAdd_cae1ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_cae1ed();
}
