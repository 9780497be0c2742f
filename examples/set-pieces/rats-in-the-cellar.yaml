# Five rat packs. These do not run from the first blow, as the catalogue's do: each scatters when its leader dies.
# Try:
#   cocsim sweep examples/set-pieces/rats-in-the-cellar.yaml --vary 'Rat Pack.count=1..6'
title: Rats in the cellar
style: sensible
sides:
  party:
    - { use: veteran, name: Harvey, weapons: [large club] }
    - { use: detective, name: Ruth, weapons: [torch] }
    - { use: doctor, name: Dr. Ali }
  rats:
    - use: rat pack
      count: 5
      powers:
        - overwhelms
        - name: loses its leader
          about: Each point of damage is one chance in six of killing the leader.
          on: hurt
          if: up and 1d6 <= damage
          do: { exit: fled }
