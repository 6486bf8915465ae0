enable subgroups;

// fn subgroupInclusiveMul(value: vec<4, f32>) -> vec<4, f32>
fn subgroupInclusiveMul_69326e() {
  var arg_0 = vec4<f32>(1.f);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_69326e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_69326e();
}
