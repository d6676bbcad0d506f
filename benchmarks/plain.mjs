// Times kernels as a page would, with nothing of gpuprobe's: prints each one's median in µs.
//
//     node plain.mjs PACKAGE WORDS KERNEL.wgsl...

import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const PASSES = 100;
const [folder, words, ...files] = process.argv.slice(2);
const { create, globals } = await import(pathToFileURL(`${folder}/index.js`));
const { STORAGE, COPY_SRC, COPY_DST, QUERY_RESOLVE, MAP_READ } = globals.GPUBufferUsage;
globalThis.gpu = create(["disable-dawn-features=timestamp_quantization"]); // Kept from collection.
const adapter = await globalThis.gpu.requestAdapter({ powerPreference: "high-performance" });
const device = await adapter.requestDevice({ requiredFeatures: ["timestamp-query"] });
const querySet = device.createQuerySet({ type: "timestamp", count: 2 * PASSES });
const resolved = device.createBuffer({ size: 16 * PASSES, usage: QUERY_RESOLVE | COPY_SRC });
const readable = device.createBuffer({ size: 16 * PASSES, usage: MAP_READ | COPY_DST });
const buffers = [0, 1].map(() =>
  device.createBuffer({ size: 4 * words, usage: STORAGE | COPY_DST }),
);
device.queue.writeBuffer(buffers[0], 0, randomFillSync(new Uint32Array(Number(words))));

async function sample(pipeline) {
  const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
  const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const encoder = device.createCommandEncoder();
  for (let n = 0; n < PASSES; n++) {
    const pass = encoder.beginComputePass({
      timestampWrites: {
        querySet,
        beginningOfPassWriteIndex: 2 * n,
        endOfPassWriteIndex: 2 * n + 1,
      },
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(words / 256);
    pass.end();
  }
  encoder.resolveQuerySet(querySet, 0, 2 * PASSES, resolved, 0);
  encoder.copyBufferToBuffer(resolved, 0, readable, 0, readable.size);
  device.queue.submit([encoder.finish()]);
  await readable.mapAsync(globals.GPUMapMode.READ);
  const ns = new BigUint64Array(readable.getMappedRange());
  const times = Array.from({ length: PASSES }, (_, n) => Number(ns[2 * n + 1] - ns[2 * n]) / 1000);
  readable.unmap();
  return times.sort((a, b) => a - b)[PASSES / 2];
}

const pipelines = files.map((file) => {
  const module = device.createShaderModule({ code: readFileSync(file, "utf8") });
  return device.createComputePipeline({ layout: "auto", compute: { module } });
});
// An idle GPU takes two seconds to raise its clock.
for (const end = performance.now() + 2200; performance.now() < end; ) await sample(pipelines[0]);
const medians = [];
for (const pipeline of pipelines) medians.push(await sample(pipeline));
console.log(JSON.stringify(medians));
process.exit();
