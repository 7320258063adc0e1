/** A plain static host that serves the built app from a sub-path. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Starts the host. `rewrite` can change files as they are served. */
export async function staticHost(rewrite = (_name, content) => content) {
  const server = createServer(({ url }, response) => {
    // An empty page of the same origin, which can hold the app in a frame.
    if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end("<body>");
    const name = /^\/games\/fibber\/([^?]*)/.exec(url)?.[1];
    try {
      const file = name === "" ? "index.html" : name;
      const content = rewrite(file, readFileSync(`dist/web/${file}`));
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(content);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/games/fibber/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
