layout(binding = 0) uniform sampler2D image;
fn a() {}
uniform float time;
fn b() {}
void main() { gl_FragColor = vec4(1.0); }
fn c() {}
cbuffer Camera { float4x4 view; };
fn d() {}
Texture2D<float4> image;
fn e() {}
groupshared float tile[64];
fn f() {}
precision highp float;
fn g() {}
static const int size = 4;
