import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { WayState } from "../../formats/ways-in.ts";
import { printable } from "../printable.ts";
import { failureOf, LOG_LINES, REPORTS, TUNNEL_COMMAND, type TunnelProgress } from "./tunnel-output.ts";

/** The built command, beside which all its parts lie. */
const COMMAND = fileURLToPath(new URL("weathergage.js", import.meta.url));
const TIMEOUT_MS = { downloading: 10 * 60_000, opening: 60_000 };
const MAX_COMPLAINTS = 10;

/** Given so that the program reads no settings of the user's, which could send the tunnel to something else. */
const CONFIG = { name: "config.yml", text: "no-autoupdate: true\n" };
/** This file is there once the program has run. Without it, whatever was downloaded may be cut short. */
const PROOF_OF_RUN = "has-run";

/** `DEBUG` makes untun pass on the program's output. The program would take `TUNNEL_…` for settings. */
function environmentIn(folder: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name));
  return { ...Object.fromEntries(inherited), TMPDIR: folder, TEMP: folder, TMP: folder, DEBUG: "untun" };
}

/** A Cloudflare quick tunnel. It never opens again by itself. */
export class QuickTunnel {
  state: WayState = { status: "closed" };
  private readonly folder: string;
  private readonly onFailure: () => void;
  private child: ChildProcess | null = null;
  private deadline: NodeJS.Timeout | undefined;

  /** The program is kept in `folder`, where no other account can replace it. */
  constructor(folder: string, onFailure: () => void) {
    this.folder = folder;
    this.onFailure = onFailure;
  }

  /** Returns once it has begun. `state` tells how it goes on. */
  async open(url: string): Promise<void> {
    if (this.child) return;
    const { folder } = this;
    const config = join(folder, CONFIG.name);
    if (!existsSync(join(folder, PROOF_OF_RUN))) await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(config, CONFIG.text);
    const child = fork(COMMAND, [TUNNEL_COMMAND, url, config], { env: environmentIn(folder), silent: true });
    const progress: TunnelProgress = { complaints: [] };
    const isCurrent = (): boolean => this.child === child;
    this.child = child;
    this.waitFor("opening", progress);
    for (const input of [child.stdout, child.stderr])
      if (input) createInterface({ input }).on("line", (line) => isCurrent() && this.read(line, progress));
    child.on("error", (error) => progress.complaints.push(error.message));
    child.on("close", () => isCurrent() && this.fail(progress));
  }

  close(): void {
    if (this.child?.connected) this.child.disconnect();
    if ("addresses" in this.state) console.log("The tunnel is closed.");
    clearTimeout(this.deadline);
    this.child = null;
    this.state = { status: "closed" };
  }

  private read(line: string, progress: TunnelProgress): void {
    if (line === REPORTS.downloading) {
      progress.hasDownloaded = true;
      return this.waitFor("downloading", progress);
    }
    if (LOG_LINES.any.test(line) && !progress.hasProgramRun) {
      progress.hasProgramRun = true;
      this.waitFor("opening", progress);
      // Without the proof, the program is only downloaded again.
      writeFile(join(this.folder, PROOF_OF_RUN), "").catch(() => undefined);
    }
    if (line.startsWith(REPORTS.address)) progress.address = `${line.slice(REPORTS.address.length)}/`;
    else if (/error|fail|status| ERR /i.test(line) && !line.includes(" INF "))
      progress.complaints = [...progress.complaints, line].slice(-MAX_COMPLAINTS);
    if (LOG_LINES.connected.test(line)) progress.hasConnected = true;
    const { address, hasConnected } = progress;
    if (!address || !hasConnected) return;
    // The address leads nowhere until the program has connected.
    const isNew = !("addresses" in this.state);
    if (isNew) console.log(`A tunnel is open at ${printable(address)} for the players' page alone.`);
    clearTimeout(this.deadline);
    if (isNew || LOG_LINES.connected.test(line)) this.state = { status: "open", addresses: [address] };
    if (LOG_LINES.interrupted.test(line)) this.state = { status: "interrupted", addresses: [address] };
  }

  private waitFor(status: keyof typeof TIMEOUT_MS, progress: TunnelProgress): void {
    this.state = { status };
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.fail({ ...progress, isTimedOut: true }), TIMEOUT_MS[status]);
  }

  private fail(progress: TunnelProgress): void {
    this.close();
    this.state = failureOf(progress);
    this.onFailure();
    if (!progress.hasProgramRun) rm(join(this.folder, PROOF_OF_RUN), { force: true }).catch(() => undefined);
  }
}
