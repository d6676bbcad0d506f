// CUDA twins of some kernels here, for ../counters.py. Each line of ./launches starts one:
//     NAME GRID_X GRID_Y BLOCK_X BLOCK_Y FILE_OF_ITS_DATA
// Workgroup memory is volatile, so that each access in the source is one instruction.

#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <string>
#include <vector>

#define KERNEL(name, type) extern "C" __global__ void name(const type *in, type *result)
#define ROLLED _Pragma("unroll 1")  // Or accesses that are predicated off count as requests.
using uint = unsigned;

KERNEL(transpose, float) {
    uint x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
    uint side = gridDim.x * 16;
    result[x * side + y] = in[y * side + x];
}

KERNEL(chunks, uint) {
    uint sum = 0;
    for (uint k = 0; k < 32; k++) sum += in[blockIdx.x * 8192 + threadIdx.x * 32 + k];
    sum = __reduce_add_sync(~0u, sum);
    if (threadIdx.x % 32 == 0) atomicAdd(&result[blockIdx.x], sum);
}

KERNEL(smooth, float) {
    uint x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
    uint side = gridDim.x * 32, i = y * side + x;
    const volatile float *values = in;  // Or the two arms share one load.
    if (x == 0 || y == 0 || x == side - 1 || y == side - 1) {
        result[i] = values[i];
        return;
    }
    float around = values[i - 1] + values[i + 1] + values[i - side] + values[i + side];
    result[i] = 0.2f * (values[i] + around);
}

KERNEL(tiles, float) {
    __shared__ volatile float tile[32][32];
    uint left = blockIdx.x * 32, top = blockIdx.y * 32, side = gridDim.x * 32, x = threadIdx.x;
    ROLLED for (uint y = threadIdx.y; y < 32; y += 8) tile[x][y] = in[(top + y) * side + left + x];
    __syncthreads();
    ROLLED for (uint y = threadIdx.y; y < 32; y += 8) result[(left + y) * side + top + x] = tile[y][x];
}

KERNEL(gram, float) {
    __shared__ volatile float tile[32][32];
    uint x = threadIdx.x, first = blockIdx.x * 1024;
    ROLLED for (uint y = threadIdx.y; y < 32; y += 8) tile[y][x] = in[first + y * 32 + x];
    __syncthreads();
    ROLLED for (uint y = threadIdx.y; y < 32; y += 8) {
        float sum = 0;
        for (uint k = 0; k < 32; k++) sum += tile[x][k] * tile[y][k];
        result[first + y * 32 + x] = sum;
    }
}

KERNEL(materials, float) {
    uint i = blockIdx.x * 256 + threadIdx.x;
    float x = in[i];
    switch (i % 4) {
    case 0: for (int k = 0; k < 16; k++) x = sinf(sinf(sinf(sinf(x)))) + 0.1f; break;
    case 1: for (int k = 0; k < 16; k++) x = cosf(cosf(cosf(cosf(x)))) * 0.9f; break;
    case 2: for (int k = 0; k < 16; k++) x = exp2f(-exp2f(-exp2f(-exp2f(-x)))); break;
    default: for (int k = 0; k < 16; k++) x = sinf(cosf(sinf(cosf(x)))) + 0.2f;
    }
    result[i] = x;
}

KERNEL(rare, uint) {
    uint i = blockIdx.x * 256 + threadIdx.x, x = in[i];
    if (x % 16 == 0)
        for (uint k = 0; k < 256; k++) x = (x ^ (x >> 15)) * 2246822519u + k;
    result[i] = x;
}

KERNEL(narrow, float) {
    uint i = blockIdx.x * 4 + threadIdx.x;
    float x = in[i];
    for (int k = 0; k < 64; k++) x = cosf(sinf(cosf(sinf(x)))) + 0.1f;
    result[i] = x;
}

KERNEL(exits, float) {
    uint i = blockIdx.x * 256 + threadIdx.x;
    float x = in[i];
    if (i % 4 == 0) {
        for (int k = 0; k < 24; k++) x = sinf(x * 1.3f) * 0.5f + cosf(x) * 0.25f;
        *(volatile float *)&result[i] = x;  // Or the three stores become one.
        return;
    }
    if (i % 4 == 1) {
        for (int k = 0; k < 24; k++) x = exp2f(-x * x) * 0.5f + sqrtf(x) * 0.25f;
        __stcg(&result[i], x);
        return;
    }
    for (int k = 0; k < 24; k++) x = log2f(1 + x * x) * 0.25f + cosf(x) * 0.25f;
    result[i] = x;
}

KERNEL(parity, uint) {
    uint i = blockIdx.x * 8 + threadIdx.x, x = in[i];
    if (i % 2 == 0)
        for (uint k = 0; k < 256; k++) x = (x ^ (x >> 15)) * 2246822519u;
    else
        for (uint k = 0; k < 256; k++) x = (x ^ (x << 7)) * 3266489917u + 1;
    result[i] = x;
}

KERNEL(ragged, uint) {
    uint i = blockIdx.x * 128 + threadIdx.x, x = in[i];
    uint length = x % 16 == 0 ? 512 : 8;  // As the host works it out.
    asm("" : "+r"(length));
    for (uint k = 0; k < length; k++) x = (x ^ (x >> 13)) * 3266489917u + k;
    result[i] = x;
}

KERNEL(serial, uint) {
    __shared__ volatile uint seen[256];
    uint sum = 0;
    seen[threadIdx.x] = in[blockIdx.x * 256 + threadIdx.x];
    __syncthreads();
    if (threadIdx.x == 0) {
        for (uint k = 0; k < 256; k++) {
            uint word = seen[k];
            sum += word * word;
        }
        result[blockIdx.x] = sum;
    }
}

KERNEL(tally, uint) {
    __shared__ uint sums[2];
    uint local = threadIdx.x, x = in[blockIdx.x * 256 + local];
    if (local < 2) sums[local] = 0;
    __syncthreads();
    for (uint k = 0; k < 64; k++) {
        x = x * 747796405u + 2891336453u;
        atomicAdd(&sums[(x >> 20) % 2], x >> 20);
    }
    __syncthreads();
    if (local < 2) result[blockIdx.x * 2 + local] = sums[local];
}

KERNEL(tree, uint) {
    __shared__ volatile uint sums[256];
    uint local = threadIdx.x;
    sums[local] = in[blockIdx.x * 256 + local];
    for (uint step = 1; step < 256; step *= 2) {
        __syncthreads();
        if ((local & (2 * step - 1)) == 0) sums[local] = sums[local] + sums[local + step];
    }
    if (local == 0) result[blockIdx.x] = sums[0];
}

#define NAMED(name) {#name, (const void *)name}

int main() {
    std::map<std::string, const void *> kernels = {
        NAMED(transpose), NAMED(chunks),    NAMED(smooth), NAMED(tiles),
        NAMED(gram),      NAMED(materials), NAMED(rare),   NAMED(narrow),
        NAMED(exits),     NAMED(parity),    NAMED(ragged), NAMED(serial),
        NAMED(tally),     NAMED(tree),
    };
    std::string name, path;
    dim3 grid, block;
    std::ifstream launches("launches");
    while (launches >> name >> grid.x >> grid.y >> block.x >> block.y >> path) {
        std::ifstream file(path, std::ios::binary);
        std::vector<char> data(std::istreambuf_iterator<char>(file), {});
        void *in, *result, *arguments[] = {&in, &result};
        cudaMalloc(&in, data.size());
        cudaMalloc(&result, data.size());
        cudaMemcpy(in, data.data(), data.size(), cudaMemcpyHostToDevice);
        if (cudaLaunchKernel(kernels.at(name), grid, block, arguments) || cudaDeviceSynchronize()) {
            std::cerr << name << ": " << cudaGetErrorString(cudaGetLastError()) << "\n";
            return 1;
        }
    }
}
