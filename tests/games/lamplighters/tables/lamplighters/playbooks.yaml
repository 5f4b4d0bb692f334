columns:
  name: text
  earns: markdown
  composure: integer
  starting: {type: integer, across: actions, default: 0}
  friends: {type: text, many: true}
  veteran: {type: boolean, default: false}
rows:
  - name: Moth
    earns: Mark experience when you got past a danger *unseen*, or came home with a secret.
    composure: 9
    starting: {creep: 2, filch: 1}
    friends: ["Oda, a locksmith", "Pell, a night porter", "Wren, a chimney child", "Ives, a fence"]
  - name: Bellows
    earns: Mark experience when you settled a matter with your fists, or with the threat of them.
    composure: 12
    starting: {brawl: 2, order: 1}
    friends: ["Hob, a prizefighter", "Sal, a bonesetter"]
  - {name: Old Flame, earns: Nothing is new to you., composure: 6, friends: [], veteran: true}
