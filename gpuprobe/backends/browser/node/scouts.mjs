// Dawn compiles only two pipelines at once on a device. So threads with devices of their own
// compile those that are waiting, and throw them away: the driver's cache then has them.

import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { Backend } from "../page/backend.mjs";
import { host } from "./host.mjs";

const SCOUTS = Math.min(Math.floor(availableParallelism() / 3), 5);
const SHORT_QUEUE = 8;

export class Scouts {
  #hasStarted = false;
  /** Each scout is here once for every pipeline that it could take now. */
  #idle = [];
  #seen = new Set();
  #backend;
  #opening;

  /** `opening` is the request that opened the back end's device. */
  constructor(backend, opening) {
    this.#backend = backend;
    this.#opening = opening;
  }

  lookAhead() {
    if (!this.#hasStarted && this.#backend.uncompiled.length > SHORT_QUEUE) {
      this.#hasStarted = true;
      for (let n = 0; n < SCOUTS; n++) this.#start();
    }
    this.#shareOut();
  }

  #start() {
    const scout = new Worker(new URL(import.meta.url), { workerData: this.#opening });
    scout.on("error", () => {}); // The device does without it.
    scout.on("message", () => {
      this.#idle.push(scout);
      this.#shareOut();
    });
  }

  #shareOut() {
    // The device would come to the first few before a scout had finished them.
    for (const { wanted, code } of this.#backend.uncompiled.slice(host.compilers)) {
      if (!this.#idle.length) return;
      if (this.#seen.has(wanted.name)) continue;
      this.#seen.add(wanted.name);
      this.#idle.shift().postMessage({ wanted, code });
    }
  }
}

if (!isMainThread) {
  const backend = new Backend(host);
  await backend.answer(workerData);
  parentPort.on("message", async ({ wanted, code }) => {
    await backend.answer({ type: "Compile", pipelines: [{ ...wanted, code: 0 }] }, [code]);
    for (const type of ["Collect", "Free"]) await backend.answer({ type, names: [wanted.name] });
    parentPort.postMessage("idle");
  });
  for (const _ of [1, 2]) parentPort.postMessage("idle");
}
