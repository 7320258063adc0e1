/** `fibber web`: serves the built web app on loopback, and nothing else. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import open from "open";
import sirv from "sirv";
import { InputError } from "../../core/errors.ts";
import { errorCode, packageFile } from "../../core/node/files.ts";
import { wholeFlag } from "../../core/terminal/flags.ts";
import { closeInput } from "../../core/terminal/input.ts";
import { interrupted, report } from "../../core/terminal/output.ts";
import { DEFAULT_PORT, webAddress } from "../../core/terminal/web-address.ts";

/** The flags of `fibber web`. */
export interface WebOptions {
  readonly json?: boolean;
  readonly port?: string;
  readonly open: boolean;
}

/** Serves until it is interrupted. */
export async function web(options: WebOptions): Promise<void> {
  const port =
    options.port === undefined ? DEFAULT_PORT : wholeFlag("--port", options.port, 65_535);
  const server = createServer(serveApp()).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error) => {
    const cause = errorCode(error) === "EADDRINUSE" ? "is in use" : "cannot be used";
    throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
  });
  const url = webAddress((server.address() as AddressInfo).port);
  closeInput();
  process.on("SIGINT", interrupted);
  report(options.json, { event: "serving", url }, `Fibber is at ${url} (Ctrl-C stops it)`);
  // The address is already on the screen, so a machine without a browser needs no message.
  if (options.open) open(url).catch(() => {});
  await once(server, "close");
}

function serveApp(): RequestListener {
  const folder = fileURLToPath(packageFile("dist/web"));
  if (!existsSync(folder)) throw new InputError(`${folder} is missing. Run "npm run build".`);
  // In `dev` mode sirv looks at the disk for each request, so a new build is served at once.
  const serveFile = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    response.setHeader("x-content-type-options", "nosniff");
    // The files are small, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    // Another site can point its own name at this address, but cannot hide that name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ""))
      response.writeHead(403).end("Forbidden");
    else if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    else serveFile(request, response);
  };
}
