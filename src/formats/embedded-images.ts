import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as z from "zod/mini";
import { FileError, MAX_FILE_BYTES } from "./file-error.ts";
import { isRecord } from "./json/is-record.ts";
import { normalizeWord } from "./json/match-words.ts";

// The pictures that travel inside a battle's file: `"pictures": { "<id>": "data:image/png;base64,…" }`.

export type Bytes = Uint8Array<ArrayBuffer>;

/** By id. */
export type EmbeddedImages = ReadonlyMap<string, Bytes>;

const KEY = "pictures";
const MAX_PICTURES = 10_000;
/** As many bytes as can safely be the arguments of one call. */
const BASE64_CHUNK_BYTES = 3 * 4096;
/** Room for a picture's id, the start of its data URL, and their punctuation. */
const OVERHEAD_BYTES = 128;
const EMBEDDED_PICTURE = /"([\da-f]{64})": ?"(data:[^"\r\n]*)"/g;

/** How each kind of picture begins, in hex. None of them can hold a script. */
const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
};

/** A picture is named for its contents, so it is kept once however many battles use it. */
export function pictureId(bytes: Bytes): string {
  // The browser's own digest is withheld from a page served over plain http.
  return bytesToHex(sha256(bytes));
}

export function pictureType(bytes: Bytes): string | undefined {
  const head = bytesToHex(bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
}

function toDataUrl(type: string, bytes: Bytes): string {
  let url = `data:${type};base64,`;
  for (let from = 0; from < bytes.length; from += BASE64_CHUNK_BYTES)
    url += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(from, from + BASE64_CHUNK_BYTES)));
  return url;
}

function decodeBase64(id: string, base64: string): Bytes {
  try {
    return z.util.base64ToUint8Array(base64);
  } catch (cause) {
    throw new FileError("This picture is damaged: it is not base64.", [KEY, id], { cause });
  }
}

function readPicture(id: string, url: unknown): Bytes {
  const errorAt = (message: string): FileError => new FileError(message, [KEY, id]);
  const head = typeof url === "string" && /^\s*data:([\w/+-]+);base64,/i.exec(url);
  if (!head) throw errorAt('A picture is written as "data:image/png;base64,…".');
  const bytes = decodeBase64(id, head.input.slice(head[0].length));
  const type = pictureType(bytes);
  if (!type) throw errorAt("A picture must be a PNG, a JPEG or a WebP.");
  if (type !== head[1]?.toLowerCase()) throw errorAt(`This picture is ${type}, and is marked as something else.`);
  if (pictureId(bytes) !== id) throw errorAt("This picture is damaged: its id is not the SHA-256 of its contents.");
  return bytes;
}

/**
 * Takes the valid pictures out of a file's text, so that no parser need read through them. Each leaves a `null` on
 * its line. Any other stays, for `extractImages` to read or to reject.
 */
export function extractImagesFromText(whole: string): { readonly text: string; readonly pictures: EmbeddedImages } {
  const pictures = new Map<string, Bytes>();
  const text = whole.replaceAll(EMBEDDED_PICTURE, (written, id: string, url: string) => {
    try {
      pictures.set(id, readPicture(id, url));
      return `"${id}":null`;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return written;
    }
  });
  return { text, pictures };
}

/** Separates a parsed file's pictures from the rest of it, and checks each against its id and its type. */
export function extractImages(file: unknown): { readonly contents: unknown; readonly pictures: EmbeddedImages } {
  const key = isRecord(file) && Object.keys(file).find((each) => normalizeWord(each) === KEY);
  if (!key) return { contents: file, pictures: new Map() };
  const { [key]: given, ...contents } = file;
  if (given !== null && !isRecord(given)) throw new FileError("This must be an object of pictures by id.", [KEY]);
  const listed = Object.entries(given ?? {}).map(([id, url]) => [normalizeWord(id), url] as const);
  if (listed.length > MAX_PICTURES) throw new FileError(`A file holds at most ${MAX_PICTURES} pictures.`, [KEY]);
  const present = listed.filter(([, url]) => url !== null);
  return { contents, pictures: new Map(present.map(([id, url]) => [id, readPicture(id, url)])) };
}

/**
 * Adds pictures to the text of a JSON object. The file must open again, so any that would take it past a limit are
 * left out: give the ones that matter most first.
 */
export function embedImages(
  json: string,
  pictures: EmbeddedImages,
): { readonly text: string; readonly embedded: number } {
  if (pictures.size === 0) return { text: json, embedded: 0 };
  let room = MAX_FILE_BYTES - new TextEncoder().encode(json).length - OVERHEAD_BYTES;
  const lines: string[] = [];
  for (const [id, bytes] of pictures) {
    const [type, size] = [pictureType(bytes), (bytes.length * 4) / 3 + OVERHEAD_BYTES];
    if (!type || size > room || lines.length === MAX_PICTURES) continue;
    room -= size;
    lines.push(`"${id}":"${toDataUrl(type, bytes)}"`);
  }
  const opening = json.slice(0, json.lastIndexOf("}")).trimEnd();
  return { text: lines.length > 0 ? `${opening},"${KEY}":{${lines.join(",")}}}\n` : json, embedded: lines.length };
}
