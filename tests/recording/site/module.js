import { words } from "./early.js";

postMessage(words);
