//! The feats that need rules of their own, and those that a file lists.

use std::fmt;
use std::sync::Arc;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::School;
use crate::content::{Affects, Creature, EffectKind, Library, Occasion, Origin, Power, Shape, SpellEffect, fold};

/// A feat that stacks is listed once for each time it was taken.
#[derive(Clone, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub enum Feat {
    /// Holds its [`Subject`], as do the others that have one.
    AbilityFocus(String),
    AwesomeBlow,
    #[strum(serialize = "Blind-Fight")]
    BlindFight,
    Cleave,
    CombatCasting,
    CombatExpertise,
    CombatReflexes,
    Diehard,
    Dodge,
    #[strum(serialize = "Empower Spell-Like Ability")]
    EmpowerSpellLike(String),
    Endurance,
    FarShot,
    FlybyAttack,
    GreatCleave,
    GreaterSpellFocus(String),
    #[strum(serialize = "Greater Two-Weapon Fighting")]
    GreaterTwoWeaponFighting,
    GreaterWeaponFocus(String),
    GreaterWeaponSpecialization(String),
    Hardy,
    Hover,
    ImprovedBullRush,
    ImprovedCombatReflexes,
    ImprovedCritical(String),
    ImprovedDisarm,
    ImprovedGrapple,
    ImprovedOverrun,
    ImprovedPreciseShot,
    ImprovedSunder,
    ImprovedTrip,
    #[strum(serialize = "Improved Two-Weapon Fighting")]
    ImprovedTwoWeaponFighting,
    ImprovedUnarmedStrike,
    Manyshot,
    Mobility,
    Multiattack,
    MultiweaponFighting,
    PointBlankShot,
    PowerAttack,
    PreciseShot,
    QuickCombatReflexes,
    QuickDraw,
    #[strum(serialize = "Quicken Spell-Like Ability")]
    QuickenSpellLike(String),
    RapidReload(String),
    RapidShot,
    Run,
    #[strum(serialize = "Shot on the Run")]
    ShotOnTheRun,
    Snatch,
    SpellFocus(String),
    SpringAttack,
    StunningFist,
    Toughness,
    #[strum(serialize = "Two-Weapon Defense")]
    TwoWeaponDefense,
    #[strum(serialize = "Two-Weapon Fighting")]
    TwoWeaponFighting,
    WeaponFinesse,
    WeaponFocus(String),
    WeaponSpecialization(String),
    WhirlwindAttack,
    #[strum(disabled)]
    Written(Arc<WrittenFeat>),
}

/// One that is written as abilities.
#[derive(Debug, PartialEq, Eq)]
pub struct WrittenFeat {
    pub name: &'static str,
    /// As a list of feats has it: a word, or a record.
    pub entry: String,
    /// All of one that only adds to saves, skills or initiative. It has no powers, so a fight with it stays a plain one.
    pub bonuses: Vec<(Affects, i32)>,
    pub powers: Vec<Power>,
}

/// What a feat names in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Weapon,
    School,
    Special,
    SpellLike,
}

impl Subject {
    /// Those that this creature could name.
    pub fn choices(self, creature: &Creature) -> Vec<String> {
        let of_weapons = creature.weapons.iter().flat_map(|weapon| &weapon.specials);
        let powers = creature.magic.powers.iter().chain(&creature.magic.traits).chain(of_weapons);
        let own = powers.filter(|it| it.within.is_none() && !it.is_by_feat);
        let names = |origins: &[Origin]| {
            own.clone().filter(|it| origins.contains(&it.origin)).map(|it| it.spell.name.to_lowercase()).collect()
        };
        let mut all: Vec<_> = match self {
            Subject::Weapon => creature.weapons.iter().map(|weapon| weapon.kind.clone()).collect(),
            Subject::School => School::ALL.map(|school| school.name().to_owned()).into(),
            Subject::Special => names(&[Origin::Special, Origin::Breath]),
            Subject::SpellLike => names(&[Origin::SpellLike]),
        };
        all.sort();
        all.dedup();
        all
    }
}

impl Feat {
    /// Those that the program comes with. Any subject is empty.
    pub fn all() -> impl Iterator<Item = Feat> {
        Feat::iter().chain(Feat::listed_in(Library::shipped()))
    }

    fn listed_in(library: &Library) -> impl Iterator<Item = Feat> {
        library.shelf().feats.entries().map(|it| Feat::written(it.0.entry(), it.0.powers(Origin::Feat)))
    }

    /// All that a creature could take, in alphabetical order.
    pub fn offered(creature: &Creature, library: &Library) -> Vec<Feat> {
        let each = |feat: Feat| match feat.subject() {
            Some((subject, _)) => subject.choices(creature).into_iter().map(|it| feat.about(it)).collect(),
            None => vec![feat],
        };
        let mut all: Vec<_> = Feat::iter().flat_map(each).chain(Feat::listed_in(library)).collect();
        all.sort_by_cached_key(|feat| fold(&feat.to_string()));
        all
    }

    pub(in crate::content) fn written(entry: String, powers: Vec<Power>) -> Feat {
        let name = powers.first().map_or("", |power| power.spell.name);
        let bonuses = if let [only] = &powers[..] { plain_bonuses(only) } else { None };
        let powers = if bonuses.is_some() { Vec::new() } else { powers };
        Feat::Written(Arc::new(WrittenFeat { name, entry, bonuses: bonuses.unwrap_or_default(), powers }))
    }

    /// Without its subject.
    pub fn name(&self) -> &'static str {
        if let Feat::Written(feat) = self { feat.name } else { self.into() }
    }

    /// As a list of feats has it.
    pub fn entry(&self) -> String {
        if let Feat::Written(feat) = self { feat.entry.clone() } else { self.to_string() }
    }

    /// A feat's name as it is written, and the subject that it has in brackets.
    pub(in crate::content) fn split(text: &str) -> (&str, Option<&str>) {
        text.split_once('(').map_or((text, None), |(name, rest)| (name, Some(rest.trim_end_matches(')').trim())))
    }

    pub fn subject(&self) -> Option<(Subject, String)> {
        self.clone().subject_mut().map(|(subject, word)| (subject, std::mem::take(word)))
    }

    /// The same feat for another subject, if it takes one.
    #[must_use]
    pub fn about(&self, word: String) -> Feat {
        let mut feat = self.clone();
        if let Some((_, old)) = feat.subject_mut() {
            *old = word;
        }
        feat
    }

    fn subject_mut(&mut self) -> Option<(Subject, &mut String)> {
        use Feat::*;
        Some(match self {
            ImprovedCritical(it) | WeaponFocus(it) | WeaponSpecialization(it) => (Subject::Weapon, it),
            GreaterWeaponFocus(it) | GreaterWeaponSpecialization(it) | RapidReload(it) => (Subject::Weapon, it),
            SpellFocus(it) | GreaterSpellFocus(it) => (Subject::School, it),
            AbilityFocus(it) => (Subject::Special, it),
            EmpowerSpellLike(it) | QuickenSpellLike(it) => (Subject::SpellLike, it),
            _ => return None,
        })
    }
}

/// `None` unless it is no more than fixed bonuses of no type to single saves, skills and initiative.
fn plain_bonuses(power: &Power) -> Option<Vec<(Affects, i32)>> {
    let spell = &power.spell;
    let is_bare = spell.during.is_empty() && spell.only.is_empty() && spell.unmodelled.is_empty();
    (is_bare && power.with.is_empty() && (spell.when, spell.shape) == (Occasion::Always, Shape::Caster))
        .then_some(())?;
    let mut all = Vec::new();
    for SpellEffect { kind, only, .. } in &spell.effects {
        let EffectKind::Modifier { affects, value, dice: None, kind: None, .. } = kind else { return None };
        let is_plain = |it: &Affects| matches!(it, Affects::Save(_) | Affects::Skill(_) | Affects::Initiative);
        (only.is_empty() && value.each == 0 && affects.iter().all(is_plain)).then_some(())?;
        all.extend(affects.iter().map(|&it| (it, value.at(0))));
    }
    Some(all)
}

/// As a stat block writes it: `Weapon Focus (greatclub)`.
impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())?;
        self.subject().map_or(Ok(()), |(_, word)| write!(f, " ({word})"))
    }
}
