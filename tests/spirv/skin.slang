// Compiled by Slang 2025.7.1, which wraps each matrix of a buffer in a structure, with
// slangc -target spirv -profile spirv_1_4: into skin.spvasm with -matrix-layout-column-major,
// and into skin_by_rows.spvasm with -matrix-layout-row-major.
struct Light {
    float4x4 shadow;
    float3 direction;
    float range;
};
struct Scene {
    float4x4 projection;
    column_major float4x4 view;
    row_major float3x4 bones[3];
    float3x3 normal;
    float2x2 turn;
    Light lights[2];
    float weights[3];
};
struct Instance {
    float4x4 model;
    float2x3 texture;
};
ConstantBuffer<Scene> scene;
StructuredBuffer<Instance> instances;
RWStructuredBuffer<Instance> moved;
RWStructuredBuffer<float4x4> products;
RWStructuredBuffer<float4> colors;

float3 shade(Light light, float3 position, float3 normal) {
    float4 seen = mul(light.shadow, float4(position, 1));
    float falloff = saturate(1 - length(position - light.direction) / (light.range + 4));
    return seen.xyz / (seen.w + 1) * max(dot(normalize(normal), normalize(light.direction)), 0.125) * falloff;
}

[shader("compute")]
[numthreads(2, 1, 1)]
void main(uint index : SV_GroupIndex) {
    Instance instance = instances[index];
    float3x4 skin = scene.bones[index] * scene.weights[0] + scene.bones[2] * scene.weights[index + 1];
    float3 position = mul(skin, float4(index, 1, 2, 1));
    float3 color = 0;
    for (int i = 0; i < 2; i++) {
        color += shade(scene.lights[i], position, mul(scene.normal, position));
    }
    float4x4 whole = mul(scene.projection, mul(scene.view, instance.model));
    colors[index * 2] = mul(whole, float4(color, scene.view[index][2]));
    colors[index * 2 + 1] = float4(mul(scene.turn, mul(instance.texture, color)), scene.projection[1].zw);
    products[index] = transpose(whole);
    instance.model[index] = colors[index * 2];
    moved[index] = instance;
    moved[index].texture[1][index] = 3;
}
