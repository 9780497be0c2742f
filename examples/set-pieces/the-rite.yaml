# The rite must be stopped by the end of round 5, by felling its leader. More cultists come in round 3. The captive is no
# investigator: she is on the party's side but helpless until Ada cuts her loose.
# Try:
#   cocsim sweep examples/set-pieces/the-rite.yaml --vary Latecomer.arrives=2..6
#   cocsim compare examples/set-pieces/the-rite.yaml --with 'delta green criticals'
title: The rite must be stopped
style: sensible
goals:
  party: { fell: [High priest] }
  cult: { clock: 5, while: [High priest] }
sides:
  party:
    - use: journalist
      name: Ada
      weapons: [small knife]
      powers:
        - name: cut her loose
          on: turn
          if: actions and Captive.up and Captive.helpless
          do: [actions = 0, { check: dex, pass: Captive.helpless = 0 }]
      tactics: { defend: dodge }
    - { use: veteran, name: Harvey, weapons: [large club], tactics: { target: first } }
    - { use: detective, name: Ruth, tactics: { target: first } }
    - name: Captive
      hero: false
      powers:
        - { name: bound, on: start, do: helpless = forever }
        - { name: runs for it, on: turn, if: not helpless, do: { exit: fled } }
  cult:
    - {
        use: cultist,
        name: High priest,
        pow: 75,
        hp: 14,
        tactics: { defend: dodge, plan: [{ do: wait }] },
        powers: [warded],
      }
    - { use: cultist, count: 3 }
    - { use: cultist, name: Latecomer, count: 3, arrives: 3 }
