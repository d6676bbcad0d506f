// The hook on WebGPU, for one frame or worker. page.js calls it.
({ ask, post, wrap, awaited }, watched) => {
  const realm = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const LONGEST_LOG = 1000;
  const { mapAsync } = GPUBuffer.prototype;
  const tags = new WeakMap(); // For each object: its id, its tape, and what it was made from.
  const objects = new Map();
  const dropped = new FinalizationRegistry((id) => {
    objects.delete(id);
    tell(id, "forget");
  });
  const excused = new Map(); // How many more submissions with the same dispatches need not wait.
  let lastId = 0;
  let log = [];
  let hasUntoldDispatches = false;
  let revising = false;
  let sent = Promise.resolve();

  const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

  function tagOf(object) {
    if (!tags.has(object)) {
      tags.set(object, { id: ++lastId });
      objects.set(lastId, new WeakRef(object));
      dropped.register(object, lastId);
    }
    return tags.get(object);
  }

  /** Stands for an argument, and remembers just what WebGPU reads of it: callers reuse theirs. */
  function remembered(value, key) {
    if (typeof value !== "object") return value;
    if (ArrayBuffer.isView(value) && value.length <= 4) return value.slice(); // A size or colour.
    if (!/^(Object|Array|Set|Generator|.*Iterator.*)$/.test(kindOf(value))) return value;
    if (Symbol.iterator in value) return Array.from(value, remembered);
    if (key === "constants") return { ...value };
    const get = (read, name) => {
      if (name === "toJSON") return () => read;
      if (!(name in read)) read[name] = remembered(value[name], name);
      return read[name];
    };
    return new Proxy(Object.create(null), { get });
  }

  /** The part of an array that a call reads, which may lie in all of WebAssembly's memory. */
  function excerpted(method, args) {
    if (method === "setBindGroup" && ArrayBuffer.isView(args[2])) {
      const [index, group, offsets, first = 0, count = offsets.length] = args;
      return [index, group, [...offsets.subarray(first, first + count)]];
    }
    if (method !== "setImmediates") return args;
    const [offset, data, first = 0, count] = args;
    const unit = data.BYTES_PER_ELEMENT ?? 1;
    const bytes = new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength);
    return [offset, bytes.slice(first * unit, count == null ? undefined : (first + count) * unit)];
  }

  function tell(target, method, args = [], result = 0, place = 0) {
    const plain = (_, value) => {
      if (kindOf(value).startsWith("GPU")) return { $: tagOf(value).id };
      if (ArrayBuffer.isView(value) && method === "setImmediates") return [...value];
      if (typeof value === "string") return value.toWellFormed();
      return /^(Object|Array|Number|Boolean|Undefined)$/.test(kindOf(value)) ? value : null;
    };
    if (log.length >= LONGEST_LOG) flush();
    log.push(JSON.stringify([target, method, args, result, place], plain));
  }

  function flush() {
    const calls = log;
    [log, hasUntoldDispatches] = [[], false];
    return ask(`calls/${realm}`, `[${calls}]`);
  }

  const settle = () => hasUntoldDispatches && flush();

  function watch(call, given, self, method) {
    if (revising) return call(...given);
    const args = excerpted(method, given).map(remembered);
    const copyable = watched.copyable[method];
    const usage = copyable && args[0]?.usage;
    const widened = copyable && usage & copyable.bindable && !(usage & copyable.source);
    if (widened) args[0].usage = usage | copyable.source;
    const note = (result) => {
      if (tags.has(result)) return result; // A canvas gives one texture for a whole frame.
      const target = tagOf(self);
      const made = result ? Object.assign(tagOf(result), { from: [self, args] }) : {};
      made.tape = method === "createCommandEncoder" ? [] : target.tape;
      const place = made.tape?.push([target.id, method, args, made.id]) - 1 || 0;
      if (method.startsWith("createComputePipeline")) {
        const { description, vendor, architecture } = self.adapterInfo ?? {};
        tell(0, "adapter", [description || [vendor, architecture].join(" ")]);
      }
      const attributes = watched.attributes[kindOf(result)]?.map((name) => [name, result[name]]);
      const told = attributes ? [Object.fromEntries(attributes)] : args;
      if (kindOf(self) !== "GPURenderPassEncoder") tell(target.id, method, told, made.id, place);
      // Libraries pool their buffers by it.
      if (widened && result) Object.defineProperty(result, "usage", { value: usage >>> 0 });
      return result;
    };
    const result = call(...args);
    return method.endsWith("Async") ? result.then(note) : note(result);
  }

  /** The pipelines and workgroups of a tape's dispatches. */
  const workOf = (tape) =>
    tape.flatMap(([, method, args]) => {
      if (method.startsWith("dispatch")) return `(${args})`;
      return kindOf(args[0]) === "GPUComputePipeline" ? tagOf(args[0]).id : [];
    });

  function submit(call, [given], queue) {
    if (revising) return call(given);
    const buffers = Array.from(given);
    const tapes = buffers.map((each) => tags.get(each)?.tape ?? []);
    const work = tapes.flatMap(workOf).join();
    const waits = work && !excused.get(work);
    tell(tagOf(queue).id, waits ? "submit" : "submitted", [buffers]);
    hasUntoldDispatches ||= Boolean(work);
    const revision = waits ? flush() : { excused: excused.get(work) - 1 };
    if (revision?.excused) excused.set(work, revision.excused);
    else excused.delete(work);
    revising = true;
    try {
      return revision?.steps ? revise(revision, queue) : call(buffers);
    } finally {
      revising = false;
      for (const tape of tapes) tape.length = 0;
    }
  }

  function revise({ device, staging, steps }, queue) {
    const fresh = new Map();
    const find = (id) => fresh.get(id) ?? objects.get(id).deref();
    const run = ([target, method, args, result]) =>
      fresh.set(result, find(target)[method](...args));
    for (const [id, size] of staging) {
      const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
      fresh.set(id, find(device).createBuffer({ size, usage }));
      queue.writeBuffer(find(id), 0, Uint32Array.of(1));
    }
    for (const step of steps) {
      if (typeof step[1] === "number") {
        tags.get(objects.get(step[0]).deref()).tape.slice(step[1], step[2]).forEach(run);
      } else {
        run(JSON.parse(JSON.stringify(step), (_, value) => (value?.$ ? find(value.$) : value)));
      }
    }
    for (const [id] of staging) sent = sent.then(send.bind(null, id, find(id))).catch(() => {});
  }

  /** One at a time, since a mapping takes as much memory again. */
  async function send(id, buffer) {
    // DevTools would spell out any body but a blob. The copy prompts the collector to free blobs.
    const read = () => [buffer.getMappedRange().slice()];
    const body = new Blob(await mapAsync.call(buffer, GPUMapMode.READ).then(read, () => []));
    buffer.destroy();
    await post(`data/${realm}/${id}`, body);
  }

  const taped = (name) =>
    Object.getOwnPropertyNames(globalThis[name].prototype).filter(
      (method) => !/Debug|constructor/.test(method), // Debug groups cannot span split passes.
    );
  const calls = [...Object.entries(watched.calls), ...watched.taped.map((n) => [n, taped(n)])];
  for (const [name, methods] of calls) {
    for (const method of methods) {
      wrap(globalThis[name]?.prototype, method, (...given) => watch(...given, method));
    }
  }
  wrap(GPUQueue.prototype, "submit", submit);

  // Holding a result back until the data has left bounds the data that waits. It also keeps the
  // page from closing, or ending its worker, too soon.
  function patiently(call, args) {
    const earlier = sent;
    const promise = call(...args)
      .then((result) => earlier.then(settle).then(() => result))
      .finally(() => awaited.delete(promise));
    awaited.add(promise);
    return promise;
  }
  wrap(GPU.prototype, "requestAdapter", patiently);
  wrap(GPUAdapter.prototype, "requestDevice", patiently);
  wrap(GPUDevice.prototype, "createComputePipelineAsync", patiently);
  wrap(GPUBuffer.prototype, "mapAsync", patiently);
  wrap(GPUQueue.prototype, "onSubmittedWorkDone", patiently);
  wrap(GPUDevice.prototype, "destroy", (call) => void sent.then(() => call()));
  setInterval(settle, 250);
};
