title: Lamplighters
credit: A game of night work, written to try out playbooks.
types:
  plot:
    type: record
    fields: {name: text, size: {type: integer, default: 6}, filled: {type: integer, default: 0}}
