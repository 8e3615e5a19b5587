//! `defense`: how hard a creature is to hit, with `flat-footed`, `dodge`, `posture`, `load` and `mobility`.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{concentration, dodge, effects, hindrance, maneuvers, reflex_saves, scores, weapons};
use crate::battle::*;
use crate::content::{Ability, Affects, Feat, Status};

/// How it is carrying itself. All but `foe` last until its next turn starts.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub flat_footed: bool,
    pub total_defense: bool,
    pub defensive: bool,
    pub charged: bool,
    pub ran: bool,
    /// `tumble-defense`: the result that stands for its defense.
    pub tumbled: Option<i32>,
    /// Whom it attacked last, and so watches with the spare points of the Dodge feat.
    pub foe: Option<CreatureId>,
}

impl Default for Stance {
    fn default() -> Self {
        Stance {
            flat_footed: true,
            total_defense: false,
            defensive: false,
            charged: false,
            ran: false,
            tumbled: None,
            foe: None,
        }
    }
}

impl Stance {
    pub fn reset(&mut self) {
        *self = Stance { flat_footed: false, foe: self.foe, ..Stance::default() };
    }
}

/// What is coming at it. The default is a melee attack by nobody in particular.
#[derive(Clone, Copy, Default)]
pub struct Threat {
    pub attacker: Option<CreatureId>,
    pub ranged: bool,
    pub cover: bool,
    /// It need only be touched, so shields and natural armor are no help.
    pub touch: bool,
}

/// The Max Dex Bonus that a posture allows, with the posture's name.
pub fn posture_limit(posture: Posture) -> Option<(&'static str, i32)> {
    match posture {
        Posture::Prone => Some(("prone", -2)),
        Posture::Seated => Some(("seated", 0)),
        Posture::Standing => None,
    }
}

/// The worst of what keeps it from getting out of the way.
fn mobility_limit(who: Fighter) -> Option<(&'static str, i32)> {
    if effects::is_helpless(who) {
        return Some(("helpless", -5));
    } else if maneuvers::is_pinned(who) {
        return Some(("pinned", -5));
    }
    posture_limit(who.posture()).into_iter().chain(hindrance::bonds_limit(who)).min_by_key(|it| it.1)
}

/// Whether it is denied its Dexterity and dodge bonuses against `attacker`.
pub fn is_off_guard(who: Fighter, attacker: Option<CreatureId>) -> bool {
    let stance = who.get::<Stance>();
    reflex_saves::is_flat_footed(who, attacker)
        || maneuvers::is_exposed(who, attacker)
        || effects::has(who, Status::Stunned)
        || super::cliffs::is_climbing(who)
        || stance.ran && !scores::can_use(who, &Feat::Run)
}

/// Gives what they came to.
fn add_dodge_bonuses(who: Fighter, attacker: Option<CreatureId>, terms: &mut Terms) -> i32 {
    let (stance, before) = (who.get::<Stance>(), terms.total());
    terms.add("Dodge", dodge::bonus(who, attacker));
    terms.add_if(stance.total_defense, "total defense", 4);
    terms.add_if(concentration::has_mobility(who), "Mobility", 4);
    terms.add_if(stance.defensive, "fighting defensively", 2);
    effects::apply(who, Affects::Dodge, terms);
    terms.total() - before
}

/// Its defense before anything about where it is.
fn add_own_defense(who: Fighter, threat: Threat, terms: &mut Terms) {
    let creature = who.creature();
    terms.add("base", 10);
    terms.add("size", who.size().modifier());

    let (limit, off_guard) = (mobility_limit(who), is_off_guard(who, threat.attacker));
    let dexterity = scores::modifier(who, Ability::Dexterity).min(if off_guard { 0 } else { i32::MAX });
    match limit {
        Some((posture, most)) if most <= dexterity => terms.add(posture, most),
        _ => terms.add("Dexterity", dexterity),
    }
    if !off_guard {
        let dodge = add_dodge_bonuses(who, threat.attacker, terms);
        let lowest = limit.map(|(_, most)| most).into_iter().chain(scores::max_dex(who)).min();
        terms.add("dodge cap", lowest.map_or(0, |lowest| (5 + lowest - dodge).min(0)));
    }

    if !threat.touch {
        terms.add("natural armor", creature.d20().natural_armor);
        effects::apply(who, Affects::NaturalArmor, terms);
        effects::apply(who, Affects::Shield, terms);
        terms.add("shield", weapons::shield_in_use(who).map_or(0, |shield| shield.bonus));
    }
    effects::apply(who, Affects::Defense, terms);
    maneuvers::add_to_defense(who, threat.attacker, terms);
    terms.add("deflection", creature.d20().deflection);
    terms.add_if(who.get::<Stance>().charged, "charged", -2);
    terms.add("load", hindrance::load_penalty(scores::load(who)));
}

/// What it rolled for `tumble-defense`, for as long as it can keep moving.
pub fn tumbled(who: Fighter) -> Option<i32> {
    who.get::<Stance>().tumbled.filter(|_| effects::can_act(who) && who.posture() == Posture::Standing)
}

pub fn defense(who: Fighter, threat: Threat) -> Terms {
    let mut terms = Terms::default();
    match tumbled(who) {
        Some(result) => terms.add("Tumble", result),
        None => add_own_defense(who, threat, &mut terms),
    }
    terms.add_if(threat.ranged && who.posture() == Posture::Seated, "low target", 2);
    terms.add_if(threat.ranged && who.posture() == Posture::Prone, "low target", 4);
    terms.add_if(threat.cover, "cover", 4);
    terms.at_least("minimum", who.size().modifier());
    terms
}
