import "../no-eval.js";
import { render } from "preact";
import { App } from "./app.js";

render(<App />, document.getElementById("page")!);
