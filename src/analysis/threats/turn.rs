//! Every place from which a creature could attack on its next turn, and with what, by playing the turn's first steps.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::battle::*;
use crate::grid::{Direction, Door, Feet, Footprint, Square};
use crate::rules;

/// The gaits that may leave it an action. Those that get most from the least come first.
const GAITS: [Gait; 8] =
    [Gait::Adjust, Gait::Walk, Gait::Evade, Gait::Squeeze, Gait::Climb, Gait::Jump, Gait::Fly, Gait::Burrow];
/// A maze of doors and ledges is followed no farther than this many steps.
const MOST_PLAYED: usize = 400;
/// Of its own, between one choice and the next.
const MOST_ROLLS: usize = 6;

/// A gait, and the place that it goes to.
pub(super) type Move = (Gait, Footprint);

/// Empty for a creature that will lose its turn.
pub struct PossibleTurn {
    pub who: CreatureId,
    pub(super) outsets: Vec<Outset>,
}

/// The turn as it begins, or after something other than a move: standing up, drawing a weapon, opening a door.
pub(super) struct Outset {
    pub snapshot: Snapshot,
    /// Each verb, with the places that it can be used from, the easiest first.
    pub attacks: Vec<(Verb, Vec<Stand>)>,
}

pub(super) struct Stand {
    pub body: Footprint,
    /// From its outset.
    pub moves: Vec<Move>,
}

impl PossibleTurn {
    pub(super) fn find(battle: &mut Battle, who: CreatureId, victim: CreatureId) -> Self {
        let mut turn = PossibleTurn { who, outsets: Vec::new() };
        if !rules::skip_ahead(battle, who) {
            return turn;
        }
        let Some(begun) = play_on(battle, who, None) else { return turn };
        let mut kept = FxHashSet::default();
        let mut search = |battle: &mut Battle, turn: &mut PossibleTurn| {
            unexplained(|| Search { battle, turn, victim, kept: &mut kept, seen: FxHashSet::default() }.run())
        };
        search(battle, &mut turn);
        // The victim is asking about other squares too, and whatever way it bars now will be open then.
        battle.restore(&begun);
        let body = battle.fighter(victim).footprint();
        if turn.places().any(|place| place.steps_to(body) <= 1)
            && let Some(there) = out_of_the_way(battle.fighter(victim), battle.fighter(who))
        {
            lift(battle, victim, there);
            search(battle, &mut turn);
        }
        turn.outsets.retain(|outset| !outset.attacks.is_empty());
        turn
    }

    /// Where it can get to with an attack still to make. A place may come more than once.
    pub fn places(&self) -> impl Iterator<Item = Footprint> {
        self.outsets.iter().flat_map(|outset| &outset.attacks).flat_map(|(_, stands)| stands).map(|stand| stand.body)
    }

    /// What it could attack with. A verb may come more than once.
    pub fn verbs(&self) -> impl Iterator<Item = Verb> {
        self.outsets.iter().flat_map(|outset| &outset.attacks).map(|(verb, _)| *verb)
    }
}

pub(super) fn lift(battle: &mut Battle, who: CreatureId, there: Footprint) {
    battle.interrupt(|mut fight: Lens<Position>, _| _ = fight.move_to(who, there));
}

fn out_of_the_way(victim: Fighter, enemy: Fighter) -> Option<Footprint> {
    let (map, body) = (victim.map(), victim.footprint().grounded());
    let mut places: Vec<_> = map.squares().map(|at| body.moved_to(at)).collect();
    places.sort_by_key(|there| -there.steps_to(enemy.footprint()));
    let is_free = |&there: &Footprint| map.can_stand(there) && victim.rules().has_room(victim, there);
    places.into_iter().filter(is_free).find(|&there| !victim.meets_its_goal_at(there))
}

/// Those that it could use just now to hurt, hinder or push an enemy.
fn attacks(who: Fighter) -> Vec<Verb> {
    use Maneuver::{BullRush, ChargingRush, Crush, SendFlying};
    let mut verbs = who.rules().verbs(who);
    verbs.retain(|&verb| match verb {
        Verb::Attack(_) | Verb::FullAttack(_) | Verb::Charge(_) => true,
        Verb::Maneuver(maneuver) => matches!(maneuver, BullRush | ChargingRush | SendFlying | Crush),
        Verb::Cast(spell) => !who.power(spell).spell.is_kindly(),
        _ => false,
    });
    verbs.retain(|&verb| who.available(verb).is_ok());
    verbs
}

/// Takes an action, or only goes on with what is under way, up to the creature's next choice. Nobody reacts, and its own
/// dice fall as suits it, so that it shakes off a spell, gets its breath back or makes a climb.
pub(super) fn play_on(battle: &mut Battle, who: CreatureId, action: Option<Action>) -> Option<Snapshot> {
    let to = action.as_ref().and_then(|action| battle.rules().path_of(battle.fighter(who), action).pop());
    if let Some(action) = action {
        battle.answer(Answer::Act(action)).ok()?;
    }
    let (_, best) = luckiest(battle, who, to, MOST_ROLLS)?;
    battle.restore(&best);
    Some(best)
}

/// Whether it got to where it was going, how many attacks it has, whether it may pick their target, and what is left of
/// its pools.
type Luck = (bool, usize, bool, i32);

fn luckiest(battle: &mut Battle, who: CreatureId, to: Option<Square>, rolls: usize) -> Option<(Luck, Snapshot)> {
    loop {
        let answer = match battle.advance().ok().filter(|_| battle.clock().current() == Some(who))? {
            Question::Turn(_) => {
                let it = battle.fighter(who);
                let left = it.pools().iter().flatten().map(|pool| pool.now).sum();
                let luck = (to == Some(it.footprint().at), attacks(it).len(), !it.rules().is_fixated(it), left);
                return Some((luck, battle.snapshot()));
            }
            Question::Prompt(_) => Answer::Accept(false),
            Question::Roll(roll) if roll.who != who => Answer::Rolled(roll.dice.showing(roll.dice.least())?),
            Question::Roll(Roll { dice, .. }) => {
                let asked = battle.snapshot();
                let after = |total| {
                    battle.branch(&asked, Answer::Rolled(dice.showing(total)?));
                    luckiest(battle, who, to, rolls.checked_sub(1)?)
                };
                return [dice.least(), dice.most()].into_iter().filter_map(after).max_by_key(|(luck, _)| *luck);
            }
        };
        battle.answer(answer).ok()?;
    }
}

/// A point in the turn that has really been played up to.
#[derive(Clone)]
struct Played {
    snapshot: Snapshot,
    outset: usize,
    moves: Vec<Move>,
    /// The last that it opened.
    door: Option<Door>,
}

impl Played {
    fn has_walked(&self) -> bool {
        self.moves.last().is_some_and(|&(gait, _)| !is_scramble(gait))
    }
}

/// What makes an attack another than one already found.
type Novelty = (Verb, Footprint, Posture, Option<Door>);

struct Search<'a> {
    battle: &'a mut Battle,
    turn: &'a mut PossibleTurn,
    victim: CreatureId,
    /// By this search, and by any.
    seen: FxHashSet<Novelty>,
    kept: &'a mut FxHashSet<Novelty>,
}

impl Search<'_> {
    fn run(mut self) {
        let first = self.begin(self.battle.snapshot(), None);
        self.note_here(&first);
        let mut open = VecDeque::from([first]);
        for _ in 0..MOST_PLAYED {
            let Some(played) = open.pop_front() else { return };
            self.do_chores(&played, &mut open);
            // Two walks in a row go nowhere that one does not.
            for gait in GAITS.into_iter().filter(|&gait| !played.has_walked() || is_scramble(gait)) {
                self.go(&played, gait, &mut open);
            }
        }
    }

    fn begin(&mut self, snapshot: Snapshot, door: Option<Door>) -> Played {
        self.turn.outsets.push(Outset { snapshot: snapshot.clone(), attacks: Vec::new() });
        Played { snapshot, outset: self.turn.outsets.len() - 1, moves: Vec::new(), door }
    }

    /// Says whether any of it is new.
    fn note(&mut self, played: &Played, body: Footprint, posture: Posture, verbs: &[Verb]) -> bool {
        let (attacks, mut is_new) = (&mut self.turn.outsets[played.outset].attacks, false);
        for &verb in verbs {
            is_new |= self.seen.insert((verb, body, posture, played.door));
            if self.kept.insert((verb, body, posture, played.door)) {
                let stand = Stand { body, moves: played.moves.clone() };
                match attacks.iter_mut().find(|(known, _)| *known == verb) {
                    Some((_, stands)) => stands.push(stand),
                    None => attacks.push((verb, vec![stand])),
                }
            }
        }
        is_new
    }

    fn note_here(&mut self, played: &Played) -> bool {
        let who = self.battle.fighter(self.turn.who);
        let (body, posture, verbs) = (who.footprint(), who.posture(), attacks(who));
        self.note(played, body, posture, &verbs)
    }

    fn play(&mut self, from: &Played, action: Action) -> Option<Snapshot> {
        self.battle.restore(&from.snapshot);
        play_on(self.battle, self.turn.who, Some(action))
    }

    fn do_chores(&mut self, played: &Played, open: &mut VecDeque<Played>) {
        self.battle.restore(&played.snapshot);
        let who = self.battle.fighter(self.turn.who);
        let is_chore = |verb: &Verb| {
            matches!(verb, Verb::StandUp | Verb::Wield(_) | Verb::Reload | Verb::Maneuver(Maneuver::PickUp(_)))
        };
        let own = who.rules().verbs(who).into_iter().filter(|verb| is_chore(verb) && !played.has_walked());
        let doors = shut_doors(who, who.footprint()).map(|door| Action { verb: Verb::UseDoor, aim: Aim::Door(door) });
        let chores: Vec<_> = own.map(Verb::unaimed).chain(doors).filter(|chore| who.legal(chore).is_ok()).collect();
        for chore in chores {
            let door = if let Aim::Door(door) = chore.aim { Some(door) } else { played.door };
            if let Some(snapshot) = self.play(played, chore) {
                let next = self.begin(snapshot, door);
                if self.note_here(&next) { open.push_back(next) } else { drop(self.turn.outsets.pop()) }
            }
        }
    }

    /// A walk leaves it the same attacks wherever it ends, so only the shortest is played, and those that lead on.
    fn go(&mut self, played: &Played, gait: Gait, open: &mut VecDeque<Played>) {
        self.battle.restore(&played.snapshot);
        let (rules, who) = (self.battle.rules(), self.battle.fighter(self.turn.who));
        if who.available(Verb::Move(gait)).is_err() {
            return;
        } else if gait.leaves_the_ground() || who.is_flying() {
            return self.fly(played, gait);
        }
        let (paths, approach) = (rules.paths(who, gait, &[]), rules.budget(who).approach);
        let mut ends: Vec<_> = paths.reached().filter_map(|at| Some((paths.cost(at)?.feet(), at))).collect();
        ends.retain(|&(feet, _)| gait == Gait::Adjust || feet <= approach);
        ends.sort_by_key(|&(feet, at)| (feet, who.compass().rank(Footprint::single(at))));
        let way = |(_, at)| {
            let action = Some(gait.along(paths.path(at)?)).filter(|action| who.legal(action).is_ok())?;
            let body = who.body(gait).moved_to(at);
            let body = who.spread_from(body).unwrap_or(body);
            let is_at_a_cliff = Direction::ALL.into_iter().any(|way| who.map().cliff(body, way).is_some());
            Some((action, at, body, is_at_a_cliff || shut_doors(who, body).next().is_some()))
        };
        let ways: Vec<_> = ends.into_iter().filter_map(way).collect();

        let mut walked: Option<(Posture, Vec<Verb>)> = None;
        for (action, at, body, leads_on) in ways {
            let mut next = played.clone();
            next.moves.push((gait, body.moved_to(at)));
            if let Some((posture, verbs)) = &walked {
                if self.note(&next, body, *posture, verbs) && leads_on {
                    open.extend(self.play(played, action).map(|snapshot| Played { snapshot, ..next }));
                }
            } else if let Some(snapshot) = self.play(played, action) {
                let who = self.battle.fighter(self.turn.who);
                walked = (!is_scramble(gait)).then(|| (who.posture(), attacks(who)));
                if self.note_here(&next) {
                    open.push_back(Played { snapshot, ..next });
                }
            }
        }
    }

    /// Over each square, as low as it can get and as high as the victim. What it has left depends only on how far it has
    /// gone, so one flight of each length is played.
    fn fly(&mut self, played: &Played, gait: Gait) {
        let (who, victim) = (self.battle.fighter(self.turn.who), self.battle.fighter(self.victim));
        let Some(courses) = who.courses(gait, &[]) else { return };
        let (map, own) = (who.map(), who.altitude().max(Feet(0)));
        let lows: Vec<_> = (0..=2 * who.creature().reach.squares()).map(Feet::from_squares).chain([own]).collect();
        let mut ways = Vec::new();
        for ground in who.compass().scan(map.zone()).map(|at| who.footprint().grounded().moved_to(at)) {
            let low = lows.iter().find_map(|&altitude| courses.to(map.at_altitude(ground, altitude)));
            let high = victim.is_flying().then(|| courses.to(ground.at_height(victim.place().elevation))).flatten();
            ways.extend(low.into_iter().chain(high));
        }
        drop(courses);
        ways.sort_by_key(|way| way.cost.feet());
        for alike in ways.chunk_by(|a, b| a.cost.feet() == b.cost.feet()) {
            let Some(_) = self.play(played, gait.through(&alike[0].places[..])) else { continue };
            let who = self.battle.fighter(self.turn.who);
            let (posture, verbs) = (who.posture(), attacks(who));
            if verbs.is_empty() {
                return;
            }
            for &end in alike.iter().filter_map(|way| way.places.last()) {
                let moves = [&played.moves[..], &[(gait, end)]].concat();
                self.note(&Played { moves, ..played.clone() }, end, posture, &verbs);
            }
        }
    }
}

fn is_scramble(gait: Gait) -> bool {
    matches!(gait, Gait::Climb | Gait::Jump)
}

fn shut_doors(who: Fighter, body: Footprint) -> impl Iterator<Item = Door> {
    who.map().doors_beside(body).into_iter().filter(move |&door| who.map().is_open(door) == Some(false))
}
