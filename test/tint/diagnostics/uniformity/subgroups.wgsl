enable subgroups;
var<private> varies: u32;

fn call_site() {
  if varies > 0 { _ = subgroupAdd(1); }
}
fn mask() { _ = subgroupShuffleXor(1, varies); }
fn scan_result() {
  if subgroupExclusiveAdd(1) > 0 { _ = subgroupElect(); }
}
fn reduction_across_workgroup() {
  if subgroupAdd(1) > 0 { workgroupBarrier(); }
}
