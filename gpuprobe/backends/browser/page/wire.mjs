// The messages of backends/wire.py on a WebSocket, whose binary messages are one stream of bytes.

const PIECE_BYTES = 1 << 20;

/** Answers each request in turn. `answer` gets its parts, the JSON parsed, and gives a reply. */
export function serve(socket, answer) {
  const pieces = [];
  let wake = () => {};
  socket.binaryType = "arraybuffer";
  socket.addEventListener("message", ({ data }) => {
    if (typeof data === "string") return;
    pieces.push(new Uint8Array(data));
    wake();
  });

  async function read(length) {
    const bytes = new Uint8Array(length);
    for (let at = 0; at < length; ) {
      if (!pieces.length) await new Promise((resolve) => (wake = resolve));
      const piece = pieces.shift();
      const taken = piece.subarray(0, length - at);
      if (taken.length < piece.length) pieces.unshift(piece.subarray(taken.length));
      bytes.set(taken, at);
      at += taken.length;
    }
    return bytes;
  }

  async function readNumbers(count) {
    return Array.from(new BigUint64Array((await read(8 * count)).buffer), Number);
  }

  async function answerAll() {
    for (;;) {
      const parts = [];
      const [count] = await readNumbers(1);
      for (const length of await readNumbers(count)) parts.push(await read(length));
      write(socket, await answer(JSON.parse(new TextDecoder().decode(parts[0])), parts));
    }
  }
  answerAll();
}

function write(socket, reply) {
  const blobs = [];
  const setAside = (_, value) => (value instanceof Uint8Array ? blobs.push(value) : value);
  const parts = [new TextEncoder().encode(JSON.stringify(reply, setAside)), ...blobs];
  const header = BigUint64Array.from([parts.length, ...parts.map((each) => each.length)], BigInt);
  const bytes = new Uint8Array(parts.reduce((sum, each) => sum + each.length, header.byteLength));
  let end = 0;
  for (const part of [new Uint8Array(header.buffer), ...parts]) {
    bytes.set(part, end);
    end += part.length;
  }
  for (let at = 0; at < end; at += PIECE_BYTES) socket.send(bytes.slice(at, at + PIECE_BYTES));
}
