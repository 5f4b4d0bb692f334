// What every document shares: its data, colours and type, and how runs of text are set.
// The data is only ever shown, never evaluated, so `#` and `$` in it stay as they are.

#let data = json(bytes(sys.inputs.data))
#let theme = json(bytes(sys.inputs.theme))
// While blocks are measured, pictures are left unread.
#let measuring = "query" in sys.inputs

// A file for a shop has a bleed, and no links.
#let for-press = not measuring and "bleed" in data
#let bleed = if for-press { data.bleed * 1pt } else { 0pt }

#let accent = rgb(theme.colour)
#let monochrome = theme.colour == "#000000"
#let tint(share) = color.mix((accent, share), (white, 100% - share), space: rgb)
// Reds and browns go with trim-colour and parchment. Any other colour goes with its own tints.
#let warm = {
  let (hue, saturation, ..) = color.hsv(accent).components()
  saturation > 20% and (hue < 50deg or hue > 335deg)
}
#let ink = if monochrome { black } else { rgb("#1f1b18") }
#let faint = if monochrome { luma(80) } else { rgb("#635c55") }
#let trim-colour = if warm { rgb("#b8975a") } else { tint(55%) }
#let stripe = if warm { rgb("#f5efe2") } else { tint(7%) }
#let band = if warm { rgb("#e7dbc0") } else { tint(17%) }

// A font size, in points. A wide font is scaled down: fully in tables, and less in running text.
#let sized(points) = points * calc.sqrt(theme.scale) * 1pt
#let tabular(points) = points * theme.scale * 1pt

// A very long word gets places to break, which add no character to the PDF's text.
#let long-word = regex("[^ \n\p{Han}\p{Hiragana}\p{Katakana}]{28,}")
#let breakable(string) = {
  // Typst would give a tab no width at all.
  let string = string.replace("\t", " ")
  if string.len() < 28 or long-word not in string { return string }
  let cut(word) = word.text.clusters().chunks(4).map(array.join).join("\u{200b}")
  string.replace(long-word, cut).split("\u{200b}").map(text).join(box())
}

// Given the bytes, Typst goes by what a file holds and not by its name, as a browser does.
#let picture(path, ..more) = image(read("docs/" + path, encoding: none), ..more)

#let sized-picture(b, unit) = {
  let size = (width: b.width * unit, height: b.height * unit)
  let alt = b.at("description", default: b.at("text", default: ""))
  if measuring { box(..size) } else if "svg" in b {
    image(bytes(b.svg), format: "svg", alt: alt, ..size)
  } else if alt.trim() == "" {
    // As in a browser, a picture without a description is a decoration.
    pdf.artifact(picture(b.picture, ..size))
  } else { picture(b.picture, alt: alt, ..size) }
}

#let run(item) = {
  if "picture" in item { return box(baseline: 0.15em, sized-picture(item, 1em)) }
  let body = breakable(item.text)
  if "mark" in item {
    body = super(typographic: false, size: 0.7em, baseline: -0.32em, text(accent, body))
  }
  if "code" in item { body = text(font: ("DejaVu Sans Mono", ..theme.text), size: 0.82em, body) }
  if "bold" in item { body = text(weight: "bold", body) }
  if "italic" in item { body = text(style: "italic", body) }
  if "raised" in item { body = super(typographic: false, body) }
  if "lowered" in item { body = sub(typographic: false, body) }
  if "struck" in item { body = strike(body) }
  if "highlighted" in item { body = highlight(fill: accent.lighten(80%), body) }
  if "faint" in item { body = text(faint, body) }
  if "accent" in item { body = text(accent, body) }
  if for-press { return body }
  if "at" in item {
    let (page, x, y) = item.at("at")
    body = link((page: page, x: x * 1pt, y: y * 1pt), body)
  }
  if "url" in item { body = link(item.url, underline(text(accent, body))) }
  body
}

// A function call costs more than setting a few words, and most runs need none.
#let needs-care = regex("\t|[^ \n]{28}")
#let rich(runs) = if type(runs) == str { breakable(runs) } else {
  for item in runs [#if type(item) == str {
    if needs-care in item { breakable(item) } else { item }
  } else if item.len() != 2 or needs-care in item.text {
    run(item)
  } else if "bold" in item {
    text(weight: "bold", item.text)
  } else if "italic" in item {
    text(style: "italic", item.text)
  } else { run(item) }]
}

// A running head or foot takes one line.
#let truncate(string, most) = {
  let letters = string.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join(default: "") }
}

// The whole credit, in the first of the sizes at which it fits the area, or else none. It may hold a
// licence's notice, so it is never cut. Call it within `context`.
#let credit-within(width, height, sizes) = {
  let lines(size) = block(width: width, text(size: size * 1pt, breakable(data.credit.replace("\n", " "))))
  sizes.map(lines).find(one => measure(one).height <= height)
}
// For a credit that fits no margin: it follows the document's last page or row.
#let credit-after() = block(above: 10pt, text(size: 8pt, breakable(data.credit)))

#let display(size, body, fill: accent) = text(
  font: theme.headings, size: size * 1pt, weight: "bold", fill: fill, smallcaps(body),
)

#let ornament(colour, centre) = grid(
  columns: (1fr, auto, 1fr), column-gutter: 6pt, align: horizon,
  line(length: 100%, stroke: 0.7pt + colour),
  rotate(45deg, square(size: 5pt, fill: centre)),
  line(length: 100%, stroke: 0.7pt + colour),
)

// Every line is equally tall in any font, as measure.py takes it to be.
#let typeface(body) = {
  // Ligatures and hyphenation change what a search finds. Only languages with longer words than
  // English are hyphenated, in paragraphs.
  set text(lang: theme.language, region: theme.region)
  set text(font: theme.text, fill: ink, size: sized(10), ligatures: false, hyphenate: false)
  set text(top-edge: 0.68em / calc.sqrt(theme.scale), bottom-edge: "baseline", overhang: false)
  // With simple line breaks, a shorter page number can never make a paragraph taller.
  set par(leading: 0.52em / calc.sqrt(theme.scale), spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: it => it.body
  body
}

#let base(body) = {
  set document(title: data.document_title, description: data.credit, date: none)
  set page(width: data.paper.width * 1pt, height: data.paper.height * 1pt, bleed: bleed)
  typeface(body)
}
