// The static site's script: the same page, with the table in a worker in place of a server.

import "./setup.js";
import "../main.js";
