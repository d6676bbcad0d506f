// Runs before any script of a frame or worker. It hands itself on to the workers that the browser
// cannot be made to hook, and tells of what shows that the page has not finished.
(receiver, watched, watchWebGpu) => {
  const mark = Symbol.for("gpuprobe");
  if (globalThis[mark]) return;
  Object.defineProperty(globalThis, mark, { value: true });

  const LONGEST_TIMER_MS = 30000;
  const { XMLHttpRequest, fetch, setTimeout } = globalThis;
  const awaited = new Set(); // Timers, and promises of the GPU's.
  let animated = false;

  function wrap(owner, name, wrapper) {
    if (typeof Object.getOwnPropertyDescriptor(owner ?? {}, name)?.value !== "function") return;
    const apply = (real, self, args) => wrapper((...given) => real.apply(self, given), args, self);
    owner[name] = new Proxy(owner[name], { apply });
  }

  const post = (path, body) => fetch(`${receiver}/${path}`, { method: "POST", body });

  function fetchNow(method, address, body) {
    const request = new XMLHttpRequest();
    request.open(method, address, false);
    request.send(body);
    return request.responseText;
  }

  function ask(path, body) {
    try {
      return JSON.parse(fetchNow("POST", `${receiver}/${path}`, body));
    } catch (error) {
      console.error(`gpuprobe cannot watch ${location.origin}: ${error.name}`);
      return null;
    }
  }

  if (!XMLHttpRequest) {
    // A service worker, which cannot wait for the receiver, but may serve other workers' scripts.
    const hooked = async (response) => {
      if (!response.ok) return response;
      const reply = await post("script", await response.arrayBuffer());
      const headers = new Headers(response.headers);
      headers.delete("Content-Security-Policy");
      return new Response(await reply.json(), { headers });
    };
    wrap(globalThis.FetchEvent?.prototype, "respondWith", (call, [response], { request }) =>
      call(
        request.destination.endsWith("worker") ? Promise.resolve(response).then(hooked) : response,
      ),
    );
    wrap(globalThis.GPUAdapter?.prototype, "requestDevice", (call, args) => {
      post("service-worker");
      return call(...args);
    });
    return;
  }

  const copies = new Map(); // A shared worker is known by its address.
  function construct(real, [address, ...rest], made) {
    if (/^(blob|data):/.test(address) && !copies.has(`${address}`)) {
      try {
        const code = [ask("script", fetchNow("GET", address)) ?? fetchNow("GET", address)];
        copies.set(`${address}`, URL.createObjectURL(new Blob(code, { type: "text/javascript" })));
      } catch {
        // The worker fails in its own way.
      }
    }
    return Reflect.construct(real, [copies.get(`${address}`) ?? address, ...rest], made);
  }
  for (const name of ["Worker", "SharedWorker"]) {
    globalThis[name] &&= new Proxy(globalThis[name], { construct });
  }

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
  if (globalThis.top === globalThis && !globalThis.opener) {
    // Browsers let a page close only if a script opened it. The delay lets the last calls be told.
    wrap(globalThis, "close", () => void setTimeout(() => post("closing"), 500));
  }
  setInterval(() => {
    if (animated || awaited.size) post(animated ? "animating" : "waiting").catch(() => {});
    animated = false;
  }, 500);

  if (globalThis.GPUQueue) watchWebGpu({ ask, post, wrap, awaited }, watched);
};
