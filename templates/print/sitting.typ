// A sitting: the games won, a line a game and statistics, then each game's scorecard.

#import "paper.typ": *
#show: paper

#let sitting = content.sitting

#masthead(sitting.title, sitting.occasion)
#heading(level: 2, sitting.heading)
#grid(
  columns: (1fr,) * sitting.tally.len(),
  gutter: 3mm,
  inset: 3mm,
  align: center + top,
  ..sitting.tally.map(row => grid.cell(
    stroke: if row.has_won { 1.6pt } else { hairline },
    fill: if row.has_won { shade },
    stack(spacing: 3mm, text(30pt, weight: "bold")[#row.wins], text(11.5pt, breakable(row.name))),
  )),
)
#align(center, text(12.5pt, breakable(sitting.verdict)))
#table(
  columns: (auto, auto, 1fr, ..(auto,) * (sitting.header.len() - 3)),
  table.header(..sitting.header.map(label), table.hline(stroke: rule)),
  ..sitting.rows.map(row => (..row.map(breakable), table.hline(stroke: hairline))).flatten(),
)
#for stats in sitting.stats {
  heading(level: 2, stats.title)
  table(
    columns: (1fr,) * stats.header.len(),
    table.header(..stats.header.map(label), table.hline(stroke: rule)),
    ..stats.rows.map(((name, ..figures)) => (
      breakable(name),
      ..figures.map(figure => figure.replace(" (", "\n(")),
      table.hline(stroke: hairline),
    )).flatten(),
  )
}

#include "scorecards.typ"
