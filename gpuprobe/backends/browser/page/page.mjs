// The back end in a page, which may be hidden or frozen at any moment.

import { Backend } from "./backend.mjs";
import { serve } from "./wire.mjs";

const BEAT_MS = 500;
const FROZEN_MS = 2500;
const AGENTS = {
  Edge: /Edg\w*\/([\d.]+)/,
  Firefox: /(?:Firefox|FxiOS)\/([\d.]+)/,
  "Samsung Internet": /SamsungBrowser\/([\d.]+)/,
  Chrome: /(?:Chrome|CriOS)\/([\d.]+)/,
  Safari: /Version\/([\d.]+).*Safari/,
};

const show = (id, words) => {
  document.getElementById(id).textContent = words;
};
let socket;
let beatAt = Date.now();
/** How often the page has been found hidden, or has stood still. */
let lapses = 0;

function attend() {
  if (document.hidden || Date.now() - beatAt > FROZEN_MS) lapses++;
  beatAt = Date.now();
}

/** Python counts a timeout in these, so that it never takes a sleeping page for a hung shader. */
function beat() {
  attend();
  if (socket?.readyState === WebSocket.OPEN) socket.send(document.visibilityState);
}

async function keepAwake() {
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  show("awake", lock ? "The screen stays on." : "The screen may turn off: tap here to prevent it.");
}

async function whoAmI() {
  const [name, agent] = Object.entries(AGENTS).find(([, p]) => p.test(navigator.userAgent)) ?? [];
  const hints = await navigator.userAgentData?.getHighEntropyValues(["fullVersionList"]);
  const brands = hints?.fullVersionList?.filter(({ brand }) => !/brand/i.test(brand)) ?? [];
  const own = brands.find(({ brand }) => brand !== "Chromium") ?? brands[0];
  if (own) return { runtime: own.brand.replace(/^(Google|Microsoft) /, ""), version: own.version };
  return { runtime: name ?? "a browser", version: agent?.exec(navigator.userAgent)[1] ?? "" };
}

/** A hidden page gets less of the GPU and a slower clock, so no time taken meanwhile is sent. */
async function answer(backend, request, blobs) {
  const before = lapses;
  attend();
  const reply = await backend.answer(request, blobs);
  attend();
  if (reply.type === "Described") {
    const { vendor, architecture, description } = reply.about;
    show("adapter", description || `${vendor} ${architecture}`);
  }
  if (reply.is_bad_input) show("adapter", reply.words);
  if (reply.type === "Lost") reply.was_hidden = lapses > backend.lapses;
  backend.lapses = lapses;
  if (reply.type !== "Ran" || !(request.stamps || reply.clocks.length) || lapses === before) {
    return reply;
  }
  while (document.hidden) await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
  attend();
  return { type: "Unseen" };
}

/** Each connection has a device of its own. gpuprobe closes one to start afresh, as after a hang. */
function connect(host) {
  const backend = new Backend(host);
  let wasOpen = false;
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  socket.addEventListener("open", () => {
    wasOpen = true;
    show("step", "Connected.");
  });
  socket.addEventListener("message", ({ data }) => {
    if (typeof data !== "string") return;
    const [words, percent] = JSON.parse(data);
    show("step", words);
    document.querySelector("progress").value = percent;
  });
  socket.addEventListener("close", () => {
    backend.close();
    if (wasOpen) return connect(host);
    show("step", "gpuprobe has ended, or another page has the link. You can close this one.");
    document.body.className = "ended";
  });
  serve(socket, (request, blobs) => answer(backend, request, blobs));
}

setInterval(beat, BEAT_MS);
document.addEventListener("visibilitychange", () => {
  beat();
  keepAwake();
});
document.addEventListener("click", keepAwake);
keepAwake();
connect({ gpu: navigator.gpu, compilers: navigator.hardwareConcurrency || 2, ...(await whoAmI()) });
