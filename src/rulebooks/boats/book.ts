import type { Rulebook } from "../../rules/rulebook.ts";
import { objects } from "../objects/book.ts";

export const boats: Rulebook = { ...objects, id: "boats", name: "Old-school boats", catalogue: [] };
