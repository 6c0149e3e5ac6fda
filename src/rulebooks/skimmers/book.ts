import type { Rulebook } from "../../rules/rulebook.ts";
import { objects } from "../objects/book.ts";

export const skimmers: Rulebook = { ...objects, id: "skimmers", name: "Sand skimmers", catalogue: [] };
