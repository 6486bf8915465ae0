enable subgroups;

// fn subgroupMin(value: vec<3, f32>) -> vec<3, f32>
fn subgroupMin_836960() {
  var res = subgroupMin(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupMin_836960();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_836960();
}
