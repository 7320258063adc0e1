/** Starts the web app. */
import { render } from "preact";
import { App } from "./app.tsx";
import { keepOffline } from "./offline.ts";
import { ignoreDoubleTaps, keepFocus } from "./stray-input.ts";
import "../../core/web/base.css";
import "../../core/web/parts.css";

const app = document.getElementById("app") as HTMLElement;
render(<App />, app);
ignoreDoubleTaps();
keepFocus(app);
keepOffline();
