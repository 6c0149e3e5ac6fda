import type { IncomingMessage } from "node:http";
import { pictureType } from "../../formats/embedded-images.ts";
import { checkFileSize, FileError } from "../../formats/file-error.ts";
import type { FolderListing } from "../../formats/journal/data-folder-listing.ts";
import { joinLines, JOURNAL_KINDS, splitLines, validLines } from "../../formats/journal/journal.ts";
import { errorCode } from "../file-errors.ts";
import type { DataFolder } from "./data-folder.ts";
import { type HttpReply, jsonReply } from "./reply.ts";

const NOT_FOUND: HttpReply = [404, "There is no such thing in the data folder."];

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk is full.",
  EACCES: "Weathergage does not have permission to use it.",
  EPERM: "Weathergage does not have permission to use it.",
  EROFS: "The disk is read-only.",
  ENOTDIR: "A file stands where a folder should be.",
  EEXIST: "A file stands where a folder should be.",
};

async function bodyOf(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  checkFileSize(Number(request.headers["content-length"] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function replyTo(request: IncomingMessage, path: string, folder: DataFolder): Promise<HttpReply> {
  const [, part = "", id = "", from] = /^\/data\/(\w+)\/([^/]+)(?:\/(\d{1,9}))?$/.exec(path) ?? [];
  const kind = JOURNAL_KINDS.find((each) => each === part);
  switch (`${request.method} ${kind ? "journal" : part || path}${from ? " lines" : ""}`) {
    case "GET /data/":
      return jsonReply({
        folder: folder.path,
        battles: await folder.heads("battles"),
        designs: await folder.heads("designs"),
        creatures: await folder.heads("creatures"),
        companies: await folder.heads("companies"),
        pictures: await folder.pictures(),
        damaged: (await Promise.all(JOURNAL_KINDS.map((each) => folder.damaged(each)))).flat(),
      } satisfies FolderListing);
    case "GET pictures": {
      const bytes = await folder.picture(id);
      return bytes ? [200, bytes, pictureType(bytes)] : NOT_FOUND;
    }
    case "PUT pictures":
      await folder.savePicture(id, await bodyOf(request));
      return jsonReply(null);
    case "GET journal":
      if (!kind) return NOT_FOUND;
      // An id has no dot, and a file's name has.
      return [200, id.includes(".") ? await folder.text(kind, id) : joinLines(await folder.lines(kind, id))];
    case "PUT journal lines": {
      const texts = splitLines((await bodyOf(request)).toString());
      const lines = validLines(texts);
      if (!kind || lines.length === 0 || lines.length < texts.length) throw new FileError("Those lines are damaged.");
      return jsonReply((await folder.append(kind, id, Number(from), lines)) ?? null);
    }
    default:
      return NOT_FOUND;
  }
}

/** Answers the GM's request under `/data/`. */
export function dataReply(request: IncomingMessage, path: string, folder: DataFolder): Promise<HttpReply> {
  return replyTo(request, path, folder).catch((error: unknown): HttpReply => {
    if (error instanceof FileError) return [400, error.message];
    const code = errorCode(error);
    return [507, DISK_ERRORS[code ?? ""] ?? `The system would not allow it (${code ?? String(error)}).`];
  });
}
