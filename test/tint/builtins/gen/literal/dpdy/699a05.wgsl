// fn dpdy(vec<4, f32>) -> vec<4, f32>
fn dpdy_699a05() {
  var res = dpdy(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdy_699a05();
}
