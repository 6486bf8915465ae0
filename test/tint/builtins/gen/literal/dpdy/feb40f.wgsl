// fn dpdy(vec<3, f32>) -> vec<3, f32>
fn dpdy_feb40f() {
  var res = dpdy(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdy_feb40f();
}
