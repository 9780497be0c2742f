# A campaign of five chapters for five players, who take up a new character whenever one is lost. Try:
#   cocsim run examples/the-drowned-bell.yaml --trials 100000
#   cocsim compare examples/the-drowned-bell.yaml --vary style=reckless,sensible,cautious --trials 100000
#   cocsim replay examples/the-drowned-bell.yaml --where lost.Edith
title: The Drowned Bell
kind: story
style: sensible
replace: true
houseRules: [a friend's death]

party:
  - name: Edith # the antiquarian, who does the reading
    str: 45
    con: 55
    siz: 55
    dex: 55
    int: 85
    pow: 60
    skills: { dodge: 45, handgun: 40, listen: 55, climb: 35, jump: 35, language (latin): 65, language (french): 60 }
    weapons: [.38 revolver]
  - name: Dr. Okafor
    str: 50
    con: 60
    siz: 60
    dex: 60
    int: 80
    pow: 70
    skills: { dodge: 45, handgun: 35, first aid: 75, medicine: 70, psychoanalysis: 55, climb: 35, jump: 35 }
    weapons: [.38 revolver]
    tactics: { plan: [{ when: ally dying, do: first aid }, psychoanalysis] }
  - name: Sal # the docker
    str: 80
    con: 75
    siz: 75
    dex: 50
    int: 50
    pow: 50
    skills: { brawl: 70, dodge: 35, climb: 60, jump: 45, swim: 60 }
    weapons: [large club]
    tactics: { plan: [hold back] }
  - name: Marguerite # the reporter
    str: 50
    con: 60
    siz: 50
    dex: 75
    int: 75
    pow: 55
    skills: { dodge: 60, handgun: 55, spot hidden: 65, listen: 50, climb: 50, jump: 55, swim: 45 }
    weapons: [.38 revolver]
  - name: Capt. Roe
    str: 65
    con: 70
    siz: 65
    dex: 60
    int: 60
    pow: 60
    skills: { brawl: 55, dodge: 40, rifle/shotgun: 60, first aid: 45, climb: 50, jump: 40, swim: 55 }
    weapons: [12-gauge shotgun]

scenes:
  # 1. A bell is dredged from the harbour, and the men who raised it start to drown on dry land.
  - title: The salvage crew
    events:
      - { day: 1, hour: 9, loss: mutilated corpse }
      - { day: 3, hour: 20, tome: Ponape Scripture, who: Edith }
  - title: The bonded warehouse
    foes: [{ use: cultist, count: 3 }]
    distance: 10
  - { title: Ashore, rest: 3 weeks, firstAid: true, doctor: true }
  - { title: End of chapter 1, events: [{ endChapter: true }, { recover: 1d6 }] }

  # 2. The foundry that cast it, and what lives under the foundry's churchyard.
  - title: The founder's library
    events:
      - { hour: 14, tome: Cultes des Goules, who: Edith }
      - { hour: 23, loss: corpse rising }
  - title: Under the churchyard
    foes: [ghoul]
    distance: 8
    trigger: phobia # the dark, the dead and the weight of earth
  - { title: The long way south, rest: 6 weeks, firstAid: true, doctor: true }
  - { title: End of chapter 2, events: [{ endChapter: true }, { recover: 1d6 }] }

  # 3. A fishing town that wants its bell back.
  - title: The net lofts
    who: everyone
    pursuers: [{ use: deep one hybrid, count: 3 }]
    lead: 4
    track:
      length: 9
      hazards: [{ at: 5, name: gap between lofts, skill: jump, damage: 1d3 }]
  - { title: A night in the dunes, rest: 12 hours, firstAid: true }
  - title: The tide line
    foes: [{ use: deep one, count: 2 }]
    distance: 15
  - { title: Convalescence, rest: 10 weeks, firstAid: true, doctor: true }
  - title: End of chapter 3
    events:
      - { tome: Ponape Scripture, study: true, who: Edith }
      - { endChapter: true }
      - { recover: 1d10 }

  # 4. A monastery that has kept the other bell silent for six hundred years.
  - title: The chained book
    events:
      - { hour: 10, tome: De Vermis Mysteriis, who: Edith }
      - { hour: 22, name: What the abbot shows them, loss: 1d4, learn: 2, mythos: true }
  - title: The belfry
    foes: [byakhee, { use: cultist, count: 2 }]
    distance: 10
    trigger: both
  - { title: The infirmary, rest: 6 weeks, firstAid: true, doctor: true }
  - { title: End of chapter 4, events: [{ endChapter: true }, { recover: 1d10 }] }

  # 5. Both bells must go back into the sea, at the lowest tide of the year.
  - title: The causeway
    foes: [{ use: deep one, count: 3 }]
    distance: 20
  - title: The unringing
    events:
      - { cast: { name: The Unringing, magicPoints: 8, sanityCost: 1d6 } }
      - { name: What answers, loss: 1d6/1d20, mythos: true }
  - title: Ahead of the tide
    who: everyone
    pursuers: [{ use: deep one, count: 2 }]
    lead: 4
    track:
      length: 8
      hazards: [{ at: 6, name: flooded channel, skill: swim, damage: 1d3 }]
  - { title: Landfall, rest: 1 day, firstAid: true, doctor: true }
  - { title: End of chapter 5, events: [{ endChapter: true }, { recover: 2d6 }] }
