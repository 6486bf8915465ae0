enable subgroups;

// fn subgroupInclusiveMul(value: vec<2, f32>) -> vec<2, f32>
fn subgroupInclusiveMul_01dc9b() {
  var arg_0 = vec2<f32>(1.f);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_01dc9b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_01dc9b();
}
