//! What a ruleset tells the rest of the program, by role. Shared code asks these, and never which ruleset is on.
//! A creature's handle leads to the rules and the rules are asked about a handle, so both are declared here.
//!
//! The traits only read. The methods with a default are for what a ruleset may lack.

use bevy::ecs::prelude::*;

use super::battlefield::{Battlefield, Role};
use super::data::*;
use super::fighter::standing::Borne;
use crate::content::{Circumstance, Creature, Immunity, Size, Status};
use crate::dice::Dice;
use crate::grid::{Diagonals, Feet, Footprint, Pace, Passage, Paths, Reach, Square};

/// Where a handle finds components: in a system's query, or between steps in the whole world.
pub trait Source: Sync {
    fn entity(&self, entity: Entity) -> EntityRef<'_>;

    fn clock(&self) -> &Clock;
}

impl Source for World {
    fn entity(&self, entity: Entity) -> EntityRef<'_> {
        self.entity(entity)
    }

    fn clock(&self) -> &Clock {
        self.resource()
    }
}

/// One creature in a battle, to read. Most of its methods are in `fighter`.
#[derive(Clone, Copy)]
pub struct Fighter<'w> {
    pub id: CreatureId,
    pub(super) role: &'w Role,
    pub(super) field: &'w Battlefield,
    pub(super) source: &'w dyn Source,
}

impl<'w> Fighter<'w> {
    pub(super) fn new(id: CreatureId, field: &'w Battlefield, source: &'w dyn Source) -> Self {
        Fighter { id, role: &field.roles[id.index()], field, source }
    }

    /// All of the encounter's creatures, whether or not they are here.
    pub(super) fn all(field: &'w Battlefield, source: &'w dyn Source) -> impl Iterator<Item = Self> + Clone {
        field.roles.iter().map(move |role| Fighter { id: role.id, role, field, source })
    }

    pub fn rules(self) -> &'static dyn Ruleset {
        self.field.rules
    }

    /// In the form and at the size that it has now.
    pub fn creature(self) -> &'w Creature {
        let Role { forms, creature, position, .. } = self.role;
        forms.as_ref().map_or(creature, |forms| &forms[usize::from(position.form)].sizes[position.size as usize])
    }

    pub fn size(self) -> Size {
        self.role.position.size
    }
}

pub trait Ruleset:
    Verbs + Legality + Movement + Threats + Perceiving + Conditions + Advice + Sheets + Send + Sync
{
    fn name(&self) -> &'static str;

    fn diagonals(&self) -> Diagonals {
        Diagonals::Alternating
    }

    fn wording(&self) -> Wording {
        Wording::USUAL
    }

    /// If so, it handles the start of each round, and sets the order then.
    fn rolls_initiative_each_round(&self) -> bool {
        false
    }
}

/// What a creature can be told to do.
pub trait Verbs {
    /// Everything that the creature knows how to do, whether or not it can just now.
    fn verbs(&self, who: Fighter) -> Vec<Verb>;

    fn aim_kind(&self, who: Fighter, verb: Verb) -> AimKind;

    /// The one check of legality, for people, opponents and tests alike.
    fn legal(&self, who: Fighter, action: &Action) -> Result<(), Refusal>;
}

/// What it may do.
pub trait Legality {
    /// False when its turn should pass without a question.
    fn can_act(&self, who: Fighter) -> bool;

    /// What it does of its own accord when it is told to end its turn, if it cannot just stop.
    fn compulsion(&self, _who: Fighter) -> Option<Action> {
        None
    }

    /// Whether the verb can be used now, given something to aim it at.
    fn available(&self, who: Fighter, verb: Verb) -> Result<(), Refusal>;

    /// The squares and the creatures that an action would fall on, if its aim is legal.
    fn affected(&self, who: Fighter, action: &Action) -> Affected;

    /// `None` is at will.
    fn uses_left(&self, who: Fighter, spell: SpellId) -> Option<u8>;

    /// `None` if the verb is for one creature at most.
    fn division(&self, _who: Fighter, _verb: Verb) -> Option<Division> {
        None
    }

    /// The creature whose side it has been charmed into taking for friends.
    fn charmer(&self, _who: Fighter) -> Option<CreatureId> {
        None
    }
}

/// What abilities need to know of it. A ruleset with only plain spells leaves these be.
pub trait Conditions {
    fn has_status(&self, _who: Fighter, _status: Status) -> bool {
        false
    }

    /// Of the one that lasts longest, if several effects give it the status.
    fn cause(&self, _who: Fighter, _status: Status) -> Option<Cause> {
        None
    }

    fn is_immune(&self, _who: Fighter, _to: Immunity) -> bool {
        false
    }

    /// For those that the shared components cannot tell.
    fn is_in(&self, _who: Fighter, _circumstance: Circumstance, _other: Option<Fighter>) -> bool {
        false
    }

    /// As it is just now.
    fn score(&self, who: Fighter, ability: crate::content::Ability) -> Option<i32> {
        who.creature().abilities[ability as usize]
    }

    /// What it has done to others that still lasts.
    fn count(&self, _who: Fighter, _measure: crate::content::Measure) -> i32 {
        0
    }

    /// For an ability that costs its reaction.
    fn can_react(&self, _who: Fighter) -> bool {
        true
    }

    /// For an ability that works of itself, and takes a slot.
    fn can_afford(&self, _who: Fighter, _borne: Borne) -> bool {
        true
    }

    /// The abilities that have laid on it what a check can end.
    fn snares(&self, _who: Fighter) -> Vec<super::Borne> {
        Vec::new()
    }

    /// In percent: that [`Verb::SlipBonds`] would end an effect that holds it, if one does.
    fn chance_to_escape(&self, _who: Fighter) -> Option<i32> {
        None
    }

    /// The values of the modifiers to one number that lie on it for a while.
    fn modifiers(&self, _who: Fighter, _affects: crate::content::Affects) -> smallvec::SmallVec<[i32; 2]> {
        Default::default()
    }

    /// The spells on it that can be dispelled, and the one that summoned it.
    fn spells_on(&self, _who: Fighter) -> Vec<Borne> {
        Vec::new()
    }

    /// Whether an ability that may be only `against` some magic is so against this.
    fn is_against(&self, _anyone: Fighter, _ability: &crate::content::Spell, _magic: Borne) -> bool {
        true
    }

    /// The bonus and the DC for ending a spell of this caster level with one of its own. `None` if that takes no check.
    fn dispel_check(
        &self,
        _who: Fighter,
        _with: SpellId,
        bonus: i32,
        _spell: &crate::content::Power,
        level: i32,
    ) -> Option<(Terms, Terms)> {
        Some((Terms::of("caster level", bonus), Terms::of("base", 11).and("its caster level", level)))
    }

    /// Whether an ability's damage of this type would do nothing to it.
    fn is_unharmed(&self, _who: Fighter, _by: Borne, _kind: crate::content::DamageType) -> bool {
        false
    }

    /// The abilities that lie on it for a while.
    fn granted(&self, _who: Fighter) -> smallvec::SmallVec<[Borne; 2]> {
        Default::default()
    }
}

/// Where it can go.
pub trait Movement {
    /// How far one move action takes it.
    fn speed(&self, who: Fighter) -> Feet;

    /// How far the gait takes it with the actions that it has left.
    fn pace(&self, who: Fighter, gait: Gait) -> Pace;

    /// Where the gait can take it after the squares of `so_far`. It may pass through places where it cannot stop.
    fn paths(&self, who: Fighter, gait: Gait, so_far: &[Square]) -> Paths;

    /// The whole path of a legal move that goes along `so_far` and on to `to`.
    fn route(&self, who: Fighter, gait: Gait, so_far: &[Square], to: Square) -> Result<Vec<Square>, Refusal>;

    /// How much of its speed the movement in an action uses.
    fn distance(&self, who: Fighter, action: &Action) -> Feet;

    /// The walk that takes as long, on average, as getting up or down a cliff with this gait. `None` if it cannot.
    fn cliff_effort(&self, who: Fighter, gait: Gait, rise: Feet) -> Option<Feet>;

    /// Whether a walk that stops early leaves it the rest of its movement.
    fn splits_moves(&self) -> bool {
        false
    }

    /// The squares of walking that take as long, on average, as one of deep water. `None` if it had better keep out.
    fn swim_effort(&self, who: Fighter) -> Option<u8>;

    /// The rounds for which it can hold its breath. `None` if it needs none under water.
    fn breath(&self, who: Fighter) -> Option<i32>;

    /// The creature whose speeds it has.
    fn shape<'w>(&self, who: Fighter<'w>) -> &'w Creature {
        who.creature()
    }

    /// Whether it is part of the way up or down a cliff.
    fn is_climbing(&self, _who: Fighter) -> bool {
        false
    }

    /// Whether the others leave it room to stop there.
    fn has_room(&self, who: Fighter, there: Footprint) -> bool;

    /// The places that an action moves its creature through, a charge's too.
    fn course_of(&self, who: Fighter, action: &Action) -> Vec<Footprint>;

    /// Their top-left squares.
    fn path_of(&self, who: Fighter, action: &Action) -> Vec<Square> {
        self.course_of(who, action).iter().map(|there| there.at).collect()
    }

    /// How the gait takes it through the air or the earth with the actions that it has left, if it does.
    fn passage(&self, who: Fighter, gait: Gait) -> Option<Passage>;

    /// Whether it could fly, were it on its feet and unhindered.
    fn has_wings(&self, who: Fighter) -> bool;

    fn fly_speed(&self, who: Fighter) -> Feet;

    /// Whether it would hold itself in the air as it is now.
    fn stays_up(&self, who: Fighter) -> bool;

    /// How much farther it would have to fly this turn after these places, not to stall.
    fn owed(&self, _who: Fighter, _after: &[Footprint]) -> Feet {
        Feet(0)
    }
}

/// Whom it can strike, and who can strike it.
pub trait Threats {
    /// The weapon in hand, or the main natural one.
    fn weapon(&self, who: Fighter) -> Option<WeaponId>;

    /// A melee weapon's reach.
    fn reach(&self, who: Fighter, weapon: WeaponId) -> Option<Reach>;

    /// The damage of one hit of an attack or a spell, before anything about the target.
    fn dice(&self, who: Fighter, verb: Verb) -> Option<Dice>;

    /// Whether it could make a melee attack on a creature standing there.
    fn threatens(&self, who: Fighter, there: Footprint) -> bool;

    /// Whether it threatens a creature standing there, but only through cover.
    fn has_cover(&self, _who: Fighter, _there: Footprint) -> bool {
        false
    }

    /// Whether it has an attack of opportunity in hand, and could make it on `mover` standing there.
    fn guards(&self, _who: Fighter, _mover: Option<CreatureId>, _there: Footprint) -> bool {
        false
    }

    /// Who could take an attack of opportunity against this action, and on which top-left square.
    fn provokes(&self, _who: Fighter, _action: &Action) -> Vec<(CreatureId, Square)> {
        Vec::new()
    }

    /// Whether `who` and `other` have hold of each other.
    fn holds(&self, _who: Fighter, _other: CreatureId) -> bool {
        false
    }

    /// Whether one of its weapons has been destroyed.
    fn is_ruined(&self, _who: Fighter, _weapon: WeaponId) -> bool {
        false
    }

    /// Where one of its weapons lies, if that is on the ground.
    fn dropped(&self, _who: Fighter, _weapon: WeaponId) -> Option<Footprint> {
        None
    }
}

/// The figures by which [`Fighter::perceives`] goes.
pub trait Perceiving {
    fn optics(&self) -> &'static Optics;

    fn is_under(&self, who: Fighter, status: Status) -> bool;

    /// Whether it finds one that is hiding behind cover or in shadow.
    fn spots(&self, who: Fighter, hider: Fighter, signs: &Signs) -> bool;

    /// What it makes out by ear of one that it does not see.
    fn hears(&self, who: Fighter, other: Fighter, signs: &Signs) -> Perception;

    /// In percent: that it would not be spotted, if it hid now.
    fn chance_to_elude(&self, hider: Fighter, watcher: Fighter, signs: &Signs) -> i32;
}

/// What the opponent needs to know, before any dice.
pub trait Advice: Legality + Movement + Threats {
    /// Whether it has lost the choice of whom to attack.
    fn is_fixated(&self, _: Fighter) -> bool {
        false
    }

    fn talents(&self, creature: &Creature) -> Talents {
        let menace = creature.weapons.first().map_or(1, |weapon| weapon.damage.most());
        Talents { menace, brawls: true, ..Talents::default() }
    }

    /// As given, it suits a ruleset in which movement costs no action.
    fn budget(&self, who: Fighter) -> Budget {
        let can_act = self.weapon(who).is_some_and(|weapon| self.available(who, Verb::Attack(weapon)).is_ok());
        let stride = self.available(who, Verb::Move(Gait::Walk)).map(|()| self.pace(who, Gait::Walk).limit);
        let stride = stride.unwrap_or_default();
        let has_attacks_left = self.available(who, Verb::NextAttack).is_ok();
        let approach = if can_act || has_attacks_left { stride } else { Feet(0) };
        Budget { can_act, approach, stride, has_attacks_left, ..Budget::default() }
    }

    /// Asked only of a creature that can fly just now.
    fn airtime(&self, who: Fighter) -> Airtime;

    /// Whether a charge through the air between these places would do more with this weapon than one on foot.
    fn dives(&self, _who: Fighter, _weapon: WeaponId, _from: Footprint, _to: Footprint) -> bool {
        false
    }

    /// Asked only of a creature whose talents say that it skirmishes.
    fn openings(&self, _who: Fighter) -> Openings {
        Openings::default()
    }

    /// The answer to the open prompt, if it has only one that is sensible. A person is then not asked.
    fn foregone(&self, who: Fighter, kind: PromptKind) -> Option<bool>;

    /// How near being pushed into deep water comes to putting it out of the fight, in percent.
    fn peril_in_water(&self, who: Fighter) -> i32 {
        self.swim_effort(who).map_or(10, |squares| i32::from(squares) - 1)
    }

    /// Whether a fallen enemy will be back in the fight unless `who` finishes it.
    fn should_finish(&self, _who: Fighter, _fallen: Fighter) -> bool {
        false
    }

    /// Whether it is worth thinking of a blow with this weapon at a head of the target's, or at what it holds.
    fn should_sunder(&self, _who: Fighter, _weapon: WeaponId, _target: Fighter) -> bool {
        false
    }

    /// Whether the weapon is made for the maneuver.
    fn suits(&self, _who: Fighter, _weapon: WeaponId, _maneuver: Maneuver) -> bool {
        false
    }

    /// An attack as if made from `from`, whatever is in hand and whatever actions are left.
    fn appraise(&self, who: Fighter, from: Footprint, weapon: WeaponId, target: Fighter) -> Result<Appraisal, Refusal>;

    /// Whether any of its spells, or the best ordinary hit of any of its weapons, would do `target` any harm.
    fn can_hurt(&self, who: Fighter, target: Fighter) -> bool;

    /// A free action that would make its coming attack on `target` better, if there is one.
    fn advice(&self, _who: Fighter, _weapon: WeaponId, _target: Fighter) -> Option<Verb> {
        None
    }

    /// Free actions that are alternatives to each other, and each make a different attack of this one.
    fn variations(&self, _who: Fighter, _action: &Action) -> Vec<Verb> {
        Vec::new()
    }

    /// For each creature that it would fall on, a spell as if cast from `from`, whatever actions and uses are left.
    fn forecast(&self, who: Fighter, from: Footprint, spell: SpellId, aim: &Aim) -> Result<Vec<Forecast>, Refusal>;

    /// The actions that would bring their targets into the fight on its side, or keep them in it, were they in reach. Each has
    /// its chance, times the share of its target that is at stake.
    fn rallies(&self, _who: Fighter) -> Vec<(Action, i32)> {
        Vec::new()
    }

    /// A maneuver as if tried from `from`, whatever actions are left. `None` if it cannot be.
    fn prospect(&self, _who: Fighter, _from: Footprint, _action: &Action) -> Option<Prospect> {
        None
    }
}

/// How it is shown.
pub trait Sheets {
    /// The pool that takes blows first, and the one that keeps it alive. A creature may lack either.
    fn pools(&self, who: Fighter) -> Pools<Option<Pool>>;

    /// What its figure shows just now.
    fn outfit<'w>(&self, who: Fighter<'w>) -> Outfit<'w>;

    /// Those of its [`Card`], for when they are wanted of a whole crowd.
    fn conditions(&self, who: Fighter) -> Vec<Condition>;

    fn card(&self, who: Fighter) -> Card;

    fn sheet(&self, who: Fighter) -> Vec<Section>;

    fn describe(&self, who: Fighter, spell: SpellId) -> Description;

    /// The creature as this fight has made it, for another fight to start from.
    fn likeness(&self, who: Fighter) -> Creature {
        who.creature().resized(who.size())
    }

    /// Its own name for a verb that it shares, on buttons and in the log.
    fn renames(&self, _verb: Verb) -> Option<&'static OwnVerb> {
        None
    }

    /// Changes whatever it words otherwise in a verb's label.
    fn relabel(&self, _who: Fighter, _verb: Verb, _label: &mut Label) {}

    /// What a player should know of a legal action before taking it, such as its cost: a few words each.
    fn remarks(&self, _who: Fighter, _action: &Action) -> Vec<&'static str> {
        Vec::new()
    }
}
