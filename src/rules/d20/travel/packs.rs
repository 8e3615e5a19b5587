//! `packs`: what each carries on the road, and the `load` that it comes to.

use crate::rules::d20::prelude::*;
use crate::rules::travel::{Deed, Offer, Party, Risk, Task};

pub const HAND_OVER: &Task = &Task { group: "Packs", id: "hand-over", rule: "packs", hours: 0 };

/// In pounds.
const ARMFUL: i32 = 20;
/// The SRD's heavy loads for Strength 11 to 20. Each 10 more is four times as much.
const HEAVY: [i32; 10] = [115, 130, 150, 175, 200, 230, 260, 300, 350, 400];

/// The most pounds of a light, a medium and a heavy load.
fn limits(creature: &Creature) -> [i32; 3] {
    let heavy = match creature.abilities[Ability::Strength as usize].unwrap_or(0).min(50) {
        strength @ ..=10 => 10 * strength,
        strength => HEAVY[(strength - 11) as usize % 10] << (2 * ((strength - 11) / 10)),
    };
    let heavy = SizeMultiplier::of(creature.size).multiply(heavy) * if creature.tall { 2 } else { 3 } / 2;
    [heavy / 3, 2 * heavy / 3, heavy]
}

/// No lighter than its sheet says.
pub fn load(creature: &Creature, pounds: i32) -> Load {
    Load::ALL[limits(creature).partition_point(|&limit| limit < pounds)].max(creature.d20().load)
}

/// With so many pounds more.
fn load_with(party: &Party, who: CreatureId, more: i32) -> Load {
    let member = party.member(who);
    load(&party.expedition.party[member.place].placement.creature, member.pack.saturating_add(more))
}

fn armful(party: &Party, deed: Deed) -> i32 {
    party.member(deed.who).pack.min(ARMFUL)
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    party.living().filter(|one| party.member(one.id).pack > 0).flat_map(|giver| {
        let others = party.able().filter(move |one| one.id != giver.id);
        others.map(move |taker| Deed { task: HAND_OVER, who: giver.id, target: taker.id, with: [0; 2] })
    })
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let pounds = armful(party, deed);
    let after = |(who, more): (CreatureId, i32)| {
        let (load, name) = (load_with(party, who, more), party.fighter(who).name());
        let weight = if load == Load::Over { "more than a heavy" } else { &format!("a {}", load.name()) };
        let text = format!("{name} will carry {} lb: {weight} load.", party.member(who).pack.saturating_add(more));
        Risk { text, rule: "load", is_danger: load > load_with(party, who, 0) }
    };
    Offer {
        name: format!("Hand over {pounds} lb"),
        risks: [(deed.who, -pounds), (deed.target, pounds)].map(after).into(),
    }
}

pub fn perform(party: &mut Party, deed: Deed) {
    let pounds = armful(party, deed);
    party.member_mut(deed.who).pack -= pounds;
    let taker = party.member_mut(deed.target);
    taker.pack = taker.pack.saturating_add(pounds);
}

/// To anyone who would still be less burdened than the giver is.
pub fn advice(party: &Party) -> Option<Deed> {
    deeds(party).find(|&deed| {
        let listed = party.expedition.party[party.member(deed.who).place].placement.creature.d20().load;
        let burden = load_with(party, deed.who, 0);
        burden > listed && load_with(party, deed.target, armful(party, deed)) < burden
    })
}
