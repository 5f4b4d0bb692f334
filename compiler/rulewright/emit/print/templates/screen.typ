// The game master's screen: landscape pages of tables, already packed by screen.py.

#import "blocks.typ": *
#show: base

#set page(
  flipped: true,
  margin: (x: 26pt, top: 42pt, bottom: 30pt),
  header-ascent: 10pt,
  footer-descent: 6pt,
  header: block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 1pt + gold), {
    text(accent, size: 13pt, weight: "bold", smallcaps(brief(data.title, 45)))
    h(1fr)
    text(size: 10pt, smallcaps(data.label))
  }),
  footer: context {
    set text(size: 7pt, fill: faint)
    brief(data.credit, 150)
    h(1fr)
    if data.has_rulings [R marks a ruling in the reference. #h(1em)]
    counter(page).display("1 / 1", both: true)
  },
)
#set columns(gutter: 10pt)
#set text(size: data.size * 1pt)

#for sheet in data.pages {
  page(columns: sheet.columns, flow(sheet.blocks, gap: 10pt))
}
