// Starts the packaged server on loopback, and calls its HTTP API.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";

// Each server that is started leaves a listener to kill it.
process.setMaxListeners(0);

const TICK_MS = 10;
const NO_LIMITS = ["requests", "matches", "sockets", "connections", "work"].flatMap((name) => [
  "--limit",
  `${name}=100000000`,
]);

/** A data folder beside the package, since /tmp may be in memory. It goes when this process ends. */
export function newHome(/** @type {string} */ packageFolder) {
  const home = mkdtempSync(join(packageFolder, "..", "benchmark-"));
  process.on("exit", () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

/** @typedef {Awaited<ReturnType<typeof serve>>} Server */

/**
 * @param {string} packageFolder
 * @param {string} home
 * @param {string} [javaOptions]
 * @param {string[]} [limits] none for the usual ones
 */
export async function serve(packageFolder, home, javaOptions = "", limits = NO_LIMITS) {
  const child = spawn(join(packageFolder, "bin/arkush"), ["serve", "--port", "0", ...limits], {
    env: { ...process.env, ARKUSH_HOME: home, JAVA_OPTS: `${process.env.JAVA_OPTS ?? ""} ${javaOptions}` },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.prependListener("exit", () => child.kill("SIGKILL"));
  const [, port, key] = await operatorLink(child.stdout);
  const agent = new Agent({ keepAlive: true, maxSockets: 32 });
  /** @param {string} file */
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");

  return {
    port,
    key,
    cpuMs() {
      const [user, system] = proc("stat").split(" ").slice(13, 15).map(Number);
      return (user + system) * TICK_MS;
    },
    peakRssMB: () => Math.round(Number(proc("status").match(/VmHWM:\s+(\d+)/)?.[1]) / 1024),
    async stop() {
      child.kill();
      await once(child, "exit");
    },
    /** @type {(token: string, path: string, body?: object) => Promise<any>} */
    async call(token, path, body) {
      const headers = { Authorization: `Bearer ${token}` };
      const sent = request({
        host: "127.0.0.1",
        port,
        path: `/api/${path}`,
        method: body ? "POST" : "GET",
        headers,
        agent,
      });
      const [response] = await once(sent.end(JSON.stringify(body)), "response");
      const text = Buffer.concat(await response.toArray()).toString();
      if (response.statusCode >= 400) throw new Error(`${path}: ${text}`);
      return JSON.parse(text);
    },
  };
}

/** @param {import("node:stream").Readable} output */
async function operatorLink(output) {
  for await (const line of createInterface(output)) {
    const link = line.match(/:(\d+)\/#key=(\w+)/);
    if (link) return link;
  }
  throw new Error("The server did not start");
}
