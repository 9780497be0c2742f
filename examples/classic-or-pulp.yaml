# The same fight two ways: cocsim compare classic-or-pulp.yaml --vary rules=rulebook,pulp
title: The sorcerer on the pier
rules: rulebook
style: sensible
distance: 10
sides:
  party:
    - name: Jack
      str: 70
      con: 70
      siz: 70
      dex: 60
      luck: 65
      skills: { brawl: 65, dodge: 40 }
      weapons: [machete]
    - name: Vera
      con: 60
      dex: 75
      int: 75
      pow: 65
      luck: 60
      skills: { brawl: 35, dodge: 55, handgun: 65 }
      weapons: [.45 automatic]
  foes:
    - name: Sorcerer
      con: 45
      dex: 40
      pow: 80
      san: 0
      fearless: true
      skills: { brawl: 30, dodge: 30 }
      weapons: [small knife]
      spells: [{ use: shrivelling, points: 8 }]
      tactics:
        defend: dodge
        dive: true
        plan:
          - { when: mp >= 8, do: cast shrivelling }
          - { when: allies = 0, do: flee }
    - use: deep one
      count: 2
