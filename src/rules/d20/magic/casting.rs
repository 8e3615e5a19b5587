//! `casting`, `potions` and `special-attacks`: from the first word to the moment that the magic is let go.

use super::caster::Casting;
use crate::rules::d20::prelude::*;

pub const CAST_DEFENSIVELY: &OwnPrompt = &OwnPrompt {
    key: "cast-defensively",
    title: "cast defensively?",
    stakes: "Risk the spell on a check, or let an enemy strike first.\n\
             Concentration {0} against DC {1}. Passing provokes nobody, and failing loses the spell.\n\
             Damage taken while casting can lose it too.",
    decided_by: &[Decider("the spell is lost", Whose::Asker, Metric::Stopped)],
    yes: "Cast defensively",
    no: "Take the risk",
    assumed: ["does not cast defensively", "casts defensively"],
    is_usual: true,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casts;

/// It starts, and others may react.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Declare(Casting, Aim);

/// The reactions are over, and it takes effect if it still can.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Release(Casting, Aim);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Recharge(Casting);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.track_if::<Expended>("expended", |it, who| who.could_have_spent(it.0.iter().map(|power| power.0)));
    rulebook.on(perform).on(declare).on(release).on(recharge);
}

fn spell_of(who: Fighter, verb: Verb) -> Result<SpellId, Refusal> {
    match verb {
        Verb::Cast(spell) if who.powers().any(|(id, _)| id == spell) => Ok(spell),
        _ => Err(Refusal("It has no such spell.")),
    }
}

/// `None` is at will.
pub fn uses_left(who: Fighter, spell: SpellId) -> Option<u8> {
    if !spell.fits(who) {
        return tally::uses_left(who, spell);
    }
    Some(who.power(spell).uses? - who.get::<Expended>().0[usize::from(spell.0)].0)
}

pub fn provocation(caster: Caster) -> Option<Provocation> {
    match caster.power.origin {
        Origin::Spell | Origin::SpellLike => Some(Provocation::Casting),
        Origin::Potion => Some(Provocation::Drinking),
        _ => None,
    }
}

impl Family<Cost> for Casts {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(who.powers().map(|(id, _)| Verb::Cast(id)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let Ok(spell) = spell_of(who, verb) else { return Profile::new(Cost::Standard, AimKind::Nothing, "casting") };
        let caster = Caster::new(who, spell);
        let slow = caster.spell.whole_turn && caster.power.origin != Origin::Potion;
        let cost = if slow { Cost::FullRound } else { Cost::Standard };
        Profile::new(cost, aim::kind(caster), caster.rule())
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let spell = spell_of(who, verb)?;
        require(uses_left(who, spell) != Some(0), "It has none left.")?;
        require(who.get::<Expended>().0[usize::from(spell.0)].1 == Readiness::Ready, "It cannot do that again yet.")?;
        let needs_calm = who.power(spell).origin == Origin::Spell;
        require(!needs_calm || !effects::has(who, Status::Raging), "Nobody can cast in a rage.")
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        aim::targets(Caster::new(who, spell_of(who, action.verb)?), who.footprint(), &action.aim).map(drop)
    }
}

fn perform(In(Does(_, who, action)): In<Does<Casts>>, mut fight: FightMut<Doing>, mut flow: Flow) {
    if let Verb::Cast(spell) = action.verb {
        cast(fight.lens(), &mut flow, who, spell, action.aim);
    }
}

/// Casts as an action of its own, on the creature's turn or as a reaction. It pays for no action.
pub fn cast(mut fight: Lens<Doing>, flow: &mut Flow, who: CreatureId, spell: SpellId, aim: Aim) {
    let casting = Casting::own(who, spell);
    let caster = casting.read(&fight);
    let activity = match caster.power.origin {
        Origin::Spell => Activity::Casting { level: caster.spell.level },
        _ => Activity::Other,
    };
    concentration::undertake(fight.lens(), flow, who, activity, Declare(casting, aim));
}

pub fn expend(mut fight: Lens<Expended>, casting: Casting) {
    let power = casting.read(&fight).power;
    let (counted, recharges) = (power.uses.is_some(), power.recharge.is_some());
    let (used, charge) = &mut fight.edit::<Expended>(casting.who).0[usize::from(casting.spell.0)];
    *used += u8::from(counted);
    *charge = if recharges { Readiness::Spent } else { Readiness::Ready };
}

fn declare(In(Declare(casting, aim)): In<Declare>, mut fight: FightMut<Expended>, mut flow: Flow) -> Asked {
    let (who, caster) = (casting.who, casting.read(&fight));
    let (fighter, is_spell) = (caster.fighter, caster.power.origin == Origin::Spell);
    let deed = if is_spell { Deed::Casts } else { Deed::Other };
    let (mut opening, mut lost) = (provocation(caster).map(Opening::from), false);

    let is_risky = |opening: Opening| fighter.enemies().any(|enemy| opening.provokes(enemy, who, fighter.footprint()));
    if is_spell && opening.is_some_and(is_risky) {
        let dc = Terms::of("base", 15).and("spell level", caster.spell.level);
        let mut test = Test::skill(fighter, Skill::Concentration, dc);
        test.bonus.add_if(scores::can_use(fighter, &Feat::CombatCasting), "Combat Casting", 4);
        let (bonus, dc) = (test.bonus.total(), test.dc());
        let offer = CAST_DEFENSIVELY.about(None, &[Blank::Bonus(bonus), Blank::Number(dc)], bonus + 12 >= dc);
        if flow.prompt(who, offer)? {
            lost = !test.roll(&mut flow, "concentration", ["casts defensively", "spell lost"])?.passed;
            opening = None;
        }
    }
    // A spell is gone from its first word. A potion is not gone until it is drunk.
    if is_spell {
        expend(fight.lens(), casting);
    }
    if !lost {
        cues::offer(fight.fighter(who), &mut flow, deed, opening);
        flow.then(Release(casting, aim));
    }
    Ok(())
}

fn release(
    In(Release(casting, aim)): In<Release>,
    mut fight: FightMut<(Doing, Expended, tally::Tally)>,
    mut flow: Flow,
) -> Asked {
    let (who, caster) = (casting.who, casting.read(&fight));
    if !concentration::goes_on(caster.fighter) {
        return Ok(());
    }
    let (rule, is_spell) = (caster.rule(), caster.power.origin == Origin::Spell);
    let is_free = clinch::allows(caster.fighter, Verb::Cast(casting.spell));
    let targets = match is_free.and_then(|()| aim::targets(caster, caster.fighter.footprint(), &aim)) {
        Ok(targets) => targets,
        Err(Refusal(why)) => {
            doing::interrupt(fight.lens(), &mut flow, who, rule, why);
            return Ok(());
        }
    };
    landing::let_go(caster, &mut flow, &targets)?;
    if !is_spell {
        expend(fight.lens(), casting);
    }
    tally::spend(fight.lens(), who, casting.borne(), 0);
    tally::note_reached(fight.lens(), casting.borne(), &targets);
    Ok(())
}

pub fn recharge_all(who: Fighter, flow: &mut Flow) {
    let powers = who.try_get::<Expended>().into_iter().flat_map(|powers| &powers.0);
    for (spell, _) in (0..).map(SpellId).zip(powers).filter(|(_, (_, charge))| *charge != Readiness::Ready) {
        flow.then(Recharge(Casting::own(who.id, spell)));
    }
}

fn recharge(In(Recharge(casting)): In<Recharge>, mut fight: FightMut<Expended>, mut flow: Flow) -> Asked {
    let (who, caster, place) = (casting.who, casting.read(&fight), usize::from(casting.spell.0));
    let rounds = match (caster.fighter.get::<Expended>().0[place].1, caster.power.recharge) {
        (Readiness::Waiting(rounds), _) => rounds,
        (_, Some(dice)) => {
            let (rolled, rounds) = flow.roll(who, "Recharge", dice, |total| total)?;
            let purpose = "Rounds between uses";
            flow.record("special-attacks", Happening::Rolls { who, purpose, rolled, outcome: "" });
            rounds
        }
        (_, None) => 0,
    };
    fight.edit::<Expended>(who).0[place].1 = if rounds > 1 { Readiness::Waiting(rounds - 1) } else { Readiness::Ready };
    Ok(())
}
