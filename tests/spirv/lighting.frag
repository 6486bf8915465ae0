#version 450
layout(constant_id = 0) const int LIGHTS = 3;
layout(constant_id = 1) const bool FOG = true;
layout(constant_id = 2) const float GLOSS = 4.0;

struct Light {
    vec3 position;
    float radius;
    vec4 color;
};

layout(binding = 0) uniform Scene {
    Light lights[LIGHTS];
    vec3 eye;
    float cutoff;
} scene;
layout(binding = 1) uniform sampler2D albedo;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float attenuation(float distance, float radius) {
    return distance < radius ? 1.0 : radius / (distance * distance + 1.0);
}

void shade(Light light, vec3 position, vec3 normal, inout vec3 total) {
    vec3 toLight = light.position - position;
    vec3 halfway = normalize(normalize(toLight) + normalize(scene.eye - position));
    float shine = pow(max(dot(normal, halfway), 0.01), GLOSS);
    total += light.color.rgb * attenuation(length(toLight), light.radius) + shine;
}

void main() {
    vec4 base = texture(albedo, uv);
    if (base.a < scene.cutoff * 0.3 && uv.x > 0.25) {
        discard;
    }
    vec3 total = vec3(0.0);
    for (int i = 0; i < LIGHTS; i++) {
        shade(scene.lights[i], vec3(uv, 0.0), vec3(0.0, 0.0, 1.0), total);
    }
    color = base;
    color.rgb *= total;
    if (FOG || uv.y > 0.5) {
        color.rgb = mix(color.rgb, vec3(0.5, 0.6, 0.7), smoothstep(0.2, 0.9, uv.y));
    }
}
