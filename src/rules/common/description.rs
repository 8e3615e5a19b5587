//! What a spell, a potion or a special attack does, in words made from its data and its caster's figures.

use super::prelude::*;
use crate::content::{Amount, Shape, Size, SpellEffect, Whom, capitalised, listed};

/// What a ruleset has worked out for one creature's use of one power.
pub struct SpellFacts<'w> {
    pub aimer: Aimer<'w>,
    pub level: i32,
    pub rays: i32,
    pub hit_dice: Option<i32>,
    /// Such as "Touch attack at +4".
    pub attack: Option<String>,
    /// Such as "Reflex DC 16".
    pub save: Option<String>,
    /// Whatever else the ruleset has to say of it, a sentence each, without the full stop.
    pub remarks: Vec<String>,
    /// `None` is at will.
    pub uses: Option<u8>,
}

impl SpellFacts<'_> {
    /// `reword` gives the ruleset's own phrase for an effect, and `meaning` what a condition does to a creature.
    pub fn describe(
        self,
        reword: impl Fn(&EffectKind) -> Option<String>,
        meaning: fn(Status) -> Option<&'static str>,
    ) -> Description {
        let phrase = |kind: &EffectKind| reword(kind).unwrap_or_else(|| self.phrase(kind));
        let meanings = self.aimer.spell.effects.iter().filter_map(|effect| match effect.kind {
            EffectKind::Condition(status) => {
                Some(format!("{}: {}", phrase(&effect.kind), meaning(status).or(optical(status))?))
            }
            _ => None,
        });
        let ward = self.aimer.spell.stopped_by.as_ref().map(|ward| format!("the {ward} spell keeps it off"));
        let uses = self.uses.map_or("at will".to_owned(), |left| format!("uses left: {left}"));
        let avoiding = self.attack.clone().into_iter().chain(self.saving(&self.effects(true, phrase))).chain(ward);
        let all = [self.reach()].into_iter().chain(avoiding).chain(meanings).chain(self.remarks.clone()).chain([uses]);
        let each = if self.rays > 1 { " a ray" } else { "" };
        Description {
            effect: capitalised(&(self.effects(false, phrase) + each)),
            particulars: all.map(|sentence| capitalised(&sentence) + ".").collect(),
        }
    }

    fn phrase(&self, kind: &EffectKind) -> String {
        let level = self.level;
        match kind {
            EffectKind::Damage(amount, Some(energy)) => format!("{} {} damage", amount.at(level), energy.name()),
            EffectKind::Damage(amount, None) => format!("{} damage", amount.at(level)),
            EffectKind::Heal(amount) => format!("heals {}", amount.at(level)),
            EffectKind::Repair(amount) => format!("repairs {}", amount.at(level)),
            EffectKind::Condition(status) => status.name().to_owned(),
            EffectKind::Ends(statuses) => ends(statuses.iter().map(|it| it.name())),
            EffectKind::Modifier { affects, value, one_attack, .. } => modifier(value.at(level), affects, *one_attack),
            EffectKind::Push(feet) => format!("pushes {} ft", feet.at(level)),
            EffectKind::Prone => "knocks prone".to_owned(),
            EffectKind::Grow(steps) => format!("one size {}", if *steps > 0 { "larger" } else { "smaller" }),
            _ => self.aimer.spell.name.to_lowercase(),
        }
    }

    /// Those that fall on a creature that has saved, or else the others, each with its limits.
    fn effects(&self, if_saved: bool, phrase: impl Fn(&EffectKind) -> String) -> String {
        let spell = self.aimer.spell;
        let lasts = |effect: &SpellEffect| {
            matches!(effect.kind, EffectKind::Condition(_) | EffectKind::Modifier { .. } | EffectKind::Grow(_))
                .then(|| self.duration(effect.rounds.or(spell.rounds)))
        };
        let worded = |effect: &SpellEffect| match effect.largest {
            Size::Colossal => phrase(&effect.kind),
            largest => format!("{} if {} or smaller", phrase(&effect.kind), largest.name()),
        };
        let effects: Vec<_> = spell.effects.iter().filter(|effect| effect.if_saved == if_saved).collect();
        let run = |alike: &[&SpellEffect]| {
            let phrases: Vec<_> = alike.iter().map(|effect| worded(effect)).collect();
            phrases.join(", ") + &lasts(alike[0]).unwrap_or_default()
        };
        effects.chunk_by(|one, other| lasts(one) == lasts(other)).map(run).collect::<Vec<_>>().join("; ")
    }

    fn duration(&self, rounds: Option<Amount>) -> String {
        match rounds.map(|rounds| rounds.at(self.level)) {
            None => " for the rest of the fight".to_owned(),
            Some(rounds) => format!(" for {rounds} round{}", if rounds.most() > 1 { "s" } else { "" }),
        }
    }

    /// Whom it falls on, and how far off.
    fn reach(&self) -> String {
        let Aimer { spell, shape, range, .. } = self.aimer;
        let types = spell.types.iter().map(|it| it.name().to_lowercase()).collect::<Vec<_>>().join(" or ");
        let who = match spell.whom {
            Whom::Anyone if types.is_empty() => "creature",
            Whom::Anyone => "",
            Whom::Allies => "ally",
            Whom::Enemies => "enemy",
        };
        let who = format!("{types} {who}").trim().to_owned();
        let place = match shape {
            Shape::Caster => "on yourself".to_owned(),
            Shape::Touch => format!("one {who}, by touch"),
            Shape::Ray if self.rays > 1 => format!("{} rays at one {who} within {range}", self.rays),
            Shape::Ray => format!("a ray at one {who} within {range}"),
            Shape::Target => format!("one {who} within {range}"),
            Shape::Burst(radius) if range == Feet(0) => format!("every {who} within {radius} of you"),
            Shape::Burst(radius) => format!("every {who} in a radius of {radius}, up to {range} away"),
            Shape::Cone(length) => format!("every {who} in a cone of {length}"),
            Shape::Line(length) => format!("every {who} in a line of {length}"),
            Shape::Cube(side) => format!("every {who} in a cube of {side} beside you"),
            Shape::Wall(length) => format!("a wall of {length}, up to {range} away"),
            Shape::Held => format!("every {who} that you hold"),
            Shape::Trample => format!("every {who} that you run over"),
        };
        match self.hit_dice {
            Some(most) if aim::is_area(shape) => format!("{place}: the weakest first, and {most} Hit Dice in all"),
            Some(most) => format!("{place}, of up to {most} Hit Dice"),
            None => place,
        }
    }

    /// `left` is what falls on those who save.
    fn saving(&self, left: &str) -> Option<String> {
        let spell = self.aimer.spell;
        let Some(save) = &self.save else { return (!spell.is_kindly()).then(|| "no save".to_owned()) };
        let bonus = if spell.save_bonus == 0 { String::new() } else { format!(" at {}", signed(spell.save_bonus)) };
        let again = if spell.save_each_turn { ", with a new save each turn" } else { "" };
        let result = match (spell.half && spell.damage().is_some(), left) {
            (true, "") if spell.effects.len() == 1 => " for half damage".to_owned(),
            (true, "") => " for half damage and nothing else".to_owned(),
            (true, _) => format!(" for half damage; on a save, also {left}"),
            (false, "") => " negates it".to_owned(),
            (false, _) => format!("; on a save, only {left}"),
        };
        Some(format!("{save}{bonus}{result}{again}"))
    }
}

fn optical(status: Status) -> Option<&'static str> {
    match status {
        Status::Invisible => Some("eyes do not see it until it attacks"),
        Status::Glowing => Some("it sheds light as it goes"),
        Status::Shrouded => Some("darkness goes about with it, and no light pierces that"),
        _ => None,
    }
}

pub fn ends<'a>(conditions: impl Iterator<Item = &'a str>) -> String {
    format!("ends being {}", listed(&conditions.collect::<Vec<_>>(), "or"))
}

pub fn modifier(value: i32, affects: &[Affects], one_attack: bool) -> String {
    let names: Vec<_> = affects.iter().map(|it| it.name()).collect();
    let unit = if affects == [Affects::Speed] { " ft" } else { "" };
    format!("{}{unit} to {}{}", signed(value), if one_attack { "your next " } else { "" }, listed(&names, "and"))
}

pub fn signed(value: i32) -> String {
    format!("{value:+}").replace('-', "−")
}

/// Its line on a sheet. `notes` are the small print that only a sheet has room for.
pub fn line(who: Fighter, id: SpellId, notes: impl IntoIterator<Item = String>, rule: RuleId) -> Stat {
    let (Power { spell, origin, .. }, description) = (who.power(id), who.rules().describe(who, id));
    let unplayed = (!spell.unmodelled.is_empty()).then(|| spell.unmodelled.join("; ").to_lowercase());
    let notes = notes.into_iter().chain(unplayed.map(|it| format!("not played: {it}")));
    let sentences = description.particulars.into_iter().chain(notes.map(|note| capitalised(&note) + "."));
    let label = match origin {
        Origin::Potion => format!("Potion of {}", spell.name.to_lowercase()),
        _ => spell.name.to_owned(),
    };
    Stat { derivation: sentences.collect::<Vec<_>>().join(" "), ..Stat::new(label, description.effect, rule) }
}
