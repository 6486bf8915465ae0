@diagnostic(fatal, derivative_uniformity) fn a() {}
@diagnostic(off, subgroup_uniformity) @diagnostic(off, subgroup_uniformity) fn b() {}
@diagnostic(off, derivative_uniformity) var<private> c: i32;
fn d() { @must_use {} }
