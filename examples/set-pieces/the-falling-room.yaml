# A dark room is falling in: a penalty die on shots, Luck or 1d6 each round, and whoever is inside at the end of round 6
# is buried. Ruth leaves in round 5; Harvey will not leave while a cultist stands.
# Try:
#   cocsim compare examples/set-pieces/the-falling-room.yaml --vary sceneRules.darkness=off,on
title: The room is falling in
style: sensible
sides:
  party:
    - { use: detective, name: Ruth, tactics: { plan: [{ when: round >= 5, do: flee }] } }
    - { use: veteran, name: Harvey }
  foes:
    - { use: cultist, count: 4 }
sceneRules:
  - darkness
  - falling roof
  - { name: buried, on: round end, if: round = 6, do: { each: everyone, do: { exit: dead, who: other } } }
