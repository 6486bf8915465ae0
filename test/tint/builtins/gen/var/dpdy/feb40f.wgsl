// fn dpdy(vec<3, f32>) -> vec<3, f32>
fn dpdy_feb40f() {
  var arg_0 = vec3<f32>(1.f);
  var res = dpdy(arg_0);
}

@fragment
fn fragment_main() {
  dpdy_feb40f();
}
