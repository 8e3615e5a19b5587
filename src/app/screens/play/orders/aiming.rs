//! What a click on the board would do, from the verb that is picked and what is under the pointer.

use crate::app::screens::prelude::*;
use crate::battle::{Action, Aim, AimKind, CreatureId, Fighter, Gait, Life, Plan, Refusal, Trigger, Verb, When};
use crate::content::Shape;
use crate::grid::{Door, Edge, Feet};
use crate::present::narrate::{self, Group};

/// How near the pointer must be to a door on an edge, in squares.
const DOOR_MARGIN: f32 = 0.25;

/// The order that the player is putting together.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Aiming {
    /// Without one, a click does the natural thing.
    pub verb: Option<Verb>,
    /// The path as far as each waypoint.
    pub waypoints: Vec<Vec<Footprint>>,
    /// Those picked so far for a spell that is divided. The click that casts it picks the last.
    pub picks: Vec<CreatureId>,
    /// Where a move is to end or an area to be, above the ground there, once the player has chosen.
    pub altitude: Option<Feet>,
    /// What sets off the action being readied.
    pub when: Option<When>,
    /// While it is out, a click gives no order.
    pub ruler: Option<Ruler>,
    /// Whom it could still attack, once the player has been warned of that on ending the turn.
    pub spared: Option<CreatureId>,
    /// Whether the player has been warned that ending the turn would make it stall.
    pub is_stalling: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ruler {
    /// Without one, it measures from the creature that is to act.
    pub from: Option<Footprint>,
}

/// What is under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub square: Square,
    /// The square south-east of the middle of a body centred here, and the one under it: for even and odd sides.
    middles: [Square; 2],
    /// The one whose figure is pointed at, or else one that is on the ground there.
    pub creature: Option<CreatureId>,
    /// That, or else one that is above or below the square.
    anyone: Option<CreatureId>,
    is_itself: bool,
    door: Option<Door>,
}

impl Spot {
    pub fn pointed_at(who: Fighter, pointer: &Pointer) -> Option<Self> {
        pointer.at.map(|point| Spot::new(who, point, pointer.body))
    }

    fn new(who: Fighter, point: Point, body: Option<Footprint>) -> Self {
        let (square, level) = (point.square(), |it| who.map().lifted(it).height);
        let is_pointed = |it: Footprint| body.map_or(it.height.is_none(), |body| level(body) == level(it));
        let here = who.others().filter(|other| other.footprint().covers(square) && !other.is_gone());
        let revives = || who.powers_left().any(|(_, power)| power.spell.revives());
        let here = here.filter(|other| other.life() != Life::Dead || !who.is_enemy(*other) && revives());
        let anyone =
            here.min_by_key(|other| (!is_pointed(other.footprint()), !other.is_active(), other.life() == Life::Dead));
        let creature = anyone.filter(|other| is_pointed(other.footprint())).map(|it| it.id);
        let is_itself = who.footprint().covers(square) && (anyone.is_none() || is_pointed(who.footprint()));
        let edges = [
            (point.x.fract(), Edge::WestOf(square)),
            (point.y.fract(), Edge::NorthOf(square)),
            (1.0 - point.x.fract(), Edge::WestOf(square.offset(1, 0))),
            (1.0 - point.y.fract(), Edge::NorthOf(square.offset(0, 1))),
        ];
        let near = edges.into_iter().filter(|&(distance, _)| distance < DOOR_MARGIN).map(|(_, edge)| Door::On(edge));
        let door = near.chain([Door::In(square)]).find(|&door| who.map().is_open(door).is_some());
        Spot {
            square,
            middles: [point.offset(0.5, 0.5).square(), square],
            creature,
            anyone: anyone.map(|it| it.id),
            is_itself,
            door,
        }
    }

    /// The creature that is pointed at, if it is in the fight, or else the square.
    pub fn place(self, who: Fighter) -> Footprint {
        let creature = self.creature.map(|id| who.other(id)).filter(|it| it.is_active());
        creature.or(self.is_itself.then_some(who)).map_or(self.square.into(), Fighter::footprint)
    }

    /// Where the creature would be if it went here with this gait.
    pub fn stand(self, who: Fighter, gait: Gait) -> Footprint {
        let body = who.body(gait);
        let inset = i16::from(body.side / 2);
        body.moved_to(self.middles[usize::from(body.side % 2)].offset(-inset, -inset))
    }
}

/// An action that a click would take, or the reason why it would not.
#[derive(Clone)]
pub struct Intent {
    pub verb: Verb,
    pub target: Option<CreatureId>,
    /// What is marked on the board.
    pub place: Footprint,
    pub action: Result<Action, Refusal>,
}

impl Intent {
    /// For an action that is known to be legal.
    pub fn of(who: Fighter, action: &Action) -> Self {
        let place = match action.aim {
            _ if let Some(target) = action.target() => who.other(target).footprint(),
            Aim::Door(Door::In(square)) => Footprint::single(square),
            _ => action.aim.spot().unwrap_or(who.footprint()),
        };
        Intent { verb: action.verb, target: action.target(), place, action: Ok(action.clone()) }
    }
}

impl Aiming {
    /// The altitude that was chosen for one move holds for another.
    pub fn pick(&self, who: Fighter, verb: Verb) -> Self {
        let readies = who.rules().aim_kind(who, verb) == AimKind::Trigger;
        let legal = |when: &When| who.legal(&triggered(verb, None, when.clone())).is_ok();
        let when = readies.then(|| [When::Acts, When::ComesWithinReach].into_iter().find(legal).unwrap_or(When::Moves));
        let mut aiming = Aiming { verb: Some(verb), when, ..default() };
        match (verb, self.altitude.filter(|_| !self.gaits(who).is_empty())) {
            (Verb::Move(_), Some(altitude)) => aiming.set_altitude(who, altitude),
            _ if who.footprint().height.is_some() => {}
            (Verb::Move(Gait::Fly), _) => aiming.set_altitude(who, Feet(10)),
            (Verb::Move(Gait::Burrow), _) => aiming.set_altitude(who, Feet(-5)),
            _ => {}
        }
        aiming
    }

    /// Whether a click picks where a readied move is to go. Its trigger comes after.
    pub fn wants_destination(&self) -> bool {
        self.verb == Some(Verb::Ready(Plan::Move(None)))
    }

    /// Whether the spell has room for another pick before the last.
    pub fn can_divide(&self, who: Fighter) -> bool {
        self.verb
            .and_then(|verb| who.rules().division(who, verb))
            .is_some_and(|it| it.most as usize > self.picks.len() + 1)
    }

    /// Takes back the last waypoint or pick, or else the verb.
    pub fn back_out(&mut self) {
        if self.waypoints.pop().is_none() && self.picks.pop().is_none() {
            *self = Aiming::default();
        }
    }

    /// The squares that a readied action is to watch.
    pub fn watched(&self) -> &[Square] {
        match &self.when {
            Some(When::Enters(squares)) => squares,
            _ => &[],
        }
    }

    pub fn toggle_watched(&mut self, square: Square) {
        let mut squares = self.watched().to_vec();
        if squares.extract_if(.., |watched| *watched == square).count() == 0 {
            squares.push(square);
        }
        self.when = Some(When::Enters(squares.into()));
    }

    /// The action being readied, against one enemy or any.
    pub fn readied(&self, enemy: Option<CreatureId>) -> Option<Action> {
        Some(triggered(self.verb?, enemy, self.when.clone()?))
    }

    /// A spell or an ability that needs no aim, which is on show until it is confirmed.
    pub fn unaimed(&self, who: Fighter) -> Option<Action> {
        self.verb.filter(|&verb| who.rules().aim_kind(who, verb) == AimKind::Nothing).map(Verb::unaimed)
    }

    /// The attack that a click there means, if it would have to move first.
    pub fn attack_out_of_reach(&self, who: Fighter, spot: Spot) -> Option<Action> {
        let enemy = spot.creature.or(spot.anyone.filter(|_| self.verb.is_some()));
        let enemy = enemy.map(|id| who.other(id)).filter(|&it| it.is_active() && is_quarry(who, it))?;
        let verb =
            self.verb.or_else(|| natural_attack(who)).filter(|it| matches!(it, Verb::Attack(_) | Verb::NextAttack))?;
        let attack = verb.at(enemy.id);
        (self.ruler.is_none() && who.available(verb).is_ok() && who.legal(&attack).is_err()).then_some(attack)
    }

    pub fn intent(&self, who: Fighter, spot: Spot) -> Option<Intent> {
        let creature = spot.anyone.map(|id| who.other(id));
        let roam = (who.roams() && self.ruler.is_none()).then_some(Verb::Own(crate::battle::ether::ROAM, 0));
        let Some(verb) = self.verb.or(roam) else { return self.natural(who, spot).filter(|_| self.ruler.is_none()) };
        match who.rules().aim_kind(who, verb) {
            AimKind::Nothing => None,
            AimKind::Creature => {
                let target = if spot.is_itself && spot.creature.is_none() { Some(who) } else { creature };
                let aim = |last: Fighter| Aim::among(&[&self.picks[..], &[last.id]].concat());
                target.map(|target| against(who, Action { verb, aim: aim(target) }, target))
            }
            AimKind::Path(gait) => self.going(who, gait, spot),
            AimKind::Door => spot.door.map(|door| opening(who, verb, door, spot)),
            AimKind::Square => {
                let square = if is_burst(who, verb) { spot.middles[0] } else { spot.square };
                let height = match (self.altitude, spot.creature.map(|id| who.other(id))) {
                    (Some(altitude), _) if altitude > Feet(0) => who.map().at_altitude(square.into(), altitude).height,
                    (None, Some(flier)) if flier.is_flying() => flier.footprint().height,
                    _ => None,
                };
                let place = Footprint { height, ..Footprint::single(square) };
                let action = verb.onto(place);
                Some(Intent { verb, target: None, place, action: who.legal(&action).map(|()| action) })
            }
            AimKind::Trigger if self.wants_destination() => {
                let place = spot.stand(who, Gait::Walk);
                let action = Plan::Move(Some(place.at)).when(None, When::Moves);
                Some(Intent { verb: action.verb, target: None, place, action: who.legal(&action).map(|()| action) })
            }
            AimKind::Trigger => {
                let enemy = creature.filter(|other| other.is_active() && who.is_enemy(*other))?;
                Some(against(who, self.readied(Some(enemy.id))?, enemy))
            }
        }
    }

    fn natural(&self, who: Fighter, spot: Spot) -> Option<Intent> {
        if let Some(other) = spot.creature.map(|id| who.other(id)).filter(|other| other.is_active()) {
            return is_quarry(who, other).then(|| attacking(who, other)).flatten();
        }
        // An open doorway is ground to walk on. Shutting it takes the verb.
        if let Some(door) = spot.door.filter(|&door| who.map().is_open(door) == Some(false)) {
            return Some(opening(who, Verb::UseDoor, door, spot));
        }
        self.natural_move(who, spot)
    }
}

/// A burst is centred on the top-left corner of the square that it is aimed at.
pub fn is_burst(who: Fighter, verb: Verb) -> bool {
    let is_round = matches!(verb, Verb::Cast(spell) if matches!(who.power(spell).spell.shape, Shape::Burst(_)));
    is_round && who.rules().aim_kind(who, verb) == AimKind::Square
}

/// An enemy, or whoever it is driven to attack.
fn is_quarry(who: Fighter, other: Fighter) -> bool {
    who.is_enemy(other) || who.rules().compulsion(who).is_some_and(|action| action.target() == Some(other.id))
}

/// Those that a verb is offered against. A friend can be struck too, but is not suggested.
pub fn targets(who: Fighter<'_>, verb: Verb) -> impl Iterator<Item = Fighter<'_>> {
    let strikes = matches!(narrate::verb(who, verb).group, Group::Attack | Group::FullAttack | Group::Charge);
    let everyone = who.others().chain([who]).filter(move |&other| !strikes || is_quarry(who, other));
    everyone.filter(move |other| who.legal(&verb.at(other.id)).is_ok())
}

/// The attack that a click on an enemy makes when no verb is picked.
fn natural_attack(who: Fighter) -> Option<Verb> {
    let next = who.available(Verb::NextAttack).is_ok().then_some(Verb::NextAttack);
    next.or_else(|| who.rules().weapon(who).map(Verb::Attack))
}

/// A charge stands in for an attack that cannot be made from here. A move and an attack come before either.
fn attacking(who: Fighter, enemy: Fighter) -> Option<Intent> {
    let attack = against(who, natural_attack(who)?.at(enemy.id), enemy);
    let charge = who.rules().weapon(who).filter(|_| attack.action.is_err());
    let charge = charge.map(|weapon| against(who, Verb::Charge(weapon).at(enemy.id), enemy));
    Some(charge.filter(|charge| charge.action.is_ok()).unwrap_or(attack))
}

fn against(who: Fighter, action: Action, target: Fighter) -> Intent {
    let (verb, place) = (action.verb, target.footprint());
    Intent { verb, target: Some(target.id), place, action: who.legal(&action).map(|()| action) }
}

fn opening(who: Fighter, verb: Verb, door: Door, spot: Spot) -> Intent {
    let action = Action { verb, aim: Aim::Door(door) };
    Intent { verb, target: None, place: Footprint::single(spot.square), action: who.legal(&action).map(|()| action) }
}

fn triggered(verb: Verb, enemy: Option<CreatureId>, when: When) -> Action {
    Action { verb, aim: Aim::Trigger(Trigger { enemy, when }) }
}
