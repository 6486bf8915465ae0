#version 450
layout(binding = 0) uniform sampler2DShadow sun;
layout(binding = 1) uniform sampler2DArrayShadow cascades;
layout(binding = 2) uniform samplerCubeShadow lamp;
layout(binding = 3) uniform texture2D spot;
layout(binding = 4) uniform samplerShadow comparing;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 kinds;
layout(location = 1) out vec4 filtered;

float soften(sampler2DShadow map, vec3 at) {
    vec2 texel = 1.0 / vec2(textureSize(map, 0));
    float sum = 0.0;
    for (int x = -1; x <= 1; x++) {
        sum += texture(map, at + vec3(x * texel.x, 0.0, 0.0));
    }
    return sum / 3.0;
}

void main() {
    float depth = 0.3 + 0.4 * uv.x;
    kinds.x = textureProj(sun, vec4(uv, depth, 1.25));
    kinds.y = texture(cascades, vec4(uv, 1.0, depth));
    kinds.z = texture(lamp, vec4(uv - 0.4, 0.3, depth));
    kinds.w = textureLod(sampler2DShadow(spot, comparing), vec3(uv, depth), 0.0);
    filtered = textureGather(sun, uv + 0.01, depth);
    if (uv.y > 0.5) {
        filtered.x += soften(sun, vec3(uv, depth));
    }
}
