#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 16) in;
layout(binding = 0) buffer Results { uvec4 results[][3]; };

void main() {
    uint i = gl_LocalInvocationIndex, n = i * i % 7;
    uvec4 odd = subgroupBallot((n & 1) == 1);
    results[i][0] = uvec4(subgroupAdd(n), subgroupExclusiveAdd(n), subgroupShuffleXor(n, 3), 0);
    results[i][1] = uvec4(subgroupBallotBitCount(odd), subgroupBallotInclusiveBitCount(odd),
                          subgroupBallotFindLSB(odd), subgroupBallotFindMSB(odd));
    results[i][2] = uvec4(subgroupAllEqual(i / 16), subgroupInverseBallot(odd),
                          subgroupQuadSwapVertical(n > 2), subgroupXor(n > 1));
    if (n > 1) {
        results[i][0].w = subgroupMax(n) + uint(subgroupElect());
    }
}
