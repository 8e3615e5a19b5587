//! `conditions`: what spells, poison and the like leave on a creature for a while.

use crate::content::Ending;
use crate::rules::d20::prelude::*;

/// Puts an effect on a creature, unless it is proof against it. Only a status is announced.
pub fn add(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect) {
    if let Change::Status(status) = effect.change {
        let fighter = fight.fighter(who);
        if effects::shrugs_off(fighter, status) {
            return flow.note(effect.rule, who, "is immune");
        }
        if status == Status::Blinded && !fighter.is_veiled() {
            flow.then(afflictions::Blind);
        }
        // Those that put it out of the fight are told as that.
        if !effects::has(fighter, status) && !fells(status) {
            flow.record(effect.rule, Happening::Condition { who, word: status.name(), on: true });
        }
    }
    let vigor = injury::Vigor::of(fight.fighter(who));
    fight.edit::<Effects>(who).0.push(effect);
    injury::follow_vigor(fight.lens(), flow, who, vigor, effect.rule);
    dying::alter(fight.lens(), flow, who, effect.rule, |_| {});
    if effect.change == Change::Status(Status::Asleep) {
        falling::knock_prone(fight.lens(), flow, who, effect.rule);
    } else if is_helpless(fight.fighter(who)) {
        aloft::when_hurt(fight.fighter(who), flow);
    }
    if !can_act(fight.fighter(who)) {
        doing::abandon(fight.lens(), who);
        *fight.edit(who) = ReadiedAction::Nothing;
    }
}

fn fells(status: Status) -> bool {
    matches!(status, Status::Petrified | Status::Unconscious)
}

/// Rolls how many rounds an effect lasts, and puts it on. Nothing may be asked after this.
pub fn afflict(fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: Effect, rounds: Dice) -> Asked {
    let (rolled, rounds) = flow.roll(who, "Rounds", rounds, |total| total.max(1) as u32)?;
    flow.record(effect.rule, Happening::Rolls { who, purpose: "Rounds", rolled, outcome: effect.name });
    let until = Moment::after(fight.clock(), rounds);
    add(fight, flow, who, Effect { until, ..effect });
    Ok(())
}

/// Takes off the effects that `ends` picks, and gives them back.
pub fn remove(
    mut fight: Lens<Affliction>,
    flow: &mut Flow,
    who: CreatureId,
    ends: impl Fn(&Effect) -> bool,
) -> Vec<Effect> {
    if !effects::all(fight.fighter(who)).iter().any(&ends) {
        return Vec::new();
    }
    let vigor = injury::Vigor::of(fight.fighter(who));
    let ended: Vec<_> = fight.edit::<Effects>(who).0.extract_if(.., |effect| ends(effect)).collect();
    for (place, effect) in ended.iter().enumerate() {
        let fighter = fight.fighter(who);
        let first_of_its_name = ended[..place].iter().all(|earlier| earlier.name != effect.name);
        let happening = match effect.change {
            _ if fighter.life() == Life::Dead || fighter.is_gone() => continue,
            Change::Status(status) if !effects::has(fighter, status) && !fells(status) => {
                Happening::Condition { who, word: status.name(), on: false }
            }
            Change::Granted { spell, .. } if fighter.other(effect.source).power(spell).spell.when == Occasion::Ends => {
                continue;
            }
            Change::Modifier { .. } | Change::Granted { .. } if first_of_its_name => {
                Happening::WearsOff { who, name: effect.name }
            }
            _ => continue,
        };
        flow.record(effect.rule, happening);
    }
    injury::follow_vigor(fight.lens(), flow, who, vigor, "conditions");
    dying::alter(fight.lens(), flow, who, "conditions", |_| {});
    if ended.iter().any(|it| matches!(it.change, Change::Modifier { affects: Affects::Size, .. })) {
        flow.then(Refit(who));
    }
    if fight.has_fliers() && fight.fighter(who).is_flying() {
        flow.then(Settle);
    }
    ended
}

/// Ends those that last only until this.
pub fn lift(fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, ending: Ending) {
    remove(fight, flow, who, |effect| ends_with(effect, ending));
}

fn ends_with(effect: &Effect, ending: Ending) -> bool {
    effect.endings.has(ending)
        || ending == Ending::Hurt && matches!(effect.change, Change::Status(Status::Asleep | Status::Fascinated))
}

/// Whether its source has fallen, let go, gone too far or lost it, if that ends it.
fn has_lapsed(who: Fighter, effect: &Effect) -> bool {
    let source = || who.other(effect.source);
    let has_strayed = || match effect.power.map(|it| source().power(it).spell.shape) {
        Some(Shape::Burst(radius)) if source().is_here() => {
            who.place().distance(source().place()) > radius
                || !effects::all(source()).iter().any(|it| it.goes_with(effect))
        }
        _ => false,
    };
    effect.endings.has(Ending::Strays) && has_strayed()
        || effect.endings.has(Ending::SourceFalls) && !source().is_active()
        || effect.endings.has(Ending::Released) && !(source().is_here() && D20.holds(source(), who.id))
        || effect.endings.has(Ending::OutOfRange)
            && effect.caster(who).is_some_and(|it| sequels::is_out_of_range(who, it.borne()))
}

/// Call when a creature has fallen, or a hold has ended.
pub fn check_sources(fight: &Fight, flow: &mut Flow) {
    for who in fight.fighters().filter(|&who| effects::all(who).iter().any(|it| has_lapsed(who, it))) {
        flow.then(Lapse(who.id));
    }
}

/// Call for every attack, whether or not it lands.
pub fn note_attack(who: Fighter, flow: &mut Flow) {
    if effects::all(who).iter().any(|effect| effect.endings.has(Ending::Attacks)) {
        flow.then(Attacked(who.id));
    }
}

/// Ends whatever has run its time, on everyone. Call it as each turn starts.
pub fn expire(mut fight: Lens<Affliction>, flow: &mut Flow) {
    let now = Moment::after(fight.clock(), 0);
    let due = |one: Fighter| effects::all(one).iter().any(|effect| effect.until <= now).then_some(one.id);
    for who in Vec::from_iter(fight.fighters().filter_map(due)) {
        for effect in remove(fight.lens(), flow, who, |effect| effect.until <= now) {
            flow.then(Ended { who, effect });
        }
    }
    check_sources(&fight, flow);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lapse(CreatureId);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Attacked(CreatureId);

/// Magic that changed its size has ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Refit(CreatureId);

/// An effect is put on, once the steps before this one are over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lay(pub CreatureId, pub Effect);

/// An effect has run its time. Some leave something behind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Ended {
    who: CreatureId,
    effect: Effect,
}

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook
        .add_plugins(&[bonds::plugin])
        .track_if::<Effects>("effects", |it, who| it.0.fits(who))
        .on(ended)
        .on(lapse)
        .on(attacked)
        .on(refit)
        .on(lay);
}

fn lay(In(Lay(who, effect)): In<Lay>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    if fight.fighter(who).life() != Life::Dead {
        add(fight.lens(), &mut flow, who, effect);
    }
}

fn lapse(In(Lapse(who)): In<Lapse>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let lapsed: Vec<_> = effects::all(fighter).iter().copied().filter(|it| has_lapsed(fighter, it)).collect();
    remove(fight.lens(), &mut flow, who, |effect| lapsed.contains(effect));
}

fn attacked(In(Attacked(who)): In<Attacked>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    lift(fight.lens(), &mut flow, who, Ending::Attacks);
}

fn refit(In(Refit(who)): In<Refit>, mut fight: FightMut<Transformation>, mut flow: Flow) {
    growth::fit_size(fight.lens(), &mut flow, who);
}

fn ended(In(Ended { who, effect }): In<Ended>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    match effect.change {
        _ if fight.fighter(who).life() == Life::Dead => {}
        Change::Status(Status::Raging) => {
            add(fight.lens(), &mut flow, who, Effect::status(Status::Fatigued, who, Moment::NEVER, "rage"))
        }
        Change::Poisoned(dose) => flow.then(dose),
        Change::Granted { .. } => run_out(fight.fighter(who), &mut flow, &effect),

        _ => {}
    }
}

/// Sets off a grant that works as it ends.
pub fn run_out(who: Fighter, flow: &mut Flow, effect: &Effect) {
    if let Some(borne) = effect.granted().filter(|&it| who.borne(it).spell.when == Occasion::Ends && !who.is_gone()) {
        flow.then(occasions::Arises { bearer: who.id, borne, other: None });
    }
}

impl Conditions for D20 {
    fn has_status(&self, who: Fighter, status: Status) -> bool {
        effects::has(who, status)
    }

    fn cause(&self, who: Fighter, status: Status) -> Option<Cause> {
        callings::cause(who, status)
    }

    fn is_immune(&self, who: Fighter, to: Immunity) -> bool {
        scores::is_immune(who, to)
    }

    fn is_in(&self, who: Fighter, circumstance: crate::content::Circumstance, other: Option<Fighter>) -> bool {
        circumstances::is_in(who, circumstance, other)
    }

    fn score(&self, who: Fighter, ability: Ability) -> Option<i32> {
        scores::score(who, ability)
    }

    fn count(&self, who: Fighter, measure: crate::content::Measure) -> i32 {
        bonds::count(who, measure)
    }

    fn snares(&self, who: Fighter) -> Vec<Borne> {
        let held = effects::all(who).iter().filter(|it| it.escape.is_some());
        held.filter_map(|it| Some(Borne { source: it.source, spell: it.power? })).collect()
    }

    fn chance_to_escape(&self, who: Fighter) -> Option<i32> {
        escape::snare(who).map(|(_, test)| test.chance())
    }

    fn modifiers(&self, who: Fighter, wanted: Affects) -> SmallVec<[i32; 2]> {
        let value = |effect: &Effect| match effect.change {
            Change::Modifier { affects, value, .. } if affects == wanted => Some(value),
            _ => None,
        };
        effects::all(who).iter().filter_map(value).collect()
    }

    fn can_react(&self, who: Fighter) -> bool {
        !who.has_quality(Quality::CannotReact)
    }

    fn spells_on(&self, who: Fighter) -> Vec<Borne> {
        places::spells_on(who)
    }

    fn is_against(&self, anyone: Fighter, ability: &Spell, magic: Borne) -> bool {
        against::answers(ability, Caster::new(anyone.other(magic.source), magic.spell))
    }

    fn is_unharmed(&self, who: Fighter, by: Borne, kind: DamageType) -> bool {
        const PLENTY: i32 = 100;
        outcomes::damage_terms(Caster::borne_by(who.other(by.source), by), who, Some(kind), PLENTY, false).total()
            <= -PLENTY
    }

    fn granted(&self, who: Fighter) -> SmallVec<[Borne; 2]> {
        effects::all(who).iter().filter_map(Effect::granted).collect()
    }
}
