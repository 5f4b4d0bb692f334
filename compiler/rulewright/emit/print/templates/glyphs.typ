// Finds the characters that no font has: they come out in the very shape of one that none can have.

#set text(font: json(bytes(sys.inputs.fonts)), size: 100pt)
#let shape(character) = (
  measure(text(top-edge: "bounds", bottom-edge: "baseline", character)),
  measure(text(top-edge: "baseline", bottom-edge: "bounds", character)),
)
#context {
  let absent = shape("\u{10fffd}")
  [#metadata(json(bytes(sys.inputs.characters)).filter(c => shape(c) == absent)) <missing>]
}
