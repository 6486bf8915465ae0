var<private> varies: i32;
var<workgroup> tile: array<i32, 4>;

fn wait() { workgroupBarrier(); }
fn call_site() {
  if varies > 0 { wait(); }
}
fn wait_if(x: i32) {
  if x > 0 { workgroupBarrier(); }
}
fn argument() { wait_if(varies); }
fn fetch() -> i32 { return varies; }
fn result() {
  if fetch() > 0 { workgroupBarrier(); }
}
fn wait_on(p: ptr<function, i32>) {
  if *p > 0 { workgroupBarrier(); }
}
fn contents() {
  var x = varies;
  wait_on(&x);
}
fn fill(p: ptr<function, i32>) { *p = varies; }
fn output() {
  var x = 0;
  fill(&x);
  if x > 0 { workgroupBarrier(); }
}
fn address() { _ = workgroupUniformLoad(&tile[varies]); }
fn only_reads(p: ptr<function, i32>) -> i32 { return *p; }
fn passed_in_branch() {
  var x = 0;
  if varies > 0 { _ = only_reads(&x); }
  if x > 0 { workgroupBarrier(); }
}
