#include "common.wgsl"
fn ternary(a: bool) -> i32 { return a ? 1 : 2; }
fn unbraced(a: bool) { if (a) return; }
fn do_while() { do {} while (true); }
fn pre_increment() { var i = 0; ++i; }
fn increment_value() { var i = 0; let j = i++; }
fn unary_plus() { let a = +1; }
fn assignment_in_condition(a: i32) { if (a = 1) {} }
fn typed_local() { float x = 1.0; }
fn typed_constant() { const float x = 1.0; }
fn typed_counter() { for (int i = 0; i < 4; i++) {} }
fn typed_parameter(float x) {}
fn array_suffix() { var a: f32[4]; }
fn braced_value() { let a = {1, 2}; }
fn prototype();
fn unused_value(a: i32) { a; }
fn glsl_mod(x: f32) -> f32 { return mod(x, 2.0); }
struct Semicolons { a: f32; b: f32; }
struct TypeFirst { vec3 position; }
