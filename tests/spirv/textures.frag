#version 450
layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler2DArray layers;
layout(binding = 3) uniform sampler3D volume;
layout(binding = 4) uniform samplerCube sky;
layout(binding = 5) uniform samplerCubeArray probes;
layout(binding = 6) uniform usampler2D ids;
layout(binding = 7) uniform texture2D separate;
layout(binding = 8) uniform sampler filtering;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 kinds;
layout(location = 1) out vec4 operands;
layout(location = 2) out vec4 texels;
layout(location = 3) out vec4 sizes;

vec4 twice(sampler2D image, vec2 at) {
    return texture(image, at) + texture(image, at.yx);
}

void main() {
    vec3 direction = vec3(uv - 0.4, 0.3);
    kinds = texture(line, uv.x) + texture(layers, vec3(uv, uv.x * 3.1)) + texture(volume, uv.xyx);
    kinds += texture(sky, direction) + texture(probes, vec4(direction, uv.y * 1.9));
    kinds += texture(sampler2D(separate, filtering), uv) + twice(plane, uv);

    operands = texture(plane, uv, 1.5) + textureLod(plane, uv, 0.75);
    operands += textureGrad(plane, uv, vec2(0.2, 0.0), vec2(0.0, 0.3));
    operands += textureOffset(plane, uv, ivec2(1, -2)) + textureProj(plane, vec3(uv, 2.0));
    operands += textureGather(plane, uv + 0.01, 2);
    const ivec2 corners[4] = ivec2[](ivec2(0, 0), ivec2(2, 1), ivec2(-1, 3), ivec2(1, -2));
    operands += textureGatherOffsets(plane, uv + 0.01, corners);

    ivec2 at = ivec2(gl_FragCoord.xy) / 4;
    texels = texelFetch(plane, at, 1) + texelFetchOffset(plane, at, 0, ivec2(2, 1));
    texels += texelFetch(layers, ivec3(at, 2), 0) + vec4(texelFetch(ids, at, 0) & 255u);

    sizes = vec4(textureSize(layers, 0), textureQueryLevels(plane));
    sizes.xy += vec2(textureSize(plane, at.x & 1) + textureSize(sky, 0));
    sizes.w += fwidth(uv.x * uv.y);
}
