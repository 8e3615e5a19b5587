//! The verbs that only these rules have, and their words for those that others have too.

use crate::rules::fifth::prelude::*;

pub const DASH: &OwnVerb = &OwnVerb {
    id: "dash",
    name: "Dash",
    help: "Action. Go your speed again this turn. A move past your speed dashes by itself.",
    glyph: "run",
    rule: "fifth-dash",
    group: Group::Move,
    deed: "dashes",
    is_called_out: true,
};

pub const QUICK_DASH: &OwnVerb = &OwnVerb {
    id: "bonus-dash",
    name: "Dash as a bonus action",
    help: "Bonus action. Go your speed again this turn.",
    deed: "dashes, as its bonus action",
    ..*DASH
};

pub const DISENGAGE: &OwnVerb = &OwnVerb {
    id: "disengage",
    name: "Disengage",
    help: "Action. Your movement provokes no opportunity attacks this turn.",
    glyph: "withdraw",
    rule: "fifth-opportunity",
    group: Group::Move,
    deed: "disengages",
    is_called_out: true,
};

pub const QUICK_DISENGAGE: &OwnVerb = &OwnVerb {
    id: "bonus-disengage",
    name: "Disengage as a bonus action",
    help: "Bonus action. Your movement provokes no opportunity attacks this turn.",
    deed: "disengages, as its bonus action",
    ..*DISENGAGE
};

pub const SURGE: &OwnVerb = &OwnVerb {
    id: "action-surge",
    name: "Action Surge",
    help: "Free, once in a fight. Take another action.",
    glyph: "bolt",
    rule: "fifth-traits",
    group: Group::Charge,
    deed: "surges into another action",
    is_called_out: true,
};

const DODGE: &OwnVerb = &OwnVerb {
    id: "dodge",
    name: "Dodge",
    help: "Action. Until your next turn attacks on you have disadvantage, and your Dexterity saves advantage.",
    glyph: "defend",
    rule: "fifth-dodge",
    group: Group::Guard,
    deed: "dodges",
    is_called_out: true,
};

const SHOVE: &OwnVerb = &OwnVerb {
    id: "shove",
    name: "Shove away",
    help: "One attack. Win a contest of Athletics to push a creature 5 ft.",
    glyph: "push",
    rule: "fifth-shove",
    group: Group::Maneuver,
    deed: "shoves {target}",
    is_called_out: true,
};

const TOPPLE: &OwnVerb = &OwnVerb {
    name: "Shove prone",
    help: "One attack. Win a contest of Athletics to knock a creature prone.",
    glyph: "prone",
    deed: "tries to knock {target} down",
    ..*SHOVE
};

const HELP: &OwnVerb = &OwnVerb {
    id: "help",
    name: "Help",
    help: "Action. Pick an enemy beside you: the next ally to attack, shove or grapple it has advantage.",
    glyph: "person",
    rule: "fifth-help",
    group: Group::Maneuver,
    deed: "distracts {target} for an ally",
    is_called_out: true,
};

const STABILIZE: &OwnVerb = &OwnVerb {
    id: "stabilize",
    name: "Stabilize",
    help: "Action. A Medicine check at DC 10 ends a dying creature's death saves.",
    glyph: "heal",
    rule: "death-saves",
    group: Group::Maneuver,
    deed: "tends to {target}",
    is_called_out: true,
};

pub fn renames(verb: Verb) -> Option<&'static OwnVerb> {
    match verb {
        Verb::TotalDefense => Some(DODGE),
        Verb::Maneuver(Maneuver::BullRush) => Some(SHOVE),
        Verb::Maneuver(Maneuver::Trip) => Some(TOPPLE),
        Verb::Maneuver(Maneuver::AidAttack) => Some(HELP),
        Verb::Maneuver(Maneuver::FirstAid) => Some(STABILIZE),
        _ => None,
    }
}

pub fn relabel(who: Fighter, verb: Verb, label: &mut Label) {
    let help = match verb {
        Verb::Move(Gait::Walk) => "Go up to your speed in all, before and after your action. Going farther is a Dash.",
        Verb::Move(Gait::Fly) => "Go up to your fly speed in all, at any height. Going farther is a Dash.",
        Verb::Move(Gait::Squeeze) => "Go at half your width and half your speed. Your attacks have disadvantage.",
        Verb::Move(Gait::Climb) if who.speeds().climb > Feet(0) => "Go up or down a cliff at your climb speed.",
        Verb::Move(Gait::Climb) => "Each foot up or down a cliff takes two of movement.",
        Verb::Move(Gait::Jump) => {
            "Leap a gap or rough ground, spring up a ledge, or drop off a cliff and take the fall."
        }
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack => {
            "Action. One attack. Any others that the action holds can follow, with movement between them."
        }
        Verb::Cast(spell) => match (caster::is_quick(who.power(spell)), who.power(spell).spell.fifth().concentration) {
            _ if who.power(spell).origin == Origin::Potion => "Action.",
            (true, true) => "Bonus action. It needs concentration.",
            (true, false) => "Bonus action.",
            (false, true) => "Action. It needs concentration.",
            (false, false) => "Action.",
        },
        Verb::Ready(_) => "Action. Use your reaction for this, just after an enemy does what you name.",
        Verb::Maneuver(Maneuver::Grapple) => "One attack. Win a contest of Athletics to stop a creature, and drag it.",
        Verb::Maneuver(Maneuver::Escape) => "Action. Win a contest of Athletics or Acrobatics to get free.",
        Verb::Maneuver(Maneuver::Release) => "Free. Let go of the creature that you hold.",
        Verb::SlipBonds if !effects::is_bound(who) => "Action. A check to be rid of what clings to you.",
        Verb::SlipBonds => "Action. Athletics or Acrobatics against DC 17, or 20 for heavy bonds.",
        Verb::StandUp => "Half your speed. Get to your feet.",
        Verb::DropProne => "Free. Harder to hit from afar, and easier from close by.",
        Verb::Wield(_) => "Your one free use of an object this turn. An attack draws its weapon by itself.",
        Verb::UseDoor => "Your one free use of an object this turn, or else your action. Open or shut a door.",
        _ => return,
    };
    label.help = help.to_owned();
    if verb == Verb::Move(Gait::Jump) {
        label.name = "Jump".to_owned();
    }
}
