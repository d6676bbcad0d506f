// The back end under node, with Dawn. It ends when its link does.

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Backend } from "./backend.mjs";
import { serve } from "./wire.mjs";

const LONGEST_NAP_MS = 0.5;
const { GPUPROBE_LINK, GPUPROBE_DAWN, GPUPROBE_ADAPTER, GPUPROBE_WITHOUT = "" } = process.env;
const { create, globals } = await import(pathToFileURL(`${GPUPROBE_DAWN}/index.js`));
Object.assign(globalThis, globals);

// Dawn polls for its results with setImmediate, which would take a core from its compilers and
// from a software GPU. So it naps between two polls, for a small part of the time so far.
const [poll, unused] = [setImmediate, new Int32Array(new SharedArrayBuffer(4))];
let askedAt = 0;
globalThis.setImmediate = (...given) => {
  Atomics.wait(unused, 0, 0, Math.min((performance.now() - askedAt) / 100, LONGEST_NAP_MS));
  return poll(...given);
};

const options = GPUPROBE_ADAPTER ? [`adapter=${GPUPROBE_ADAPTER}`] : [];
if (!GPUPROBE_WITHOUT.split(",").includes("fine-timestamps")) {
  options.push("disable-dawn-features=timestamp_quantization");
}
const backend = new Backend({
  gpu: create(options),
  runtime: "Dawn",
  version: JSON.parse(readFileSync(`${GPUPROBE_DAWN}/package.json`)).version,
  cores: availableParallelism(),
  processorUs: () => Object.values(process.cpuUsage()).reduce((user, system) => user + system),
});
const { origin } = new URL(GPUPROBE_LINK);
const socket = new WebSocket(`${GPUPROBE_LINK.replace("http", "ws")}socket`, {
  headers: { origin },
});
for (const event of ["close", "error"]) socket.addEventListener(event, () => process.exit());
serve(socket, (request, blobs) => {
  askedAt = performance.now();
  return backend.answer(request, blobs);
});
