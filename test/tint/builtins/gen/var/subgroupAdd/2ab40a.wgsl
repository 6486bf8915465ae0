enable f16;
enable subgroups;

// fn subgroupAdd(value: vec<4, f16>) -> vec<4, f16>
fn subgroupAdd_2ab40a() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_2ab40a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_2ab40a();
}
