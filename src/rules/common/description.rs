//! What a spell, a potion or a special attack does, in words made from its data and its caster's figures.

use super::phrasing::{Phrasing, signed};
use super::prelude::*;
use crate::content::{Occasion, Shape, capitalised, lowered};

/// What a ruleset has worked out for one creature's use of one power.
pub struct SpellFacts<'w> {
    pub aimer: Aimer<'w>,
    pub level: i32,
    pub dc: i32,
    /// The weapons that set it off.
    pub with: Vec<String>,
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
        let Aimer { spell, shape, range, .. } = self.aimer;
        let phrasing = Phrasing { spell, level: self.level, dc: self.dc };
        let meanings = spell.effects.iter().filter_map(|effect| match effect.kind {
            EffectKind::Condition(it) => {
                Some(format!("{}: {}", phrasing.status(it), meaning(it).or(usual_meaning(it))?))
            }
            _ => None,
        });
        let reach = match (phrasing.reach(shape, range, self.rays), self.hit_dice) {
            (place, Some(most)) if aim::is_area(shape) => {
                Some(format!("{place}: the weakest first, and {most} Hit Dice in all"))
            }
            (place, Some(most)) => Some(format!("{place}, of up to {most} Hit Dice")),
            (place, None) => (spell.when != Occasion::Always || shape != Shape::Caster).then_some(place),
        };
        let ward = spell.stopped_by.as_ref().map(|ward| format!("the {ward} spell keeps it off"));
        let uses =
            self.uses.map(|left| format!("uses left: {left}")).or(spell.when.is_chosen().then(|| "at will".into()));
        let avoiding = self.attack.clone().into_iter().chain(self.saving(&phrasing.effects(true, &reword))).chain(ward);
        let remarks = self.remarks.iter().chain(&spell.note).map(|it| it.trim_end_matches('.').to_owned());
        let all = phrasing
            .occasion(&self.with)
            .into_iter()
            .chain(reach)
            .chain(avoiding)
            .chain(meanings)
            .chain(remarks)
            .chain(uses);
        let each = if self.rays > 1 { " a ray" } else { "" };
        Description {
            effect: capitalised(&(phrasing.effects(false, &reword) + each)),
            particulars: all.map(|sentence| capitalised(&sentence) + ".").collect(),
        }
    }

    /// `left` is what falls on those who save.
    fn saving(&self, left: &str) -> Option<String> {
        let spell = self.aimer.spell;
        let Some(save) = &self.save else {
            return (!spell.is_kindly() && spell.when != Occasion::Always).then(|| "no save".to_owned());
        };
        let bonus = if spell.save_bonus == 0 { String::new() } else { format!(" at {}", signed(spell.save_bonus)) };
        let provisos =
            if let crate::content::ByRules::D20(sheet) = &spell.sheet { &sheet.save_bonus_if[..] } else { &[] };
        let bonus =
            if provisos.is_empty() { bonus } else { format!("{bonus} if {},", super::phrasing::provisos(provisos)) };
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

/// Where the books agree.
fn usual_meaning(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Invisible => "eyes do not see it until it attacks",
        Status::Glowing => "it sheds light as it goes",
        Status::Shrouded => "darkness goes about with it, and no light pierces that",
        Status::Berserk => "it attacks whoever is nearest",
        Status::Confused => "a roll says what it does each turn",
        Status::Dominated => "it fights for your side",
        Status::Ethereal => "it is off the map, and out of reach",
        Status::Petrified => "it is out of the fight",
        Status::Lured => "it walks to you, and does nothing else",
        Status::Turned => "it flees from you, and does nothing else",
        Status::Pacified => "it does not attack",
        Status::Restrained => "it cannot leave its square",
        Status::Silenced => "it cannot cast spells",
        _ => return None,
    })
}

/// The weapons that set off one of its powers, if not all do.
pub fn weapons_of(who: Fighter, power: &Power) -> Vec<String> {
    let own = power.weapon.map(|place| who.weapon(WeaponId(place)).name.to_lowercase());
    own.into_iter().chain(power.with.iter().cloned()).collect()
}

/// Its line on a sheet. `notes` are the small print that only a sheet has room for.
pub fn line(who: Fighter, id: SpellId, notes: impl IntoIterator<Item = String>, rule: RuleId) -> Stat {
    let (power, description) = (who.power(id), who.rules().describe(who, id));
    let notes = notes.into_iter().chain(unplayed(&power.spell));
    let sentences = description.particulars.into_iter().chain(notes.map(|note| capitalised(&note) + "."));
    let label = match (power.origin, power.weapon) {
        (Origin::Potion, _) => format!("Potion of {}", lowered(power.spell.name)),
        (_, Some(_)) => format!("{} ({})", power.spell.name, weapons_of(who, power)[0]),
        _ => power.spell.name.to_owned(),
    };
    Stat { derivation: sentences.collect::<Vec<_>>().join(" "), ..Stat::new(label, description.effect, rule) }
}

fn unplayed(spell: &Spell) -> Option<String> {
    (!spell.unmodelled.is_empty()).then(|| format!("not played: {}", spell.unmodelled.join("; ").to_lowercase()))
}

/// Those of its own abilities that a section of the sheet `shows`, each as `line` has it, and then those that are idle.
pub fn lines(who: Fighter, shows: &[Origin], line: impl Fn(SpellId) -> Stat, rule: RuleId) -> Vec<Stat> {
    let magic = &who.creature().magic;
    let played = magic.numbered().filter(|(_, it)| it.within.is_none() && shows.contains(&it.origin));
    let idle = magic.traits.iter().filter(|it| it.spell.when == Occasion::Never && shows.contains(&it.origin));
    let idle = idle.filter(|it| it.spell.unmodelled.is_empty());
    let idle = idle.map(|it| Stat::new(it.spell.name, capitalised(it.spell.note.as_deref().unwrap_or_default()), rule));
    played.map(|(number, _)| line(SpellId(number))).chain(idle).collect()
}

/// The sheet's last section: the creature's own notes, and its abilities of which nothing is played.
pub fn not_played(creature: &Creature, rule: RuleId) -> Vec<Stat> {
    let whole = creature.magic.traits.iter().map(|it| &it.spell).filter(|it| it.when == Occasion::Never);
    let whole =
        whole.filter(|it| !it.unmodelled.is_empty()).map(|it| Stat::new(it.name, it.unmodelled.join("; "), rule));
    creature.unmodelled.iter().map(|what| Stat::new(what, "", rule)).chain(whole).collect()
}

/// What the sections of a sheet show.
pub const ATTACKS: &[Origin] = &[Origin::Breath, Origin::Special];
pub const QUALITIES: &[Origin] = &[Origin::Quality];
pub const MAGIC: &[Origin] = &[Origin::Spell, Origin::SpellLike, Origin::Potion, Origin::Item];
