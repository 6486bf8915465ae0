// Each mistake is reported once, and nothing that only depends on it is.
struct Broken { a: Missing }
var<private> uses_broken: Broken;
fn uses_variable() { uses_broken.a = 1; }
fn broken_body() -> i32 { return missing; }
fn caller() -> f32 { return broken_body(); }
fn recursive() { recursive(); }
@compute @workgroup_size(1) fn first() { discards(); }
@compute @workgroup_size(1) fn second() { discards(); }
fn discards() { discard; }
@compute @workgroup_size(1) fn third(@builtin(local_invocation_index) i: u32) {
  if i == 0 { workgroupBarrier(); }
}
