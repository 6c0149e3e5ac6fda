import { once } from "node:events";
import { connect, createServer } from "node:net";

const PACKET_BYTES = 1460;

/** One way of a line, which all its connections share: packets leave in turn at its rate, and arrive after its delay. */
function oneWay({ delayMs, bitsASecond }) {
  const travelling = [];
  let freeAt = 0;
  const wait = () => setTimeout(deliver, travelling[0].at - performance.now());
  function deliver() {
    while (travelling[0]?.at <= performance.now()) travelling.shift().arrive();
    if (travelling.length > 0) wait();
  }
  return {
    bytes: 0,
    losesAll: false,
    send(length, arrive) {
      this.bytes += length;
      freeAt = Math.max(freeAt, performance.now()) + (8000 * length) / bitsASecond;
      if (travelling.push({ at: freeAt + delayMs, arrive }) === 1) wait();
    },
  };
}

function carry(from, way, to) {
  from.on("data", (chunk) => {
    for (let start = 0; start < chunk.length && !way.losesAll; start += PACKET_BYTES) {
      const packet = chunk.subarray(start, start + PACKET_BYTES);
      way.send(packet.length, () => to.write(packet));
    }
  });
  from.on("error", () => undefined).on("close", () => way.send(0, () => to.end()));
}

/**
 * A player's line to a port on loopback. It passes bytes as they are, so TLS goes through it. A new connection takes a
 * round trip to open. `up` and `down` count their bytes, and can lose them without a word until the line is `cut`.
 */
export async function networkLine(port, { delayMs = 0, bitsASecond = Infinity } = {}) {
  const [up, down] = [oneWay({ delayMs, bitsASecond }), oneWay({ delayMs, bitsASecond })];
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => undefined).on("close", () => sockets.delete(socket));
    }
    carry(far, down, near);
    setTimeout(() => carry(near, up, far), 2 * delayMs);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    up.losesAll = down.losesAll = false;
  };
  return {
    up,
    down,
    cut,
    /** The same address, but by way of this line. */
    through: (address) => Object.assign(new URL(address), { port: server.address().port }).href,
    stop() {
      server.close();
      cut();
    },
  };
}
