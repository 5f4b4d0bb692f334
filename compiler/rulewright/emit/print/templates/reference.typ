// A game's reference: a title page with the contents, then each part from a new page.

#import "blocks.typ": *
#show: base

#let ornament = grid(
  columns: (1fr, auto, 1fr), column-gutter: 6pt, align: horizon,
  line(length: 100%, stroke: 0.7pt + gold),
  rotate(45deg, square(size: 5pt, fill: accent)),
  line(length: 100%, stroke: 0.7pt + gold),
)

// 490pt of text on either paper, so that the tables fit both alike.
#let side = (if paper == "a4" { 210mm } else { 8.5in } - 490pt) / 2
#let foot(part) = context {
  set text(size: 8.5pt, fill: faint)
  line(length: 100%, stroke: 0.4pt + gold)
  v(-0.3em)
  smallcaps[#brief(data.title, 45) · #part]
  h(1fr)
  text(accent, size: 10pt, weight: "bold", counter(page).display())
}
#set page(margin: (x: side, top: 50pt, bottom: 62pt))
#set columns(gutter: 20pt)

#show heading: set text(fill: accent, weight: "bold")
#show heading.where(level: 1): it => block(width: 100%, below: 16pt, {
  align(center, text(size: 26pt, tracking: 0.5pt, smallcaps(it.body)))
  v(-6pt)
  ornament
})
#show heading.where(level: 2): it => block(
  width: 100%, sticky: true, above: 20pt, below: 8pt,
  inset: (bottom: 4pt), stroke: (bottom: 0.9pt + gold),
  text(size: 15pt, smallcaps(it.body)) + text(size: 11pt, weight: "regular", it.supplement),
)
#show heading.where(level: 3): set text(size: 11.5pt)
#show heading.where(level: 3): set block(above: 14pt, below: 6pt)
#show heading.where(level: 4): set text(size: 10pt, style: "italic")

#anchor("game")
#context [#metadata(places.keys().map(name => {
  let at = locate(label(name)).position()
  (name, (at.page, at.x.pt(), at.y.pt()))
}).to-dict())<places>]
#v(36pt)
#align(center, {
  let size = if data.title.len() > 40 { 24pt } else { 42pt }
  par(leading: 0.35em, text(accent, size: size, weight: "bold", smallcaps(words(data.title))))
  block(width: 60%, spacing: 16pt, ornament)
  text(size: 13pt, tracking: 2pt, smallcaps(data.label))
  if data.credit != "" { block(above: 12pt, text(size: 11pt, style: "italic", words(data.credit))) }
})
#pad(x: 50pt, top: 14pt, bottom: 18pt, {
  set text(size: 11pt)
  set align(center)
  flow(data.about)
})

// Typst's own entry glues an invisible character to the page number, which then clings to that
// digit wherever it is copied from the PDF.
#show outline.entry: it => {
  let part = it.level == 1
  let dots = box(width: 1fr, if not part { text(gold, repeat(gap: 0.25em)[.]) })
  set text(accent, weight: "bold", size: 11pt) if part
  block(
    above: if part { 1.3em } else { 0.6em }, below: 0.6em, sticky: part,
    inset: (left: if part { 0em } else { 0.9em }),
    link(it.element.location())[#it.body() #dots #it.page()],
  )
}
#block(sticky: true, text(accent, size: 15pt, weight: "bold", smallcaps[Contents]))
#context {
  // Typst fills one column before the next, so two are evened out by giving them a height.
  let contents = outline(title: none, depth: 2)
  let tall = measure(contents, width: 235pt).height / 2 + 30pt
  if tall < 520pt { block(height: tall, breakable: false, columns(2, contents)) } else {
    columns(2, contents)
  }
}

#v(1fr)
#text(size: 8.5pt, fill: faint)[
  In a table, — means that a column does not apply, and _unknown_ that the source does not say.
  A raised letter leads to a note beneath the table.
  #if data.has_rulings [A raised R and number leads to a ruling.]
]

#for part in data.parts {
  set page(columns: part.columns, footer: foot(part.title))
  let title = [#heading(level: 1, part.title)#label(part.label)]
  if part.columns > 1 { place(top, float: true, scope: "parent", clearance: 16pt, title) } else {
    title
  }
  flow(part.blocks)
}
