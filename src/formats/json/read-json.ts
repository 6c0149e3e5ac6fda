import { printParseErrorCode, visit } from "jsonc-parser";
import { FileError, formatPath, type JsonPath, truncated } from "../file-error.ts";
import { normalizeWord } from "./match-words.ts";

const MAX_DEPTH = 32;
export const MAX_LIST_LENGTH = 1_000_000;
const PARSE_OPTIONS = { allowTrailingComma: true };

const SYNTAX_MESSAGES: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a key in double quotes should come here",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: "a closing */ is missing",
  EndOfFileExpected: "there is more text after the end",
  InvalidCharacter: "this text holds a tab or another control character. Write a tab as \\t",
  InvalidEscapeCharacter: "a backslash in text must be written twice",
};

/** The errors that come from a word, a number or a text that the end of the file has cut in two. */
const UNFINISHED = new Set(["UnexpectedEndOfString", "UnexpectedEndOfNumber", "InvalidSymbol"]);

function syntaxMessage(text: string, code: string, offset: number, length: number): string {
  const last = offset + (UNFINISHED.has(code) ? length : 0);
  if (offset > 0 && last >= text.trimEnd().length) return "the file stops too soon, so it may be cut off";
  const found = truncated(text.slice(offset, offset + length));
  return SYNTAX_MESSAGES[code] ?? `${found} is not JSON. Keys and words go in straight double quotes`;
}

/** Text pasted from a web page is laid out with no-break spaces, which JSON allows only inside quotes. */
function withPlainSpaces(text: string): string {
  let inQuotes = false;
  return text.replaceAll(/\\.|"|[^\S \t]/g, (found) => {
    if (found === '"') inQuotes = !inQuotes;
    // A lone quote in a comment must not outlast its line.
    else if (found === "\r" || found === "\n") inQuotes = false;
    else if (!inQuotes && !found.startsWith("\\")) return " ";
    return found;
  });
}

type Container = unknown[] | Record<string, unknown>;

/** To find a key that is given twice, `holders` has the latest object at each depth to use any spelling of it. */
interface SeenKey {
  readonly name: string;
  readonly holders: Container[];
}

/** A long save repeats the same few keys millions of times, so each is normalized only once. */
function keyReader(): (name: string) => SeenKey {
  const [keys, spellings] = [new Map<string, SeenKey>(), new Map<string, Container[]>()];
  return (name) => {
    let key = keys.get(name);
    if (!key) {
      if (keys.size === MAX_LIST_LENGTH)
        throw new FileError(`The file has more keys than the limit of ${MAX_LIST_LENGTH}.`);
      const spelling = normalizeWord(name);
      keys.set(name, (key = { name, holders: spellings.get(spelling) ?? [] }));
      spellings.set(spelling, key.holders);
    }
    return key;
  };
}

/** The library's own `parse` would recurse without limit, and let a repeated key win silently. */
function parse(text: string): unknown {
  const whole: unknown[] = [];
  const parents: Container[] = [];
  const keyNamed = keyReader();
  let inside: Container = whole;
  let key = "";
  const put = (value: unknown): void => {
    if (Array.isArray(inside)) {
      if (inside.push(value) > MAX_LIST_LENGTH)
        throw new FileError(`The file has a list longer than the limit of ${MAX_LIST_LENGTH}.`);
    } else if (key === "__proto__") {
      // To assign it would set the object's prototype.
      Object.defineProperty(inside, key, { value, enumerable: true, writable: true, configurable: true });
    } else inside[key] = value;
  };
  const begin = (container: Container): void => {
    put(container);
    if (parents.push(inside) > MAX_DEPTH) throw new FileError(`The file is nested more than ${MAX_DEPTH} deep.`);
    inside = container;
  };
  const end = (): void => void (inside = parents.pop() ?? whole);
  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: put,
      onObjectProperty(given, _offset, _length, line) {
        const { name, holders } = keyNamed(given);
        if (holders[parents.length] === inside)
          throw new FileError(`Line ${line + 1}: "${truncated(name)}" is given twice.`);
        holders[parents.length] = inside;
        key = name;
      },
      onError(code, offset, length, line, column) {
        const cause = syntaxMessage(text, printParseErrorCode(code), offset, length);
        throw new FileError(`Line ${line + 1}, column ${column + 1}: ${cause}.`);
      },
    },
    PARSE_OPTIONS,
  );
  return whole[0];
}

/** The line of the value at a path or, if that is missing, of the nearest thing around it. */
function lineOf(text: string, path: JsonPath): number {
  const wanted = path.map((step) => normalizeWord(String(step)));
  let found = 0;
  const enter = (_offset: number, _length: number, line: number, _column: number, pathHere: () => JsonPath): void => {
    if (pathHere().every((step, depth) => normalizeWord(String(step)) === wanted[depth])) found = line;
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onLiteralValue: (_, ...place) => enter(...place) },
    PARSE_OPTIONS,
  );
  return found + 1;
}

function normalizeSpaces(typed: string): string {
  return /[^\S \t\r\n]/.test(typed) ? withPlainSpaces(typed) : typed;
}

/** Runs `read` on what a text was parsed into, and adds the line of the text to any `FileError` that has a path. */
export function withLineNumbers<Result>(typed: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError) || error.path.length === 0) throw error;
    const line = lineOf(normalizeSpaces(typed), error.path);
    throw new FileError(`Line ${line}, ${formatPath(error.path)}: ${error.message}`, [], { cause: error });
  }
}

/** Parses JSON, with any comments and trailing commas, and passes it to `read`. Errors are given their line. */
export function readJson<Result>(typed: string, read: (value: unknown) => Result): Result {
  if (!typed.trim()) throw new FileError("The file is empty.");
  const value = parse(normalizeSpaces(typed));
  return withLineNumbers(typed, () => read(value));
}
