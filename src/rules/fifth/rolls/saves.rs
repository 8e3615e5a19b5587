//! `fifth-saves`: saving throws.

use super::checks::Outcomes;
use crate::content::{self, Immunity};
use crate::rules::fifth::magic::caster::Caster;
use crate::rules::fifth::prelude::*;

const SAVES: [&str; 6] =
    ["Strength save", "Dexterity save", "Constitution save", "Intelligence save", "Wisdom save", "Charisma save"];
const SAVE_CHECKS: [&str; 6] = [
    "Check against Strength",
    "Check against Dexterity",
    "Check against Constitution",
    "Check against Intelligence",
    "Check against Wisdom",
    "Check against Charisma",
];

/// A saving throw that is about to be made.
pub struct Save {
    pub who: CreatureId,
    /// Whoever forces it.
    pub source: Option<CreatureId>,
    pub ability: Ability,
    pub dc: Terms,
    pub cover: bool,
    /// What it is against, if that is an ability, or else a condition.
    pub against: Option<Borne>,
    pub condition: Option<Status>,
    /// It is one of those that come each turn.
    pub is_repeated: bool,
}

impl Save {
    pub fn new(who: CreatureId, source: Option<CreatureId>, ability: Ability, dc: Terms) -> Self {
        Save { who, source, ability, dc, cover: false, against: None, condition: None, is_repeated: false }
    }

    /// All that abilities may call it.
    fn words(&self, who: Fighter) -> SmallVec<[Affects; 8]> {
        let mut words = SmallVec::new();
        if !who.has_abilities_about() {
            return words;
        }
        words.push(Affects::Saves);
        words.extend(match self.ability {
            Ability::Constitution => Some(Affects::Save(content::Save::Fortitude)),
            Ability::Dexterity => Some(Affects::Save(content::Save::Reflex)),
            Ability::Wisdom => Some(Affects::Save(content::Save::Will)),
            _ => None,
        });
        words.extend(self.condition.and_then(effects::descriptor).map(Affects::SavesAgainst));
        if let Some(caster) = self.against.map(|it| Caster::borne_by(who, it)) {
            let is_magic = caster.is_spell() || caster.spell.fifth().magical;
            words.extend(
                caster
                    .spell
                    .descriptor
                    .into_iter()
                    .chain(is_magic.then_some(Immunity::Magic))
                    .map(Affects::SavesAgainst),
            );
            words.extend(caster.spell.effects.iter().filter_map(|it| match it.kind {
                EffectKind::Condition(status) => effects::descriptor(status).map(Affects::SavesAgainst),
                EffectKind::Prone => Some(Affects::Stability),
                EffectKind::Turn { .. } => Some(Affects::TurnResistance),
                _ => None,
            }));
        }
        words
    }

    fn edge(&self, who: Fighter) -> Edge {
        let (mut words, has) = (self.words(who), |status| effects::has(who, status));
        words.push(Affects::Ability(self.ability));
        let mut edge = modifiers::of(who, &words).against(self.source, None).edge(Some(self.ability));
        let (is_dodge, is_bodily) =
            (self.ability == Ability::Dexterity, self.ability as u8 <= Ability::Constitution as u8);
        edge.gain(is_dodge && Stance::is_dodging(who), "The save has advantage: it is dodging");
        let lays = |status| {
            let is_it = |it: &content::SpellEffect| it.kind == EffectKind::Condition(status);
            self.condition == Some(status)
                || self.against.is_some_and(|it| who.borne(it).spell.effects.iter().any(is_it))
        };
        let is_wary = who.creature().fifth().condition_advantages.iter().any(|&it| lays(it));
        edge.gain(is_wary, "The save has advantage: that condition is hard to put on it");
        edge.gain(is_dodge && has(Status::Hasted), "The save has advantage: it is hasted");
        edge.gain(is_bodily && has(Status::Gaseous), "The save has advantage: it is a mist");
        edge.lose(is_dodge && effects::is_restrained(who), "The save has disadvantage: it is restrained");
        edge.lose(is_dodge && squeezing::is_cramped(who), "The save has disadvantage: it is squeezing");
        if let Some((borne, spell)) = self.against.map(|it| (it, &who.borne(it).spell)) {
            let (source, slant) = (who.other(borne.source), &spell.fifth().slant);
            let holds = |provisos: &[content::Proviso]| !provisos.is_empty() && who.meets(provisos, Some(source));
            let is_hard = holds(&slant.hard) || self.is_repeated && source.is_active() && holds(&slant.hard_again);
            [(holds(&slant.easy), true), (is_hard, false)]
                .iter()
                .filter(|it| it.0)
                .for_each(|it| edge.grant(spell.name, it.1));
        }
        edge
    }

    fn dice(&self, who: Fighter) -> Extras {
        modifiers::of(who, &self.words(who)).against(self.source, None).dice()
    }

    fn is_hopeless(&self, who: Fighter) -> bool {
        matches!(self.ability, Ability::Strength | Ability::Dexterity) && effects::is_helpless(who)
    }

    /// The roll, and whether that is the source's. `rolled` is what its dice add.
    fn test(&self, who: Fighter, rolled: &Terms) -> (Test, Terms, bool) {
        let (edge, words) = (self.edge(who), self.words(who));
        let mut bonus = scores::save(who.creature(), self.ability).with(&modifiers::shift(who, self.ability));
        bonus.add_if(self.ability == Ability::Dexterity && self.cover, "half cover", scores::HALF_COVER);
        bonus.append(&modifiers::of(who, &words).against(self.source, None).terms().with(rolled));
        if let Some(spell) = self.against.map(|it| &who.borne(it).spell) {
            bonus.add(spell.name, spell.save_bonus);
        }
        let own = Figures { roller: who.id, bonus, against: self.dc.clone(), lean: edge.lean() };
        let check = self.source.and_then(|source| players_roll::save_check(who.other(source), who, &own));
        let is_check = check.is_some();
        let Figures { roller, bonus, against, .. } = check.unwrap_or(own);
        let name = if is_check { SAVE_CHECKS } else { SAVES }[self.ability as usize];
        let edge = if is_check { Edge { good: edge.bad, bad: edge.good } } else { edge };
        let is_passive = players_roll::is_passive(who.other(roller));
        (Test { who: roller, name, bonus, edge, is_passive }, against, is_check)
    }

    /// Whether it saves. The roll is recorded as the cause of what follows.
    pub fn roll(self, fight: &Fight, flow: &mut Flow, rule: RuleId, outcomes: Outcomes) -> Asked<bool> {
        let who = fight.fighter(self.who);
        self.throw(who, flow, rule, outcomes, None).map(|missed| missed.is_none())
    }

    /// The same, but gives how much it fails by, if it does, in whole steps of `band`.
    pub fn throw(
        self,
        who: Fighter,
        flow: &mut Flow,
        rule: RuleId,
        outcomes: Outcomes,
        band: Option<i32>,
    ) -> Asked<Option<i32>> {
        let short = |by: i32| (by > 0).then(|| band.map_or(1, |band| by / band * band));
        let missed = if self.is_hopeless(who) {
            flow.open(rule, Happening::Note { who: who.id, text: "cannot move, and fails its save" });
            Some(i32::MAX)
        } else {
            match self.test(who, &modifiers::roll(flow, who.id, &self.dice(who))?) {
                (test, dc, false) => short(-test.margin(flow, dc, rule, outcomes, |over| short(-over))?),
                (test, dc, true) => {
                    // A player who throws real dice has to know whom the check is against.
                    let text = match rule {
                        "fifth-concentration" => "must save to keep its concentration",
                        "fifth-conditions" => "must save against a condition",
                        "fifth-traits" => "must save to stay on its feet",
                        _ => "must save",
                    };
                    flow.open(rule, tells(who.id, text, 0));
                    let outcomes = ["the save fails", "the save holds"];
                    short(test.margin(flow, dc, "save-check", outcomes, |over| short(over + 1))? + 1)
                }
            }
        };
        for effect in effects::all(who).iter().filter(|it| it.is_brief(who)) {
            if matches!(effect.change, Change::Modifier(word, _) if self.words(who).contains(&word)) {
                flow.then(conditions::UsedUp(who.id, *effect));
            }
        }
        let resists = missed.is_some() && legendary::resists(who, flow, self.is_grave(who))?;
        Ok(missed.filter(|_| !resists))
    }

    /// Whether failing costs more than some hit points that it can spare, or its footing.
    fn is_grave(&self, who: Fighter) -> bool {
        let is_slight =
            |kind: &EffectKind| matches!(kind, EffectKind::Damage(..) | EffectKind::Push(_) | EffectKind::Prone);
        let Some(caster) = self.against.map(|it| Caster::borne_by(who, it)) else { return self.condition.is_some() };
        !caster.spell.effects.iter().all(|it| is_slight(&it.kind))
            || caster.dice().is_some_and(|dice| dice.most() >= Health::of(who).hit_points)
    }

    /// In percent: that it saves.
    pub fn chance(&self, any: Fighter) -> i32 {
        let who = any.other(self.who);
        let (test, dc, is_check) = self.test(who, &modifiers::mean(&self.dice(who)));
        if self.is_hopeless(who) { 0 } else { (test.chance(dc.total()) - 400 * i32::from(is_check)).abs() / 4 }
    }
}
