//! What shows for a moment after an event and fades: rising numbers and words, and the flash of a spell.

use super::scene::Scene;
use crate::battle::{Action, Aim, AttackResult, Battle, CreatureId, Happening, Life, Posture, Reaction, Verb};
use crate::content::Pools;
use crate::present::narrate::{self, capitalised};
use crate::present::paint::{AreaStyle, Colour, Mark, Point, palette};

pub struct Floater {
    /// As it is at first.
    mark: Mark,
    age: f32,
}

impl Floater {
    const LIFE: f32 = 1.3;
    const SQUARES_A_SECOND: f32 = 0.5;
    const HEIGHT: f32 = 0.4;

    /// Says whether it is still there.
    pub fn grow_older(&mut self, seconds: f32, rises: bool) -> bool {
        self.age += seconds;
        if let (Mark::Label { at, .. }, true) = (&mut self.mark, rises) {
            at.y -= seconds * Self::SQUARES_A_SECOND;
        }
        self.age < Self::LIFE
    }

    pub fn mark(&self) -> Mark {
        let mut mark = self.mark.clone();
        if let Mark::Label { colour, .. } | Mark::Area { colour, .. } | Mark::Arrow { colour, .. } = &mut mark {
            *colour = colour.with_alpha((((Self::LIFE - self.age) * 3.0).min(1.0) * 255.0) as u8);
        }
        mark
    }
}

/// Adds what floats up from the event.
pub fn float(what: &Happening, scene: &Scene, floaters: &mut Vec<Floater>) {
    let mut say = |who, text: &str, colour| say(scene, who, text, colour, floaters);
    match *what {
        Happening::Attacks { target, result: AttackResult::Miss, .. } => say(target, "Miss", palette::TEXT),
        Happening::Attacks { target, result: AttackResult::Critical, .. }
        | Happening::Confirms { target, confirmed: true, .. } => say(target, "Critical!", palette::GOLD),
        Happening::Harmed { who, lost: Pools::ZERO, .. } => say(who, "No harm", palette::TEXT),
        Happening::Harmed { who, lost: change, .. } | Happening::Healed { who, gained: change, .. } => {
            let sign = if matches!(what, Happening::Healed { .. }) { '+' } else { '−' };
            let pools = scene.creature(who).pools.zip(change).zip(Pools::new(palette::VITALITY, palette::DANGER));
            for ((pool, points), colour) in pools {
                if let Some(pool) = pool.filter(|_| points != 0) {
                    say(who, &format!("{sign}{points} {}", pool.name.to_lowercase()), colour);
                }
            }
        }
        Happening::Checks(ref check)
            if check.passed
                && (matches!(check.name, "Reflex" | "Will")
                    || check.outcome == "saved"
                    || check.name.ends_with(" save")) =>
        {
            say(check.who, "Saves", palette::TEXT);
        }
        Happening::Reacts { who, reaction: Reaction::Readied(_), .. } => say(who, "Reacts", palette::GOLD),
        Happening::Reacts { who, reaction: Reaction::Own(own), .. } => say(who, own.shown, palette::GOLD),
        Happening::Reacts { who, .. } => say(who, "Opportunity", palette::GOLD),
        Happening::Interrupted { who, .. } => say(who, "Stopped", palette::GOLD),
        Happening::Falls { who, depth, .. } => say(who, &format!("Falls {depth}"), palette::DANGER),
        Happening::Life { who, word, life } if life != Life::Active => say(who, word, palette::DANGER),
        Happening::Posture { who, posture: Posture::Prone } if scene.creature(who).life == Life::Active => {
            say(who, "Prone", palette::GOLD);
        }
        Happening::Condition { who, word, on: true } => say(who, word, palette::GOLD),
        Happening::Gains { who, value, to } => say(who, &format!("{value:+} {to}"), palette::MAGIC),
        Happening::WearsOff { who, name } => say(who, &format!("{name} ends"), palette::DIM),
        _ => {}
    }
}

/// Whether the verb has no motion of its own to tell it by, and so is called out.
pub fn is_announced(verb: Verb) -> bool {
    match verb {
        Verb::Own(own, _) => own.is_called_out,
        _ => matches!(verb, Verb::Cast(_) | Verb::Maneuver(_) | Verb::Delay | Verb::TotalDefense),
    }
}

/// Names such an action, and flashes a spell's template or its line to the target.
pub fn announce(what: &Happening, scene: &Scene, battle: &Battle, floaters: &mut Vec<Floater>) {
    let &Happening::Acts { who, verb, target, to, .. } = what else { return };
    let (actor, colour) = (battle.fighter(who), palette::MAGIC);
    if let Verb::Cast(spell) = verb {
        let aim = to.map(Aim::Square).or(target.map(Aim::Creature)).unwrap_or(Aim::Nothing);
        let squares = actor.rules().affected(actor, &Action { verb, aim }).squares;
        let ends = |target| [who, target].map(|end| Point::centre(scene.creature(end).footprint)).to_vec();
        let line = target.filter(|&it| it != who).map(|it| Mark::Arrow { points: ends(it), colour, dashed: true });
        let flashes = line.into_iter().chain([Mark::Area { squares, colour, style: AreaStyle::Hatched }]);
        floaters.extend(flashes.map(|mark| Floater { mark, age: 0.0 }));
        say(scene, who, actor.power(spell).spell.name, colour, floaters);
    } else if is_announced(verb) {
        say(scene, who, &narrate::verb(actor, verb).name, palette::TEXT, floaters);
    }
}

fn say(scene: &Scene, who: CreatureId, text: &str, colour: Colour, floaters: &mut Vec<Floater>) {
    let footprint = scene.creature(who).footprint;
    let from = Point::centre(footprint).offset(0.0, -0.4 * f32::from(footprint.side));
    // Older ones move up to make room.
    let mut ceiling = from.y - Floater::HEIGHT;
    for older in floaters.iter_mut().rev() {
        if let Mark::Label { at, .. } = &mut older.mark
            && (*at - from).length() < 1.5
        {
            at.y = at.y.min(ceiling);
            ceiling = at.y - Floater::HEIGHT;
        }
    }
    floaters.push(Floater { mark: Mark::Label { at: from, text: capitalised(text), colour }, age: 0.0 });
}
