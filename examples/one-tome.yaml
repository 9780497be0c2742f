# What one book costs its reader: a first reading, and a full study a year later. Try:
#   cocsim run examples/one-tome.yaml --exact
#   cocsim compare examples/one-tome.yaml --exact --vary "events[0].tome=Ponape Scripture,Necronomicon" --set "events[2].repeat=0"
title: One tome
kind: sanity
investigators:
  - { name: Reader, pow: 60, int: 80 }
events:
  - { day: 1, tome: Necronomicon }
  - { day: 30, endChapter: true }
  - { day: 477, tome: Necronomicon, study: true }
