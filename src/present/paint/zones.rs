//! Zones on the board. Each has its name on it, so that neither its colour nor its pattern has to be known.

use super::palette::{GOLD, INK, MAGIC, ROCK, TEXT};
use super::{AreaStyle, Colour, Element, Mark, Point};
use crate::battle::{Area, Battle, CreatureId, Fighter};
use crate::content::Occasion;
use crate::grid::{Footprint, Ground, Square};

const MIST: Colour = Colour::hex(0xdfe4ea);
const GLASS: Colour = Colour::hex(0x9fd8ff);
const THICKET: Colour = Colour::hex(0x4f8f45);

pub fn zone_marks(battle: &Battle) -> Vec<Mark> {
    battle.areas().iter().flat_map(|area| marks(battle.fighter(CreatureId(0)), area)).collect()
}

fn marks(anyone: Fighter, area: &Area) -> impl Iterator<Item = Mark> + use<> {
    let (squares, has) = (area.patch.squares.to_vec(), |ground| area.patch.grounds.has(ground));
    let mut near = area.bearing(anyone, Occasion::Near).into_iter().map(|it| &anyone.borne(it).spell);
    let (colour, style) = match near.find(|spell| !spell.is_kindly()) {
        _ if has(Ground::Solid) => (ROCK.with_alpha(240), AreaStyle::Solid),
        _ if has(Ground::Clear) => (GLASS.with_alpha(130), AreaStyle::Solid),
        Some(harm) => (Element::of(harm).colour(), AreaStyle::Hatched),
        _ if has(Ground::Fog) || has(Ground::Shelter) => (MIST.with_alpha(110), AreaStyle::Solid),
        _ if has(Ground::Dark) => (INK.with_alpha(90), AreaStyle::Solid),
        _ if has(Ground::Web) => (MIST, AreaStyle::Hatched),
        _ if has(Ground::Difficult) => (THICKET, AreaStyle::Hatched),
        _ if has(Ground::Light) || has(Ground::Dim) => (GOLD, AreaStyle::Rimmed),
        _ => (MAGIC, AreaStyle::Outlined),
    };
    // As far north in it as hides nobody.
    let bodies = Vec::from_iter(anyone.others().chain([anyone]).filter(|it| !it.is_gone()).map(Fighter::footprint));
    let rank = |&it: &Square| (bodies.iter().any(|body| body.steps_to(it.into()) <= 1), it.y);
    let best = squares.iter().map(rank).min();
    let rim = Vec::from_iter(squares.iter().filter(|it| Some(rank(it)) == best));
    let at = rim.get(rim.len() / 2).map(|&&it| Point::centre(Footprint::single(it)).offset(0.0, -0.3));
    let name = at.map(|at| Mark::Label { at, text: area.name(anyone).to_owned(), colour: TEXT });
    let is_hazy = has(Ground::Fog) && style == AreaStyle::Hatched;
    let haze =
        is_hazy.then(|| Mark::Area { squares: squares.clone(), colour: MIST.with_alpha(70), style: AreaStyle::Solid });
    haze.into_iter().chain([Mark::Area { squares, colour, style }]).chain(name)
}
