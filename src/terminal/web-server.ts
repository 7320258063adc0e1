/** `fibber web`: serves the built web app on loopback, and nothing else. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../engine/errors.ts";
import { errorCode, fileError, packageFile } from "../node/files.ts";
import { wholeFlag } from "./flags.ts";
import { closeInput } from "./io/input.ts";
import { interrupted, report } from "./io/output.ts";
import { DEFAULT_PORT, webAddress } from "./web-address.ts";

/** The flags of `fibber web`. */
export interface WebOptions {
  readonly json?: boolean;
  readonly port?: string;
  readonly open: boolean;
}

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/** Serves until it is interrupted. */
export async function web(options: WebOptions): Promise<void> {
  const port =
    options.port === undefined ? DEFAULT_PORT : wholeFlag("--port", options.port, 65_535);
  const server = createServer(serve(readApp())).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error) => {
    const cause = errorCode(error) === "EADDRINUSE" ? "is in use" : "cannot be used";
    throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
  });
  const url = webAddress((server.address() as AddressInfo).port);
  closeInput();
  process.on("SIGINT", interrupted);
  report(options.json, { event: "serving", url }, `Fibber is at ${url} (Ctrl-C stops it)`);
  if (options.open) openBrowser(url);
  await once(server, "close");
}

/** Every file of the app by its address. No request ever touches the disk. */
function readApp(): Map<string, Buffer> {
  const folder = fileURLToPath(packageFile("dist/web"));
  try {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      statSync(join(folder, name)).isFile(),
    );
    return new Map(
      names.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]),
    );
  } catch (error) {
    throw new InputError(`${fileError(folder, error).message} Run "npm run build".`);
  }
}

function serve(files: ReadonlyMap<string, Buffer>): RequestListener {
  return ({ method, url = "/", headers }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const file = files.get(path);
    // Another site can point its own name at this address, but cannot hide that name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? ""))
      response.writeHead(403).end("Forbidden");
    else if (method !== "GET" && method !== "HEAD")
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404).end("Not found");
    else {
      const type = TYPES[extname(path)] ?? "text/plain; charset=utf-8";
      response
        .writeHead(200, {
          "content-type": type,
          "cache-control": "no-cache",
          "x-content-type-options": "nosniff",
        })
        .end(file);
    }
  };
}

function openBrowser(url: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  // The address is already on the screen, so a machine without a browser needs no message.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
