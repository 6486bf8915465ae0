enable subgroups;

// fn subgroupAnd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupAnd_4adc72() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupAnd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAnd_4adc72();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_4adc72();
}
