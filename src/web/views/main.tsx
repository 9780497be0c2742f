import "../no-eval.js";
import { render } from "preact";
import { App } from "./app.js";

// In a task of its own, since loading the script has just been a long one.
setTimeout(() => render(<App />, document.getElementById("page")!));
