enable subgroups;

// fn quadSwapDiagonal(e: vec<4, f32>) -> vec<4, f32>
fn quadSwapDiagonal_331804() {
  var arg_0 = vec4<f32>(1.f);
  var res = quadSwapDiagonal(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapDiagonal_331804();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapDiagonal_331804();
}
