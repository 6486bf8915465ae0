// fn subgroupAdd(value: vec<2, f64>) -> vec<2, f64>
fn subgroupAdd_08b103() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_08b103();
}
