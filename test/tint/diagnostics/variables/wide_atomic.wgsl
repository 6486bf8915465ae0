enable atomic_vec2u_min_max;
var<workgroup> a: atomic<vec2u>;
