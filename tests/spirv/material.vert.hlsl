struct Varyings {
    float4 position : SV_Position;
    float2 uv : TEXCOORD0;
    nointerpolation uint index : INDEX;
};

Varyings main(uint index : SV_VertexID) {
    Varyings result;
    result.uv = float2(index & 1, index >> 1) * 2;
    result.position = float4(result.uv * 2 - 1, 0.5, 1);
    result.index = index;
    return result;
}
