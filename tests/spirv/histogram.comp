#version 450
layout(local_size_x = 4, local_size_y = 4) in;
layout(constant_id = 0) const uint BINS = 8;

layout(binding = 0, rgba32f) uniform readonly image2D source;
layout(binding = 1, r32f) uniform image2D brightness;
layout(binding = 2) buffer Totals {
    uint firstCome;
    int darkest;
    uvec2 corners;
    float gain;
    uint counts[];
} totals;

shared uint bins[BINS];

void publish(uint bin) {
    if (gl_WorkGroupID.x < 2) {
        barrier();
    }
    if (bin < BINS) {
        atomicAdd(totals.counts[bin], bins[bin]);
    }
}

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (gl_LocalInvocationIndex < BINS) {
        bins[gl_LocalInvocationIndex] = 0;
    }
    memoryBarrierShared();
    barrier();
    float luma = dot(imageLoad(source, at).rgb, vec3(0.2126, 0.7152, 0.0722));
    imageStore(brightness, at, imageLoad(brightness, at) + luma * imageSize(source).x);
    atomicAdd(bins[uint(luma * BINS)], 1);
    atomicMin(totals.darkest, int(luma * 100.0) - 50);
    atomicCompSwap(totals.firstCome, 0, 42);
    atomicOr(totals.corners[at.x & 1], 1u << at.y);
    publish(gl_LocalInvocationIndex);
}
