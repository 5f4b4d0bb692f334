title: Effects
about: What the results of the [[critical_effects|critical effects]] table mean.
columns:
  name: text
  turns_lost:
    type: integer
    minimum: 1
    optional: true
    about: The fewest turns for which the character cannot act.
  description: markdown
rows:
  - name: Death
    description: The character is killed, whatever health remains.
  - name: Severed
    description: The limb is lost.
  - name: Unconscious
    aliases: [UC]
    turns_lost: 1
    description: The character cannot act, and may stay down until someone treats them.
  - name: Progressive damage
    aliases: [PD]
    description: The wound goes on doing damage between turns. The game master says how much.
  - name: Immobile
    description: The limb cannot be moved.
  - name: Stunned
    turns_lost: 1
    description: The character cannot act.
  - name: No effect
    aliases: [N/E]
    description: Nothing happens beyond the hit's damage.
