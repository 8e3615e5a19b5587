//! Odds as a table for the terminal.

use std::io::{self, Write};

use crate::analysis::odds::{Fate, Loss, Odds, Variation};
use crate::battle::{Battle, CreatureId};
use crate::present::narrate::capitalised;
use crate::present::paint::preview::words;

/// The width of a certainty's bar.
const BAR: f64 = 20.0;
/// The most rows for the amounts that one pool may lose, apart from nothing.
const BANDS: i32 = 6;

type Row = (String, f64);

pub fn write(out: &mut impl Write, battle: &Battle, odds: &Odds, title: &str) -> io::Result<()> {
    let heading = words::matchup(odds).map_or(title.to_owned(), |matchup| format!("{title}: {matchup}"));
    let mut sections = vec![(heading, action_rows(odds))];
    for fate in &odds.fates {
        let name = battle.fighter(fate.who).name();
        sections.push((name.to_owned(), state_rows(fate)));
        if fate.pushed > 0.0 || fate.falls > 0.0 {
            let lands = fate.lands.iter().map(|&(at, chance)| (format!("Ends at {at}"), chance));
            let impacts = fate.impacts.iter().map(|(impact, chance)| (words::impact(battle, impact), *chance));
            sections.push((format!("Where {name} lands"), lands.chain(impacts).collect()));
        }
        for loss in fate.losses.iter().flatten().filter(|loss| loss.amounts.iter().any(|&(amount, _)| amount != 0)) {
            sections.push((format!("{} that {name} loses: {:.1} on average", loss.pool, loss.mean), loss_rows(loss)));
        }
    }
    sections.retain(|(_, rows)| !rows.is_empty());

    let labels = sections.iter().flat_map(|(_, rows)| rows).map(|(label, _)| label.chars().count());
    let width = labels.max().unwrap_or(0);
    for (place, (heading, rows)) in sections.iter().enumerate() {
        writeln!(out, "{}{heading}", if place > 0 { "\n" } else { "" })?;
        for (label, chance) in rows {
            let (percent, bar) = (words::percent_to(*chance, 1), "█".repeat((chance * BAR).round() as usize));
            writeln!(out, "{}", format!("  {label:width$}  {percent:>6}  {bar}").trim_end())?;
        }
    }
    let caveats = [words::arithmetic(battle, odds), words::caveats(battle, odds)].concat();
    if caveats.is_empty() { Ok(()) } else { writeln!(out, "\n{}", caveats.join("\n")) }
}

pub fn write_variations(out: &mut impl Write, battle: &Battle, all: &[Variation], who: CreatureId) -> io::Result<()> {
    let names: Vec<_> = all.iter().map(|it| words::variation(battle.fighter(who), it)).collect();
    let Some(width) = names.iter().map(|name| name.chars().count()).max() else { return Ok(()) };
    writeln!(out, "\n  {:width$}     Hit  Mean loss", "")?;
    for (name, it) in names.iter().zip(all) {
        let (hit, mark) = (words::percent_to(it.hit, 1), if it.is_best { "  best" } else { "" });
        writeln!(out, "  {name:width$}  {hit:>6}  {:9.2}{mark}", it.loss)?;
    }
    Ok(())
}

fn action_rows(odds: &Odds) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(journey) = &odds.journey {
        rows.extend(journey.stops.iter().map(|&(at, chance)| (format!("Stopped at {at}"), chance)));
        rows.extend(journey.path.last().map(|end| (format!("Arrives at {end}"), journey.arrives)));
    }
    if odds.subject != odds.actor {
        rows.extend([("Hit".to_owned(), odds.hit), ("Critical".to_owned(), odds.critical)]);
    }
    rows
}

fn state_rows(fate: &Fate) -> Vec<Row> {
    let states = [
        ("Hurt", fate.hurt),
        ("Pushed", fate.pushed),
        ("In the air", fate.flying),
        ("Prone", fate.prone),
        ("Unconscious", fate.unconscious),
        ("Dead", fate.dead),
        ("Out of the fight", fate.out),
    ];
    let states = states.into_iter().chain(fate.conditions.iter().copied()).filter(|&(_, chance)| chance > 0.0);
    states.map(|(label, chance)| (capitalised(label), chance)).collect()
}

/// A hundred amounts would hide the shape, so they go in bands. The JSON has each one.
fn loss_rows(loss: &Loss) -> Vec<Row> {
    let mut some = loss.amounts.iter().map(|&(amount, _)| amount).filter(|&amount| amount != 0);
    let least = some.next().unwrap_or(0);
    let size = (some.next_back().unwrap_or(least) - least) / BANDS + 1;
    let band = |amount: i32| (amount.signum(), (amount - least) / size);
    let row = |amounts: &[(i32, f64)]| match *amounts {
        [(first, _), .., (last, _)] => {
            let sum: f64 = amounts.iter().map(|(_, chance)| chance).sum();
            (format!("{first} to {last}"), sum)
        }
        _ => (amounts[0].0.to_string(), amounts[0].1),
    };
    loss.amounts.chunk_by(|a, b| band(a.0) == band(b.0)).map(row).collect()
}
