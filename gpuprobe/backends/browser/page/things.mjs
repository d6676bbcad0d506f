// The protocol's buffers, samplers and calls, and the commands that use them.

import { newTexture } from "./textures.mjs";

/** The device cannot do it, although its features and limits do not say so. */
export class Lack extends Error {}

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

export function layoutOf(device, slots, immediateSize) {
  const entries = Array.from({ length: Math.max(0, ...slots.map((s) => s.group + 1)) }, () => []);
  for (const { group, index, kind, layout, count } of slots) {
    if (Number.isInteger(count)) throw new Error("WebGPU has no arrays of bindings");
    const fields = Object.fromEntries(Object.entries(layout).map(([k, v]) => [camel(k), v]));
    if (fields.viewDimension === "multisampled-2d") {
      Object.assign(fields, { viewDimension: "2d", multisampled: true });
    }
    const entry = { binding: index, visibility: GPUShaderStage.COMPUTE, [camel(kind)]: fields };
    entries[group].push(entry);
  }
  const groups = entries.map((each) => device.createBindGroupLayout({ entries: each }));
  const handle = device.createPipelineLayout({ bindGroupLayouts: groups, immediateSize });
  return { slots, groups, handle };
}

export async function newThing(device, wanted, { things, pipeline, data }) {
  switch (wanted.type) {
    case "NewBuffer": {
      const { STORAGE, UNIFORM, INDIRECT, COPY_SRC, COPY_DST } = GPUBufferUsage;
      const usage = STORAGE | UNIFORM | INDIRECT | COPY_SRC | COPY_DST;
      const buffer = device.createBuffer({ size: wanted.size, usage });
      if (data) device.queue.writeBuffer(buffer, 0, data);
      return buffer;
    }
    case "NewTexture":
      return newTexture(device, wanted).catch((error) => {
        throw new Lack(`the device lacks this use of ${wanted.format}: ${error.message}`);
      });
    case "NewSampler":
      return device.createSampler({
        magFilter: wanted.filter,
        minFilter: wanted.minify,
        lodMinClamp: wanted.lod[0],
        lodMaxClamp: wanted.lod[1],
        mipmapFilter: wanted.mipmap,
        compare: wanted.compare ?? undefined,
        addressModeU: wanted.address[0],
        addressModeV: wanted.address[1],
        addressModeW: wanted.address[2],
      });
    default:
      return newCall(device, wanted, pipeline, things);
  }
}

function newCall(device, { resources, workgroups, indirect, push }, { handle, layout }, things) {
  const held = resources.map(([name]) => things.get(name));
  const entries = layout.groups.map(() => []);
  layout.slots.forEach(({ group, index }, at) => {
    const [, offset, size] = resources[at];
    const resource = size ? { buffer: held[at], offset, size } : (held[at].view ?? held[at]);
    entries[group].push({ binding: index, resource });
  });
  return {
    pipeline: handle,
    groups: layout.groups.map((each, n) =>
      device.createBindGroup({ layout: each, entries: entries[n] }),
    ),
    held,
    workgroups,
    push: push && Uint8Array.from(atob(push), (each) => each.charCodeAt(0)),
    indirect: indirect && [things.get(indirect[0]), indirect[1]],
  };
}

export function encode(encoder, command, things, querySet) {
  if (command.type === "Clear") {
    encoder.clearBuffer(things.get(command.buffer));
  } else if (command.type === "Transfer") {
    const [[from, start, size], [to, offset]] = [command.source, command.target];
    const [source, target] = [things.get(from), things.get(to)];
    if (source.view) source.copyTo(encoder, target);
    else if (target.view) target.fill(encoder, source);
    else encoder.copyBufferToBuffer(source, start, target, offset, size);
  } else {
    const { calls, begin, end, primers } = command;
    if (primers) throw new Lack("WebGPU has no timestamps inside a pass");
    const writes = { querySet, beginningOfPassWriteIndex: begin, endOfPassWriteIndex: end };
    const isStamped = begin !== undefined || end !== undefined;
    const pass = encoder.beginComputePass(isStamped ? { timestampWrites: writes } : {});
    for (const name of calls) dispatch(pass, things.get(name));
    pass.end();
  }
}

export function dispatch(pass, { pipeline, groups, workgroups, indirect, push }) {
  pass.setPipeline(pipeline);
  for (const [index, group] of groups.entries()) pass.setBindGroup(index, group);
  if (push) pass.setImmediates(0, push);
  if (indirect) pass.dispatchWorkgroupsIndirect(...indirect);
  else pass.dispatchWorkgroups(...workgroups);
}
