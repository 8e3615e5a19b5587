//! A first step is worth what it opens: a hold, a fall or a condition that another of its abilities needs.

use super::effects::Weighing;
use super::{Score, percent};
use crate::battle::Fighter;
use crate::content::{ByRules, Circumstance, Criterion, EffectKind, Occasion, Proviso, Shape, Spell, Status, Weapon};

/// In percent: how often the second step follows. It takes another action, and the victim may be free by then.
const FOLLOWS: i32 = 50;

const HELD: Criterion = Criterion::Circumstance(Circumstance::Held);

fn names(proviso: &Proviso, state: Criterion) -> bool {
    !proviso.not && proviso.any.contains(&state)
}

/// Whether the ability is for use on an enemy that it has charmed or enslaved, and this is one.
pub fn is_for_a_thrall(me: Fighter, spell: &Spell, other: Fighter) -> bool {
    let is_so = |status| {
        spell.only.iter().any(|it| names(it, Criterion::Status(status))) && other.rules().has_status(other, status)
    };
    [Status::Charmed, Status::Dominated].into_iter().any(is_so)
        && other.is_active()
        && other.placement().side != me.placement().side
}

impl Weighing<'_> {
    /// The best that it could do to the other only once that is so.
    fn opened_by(self, state: Criterion) -> Score {
        let (me, other) = (self.me, self.other);
        let needs_it = |spell: &Spell| {
            state == HELD && (spell.when == Occasion::Grapples || spell.shape == Shape::Held)
                || spell.when.is_chosen() && spell.only.iter().any(|it| names(it, state))
        };
        let would_do = |it: &Proviso| names(it, state) || other.meets(std::slice::from_ref(it), Some(me));
        let parts = me.creature().magic.parts.iter().filter(|it| it.within.is_none() && !it.is_absent);
        let all = me.powers().map(|(_, it)| it).chain(parts).map(|it| &*it.spell);
        let apt = all.filter(|it| needs_it(it) && it.only.iter().all(would_do) && me.meets(&it.during, Some(other)));
        apt.map(|it| self.once_it_falls(it)).max().unwrap_or(0)
    }

    /// What the states that this ability brings about would open, if it took effect.
    pub fn opened(self, spell: &Spell) -> Score {
        let states = spell.effects.iter().filter(|it| !it.on_self).filter_map(|effect| {
            let state = match effect.kind {
                EffectKind::Hold(_) => HELD,
                EffectKind::Prone => Criterion::Circumstance(Circumstance::Prone),
                EffectKind::Condition(status) => Criterion::Status(status),
                _ => return None,
            };
            let worth = Some(self.opened_by(state)).filter(|&it| it > 0)?;
            (self.applies(effect) && self.hindrance(spell, effect) > 0).then_some(worth)
        });
        percent(states.max().unwrap_or(0), FOLLOWS)
    }

    /// What starting a grapple would open. One with improved grab gets that with its blow.
    pub fn opened_by_a_grapple(self) -> Score {
        let (me, size) = (self.me, self.other.size());
        let grabs = |weapon: &Weapon| match (&weapon.sheet, &me.creature().sheet) {
            (ByRules::D20(it), ByRules::D20(own)) if it.riders.grabs => {
                it.riders.grabs_up_to.map_or(size < me.size() || own.specials.constrict.is_some(), |most| size <= most)
            }
            _ => false,
        };
        if me.weapons().any(|(_, it)| grabs(it)) { 0 } else { percent(self.opened_by(HELD), 100 + FOLLOWS) }
    }
}
