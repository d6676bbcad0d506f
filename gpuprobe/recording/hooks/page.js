// Called with the receiver's address and watched.json, before any script of a frame or worker.
(receiver, watched) => {
  const mark = Symbol.for("gpuprobe");
  const { XMLHttpRequest, Blob, fetch, setTimeout, GPUQueue } = globalThis;
  if (globalThis[mark] || !XMLHttpRequest) return;
  Object.defineProperty(globalThis, mark, { value: true });

  const realm = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const LONGEST_LOG = 1000;
  const LONGEST_TIMER_MS = 30000;
  const tags = new WeakMap(); // For each object: its id, its tape, and what it was made from.
  const objects = new Map();
  const dropped = new FinalizationRegistry((id) => {
    objects.delete(id);
    tell(id, "forget");
  });
  const awaited = new Set(); // Promises of the GPU's, and timers.
  let lastId = 0;
  let log = [];
  let revising = false;
  let animated = false;
  let sent = Promise.resolve();

  const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

  function wrap(owner, name, wrapper) {
    const real = owner && Object.getOwnPropertyDescriptor(owner, name)?.value;
    if (typeof real !== "function") return;
    const apply = (_, self, args) => {
      const call = (...given) => Reflect.apply(real, self, given);
      return revising ? call(...args) : wrapper(call, args, self);
    };
    owner[name] = new Proxy(real, { apply });
  }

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
    const kind = kindOf(value);
    if (typeof value !== "object" || !/^(Object|Array|Set|Generator|.*Iterator.*)$/.test(kind)) {
      return value;
    }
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
    if (method === "setBindGroup" && args.length === 5) {
      return [args[0], args[1], [...args[2].subarray(args[3], args[3] + args[4])]];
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

  function ask(path, body) {
    const request = new XMLHttpRequest();
    try {
      request.open("POST", `${receiver}/${path}`, false);
      request.send(body);
      return JSON.parse(request.responseText);
    } catch (error) {
      console.error(`gpuprobe cannot watch ${location.origin}: ${error.name}`);
      return null;
    }
  }

  function flush() {
    const calls = log;
    log = [];
    return ask(`calls/${realm}`, `[${calls}]`);
  }

  function watch(call, given, self, method) {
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
      if (method.startsWith("dispatch")) made.tape.dispatches = true;
      if (method.startsWith("createComputePipeline")) {
        const { description, vendor, architecture } = self.adapterInfo ?? {};
        tell(0, "adapter", [description || [vendor, architecture].join(" ")]);
      }
      const attributes = watched.attributes[kindOf(result)]?.map((name) => [name, result[name]]);
      if (kindOf(self) !== "GPURenderPassEncoder") {
        tell(
          target.id,
          method,
          attributes ? [Object.fromEntries(attributes)] : args,
          made.id,
          place,
        );
      }
      // Libraries pool their buffers by it.
      if (widened && result) Object.defineProperty(result, "usage", { value: usage >>> 0 });
      return result;
    };
    const result = call(...args);
    return method.endsWith("Async") ? result.then(note) : note(result);
  }

  function submit(call, [given], queue) {
    const buffers = Array.from(given);
    const tapes = buffers.map((each) => tags.get(each)?.tape ?? []);
    tell(tagOf(queue).id, "submit", [buffers]);
    const revision = tapes.some((tape) => tape.dispatches) && flush();
    revising = true;
    try {
      return revision ? revise(revision, queue) : call(buffers);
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
    for (const [id] of staging) {
      const buffer = find(id);
      const mapped = buffer.mapAsync(GPUMapMode.READ).then(
        () => true,
        () => false,
      );
      const send = async () => {
        const body = new Blob((await mapped) ? [buffer.getMappedRange()] : []);
        buffer.destroy();
        await fetch(`${receiver}/data/${realm}/${id}`, { method: "POST", body });
      };
      sent = sent.then(send).catch(() => {});
    }
  }

  if (globalThis.Worker) {
    // The browser has the receiver put this hook in the scripts that workers download.
    const construct = (real, [address, ...rest], made) => {
      if (/^(blob|data):/.test(address)) {
        try {
          const request = new XMLHttpRequest();
          request.open("GET", address, false);
          request.send();
          const code = ask("script", request.responseText);
          if (code) address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
        } catch {
          // The worker fails in its own way.
        }
      }
      return Reflect.construct(real, [address, ...rest], made);
    };
    globalThis.Worker = new Proxy(Worker, { construct });
  }

  // All that tells whether the page has finished.
  wrap(globalThis, "requestAnimationFrame", (call, args) => {
    animated = true;
    return call(...args);
  });
  wrap(globalThis, "clearTimeout", (call, args) => {
    awaited.delete(args[0]);
    call(...args);
  });
  wrap(globalThis, "setTimeout", (call, args) => {
    const timer = call(...args);
    if (args[1] > 500 && args[1] <= LONGEST_TIMER_MS) {
      awaited.add(timer);
      setTimeout(() => awaited.delete(timer), args[1]);
    }
    return timer;
  });
  setInterval(() => {
    if (!awaited.size && !animated) return;
    tell(0, animated ? "animate" : "wait");
    animated = false;
    flush();
  }, 500);
  if (!GPUQueue) return;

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
  const patiently = (call, args) => {
    const earlier = sent;
    const promise = call(...args)
      .then((result) => earlier.then(() => result))
      .finally(() => awaited.delete(promise));
    awaited.add(promise);
    return promise;
  };
  wrap(GPU.prototype, "requestAdapter", patiently);
  wrap(GPUAdapter.prototype, "requestDevice", patiently);
  wrap(GPUDevice.prototype, "createComputePipelineAsync", patiently);
  wrap(GPUBuffer.prototype, "mapAsync", patiently);
  wrap(GPUQueue.prototype, "onSubmittedWorkDone", patiently);
  wrap(GPUDevice.prototype, "destroy", (call) => void sent.then(() => call()));
};
