# The ghouls have twenty yards of vault to cross, and bullets do them only half damage.
title: Ghouls in the crypt, against revolvers and a shotgun
houseRules: [a friend's death]
style: sensible
distance: 20
sides:
  party:
    - name: Ada
      con: 60
      siz: 60
      dex: 70
      int: 80
      pow: 55
      readied: true
      skills: { brawl: 50, dodge: 55, handgun: 55 }
      weapons: [.38 revolver, medium knife]
      tactics: { fleeAtHp: 3 }
    - name: Harvey
      str: 75
      con: 70
      siz: 75
      int: 55
      readied: true
      skills: { brawl: 65, dodge: 30, rifle/shotgun: 60 }
      weapons: [12-gauge shotgun, { name: gun butt, damage: 1d8+db }]
    - name: Dr. Ali
      con: 55
      siz: 65
      dex: 55
      int: 85
      pow: 70
      skills: { dodge: 35, handgun: 35, first aid: 70 }
      weapons: [.32 revolver]
      tactics:
        plan:
          - { when: allies = 0, do: flee }
  foes:
    - use: ghoul
      count: 2
expect:
  - anyDead.party <= 50%
  - win.party >= 50%
