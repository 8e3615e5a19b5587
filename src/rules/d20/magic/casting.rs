//! `casting`, `potions` and `special-attacks`: from the first word to the moment that the magic is let go.

use super::caster::Casting;
use crate::rules::common::places;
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

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .add_plugins(&[uses::plugin, appeals::plugin, long_casting::plugin, scorching::plugin])
        .on(perform)
        .on(declare)
        .on(release);
}

fn spell_of(who: Fighter, verb: Verb) -> Result<SpellId, Refusal> {
    match verb {
        Verb::Cast(spell) if who.powers().any(|(id, _)| id == spell) => Ok(spell),
        _ => Err(Refusal("It has no such spell.")),
    }
}

/// Whether there are words to say and a mind to keep on them. A charge that is held has been cast already.
fn takes_casting(caster: Caster) -> bool {
    caster.is_cast() && !uses::is_held(caster.fighter, caster.id)
}

pub fn provocation(caster: Caster) -> Option<Provocation> {
    match caster.power.origin {
        _ if caster.spell.when == Occasion::FreeAction || caster.power.within.is_some() => None,
        Origin::Potion => Some(Provocation::Drinking),
        _ => takes_casting(caster).then_some(Provocation::Casting),
    }
}

/// Whether it needs no free hand, so that a grapple is no bar to it.
pub fn is_possible_when_held(who: Fighter, spell: SpellId) -> bool {
    let takes_hands =
        |it: Caster| it.power.origin == Origin::Potion || it.power.origin == Origin::Spell && takes_casting(it);
    spell.fits(who) && !takes_hands(Caster::new(who, spell))
}

/// Whether it is in a state to cast.
pub fn can_say(caster: Caster) -> Result<(), Refusal> {
    let who = caster.fighter;
    require(!effects::has(who, Status::Raging), "Nobody can cast in a rage.")?;
    require(!who.has_quality(crate::content::Quality::CannotCast), "It cannot cast spells just now.")?;
    let ability = who.creature().magic.ability;
    let is_dulled = |now: i32| now < 10 + caster.spell.level && Some(now) < who.creature().abilities[ability as usize];
    let is_past_it = caster.power.origin == Origin::Spell && scores::score(who, ability).is_some_and(is_dulled);
    require(!is_past_it, "Its mind has been dulled too far for that spell.")?;
    let is_mute = who.is_hushed_at(who.footprint()) || effects::has_any(who, &[Status::Silenced, Status::Gaseous]);
    require(caster.power.origin != Origin::Spell || !is_mute, "It cannot say the words.")?;
    Ok(())
}

impl Family<Cost> for Casts {
    fn list(&self, who: Fighter, verbs: &mut Vec<Verb>) {
        verbs.extend(who.powers().map(|(id, _)| Verb::Cast(id)));
    }

    fn profile(&self, who: Fighter, verb: Verb) -> Profile {
        let Ok(spell) = spell_of(who, verb) else { return Profile::new(Cost::Standard, AimKind::Nothing, "casting") };
        let caster = Caster::new(who, spell);
        let cost = match caster.spell.when {
            _ if caster.power.origin == Origin::Potion && caster.power.within.is_none() => Cost::Standard,
            _ if uses::is_held(who, spell) => Cost::Standard,
            Occasion::FreeAction => Cost::Free,
            Occasion::MoveAction => Cost::Move,
            _ if caster.spell.whole_turn => Cost::FullRound,
            _ => Cost::Standard,
        };
        Profile::new(cost, aim::kind(caster), caster.rule())
    }

    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal> {
        let spell = spell_of(who, verb)?;
        uses::can_use(who, spell)?;
        let is_free = self.profile(who, verb).cost == Cost::Free;
        require(!is_free || !who.get::<Actions>().quickened, "It has used this turn's free ability.")?;
        let caster = Caster::new(who, spell);
        if takes_casting(caster) { can_say(caster) } else { Ok(()) }
    }

    fn can_aim(&self, who: Fighter, action: &Action) -> Result<(), Refusal> {
        aim::targets(Caster::new(who, spell_of(who, action.verb)?), who.footprint(), &action.aim).map(drop)
    }
}

fn perform(In(Does(_, who, action)): In<Does<Casts>>, mut fight: FightMut<(Actions, Doing)>, mut flow: Flow) {
    if let Verb::Cast(spell) = action.verb {
        let is_free = Casts.profile(fight.fighter(who), action.verb).cost == Cost::Free;
        fight.edit::<Actions>(who).quickened |= is_free;
        cast(fight.lens(), &mut flow, who, spell, action.aim);
    }
}

/// Casts as an action of its own, on the creature's turn or as a reaction. It pays for no action.
pub fn cast(mut fight: Lens<Doing>, flow: &mut Flow, who: CreatureId, spell: SpellId, aim: Aim) {
    let casting = Casting::own(who, spell);
    let caster = casting.read(&fight);
    let activity = match caster.spell.when {
        _ if takes_casting(caster) => Activity::Casting { level: caster.spell.level },
        Occasion::FreeAction | Occasion::MoveAction => Activity::Chore,
        _ => Activity::Other,
    };
    concentration::undertake(fight.lens(), flow, who, activity, Declare(casting, aim));
}

/// The DC that the worst of its surroundings sets for a spell, before that one's level.
fn distraction(who: Fighter) -> Option<Terms> {
    let swarms = |it: Fighter| it.is_swarm() && it.is_active() && who.map().clash(it.footprint(), who.footprint());
    match () {
        _ if clinch::is_grappling(who) => Some(Terms::of("grappling", 20)),
        _ if who.others().any(swarms) => Some(Terms::of("in a swarm", 20)),
        _ => riding::terms(who).distracts.map(|dc| Terms::of("tossed about", dc)),
    }
}

fn declare(In(Declare(casting, aim)): In<Declare>, mut fight: FightMut<Expended>, mut flow: Flow) -> Asked {
    let (who, caster) = (casting.who, casting.read(&fight));
    let (fighter, is_spell) = (caster.fighter, takes_casting(caster));
    let deed = if is_spell { Deed::Casts } else { Deed::Other };
    let (mut opening, mut lost) = (provocation(caster).map(Opening::from), false);

    let is_risky = |opening: Opening| fighter.enemies().any(|enemy| opening.provokes(enemy, who, fighter.footprint()));
    if let Some(dc) = is_spell.then(|| distraction(fighter)).flatten() {
        let test = Test::skill(fighter, Skill::Concentration, dc.and("spell level", caster.spell.level));
        lost = !test.roll(&mut flow, "concentration", ["keeps its mind on it", "spell lost"])?.passed;
    }
    if is_spell && !lost && !clinch::is_grappling(fighter) && opening.is_some_and(is_risky) {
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
    if caster.is_cast() {
        uses::expend(fight.lens(), casting);
    }
    if !lost {
        cues::offer(fight.fighter(who), &mut flow, deed, opening);
        flow.then(Release(casting, aim));
    }
    Ok(())
}

fn release(
    In(Release(casting, aim)): In<Release>,
    mut fight: FightMut<(Actions, Doing, Expended, tally::Tally)>,
    mut flow: Flow,
) -> Asked {
    let (who, caster) = (casting.who, casting.read(&fight));
    if !concentration::goes_on(caster.fighter) {
        return Ok(());
    }
    let (rule, is_spell) = (caster.rule(), caster.is_cast());
    let is_in_hand = caster.power.origin == Origin::Spell
        && doing::underway(caster.fighter).is_some_and(|it| it.activity == Activity::Other);
    let is_free = if is_in_hand { Ok(()) } else { clinch::allows(caster.fighter, Verb::Cast(casting.spell)) };
    let targets = match is_free.and_then(|()| aim::targets(caster, caster.fighter.footprint(), &aim)) {
        Ok(targets) => targets,
        Err(Refusal(why)) => {
            doing::interrupt(fight.lens(), &mut flow, who, rule, why);
            return Ok(());
        }
    };
    if is_in_hand || !restraints::miscasts(caster, &mut flow)? {
        bonds::join(caster, &mut flow);
        match caster.shape() {
            Shape::Trample => trample::set_off(fight.lens(), &mut flow, casting, &aim, &targets),
            _ if !is_in_hand && long_casting::rounds(caster) > 0 => {
                flow.then(long_casting::begin(caster, aim, &targets))
            }
            _ => loose(caster, &mut flow, &aim, &targets)?,
        }
    }
    if !is_spell {
        uses::expend(fight.lens(), casting);
    }
    tally::spend(fight.lens(), who, casting.borne(), 0);
    tally::note_reached(fight.lens(), casting.borne(), &targets);
    Ok(())
}

/// The casting is over, and the magic leaves its caster.
pub fn loose(caster: Caster, flow: &mut Flow, aim: &Aim, targets: &[Target]) -> Asked {
    let (who, sheet) = (caster.fighter.id, caster.spell.d20());
    if let Err(Refusal(why)) = bonds::has_enough(caster) {
        flow.record("together", Happening::Interrupted { who, why });
        return Ok(());
    }
    if blinking::is_away(flow, who, blinking::own_chance(caster))? {
        return Ok(());
    }
    if sheet.scorches {
        flow.then(scorching::Batters(Casting::own(who, caster.id), aim.clone()));
    } else {
        landing::let_go(caster, flow, Some(aim), targets)?;
    }
    if let Some((ground, patch)) =
        sheet.counters.and_then(|it| Some((it, places::patch_of(caster.fighter, caster.id, aim)?)))
    {
        places::zones::end(caster.fighter, flow, |area| area.patch.grounds.has(ground) && area.patch.overlaps(&patch));
    }
    let flame = sheet.needs_flame.then(|| scorching::flame_at(caster, aim)).flatten();
    flame.into_iter().for_each(|flame| flow.then(scorching::Snuffs(who, flame)));
    Ok(())
}
