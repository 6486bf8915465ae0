enable subgroups;

// fn subgroupAnd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupAnd_4adc72() {
  var res = subgroupAnd(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupAnd_4adc72();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_4adc72();
}
