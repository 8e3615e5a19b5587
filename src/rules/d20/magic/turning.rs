//! `turning`: one check says how strong a creature can be turned, and one roll how many.

use super::caster::Casting;
use crate::rules::common::log::tells;
use crate::rules::d20::prelude::*;

const RULE: RuleId = "turning";
const ROUNDS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turns(pub Casting, pub Vec<CreatureId>);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(turns);
}

/// The type that the ability turns, and whether it rebukes instead.
pub fn of(spell: &Spell) -> Option<(CreatureType, bool)> {
    spell.effects.iter().find_map(|effect| match effect.kind {
        EffectKind::Turn { whom, rebukes } => Some((whom, rebukes)),
        _ => None,
    })
}

/// Call as it steps off `from`. Those that it has turned and now closes in on are turned no longer.
pub fn approach(who: Fighter, flow: &mut Flow, from: Footprint) {
    if who.has_magic() && who.powers().any(|(_, power)| of(&power.spell).is_some()) {
        for other in who.others().filter(|it| it.cause_of(Status::Turned).is_some_and(|it| it.source == who.id)) {
            let [before, now] = [who.map().place(from), who.place()].map(|it| it.distance(other.place()));
            if now <= Feet(10) && now < before {
                flow.note(RULE, other.id, "is pressed too close, and overcomes the turning");
                flow.then(crate::rules::common::abilities::comings::Lifts(other.id, Status::Turned));
            }
        }
    }
}

fn level(caster: Caster) -> i32 {
    minds::with_size(caster.fighter, caster.level()).max(1)
}

fn hit_dice(who: Fighter) -> i32 {
    minds::might(who).max(1) + modifiers::total(who, Affects::TurnResistance)
}

/// The most Hit Dice that one creature can have, for a check with this total.
fn strongest(level: i32, check: i32) -> i32 {
    level + ((check + 2).div_euclid(3) - 4).clamp(-4, 4)
}

/// It is of the type, and has not been turned or brought to heel already.
pub fn is_open(caster: Caster, other: Fighter) -> bool {
    let Some((whom, rebukes)) = of(caster.spell) else { return false };
    other.creature().creature_type == whom
        && other.id != caster.bearer.id
        && other.is_active()
        && !effects::has_any(other, &[Status::Turned, Status::Cowering])
        && !(rebukes && caster.bearer.is_ally(other))
}

/// In percent: that the check is good enough for it.
pub fn chance(caster: Caster, other: Fighter) -> i32 {
    let charisma = scores::modifier(caster.bearer, Ability::Charisma);
    5 * (1..=20).filter(|die| strongest(level(caster), die + charisma) >= hit_dice(other)).count() as i32
}

fn turns(In(Turns(casting, caught)): In<Turns>, mut fight: FightMut<(Affliction, Clock)>, mut flow: Flow) -> Asked {
    let caster = casting.read(&fight);
    let (cleric, who, level) = (caster.bearer, casting.bearer, level(caster));
    let mut caught: Vec<_> = caught.iter().map(|&it| cleric.other(it)).filter(|&it| is_open(caster, it)).collect();
    let Some((_, rebukes)) = of(caster.spell).filter(|_| !caught.is_empty()) else {
        flow.note(RULE, who, "finds nothing to turn");
        return Ok(());
    };
    caught.sort_by_key(|it| (cleric.place().distance(it.place()), cleric.compass().rank(it.footprint())));
    let charisma = scores::modifier(cleric, Ability::Charisma);
    let plus = |dice: Dice, plus: i32| Dice { plus: plus.clamp(-999, 999) as i16, ..dice };
    let (rolled, most) = flow.roll(who, "Turning check", plus(Dice::D20, charisma), |check| strongest(level, check))?;
    flow.record(RULE, Happening::Rolls { who, purpose: "Turning check", rolled, outcome: "" });
    flow.record(RULE, tells(who, "can turn a creature of up to {n} Hit Dice", most.max(0)));
    caught.retain(|&it| hit_dice(it) <= most);
    if caught.is_empty() {
        return Ok(());
    }
    let affected = |mut left: i32| {
        let is_paid_for = |it: &&Fighter| hit_dice(**it) <= left && (left -= hit_dice(**it), true).1;
        Vec::from_iter(caught.iter().filter(is_paid_for).map(|&it| (it.id, hit_dice(it))))
    };
    let (rolled, affected) = flow.roll(who, "Turning damage", plus(Dice::new(2, 6), level + charisma), affected)?;
    flow.record(RULE, Happening::Rolls { who, purpose: "Turning damage", rolled, outcome: "" });

    let thralls = cleric
        .others()
        .filter(|it| it.is_active() && it.cause_of(Status::Dominated).is_some_and(|it| it.source == who));
    let mut commands = level - thralls.map(hit_dice).sum::<i32>();
    let until = Moment::after(fight.clock(), ROUNDS);
    for (one, hit_dice) in affected {
        crate::rules::common::goals::note_attack(fight.lens(), &mut flow, who, one);
        let (status, until) = match (rebukes, 2 * hit_dice <= level) {
            (false, true) => {
                injury::slay(fight.lens(), &mut flow, one, RULE);
                continue;
            }
            (false, false) => (Status::Turned, until),
            (true, true) if hit_dice <= commands => (Status::Dominated, Moment::NEVER),
            (true, _) => (Status::Cowering, until),
        };
        commands -= if status == Status::Dominated { hit_dice } else { 0 };
        // It is no fear and no charm, so no immunity to those helps.
        fight.edit::<Effects>(one).0.push(Effect::status(status, who, until, RULE));
        *fight.edit(one) = ReadiedAction::Nothing;
        flow.record(RULE, Happening::Condition { who: one, word: status.name(), on: true });
    }
    Ok(())
}
