//! What lighting or dousing something would do to the light.

use crate::app::screens::prelude::*;
use crate::battle::stealth::{DROP_TORCH, TAKE_TORCH};
use crate::battle::{Fighter, Verb};
use crate::rules;

/// A ring on the light that the verb would act on, and the squares that it would brighten or darken.
pub fn marks(who: Fighter, verb: Verb) -> Vec<Mark> {
    let Verb::Own(own, _) = verb else { return Vec::new() };
    let Ok(source) = rules::light_meant(who, own) else { return Vec::new() };
    let ring = Mark::Ring { footprint: source.at, colour: palette::GOLD };
    if own == DROP_TORCH || own == TAKE_TORCH {
        return vec![ring];
    }
    let (map, before) = (who.map(), who.illumination());
    let mut after = before.clone();
    after.sources.iter_mut().filter(|it| it.kind == source.kind).for_each(|it| it.is_lit = !it.is_lit);
    let near = source.at.around(2 * source.feet.squares() as i16).filter(|&at| map.fits(Footprint::single(at)));
    let changed = near.filter(|&at| before.light(before.over(at), false) != after.light(after.over(at), false));
    vec![ring, if source.is_lit { hatched(changed, palette::INK) } else { outlined(changed, palette::GOLD) }]
}
