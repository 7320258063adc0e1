/** Starts the web app. */
import { render } from "preact";
import { App } from "./app.tsx";
import { ignoreDoubleTaps, keepFocus } from "./manners.ts";
import { keepOffline } from "./offline.ts";
import "./styles/base.css";
import "./styles/parts.css";

const app = document.getElementById("app") as HTMLElement;
render(<App />, app);
ignoreDoubleTaps();
keepFocus(app);
keepOffline();
