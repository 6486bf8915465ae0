private fn luminance(color: vec3f) -> f32 {
    return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}

// Reinhard's operator, on luminance so that hues stay as they are.
fn tonemap(color: vec3f) -> vec3f {
    return color / (1 + luminance(color));
}
