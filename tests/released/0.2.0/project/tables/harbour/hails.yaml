title: Hails
columns:
  odds: weight
  text: phrase
rows:
  - {id: crew, odds: 3, text: "{2d6} **{hands}** from the {ship_names}"}
  - {id: mixed, odds: 2, text: "{pick(hands, 2)} with {roll(dice('d4')) * 10} marks {{sic}}"}
  - {id: chase, odds: 1, text: "{hails}, fleeing {upper(generate(hails))}"}
  - {id: never, odds: 0, text: "The {ship_names.noun} of the [[ports]]"}
