// Keeps a device busy, in bursts short enough for other work to get between them.

const BURST_MS = 1;
const PAUSE_MS = 1000;
const MOST_ROWS = 4096;

export class Busy {
  #busyMs = 0;
  #untilMs = Number.POSITIVE_INFINITY;
  #ended;

  constructor(device, call) {
    this.call = call;
    this.#ended = this.#burn(device).catch(() => {}); // The next request tells of a lost device.
  }

  /** Once it has been busy for so long without a pause. Gives the seconds that it has. */
  async end(afterS) {
    this.#untilMs = afterS * 1000;
    await this.#ended;
    return this.#busyMs / 1000;
  }

  async #burn(device) {
    let rows = 1;
    let quickestMs = Number.POSITIVE_INFINITY;
    while (this.#busyMs < this.#untilMs) {
      const started = performance.now();
      const workgroups = [this.call.workgroups[0], Math.ceil(rows)];
      await device.runAlone({ ...this.call, workgroups });
      const tookMs = performance.now() - started;
      // A browser may be slow to tell that work is done, and the GPU is idle meanwhile.
      quickestMs = Math.min(quickestMs, tookMs);
      const isShort = tookMs < Math.min(Math.max(BURST_MS, 3 * quickestMs), PAUSE_MS / 4);
      rows = Math.min(Math.max(rows * (isShort ? 1.2 : 1 / 1.2), 1), MOST_ROWS);
      this.#busyMs = tookMs < PAUSE_MS ? this.#busyMs + tookMs : 0;
    }
  }
}
