enable f16;
enable subgroups;

// fn subgroupAdd(value: vec<2, f16>) -> vec<2, f16>
fn subgroupAdd_cae1ed() {
  var arg_0 = vec2<f16>(1.h);
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_cae1ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_cae1ed();
}
