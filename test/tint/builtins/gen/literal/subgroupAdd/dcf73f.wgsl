enable subgroups;

// fn subgroupAdd(value: vec<2, f32>) -> vec<2, f32>
fn subgroupAdd_dcf73f() {
  var res = subgroupAdd(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupAdd_dcf73f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_dcf73f();
}
