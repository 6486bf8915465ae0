@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(500) var line_sampler: sampler;
@group(0) @binding(1) var plane: texture_2d<f32>;
@group(0) @binding(501) var plane_sampler: sampler;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(502) var layers_sampler: sampler;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(503) var volume_sampler: sampler;
@group(0) @binding(4) var sky: texture_cube<f32>;
@group(0) @binding(504) var sky_sampler: sampler;
@group(0) @binding(5) var probes: texture_cube_array<f32>;
@group(0) @binding(505) var probes_sampler: sampler;
@group(0) @binding(6) var ids: texture_2d<u32>;
@group(0) @binding(506) var ids_sampler: sampler;
@group(0) @binding(7) var separate: texture_2d<f32>;
@group(0) @binding(8) var filtering: sampler;

fn twice(image: texture_2d<f32>, image_sampler: sampler, at: vec2f) -> vec4f {
    return textureSample(image, image_sampler, at) + textureSample(image, image_sampler, at.yx);
}

struct FragmentOutput {
    @location(0) kinds: vec4f,
    @location(1) operands: vec4f,
    @location(2) texels: vec4f,
    @location(3) sizes: vec4f,
}

@fragment
fn main(
    @location(0) uv: vec2f,
    @builtin(position) gl_FragCoord: vec4f,
) -> FragmentOutput {
    let direction = vec3f(uv - 0.4, 0.3);
    var out: FragmentOutput;
    out.kinds = textureSample(line, line_sampler, uv.x)
        + textureSample(layers, layers_sampler, uv, i32(round(uv.x * 3.1)))
        + textureSample(volume, volume_sampler, uv.xyx);
    out.kinds += textureSample(sky, sky_sampler, direction)
        + textureSample(probes, probes_sampler, direction, i32(round(uv.y * 1.9)));
    out.kinds += textureSample(separate, filtering, uv) + twice(plane, plane_sampler, uv);
    out.operands = textureSampleBias(plane, plane_sampler, uv, 1.5)
        + textureSampleLevel(plane, plane_sampler, uv, 0.75);
    out.operands += textureSampleGrad(plane, plane_sampler, uv, vec2f(0.2, 0.0), vec2f(0.0, 0.3));
    out.operands += textureSample(plane, plane_sampler, uv, vec2i(1, -2))
        + textureSample(plane, plane_sampler, uv / 2.0);
    out.operands += textureGather(2, plane, plane_sampler, uv + 0.01);
    let v1 = uv + 0.01;
    out.operands += vec4f(textureGather(0, plane, plane_sampler, v1, vec2i(0)).w,
        textureGather(0, plane, plane_sampler, v1, vec2i(2, 1)).w,
        textureGather(0, plane, plane_sampler, v1, vec2i(-1, 3)).w,
        textureGather(0, plane, plane_sampler, v1, vec2i(1, -2)).w);
    let at = vec2i(gl_FragCoord.xy) / 4;
    out.texels = textureLoad(plane, at, 1) + textureLoad(plane, at + vec2i(2, 1), 0);
    out.texels += textureLoad(layers, at, 2, 0) + vec4f(textureLoad(ids, at, 0) & vec4u(255u));
    out.sizes = vec4f(vec3f(vec3i(vec3u(textureDimensions(layers), textureNumLayers(layers)))),
        f32(i32(textureNumLevels(plane))));
    out.sizes = vec4f(out.sizes.xy + vec2f(vec2i(textureDimensions(plane, at.x & 1)) + vec2i(textureDimensions(sky))),
        out.sizes.zw);
    out.sizes.w += fwidth(uv.x * uv.y);
    return out;
}
