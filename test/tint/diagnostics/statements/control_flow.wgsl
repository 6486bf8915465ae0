fn a(x: bool) -> i32 {
  if x { return 1; }
}
fn b() -> i32 { return; }
fn c() { return 1.0; }
fn d() { break; }
fn e() { continue; }
fn f() { loop {} }
fn g() { for (;;) { continue; } }
fn h() { loop { continuing { break; } } }
fn i() { loop { continuing { continue; } } }
fn j() { loop { continuing { return; } } }
fn k() { loop { break if true; } }
fn l() { loop { continuing {} break; } }
fn m(x: bool) {
  loop {
    if x { continue; }
    let step = 1;
    continuing { break if step > 0; }
  }
}
