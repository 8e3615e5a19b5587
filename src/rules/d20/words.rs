//! The verbs that only these rules have, and their words for attacks of opportunity.

use crate::battle::{Group, OwnVerb, Phrase};

pub const SPRING_ATTACK: &OwnVerb = &OwnVerb {
    id: "spring-attack/{weapon}",
    name: "Spring Attack: {weapon}",
    help: "Whole turn. Move in, strike once and move on, without provoking the target.",
    glyph: "charge",
    rule: "spring-attack",
    group: Group::Charge,
    deed: "springs at {target}{result}",
    is_called_out: false,
};

pub const DEFENSIVELY: &OwnVerb = &OwnVerb {
    id: "defensively/{weapon}",
    name: "Fight defensively",
    help: "Whole turn. All your attacks at −4, for +2 to defense until your next turn.",
    glyph: "defend",
    rule: "fighting-defensively",
    group: Group::More,
    deed: "fights {target} defensively",
    is_called_out: false,
};

pub const TUMBLE_DEFENSE: &OwnVerb = &OwnVerb {
    id: "tumble-defense",
    name: "Tumble defensively",
    help: "Whole turn. A Tumble check is your defense until your next turn, for better or worse.",
    rule: "tumble-defense",
    deed: "tumbles out of harm's way",
    ..*DEFENSIVELY
};

pub const DODGE: &OwnVerb = &OwnVerb {
    id: "dodge",
    name: "Dodge an enemy",
    help: "Free. Keep one point of Dodge on this enemy. Spare points go to whoever you attacked last.",
    rule: "dodge",
    deed: "keeps an eye on {target}",
    ..*DEFENSIVELY
};

pub const RAGE: &OwnVerb = &OwnVerb {
    id: "choose/rage",
    name: "Rage",
    help: "Free. +4 Strength and Constitution and no Concentration checks, for −2 to defense, and fatigue afterwards.",
    glyph: "rage",
    rule: "rage",
    group: Group::More,
    deed: "flies into a rage",
    is_called_out: true,
};

pub const POWER_ATTACK: &OwnVerb = &OwnVerb {
    id: "choose/power-attack/{n}",
    name: "Power Attack {n}",
    help: "Free. Trade that much melee attack bonus for damage, doubled with two hands, until you change it.",
    glyph: "attack",
    rule: "power-attack",
    group: Group::Weapons,
    deed: "puts {n} into Power Attack",
    is_called_out: false,
};

pub const NO_POWER: &OwnVerb = &OwnVerb { name: "No Power Attack", deed: "stops using Power Attack", ..*POWER_ATTACK };

pub const EXPERTISE: &OwnVerb = &OwnVerb {
    id: "choose/combat-expertise/{n}",
    name: "Combat Expertise {n}",
    help: "Free. When you attack in melee, trade that much attack bonus for defense until your next turn.",
    glyph: "defend",
    rule: "combat-expertise",
    deed: "puts {n} into Combat Expertise",
    ..*POWER_ATTACK
};

pub const MANYSHOT: &OwnVerb = &OwnVerb {
    id: "choose/manyshot/{n}",
    name: "Manyshot {n}",
    help: "Free. A single shot within 30 ft looses that many arrows on one roll: two at −4, three at −6, four at −8.",
    rule: "manyshot",
    deed: "will loose arrows {n} at a time",
    ..*POWER_ATTACK
};

pub const SKIP_EXTRA: &OwnVerb = &OwnVerb {
    id: "choose/steady/true",
    name: "Skip the extra attack",
    help: "Free. A second weapon or Rapid Shot adds an attack to a full attack, at a penalty to all of them.",
    glyph: "full-attack",
    rule: "two-weapons",
    deed: "will skip its extra attack",
    ..*POWER_ATTACK
};

pub const TAKE_EXTRA: &OwnVerb = &OwnVerb {
    id: "choose/steady/false",
    name: "Take the extra attack",
    deed: "will take its extra attack",
    ..*SKIP_EXTRA
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Provocation {
    Moving,
    Shooting,
    Standing,
    Loading,
    Casting,
    Drinking,
    Maneuver,
    Unarmed,
    Trampling,
    Engulfing,
    Flailing,
    /// Bending over a body, or for a weapon on the ground.
    Stooping,
}

impl Provocation {
    pub fn phrase(self) -> &'static Phrase {
        match self {
            Self::Moving => &Phrase { id: "moving", shown: "is leaving a threatened square", told: "moving" },
            Self::Flailing => &Phrase { id: "flailing", shown: "cannot keep its guard up", told: "flailing" },
            Self::Shooting => &Phrase { id: "shooting", shown: "is about to shoot", told: "shooting" },
            Self::Standing => &Phrase { id: "standing", shown: "is getting up", told: "standing up" },
            Self::Loading => &Phrase { id: "loading", shown: "is reloading", told: "reloading" },
            Self::Casting => &Phrase { id: "casting", shown: "is casting a spell", told: "casting" },
            Self::Drinking => &Phrase { id: "drinking", shown: "is drinking a potion", told: "drinking" },
            Self::Maneuver => &Phrase { id: "maneuver", shown: "is closing in for a maneuver", told: "a maneuver" },
            Self::Unarmed => &Phrase { id: "unarmed", shown: "is striking bare-handed", told: "an unarmed strike" },
            Self::Trampling => &Phrase {
                id: "trampling",
                shown: "is trampling it: a blow is at −4, and loses the save",
                told: "trampling",
            },
            Self::Engulfing => {
                &Phrase { id: "engulfing", shown: "is engulfing it: a blow loses the save", told: "engulfing" }
            }
            Self::Stooping => &Phrase { id: "stooping", shown: "is stooping", told: "stooping" },
        }
    }
}

/// What an attack of opportunity costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payment {
    Guard,
    NextMove,
    ReadiedMove,
    /// One attack of a readied full attack.
    ReadiedAttack,
    /// One of several bought together.
    AlreadyPaid,
    Free,
}

impl Payment {
    pub fn phrase(self) -> &'static Phrase {
        match self {
            Self::Guard => &Phrase { id: "guard", shown: "uses up the guard", told: "from its guard" },
            Self::NextMove => &Phrase {
                id: "next-move",
                shown: "costs next turn's move action",
                told: "paid for with its next move action",
            },
            Self::ReadiedMove => {
                &Phrase { id: "readied-move", shown: "costs the readied move", told: "paid for with its readied move" }
            }
            Self::ReadiedAttack => &Phrase {
                id: "readied-attack",
                shown: "costs the last readied attack",
                told: "paid for with one of its readied attacks",
            },
            Self::AlreadyPaid => &Phrase { id: "already-paid", shown: "is already paid for", told: "already paid for" },
            Self::Free => &Phrase { id: "free", shown: "costs nothing", told: "at no cost" },
        }
    }
}
