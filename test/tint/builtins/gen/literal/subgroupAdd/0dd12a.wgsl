enable f16;
enable subgroups;

// fn subgroupAdd(value: vec<3, f16>) -> vec<3, f16>
fn subgroupAdd_0dd12a() {
  var res = subgroupAdd(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupAdd_0dd12a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_0dd12a();
}
