import { findNodeAtLocation, getNodeValue, type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";

export const LARGEST_FILE = 64 * 1024 * 1024;
const DEEPEST = 32;

export type Path = readonly PropertyKey[];

/** Why a file cannot be used. Its message is written for the person who owns the file. */
export class FileFault extends Error {
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new FileFault(`The file is larger than the limit of ${LARGEST_FILE / 1024 ** 2} MB.`);
}

/** Keys and words match whatever their letter case, spaces, hyphens and underscores. */
export function plain(word: string): string {
  return word.toLowerCase().replaceAll(/[\s_-]/g, "");
}

const SYNTAX_FAULTS: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a key in double quotes should come here",
  CloseBraceExpected: "a closing } is missing, so the file may be cut off",
  CloseBracketExpected: "a closing ] is missing, so the file may be cut off",
  UnexpectedEndOfString: "a closing quote is missing, so the file may be cut off",
  EndOfFileExpected: "there is more text after the end",
};

/** Runs ahead of the parser, which would recurse without limit and let a repeated key win silently. */
function checkSyntax(text: string): void {
  const open: Set<string>[] = [];
  const begin = (): void => {
    if (open.push(new Set()) > DEEPEST) throw new FileFault(`The file is nested more than ${DEEPEST} deep.`);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line) {
        if (open.at(-1)?.has(plain(key))) throw new FileFault(`Line ${line + 1}: "${key}" is given twice.`);
        open.at(-1)?.add(plain(key));
      },
      onError(code, offset, _length, line, column) {
        const cause =
          SYNTAX_FAULTS[printParseErrorCode(code)] ?? "this is not JSON in UTF-8, with words in straight double quotes";
        const cut = offset >= text.trimEnd().length ? "the file stops too soon, so it may be cut off" : cause;
        throw new FileFault(`Line ${line + 1}, column ${column + 1}: ${cut}.`);
      },
    },
    { allowTrailingComma: true },
  );
}

function nodeAt(root: Node, path: Path): Node {
  let node = root;
  for (const step of path) {
    const next =
      typeof step === "number"
        ? findNodeAtLocation(node, [step])
        : node.children?.find(({ children }) => plain(String(children?.[0]?.value)) === plain(String(step)))
            ?.children?.[1];
    if (!next) break;
    node = next;
  }
  return node;
}

export function pathInWords(path: Path): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : `${index ? "." : ""}${String(step)}`))
    .join("");
}

/** Hands JSON, with any comments and trailing commas, to `read`, and gives each of its faults a line. */
export function readJson<Result>(text: string, read: (value: unknown) => Result): Result {
  if (!text.trim()) throw new FileFault("The file is empty.");
  checkSyntax(text);
  const root = parseTree(text, [], { allowTrailingComma: true });
  try {
    return read(root && getNodeValue(root));
  } catch (error) {
    if (!(error instanceof FileFault) || !root || error.path.length === 0) throw error;
    const line = text.slice(0, nodeAt(root, error.path).offset).split(/\r\n?|\n/).length;
    throw new FileFault(`Line ${line}, ${pathInWords(error.path)}: ${error.message}`);
  }
}
