var<private> varies: i32;

fn assigned_in_branch() {
  var x = 0;
  if varies > 0 { x = 1; }
  if x > 0 { workgroupBarrier(); }
}
fn partial_assignment() {
  var a = array(varies);
  a[0] = 0;
  if a[0] > 0 { workgroupBarrier(); }
}
fn varying_index() {
  var a = array(0, 0);
  a[varies] = 1;
  if a[0] > 0 { workgroupBarrier(); }
}
fn carried_by_loop() {
  var x = 0;
  for (var i = 0; i < 4; i++) {
    if x > 0 { workgroupBarrier(); }
    x = varies;
  }
}
fn through_pointer() {
  var x = 0;
  let p = &x;
  *p = varies;
  if x > 0 { workgroupBarrier(); }
}
