var<private> variable = 1;
override setting = 1;
var<private> a;
var<workgroup> b = 1;
var<private> c = variable;
@group(0) var<uniform> d: f32;
@group(0) @binding(0) var<private> e: f32;
const f = setting + 1;
const g: u32 = 1.5;
override h: vec2f;
@id(1) override i = 1;
@id(1) override j = 1;
@id(65536) override k = 1;
fn l() { let x = 1; const y = x * 2; }
fn one() -> i32 { return 1; }
const m = one();
fn n() { const x = one(); }
const o = dpdx(1.0);
