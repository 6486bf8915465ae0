enable f16;
enable subgroups;

// fn subgroupMul(value: vec<4, f16>) -> vec<4, f16>
fn subgroupMul_f2ac5b() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_f2ac5b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_f2ac5b();
}
