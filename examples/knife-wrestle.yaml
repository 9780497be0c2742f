# Is it worth going for the knife? Compare with --set Ada.tactics.maneuver=none.
title: Wrestling a knife from a larger man
style: sensible
sides:
  party:
    - name: Ada
      str: 55
      con: 60
      siz: 55
      dex: 70
      skills: { brawl: 60, dodge: 45 }
      tactics: { maneuver: disarm }
  foes:
    - name: Docker
      str: 75
      con: 55
      siz: 70
      dex: 45
      skills: { brawl: 40 }
      weapons: [medium knife]
      tactics: { fleeAtHp: 4 }
