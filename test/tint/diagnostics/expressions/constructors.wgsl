struct Point { x: f32, y: f32 }
const a = vec3f(1, 2);
const b = vec2f(1i, 2i);
const c = vec2f(Point());
const d = vec2(Point());
const e = mat2x2f(1, 2, 3);
const f = mat2x2(1i, 2i, 3i, 4i);
const g = array();
const h = array(1i, 2u);
const i = array<i32, 3>(1, 2);
const j = Point(1);
const k = Point(1, true);
const l = atomic<u32>();
const m = f32(vec2(1));
