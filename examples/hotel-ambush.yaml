# Three cultists come through the door of a hotel room at night. Ruth is half asleep, and her revolver is in the trunk.
title: An ambush in the hotel room
houseRules: [a friend's death]
style: sensible
distance: 3
surprise: { by: cultists, notice: [listen, spot hidden] }
sides:
  party:
    - name: Ada
      dex: 70
      int: 80
      con: 60
      siz: 55
      skills: { brawl: 45, dodge: 55, handgun: 55, listen: 60 }
      weapons: [.32 automatic]
    - name: Harvey
      str: 75
      con: 70
      siz: 75
      skills: { brawl: 65, dodge: 30, listen: 35 }
      weapons: [{ name: chair, damage: 1d6+db }]
    - name: Ruth
      dex: 60
      con: 65
      impaired: true
      skills: { brawl: 40, dodge: 40, first aid: 65 }
      weapons: [{ use: .38 revolver, carried: false }]
  cultists:
    - use: cultist
      count: 3
      skills: { stealth: 55 }
      tactics:
        plan:
          - { when: allies = 0, do: flee }
expect:
  - anyDead.party <= 20%
