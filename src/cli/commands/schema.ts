import { defineCommand } from "./shared/command.js";
import { print } from "./shared/terminal.js";

export const schema = defineCommand({
  usage: "schema",
  about: "Print the JSON Schema of scenario files, for editors",
  options: {},
  examples: [["schema > cocsim.schema.json", "Save it, then name it in your editor's YAML settings"]],
  async run() {
    const { jsonSchema } = await import("../../api/study.js");
    print(JSON.stringify(jsonSchema(), null, 2));
  },
});
