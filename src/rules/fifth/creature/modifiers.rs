//! `fifth-modifiers`: what abilities add to a creature's numbers, and the advantage that they give.

use crate::content::Occasion;
use crate::rules::fifth::prelude::*;

/// Dice that an ability adds to a roll, each with its name.
pub type Extras = SmallVec<[(&'static str, Dice); 1]>;

/// One of a creature's numbers or rolls, by all the words that an ability may have for it.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub who: Fighter<'a>,
    pub words: &'a [Affects],
    /// The other party to the roll.
    pub other: Option<CreatureId>,
    pub weapon: Option<WeaponId>,
}

#[derive(Clone, Copy)]
struct Bonus {
    name: &'static str,
    /// Its type, or else its name. Of those that have the same, only the best and the worst count.
    kind: &'static str,
    value: i32,
    dice: Option<Dice>,
}

impl Bonus {
    fn mean(self) -> i32 {
        100 * self.value + self.dice.map_or(0, Dice::mean)
    }
}

pub fn of<'a>(who: Fighter<'a>, words: &'a [Affects]) -> Number<'a> {
    Number { who, words, other: None, weapon: None }
}

impl<'a> Number<'a> {
    #[must_use]
    pub fn against(self, other: Option<CreatureId>, weapon: Option<WeaponId>) -> Self {
        Number { other, weapon, ..self }
    }

    fn is_among(self, words: &[Affects]) -> bool {
        words.iter().any(|it| self.words.contains(it))
    }

    fn standing(self, topic: Topic) -> SmallVec<[Standing<'a>; 4]> {
        self.who.standing_on(topic, self.other.map(|it| self.who.other(it)), self.weapon)
    }

    fn bonuses(self) -> SmallVec<[Bonus; 2]> {
        let (who, mut all) = (self.who, SmallVec::<[Bonus; 2]>::new());
        let mut add = |name, value, written: Option<&EffectKind>| {
            let (kind, dice) = match written {
                Some(&EffectKind::Modifier { kind, dice, .. }) => (kind.unwrap_or(name), dice),
                _ => (name, None),
            };
            let new = Bonus { name, kind, value, dice };
            match all.iter_mut().find(|old| old.kind == kind && (old.mean() < 0) == (new.mean() < 0)) {
                Some(old) if old.mean().abs() < new.mean().abs() => *old = new,
                Some(_) => {}
                None => all.push(new),
            }
        };
        for effect in effects::all(who) {
            if let Change::Modifier(affects, value) = effect.change
                && self.words.contains(&affects)
                && (effect.name != outcomes::PITTED[1]
                    || self.weapon.is_some_and(|it| weapons::corrodes(who.weapon(it))))
            {
                add(effect.name, value, effect.written(who).map(|it| &it.kind));
            }
        }
        if who.is_about(Occasion::Always) {
            for it in self.words.iter().flat_map(|&word| self.standing(word.into())) {
                match it.effect {
                    EffectKind::Modifier { affects, value, .. } if self.is_among(affects) => {
                        add(it.power.spell.name, value.at(it.level), Some(it.effect))
                    }
                    _ => {}
                }
            }
        }
        all
    }

    /// Without any dice.
    pub fn terms(self) -> Terms {
        self.bonuses().iter().fold(Terms::default(), |terms, it| terms.and(it.name, it.value))
    }

    pub fn dice(self) -> Extras {
        if !self.who.has_abilities_about() {
            return Extras::new();
        }
        self.bonuses().iter().filter_map(|it| Some((it.name, it.dice?))).collect()
    }

    /// With any dice at their mean.
    pub fn mean(self) -> Terms {
        self.bonuses().iter().fold(Terms::default(), |terms, it| terms.and(it.name, it.mean() / 100))
    }

    /// For a roll that is made with this ability, if that is known.
    pub fn edge(self, with: Option<Ability>) -> Edge {
        let mut edge = Edge::default();
        for it in self.standing(Topic::Advantage) {
            let sheet = it.power.spell.fifth();
            let is_seen_through =
                || self.other.is_some_and(|other| senses::sees_through(self.who.other(other), self.who));
            match it.effect {
                _ if !sheet.rolls_with.is_empty() && !with.is_some_and(|it| sheet.rolls_with.contains(&it)) => {}
                _ if sheet.illusion && is_seen_through() => {}
                EffectKind::Advantage(words, is_good) if self.is_among(words) => {
                    edge.grant(it.power.spell.name, *is_good)
                }
                _ => {}
            }
        }
        edge
    }
}

pub fn mean(extras: &Extras) -> Terms {
    extras.iter().fold(Terms::default(), |terms, &(name, dice)| terms.and(name, dice.mean() / 100))
}

pub fn roll(flow: &mut Flow, who: CreatureId, extras: &Extras) -> Asked<Terms> {
    let mut terms = Terms::default();
    for &(name, dice) in extras {
        terms.add(name, flow.roll(who, name, dice, |total| total)?.1);
    }
    Ok(terms)
}

/// An ability score as it stands.
pub fn score(who: Fighter, ability: Ability) -> i32 {
    (scores::score(who.creature(), ability) + of(who, &[Affects::Ability(ability)]).mean().total()).max(0)
}

/// What a changed score adds to whatever goes by it.
pub fn shift(who: Fighter, ability: Ability) -> Terms {
    let now = who.has_abilities_about().then(|| scores::modifier_of(score(who, ability)));
    Terms::of("a changed score", now.map_or(0, |now| now - scores::modifier(who.creature(), ability)))
}
