columns:
  name: text
  playbook: {type: ref, to: playbooks}
  rank: {type: integer, default: 1}
  text: markdown
rows:
  - {name: Soft tread, playbook: moth, text: "No floor creaks under you. Take **one more die** when you creep indoors."}
  - {name: Second storey, playbook: moth, text: "You climb brick as others climb stairs, even with a full load on your back."}
  - {name: Snuffer, playbook: moth, text: "Take 1 stress to put out every flame in the room. You can still see, for as long as you hold your breath."}
  - {name: Borrowed face, playbook: moth, text: "In a servant's coat you are never asked your business, until you do what no servant would."}
  - {name: Way out, playbook: moth, text: "Once in a night, name a door, drain or skylight that you left open earlier. It is there."}
  - {name: Light fingers, playbook: moth, text: "What you take is not missed before the next bell."}
  - {name: Dust and wings, playbook: moth, rank: 2, text: "Take 2 stress to come apart into moths for a few breaths. Whatever you carry stays behind."}
  - {name: Iron jaw, playbook: bellows, text: "The first blow of any fight does you no harm."}
  - {name: Roar, playbook: bellows, text: "When you give an order at the top of your voice, those who fear you obey before they think."}
