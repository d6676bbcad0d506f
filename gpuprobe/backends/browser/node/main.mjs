// The back end under node, with Dawn. It ends when its link does.

import { Backend } from "../page/backend.mjs";
import { serve } from "../page/wire.mjs";
import { host } from "./host.mjs";
import { Scouts } from "./scouts.mjs";

const link = new URL("socket", process.env.GPUPROBE_LINK);
const socket = new WebSocket(link.href.replace("http", "ws"), { headers: { origin: link.origin } });
for (const event of ["close", "error"]) socket.addEventListener(event, () => process.exit());

const backend = new Backend(host);
let scouts;
serve(socket, async (request, blobs) => {
  host.askedAt = performance.now();
  const reply = await backend.answer(request, blobs);
  // A software GPU has no cores to spare.
  if (reply.about && !reply.about.is_fallback) scouts ??= new Scouts(backend, request);
  if (request.type === "Compile") scouts?.lookAhead();
  return reply;
});
