// fn select(vec<4, f64>, vec<4, f64>, bool) -> vec<4, f64>
fn select_62c52b() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_62c52b();
}
