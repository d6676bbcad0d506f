// What the back end needs of its surroundings, under node.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const LONGEST_NAP_MS = 0.5;
const { GPUPROBE_DAWN, GPUPROBE_ADAPTER, GPUPROBE_WITHOUT = "" } = process.env;
const { create, globals } = await import(pathToFileURL(`${GPUPROBE_DAWN}/index.js`));
Object.assign(globalThis, globals);

const backend = { darwin: "metal", win32: "d3d12" }[process.platform] ?? "vulkan";
const options = [`backend=${backend}`];
if (GPUPROBE_ADAPTER) options.push(`adapter=${await fullName(GPUPROBE_ADAPTER)}`);
if (!GPUPROBE_WITHOUT.split(",").includes("fine-timestamps")) {
  options.push("disable-dawn-features=timestamp_quantization");
}

export const host = {
  gpu: create(options),
  backend,
  runtime: "Dawn",
  version: JSON.parse(readFileSync(`${GPUPROBE_DAWN}/package.json`)).version,
  compilers: 3, // Dawn has two threads for each device, and a third shader is parsed meanwhile.
  processorUs: () => Object.values(process.cpuUsage()).reduce((user, system) => user + system),
  askedAt: 0,
};

/** Of the adapter whose name has this part, in any case. Only an error lists their names. */
async function fullName(part) {
  const asking = create([...options, "adapter=?"]).requestAdapter();
  const names = String(await asking.catch(String)).match(/(?<=name: ').*(?=')/g) ?? [];
  const wanted = part.toLowerCase().replace("lavapipe", "llvmpipe");
  return names.find((name) => name.toLowerCase().includes(wanted)) ?? part;
}

// Dawn polls for its results with setImmediate, which would take a core from its compilers and
// from a software GPU. So it naps between two polls, for a small part of the request's time so far.
const [poll, unused] = [setImmediate, new Int32Array(new SharedArrayBuffer(4))];
globalThis.setImmediate = (...given) => {
  Atomics.wait(unused, 0, 0, Math.min((performance.now() - host.askedAt) / 100, LONGEST_NAP_MS));
  return poll(...given);
};
