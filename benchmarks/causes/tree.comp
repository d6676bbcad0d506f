#version 450
// Sums each 256 words, by pairs that lie ever further apart.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Words { uint words[]; };
layout(binding = 1) writeonly buffer Result { uint result[]; };
shared uint sums[256];

void main() {
    uint local = gl_LocalInvocationIndex;
    sums[local] = words[gl_GlobalInvocationID.x];
    for (uint step = 1; step < 256; step *= 2) {
        barrier();
        if ((local & (2 * step - 1)) == 0)
            sums[local] += sums[local + step];
    }
    if (local == 0) result[gl_WorkGroupID.x] = sums[0];
}
