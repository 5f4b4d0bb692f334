// The game master's screen: landscape pages of tables, already packed by screen.py.

#import "blocks.typ": *
#show: base

// The figures match those in screen.py.
#let (side, top-side) = ((data.paper.height - 740) / 2, (data.paper.width - 520) / 2 + 7)
#set page(
  flipped: true,
  margin: (x: side * 1pt, top: top-side * 1pt, bottom: (top-side - 14) * 1pt),
  header-ascent: 10pt,
  footer-descent: 6pt,
  header: block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 1pt + trim-colour), {
    display(13, truncate(data.title, 45))
    h(1fr)
    text(size: 10pt, smallcaps(data.label))
  }),
)

#let credit() = credit-within(600pt, 13pt, (7, 6))

#for sheet in data.pages {
  let foot = {
    set text(size: 7pt, fill: faint)
    context box(credit())
    h(1fr)
    if data.legend != "" [#data.legend #h(1em)]
    sheet.folio
  }
  let whole = block(width: 740pt / sheet.scale, height: 520pt / sheet.scale, frames(sheet.frames))
  page(footer: foot, scale(sheet.scale * 100%, reflow: true, whole))
}
#context if credit() == none { credit-after() }
