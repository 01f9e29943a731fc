// Small helps on the pages round the table. Each page works without them too.
import { passClicksOn } from "../shared/clicks.js";
import { tintBrowserBar } from "../shared/elements.js";
import { sendLeftovers } from "../shared/leftovers.js";
import { clearStorageOnLeaving, keepTypedCode } from "./devices.js";
import { keepDownloadsInApp } from "./downloads.js";
import { previewLooks } from "./looks.js";
import { makeAnswerReloadable } from "./reloading.js";
import { offerSharing } from "./sharing.js";
import { showLocalTimes } from "./times.js";
import { keepToday } from "./today.js";

tintBrowserBar();
offerSharing();
showLocalTimes();
previewLooks();
keepTypedCode();
makeAnswerReloadable();
keepToday();
keepDownloadsInApp();
passClicksOn();
clearStorageOnLeaving();
sendLeftovers().then((hasStored) => {
  // The page was written before those moves arrived.
  if (hasStored && document.querySelector("[data-lists-games]")) location.reload();
});
