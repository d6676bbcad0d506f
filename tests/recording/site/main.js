import * as gpu from "./gpu.js";

const device = await gpu.open();
const { queue } = device;
const filled = gpu.filled.bind(null, device);
const pipelineOf = gpu.pipelineOf.bind(null, device);
const groupOf = gpu.groupOf.bind(null, device);
const encoded = gpu.encoded.bind(null, device);
const read = gpu.read.bind(null, device);
const answerOf = (source) => new Promise((done) => (source.onmessage = ({ data }) => done(data)));
const inWorker = (...given) => {
  const worker = new Worker(...given);
  return answerOf(worker).finally(() => worker.terminate());
};

const cases = {
  async overrides() {
    const code = `
      override factor: u32; @id(7) override negate: bool;
      @group(0) @binding(0) var<storage> given: array<u32>;
      @group(0) @binding(1) var<storage, read_write> made: array<u32>;
      @compute @workgroup_size(1) fn other() {}
      @compute @workgroup_size(4) fn scale(@builtin(global_invocation_id) at: vec3u) {
        made[at.x] = select(factor * given[at.x], 0, !negate);
      }`;
    const module = device.createShaderModule({ code });
    const compute = { module, entryPoint: "scale", constants: { factor: 5, 7: true } };
    const promise = device.createComputePipelineAsync({ label: "../up", layout: "auto", compute });
    compute.constants.factor = 9;
    const pipeline = await promise;
    const given = filled(gpu.counting(4, 1), gpu.STORAGE);
    const made = filled([0, 0, 0, 0]);
    queue.submit([encoded(pipeline, groupOf(pipeline, { buffer: given }, { buffer: made }))]);
    given.destroy();
    return [given.usage, await read(made)];
  },

  async dynamic() {
    const entry = (binding, type) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      buffer: { type, hasDynamicOffset: true },
    });
    const entries = [entry(2, "storage"), entry(0, "storage"), entry(1, "uniform")];
    const layout = device.createBindGroupLayout({ entries });
    const pipeline = pipelineOf(
      `@group(0) @binding(0) var<storage, read_write> source: vec4u;
       @group(0) @binding(2) var<storage, read_write> sum: vec4u;
       @compute @workgroup_size(1) fn dynamic() { sum += source; }`,
      { layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }) },
    );
    const arena = filled(gpu.counting(256));
    const unused = filled(gpu.counting(4), gpu.UNIFORM);
    const ranges = [{ buffer: arena, offset: 256 }, { buffer: unused }, { buffer: arena }];
    const group = device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: ranges.map((range, binding) => ({ binding, resource: { ...range, size: 16 } })),
    });
    const querySet = device.createQuerySet({ type: "timestamp", count: 2 });
    const encoder = device.createCommandEncoder();
    const timestampWrites = { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 };
    const pass = encoder.beginComputePass({ timestampWrites });
    pass.pushDebugGroup("both");
    pass.setBindGroup(0, group, Uint32Array.of(0, 0, 768));
    pass.setPipeline(pipeline);
    pass.dispatchWorkgroups(1.5);
    const heap = Uint32Array.of(9, 256, 0, 768, 9);
    pass.setBindGroup(0, group, heap, 1, 3);
    heap.fill(0);
    pass.dispatchWorkgroups(1);
    pass.popDebugGroup();
    pass.end();
    const stamps = device.createBuffer({
      size: 16,
      usage: GPUBufferUsage.QUERY_RESOLVE | gpu.COPY_SRC,
    });
    encoder.resolveQuerySet(querySet, 0, 2, stamps, 0);
    queue.submit([encoder.finish()]);
    const [start, end] = new BigUint64Array(Uint32Array.from(await read(stamps)).buffer);
    return [0 < start && start < end, (await read(arena)).slice(192, 196)];
  },

  async indirect() {
    const deciding = pipelineOf(`
      @group(0) @binding(0) var<storage, read_write> counts: vec4u;
      @compute @workgroup_size(1) fn decide() { counts = vec4u(99, 3, 2, 1); }`);
    const marking = pipelineOf(`
      @group(0) @binding(0) var<storage, read_write> marks: atomic<u32>;
      @compute @workgroup_size(1) fn mark() { atomicAdd(&marks, 1); }`);
    const counts = filled([0, 0, 0, 0], gpu.STORAGE | gpu.INDIRECT);
    const marks = filled([10]);
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(marking);
    pass.setBindGroup(0, groupOf(marking, marks));
    pass.dispatchWorkgroupsIndirect(counts, 4);
    pass.end();
    queue.submit(new Set([encoded(deciding, groupOf(deciding, counts)), encoder.finish()]));
    return read(marks);
  },

  async late() {
    const pipeline = pipelineOf(gpu.tripling("late"));
    const words = filled(gpu.counting(4));
    const group = groupOf(pipeline, words);
    const [first, , second, third] = [1, 5, 1, 1].map((times) => encoded(pipeline, group, times));
    await new Promise((done) => setTimeout(done, 20));
    queue.submit([second]);
    queue.writeBuffer(words, 0, Uint32Array.of(100));
    queue.submit([first]);
    const clearing = device.createCommandEncoder();
    clearing.clearBuffer(words, 4, 4);
    queue.submit([clearing.finish(), third]);
    return read(words);
  },

  async textures() {
    const { TEXTURE_BINDING, STORAGE_BINDING, RENDER_ATTACHMENT, COPY_DST } = GPUTextureUsage;
    const format = "rgba8unorm";
    const usage = TEXTURE_BINDING | COPY_DST | RENDER_ATTACHMENT;
    const source = device.createTexture({ size: [6, 4, 3], mipLevelCount: 3, format, usage });
    const texels = Uint8Array.from(gpu.counting(24));
    const destination = { texture: source, mipLevel: 1, origin: [0, 0, 2] };
    queue.writeTexture(destination, texels, { bytesPerRow: 12 }, [3, 2]);
    const target = device.createTexture({ size: [3, 2], format, usage: STORAGE_BINDING });
    const pipeline = pipelineOf(`
      @group(0) @binding(0) var source: texture_2d<f32>;
      @group(0) @binding(1) var nearest: sampler;
      @group(0) @binding(2) var shifted: texture_storage_2d<rgba8unorm, write>;
      @compute @workgroup_size(3, 2) fn shift(@builtin(local_invocation_id) at: vec3u) {
        let place = (vec2f(at.xy) + vec2f(1.5, 0.5)) / vec2f(3, 2);
        textureStore(shifted, at.xy, textureSampleLevel(source, nearest, place, 0));
      }`);
    const part = { dimension: "2d", baseMipLevel: 1, baseArrayLayer: 2 };
    const sampler = device.createSampler({ addressModeU: "repeat" });
    const group = groupOf(pipeline, source.createView(part), sampler, target);
    queue.submit([encoded(pipeline, group)]);
    const encoder = device.createCommandEncoder();
    const view = source.createView({ ...part, mipLevelCount: 1 });
    const attachment = {
      view,
      loadOp: "clear",
      storeOp: "store",
      clearValue: Float32Array.of(1, 0, 1, 0),
    };
    encoder.beginRenderPass({ colorAttachments: [attachment] }).end();
    attachment.clearValue[1] = 1;
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(1);
    pass.end();
    queue.submit([encoder.finish()]);
    return [source.usage, target.usage];
  },

  async depth() {
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT;
    const texture = device.createTexture({ size: [3, 2], format: "depth24plus-stencil8", usage });
    const encoder = device.createCommandEncoder();
    const depthStencilAttachment = {
      view: texture,
      ...{ depthLoadOp: "clear", depthStoreOp: "store", depthClearValue: 0.25 },
      ...{ stencilLoadOp: "clear", stencilStoreOp: "store", stencilClearValue: 7 },
    };
    encoder.beginRenderPass({ colorAttachments: [], depthStencilAttachment }).end();
    const pipeline = pipelineOf(`
      @group(0) @binding(0) var depth: texture_depth_2d;
      @group(0) @binding(1) var stencil: texture_2d<u32>;
      @group(0) @binding(2) var<storage, read_write> sum: u32;
      @compute @workgroup_size(1) fn deep() {
        sum = u32(round(400 * textureLoad(depth, vec2(2, 1), 0))) + textureLoad(stencil, vec2(2, 1), 0).x;
      }`);
    const views = ["depth-only", "stencil-only"].map((aspect) => texture.createView({ aspect }));
    const sum = filled([0]);
    queue.submit([encoder.finish(), encoded(pipeline, groupOf(pipeline, ...views, sum))]);
    return read(sum);
  },

  async canvas() {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 1 });
    const context = document.body.appendChild(canvas).getContext("webgpu");
    context.configure({ device, format: "rgba8unorm", usage: GPUTextureUsage.STORAGE_BINDING });
    const pipeline = pipelineOf(`
      @group(0) @binding(0) var screen: texture_storage_2d<rgba8unorm, write>;
      @compute @workgroup_size(1) fn paint() { textureStore(screen, vec2(1, 0), vec4f(1, 0, 0, 1)); }`);
    queue.submit([encoded(pipeline, groupOf(pipeline, context.getCurrentTexture()))]);
    await new Promise(requestAnimationFrame);
    return context.getCurrentTexture().width;
  },

  async multisampled() {
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.RENDER_ATTACHMENT;
    const texture = device.createTexture({
      size: [2, 2],
      format: "r8unorm",
      sampleCount: 4,
      usage,
    });
    const pipeline = pipelineOf(`
      @group(0) @binding(0) var source: texture_multisampled_2d<f32>;
      @group(0) @binding(1) var<storage, read_write> count: u32;
      @compute @workgroup_size(1) fn samples() { count = textureNumSamples(source); }`);
    const count = filled([0]);
    queue.submit([encoded(pipeline, groupOf(pipeline, texture, count), 2)]);
    return read(count);
  },

  async refused() {
    const pipeline = pipelineOf(gpu.tripling("refused"));
    const [words, gone] = [filled(gpu.counting(4)), filled(gpu.counting(4))];
    const group = groupOf(pipeline, words);
    const both = [encoded(pipeline, group), encoded(pipeline, groupOf(pipeline, gone))];
    gone.destroy();
    device.pushErrorScope("validation");
    queue.submit(both);
    const error = device.popErrorScope();
    queue.submit([encoded(pipeline, group)]);
    return [Boolean(await error), await read(words)];
  },

  async many() {
    const pipeline = pipelineOf(gpu.tripling("many"));
    const words = filled(gpu.counting(4));
    const group = groupOf(pipeline, words);
    for (let time = 0; time < 10; time++) queue.submit([encoded(pipeline, group, 100)]);
    return read(words);
  },

  worker: () => inWorker("classic.js", { name: "in_worker" }),
  moduleWorker: () => inWorker("module.js", { type: "module" }),
  blobWorker() {
    const code = `import("${location.origin}/gpu.js").then((gpu) => gpu.triple("in_blob_worker")).then(postMessage)`;
    const address = URL.createObjectURL(new Blob([code]));
    const answer = inWorker(address);
    URL.revokeObjectURL(address);
    return answer;
  },
  frame() {
    const frame = document.createElement("iframe");
    // Another site, and so another process, unless only this host serves the folder.
    frame.src = new URL("frame.html", location).href.replace("//127.0.0.1", "//localhost");
    document.body.append(frame);
    return answerOf(window).finally(() => frame.remove());
  },

  async destroyed() {
    const pipeline = pipelineOf(gpu.tripling("destroyed"));
    queue.submit([encoded(pipeline, groupOf(pipeline, filled(gpu.counting(4))))]);
    device.destroy();
    return (await device.lost).reason;
  },
};

const results = { errors: [] };
device.onuncapturederror = ({ error }) => results.errors.push(error.message);
for (const [name, run] of Object.entries(cases)) results[name] = await run();
await fetch("results", { method: "POST", body: JSON.stringify(results) });
if (location.search === "?close") close();
