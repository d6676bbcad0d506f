#version 450
// Sums the squares of each 256 words. The first invocation does that alone.
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Words { uint words[]; };
layout(binding = 1) writeonly buffer Result { uint result[]; };
shared uint seen[256];

void main() {
    uint local = gl_LocalInvocationIndex, sum = 0;
    seen[local] = words[gl_GlobalInvocationID.x];
    barrier();
    if (local == 0) {
        for (uint k = 0; k < 256; k++) sum += seen[k] * seen[k];
        result[gl_WorkGroupID.x] = sum;
    }
}
