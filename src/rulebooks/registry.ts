import type { Books } from "../rules/rulebook.ts";
import { creatures } from "./creatures/book.ts";
import { crewed } from "./crewed/book.ts";
import { objects } from "./objects/book.ts";
import { vehicles } from "./vehicles/book.ts";

export const BOOKS: Books = [vehicles, crewed, creatures, objects];
