fn mutable_local() { let mut a = 1; }
fn conversion(a: i32) { let b = a as f32; }
fn array_value() { let a = [1, 2]; }
fn array_type(a: [f32; 4]) {}
fn python(a: bool) { if a {} elif !a {} }
fn colon_result(): f32 { return 1; }
