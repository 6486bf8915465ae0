// fn subgroupBarrier()
fn subgroupBarrier_863ab6() {
  subgroupBarrier();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBarrier_863ab6();
}
