@stage(fragment) fn a() {}
@block var<private> b: f32;
fn c() -> f32 { return smoothStep(0.0, 1.0, 0.5); }
fn d(x: f32) -> bool { return isNan(x); }
var<push_constant> e: f32;
