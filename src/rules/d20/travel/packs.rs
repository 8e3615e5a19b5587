//! `packs`: what each carries on the road, and the `load` that it comes to.

use crate::battle::*;
use crate::content::{Ability, Creature, Load};
use crate::rules::d20::size::SizeMultiplier;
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
fn load_with(company: &Party, who: CreatureId, more: i32) -> Load {
    let member = company.member(who);
    load(&company.expedition.party[member.place].placement.creature, member.pack.saturating_add(more))
}

fn armful(company: &Party, deed: Deed) -> i32 {
    company.member(deed.who).pack.min(ARMFUL)
}

pub fn deeds(company: &Party) -> impl Iterator<Item = Deed> {
    company.living().filter(|one| company.member(one.id).pack > 0).flat_map(|giver| {
        let others = company.able().filter(move |one| one.id != giver.id);
        others.map(move |taker| Deed { task: HAND_OVER, who: giver.id, target: taker.id, with: [0; 2] })
    })
}

pub fn describe(company: &Party, deed: Deed) -> Offer {
    let pounds = armful(company, deed);
    let after = |(who, more): (CreatureId, i32)| {
        let (load, name) = (load_with(company, who, more), company.fighter(who).name());
        let weight = if load == Load::Over { "more than a heavy" } else { &format!("a {}", load.name()) };
        let text = format!("{name} will carry {} lb: {weight} load.", company.member(who).pack.saturating_add(more));
        Risk { text, rule: "load", is_danger: load > load_with(company, who, 0) }
    };
    Offer {
        name: format!("Hand over {pounds} lb"),
        risks: [(deed.who, -pounds), (deed.target, pounds)].map(after).into(),
    }
}

pub fn perform(company: &mut Party, deed: Deed) {
    let pounds = armful(company, deed);
    company.member_mut(deed.who).pack -= pounds;
    let taker = company.member_mut(deed.target);
    taker.pack = taker.pack.saturating_add(pounds);
}

/// To anyone who would still be less burdened than the giver is.
pub fn advice(company: &Party) -> Option<Deed> {
    deeds(company).find(|&deed| {
        let listed = company.expedition.party[company.member(deed.who).place].placement.creature.d20().load;
        let burden = load_with(company, deed.who, 0);
        burden > listed && load_with(company, deed.target, armful(company, deed)) < burden
    })
}
