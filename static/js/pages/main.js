// Small helps on the pages round the table. Each page works without them too.
import { offerCopying } from "./copying.js";
import { clearStorageOnLeaving, keepTypedCode, makeCodeReloadable } from "./devices.js";
import { showLocalTimes } from "./times.js";

offerCopying();
showLocalTimes();
keepTypedCode();
makeCodeReloadable();
clearStorageOnLeaving();
