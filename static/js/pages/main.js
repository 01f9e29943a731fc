// Small helps on the pages round the table. Each page works without them too.
import { passClicksOn } from "../shared/clicks.js";
import { tintBrowserBar } from "../shared/elements.js";
import { sendLeftovers } from "../shared/leftovers.js";
import { offerCopying } from "./copying.js";
import { clearStorageOnLeaving, keepTypedCode } from "./devices.js";
import { keepDownloadsInApp } from "./downloads.js";
import { previewLooks } from "./looks.js";
import { makeAnswerReloadable } from "./reloading.js";
import { showLocalTimes } from "./times.js";

tintBrowserBar();
offerCopying();
showLocalTimes();
previewLooks();
keepTypedCode();
makeAnswerReloadable();
keepDownloadsInApp();
passClicksOn();
clearStorageOnLeaving();
sendLeftovers().then((hasStored) => {
  // The page was written before those moves arrived.
  if (hasStored && document.querySelector("[data-lists-games]")) location.reload();
});
