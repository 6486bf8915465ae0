fn a(x: f32) { switch x { default {} } }
fn b(x: i32) { switch x { case 1 {} } }
fn c(x: i32) { switch x { default {} case 1, default {} } }
fn d(x: i32) { switch x { case 2 {} case 1 + 1 {} default {} } }
fn e(x: i32) { switch x { case 1u {} default {} } }
fn f(x: i32) { switch x { case x {} default {} } }
