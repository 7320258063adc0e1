/** Starts the web app. */
import { render } from "preact";
import { App } from "./app.tsx";
import { keepOffline } from "./offline.ts";
import "./styles/base.css";
import "./styles/parts.css";

render(<App />, document.getElementById("app") as HTMLElement);
keepOffline();
