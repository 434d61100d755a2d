- op: add
  path: /types/shed:index:Finish/enum/-
  value: {name: OILED, value: oiled}
