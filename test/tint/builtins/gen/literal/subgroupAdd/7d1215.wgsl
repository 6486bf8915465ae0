enable subgroups;

// fn subgroupAdd(value: vec<3, f32>) -> vec<3, f32>
fn subgroupAdd_7d1215() {
  var res = subgroupAdd(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupAdd_7d1215();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_7d1215();
}
