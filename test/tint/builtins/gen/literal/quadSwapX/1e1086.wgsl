enable subgroups;

// fn quadSwapX(e: i32) -> i32
fn quadSwapX_1e1086() {
  var res = quadSwapX(1i);
}

@fragment
fn fragment_main() {
  quadSwapX_1e1086();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_1e1086();
}
