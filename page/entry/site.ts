// The static site: the same page, with the table in a worker in place of a server.

import "#client/site/arrive.js";
import { inBrowser } from "#client/site/carrier.js";
import { start } from "./app.tsx";
import "#client/site/site.css";

start(inBrowser);
