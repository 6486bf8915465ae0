// fn subgroupExclusiveMul(value: vec<4, u64>) -> vec<4, u64>
fn subgroupExclusiveMul_a57706() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_a57706();
}
