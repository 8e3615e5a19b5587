//! What only the `d20` rules know of creatures, weapons and spells.

use super::options::OptionInfo;
use super::rules::sheet_of;
use super::{
    Ability, Armor, Creature, CreatureType, DodgeOption, Feat, Health, Immunity, ImprovedReflexes, Load, Reduction,
    Riders, Save, Saves, Shield, Skill, Specials, Spell, Weapon,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// A published monster's are as listed. Anyone else's are before Toughness and size.
    pub hit_points: i32,
    /// From a monster book, whose hit points already allow for size and feats.
    pub published: bool,
    pub base_attack: i32,
    /// To grapple checks, for what nothing else derives.
    pub grapple_bonus: i32,
    pub saves: Saves,
    /// Ranks and racial bonuses, before ability and armor. A skill that is listed is trained.
    pub skills: Vec<(Skill, i32)>,
    /// Its ranks in the one skill that matters only between fights.
    pub open_lock: Option<i32>,
    pub natural_armor: i32,
    pub deflection: i32,
    pub armor: Option<Armor>,
    pub shield: Option<Shield>,
    pub feats: Vec<Feat>,
    pub reduction: Option<Reduction>,
    pub specials: Specials,
    pub load: Load,
    /// Without Constitution, it goes inert at vitality 0 instead of being destroyed.
    pub unkillable: bool,
}

impl Creature {
    #[inline(always)]
    pub fn has(&self, feat: &Feat) -> bool {
        self.d20().feats.contains(feat)
    }

    /// From its stat block, or from its type.
    pub fn is_immune(&self, to: Immunity) -> bool {
        use {CreatureType::*, Immunity::*};
        let lacks = |ability: Ability| self.abilities[ability as usize].is_none();
        self.d20().specials.immunities.contains(&to)
            || match (self.creature_type, to) {
                (Elemental | Ooze, Flanking) => true,
                (_, Flanking | Magic) => false,
                (Construct | Undead | Plant | Ooze, _) => true,
                (Elemental, Poison | Paralysis | Sleep | Stunning | CriticalHits) | (Dragon, Paralysis | Sleep) => true,
                (_, Sleep | Fear | Charm) => lacks(Ability::Intelligence),
                (_, Poison | CriticalHits) => lacks(Ability::Constitution),
                (_, Paralysis | Stunning) => false,
            }
    }

    pub fn times_taken(&self, feat: &Feat) -> i32 {
        self.d20().feats.iter().filter(|taken| *taken == feat).count() as i32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeaponSheet {
    /// The lowest face that threatens a critical hit.
    pub threat: i32,
    /// As the SRD lists it: 2, 3 or 4.
    pub multiplier: i32,
    /// Deals double damage when readied against a charge.
    pub braces: bool,
    /// A trip attack can be made with it, without provoking.
    pub tripping: bool,
    /// Its range is as far as it goes, with no penalty on the way.
    pub no_increment: bool,
    pub riders: Riders,
}

impl Default for WeaponSheet {
    fn default() -> Self {
        let riders = Riders::default();
        WeaponSheet { threat: 20, multiplier: 2, braces: false, tripping: false, no_increment: false, riders }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellSheet {
    pub save: Option<Save>,
    pub spell_resistance: bool,
}

impl Default for SpellSheet {
    fn default() -> Self {
        SpellSheet { save: None, spell_resistance: true }
    }
}

/// The rules read a creature's sheet all the time, and a blank one that is made on first use would slow each read.
static BLANK: Sheet = Sheet {
    hit_points: 0,
    published: false,
    base_attack: 0,
    grapple_bonus: 0,
    saves: [0; 3],
    skills: Vec::new(),
    open_lock: None,
    natural_armor: 0,
    deflection: 0,
    armor: None,
    shield: None,
    feats: Vec::new(),
    reduction: None,
    specials: Specials {
        sneak_attack: None,
        rages: 0,
        evasion: false,
        uncanny_dodge: false,
        pounce: false,
        powerful_charge: None,
        rend: None,
        constrict: None,
        regeneration: None,
        fast_healing: 0,
        resistances: Vec::new(),
        immunities: Vec::new(),
        spell_resistance: 0,
        single_actions: false,
    },
    load: Load::Light,
    unkillable: false,
};

sheet_of!(Creature, D20, Sheet, d20, d20_mut, &BLANK);
sheet_of!(Weapon, D20, WeaponSheet, d20, d20_mut);
sheet_of!(Spell, D20, SpellSheet, d20, d20_mut);

pub(super) const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "health",
        values: &["overflow", "separate"],
        description: "Damage past vitality 0 goes to wounds, or takes vitality below 0 and forces saves against pain.",
        get: |options| usize::from(options.health == Health::Separate),
        set: |options, place| options.health = if place == 1 { Health::Separate } else { Health::Overflow },
    },
    OptionInfo {
        key: "wound_stun",
        values: &["off", "on"],
        description: "Wound damage forces a Fortitude save against being stunned.",
        get: |options| usize::from(options.wound_stun),
        set: |options, place| options.wound_stun = place == 1,
    },
    OptionInfo {
        key: "skillful_criticals",
        values: &["on", "off"],
        description: "An attack that beats defense by 20 is a critical hit with no roll to confirm.",
        get: |options| usize::from(!options.skillful_criticals),
        set: |options, place| options.skillful_criticals = place == 0,
    },
    OptionInfo {
        key: "improved_reflexes",
        values: &["additional", "total"],
        description: "Improved Combat Reflexes gives the Dexterity modifier in extra attacks, or in attacks in all.",
        get: |options| usize::from(options.improved_reflexes == ImprovedReflexes::Total),
        set: |options, place| {
            options.improved_reflexes = if place == 1 { ImprovedReflexes::Total } else { ImprovedReflexes::Additional }
        },
    },
    OptionInfo {
        key: "dodge",
        values: &["assigned", "all"],
        description: "Each point of the Dodge feat counts against one chosen enemy, or against all.",
        get: |options| usize::from(options.dodge == DodgeOption::All),
        set: |options, place| options.dodge = if place == 1 { DodgeOption::All } else { DodgeOption::Assigned },
    },
    OptionInfo {
        key: "size_scales_effects",
        values: &["off", "on"],
        description: "Healing and damage that is not from a weapon are multiplied by their source's size.",
        get: |options| usize::from(options.size_scales_effects),
        set: |options, place| options.size_scales_effects = place == 1,
    },
];
