//! `templates`: a spell's range, and the limit on the Hit Dice that it falls on.

use crate::rules::common::aim as templates;
use crate::rules::common::aim::Aimer;
use crate::rules::common::dividing;
use crate::rules::d20::prelude::*;

pub fn is_area(caster: Caster) -> bool {
    templates::is_area(caster.shape())
}

pub fn kind(caster: Caster) -> AimKind {
    let (who, spell) = (caster.bearer, caster.spell);
    Aimer { who, spell, shape: caster.shape(), range: caster::range(caster), is_harmful: false }.kind()
}

pub fn aimer(caster: Caster) -> Aimer {
    let (who, spell) = (caster.bearer, caster.spell);
    let hand = super::succor::hand(caster);
    Aimer {
        who,
        spell,
        shape: hand.map_or(caster.shape(), |_| Shape::Target),
        range: hand.unwrap_or_else(|| caster::range(caster)),
        is_harmful: resisting::is_unwilling(caster, who),
    }
}

/// Its rays or its missiles.
pub fn shots(caster: Caster) -> i32 {
    caster.rays().max(dividing::missiles(caster.spell, caster.level()))
}

pub fn division(caster: Caster) -> Option<Division> {
    dividing::of(caster.shape(), shots(caster), caster.spell.targets.map(|most| most.at(caster.level())))
}

/// Whom it would fall on if cast from `from`, in the order that they are dealt with.
pub fn targets(caster: Caster, from: Footprint, aim: &Aim) -> Result<Vec<Target>, Refusal> {
    let (me, aimer) = (caster.bearer, aimer(caster));
    let mut targets = dividing::caught(aimer, from, aim, division(caster))?;
    require(
        !caster.spell.d20().needs_flame || scorching::flame_at(caster, aim).is_some(),
        "No torch or lamp burns there.",
    )?;
    let is_stopped_by_water = me.has_deep_water() && matches!(caster.shape(), Shape::Ray | Shape::Touch);
    for &target in aim.creatures().iter().filter(|&&it| is_stopped_by_water && it != me.id) {
        underwater::reaches(me, from, Some(target), me.other(target).footprint())?;
    }
    let spared = targets.extract_if(.., |it| tally::spares(caster.borne(), me.other(it.who))).count();
    require(is_area(caster) || spared == 0 || !targets.is_empty(), "It works on that creature no more.")?;
    let targets = by_hit_dice(caster, from, targets);
    let is_single = !is_area(caster) && caster.spell.hit_dice.is_some();
    require(!is_single || !targets.is_empty(), "The target has too many Hit Dice.")?;
    Ok(aimer.in_order(from, aimer.nearest(from, targets, caster.level())))
}

/// The weakest, as far as its limit on Hit Dice goes.
pub fn by_hit_dice(caster: Caster, from: Footprint, mut targets: Vec<Target>) -> Vec<Target> {
    if let Some(limit) = caster.spell.hit_dice {
        let (me, aimer) = (caster.bearer, aimer(caster));
        let mut left = caster.sized(limit.at(caster.level()));
        let hit_dice = |target: &Target| me.other(target.who).creature().hit_dice;
        if is_area(caster) {
            let open = |other: Fighter| other.is_active() && resisting::proof(caster, other).is_none();
            targets.retain(|target| open(me.other(target.who)));
        }
        targets.sort_by_key(|target| (hit_dice(target), aimer.apart(from, target)));
        targets.retain(|target| {
            left -= hit_dice(target);
            left >= 0
        });
    }
    targets
}

pub fn affected(who: Fighter, action: &Action) -> Affected {
    let Verb::Cast(spell) = action.verb else { return templates::its_target(action) };
    let caster = Caster::new(who, spell);
    aimer(caster).affected(&action.aim, &targets(caster, who.footprint(), &action.aim).unwrap_or_default())
}
