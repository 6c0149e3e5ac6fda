import type { Books } from "../rules/rulebook.ts";
import { objects } from "./objects/book.ts";
import { vehicles } from "./vehicles/book.ts";

export const BOOKS: Books = [vehicles, objects];
