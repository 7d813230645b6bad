// The page of an installed table.

import { overHttp } from "#client/http.ts";
import { start } from "./app.tsx";

start(overHttp);
