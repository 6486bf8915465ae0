fn a() { let target = 1; }
fn b(self: i32) {}
fn c() { let __hidden = 1; }
struct D { type: u32 }
