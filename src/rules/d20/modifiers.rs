//! `stacking`: what its effects and the abilities that work always come to, for one of a creature's numbers.

use super::prelude::*;

/// One thing that is added to a number.
#[derive(Clone, Copy, PartialEq)]
pub struct Bonus {
    pub why: Word,
    /// Of those with one kind only the best bonus and the worst penalty count.
    pub kind: Kind,
    pub value: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Typed(Word),
    /// It fails to stack only with the same from an ability of the same name.
    Untyped(Word, Affects),
}

pub const ENHANCEMENT: Kind = Kind::Typed("enhancement");

/// One roll or figure of one creature's.
#[derive(Clone, Copy)]
pub struct Number<'a, 'w> {
    pub who: Fighter<'w>,
    /// All the names that it goes by, such as Will and saves against fear.
    pub names: &'a [Affects],
    /// The other party to an attack or a save.
    pub other: Option<Fighter<'w>>,
    pub weapon: Option<WeaponId>,
}

pub fn total(who: Fighter, affects: Affects) -> i32 {
    total_with(who, effects::all(who), affects)
}

/// The same, for a caller that has its effects at hand: finding them is most of the cost.
pub fn total_with(who: Fighter, effects: &[Effect], affects: Affects) -> i32 {
    let number = Number::of(who, std::slice::from_ref(&affects));
    if number.is_plain(effects) { 0 } else { number.stack().iter().map(|bonus| bonus.value).sum() }
}

/// A standing bonus to damage that is rolled for each hit. Any other dice there count as their average.
pub fn damage_dice(effect: &EffectKind) -> Option<Dice> {
    let EffectKind::Modifier { affects, dice, .. } = effect else { return None };
    dice.filter(|dice| affects.contains(&Affects::Damage) && dice.least() >= 0)
}

/// What it has on its sheet that a bonus of this kind has to beat.
pub fn worn(who: Fighter, affects: Affects, kind: Option<Word>) -> i32 {
    match (affects, kind) {
        (Affects::Defense, Some("deflection")) => who.creature().d20().deflection,
        (Affects::Shield, Some("enhancement")) => 0,
        (Affects::Shield, _) => {
            weapons::shield_in_use(who).map_or(feats::two_weapon_defense(who), |shield| shield.bonus)
        }
        _ => 0,
    }
}

impl<'a, 'w> Number<'a, 'w> {
    pub fn of(who: Fighter<'w>, names: &'a [Affects]) -> Self {
        Number { who, names, other: None, weapon: None }
    }

    pub fn add_to(self, terms: &mut Terms) {
        if !self.is_plain(effects::all(self.who)) {
            self.stack().iter().for_each(|bonus| terms.add(bonus.why, bonus.value));
        }
    }

    /// Nothing can be added to it, as is so of most.
    #[inline]
    fn is_plain(self, effects: &[Effect]) -> bool {
        effects.is_empty() && !self.names.iter().any(|&name| self.who.may_be_under(name))
    }

    /// Adds the difference that the other party makes, to a sum that was worked out with nobody in mind.
    pub fn add_for_other(self, terms: &mut Terms) {
        if !self.is_plain(&[]) {
            let (before, after) = (Number { other: None, ..self }.stack(), self.stack());
            after.iter().filter(|it| !before.contains(it)).for_each(|it| terms.add(it.why, it.value));
            before.iter().filter(|it| !after.contains(it)).for_each(|it| terms.add(it.why, -it.value));
        }
    }

    /// Those that are not outdone by another of their kind.
    pub fn stack(self) -> SmallVec<[Bonus; 4]> {
        let Number { who, names, other, weapon } = self;
        let (mut kept, effects) = (SmallVec::new(), effects::all(who));
        for &name in names {
            for effect in effects {
                match effect.change {
                    Change::Status(status) => self.keep(&mut kept, of_status(status, name)),
                    Change::Modifier { affects, value, kind } if affects == name => {
                        self.keep(&mut kept, typed(effect.name, kind, name, value));
                    }
                    _ => {}
                }
            }
            for it in who.standing_on(name.into(), other, weapon) {
                let EffectKind::Modifier { ref affects, value, dice, kind, .. } = *it.effect else { continue };
                if !affects.contains(&name) {
                    continue;
                }
                let dice = dice.filter(|_| name != Affects::Damage || damage_dice(it.effect).is_none());
                let (why, value) =
                    (it.power.spell.name, value.at(it.level) + dice.map_or(0, |it| it.least().midpoint(it.most())));
                self.keep(&mut kept, typed(why, kind, name, value - worn(who, name, kind).min(value.max(0))));
            }
            if matches!(name, Affects::Attack | Affects::Save(_) | Affects::Checks | Affects::CasterLevel) {
                self.keep(&mut kept, typed("negative levels", None, name, -effects::negative_levels(who)));
            }
        }
        kept
    }

    fn keep(self, kept: &mut SmallVec<[Bonus; 4]>, mut bonus: Bonus) {
        if let Some(weapon) = self.weapon.filter(|_| bonus.kind == ENHANCEMENT) {
            bonus.value -= self.who.weapon(weapon).enhancement.clamp(0, bonus.value.max(0));
        }
        match kept.iter_mut().find(|it| it.kind == bonus.kind && it.value.signum() == bonus.value.signum()) {
            Some(rival) if bonus.value.abs() > rival.value.abs() => *rival = bonus,
            None if bonus.value != 0 => kept.push(bonus),
            _ => {}
        }
    }
}

fn typed(why: Word, kind: Option<Word>, affects: Affects, value: i32) -> Bonus {
    let kind = match (kind, affects) {
        (Some("enhancement"), _) => ENHANCEMENT,
        (_, Affects::Armor | Affects::Shield) => Kind::Typed(affects.name()),
        (None | Some("dodge" | "circumstance"), _) => Kind::Untyped(why, affects),
        (Some(kind), _) => Kind::Typed(kind),
    };
    Bonus { why, kind, value }
}

/// What a status adds to one kind of number.
fn of_status(status: Status, affects: Affects) -> Bonus {
    use crate::content::{
        Ability::*,
        Save::*,
        Skill::{Concentration, Heal, Listen, Spot},
    };
    use {Affects::*, Status::*};
    let value = match (status, affects) {
        (Shaken | Frightened | Panicked | Sickened, Attack | Save(_) | Checks) => -2,
        (Sickened, Damage) | (Entangled, Attack) | (Stunned | Raging | Cowering, Defense) => -2,
        (Entangled, Ability(Dexterity)) | (Deafened, Initiative) | (Fascinated, Skill(Listen | Spot)) => -4,
        (Blinded, Skill(skill)) if !matches!(skill, Concentration | Heal | Listen | Spot) => -4,
        (Raging, Ability(Strength | Constitution)) => 4,
        (Raging, Save(Will)) => 2,
        (Hasted, Attack | Dodge | Save(Reflex)) => 1,
        (Slowed, Attack | Defense | Save(Reflex)) | (Dazzled, Attack | Skill(Spot)) => -1,
        _ => 0,
    };
    let kind = if matches!(status, Shaken | Frightened | Panicked) { "fear" } else { status.name() };
    Bonus { why: status.name(), kind: Kind::Typed(kind), value }
}
