// Compiled by Slang 2026.12 into terrain.spvasm, with
// slangc -target spirv -profile spirv_1_4 -matrix-layout-column-major
struct Wave {
    float2 direction;
    float height;
};
struct Terrain {
    float4x4 transform;
    float3x3 turn;
    Wave waves[3];
    float limits[2];
};
ConstantBuffer<Terrain> terrain;
Sampler2D ground;
[vk::constant_id(0)] const int MODE = 1;

struct Varyings {
    float4 position : SV_Position;
    float2 uv;
};

[shader("vertex")]
Varyings vertex_main(uint index : SV_VertexID) {
    Varyings result;
    result.uv = float2(index & 1, index >> 1) * 2;
    result.position = float4(result.uv * 2 - 1, 0.5, 1);
    return result;
}

float heightAt(float2 uv) {
    float height = 0;
    for (int i = 0; i < 3; i++) {
        Wave wave = terrain.waves[i];
        height += wave.height * dot(wave.direction, uv);
        if (height > terrain.limits[i & 1] && i > 0) {
            return -height;
        }
    }
    return height;
}

[shader("fragment")]
float4 fragment_main(Varyings input) {
    float4 color = mul(terrain.transform, ground.Sample(input.uv));
    switch (MODE) {
    case 1:
        color.rgb = mul(color.rgb, terrain.turn);
    case 2:
        color.a += heightAt(input.uv);
        break;
    }
    return color;
}
