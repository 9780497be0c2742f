# Try:
#   cocsim run examples/mill-at-harrow-fen.yaml
#   cocsim replay examples/mill-at-harrow-fen.yaml --where scene3.anyCaught
#   cocsim sweep examples/mill-at-harrow-fen.yaml --vary Ghoul.count=1..4
#   cocsim compare examples/mill-at-harrow-fen.yaml --vary "scenes.Lying low.rest=1,7,21"
title: The mill at Harrow Fen
kind: story
style: sensible
houseRules: [a friend's death]

party:
  - name: Ada
    str: 50
    con: 60
    siz: 60
    dex: 70
    int: 80
    pow: 55
    skills: { brawl: 45, dodge: 55, handgun: 55, jump: 45, climb: 40, listen: 50 }
    weapons: [{ use: .38 revolver, spare: 6 }]
    tactics: { fleeAtHp: 5 }
  - name: Harvey
    str: 75
    con: 70
    siz: 75
    dex: 50
    int: 55
    pow: 50
    skills: { brawl: 65, dodge: 30, jump: 35, climb: 55 }
    weapons: [large club]
    tactics: { fleeAtHp: 5 }
  - name: Dr. Ali
    str: 50
    con: 55
    siz: 65
    dex: 55
    int: 85
    pow: 70
    skills: { sword: 50, dodge: 35, first aid: 70, jump: 30, listen: 45 }
    weapons: [rapier]
    tactics: { fleeAtHp: 5 }
  - name: Ruth
    str: 65
    con: 70
    siz: 60
    dex: 60
    int: 65
    pow: 60
    skills: { axe: 55, dodge: 40, jump: 50, climb: 50 }
    weapons: [hatchet]
    tactics: { fleeAtHp: 5 }

scenes:
  - title: The miller's body
    hour: 21
    loss: 1/1d4+1

  - title: Under the millstone
    foes: [{ use: ghoul, count: 2 }]

  # For those who flee, from the ghouls left standing. Ghouls are fast, so anything but a long lead is hopeless.
  - title: Across the fen
    lead: 6
    track:
      length: 9
      hazards:
        - { at: 7, name: drainage dyke, skill: jump, damage: 1d3 }

  - title: Lying low
    rest: 3 days
    firstAid: true
    doctor: true # without one, the stabilised roll CON each hour, and some die after all

  - title: The miller's sons
    foes: [{ use: cultist, name: Son, count: 2 }]
    distance: 10
    tactics: { fleeAtHp: 0 }

  - title: What the sons kept
    loss: 1/1d8
    mythos: true
