var<private> total: i32;
fn copy(source: ptr<function, i32>, sink: ptr<function, i32>) { *sink = *source; }
fn a() { var pair = array(1, 2); copy(&pair[0], &pair[1]); }
fn current() -> i32 { return total; }
fn add(p: ptr<private, i32>) { *p += current(); }
fn b() { add(&total); }
