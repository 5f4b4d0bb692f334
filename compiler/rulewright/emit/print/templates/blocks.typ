// How each kind of block is set. `flow` sets a list of them.

#import "style.typ": *

#let page-of(name) = context link(label(name), [page~#locate(label(name)).page()])

#let paragraph(b) = {
  let body = rich(b.text)
  let depth = b.at("depth", default: 0)
  if depth > 0 {
    body = block(spacing: 0.65em, grid(
      columns: (depth * 1.3em, 1fr),
      column-gutter: 0.4em,
      align(right, text(accent, b.marker)), body,
    ))
  }
  if b.at("quote", default: false) {
    block(width: 100%, fill: stripe, stroke: (left: 1.5pt + gold), inset: 0.7em, body)
  } else if depth > 0 { body } else { par(body) }
}

// A header cannot break across pages, so one that is too tall to repeat is set as ordinary rows.
#let header(repeat, ..cells) = if repeat { (table.header(..cells),) } else { cells.pos() }

// The insets match the figures in measure.py.
#let rules-table(b, spare: 0pt) = {
  set text(size: b.size * 1pt, number-width: "tabular", overhang: false)
  set table.cell(breakable: false)
  let count = b.widths.len()
  let head(body, ..more) = table.cell(
    fill: none, breakable: not b.repeat, ..more, text(weight: "bold", rich(body)),
  )
  let sides = (left: left, center: center, right: right)
  let aligns = b.aligns.map(side => sides.at(side))
  if b.part != "" { block(sticky: true, below: 0.4em, text(faint, style: "italic", b.part)) }
  let first = if b.overs == () { 1 } else { 2 }
  let last = first + b.rows.len() + b.rows.filter(row => "section" in row).len() - 1
  let inset = (x: 0.45em, y: 0.49em)
  let deep = (..inset, bottom: inset.y + spare)
  block(above: 0.7em, below: 0.8em, breakable: not b.whole, table(
    columns: b.widths.map(width => width * 1fr),
    align: aligns,
    inset: if spare == 0pt { inset } else { (_, y) => if y == last { deep } else { inset } },
    stroke: none,
    fill: (_, y) => if calc.even(y - first) { stripe },
    ..header(
      b.repeat,
      ..b.overs.map(over => head(
        over.text, colspan: over.span, align: center + bottom,
        stroke: if over.text != () { (bottom: 0.4pt + gold) },
      )),
      ..b.heads.zip(aligns).map(((body, side)) => head(body, align: side + bottom)),
      table.hline(stroke: 0.8pt + accent),
    ),
    ..for row in b.rows {
      if "section" in row {
        header(row.section.repeat, level: 2, table.cell(
          colspan: count, align: left, fill: band, breakable: not row.section.repeat,
          text(weight: "bold", style: "italic", rich(row.section.text)),
        ))
      }
      let cells = row.cells.map(rich)
      if "label" in row { cells.at(0) = [#anchor(row.label)#cells.at(0)] }
      if "tall" in row { cells.map(cell => table.cell(breakable: true, cell)) } else { cells }
    },
    table.hline(stroke: if spare == 0pt { 0.5pt + gold }),
  ))
}

#let notes(b) = {
  set text(size: b.size * 1pt)
  set par(leading: 0.5em, spacing: 0.65em)
  block(below: 1.4em, for note in b.notes { par(rich(note)) })
}

// Typst cannot tie a block to a table's last row. So that row is made taller by the height of the
// notes, and they are laid over the spare room.
#let noted-table(b) = block(above: 0.7em, below: 1.4em, layout(room => {
  let foot = block(
    width: room.width, fill: white, stroke: (top: 0.5pt + gold),
    inset: (top: 7pt, bottom: 3pt), notes(b.notes),
  )
  let spare = measure(foot).height
  block(below: 0pt, rules-table(b, spare: spare))
  place(dy: -spare, foot)
}))

#let formula(b) = block(
  width: 100%, fill: stripe, inset: (x: 0.7em, y: 0.8em), breakable: not b.whole,
  {
    set text(size: 9pt)
    set par(spacing: 0.7em, leading: 0.5em, hanging-indent: 1em)
    for part in b.parts {
      block(sticky: true, above: 1.1em, text(accent, weight: "bold", smallcaps(part.title)))
      for line in part.lines { par(rich(line)) }
    }
  },
)

#let chart(b) = align(center, layout(room => {
  let picture = image.with(bytes(b.svg), format: "svg", alt: b.title)
  // A tall picture is made narrower, so that it fits on a page.
  let width = calc.min(room.width, 290pt, 100pt * (600pt / measure(picture(width: 100pt)).height))
  block(sticky: true, below: 0.6em, inset: (top: 4pt), text(weight: "bold", words(b.title)))
  picture(width: width)
}))

#let picture(b) = align(center, layout(room => {
  let shown = image.with("docs/" + b.picture, alt: b.description)
  let size = measure(shown())
  shown(width: calc.min(room.width, size.width, size.width * (300pt / size.height)))
}))

#let entry(b) = {
  block(sticky: true, above: 16pt, below: 5pt, {
    anchor(b.at("label", default: ""))
    heading(level: 3, outlined: false, bookmarked: "label" in b, text(size: 13pt, smallcaps(rich(b.text))))
    if b.subtitle != () { block(above: 5pt, text(style: "italic", rich(b.subtitle))) }
  })
  if b.lines == () { return }
  set text(size: 9.5pt)
  set par(spacing: 0.55em, hanging-indent: 1em)
  block(width: 100%, breakable: b.lines.len() > 14, above: 0pt, below: 7pt, inset: (y: 5pt), stroke: (y: 0.7pt + accent), {
    for line in b.lines {
      if "scores" in line {
        block(breakable: false, spacing: 6pt, fill: stripe, inset: 4pt, grid(
          columns: (1fr,) * calc.min(line.scores.len(), 8), align: center, row-gutter: 6pt,
          ..line.scores.map(pair => stack(spacing: 4pt, ..pair.map(rich))),
        ))
      } else { par(rich(line.text)) }
    }
  })
}

#let flow(blocks, gap: 20pt) = for b in blocks {
  if b.kind == "paragraph" {
    paragraph(b)
  } else if b.kind == "table" {
    if "notes" in b { noted-table(b) } else { rules-table(b) }
  } else if b.kind == "notes" {
    notes(b)
  } else if b.kind == "formula" {
    formula(b)
  } else if b.kind == "entry" {
    entry(b)
  } else if b.kind == "picture" {
    picture(b)
  } else if b.kind == "chart" {
    chart(b)
  } else if b.kind == "heading" {
    let listed = not b.at("unlisted", default: false)
    let title = heading(level: 2, outlined: listed, supplement: rich(b.marks), rich(b.text))
    if b.label == "" { title } else [#title#label(b.label)]
  } else if b.kind == "subheading" {
    heading(level: calc.clamp(b.level + 1, 3, 4), outlined: false, rich(b.text))
  } else if b.kind == "rule" {
    line(length: 100%, stroke: 0.5pt + gold)
  } else if b.kind == "caption" {
    block(sticky: true, above: 1.3em, below: 0.3em, {
      text(accent, size: 1.15em, weight: "bold", smallcaps(rich(b.text)))
      if b.to != "" { h(1fr) + text(faint, size: 0.85em, page-of(b.to)) }
    })
  } else if b.kind == "pointer" {
    block(width: 100%, fill: stripe, stroke: (left: 1.5pt + gold), inset: 0.55em, spacing: 0.7em, {
      [See #text(weight: "bold", rich(b.text))]
      if b.to != "" [, #text(accent, page-of(b.to))]
    })
  } else if b.kind == "together" {
    block(breakable: false, above: 1.3em, flow(b.blocks))
  } else if b.kind == "lead" {
    block(sticky: true, flow(b.blocks))
  } else if b.kind == "columns" {
    block(above: 0.7em, columns(2, flow(b.blocks)))
  } else if b.kind == "beside" {
    let sides = b.sides.map(side => flow(side, gap: gap))
    let shares = b.at("shares", default: sides.map(_ => 1)).map(share => share * 1fr)
    let body = if sides.len() == 1 { sides.first() } else {
      grid(columns: shares, column-gutter: gap, ..sides)
    }
    block(width: 100%, breakable: not b.whole, above: gap, body)
  } else if b.kind == "ruling" {
    let title = [#text(gold.darken(30%), b.number) #words(b.title)]
    [#heading(level: 3, outlined: false, bookmarked: false, title)#label(b.label)]
    set par(spacing: 0.65em)
    set text(size: 9.5pt)
    block(sticky: true, par(text(size: 8.5pt, style: "italic", rich(b.about))))
    flow(b.blocks)
  } else {
    panic("no such kind of block: " + b.kind)
  }
}
