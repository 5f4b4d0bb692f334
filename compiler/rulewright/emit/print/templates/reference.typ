// One volume of a game's book: a cover, and pages that pages.py has filled.

#import "blocks.typ": *
#show: base

#let paper = data.paper
#let unit = paper.width / 595

#let title-block(fill, trim) = align(center, {
  let longest = calc.max(..data.title.split().map(word => word.clusters().len()), 1)
  let size = calc.min(56, 620 / longest, 330 / calc.sqrt(data.title.clusters().len() + 1))
  par(leading: 0.3 * size * unit * 1pt, display(size * unit, fill: fill, breakable(truncate(data.title, 300))))
  block(width: 55%, spacing: 22pt * unit, ornament(trim, trim))
  set text(fill: fill, size: 14pt * calc.sqrt(unit))
  if data.cover.volume != "" { block(below: 14pt, text(tracking: 2pt, smallcaps(data.cover.volume))) }
  // The title page has the credit too, however long it is.
  set text(style: "italic")
  let sizes = (14, 11, 9).map(size => size * calc.sqrt(unit))
  layout(area => credit-within(area.width, 62pt * unit, sizes))
})

#if data.cover != none {
  let cover = data.cover
  let (ground, letters, trim) = if monochrome { (white, black, black) } else { (accent, white, band) }
  page(margin: 0pt, fill: if not monochrome { ground }, {
    let plate = title-block(letters, trim)
    if "picture" in cover {
      // The picture fills the page above the title. A wide one is shown whole.
      let height = calc.min(paper.width / cover.shape, paper.height * 0.72) * 1pt
      block(height: height, width: 100%, clip: true, {
        picture(cover.picture, alt: data.title, width: 100%, height: height, fit: "cover")
      })
      block(height: 1fr, width: 100%, inset: (x: 50pt * unit), stroke: (top: 2pt + trim), align(horizon, plate))
    } else {
      for (inset, weight) in ((26pt, 1.6pt), (32pt, 0.5pt)) {
        let size = (width: 100% - 2 * inset * unit, height: 100% - 2 * inset * unit)
        place(center + horizon, rect(..size, stroke: weight + trim))
      }
      block(height: 82%, width: 100%, inset: (x: 70pt * unit), align(horizon, plate))
    }
  })
}

#let title = truncate(data.title, int(40 * unit))
// The outer and inner text swap sides between left and right pages.
#let mirrored(number, outer, inner) = {
  let sides = if calc.even(number) { (outer, inner) } else { (inner, outer) }
  sides.join(h(1fr))
}
#let foot(number) = context {
  let even = calc.even(number)
  let credit = {
    set text(faint)
    set align(if even { right } else { left })
    credit-within((paper.text_width - 30) * 1pt, 13pt, (7, 6))
  }
  let folio = align(if even { left } else { right }, display(10, str(number)))
  let (columns, cells) = if even { ((30pt, 1fr), (folio, credit)) } else { ((1fr, 30pt), (credit, folio)) }
  grid(columns: columns, align: horizon, ..cells)
}
#set page(header-ascent: 10pt, footer-descent: 9pt, margin: (
  inside: paper.inside * 1pt,
  outside: (paper.width - paper.text_width - paper.inside) * 1pt,
  y: paper.margin * 1pt,
))

#for (number, head, frames: some) in data.pages {
  page(
    header: if head != "" {
      set text(size: 8.5pt, fill: faint, tracking: 0.4pt)
      block(width: 100%, inset: (bottom: 4pt), stroke: (bottom: 0.4pt + trim-colour), smallcaps(
        mirrored(number, text(accent, truncate(head, int(50 * unit))), text(title)),
      ))
    },
    footer: foot(number),
    frames(some),
  )
}
