// Small helps on the pages round the table. Each page works without them too.
import { offerCopying } from "./copying.js";
import { clearStorageOnLeaving, keepTypedCode } from "./devices.js";
import { makeAnswerReloadable } from "./reloading.js";
import { showLocalTimes } from "./times.js";

offerCopying();
showLocalTimes();
keepTypedCode();
makeAnswerReloadable();
clearStorageOnLeaving();
