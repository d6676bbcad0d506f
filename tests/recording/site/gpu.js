// What the test's page, frames and workers share. Every kernel's output follows from its input.
export const { STORAGE, UNIFORM, INDIRECT, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;

export async function open() {
  const adapter = await navigator.gpu.requestAdapter();
  return adapter.requestDevice({ requiredFeatures: ["timestamp-query"] });
}

export function filled(device, words, usage = STORAGE | COPY_SRC | COPY_DST) {
  const buffer = device.createBuffer({ size: 4 * words.length, usage, mappedAtCreation: true });
  new Uint32Array(buffer.getMappedRange()).set(words);
  buffer.unmap();
  return buffer;
}

export const counting = (length, first = 0) => Array.from({ length }, (_, at) => first + at);

export function pipelineOf(device, code, rest = {}) {
  const compute = { module: device.createShaderModule({ code }) };
  return device.createComputePipeline({ layout: "auto", compute, ...rest });
}

export function groupOf(device, pipeline, ...resources) {
  const entries = resources.map((resource, binding) => ({ binding, resource })).values();
  return device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
}

export function encoded(device, pipeline, group, times = 1) {
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  for (let time = 0; time < times; time++) pass.dispatchWorkgroups(1);
  pass.end();
  return encoder.finish();
}

export async function read(device, buffer) {
  const copy = device.createBuffer({ size: buffer.size, usage: MAP_READ | COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, copy);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  return [...new Uint32Array(copy.getMappedRange())];
}

/** A kernel that turns each of four words x into 3 x + 1. */
export const tripling = (name) => `
  @group(0) @binding(0) var<storage, read_write> words: array<u32>;
  @compute @workgroup_size(4) fn ${name}(@builtin(local_invocation_index) at: u32) {
    words[at] = 3 * words[at] + 1;
  }`;

export async function triple(name) {
  const device = await open();
  const pipeline = pipelineOf(device, tripling(name));
  const words = filled(device, counting(4));
  device.queue.submit([encoded(device, pipeline, groupOf(device, pipeline, words))]);
  return read(device, words);
}
