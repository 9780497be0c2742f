# Two must keep up a chant for eight rounds while the others hold off the dead. It costs each a magic point a round, and
# one who goes insane drops out.
# Try:
#   cocsim sweep examples/set-pieces/the-chant.yaml --vary 'sceneRules.the chant.verses=4..10'
title: Eight rounds of chanting
style: sensible
sides:
  party:
    - { use: professor, name: Prof. Lund, tactics: { defend: dodge, plan: [{ do: wait }] } }
    - { use: doctor, name: Dr. Ali, tactics: { defend: dodge, plan: [{ do: wait }] } }
    - { use: veteran, name: Harvey, tactics: { target: weakest } }
    - { use: detective, name: Ruth, tactics: { target: weakest } }
  the dead:
    - { use: zombie, name: First wave, count: 2 }
    - { use: zombie, name: Straggler, arrives: 3 }
    - { use: zombie, name: Second wave, count: 2, arrives: 6 }
sceneRules:
  - name: the chanters
    counters: { voices: 0 }
    conditions: { chanting: [] }
    effects:
      - { on: start, do: ['"Prof. Lund".chanting = forever', '"Dr. Ali".chanting = forever'] }
      - on: round end
        do:
          - voices = 0
          - each: party
            where: other.chanting and other.mp and not other.insane
            do: [other.mp -= 1, voices += 1]
  - { name: the chant breaks, on: round end, if: voices < 2, do: { win: the dead } }
  - { name: the chant, params: { verses: 8 }, on: round end, if: round = verses, do: { win: party } }
