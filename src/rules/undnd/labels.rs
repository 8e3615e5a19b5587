//! These rules' words for the verbs, on buttons and in the log.

use super::prelude::*;

const PLAIN_SHOT: &OwnVerb = &OwnVerb { name: "No called shot", deed: "stops calling its shots", ..*CALLED_SHOT };

const SAVE: &OwnVerb = &OwnVerb {
    id: "save",
    name: "Save the action",
    help: "Action. Save it, to interrupt an enemy later in this round.",
    glyph: "ready",
    rule: saved::RULE,
    group: Group::Ready,
    deed: "saves its action",
    is_called_out: true,
};

pub fn renames(verb: Verb) -> Option<&'static OwnVerb> {
    match verb {
        Verb::Own(CALLED_SHOT, 0) => Some(PLAIN_SHOT),
        Verb::Ready(_) => Some(SAVE),
        _ => None,
    }
}

pub fn relabel(who: Fighter, verb: Verb, label: &mut Label) {
    rename(who, verb, label);
    let (help, rule) = match verb {
        Verb::Move(Gait::Squeeze) => ("Go at half your width and half your speed, at −4 to hit.", "undnd-squeezing"),
        Verb::Move(Gait::Climb) if who.speeds().climb > Feet(0) => {
            ("Go up or down a cliff at your climb speed.", "undnd-climb-burrow")
        }
        Verb::Move(Gait::Burrow) => {
            ("Go through the earth, up to your burrow speed, and stay under or come up.", "undnd-climb-burrow")
        }
        Verb::Move(Gait::Climb) => ("Each foot up or down a cliff takes two of movement.", "undnd-climbing"),
        Verb::Move(Gait::Jump) => ("Drop off a cliff beside you, and take the fall.", "undnd-climbing"),
        Verb::Move(Gait::Fly) => ("Go up to your fly speed. Climbing costs double, and diving half.", "undnd-flight"),
        Verb::Move(_) => {
            ("Go up to your speed, before and after your action. Twice as far takes the action.", actions::RULE)
        }
        Verb::Attack(WeaponId::UNARMED) => ("Action. One blow, with damage by your Strength.", "undnd-unarmed"),
        Verb::Attack(weapon) if weapons::routine(who, weapon).len() > 1 => {
            ("Action. All your attacks, one at a time, each at a target of your choice.", weapons::RULE)
        }
        Verb::Attack(_) => ("Action. One attack.", to_hit::RULE),
        Verb::NextAttack => ("Go on attacking, at the same target or another. Moving gives it up.", weapons::RULE),
        Verb::Choose { .. } => {
            ("Free. A blow to subdue puts at most a quarter on Wounds, and never the last.", "undnd-nonlethal")
        }
        Verb::Cast(spell) if who.power(spell).origin == Origin::Spell => {
            ("Action. It costs its level in casting points.", spells::POINTS)
        }
        Verb::Cast(_) => ("Action.", spells::RULE),
        Verb::Maneuver(Maneuver::Grapple) => {
            ("Action. Whoever wins the roll holds the other in place.", wrestling::RULE)
        }
        Verb::Maneuver(Maneuver::Pin) => ("Action. Win again to pin it. If you lose, it is free.", wrestling::RULE),
        Verb::Maneuver(Maneuver::Escape) => {
            ("Action. A win undoes one of its wins. If you lose, you are pinned.", wrestling::RULE)
        }
        Verb::Maneuver(Maneuver::Release) => ("Free. Give up your hold.", wrestling::RULE),
        Verb::Maneuver(Maneuver::FirstAid) => ("Action. Stop any bleeding and heal 1d3, Hits first.", healing::RULE),
        Verb::Maneuver(Maneuver::PickUp(_)) => {
            ("Half of your movement. Take back the weapon beside you.", actions::RULE)
        }
        Verb::Wield(_) => ("Half of your movement. Take this weapon in hand.", actions::RULE),
        Verb::StandUp => ("Half of your movement. Get to your feet.", actions::RULE),
        Verb::UseDoor => ("Half of your movement. Open or shut a door beside you.", actions::RULE),
        Verb::EndTurn if frenzy::compulsion(who).is_some() => ("The frenzy goes for its target first.", frenzy::RULE),
        Verb::EndTurn => (label.help.as_str(), actions::RULE),
        _ => return,
    };
    (label.help, label.rule) = (help.to_owned(), rule);
}

fn rename(who: Fighter, verb: Verb, label: &mut Label) {
    let name = |weapon| who.weapon(weapon).name.to_lowercase();
    label.name = match verb {
        Verb::Attack(WeaponId::UNARMED) if weapons::main(who) != WeaponId::UNARMED => {
            label.group = Group::Maneuver;
            "Strike bare-handed".to_owned()
        }
        Verb::NextAttack => {
            label.group = Group::Attack;
            label.glyph.clone_from(&who.weapon(actions::next_swing(who).map_or(WeaponId::MAIN, |it| it.weapon)).glyph);
            return;
        }
        Verb::Own(CALLED_SHOT, penalty) => {
            let (weapon, here) = (weapons::main(who), who.place());
            let nearest = who.enemies().min_by_key(|enemy| here.distance(enemy.place()));
            match nearest.filter(|&enemy| appraisal::best_call(who, weapon, enemy) == penalty) {
                Some(enemy) => format!("{} · best on {}", label.name, enemy.name()),
                None => return,
            }
        }
        Verb::Own(CHANGE_SHAPE, _) => match &who.creature().undnd().totem {
            Some(animal) if !totem::is_beast(who) => format!("Become a {}", animal.name.to_lowercase()),
            _ => "Change back".to_owned(),
        },
        Verb::Cast(spell) if who.power(spell).origin == Origin::Spell => {
            let spell = &who.power(spell).spell;
            format!("{} · {} point{}", spell.name, spell.level, if spell.level == 1 { "" } else { "s" })
        }
        Verb::Ready(Plan::Attack(weapon)) => format!("Save: {}", name(weapon)),
        Verb::Ready(Plan::Cast(spell)) => format!("Save: {}", who.power(spell).spell.name.to_lowercase()),
        Verb::Maneuver(Maneuver::Grapple) => "Wrestle".to_owned(),
        _ => return,
    };
}
