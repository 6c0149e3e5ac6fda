import type { Rulebook } from "../../rules/rulebook.ts";
import { objects } from "../objects/book.ts";

export const mounts: Rulebook = { ...objects, id: "mounts", name: "Mounts, carts and small boats", catalogue: [] };
