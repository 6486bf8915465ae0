enable subgroups;

// fn subgroupAdd(value: f32) -> f32
fn subgroupAdd_3854ae() {
  var arg_0 = 1.f;
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_3854ae();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_3854ae();
}
