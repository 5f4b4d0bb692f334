// One volume of a game's book: its covers, the pages that pages.py has filled, and blank sheets.

#import "blocks.typ": *
#import "blank.typ": blank-sheet
#show: base

#let paper = data.paper
#let unit = calc.min(paper.width, paper.height * 0.78) / 595
#set page(header-ascent: 10pt, footer-descent: 9pt, margin: (
  inside: paper.inside * 1pt,
  outside: (paper.width - paper.text_width - paper.inside) * 1pt,
  y: paper.margin * 1pt,
))

#let title-block(fill, trim) = align(center, {
  let longest = calc.max(..data.title.split().map(word => word.clusters().len()), 1)
  let size = calc.min(56, 620 / longest, 330 / calc.sqrt(data.title.clusters().len() + 1))
  par(leading: 0.3 * size * unit * 1pt, display(size * unit, fill: fill, breakable(truncate(data.title, 300))))
  block(width: 55%, spacing: 22pt * unit, ornament(trim, trim))
  set text(fill: fill, size: 14pt * calc.sqrt(unit))
  if data.volume != "" { block(below: 14pt, text(tracking: 2pt, smallcaps(data.volume))) }
  // The title page has the credit too, however long it is.
  set text(style: "italic")
  let sizes = (14, 11, 9).map(size => size * calc.sqrt(unit))
  layout(area => credit-within(area.width, 62pt * unit, sizes))
})

#let cover(..more, body) = page(margin: 0pt, fill: if not (monochrome or for-press) { accent }, ..more, body)
#let finished(b) = cover(place(center + horizon, sized-picture(b, 1pt)))
#let logo = if data.logo != none { align(center, sized-picture(data.logo, 1pt)) }

#if "front" in data.covers { finished(data.covers.front) } else if data.has_cover and for-press {
  // A shop prints the cover apart, and the inside opens with a title page.
  page({
    block(height: 75%, width: 100%, align(horizon, title-block(accent, trim-colour)))
    place(bottom + center, logo)
  })
} else if data.has_cover {
  let (letters, trim) = if monochrome { (black, black) } else { (white, band) }
  let plate = title-block(letters, trim)
  cover(if "art" in data.covers {
    let art = data.covers.art
    block(height: art.shown * 1pt, width: 100%, clip: true, place(center + horizon, sized-picture(art, 1pt)))
    block(height: 1fr, width: 100%, inset: (x: 50pt * unit), stroke: (top: 2pt + trim), align(horizon, plate))
    place(bottom + right, dx: -14pt * unit, dy: -14pt * unit, scale(55%, reflow: true, logo))
  } else {
    for (inset, weight) in ((26pt, 1.6pt), (32pt, 0.5pt)) {
      let size = (width: 100% - 2 * inset * unit, height: 100% - 2 * inset * unit)
      place(center + horizon, rect(..size, stroke: weight + trim))
    }
    block(height: 82%, width: 100%, inset: (x: 70pt * unit), align(horizon, plate))
    place(bottom + center, dy: -60pt * unit, logo)
  })
}

#let title = truncate(data.title, int(40 * unit))
// The outer and inner text swap sides between left and right pages.
#let mirrored(number, outer, inner) = {
  let sides = if calc.even(number) { (outer, inner) } else { (inner, outer) }
  sides.join(h(1fr))
}
#let foot(number, fitted) = {
  let even = calc.even(number)
  let credit = {
    set text(faint)
    set align(if even { right } else { left })
    fitted
  }
  let folio = align(if even { left } else { right }, display(10, str(number)))
  let (columns, cells) = if even { ((30pt, 1fr), (folio, credit)) } else { ((1fr, 30pt), (credit, folio)) }
  grid(columns: columns, align: horizon, ..cells)
}

// The credit is fitted once: measuring it on each page takes a seventh of a book's time.
#context {
  let credit = credit-within((paper.text_width - 30) * 1pt, 12pt, (7, 6))
  for (number, head, bare, frames: some) in data.pages {
    page(
      header: if head != "" {
        set text(size: 8.5pt, fill: faint, tracking: 0.4pt)
        block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 0.4pt + trim-colour), smallcaps(
          mirrored(number, text(accent, truncate(head, int(50 * unit))), text(title)),
        ))
      },
      footer: if not bare { foot(number, credit) },
      frames(some),
    )
  }
  for sheet in data.sheets {
    let size = (paper.text_width * 1pt, (paper.height - 2 * paper.margin) * 1pt)
    page(footer: context foot(here().page(), credit), blank-sheet(sheet, ..size))
  }
}
#if "back" in data.covers { finished(data.covers.back) }
// Each leaf has two pages.
#if for-press { pagebreak(to: "odd", weak: true) }
