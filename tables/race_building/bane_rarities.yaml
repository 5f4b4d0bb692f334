title: Bane rarities
about: >-
  The easier a [[banes|Bane]] is to find and to learn of, the more points it gives
  back. Multiply its [[disadvantages|cost]] by the figure here, without rounding.
columns:
  name: text
  multiplier: {type: number, minimum: 0}
  research_dc:
    type: integer
    title: Research DC
    optional: true
    about: The check that an enemy makes to learn of the Bane.
  description: markdown
rows:
  - name: Well known
    multiplier: 1.5
    description: It is everywhere, or everyone has heard of it.
  - name: Little known
    multiplier: 1
    research_dc: 10
    description: It is common, but few know what it does.
  - name: Uncommon
    multiplier: 0.75
    research_dc: 15
    description: It is hard to come by, or takes study to discover.
  - name: Rare
    aliases: [Secret]
    multiplier: 0.5
    research_dc: 25
    description: It is very scarce, or a guarded secret.
