import { expose } from "comlink";
import { PACKER } from "./packer.ts";

expose(PACKER);
