group_by: attribute
columns: {name: text, attribute: {type: choice, of: [Wits, Sinew, Nerve]}}
rows:
  - {name: Track, attribute: Wits}
  - {name: Read, attribute: Wits}
  - {name: Watch, attribute: Wits}
  - {name: Mend, attribute: Wits}
  - {name: Filch, attribute: Sinew}
  - {name: Creep, attribute: Sinew}
  - {name: Brawl, attribute: Sinew}
  - {name: Smash, attribute: Sinew}
  - {name: Kindle, attribute: Nerve}
  - {name: Order, attribute: Nerve}
  - {name: Mingle, attribute: Nerve}
  - {name: Coax, attribute: Nerve}
