enable f16;
const a = 3.4028235e38f;
fn f() { _ = 70000h; }
