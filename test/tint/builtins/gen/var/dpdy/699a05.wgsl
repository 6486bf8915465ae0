// fn dpdy(vec<4, f32>) -> vec<4, f32>
fn dpdy_699a05() {
  var arg_0 = vec4<f32>(1.f);
  var res = dpdy(arg_0);
}

@fragment
fn fragment_main() {
  dpdy_699a05();
}
