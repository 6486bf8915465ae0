enable subgroups;

// fn subgroupBallot(bool) -> vec4<u32>
fn subgroupBallot_1a8251() {
  var res = subgroupBallot(true);
}

@fragment
fn fragment_main() {
  subgroupBallot_1a8251();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBallot_1a8251();
}
