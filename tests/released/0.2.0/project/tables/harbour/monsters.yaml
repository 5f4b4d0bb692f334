title: Monsters
entry: {sections: [attacks]}
columns:
  name: text
  size: {type: choice, of: [Small, Huge]}
  portrait: {type: image, optional: true}
  hits: {type: dice, title: Hit points}
  str: {type: integer, title: STR}
  dex: {type: integer, title: DEX}
  wil: {type: integer, title: WIL}
  bounty: {type: measure, units: {penny: 1, mark: 160}}
  attacks: {type: record, many: true, fields: {name: text, effect: markdown}}
  lore: {type: markdown, optional: true}
rows:
  - name: Kraken
    aliases: [Hafgufa]
    size: Huge
    portrait: kraken.svg
    hits: 9d8+9
    str: 19
    dex: 7
    wil: 12
    bounty: 1,500 marks
    attacks:
      - {name: Crush, effect: "It deals 2d6 to a [[boats/cog]]."}
      - {name: Ink, effect: The sea goes **black**.}
    lore: |
      It sleeps under the shipping lanes for years at a time, and wakes when the herring run. Old
      pilots can tell its mood from the water.

      | Water | Mood |
      |---|---|
      | Still | Asleep |
      | Boiling | Hungry |
  - name: Nixie
    size: Small
    hits: 1d6
    str: 4
    dex: 16
    wil: 14
    bounty: 2000 penny
    attacks: [{name: Song, effect: The helm turns toward the rocks.}]
  - name: Sea wolf
    size: Small
    hits: 3d6
    str: 11
    dex: 12
    wil: 8
    bounty: 13 marks 5 penny
    attacks: [{name: Bite, effect: It deals 1d8.}]
