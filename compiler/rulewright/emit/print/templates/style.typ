// What every document shares: its data, colours and type, and how runs of text are set.
// The data is only ever shown, never evaluated, so `#` and `$` in it stay as they are.

#let data = json(bytes(sys.inputs.data))
#let paper = (a4: "a4", letter: "us-letter").at(sys.inputs.paper)
#let fonts = json(bytes(sys.inputs.fonts))

#let ink = rgb("#1f1b18")
#let accent = rgb("#8a2b1e")
#let gold = rgb("#b8975a")
#let faint = rgb("#6b635b")
#let stripe = rgb("#f4eee1")
#let band = rgb("#e7dbc0")

// A very long word gets places to break, which add no character to the PDF's text.
#let long-word = regex("[^ \n\p{Han}\p{Hiragana}\p{Katakana}]{28,}")
#let words(string) = {
  // Typst would give a tab no width at all.
  let string = string.replace("\t", " ")
  if string.len() < 28 or long-word not in string { return string }
  let cut(word) = word.text.clusters().chunks(4).map(array.join).join("\u{200b}")
  string.replace(long-word, cut).split("\u{200b}").map(text).join(box())
}

// In a document with very many links, each label's page, x and y are given; see printing.py.
#let places = json(bytes(sys.inputs.places))
#let destination(name) = if name in places {
  let (page, x, y) = places.at(name)
  (page: page, x: x * 1pt, y: y * 1pt)
} else { label(name) }

#let page-number(name) = if name in places { places.at(name).first() } else { locate(label(name)).page() }

#let run(item) = if type(item) == str { words(item) } else {
  let body = if "page" in item { context [ (page~#page-number(item.to))] } else { words(item.text) }
  if "mark" in item {
    body = super(typographic: false, size: 0.72em, baseline: -0.32em, text(accent, body))
  }
  if "code" in item { body = text(font: ("DejaVu Sans Mono", ..fonts), size: 0.82em, body) }
  if "bold" in item { body = text(weight: "bold", body) }
  if "italic" in item { body = text(style: "italic", body) }
  if "faint" in item { body = text(faint, body) }
  if "to" in item { body = link(destination(item.to), text(accent, body)) }
  if "url" in item { body = link(item.url, underline(text(accent, body))) }
  body
}

#let rich(runs) = if type(runs) == str { words(runs) } else { for item in runs [#run(item)] }

#let anchor(name) = if name != "" [#metadata(none)#label(name)]

// A running head or foot has room for one line.
#let brief(string, most) = {
  let letters = string.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join() }
}

#let base(body) = {
  set document(title: data.title + ": " + data.label, description: data.credit, date: none)
  set page(paper: paper)
  // Ligatures and hyphenation would change what a search finds, and the language is not known.
  set text(font: fonts, fill: ink, size: 10pt, ligatures: false, hyphenate: false)
  set par(leading: 0.55em, spacing: 0.9em)
  body
}
