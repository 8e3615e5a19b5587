//! `undnd-to-hit`: a d20 against a number that the two levels set.

use crate::content::undnd::AcModifiers;
use crate::rules::undnd::creature::actions::{ability, level};
use crate::rules::undnd::prelude::*;

pub const RULE: RuleId = "undnd-to-hit";
const MONSTERS: i32 = 9;
const HAMPERED: i32 = -4;

/// How it strikes, until it says otherwise.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Style {
    /// The penalty that it takes for a called shot.
    pub called: u8,
    pub is_nonlethal: bool,
}

/// What it needs against a creature of its own level.
pub fn base(who: Fighter) -> i32 {
    who.creature().undnd().class.as_ref().map_or(MONSTERS, |class| class.to_hit)
}

pub fn needed(who: Fighter, target: Fighter) -> Terms {
    // Level stands for skill at turning a blow, which is no use to the helpless.
    let skill = if effects::is_helpless(target) { 0 } else { level(target) };
    let needed = Terms::of("base", base(who)).and("defender's level", skill).and("own level", -level(who));
    let counts = who.options().undnd().ac_modifiers == AcModifiers::ToHit;
    if counts { needed.with(&armor::modifiers(target)) } else { needed }
}

/// Before anything about the target.
pub fn own_bonus(who: Fighter, swing: Swing) -> Terms {
    let weapon = who.weapon(swing.weapon);
    let key = if weapon.missile.is_some() { Ability::Dexterity } else { Ability::Strength };
    let mut terms = ability(who, key).with(&weapons::handling(who, swing));
    terms.add("magic", weapon.enhancement);
    terms.add("weapon", weapon.attack_bonus);
    terms.add_if(who.posture() == Posture::Prone, "prone", HAMPERED);
    terms.add_if(is_squeezed(who), "squeezing", HAMPERED);
    terms.add_if(who.is_afloat() && !who.has_swim_speed(), "in water", HAMPERED);
    terms.add_if(effects::has(who, Status::Entangled), "entangled", HAMPERED);
    terms.with(&effects::modifiers(who, Affects::Attack))
}

/// Nobody aims for a gap that is not there, or harder than would get round all of the armor.
pub fn called(who: Fighter, protection: Protection) -> i32 {
    if protection.is_gapless { 0 } else { protection.most().min(who.get::<Style>().called.into()) }
}

pub fn bonus(who: Fighter, from: Footprint, swing: Swing, target: Fighter, called: i32) -> Terms {
    let mut terms = own_bonus(who, swing).and("frenzy", frenzy::bonus(who, target)).and("called shot", -called);
    if who.is_veiled() {
        terms.append(&senses::to_hit(who, from, swing.weapon, target));
    }
    terms
}

/// `margin` is the number needed, less the bonus.
pub fn result(die: i32, margin: i32) -> AttackResult {
    match die {
        20 => AttackResult::Critical,
        2.. if die >= margin => AttackResult::Hit,
        _ => AttackResult::Miss,
    }
}
