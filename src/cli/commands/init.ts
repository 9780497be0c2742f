import { pathWord, shellWord } from "../../../reports/format/shell.js";
import { defineCommand } from "./shared/command.js";
import { tell } from "./shared/terminal.js";

const STARTER = `# Change anything here, then ask for the odds with: cocsim run FILE --out report
title: A ghoul in the cellar
rules: house # or rulebook, or pulp; see: cocsim list rules
style: sensible # how everyone plays; or reckless, cautious, or plain for no habits at all

sides: # two or more, under any names
  party:
    - name: Ada
      str: 50 # a characteristic that is left out is 50
      con: 60
      siz: 60
      dex: 60 # or a roll made afresh each trial: 3d6*5
      int: 80
      pow: 55 # hit points, damage bonus and Build are worked out for you
      skills: { brawl: 50, dodge: 40 }
      weapons:
        - small knife # see: cocsim list weapons
      tactics: { defend: dodge } # or fight-back, the default

    - name: Harvey
      str: 70
      con: 65
      siz: 70
      skills: { brawl: 60, dodge: 25 }
      weapons:
        - { name: cane, skill: brawl, damage: 1d6+db } # or one of your own

  foes:
    - use: ghoul # see: cocsim list foes; fields written beside it win
      count: 1 # try more without editing: --set Ghoul.count=2
`;

export const init = defineCommand({
  usage: "init [file]",
  about: "Write a starter scenario to edit",
  options: { file: { type: "text", about: "The file to write (scenario.yaml); it is never overwritten" } },
  examples: [["init cellar.yaml", "Write cellar.yaml"]],
  async run({ file = "scenario.yaml" }) {
    const { writeNewFile } = await import("../files/write.js");
    // JSON has no comments, but other tools expect a file of that name to be JSON.
    const json = /\.json$/i.test(file);
    writeNewFile(file, json ? `${JSON.stringify((await import("yaml")).parse(STARTER), null, 2)}\n` : STARTER);
    tell(`Wrote ${file}. Edit it, then: cocsim run ${shellWord(pathWord(file))}`);
  },
});
