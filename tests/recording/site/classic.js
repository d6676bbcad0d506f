// A comment may come before the directive, which must go on working.
// biome-ignore lint/suspicious/noRedundantUseStrict: This is no module.
"use strict";

const isStrict = (function () {
  return this === undefined;
})();
import("./gpu.js").then(async ({ triple }) => postMessage(isStrict && (await triple(self.name))));
