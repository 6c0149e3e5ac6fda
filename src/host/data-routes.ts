import type { IncomingMessage } from "node:http";
import type { Listing } from "../files/data-listing.ts";
import { pictureType } from "../files/enclosures.ts";
import { KINDS, linesOf, soundLines, textOfLines } from "../files/journal.ts";
import { checkSize, FileFault } from "../files/json-text.ts";
import type { DataFolder } from "./data-folder.ts";
import { codeOf } from "./reading.ts";
import { json, type Reply } from "./reply.ts";

const NOT_FOUND: Reply = [404, "There is no such thing in the data folder."];

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk is full.",
  EACCES: "Weathergage does not have permission to use it.",
  EPERM: "Weathergage does not have permission to use it.",
  EROFS: "The disk is read-only.",
  ENOTDIR: "A file stands where a folder should be.",
  EEXIST: "A file stands where a folder should be.",
};

async function bodyOf(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  checkSize(Number(request.headers["content-length"] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function replyTo(request: IncomingMessage, path: string, folder: DataFolder): Promise<Reply> {
  const [, part = "", id = "", from] = /^\/data\/(\w+)\/([^/]+)(?:\/(\d{1,9}))?$/.exec(path) ?? [];
  const kind = KINDS.find((each) => each === part);
  switch (`${request.method} ${kind ? "journal" : part || path}${from ? " lines" : ""}`) {
    case "GET /data/":
      return json({
        folder: folder.path,
        battles: await folder.heads("battles"),
        designs: await folder.heads("designs"),
        pictures: await folder.pictures(),
        damaged: [...(await folder.damaged("battles")), ...(await folder.damaged("designs"))],
      } satisfies Listing);
    case "GET pictures": {
      const bytes = await folder.picture(id);
      return bytes ? [200, bytes, pictureType(bytes)] : NOT_FOUND;
    }
    case "PUT pictures":
      await folder.keepPicture(id, await bodyOf(request));
      return json(null);
    case "GET journal":
      if (!kind) return NOT_FOUND;
      // An id has no dot, and a file's name has.
      return [200, id.includes(".") ? await folder.text(kind, id) : textOfLines(await folder.lines(kind, id))];
    case "PUT journal lines": {
      const texts = linesOf((await bodyOf(request)).toString());
      const lines = soundLines(texts);
      if (!kind || lines.length === 0 || lines.length < texts.length) throw new FileFault("Those lines are damaged.");
      return json((await folder.append(kind, id, Number(from), lines)) ?? null);
    }
    default:
      return NOT_FOUND;
  }
}

/** Answers the GM's request under `/data/`. */
export function dataReply(request: IncomingMessage, path: string, folder: DataFolder): Promise<Reply> {
  return replyTo(request, path, folder).catch((error: unknown): Reply => {
    if (error instanceof FileFault) return [400, error.message];
    const code = codeOf(error);
    return [507, CAUSES[code ?? ""] ?? `The system would not allow it (${code ?? String(error)}).`];
  });
}
