// The requests of backends/protocol.py, answered with WebGPU: in a page, or under node.

import { Busy } from "./busy.mjs";
import { Device } from "./device.mjs";
import { Lack } from "./things.mjs";

const DONE = { type: "Done" };
const ABOUT = ["vendor", "architecture", "device", "description", "type", "backend", "driver"];

export class Backend {
  #host;
  #device;
  #busy;

  /** `host` has `gpu`, the `runtime`, its `version` and its number of `compilers`. Under node it
   * also has `backend` and `processorUs`. */
  constructor(host) {
    this.#host = host;
  }

  async answer(request, blobs) {
    let reply;
    try {
      reply = await this.#answer(request, blobs);
    } catch (error) {
      reply = { type: "Failure", words: error.message, is_lacking: error instanceof Lack };
    }
    const words = this.#device?.loss;
    return words === undefined ? reply : { type: "Lost", words };
  }

  /** The pipelines that no compiler has started on. */
  get uncompiled() {
    return this.#device?.uncompiled ?? [];
  }

  close() {
    this.#busy?.end(0);
    this.#device?.handle.destroy();
    this.#busy = this.#device = undefined;
  }

  async #answer(request, blobs) {
    const device = this.#device;
    switch (request.type) {
      case "Describe":
        return this.#open(request.without);
      case "Compile":
        for (const each of request.pipelines) device.startCompiling(each, blobs[each.code]);
        return DONE;
      case "Collect":
        return { type: "Compiled", outcomes: await device.collect(request.names) };
      case "Create":
        await device.checked(() => device.create(request.things, blobs));
        return DONE;
      case "Free":
        for (const name of request.names) device.free(name, this.#busy?.call);
        return DONE;
      case "Run":
        return device.checked(() => device.run(request));
      case "KeepBusy":
        this.#busy ??= new Busy(device, device.things.get(request.call));
        return DONE;
      case "Rest": {
        const busy = this.#busy;
        this.#busy = undefined;
        return { type: "Rested", busy_s: (await busy?.end(request.after_s)) ?? 0 };
      }
    }
    throw new Error(`a page cannot answer ${request.type}`);
  }

  async #open(without) {
    this.close();
    const { gpu, runtime, version } = this.#host;
    const asking = gpu?.requestAdapter({ powerPreference: "high-performance" });
    const [{ value: adapter, reason }] = await Promise.allSettled([asking]);
    if (!adapter) {
      const cause = reason?.message ?? "it may be turned off, or refuse the GPU's driver";
      const words = `${runtime} ${version} offers no WebGPU: ${cause}`;
      return { type: "Failure", words, is_bad_input: true };
    }
    // Others that have to do with a feature would bring it back.
    const isWanted = (feature) => !without.some((each) => feature.includes(each));
    const handle = await adapter.requestDevice({
      requiredFeatures: [...adapter.features].filter(isWanted),
      requiredLimits: without.includes("limits") ? {} : limitsOf(adapter),
    });
    this.#device = new Device(handle, this.#host);
    await this.#device.prove();
    const info = adapter.info ?? {};
    const about = Object.fromEntries(ABOUT.map((key) => [key, info[key] ?? ""]));
    about.backend ||= this.#host.backend ?? "";
    about.is_fallback = Boolean(info.isFallbackAdapter ?? adapter.isFallbackAdapter);
    const [features, limits] = [[...handle.features], limitsOf(handle)];
    const hasImmediates = gpu.wgslLanguageFeatures?.has("immediate_address_space");
    if (hasImmediates && isWanted("immediates")) features.push("immediates");
    return { type: "Described", runtime, version, about, features, limits };
  }
}

function limitsOf({ limits }) {
  const found = {};
  for (const name in limits) if (typeof limits[name] === "number") found[name] = limits[name];
  return found;
}
