//! A move as it happens: a square at a time, with a chance to react before and after each.

use std::sync::Arc;

use crate::grid::Passage;
use crate::rules::d20::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    who: CreatureId,
    /// A charge goes as a run does.
    gait: Gait,
    /// Its own footprint, or the part of that which a squeeze starts from.
    pub start: Footprint,
    pub path: Arc<[Footprint]>,
    /// How it goes, if not on foot.
    passage: Option<Passage>,
    pub distance: Travelled,
    hampering: u8,
    /// The target of a Spring Attack, which is not provoked.
    spared: Option<CreatureId>,
    tumbles: Vec<tumbling::Tumble>,
    /// The place in `path` of the square to enter next.
    next: usize,
    /// The place in `path` at which each further move action starts.
    further: SmallVec<[usize; 2]>,
    /// Everyone has had their chance to react to its leaving this square.
    cleared: bool,
    /// Where to put it if it is stopped in someone else's square.
    last_free: Footprint,
    /// The weapon and the target of a charge.
    quarry: Option<(WeaponId, CreatureId)>,
}

/// All that the start of a move can change.
pub type SettingOff = (Actions, Climbing, Doing, Stance);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(walk);
}

impl Walk {
    /// The movement in an action, if it has any.
    pub fn of(who: Fighter, action: &Action) -> Option<Walk> {
        let afoot = |gait, path: &[Square]| path.iter().map(|&at| who.body(gait).moved_to(at)).collect::<Arc<[_]>>();
        let (gait, path) = match (action.verb, &action.aim) {
            (Verb::Move(gait), Aim::Path(path)) => (gait, afoot(gait, path)),
            (Verb::Move(gait), Aim::Course(places)) => (gait, places.clone()),
            (Verb::Charge(weapon), _) => (Gait::Run, charge::path(who, weapon, action.target()?).ok()?.into()),
            (Verb::Own(SPRING_ATTACK, id), _) => {
                (Gait::Walk, afoot(Gait::Walk, &spring_attack::path(who, WeaponId(id), action.target()?).ok()?))
            }
            (Verb::Maneuver(Maneuver::ChargingRush), _) => {
                (Gait::Run, charge::run_up(who, action.target()?).ok()?.into())
            }
            _ => return None,
        };
        let is_afoot =
            !matches!(action.aim, Aim::Course(_)) && who.footprint().height.or(path.first()?.height).is_none();
        let passage = if is_afoot { None } else { Some(who.rules().passage(who, gait)?) };
        let squares: SmallVec<[Square; 16]> = path.iter().map(|there| there.at).collect();
        let distances = match passage {
            Some(passage) => passage.measure(who.map(), who.footprint(), &path).collect(),
            None => routes::measure(who, gait, &squares).ok()?,
        };
        let mut further = SmallVec::new();
        if let Gait::Walk | Gait::Squeeze | Gait::Evade | Gait::Fly | Gait::Burrow = gait {
            let usual = match gait {
                Gait::Fly => flight::speed(who),
                Gait::Burrow => moves::burrow_speed(who),
                _ => routes::stride(who),
            };
            let may_swim = is_afoot && who.has_deep_water();
            let stride = |there| if may_swim { routes::stride_at(who, routes::speed_at(who, there)) } else { usual };
            let past =
                |moves| distances.iter().zip(&*path).position(|(far, &there)| far.feet() > stride(there) * moves);
            further.extend((1..3).map_while(past));
        }
        let spared = match action.verb {
            Verb::Own(SPRING_ATTACK, _) => action.target(),
            Verb::Move(Gait::Onward) => who.get::<Actions>().sprung.map(|sprung| sprung.target),
            _ => None,
        };
        let tumbles = if gait == Gait::Evade { tumbling::checks(who, &squares, &further) } else { Vec::new() };
        let start = squeezing::start(who, gait, &squares);
        Some(Walk {
            who: who.id,
            gait,
            start,
            path,
            passage,
            distance: distances.last().copied().unwrap_or_default(),
            hampering: routes::pace(who, gait).hampering,
            spared,
            tumbles,
            next: 0,
            further,
            cleared: false,
            last_free: start,
            quarry: if let Verb::Charge(weapon) = action.verb { action.target().map(|at| (weapon, at)) } else { None },
        })
    }

    /// The opening that it gives as it leaves for the square at this place in the path.
    pub fn opening(&self, place: usize) -> Option<Opening> {
        let is_safe = self.gait == Gait::Adjust || self.gait == Gait::Withdraw && place == 0;
        (!is_safe).then_some(Opening::sparing(Provocation::Moving, self.spared))
    }

    /// Whether it is sure to tumble past `guard` there.
    pub fn slips_past(&self, who: Fighter, guard: CreatureId, place: usize) -> bool {
        let fails = |it: &tumbling::Tumble| (it.enemy, it.place) == (guard, place) && it.is_risky(who);
        self.gait == Gait::Evade && !self.tumbles.iter().any(fails)
    }

    pub fn takes_another_move(&self) -> bool {
        !self.further.is_empty()
    }

    /// How many further move actions the square at this place in the path is the first of.
    pub fn moves_begun_at(&self, place: usize) -> usize {
        self.further.iter().filter(|&&start| start == place).count()
    }
}

/// Starts a move, a charge or a Spring Attack that has been paid for.
pub fn set_off(mut fight: Lens<SettingOff>, flow: &mut Flow, walk: Walk, action: &Action) {
    let (who, fighter, distance) = (walk.who, fight.fighter(walk.who), walk.distance);
    let blow =
        |weapon, manner| Some(Attack { who, target: action.target()?, swing: Swing::single(fighter, weapon), manner });
    let (charge, spring) = match action.verb {
        Verb::Charge(weapon) => (blow(weapon, Manner::Charge), None),
        Verb::Own(SPRING_ATTACK, id) => (None, blow(WeaponId(id), Manner::Plain)),
        _ => (None, None),
    };
    match action.verb {
        Verb::Charge(_) => {
            let dived = flight::is_a_dive(fighter.map(), fighter.footprint(), &walk.path);
            let stance = fight.edit::<Stance>(who);
            (stance.charged, stance.dived) = (true, dived);
        }
        Verb::Move(gait @ (Gait::Fly | Gait::Walk)) => {
            let has_feat = gait == Gait::Fly && fighter.creature().has(&Feat::FlybyAttack)
                || scores::can_use(fighter, &Feat::ShotOnTheRun);
            let actions = fight.edit::<Actions>(who);
            actions.flyby = (has_feat && walk.further.is_empty() && actions.standard).then_some(distance);
        }
        Verb::Move(Gait::Run) => fight.edit::<Stance>(who).ran = true,
        Verb::Move(Gait::Adjust) => fight.edit::<Actions>(who).adjustment -= 2 * distance.feet().squares(),
        Verb::Move(Gait::Onward) => fight.edit::<Actions>(who).sprung = None,
        Verb::Move(Gait::Climb) => cliffs::take_hold(fight.lens(), who, walk.path[0].at),
        _ => {}
    }
    let activity = if charge.is_some() { Activity::Charging } else { Activity::Moving };
    let finish = concentration::begin(fight.lens(), who, activity);

    flow.then(walk);
    if let Some(blow) = charge {
        flow.then(charge::Impact(blow));
    }
    if let Some(blow) = spring {
        flow.then(spring_attack::Lunge(blow, distance));
    }
    flow.then(finish);
}

/// Goes on for as long as nothing else wants to happen, which is mostly to the end.
fn walk(In(mut walk): In<Walk>, mut fight: FightMut<(Actions, Doing, Position)>, mut flow: Flow) {
    let who = walk.who;
    let watchers = cues::watchers(fight.fighter(who));
    let resumed_at = walk.next;
    while let Some(&to) = walk.path.get(walk.next).filter(|_| concentration::goes_on(fight.fighter(who))) {
        if swimming::is_due(fight.fighter(who)) {
            flow.then(swimming::Strokes { who, goes_on: true });
            return flow.then(walk);
        } else if !walk.cleared {
            leave(fight.lens(), &mut flow, &walk, &watchers);
        } else {
            // Only a reaction can have spoilt a charge.
            let quarry = walk.quarry.filter(|_| walk.next == resumed_at);
            match walk.gait {
                Gait::Climb => flow.then(cliffs::Haul(who)),
                Gait::Jump => flow.then(cliffs::Leap { who, to: to.at }),
                _ => step(fight.lens(), &mut flow, &mut walk, to, quarry, &watchers),
            }
            walk.next += 1;
        }
        walk.cleared = !walk.cleared;
        // In the dark, each side looks round after every square.
        if flow.has_queued() || !walk.cleared && fight.fighter(who).is_veiled() {
            return flow.then(walk);
        }
    }
    let is_lost = doing::underway(fight.fighter(who)).is_none_or(|action| action.lost);
    if walk.next < walk.path.len() && !is_lost && fight.fighter(who).is_active() {
        doing::interrupt(fight.lens(), &mut flow, who, "move", "It cannot act.");
    }
    // One that has been pushed since is no longer on its path, and has no square of its own to go back to.
    let here = fight.fighter(who).footprint();
    let on_path = walk.path[..walk.next].last().is_some_and(|last| (last.at, last.height) == (here.at, here.height));
    if walk.passage.is_some() {
        fight.edit::<Actions>(who).flyby.take_if(|_| is_lost);
        flight::alight(fight.lens(), &mut flow, who);
    }
    if on_path || fight.fighter(who).is_active() {
        room::make_room(fight.lens(), &mut flow, who, on_path.then_some(walk.last_free), "move");
    }
    squeezing::spread_out(fight.lens(), &mut flow, who);
    if !is_lost && swimming::is_due(fight.fighter(who)) {
        flow.then(swimming::Strokes { who, goes_on: false });
    }
    cues::offer_to(&watchers, fight.fighter(who), &mut flow, Deed::Stops, None);
}

fn leave(mut fight: Lens<(Actions, Doing)>, flow: &mut Flow, walk: &Walk, watchers: &[CreatureId]) {
    if let Err(Refusal(why)) = pay_for_further_moves(fight.lens(), walk) {
        return doing::interrupt(fight.lens(), flow, walk.who, "move", why);
    }
    for &tumble in &walk.tumbles {
        // An enemy that it means to go through gets no opening before that check.
        if tumble.through && tumble.begun == walk.next {
            doing::edit_underway(fight.lens(), walk.who, |action| action.provoked.push(tumble.enemy));
        }
        if tumble.place == walk.next {
            flow.then(tumble);
        }
    }
    cues::offer_to(watchers, fight.fighter(walk.who), flow, Deed::Leaves, walk.opening(walk.next));
}

fn step(
    mut fight: Lens<(Actions, Doing, Position)>,
    flow: &mut Flow,
    walk: &mut Walk,
    to: Footprint,
    quarry: Option<(WeaponId, CreatureId)>,
    watchers: &[CreatureId],
) {
    let (who, fighter) = (walk.who, fight.fighter(walk.who));
    let draws_in = walk.gait == Gait::Squeeze && walk.next == 0;
    let there = Footprint { side: if draws_in { walk.start } else { fighter.footprint() }.side, ..to };
    let tumbles_through = |other: Fighter| walk.tumbles.iter().any(|tumble| tumble.through && tumble.enemy == other.id);
    let is_empty = room::occupants(fighter, there).next().is_none();
    let bars = |other| !fighter.may_pass(other) && !tumbles_through(other);
    if !is_empty && room::occupants(fighter, there).any(bars) {
        doing::interrupt(fight.lens(), flow, who, "move", "An enemy is now in the way.");
    } else if fighter.is_barred(there)
        || walk.next >= 2 && scores::crawls(fighter)
        || !fighter.areas().is_empty()
            && (!fighter.map().with_only(fighter.walls(walk.gait)).fits(there)
                || effects::has(fighter, Status::Restrained))
    {
        doing::interrupt(fight.lens(), flow, who, zones::RULE, "It can go no farther.");
    } else if let Some(Err(Refusal(why))) = quarry.map(|it| charge::holds(fighter, it, &walk.path[walk.next..])) {
        doing::interrupt(fight.lens(), flow, who, "charge", why);
    } else {
        if is_empty && walk.passage.is_none() || room::may_stop(fighter, there) {
            walk.last_free = to;
        }
        if draws_in {
            squeezing::reshape(fight.lens(), flow, who, walk.start);
        }
        let here = fight.fighter(who).footprint();
        if let Some(passage) = walk.passage {
            let &Actions { remainder, flown, .. } = fight.fighter(who).get();
            let counts = (
                passage.least(fight.map(), here, there, remainder).remainder(),
                fight.map().length(here, &[there], flown),
            );
            let actions = fight.edit::<Actions>(who);
            (actions.remainder, actions.flown) = counts;
        } else if let Some(way) = here.at.direction_to(to.at) {
            routes::count_step(fight.lens(), who, here, way, walk.hampering);
        }
        cues::arrive(fight.lens(), flow, who, there, "move", watchers);
    }
}

/// Going past its speed takes another move action, which provokes afresh.
fn pay_for_further_moves(mut fight: Lens<(Actions, Doing)>, walk: &Walk) -> Result<(), Refusal> {
    for _ in 0..walk.moves_begun_at(walk.next) {
        actions::can_pay(fight.fighter(walk.who), Cost::Move)?;
        actions::pay(fight.lens(), walk.who, Cost::Move);
        doing::edit_underway(fight.lens(), walk.who, |action| action.provoked.clear());
    }
    Ok(())
}
