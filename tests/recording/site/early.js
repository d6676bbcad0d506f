// Runs before the first line of the worker that imports it.
import { triple } from "./gpu.js";

export const words = await triple("in_module_worker");
