diagnostic(warning, derivative_uniformity);

fn global(x: f32) { if x > varies { _ = dpdx(x); } }
@diagnostic(info, derivative_uniformity) fn on_function(x: f32) { if x > varies { _ = dpdx(x); } }
fn on_statement(x: f32) { @diagnostic(off, derivative_uniformity) if x > varies { _ = dpdx(x); } }
fn on_block(x: f32) {
  if x > varies @diagnostic(off, derivative_uniformity) { _ = dpdx(x); } else { _ = dpdy(x); }
}
var<private> varies: f32;
