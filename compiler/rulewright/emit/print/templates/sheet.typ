// A blank sheet: rows of boxed sections, already packed by sheets.py.

#import "style.typ": *
#show: base

#let credit() = credit-within((data.paper.width - 64) * 1pt, 14pt, (7, 6))
#set page(margin: (x: 32pt, top: 30pt, bottom: 38pt), footer: context text(faint, credit()))
#set text(size: sized(9))
#set block(spacing: 5pt)
#set par(leading: 0.55em, spacing: 0.9em)

#let rule = 0.4pt + faint
#let line-height = 15pt
#let caption(string) = text(size: 7.5pt, fill: faint, breakable(string))
// The font's own box is too small for a pencil.
#show "☐": box(width: 11pt, height: 11pt, inset: 0pt, stroke: 0.6pt + faint, baseline: 2pt)

#let labelled(labels, width) = grid(
  // As even rows as the section has room for.
  columns: (1fr,) * calc.ceil(labels.len() / calc.ceil(labels.len() / width)),
  column-gutter: 7pt,
  row-gutter: 4pt,
  ..labels.map(label => grid.cell(
    breakable: false, stroke: (bottom: rule), inset: (bottom: line-height - 2pt), caption(label),
  )),
)

#let ruled(b) = {
  if b.title != "" { block(sticky: true, above: 7pt, below: 3pt, strong(breakable(b.title))) }
  let number(body) = if b.numbered { (body,) } else { () }
  let heads = if b.heads == () { () } else { (..number[], ..b.heads.map(caption)) }
  let line(place, start) = (
    ..number(grid.cell(align: right + horizon, caption(str(place + 1)))),
    ..b.shares.enumerate().map(((column, _)) => grid.cell(
      stroke: (bottom: rule),
      align: horizon,
      box(height: line-height) + if column == 0 { box(baseline: -3pt, breakable(start)) },
    )),
  )
  grid(
    columns: (..number(auto), ..b.shares.map(share => share * 1fr)),
    column-gutter: 5pt,
    ..heads,
    ..b.lines.enumerate().map(pair => line(..pair)).flatten(),
  )
}

#let section(s) = grid.cell(colspan: s.width, stroke: 0.7pt + trim-colour, inset: 6pt, {
  if s.title != "" {
    block(sticky: true, display(11, breakable(s.title)))
  }
  for b in s.blocks { if "labels" in b { labelled(b.labels, s.width) } else { ruled(b) } }
})

#block(below: 9pt, {
  display(18, breakable(data.heading))
  h(1fr)
  text(size: 12pt, smallcaps(breakable(data.title)))
})
#for row in data.rows { grid(columns: (1fr,) * 6, column-gutter: 5pt, ..row.map(section)) }
#context if credit() == none { credit-after() }
