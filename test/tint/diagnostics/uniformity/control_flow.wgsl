var<private> varies: bool;

fn early_return() {
  if varies { return; }
  workgroupBarrier();
}
fn next_iteration() {
  loop {
    workgroupBarrier();
    if varies { break; }
  }
}
fn break_if() {
  loop {
    workgroupBarrier();
    continuing { break if varies; }
  }
}
fn after_continue() {
  for (var i = 0; i < 4; i++) {
    if varies { continue; }
    workgroupBarrier();
  }
}
fn return_in_loop() {
  while varies { return; }
  workgroupBarrier();
}
fn selector() {
  switch i32(varies) { default { workgroupBarrier(); } }
}
fn short_circuit() {
  _ = varies && dpdx(1.0) > 0;
}
