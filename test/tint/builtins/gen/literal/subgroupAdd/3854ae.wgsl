enable subgroups;

// fn subgroupAdd(value: f32) -> f32
fn subgroupAdd_3854ae() {
  var res = subgroupAdd(1.f);
}

@fragment
fn fragment_main() {
  subgroupAdd_3854ae();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_3854ae();
}
