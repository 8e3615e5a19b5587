//! Why a creature does not use an ability: what the tactics make of it, put as a game master would.

use serde::Serialize;

use crate::ai::effects::is_a_boon;
use crate::ai::tactics::{calling, magic, places, spell_worth};
use crate::ai::{Candidates, Survey};
use crate::battle::{Fighter, Forecast, SpellId, Verb};
use crate::content::{
    Ability, Affects, Circumstance, Criterion, EffectKind, Measure, Occasion, Power, Proviso, Quality,
};
use crate::content::{Shape, Spell, SpellEffect, Status, Whom};
use crate::rules::phrasing::{self, Phrasing};

/// The later, the nearer it came to being used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "reason", content = "needs", rename_all = "kebab-case")]
pub enum Disuse {
    NoTurn,
    /// What the rules said against it.
    Barred(&'static str),
    /// What sets it off, or what has to be so first.
    Waits(String),
    NoVictim,
    /// Those that it could affect were out of its reach, or too near a friend.
    NoOpening,
    /// What would call for it.
    NoCall(&'static str),
    /// It would have done something, and the opponent puts no worth on that.
    Unvalued,
    Outweighed,
}

impl std::fmt::Display for Disuse {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Disuse::NoTurn => f.write_str("it never had an action to spend"),
            Disuse::Barred(why) => write!(f, "the rules never allowed it: \"{why}\""),
            Disuse::Waits(what) => write!(f, "it works only {what}"),
            Disuse::NoVictim => f.write_str("it would do nothing to any of the party"),
            Disuse::NoOpening => f.write_str("it never had a victim in reach, and clear of its friends"),
            Disuse::NoCall(what) => write!(f, "it is kept for {what}"),
            Disuse::Unvalued => f.write_str("the opponent sees no use for it"),
            Disuse::Outweighed => f.write_str("it always had something better to do"),
        }
    }
}

impl Disuse {
    /// What can be told before the fight. Of an ability that works of itself, that is all.
    pub fn at_first(me: Fighter, power: &Power) -> Disuse {
        let spell = &*power.spell;
        let is_aimed =
            !is_a_boon(spell) && spell.shape != Shape::Caster && spell.whom != Whom::Allies && !spell.is_placed();
        if power.is_absent {
            Disuse::Waits("in another form".into())
        } else if is_aimed && !me.enemies().any(|foe| could_ever_work(me, spell, foe)) {
            Disuse::NoVictim
        } else if spell.when.is_chosen() {
            Disuse::NoTurn
        } else {
            let own = power.weapon.map(|place| vec![me.creature().weapon(place).kind.clone()]);
            let when = Phrasing { spell, level: 1, dc: 0 }.occasion(own.as_ref().unwrap_or(&power.with));
            let eyes = spell.gaze.then(|| "on one who meets its eyes".into());
            Disuse::Waits(Vec::from_iter(when.into_iter().chain(on_whom(spell)).chain(eyes)).join(", "))
        }
    }

    /// Of each ability that it could choose now, in its own turn, if it is `wanted`.
    pub fn now(me: Fighter, wanted: impl Fn(&Spell) -> bool) -> Vec<(&'static str, Disuse)> {
        let budget = me.rules().budget(me);
        if budget.is_spent || me.position().away || !me.rules().can_act(me) {
            return Vec::new();
        }
        let (survey, mut placed) = (Survey::new(me, budget, false), Candidates::default());
        places::propose(&survey, &mut placed);
        calling::propose(&survey, &mut placed);
        let judged = me.powers().filter(|(_, it)| wanted(&it.spell)).filter_map(|(id, power)| {
            let why = if placed.offers(&survey, Verb::Cast(id)) { Disuse::Outweighed } else { judge(&survey, id)? };
            Some((power.spell.name, why))
        });
        judged.collect()
    }
}

fn on_whom(spell: &Spell) -> Option<String> {
    let held = (spell.shape == Shape::Held).then(|| "held".into());
    let all = Vec::from_iter(held.into_iter().chain((!spell.only.is_empty()).then(|| phrasing::provisos(&spell.only))));
    (!all.is_empty()).then(|| format!("on one who is {}", all.join(" and ")))
}

/// Whether no fight changes it.
fn is_settled(proviso: &&Proviso) -> bool {
    use Circumstance::*;
    proviso.any.iter().all(|it| match it {
        Criterion::Circumstance(it) => {
            matches!(it, Living | SameType | SameKind | FewerHitDice | HarmedBySunlight | LowLight | MagicArmor)
        }
        Criterion::AtMost(_, measure) => matches!(measure, Measure::HitDice | Measure::Intelligence),
        _ => !matches!(it, Criterion::Status(_) | Criterion::Beside(_) | Criterion::Used(_) | Criterion::Under(_)),
    })
}

fn could_ever_work(me: Fighter, spell: &Spell, foe: Fighter) -> bool {
    (spell.types.is_empty() || spell.types.contains(&foe.creature().creature_type))
        && spell
            .hit_dice
            .is_none_or(|most| foe.creature().hit_dice <= most.at(me.creature().magic.caster_level.unwrap_or(100)))
        && !spell.descriptor.is_some_and(|it| foe.rules().is_immune(foe, it))
        && spell.only.iter().filter(is_settled).all(|it| foe.meets(std::slice::from_ref(it), Some(me)))
}

/// `None` if this moment tells nothing.
fn judge(survey: &Survey, id: SpellId) -> Option<Disuse> {
    let (me, spell) = (survey.me, &*survey.me.power(id).spell);
    let waits = || Phrasing { spell, level: 1, dc: 0 }.occasion(&[]).into_iter().chain(on_whom(spell));
    let waits = || Some(Vec::from_iter(waits()).join(", ")).filter(|it| !it.is_empty()).map(Disuse::Waits);
    let price = (is_a_boon(spell) && !spell.is_kindly()).then_some("when it would gain more than it costs");
    let idle = || price.or_else(|| spell.effects.iter().find_map(|it| call_for(spell, it))).map(Disuse::NoCall);
    if spell.when != Occasion::LegendaryAction && !survey.can(Verb::Cast(id)) || !me.meets(&spell.during, None) {
        let barred = || me.available(Verb::Cast(id)).err().map(|refusal| Disuse::Barred(refusal.0));
        return survey.budget.can_act.then(|| waits().or_else(idle).or_else(barred)).flatten();
    }
    let mut own = Candidates::default();
    if !spell.is_placed() && spell_worth::may_tell(survey, spell) {
        magic::propose_spell(survey, id, &mut own);
    }
    if !own.is_empty() {
        return Some(Disuse::Outweighed);
    }
    if spell.is_placed() {
        return idle();
    }
    let tells = |it: &Forecast| {
        let other = me.other(it.who);
        let is_meant = if is_a_boon(spell) { !me.is_enemy(other) } else { me.is_enemy(other) && is_up(survey, other) };
        is_meant && (it.loss != 0 || it.lasts && it.chance > 0)
    };
    let aims = magic::aims(survey, id).into_iter();
    let all = Vec::from_iter(aims.filter_map(|aim| me.rules().forecast(me, survey.here, id, &aim).ok()));
    let is_clear = |it: &&Vec<Forecast>| spell_worth::of(survey, survey.here, spell, it).is_some();
    let is_open = |foe: Fighter| foe.meets(&spell.only, Some(me)) && could_ever_work(me, spell, foe);
    let is_reached = |it: &Forecast| me.is_enemy(me.other(it.who)) && is_up(survey, me.other(it.who));
    if all.iter().filter(is_clear).flatten().any(tells) {
        idle().or(Some(Disuse::Unvalued))
    } else if is_a_boon(spell) {
        idle().or(Some(Disuse::NoCall("one who would gain by it")))
    } else if spell.shape == Shape::Caster || spell.whom == Whom::Allies {
        idle().or(Some(Disuse::Unvalued))
    } else if !me.enemies().any(|foe| could_ever_work(me, spell, foe)) {
        None
    } else if !me.enemies().any(is_open) {
        waits()
    } else if all.iter().flatten().any(is_reached) && !all.iter().flatten().any(tells) {
        Some(Disuse::NoVictim)
    } else {
        Some(Disuse::NoOpening)
    }
}

fn is_up(survey: &Survey, foe: Fighter) -> bool {
    foe.is_fighting() && survey.can_act(foe)
}

/// The situation in which the tactics value an effect, if they do only in some.
fn call_for(spell: &Spell, effect: &SpellEffect) -> Option<&'static str> {
    use {EffectKind::*, Status::*};
    Some(match &effect.kind {
        Teleport(_) | Move { .. } if spell.is_kindly() || spell.journey().is_some() => "a long way to go, or an escape",
        Condition(Ethereal) if spell.way_back().is_some() => "getting out of a hold, or past a wall",
        Dispel(_) => "magic to end",
        Works(..) => "a door or a flame to work from afar",
        Douse => "a fire to put out",
        Heal(_) | Repair(_) => "a bad wound",
        Ends(_) | Cures(_) => "an ailment to cure",
        Form { keeps_mind: true, .. } => "when that body would be the stronger",
        Summon(..) => "when it has room and leave to summon",
        Condition(Invisible) => "when no enemy is beside it",
        Condition(Shrouded) => "enemies who would lose more by the dark than its own side",
        Condition(Glowing) => "the dark",
        Condition(Hasted | Raging) | Grow(1..) => "one who fights hand to hand",
        Zone(..) if effect.kind.is_kindly() => "the dark, or friends to shelter",
        Zone(..) => "ground where it would tell more on the enemy than on its own side",
        Resist { .. } if effect.kind.is_kindly() => "an enemy who deals that kind of damage",
        Quality(self::Quality::Levitating) => "open sky, and enemies who cannot shoot",
        Quality(self::Quality::SeesInvisible | self::Quality::Outlined) => "an enemy who is hard to see",
        Quality(self::Quality::CannotCast) if !is_a_boon(spell) => "an enemy caster",
        Quality(self::Quality::SeesInDarkness) => "the dark",
        Quality(self::Quality::FeatherFall) => "a fall",
        Quality(self::Quality::BreathesWater) => "deep water",
        Immune(_) => "an enemy with that sort of attack",
        Push(_) => "an enemy with a wall or an edge behind it",
        Modifier { affects, .. } | Advantage(affects, _) if effect.kind.is_kindly() => match affects.first()? {
            Affects::Skill(_) | Affects::Darkvision | Affects::Blindsight | Affects::Truesight => "hiding and seeking",
            Affects::Speed | Affects::Fly | Affects::Swim | Affects::Climb => "a long way to go, or an escape",
            Affects::Ability(Ability::Strength) | Affects::ExtraAttacks => "one who fights hand to hand",
            Affects::Ability(Ability::Intelligence | Ability::Charisma) => "one whose spells go by that",
            Affects::SpellResistance => "an enemy caster",
            _ => return None,
        },
        Grant(inner, _) | Then(inner) if inner.is_kindly() && !inner.only.is_empty() => {
            "an enemy of the sort that it wards off"
        }
        Grant(inner, _) | Then(inner) => return inner.effects.iter().find_map(|it| call_for(spell, it)),
        _ => return None,
    })
}
