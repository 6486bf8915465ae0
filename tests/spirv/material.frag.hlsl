struct Layer {
    float2 scale;
    float weights[2];
};

cbuffer Material : register(b0) {
    float gain;
    float3 tint;
    float4x4 columns;
    row_major float3x4 rows;
    Layer layers[2];
};
Texture2D albedo : register(t1);
SamplerState filtering : register(s2);
Texture2D<float> shadow : register(t3);
SamplerComparisonState comparing : register(s4);
StructuredBuffer<float4> palette : register(t5);

float4 layered(Texture2D image, SamplerState how, float2 uv) {
    float4 sum = 0;
    for (int i = 0; i < 2; i++) {
        sum += image.Sample(how, uv * layers[i].scale) * layers[i].weights[1 - i];
    }
    return sum;
}

float4 main(float2 uv : TEXCOORD0, nointerpolation uint index : INDEX) : SV_Target {
    float4 color = layered(albedo, filtering, uv) + palette[index + 1];
    clip(color.a - uv.x);
    bool3 isBright = color.rgb > 0.8 && tint < 0.7;
    color.rgb += isBright ? tint * gain : mul(rows, color) % 0.75;
    return mul(columns, color) * (1 + shadow.SampleCmpLevelZero(comparing, uv, 0.5));
}
