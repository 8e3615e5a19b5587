//! What these rules add to a creature, a weapon and a spell.

use super::{Skill, Trait};
use crate::content::{Ability, CreatureType, DamageType, Origin, Power, Proviso, Status, hyphenated};
use crate::dice::Dice;
use crate::grid::Feet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// A player's, as against a monster. Its Hit Dice are its level.
    pub is_character: bool,
    /// With its Constitution counted.
    pub hit_points: i32,
    /// With its Dexterity, armor and shield counted.
    pub armor_class: i32,
    /// Out of its armor, if the usual rule does not give that.
    pub unarmored: Option<i32>,
    /// Its sides.
    pub hit_die: i32,
    /// These two are what it is proficient in.
    pub saves: Vec<Ability>,
    pub skills: Vec<Skill>,
    /// The skills to which it adds its proficiency bonus twice.
    pub expertise: Vec<Skill>,
    /// In one Attack action, with any weapons.
    pub attacks: i32,
    /// The kinds of weapon that it attacks with in one action, in order. An attack with any of them starts it.
    pub multiattack: Vec<String>,
    /// What else that action may hold instead. Any routine can name an ability: see [`is_called`].
    pub other_routines: Vec<Vec<String>>,
    /// Whether it wears metal, if it says.
    pub armored: Option<bool>,
    /// Once, a blow of no more than this leaves it 1 hit point.
    pub relentless: i32,
    /// The lowest face that is a critical hit with a weapon.
    pub critical: i32,
    pub traits: Vec<Trait>,
    pub sneak_attack: Option<Dice>,
    pub regeneration: i32,
    pub resistances: Vec<DamageType>,
    pub immunities: Vec<DamageType>,
    pub vulnerabilities: Vec<DamageType>,
    pub condition_immunities: Vec<Status>,
    /// It has advantage on saves against these.
    pub condition_advantages: Vec<Status>,
    /// From the first level of spell up.
    pub slots: [u8; 9],
}

impl Sheet {
    pub fn routines(&self) -> impl Iterator<Item = &[String]> {
        std::iter::once(&self.multiattack).chain(&self.other_routines).map(Vec::as_slice).filter(|it| !it.is_empty())
    }
}

/// Whether a word of a multiattack means this power: its name, or `spell` for any.
pub fn is_called(power: &Power, word: &str) -> bool {
    let (name, is_spell) = (power.spell.name, matches!(power.origin, Origin::Spell | Origin::SpellLike));
    is_spell && word == "spell" || name.len() == word.len() && hyphenated(name) == word
}

impl Default for Sheet {
    fn default() -> Self {
        let (saves, skills, multiattack, traits, resistances, immunities, vulnerabilities, condition_immunities) =
            Default::default();
        Sheet {
            is_character: false,
            hit_points: 1,
            armor_class: 10,
            unarmored: None,
            hit_die: 8,
            saves,
            skills,
            expertise: Vec::new(),
            attacks: 1,
            multiattack,
            other_routines: Vec::new(),
            armored: None,
            relentless: 0,
            critical: 20,
            traits,
            sneak_attack: None,
            regeneration: 0,
            resistances,
            immunities,
            vulnerabilities,
            condition_immunities,
            condition_advantages: Vec::new(),
            slots: [0; 9],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WeaponSheet {
    pub damage_type: DamageType,
    /// `None` is four times its normal range.
    pub long_range: Option<Feet>,
    pub extra: Option<(Dice, DamageType)>,
    pub on_hit: Option<Rider>,
    /// How many creatures it can hold, if that is not once for each of its attacks in a multiattack.
    pub holds: Option<u8>,
    /// What a creature has to be for it to be attacked with this.
    pub only: Vec<Proviso>,
}

/// What a hit does to a target that fails a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rider {
    pub save: Ability,
    pub dc: i32,
    /// For a minute, with a new save at the end of each of its turns. `None` knocks it prone.
    pub condition: Option<Status>,
    pub spares: Option<CreatureType>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellSheet {
    pub save: Option<Ability>,
    /// The victim may save with this instead.
    pub or_save: Option<Ability>,
    pub damage_type: DamageType,
    pub bonus_action: bool,
    pub concentration: bool,
    /// Its first dice add the caster's ability modifier.
    pub adds_modifier: bool,
    /// Each level of slot above its own adds a ray, or else takes its dice once more, or else adds a target.
    pub upcasts: bool,
    /// What each level of a higher slot adds to the radius of its burst.
    pub widens: Option<crate::grid::Feet>,
    /// Instead of that, its numbers that would grow with caster level grow with the level of its slot.
    pub by_slot: bool,
    /// Its attack roll has advantage against these. Nobody meets an empty list.
    pub advantage_on: Vec<Proviso>,
    /// The saves that come each turn are only for these.
    pub save_again_if: Vec<Proviso>,
    /// It takes so many of those to end it, and after as many failures there are no more.
    pub saves_needed: Option<u8>,
    /// What `feeds` gives back only half of the damage.
    pub feeds_half: bool,
    /// It ends the zones of this ground that its area touches.
    pub counters: Option<crate::grid::Ground>,
    pub ignores_cover: bool,
    /// Once used, it is ready again when a d6 shows this or more at the start of a turn.
    pub recharge: Option<i32>,
    /// It is no spell, but resistance to magic helps against it.
    pub magical: bool,
    /// It is no spell, but takes a slot of its level.
    pub takes_slot: bool,
    /// Whoever its damage fells is left stable.
    pub stabilizes: bool,
    /// The hit points that it can affect in all, the weakest creatures first.
    pub pool: Option<Dice>,
    pub slant: Slant,
    /// What it slays only drops to 0 hit points.
    pub only_fells: bool,
    /// It works only after a hit that had advantage.
    pub needs_advantage: bool,
    /// Its advantage is none against whoever has blindsight or truesight.
    pub illusion: bool,
    /// The only abilities whose rolls have its advantage. Empty for all.
    pub rolls_with: Vec<Ability>,
}

/// Who saves against an ability with advantage, and who with disadvantage. Nobody meets an empty list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slant {
    pub easy: Vec<Proviso>,
    pub hard: Vec<Proviso>,
    /// For the saves that come each turn.
    pub hard_again: Vec<Proviso>,
}

/// What these rules add to one effect.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EffectSheet {
    /// Anyone beside the victim can try its escape for it, or shake it awake.
    pub rescue: bool,
    /// The hit points and the armor class of the limb that holds.
    pub limb: Option<(i32, i32)>,
    /// The damage after which one that is attached lets go. It makes no attacks until then.
    pub fill: Option<i32>,
    /// A second grant comes on top of the first.
    pub stacks: bool,
    /// The most creatures that can be under it at once.
    pub most: Option<i32>,
    /// Whoever is pushed into something is hurt by that.
    pub flung: bool,
}
