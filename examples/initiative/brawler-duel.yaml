# Everyone is rolled afresh for each trial. A brawler has INT 40 to 55 and Brawl 60 to 70; a ruffian has any INT, and Brawl 25 to 70.
title: A brawler against a ruffian
style: sensible
sides:
  party:
    - name: Brawler
      str: 3d6*5
      con: 3d6*5
      siz: (2d6+6)*5
      dex: 3d6*5
      int: (1d4+7)*5
      pow: 3d6*5
      skills: { brawl: 60+(1d3-1)*5 }
      weapons: [small club]
  foes:
    - name: Ruffian
      str: 3d6*5
      con: 3d6*5
      siz: (2d6+6)*5
      dex: 3d6*5
      int: (2d6+6)*5
      pow: 3d6*5
      skills: { brawl: 20+1d10*5 }
      weapons: [small club]
