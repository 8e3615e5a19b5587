//! `magic-healing` and `repair`: the one gives back vitality, and the other buys wounds with it.

use bevy::ecs::prelude::*;

use super::workings::Works;
use crate::battle::*;
use crate::content::{Amount, Health};
use crate::rules::d20::pain::Pain;
use crate::rules::d20::{dying, health};

/// The vitality that a wound is worth, in either direction.
pub const VITALITY_PER_WOUND: i32 = 10;

/// What this much healing has for each pool.
pub fn healing(amount: i32) -> [i32; 2] {
    [amount, amount / VITALITY_PER_WOUND]
}

fn roll(world: &mut World, works: Works, amount: Amount, purpose: &'static str, rule: RuleId) -> Flow<i32> {
    let (casting, who) = (works.reaches.casting, works.reaches.casting.who);
    let dice = amount.at(casting.read(world).level());
    let (rolled, total) = world.roll(who, purpose, dice, |total| total.max(0))?;
    if dice.count > 0 {
        world.record(rule, Happening::Rolls { who, purpose, rolled, outcome: "" });
    }
    Ok(casting.read(world).sized(total) / if works.half { 2 } else { 1 })
}

pub fn heal(world: &mut World, works: Works, amount: Amount) -> Flow {
    let amount = roll(world, works, amount, "Healing", "magic-healing")?;
    health::gain(world, works.reaches.target.who, healing(amount), "magic-healing");
    dying::stabilize(world, works.reaches.target.who, "magic-healing");
    Ok(())
}

pub fn repair(world: &mut World, works: Works, amount: Amount) -> Flow {
    let (caster, who) = (works.reaches.casting.who, works.reaches.target.who);
    let rolled = roll(world, works, amount, "Repair", "repair")?;
    let [vitality, wounds] = health::pools(world.fighter(who));
    let most = wounds.map_or(0, |wounds| wounds.max - wounds.now).min(rolled);

    // Without vitality there is no price, and so no reason to hold back.
    let mut restored = if vitality.is_some() { most.min(1) } else { most };
    while let Some((vitality, wounds)) = vitality.zip(wounds).filter(|_| restored < most) {
        let (vitality, wounds) = (vitality.now - VITALITY_PER_WOUND * (restored + 1), wounds.now + restored + 1);
        if !world.prompt(caster, PromptKind::Repair { target: who, vitality, wounds })? {
            break;
        }
        restored += 1;
    }
    mend(world, who, restored);
    Ok(())
}

/// Restores wounds, by spell or by surgery, and takes their price.
pub fn mend(world: &mut World, who: CreatureId, restored: i32) {
    let [vitality, _] = health::pools(world.fighter(who));
    health::gain(world, who, [0, restored], "repair");
    let Some(vitality) = vitality.filter(|_| restored > 0) else { return };
    let price = VITALITY_PER_WOUND * restored;
    let paid = if world.options().d20().health == Health::Overflow { price.min(vitality.now.max(0)) } else { price };
    dying::stabilize(world, who, "repair");
    health::lose(world, who, [paid, 0], "repair");
    if let deficit @ 1.. = price - vitality.now {
        world.then(Pain { who, deficit });
    }
}
