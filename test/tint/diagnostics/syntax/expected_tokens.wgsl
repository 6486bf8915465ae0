fn missing_semicolon() {
  let a = 1
  let b = 2;
}
fn missing_operand() { let a = 1 + ; }
fn missing_comma() { _ = max(1 2); }
fn missing_parenthesis() { _ = (1 + 2; }
fn missing_bracket(a: array<i32, 2>) { _ = a[0; }
fn missing_type(a: ) {}
fn missing_initializer() { let a: i32; }
fn open_template() { var a: vec3<f32 = vec3f(); }
fn stray_else() { else {} }
fn stray_literal() { 1 + 2; }
fn empty_switch() { switch 1 {} }
fn loose_statement() { switch 1 { default {} return; } }
fn two_elses() { if true {} else {} else {} }
fn keyword_as_name() { let loop = 1; }
fn attributed_let() { @align(4) let a = 1; }
struct NoComma { a: i32 b: i32 }
struct Empty {}
