// How each kind of block is drawn. None has space around it but its `above`, since pages.py
// adds their heights up.

#import "style.typ": *

#let paragraph(b, more: ()) = {
  set text(size: sized(b.size))
  set text(style: "italic") if "italic" in b
  set text(hyphenate: true) if theme.language != "en" and "centred" not in b and "hangs" not in b
  let runs = rich(b.text + more)
  if "centred" in b and "depth" not in b {
    align(center, par(runs))
  } else if "depth" in b {
    block(width: 100%, inset: (left: b.depth * 1.3em), {
      if not measuring and b.at("marker", default: "") != "" {
        place(dx: -3.45em, block(width: 3em, align(right, text(accent, b.marker))))
      }
      par(runs)
    })
  } else if "hangs" in b and "continued" in b {
    pad(left: 1em, par(runs))
  } else {
    par(hanging-indent: if "hangs" in b { 1em } else { 0em }, runs)
  }
}

#let title(b) = {
  let level = b.level
  let bookmarked = b.at("bookmarked", default: level in (1, 2, "caption", "name"))
  let styled-heading(style) = {
    let marks = text(size: 10pt, weight: "regular", rich(b.at("marks", default: ())))
    heading(level: b.at("rank", default: if level == "caption" { 1 } else { 2 }), bookmarked: bookmarked, supplement: marks, style(rich(b.text)))
  }
  show heading: it => it.body + it.supplement
  set par(leading: 0.4em)
  let ruled(weight, colour, body) = block(
    width: 100%, inset: (bottom: 3.5pt), stroke: (bottom: weight + colour), body,
  )
  let bold(size, ..more) = text.with(font: theme.headings, size: size, weight: "bold", ..more)
  if level == 1 {
    align(center, {
      if b.at("kicker", default: "") != "" {
        block(below: 9pt, text(faint, size: 9.5pt, tracking: 1.5pt, smallcaps(b.kicker)))
      }
      styled-heading(display.with(if "role" in b { 30 } else { 24 }))
      block(above: 9pt, inset: (bottom: 4pt), ornament(trim-colour, accent))
    })
  } else if level == 2 {
    ruled(0.9pt, trim-colour, styled-heading(display.with(15)))
  } else if level == 3 {
    styled-heading(display.with(12))
  } else if level == 4 {
    styled-heading(bold(b.size * 1.05pt, fill: accent))
  } else if level == "name" {
    styled-heading(display.with(13))
  } else if level == "caption" {
    styled-heading(display.with(11, fill: ink))
  } else if level == "rule" {
    styled-heading(display.with(10.5))
  } else if level == "section" {
    ruled(0.5pt, accent, styled-heading(display.with(10)))
  } else {
    align(center, styled-heading(bold(9pt)))
  }
}

// The insets match the figures in measure.py.
#let cell-inset(size) = (x: 0.45pt * size, top: 0.37pt * size, bottom: 0.4pt * size)

#let cell(b) = block(inset: cell-inset(b.size), text(size: tabular(b.size), rich(b.text)))
#let section-title(b) = text(weight: "bold", style: "italic", rich(b.text))

// Raised marks hang beside a figure, so that they do not push it out of line.
#let hanging-marks(runs, max-overhang) = {
  rich(runs)
  let marks = runs.filter(item => type(item) != str and "mark" in item)
  if marks != () { context h(-calc.min(measure(rich(marks)).width, max-overhang)) }
}

#let rules-table(b, rows) = {
  set text(size: tabular(b.size))
  let sides = (left: left, center: center, right: right, figures: right)
  let inset = cell-inset(b.size)
  let more = b.at("padding", default: 0) * 0.5pt
  let head(body, ..given) = table.cell(
    fill: none, inset: (..inset, x: inset.x * if given.at("align").x == center { 0.4 } else { 1 }),
    ..given, text(weight: "bold", rich(body)),
  )
  let usual = (x: inset.x, top: inset.top + more, bottom: inset.bottom + more)
  let styled(runs, n) = if b.aligns.at(n) == "left" or runs == () { rich(runs) } else {
    let is-gap = type(runs.first()) != str and "faint" in runs.first()
    let body = hanging-marks(runs, b.indents.at(n) * 1pt + inset.x)
    if is-gap and b.aligns.at(n) == "figures" { table.cell(align: center, inset: usual, body) } else { body }
  }
  // Most cells are short strings, and calling no function for those saves much time and memory.
  let cells(row) = if "plain" in row { row.cells } else {
    for (n, runs) in row.cells.enumerate() {
      let body = if type(runs) == str { runs } else { styled(runs, n) }
      let shade = if "shades" in row { row.shades.at(n) } else { 0 }
      (if shade == 0 { body } else { table.cell(fill: tint(shade * if monochrome { 30% } else { 46% }), body) },)
    }
  }
  let first = int(b.spanners != ()) + int(b.heads != ())
  let striped = (calc.even(first), calc.odd(first))
  table(
    columns: b.widths.map(width => width * 1fr),
    align: b.aligns.map(side => sides.at(side)),
    inset: b.indents.map(indent => (..usual, right: inset.x + indent * 1pt)),
    stroke: none,
    fill: if rows.any(row => "shades" in row) { none } else {
      let colours = striped.map(on => if on { stripe })
      (_, y) => colours.at(calc.rem(y, 2))
    },
    ..if first > 0 {
      (table.header(
        ..b.spanners.map(spanner => head(
          spanner.text, colspan: spanner.span, align: center + bottom,
          stroke: if spanner.text != () { (bottom: 0.4pt + trim-colour) },
        )),
        ..b.heads.zip(b.aligns).map(((body, side)) => head(
          body, align: bottom + if side == "figures" { center } else { sides.at(side) },
        )),
      ),)
    },
    table.hline(stroke: 0.8pt + accent),
    ..for row in rows {
      if row.kind == "section" {
        (table.cell(colspan: b.widths.len(), align: left, fill: band, inset: inset, section-title(row)),)
        for inner in row.blocks { cells(inner) }
      } else if row.kind == "row" { cells(row) }
    },
    table.hline(stroke: 0.5pt + trim-colour),
  )
}

#let halves(b) = {
  let rows = b.blocks.map(pair => pair.rows).sum(default: ())
  let half = b.blocks.len()
  grid(
    columns: (1fr, 1fr), column-gutter: 8pt,
    rules-table(b, rows.slice(0, half)), rules-table(b, rows.slice(half)),
  )
}

#let scores(b) = block(inset: (y: 4pt), stroke: (y: 0.4pt + trim-colour), {
  set text(size: sized(b.size))
  grid(
    columns: (1fr,) * b.scores.len(), align: center,
    ..b.scores.map(pair => stack(spacing: 4.5pt, ..pair.map(rich))),
  )
})

#let stat(b) = block(inset: (bottom: 3.5pt), stroke: (bottom: 0.4pt + band), {
  set text(size: sized(b.size))
  grid(
    columns: (auto, 1fr), column-gutter: 5pt, align: (left, right),
    text(accent, weight: "bold", breakable(b.name)), rich(b.text),
  )
})

// A line of the contents.
#let toc-entry(b) = if "part" in b {
  block(width: 100%, inset: (bottom: 3.5pt), stroke: (bottom: 0.5pt + trim-colour), {
    display(12, fill: ink, par[#rich(b.text) #h(1fr) #rich(b.page)])
  })
} else {
  set text(size: sized(9.5))
  set text(accent, weight: "bold", size: sized(10.5)) if b.level == 1
  let dots = box(width: 1fr, text(trim-colour, weight: "regular", repeat(gap: 0.25em)[.]))
  pad(left: (b.level - 1) * 9pt, par[#rich(b.text) #dots~#rich(b.page)])
}

#let borders = (
  stats: (fill: if not monochrome { stripe }, stroke: (y: 1.6pt + accent)),
  rule: (stroke: 0.6pt + trim-colour, radius: 2pt),
  quote: (fill: if not monochrome { stripe }, stroke: (left: 1.8pt + trim-colour)),
)

#let draw(b) = {
  let children() = for inner in b.blocks {
    block(width: 100%, above: inner.at("above", default: 0) * 1pt, draw(inner))
  }
  let kind = b.kind
  if kind == "paragraph" {
    paragraph(b)
  } else if kind == "cell" {
    cell(b)
  } else if kind == "table" {
    rules-table(b, b.blocks)
  } else if kind == "halves" {
    halves(b)
  } else if kind == "section" {
    block(inset: cell-inset(b.size), text(size: tabular(b.size), section-title(b)))
  } else if kind == "heading" {
    title(b)
  } else if kind == "split-paragraph" {
    if b.blocks != () {
      paragraph(b.blocks.first(), more: b.blocks.slice(1).map(p => p.text).sum(default: ()))
    }
  } else if kind == "column" {
    children()
  } else if kind == "bordered" {
    block(width: 100%, inset: (x: 7pt, top: 8pt, bottom: 8.5pt), ..borders.at(b.style), children())
  } else if kind == "scores" {
    scores(b)
  } else if kind == "stat" {
    stat(b)
  } else if kind == "toc-entry" {
    toc-entry(b)
  } else if kind == "picture" {
    align(center, block(sized-picture(b, 1pt)))
  } else if kind == "divider" {
    polygon(fill: accent, (0pt, 0pt), (100%, 0.7pt), (0pt, 1.4pt))
  } else if kind == "note-rule" {
    line(length: 60pt, stroke: 0.5pt + trim-colour)
  } else if kind == "rule" {
    align(center, block(width: 40%, ornament(trim-colour, trim-colour)))
  } else if kind != "nothing" {
    panic("no such kind of block: " + kind)
  }
}

#let column(width, blocks) = block(
  width: width * 1pt, breakable: false, draw((kind: "column", blocks: blocks)),
)

// Columns at the positions that Python has computed.
#let frames(some) = for f in some {
  place(top + left, dx: f.x * 1pt, dy: f.y * 1pt, column(f.width, f.blocks))
}
