//! `grappling`: who has hold of whom, and what that does to everything else that they might do.

use crate::rules::d20::prelude::*;

/// One creature's side of a grapple with another, which has the same in return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hold {
    pub other: CreatureId,
    /// What it took hold with, if it was the one to start it.
    pub grip: Option<WeaponId>,
    pub pins: bool,
    /// The DC of escaping from the other, in place of a contest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub escape: Option<i32>,
    /// It has not yet begun a turn with this hold. Only an ability that works as it `grapples` minds that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fresh: bool,
    /// It holds with that one limb, and is not grappling itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_light: bool,
    /// Where it stood. A hold does not outlast being moved from there.
    anchor: Footprint,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clinch(Vec<Hold>);

impl Fits for Clinch {
    fn fits(&self, who: Fighter) -> bool {
        // The other's holds may not have been checked yet.
        let is_sound = |other| who.other(other).get::<Clinch>().0.iter().all(|it| (it.other, it.anchor).fits(who));
        let is_mutual = |other| other != who.id && is_sound(other) && recorded(who.other(other), who.id).is_some();
        self.0.iter().all(|it| (it.other, it.anchor).fits(who) && it.grip.fits(who) && is_mutual(it.other))
    }
}

fn recorded(who: Fighter, other: CreatureId) -> Option<Hold> {
    who.get::<Clinch>().0.iter().copied().find(|hold| hold.other == other)
}

fn is_firm(who: Fighter, other: CreatureId) -> bool {
    let steady = |one: Fighter, other| {
        recorded(one, other).is_some_and(|hold| hold.anchor == one.footprint()) && one.is_active() && !is_helpless(one)
    };
    steady(who, other) && steady(who.other(other), who.id)
}

/// A push or a fall breaks a hold at once, although only [`loosen`] clears it away.
pub fn all(who: Fighter<'_>) -> impl Iterator<Item = Hold> {
    who.get::<Clinch>().0.iter().copied().filter(move |hold| is_firm(who, hold.other))
}

pub fn hold(who: Fighter, other: CreatureId) -> Option<Hold> {
    all(who).find(|hold| hold.other == other)
}

pub fn holds(who: Fighter, other: CreatureId) -> bool {
    hold(who, other).is_some()
}

/// Being swallowed counts, and so does being attached.
pub fn is_grappling(who: Fighter) -> bool {
    all(who).any(|hold| !hold.is_light) || matches!(who.berth(), Some(Berth::Attached | Berth::Swallowed))
}

pub fn pinner(who: Fighter) -> Option<CreatureId> {
    all(who).map(|hold| hold.other).find(|&other| recorded(who.other(other), who.id).is_some_and(|hold| hold.pins))
}

pub fn is_pinned(who: Fighter) -> bool {
    pinner(who).is_some()
}

/// Whom it is pinning.
pub fn prisoner(who: Fighter) -> Option<CreatureId> {
    all(who).find(|hold| hold.pins).map(|hold| hold.other)
}

/// Whether it is too busy to dodge this attacker.
pub fn is_exposed(who: Fighter, attacker: Option<CreatureId>) -> bool {
    is_grappling(who) && attacker.is_none_or(|attacker| !holds(who, attacker))
}

/// Whether a blow from this centre comes from inside its grapple.
pub fn shares_centre(who: Fighter, from: (i32, i32)) -> bool {
    // The blow may just have dropped it, so this goes by the holds as they were.
    who.get::<Clinch>().0.iter().any(|hold| who.other(hold.other).footprint().centre() == from)
        || who.riders().chain(who.host()).any(|other| other.footprint().centre() == from)
}

pub fn allows(who: Fighter, verb: Verb) -> Result<(), Refusal> {
    gullet::allows(who, verb)?;
    if !is_grappling(who) {
        return Ok(());
    }
    match verb {
        Verb::EndTurn | Verb::Maneuver(Maneuver::Escape) => Ok(()),
        Verb::Choose { .. } | Verb::Own(RAGE | POWER_ATTACK | EXPERTISE | MANYSHOT | SKIP_EXTRA | TAKE_EXTRA, _) => {
            Ok(())
        }
        _ if is_pinned(who) => Err(Refusal("It is pinned.")),
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::NextAttack | Verb::StandUp => Ok(()),
        Verb::Cast(spell) if casting::is_possible_when_held(who, spell) => Ok(()),
        Verb::Maneuver(maneuver) if is_wrestling(maneuver) || maneuver == Maneuver::Disarm => Ok(()),
        Verb::Wield(weapon) if who.weapons().any(|(id, _)| id == weapon) => can_fight_with(who, weapon),
        _ => Err(Refusal("It cannot do that in a grapple.")),
    }
}

/// Whether it is done only inside a grapple.
pub fn is_wrestling(maneuver: Maneuver) -> bool {
    use Maneuver::*;
    matches!(maneuver, Crush | Pin | BreakPin | Escape | Release | Drive | Drag)
}

pub fn can_fight_with(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
    if !is_grappling(who) {
        return Ok(());
    }
    let weapon = who.weapon(weapon);
    let handy = weapon.missile.is_none() && (gear::is_light(weapon) || gear::is_natural(weapon));
    require(handy, "Only a light or natural weapon is any use in a grapple.")?;
    require(weapon.handling.unarmed || prisoner(who).is_none(), "It needs both hands to keep up the pin.")
}

/// For a creature in a grapple, whether a weapon gets to the target. Distance and cover do not come into it.
pub fn line_within(who: Fighter, weapon: WeaponId, target: Option<CreatureId>) -> Result<(), Refusal> {
    can_fight_with(who, weapon)?;
    require(
        target.is_some_and(|target| holds(who, target) || who.is_aboard(target)),
        "It can reach only those that it is grappling.",
    )
}

/// All that being caught in a grapple can change.
pub type Seizure = (Clinch, Doing, ReadiedAction);

pub fn join(mut fight: Lens<Seizure>, flow: &mut Flow, who: CreatureId, target: CreatureId, grip: WeaponId) {
    loosen(fight.lens(), flow);
    for (one, other, grip) in [(who, target, Some(grip)), (target, who, None)] {
        let (anchor, fresh) = (fight.fighter(one).footprint(), all(fight.fighter(one)).next().is_none());
        let is_fresh = !fight.fighter(one).bearing(Occasion::Grapples).is_empty();
        fight.edit::<Clinch>(one).0.push(Hold {
            other,
            grip,
            pins: false,
            escape: None,
            is_fresh,
            is_light: false,
            anchor,
        });
        *fight.edit(one) = ReadiedAction::Nothing;
        if fresh {
            flow.record("grappling", Happening::Condition { who: one, word: "grappling", on: true });
        }
        // A grapple ends a move, but not the blow of a charge that has arrived.
        if doing::end_all(fight.lens(), one, Underway::is_movement) {
            flow.record("grappling", Happening::Interrupted { who: one, why: "It is caught in a grapple." });
        }
    }
}

pub fn part(mut fight: Lens<Clinch>, flow: &mut Flow, who: CreatureId, other: CreatureId) {
    for (one, other) in [(who, other), (other, who)] {
        let holds = &mut fight.edit::<Clinch>(one).0;
        holds.retain(|hold| hold.other != other);
        if holds.is_empty() && fight.fighter(one).is_active() {
            flow.record("grappling", Happening::Condition { who: one, word: "grappling", on: false });
        }
    }
    conditions::check_sources(&fight, flow);
}

pub fn part_from_all(mut fight: Lens<Clinch>, flow: &mut Flow, who: CreatureId) {
    while let Some(hold) = fight.fighter(who).get::<Clinch>().0.first().copied() {
        part(fight.lens(), flow, who, hold.other);
    }
}

/// Call as its turn starts.
pub fn settle(mut fight: Lens<Clinch>, who: CreatureId) {
    fight.edit::<Clinch>(who).0.iter_mut().for_each(|hold| hold.is_fresh = false);
}

pub fn lighten(mut fight: Lens<Clinch>, who: CreatureId, target: CreatureId) {
    fight.edit::<Clinch>(who).0.iter_mut().filter(|hold| hold.other == target).for_each(|hold| hold.is_light = true);
}

/// How many it has of a natural weapon that are neither severed nor busy with a hold of their own.
pub fn free_limbs(who: Fighter, id: WeaponId) -> u8 {
    sunder::limbs(who, id).saturating_sub(all(who).filter(|hold| hold.is_light && hold.grip == Some(id)).count() as u8)
}

pub fn set_escape(mut fight: Lens<Clinch>, who: CreatureId, holder: CreatureId, dc: Option<i32>) {
    fight.edit::<Clinch>(who).0.iter_mut().filter(|hold| hold.other == holder).for_each(|hold| hold.escape = dc);
}

/// Clears away every hold that has been broken.
pub fn loosen(mut fight: Lens<Clinch>, flow: &mut Flow) {
    let broken = |who: Fighter| {
        who.get::<Clinch>().0.iter().find(|hold| !is_firm(who, hold.other)).map(|hold| (who.id, hold.other))
    };
    while let Some((who, other)) = { fight.fighters().find_map(broken) } {
        part(fight.lens(), flow, who, other);
    }
}

/// Moves a creature without breaking its holds.
pub fn carry(mut fight: Lens<(Clinch, Position)>, who: CreatureId, to: Footprint) {
    fight.move_to(who, to);
    fight.edit::<Clinch>(who).0.iter_mut().for_each(|hold| hold.anchor = to);
}

pub fn set_pin(mut fight: Lens<Clinch>, flow: &mut Flow, who: CreatureId, target: CreatureId, pins: bool) {
    fight.edit::<Clinch>(who).0.iter_mut().filter(|hold| hold.other == target).for_each(|hold| hold.pins = pins);
    flow.record("pin", Happening::Condition { who: target, word: "pinned", on: pins });
    if pins && fight.fighter(target).berth() == Some(Berth::Attached) {
        flow.then(riding::Alights(target));
    }
}

pub fn end_pins_by(mut fight: Lens<Clinch>, flow: &mut Flow, who: CreatureId) {
    while let Some(target) = prisoner(fight.fighter(who)) {
        set_pin(fight.lens(), flow, who, target, false);
    }
}

pub fn conditions(who: Fighter) -> impl Iterator<Item = Condition> {
    all(who).map(move |hold| {
        let (how, rule) = match pinner(who) {
            Some(pinner) if pinner == hold.other => ("Pinned by", "pin"),
            _ if hold.pins => ("Pinning", "pin"),
            _ if hold.is_light => ("Holding", "one-limb"),
            _ => ("Grappling", "grappling"),
        };
        Condition { name: format!("{how} {}", who.other(hold.other).name()), badge: Some("grab"), rule }
    })
}
