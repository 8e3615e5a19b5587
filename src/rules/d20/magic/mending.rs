//! `magic-healing` and `repair`: the one gives back vitality, and the other buys wounds with it.

use super::workings::Works;
use crate::battle::*;
use crate::content::{Amount, Health};
use crate::rules::d20::health::Injury;
use crate::rules::d20::pain::Pain;
use crate::rules::d20::{dying, health};

/// The vitality that a wound is worth, in either direction.
pub const VITALITY_PER_WOUND: i32 = 10;

/// What this much healing has for each pool.
pub fn healing(amount: i32) -> [i32; 2] {
    [amount, amount / VITALITY_PER_WOUND]
}

fn roll(
    fight: &Fight,
    flow: &mut Flow,
    works: Works,
    amount: Amount,
    purpose: &'static str,
    rule: RuleId,
) -> Asked<i32> {
    let (casting, who) = (works.reaches.casting, works.reaches.casting.who);
    let dice = amount.at(casting.read(fight).level());
    let (rolled, total) = flow.roll(who, purpose, dice, |total| total.max(0))?;
    if dice.count > 0 {
        flow.record(rule, Happening::Rolls { who, purpose, rolled, outcome: "" });
    }
    Ok(casting.read(fight).sized(total) / if works.half { 2 } else { 1 })
}

pub fn heal(mut fight: Lens<Injury>, flow: &mut Flow, works: Works, amount: Amount) -> Asked {
    let amount = roll(&fight, flow, works, amount, "Healing", "magic-healing")?;
    health::gain(fight.lens(), flow, works.reaches.target.who, healing(amount), "magic-healing");
    dying::stabilize(fight.lens(), flow, works.reaches.target.who, "magic-healing");
    Ok(())
}

pub fn repair(mut fight: Lens<Injury>, flow: &mut Flow, works: Works, amount: Amount) -> Asked {
    let (caster, who) = (works.reaches.casting.who, works.reaches.target.who);
    let rolled = roll(&fight, flow, works, amount, "Repair", "repair")?;
    let [vitality, wounds] = health::pools(fight.fighter(who));
    let most = wounds.map_or(0, |wounds| wounds.max - wounds.now).min(rolled);

    // Without vitality there is no price, and so no reason to hold back.
    let mut restored = if vitality.is_some() { most.min(1) } else { most };
    while let Some((vitality, wounds)) = vitality.zip(wounds).filter(|_| restored < most) {
        let (vitality, wounds) = (vitality.now - VITALITY_PER_WOUND * (restored + 1), wounds.now + restored + 1);
        if !flow.prompt(caster, PromptKind::Repair { target: who, vitality, wounds })? {
            break;
        }
        restored += 1;
    }
    mend(fight.lens(), flow, who, restored);
    Ok(())
}

/// Restores wounds, by spell or by surgery, and takes their price.
pub fn mend(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, restored: i32) {
    let [vitality, _] = health::pools(fight.fighter(who));
    health::gain(fight.lens(), flow, who, [0, restored], "repair");
    let Some(vitality) = vitality.filter(|_| restored > 0) else { return };
    let price = VITALITY_PER_WOUND * restored;
    let paid =
        if fight.encounter().options.d20().health == Health::Overflow { price.min(vitality.now.max(0)) } else { price };
    dying::stabilize(fight.lens(), flow, who, "repair");
    health::lose(fight.lens(), flow, who, [paid, 0], "repair");
    if let deficit @ 1.. = price - vitality.now {
        flow.then(Pain { who, deficit });
    }
}
