title: Ghouls in the crypt
rules: house
style: sensible
sides:
  party:
    - name: Ada
      str: 50
      con: 60
      siz: 60
      dex: 70
      int: 80
      pow: 55
      skills: { brawl: 50, dodge: 55 }
      weapons: [medium knife]
    - name: Harvey
      str: 75
      con: 70
      siz: 75
      dex: 50
      int: 55
      pow: 50
      skills: { brawl: 65, dodge: 30 }
      weapons: [large club]
    - name: Dr. Ali
      str: 50
      con: 55
      siz: 65
      dex: 55
      int: 85
      pow: 70
      skills: { sword: 45, dodge: 35, first aid: 70 }
      weapons: [rapier]
    - name: Ruth
      str: 65
      con: 70
      siz: 60
      dex: 60
      int: 65
      pow: 60
      skills: { axe: 55, dodge: 40 }
      weapons: [hatchet]
  foes:
    - use: ghoul
      count: 2
expect:
  - anyDead.party <= 45%
  - win.party >= 70%
  - rounds < 3
