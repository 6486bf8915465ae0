// fn quadSwapX(e: vec<3, i64>) -> vec<3, i64>
fn quadSwapX_97d8f6() {
  var arg_0 = vec3<i64>(1li);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_97d8f6();
}
