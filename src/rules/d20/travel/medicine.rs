//! `magic-healing`, `repair` and `surgery` between fights: who heals whom, and at what price.

use super::recovery::is_healer;
use crate::rules::d20::prelude::*;
use crate::rules::travel::cures::{CURE, lacking};
use crate::rules::travel::{Deed, Offer, Party, Risk, Task, cures};

/// With the spell, and the most wounds that it is to restore.
pub const REPAIR: &Task = &Task { group: "Heal", id: "repair", rule: "repair", hours: 0 };
pub const SURGERY: &Task = &Task { group: "Heal", id: "surgery", rule: "surgery", hours: 1 };

/// What the deed's spell rolls.
fn dice(party: &Party, deed: Deed) -> Dice {
    let level = Caster::new(party.fighter(deed.who), SpellId(deed.with[0])).level();
    let amount = cures::power(party, deed).spell.effects.iter().find_map(|effect| match effect.kind {
        EffectKind::Heal(amount) | EffectKind::Repair(amount) => Some(amount.at(level)),
        _ => None,
    });
    amount.expect("the spell was picked for its healing")
}

/// The wounds that its vitality can pay for.
fn affordable(patient: Fighter) -> i32 {
    pools::of(patient).outer.map_or(i32::MAX, |vitality| vitality.now.max(0) / mending::VITALITY_PER_WOUND)
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    let repairs = |power: &Power| power.spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Repair(_)));
    let spells = cures::castings(party, REPAIR, repairs).flat_map(|deed| {
        let patient = party.fighter(deed.target);
        let most = lacking(patient).inner.min(dice(party, deed).most()).min(u8::MAX.into());
        // One, as many as it can pay for, and all.
        let mut limits = vec![1, affordable(patient).max(1), most];
        limits.iter_mut().for_each(|limit| *limit = most.min(*limit));
        limits.dedup();
        let has_price = pools::of(patient).outer.is_some();
        let wanted = limits.into_iter().filter(move |&limit| limit > 0 && (has_price || limit == most));
        wanted.map(move |limit| Deed { with: [deed.with[0], limit as u8], ..deed })
    });
    let operations = party.able().filter(|&one| is_healer(one)).flat_map(|surgeon| {
        let patients =
            party.living().filter(move |&one| one.id != surgeon.id && pools::is_living(one) && lacking(one).inner > 0);
        patients.map(move |patient| Deed { task: SURGERY, who: surgeon.id, target: patient.id, with: [0; 2] })
    });
    spells.chain(operations)
}

fn surgery_test(surgeon: Fighter) -> Test {
    Test::skill(surgeon, Skill::Heal, Terms::of("surgery", 20))
}

/// In percent: that a cure gives back a wound or more.
fn chance_of_a_wound(dice: Dice) -> i32 {
    let chances = (dice.least()..).zip(dice.chances()).filter(|&(total, _)| mending::healing(total).inner > 0);
    (100.0 * chances.map(|(_, chance)| chance).sum::<f64>()).round() as i32
}

pub fn describe(party: &Party, deed: Deed) -> Offer {
    let (patient, rule) = (party.fighter(deed.target), deed.task.rule);
    let (mut offer, gain, wounds) = match deed.task {
        SURGERY => {
            let chance = surgery_test(party.fighter(deed.who)).chance();
            let offer = Offer { name: "An hour of surgery".into(), risks: Vec::new() };
            (offer, format!("{chance}% to restore 1 wound (Heal, DC 20)."), 1)
        }
        REPAIR => {
            let (mut offer, dice, limit) = (cures::offer(party, deed), dice(party, deed), i32::from(deed.with[1]));
            if dice.most() > 1 {
                offer.name += &format!(", {limit} at most");
            }
            let most = if dice.count > 0 { format!("{dice}, but no more than {limit}") } else { limit.to_string() };
            (offer, format!("Wounds restored: {most}."), limit)
        }
        _ => {
            let dice = dice(party, deed);
            let gain = match chance_of_a_wound(dice) {
                0 => format!("Restores {dice} vitality, which is too little for a wound."),
                chance => format!("Restores {dice} vitality, and a wound for each full 10: {chance}% for one or more."),
            };
            (cures::offer(party, deed), gain, 0)
        }
    };
    let gain = Risk::fact(gain, if deed.task == CURE { "magic-healing" } else { rule });
    offer.risks.splice(..0, [gain].into_iter().chain(price(patient, wounds)));
    offer
}

fn price(patient: Fighter, wounds: i32) -> Option<Risk> {
    let (vitality, price) =
        (pools::of(patient).outer.filter(|_| wounds > 0)?.now, wounds * mending::VITALITY_PER_WOUND);
    let cost = format!("That costs {} up to {price} vitality, of the {vitality} left", patient.name());
    let Some(deficit @ 1..) = Some(price - vitality) else { return Some(Risk::fact(cost + ".", "repair")) };
    let save = pain::test(patient, deficit);
    let shock = if pools::regenerates(patient) { 0 } else { save.chance_of_failing_by(2 * pain::BAND) };
    let text = format!(
        "{cost}: Fortitude DC {}, with {}% to pass out and {shock}% to be dying.",
        save.dc(),
        100 - save.chance()
    );
    Some(Risk::danger(text, "pain"))
}

pub fn perform(party: &mut Party, deed: Deed) {
    let Deed { who, target, with: [spell, limit], .. } = deed;
    match deed.task {
        SURGERY => party.play(|mut fight: Lens<Injury>, flow| {
            let check = surgery_test(fight.fighter(who)).roll(flow, "surgery", ["closes a wound", "gets nowhere"])?;
            flow.because(check.event);
            let vitality = pools::of(fight.fighter(target)).outer.map_or(0, |vitality| vitality.now);
            if check.passed {
                mending::mend(fight.lens(), flow, target, 1);
            } else if vitality < 0 {
                flow.then(pain::Pain { who: target, deficit: -vitality });
            }
            Ok(())
        }),
        REPAIR => {
            let most = pools::of(party.fighter(target)).inner.map_or(0, |wounds| wounds.now) + i32::from(limit);
            let goes_on = |prompt: &Prompt| mending::wounds_offered(prompt).is_some_and(|wounds| wounds <= most);
            party.act(who, Verb::Cast(SpellId(spell)), target, goes_on);
        }
        _ => cures::perform(party, deed),
    }
}

/// Cures for whoever is spent or badly wounded, repairs that cost no pain, and surgery if there is time.
pub fn advice(party: &Party, spare: u32) -> Option<Deed> {
    let share = |pool: Option<Pool>| pool.map_or(100, |pool| 100 * pool.now / pool.max.max(1));
    let share_left = |deed: &Deed| pools::of(party.fighter(deed.target)).map(share);
    let helps = |deed: &Deed| {
        let (patient, Pools { outer: vitality, inner: wounds }) = (party.fighter(deed.target), share_left(deed));
        let is_painless = affordable(patient) > i32::from(deed.with[1].max(1));
        match deed.task {
            SURGERY => spare > 0 && wounds < 50 && is_painless && surgery_test(party.fighter(deed.who)).chance() >= 40,
            REPAIR => wounds < 75 && is_painless,
            _ if cures::power(party, *deed).origin == Origin::Potion => vitality <= 0 && wounds < 50,
            _ => vitality <= 0 || wounds < 60 && chance_of_a_wound(dice(party, *deed)) >= 50,
        }
    };
    let cost = |deed: &Deed| if deed.task == SURGERY { i32::MAX } else { cures::power(party, *deed).spell.level };
    cures::deeds(party).chain(deeds(party)).filter(helps).min_by_key(|deed| (share_left(deed).inner, cost(deed)))
}
