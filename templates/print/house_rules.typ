// A tournament's rules on one page.

#import "paper.typ": *
#show: paper

#let section(section) = {
  heading(level: 2, section.title)
  if section.facts != () {
    table(
      columns: (1fr, 1fr),
      inset: (y: 0.35em),
      fill: (_, row) => if calc.even(row) { shade },
      ..section.facts.map(((rule, value)) => (rule, strong(value))).flatten()
    )
  }
  for line in section.lines { block(above: 0.62em, below: 0pt, text(0.92em, line)) }
}

#fitted(
  masthead(content.title, content.occasion),
  content.sections.map(section).join(),
  (14pt, 13pt, 12pt, 11pt, 10pt, 9pt, 8pt, 7pt),
)
