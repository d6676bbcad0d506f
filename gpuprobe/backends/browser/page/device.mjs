// One open device: compiles pipelines, runs commands and reads buffers.

import { dispatch, encode, Lack, layoutOf, newThing } from "./things.mjs";

const MOST_STAMPS = 2048;
const SCOPES = ["validation", "out-of-memory", "internal"];

export class Device {
  things = new Map();
  uncompiled = [];
  /** Why it was lost, once it is. */
  loss;
  #host;
  #pipelines = new Map();
  #layouts = new Map();
  #compiling = 0;
  #queries;
  #resolved;

  constructor(handle, host) {
    this.handle = handle;
    this.#host = host;
    handle.lost.then((info) => {
      this.loss = info.message || info.reason || "";
    });
    if (handle.features.has("timestamp-query")) {
      // One set serves all, since Metal allows few.
      this.#queries = handle.createQuerySet({ type: "timestamp", count: MOST_STAMPS });
      const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
      this.#resolved = handle.createBuffer({ size: 8 * MOST_STAMPS, usage });
    }
  }

  /** WebGPU goes on after an error, and would read back zeros as if they were results. */
  async checked(action) {
    for (const scope of SCOPES) this.handle.pushErrorScope(scope);
    const [outcome] = await Promise.allSettled([action()]);
    const errors = await Promise.all(SCOPES.map(() => this.handle.popErrorScope()));
    // A lack of memory comes first, as it causes errors of validation.
    const error = errors.find(Boolean);
    if (error && !(outcome.reason instanceof Lack)) throw new Error(error.message);
    if (outcome.status === "fulfilled") return outcome.value;
    // The news of a loss may follow the failure that it caused.
    await Promise.race([this.handle.lost, new Promise((resolve) => setTimeout(resolve, 200))]);
    throw outcome.reason;
  }

  /** A browser outlives a shader that hangs its GPU, and the next must not be blamed for that. */
  async prove() {
    const module = this.handle.createShaderModule({
      code: "@compute @workgroup_size(1) fn f() {}",
    });
    const pipeline = this.handle.createComputePipeline({ layout: "auto", compute: { module } });
    await this.runAlone({ pipeline, groups: [], workgroups: [1] });
  }

  runAlone(call) {
    const encoder = this.handle.createCommandEncoder();
    const pass = encoder.beginComputePass();
    dispatch(pass, call);
    pass.end();
    this.handle.queue.submit([encoder.finish()]);
    return this.#wait();
  }

  startCompiling(wanted, code) {
    const pipeline = {};
    const turn = new Promise((start) => this.uncompiled.push({ wanted, code, start }));
    pipeline.ready = turn.then(async () => {
      try {
        Object.assign(pipeline, await this.#compile(wanted, new TextDecoder().decode(code)));
        pipeline.outcome = {};
      } catch (error) {
        pipeline.outcome = error.message;
      }
      this.#compiling--;
      this.#compileNext();
    });
    this.#pipelines.set(wanted.name, pipeline);
    this.#compileNext();
  }

  async collect(names) {
    await Promise.race(names.map((name) => this.#pipelines.get(name).ready));
    // JSON leaves out those that have no outcome yet.
    return Object.fromEntries(names.map((name) => [name, this.#pipelines.get(name).outcome]));
  }

  async create(things, blobs) {
    for (const wanted of things) {
      const pipeline = this.#pipelines.get(wanted.pipeline);
      await pipeline?.ready;
      if (typeof pipeline?.outcome === "string") throw new Error(pipeline.outcome);
      const given = { things: this.things, pipeline, data: blobs[wanted.data] };
      this.things.set(wanted.name, await newThing(this.handle, wanted, given));
    }
  }

  /** Waiting for the garbage collector would exhaust the GPU's memory. */
  free(name, busyCall) {
    const thing = this.things.get(name);
    if (!busyCall?.held.includes(thing)) thing?.destroy?.();
    this.things.delete(name);
    this.#pipelines.delete(name);
  }

  async run({ submissions, stamps = 0, reads = [] }) {
    const processorUs = this.#host.processorUs ?? (() => 0);
    const clocks = [];
    for (const { commands, clocked } of submissions) {
      const encoder = this.handle.createCommandEncoder();
      for (const command of commands) encode(encoder, command, this.things, this.#queries);
      const encoded = encoder.finish();
      if (clocked) await this.#wait();
      const [wall, processor] = [performance.now(), clocked && processorUs()];
      this.handle.queue.submit([encoded]);
      if (clocked) {
        await this.#wait();
        const wall_us = (performance.now() - wall) * 1000;
        clocks.push({ wall_us, processor_us: processorUs() - processor });
      }
    }
    // Resolved any sooner, stamps may be stale on Metal and early on lavapipe.
    if (stamps && !submissions.at(-1).clocked) await this.#wait();
    const parts = reads.map(([name, offset, size]) => [this.things.get(name), offset, size]);
    const [ticks, ...contents] = await this.#read([[this.#resolved, 0, 8 * stamps], ...parts]);
    return { type: "Ran", stamps: ticks, clocks, reads: contents };
  }

  /** Firefox looks for finished work only ten times a second, and at each submission. */
  async #wait(done = this.handle.queue.onSubmittedWorkDone()) {
    const nudge = () => this.handle.queue.submit([]);
    const nudging = this.#host.runtime === "Firefox" ? setInterval(nudge, 1) : undefined;
    await done.finally(() => clearInterval(nudging));
  }

  async #read(parts) {
    const size = parts.reduce((sum, [, , each]) => sum + each, 0);
    const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
    const staging = this.handle.createBuffer({ size: Math.max(size, 4), usage });
    const encoder = this.handle.createCommandEncoder();
    const stamps = parts[0][2] / 8;
    if (stamps) encoder.resolveQuerySet(this.#queries, 0, stamps, this.#resolved, 0);
    let end = 0;
    const spans = parts.map(([buffer, offset, bytes]) => {
      if (bytes) encoder.copyBufferToBuffer(buffer, offset, staging, end, bytes);
      end += bytes;
      return [end - bytes, end];
    });
    if (!size) encoder.clearBuffer(staging); // So that mapping it waits for all the work before.
    this.handle.queue.submit([encoder.finish()]);
    try {
      await this.#wait(staging.mapAsync(GPUMapMode.READ));
      const content = new Uint8Array(staging.getMappedRange());
      return spans.map((span) => content.slice(...span));
    } finally {
      staging.destroy();
    }
  }

  /** Parsing all at once would hold up the next requests. */
  #compileNext() {
    if (this.#compiling < this.#host.compilers && this.uncompiled.length) {
      this.#compiling++;
      this.uncompiled.shift().start();
    }
  }

  async #compile({ bindings, push_bytes, entry, overrides }, code) {
    const { handle } = this;
    const key = JSON.stringify([bindings, push_bytes]);
    // No other request's scope may catch these errors, so nothing is awaited inside this one.
    handle.pushErrorScope("validation");
    let layout, module, invalid;
    try {
      layout = this.#layouts.get(key) ?? layoutOf(handle, bindings, push_bytes);
      module = handle.createShaderModule({ code });
    } finally {
      invalid = handle.popErrorScope();
    }
    const compute = { module, entryPoint: entry, constants: overrides };
    const [made] = await Promise.allSettled([
      handle.createComputePipelineAsync({ layout: layout.handle, compute }),
    ]);
    if (made.status === "fulfilled") {
      this.#layouts.set(key, layout);
      return { handle: made.value, layout };
    }
    const messages = [...(await module.getCompilationInfo()).messages];
    const lines = messages
      .slice(messages.findIndex((each) => each.type === "error"))
      .map((m) => `${m.lineNum}:${m.linePos} ${m.type.replace("info", "note")}: ${m.message}`);
    const hasErrors = messages.some((each) => each.type === "error");
    throw new Error(hasErrors ? lines.join("\n") : ((await invalid) ?? made.reason).message);
  }
}
