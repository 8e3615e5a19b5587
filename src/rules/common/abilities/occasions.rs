//! `occasions`: abilities that work of themselves.
//!
//! A ruleset calls [`arise`] and [`near`] as things happen, and handles [`Befalls`] as it would a spell that is let go.

use super::picking;
use super::tally::{self, Tally};
use crate::content::{Circumstance, Immunity, Occasion};
use crate::rules::common::prelude::*;

/// How many abilities of one occasion can be under way at once, each set off by the one before.
const DEEPEST: usize = 2;

/// One ability's occasion has come. `other` is the other party to that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arises {
    pub bearer: CreatureId,
    pub borne: Borne,
    pub other: Option<CreatureId>,
}

/// An ability falls on these, with whatever attack roll, resistance and save it has. It has been paid for and announced,
/// but for its bearer's reaction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Befalls {
    pub bearer: CreatureId,
    pub borne: Borne,
    pub targets: Vec<Target>,
}

/// It waits on the agenda behind all that an ability causes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct UnderWay(CreatureId, Borne);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[tally::plugin]).on(arises).ignore::<UnderWay>().ignore::<super::blame::Blame>();
}

/// Its abilities for an occasion that this weapon of its own, or none, sets off.
pub fn due(bearer: Fighter, when: Occasion, weapon: Option<WeaponId>) -> impl Iterator<Item = Borne> {
    bearer.bearing(when).into_iter().filter(move |&borne| bearer.sets_off(bearer.borne(borne), weapon))
}

/// Queues them.
pub fn arise(bearer: Fighter, flow: &mut Flow, when: Occasion, other: Option<CreatureId>, weapon: Option<WeaponId>) {
    if bearer.is_about(when) {
        due(bearer, when, weapon).for_each(|borne| flow.then(Arises { bearer: bearer.id, borne, other }));
    }
}

/// Whether it is a creature's own or a grant, as against part of what another ability does there and then.
pub fn is_borne(anyone: Fighter, borne: Borne) -> bool {
    let power = anyone.borne(borne);
    let grants =
        |it: &EffectKind| matches!(it, EffectKind::Grant(inner, _) if std::sync::Arc::ptr_eq(inner, &power.spell));
    let outer = power.within.map(|outer| anyone.borne(Borne { spell: SpellId(outer), ..borne }));
    outer.is_none_or(|outer| outer.spell.effects.iter().any(|effect| grants(&effect.kind)))
}

/// False for an action that comes of a grant which it does not have just now.
pub fn is_granted(who: Fighter, spell: SpellId) -> bool {
    who.power(spell).within.is_none()
        || who.rules().granted(who).contains(&Borne { source: who.id, spell })
        || who.zone_bearing(&who.power(spell).spell).is_some()
}

/// What every ruleset asks of an ability that is chosen, besides its uses.
pub fn can_choose(who: Fighter, spell: SpellId) -> Result<(), Refusal> {
    require(is_granted(who, spell), "It has that only while the magic that gives it lasts.")?;
    require(!who.creature().magic.get(spell.0).is_some_and(|it| it.is_absent), "It cannot do that in this form.")?;
    super::comings::is_of_use(who, &who.power(spell).spell)?;
    let (borne, during) = (Borne { source: who.id, spell }, &who.power(spell).spell.during);
    require(who.meets(during, None), "It is in no state for that.")?;
    require(tally::is_ready(who, borne), "It cannot do that again yet.")
}

/// What others have that works on `who` as its turn starts, wherever they are.
pub fn around(who: Fighter) -> impl Iterator<Item = Arises> {
    let others = who.is_about(Occasion::Near).then(|| who.others()).into_iter().flatten();
    others.flat_map(move |bearer| {
        let arises = move |borne| Arises { bearer: bearer.id, borne, other: Some(who.id) };
        bearer.bearing(Occasion::Near).into_iter().map(arises)
    })
}

/// Queues those that reach it.
pub fn near(who: Fighter, flow: &mut Flow) {
    around(who).filter(|it| !it.targets(who).is_empty()).for_each(|it| flow.then(it));
    zones::turn_starts(who, flow);
}

/// Whether its bearer is in a state for it to work. A body goes on reeking and burning with nobody awake in it.
pub fn can_bear(bearer: Fighter, spell: &Spell) -> bool {
    use EffectKind::*;
    let is_deed = |kind: &EffectKind| matches!(kind, Attack(..) | Hold(_) | Swallow { .. } | Summon(..) | Turn { .. });
    let is_shown = spell.gaze || matches!(spell.descriptor, Some(Immunity::Fear | Immunity::Charm));
    match spell.when {
        Occasion::Dies => true,
        _ if spell.reaction && !bearer.rules().can_react(bearer) => false,
        _ if spell.effects.iter().any(|effect| is_deed(&effect.kind)) => {
            bearer.is_active() && !bearer.rules().is_in(bearer, Circumstance::Helpless, None)
        }
        // The blow has been struck, whatever came of it.
        Occasion::Hits | Occasion::Criticals | Occasion::Kills | Occasion::Fells | Occasion::Struck => true,
        _ if is_shown && spell.shape != crate::content::Shape::Caster => bearer.is_awake(),
        _ => bearer.life() != Life::Dead,
    }
}

impl Arises {
    /// Whom it would fall on just now. Nobody, if it would not work. `anyone` is a way into the fight.
    pub fn targets(self, anyone: Fighter) -> Vec<Target> {
        let bearer = anyone.other(self.bearer);
        let other = self.other.map(|it| anyone.other(it)).filter(|it| it.is_here());
        let spell = &*bearer.borne(self.borne).spell;
        let works = bearer.is_here()
            && can_bear(bearer, spell)
            && bearer.meets(&spell.during, other)
            && tally::is_ready(bearer, self.borne)
            && bearer.rules().can_afford(bearer, self.borne);
        if works { picking::unchosen(bearer, self.borne, other) } else { Vec::new() }
    }

    /// A chain ends where it comes round to the same ability, or grows too long. Each creature dies only once.
    fn goes_too_far(self, bearer: Fighter, flow: &Flow) -> bool {
        let when = |borne| bearer.borne(borne).spell.when;
        let alike = flow.waiting::<UnderWay>().filter(|it| when(it.1) == when(self.borne));
        let alike: SmallVec<[_; 4]> = alike.collect();
        alike.contains(&&UnderWay(self.bearer, self.borne))
            || alike.len() >= DEEPEST && when(self.borne) != Occasion::Dies
    }
}

fn arises(In(step): In<Arises>, mut fight: FightMut<Tally>, mut flow: Flow) -> Asked {
    let (Arises { bearer, borne, other }, fighter) = (step, fight.fighter(step.bearer));
    if step.goes_too_far(fighter, &flow) {
        return Ok(());
    }
    let power = fighter.borne(borne);
    let (mut targets, recharge) = (step.targets(fighter), power.recharge);
    if let (Occasion::HitsTwice, Some(other)) = (power.spell.when, other) {
        let is_second = tally::hits(fighter, borne, other) == 1;
        targets.retain(|_| is_second);
        flow.then(tally::Hits(bearer, borne, other));
    }
    if targets.is_empty() {
        return Ok(());
    }
    announce_ability(fighter, &mut flow, borne, &targets);
    let mut rounds = 0;
    if let Some(dice) = recharge {
        let (rolled, total) = flow.roll(bearer, "Recharge", dice, |total| total.max(0) as u32)?;
        flow.record("occasions", Happening::Rolls { who: bearer, purpose: "Rounds between uses", rolled, outcome: "" });
        rounds = total;
    }
    tally::spend(fight.lens(), bearer, borne, rounds);
    tally::note_reached(fight.lens(), borne, &targets);
    flow.then(Befalls { bearer, borne, targets });
    flow.then(UnderWay(bearer, borne));
    Ok(())
}

/// Records the event that heads what an ability does.
pub fn announce_ability(bearer: Fighter, flow: &mut Flow, borne: Borne, targets: &[Target]) {
    let spell = &bearer.borne(borne).spell;
    let target = if let [only] = targets { Some(only.who) } else { None };
    let rule = if spell.gaze { "gazes" } else { "occasions" };
    let Borne { source, spell: id } = borne;
    flow.open(rule, Happening::Arises { who: bearer.id, source, spell: id, name: spell.name, target });
}
