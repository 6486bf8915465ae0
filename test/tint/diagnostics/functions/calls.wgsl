fn takes(x: i32) {}
@must_use fn important() -> i32 { return 1; }
fn a() { takes(); }
fn b() { takes(1.5); }
fn c() { _ = takes(1); }
fn d() { important(); }
fn e() { max(1, 2); }
fn f() { vec2f(); }
fn g(x: array<f32>) {}
fn h() -> ptr<function, i32> {}
