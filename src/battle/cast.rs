//! Everyone who can take part in a fight: the encounter's creatures, and then a reserve of those that abilities can
//! call up. It is fixed as the fight is set up, so an id means the same in every copy and on every line of play.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::battlefield::{Repertoire, Role};
use super::*;
use crate::content::{
    Creature, Criterion, EffectKind, Encounter, Placement, Proviso, Rules, Shape, SideId, Size, Spell, SpellEffect,
    Status, fold,
};
use crate::grid::Square;

/// How many of one kind a side can have called up at once, and how many there can be in all.
const MOST_OF_A_KIND: usize = 20;
const MOST_IN_RESERVE: usize = 200;
/// The uses that are allowed for, of an ability that has more.
const MOST_USES: u8 = 3;
const MOST_FORMS: usize = 15;

#[derive(Clone)]
pub struct Cast(pub(super) Arc<[Role]>);

/// How one of the reserve comes into the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calling {
    Summoned,
    Spawned,
    Split,
}

/// One of the bodies that a creature can have.
pub struct Form {
    /// By size. Those that no magic here can give it stand for its own.
    pub(super) sizes: Box<[Arc<Creature>]>,
    pub creature: Arc<Creature>,
    pub keeps_mind: bool,
    pub talents: Talents,
}

/// So many of one kind, for one side.
struct Levy<'a> {
    calling: Calling,
    creature: Arc<Creature>,
    caller: &'a Placement,
    count: usize,
}

fn effects(creature: &Creature) -> impl Iterator<Item = (Option<u8>, &Spell, &SpellEffect)> {
    let powers = creature.magic.numbered().map(|it| it.1);
    powers.flat_map(|power| power.spell.effects.iter().map(move |effect| (power.uses, &*power.spell, effect)))
}

/// Whether a proviso on its alignment or subtype, which nothing changes, keeps it from ever having the effect.
fn is_barred(creature: &Creature, provisos: &[Proviso]) -> bool {
    let has = |it| creature.subtypes.contains(it) || creature.alignment.contains(it);
    provisos.iter().any(|proviso| matches!(&proviso.any[..], [Criterion::Subtype(it)] if has(it) == proviso.not))
}

fn levies(encounter: &Encounter) -> Vec<Levy<'_>> {
    let (mut levies, room) = (Vec::<Levy>::new(), encounter.map.width().min(encounter.map.height()));
    for caller @ Placement { creature: own, side, .. } in &encounter.creatures {
        for (uses, spell, effect) in effects(own) {
            let (calling, count) = match effect.kind {
                EffectKind::Summon(..) if spell.shape == Shape::Caster && is_barred(own, &effect.only) => continue,
                EffectKind::Summon(_, count) => (
                    Calling::Summoned,
                    count.most().max(0) as usize * usize::from(uses.unwrap_or(u8::MAX).min(MOST_USES)),
                ),
                EffectKind::Spawn(_) => (Calling::Spawned, encounter.creatures.len()),
                EffectKind::Split => (Calling::Split, MOST_OF_A_KIND),
                _ => continue,
            };
            let kinds = effect.kind.kinds().iter().filter_map(|kind| own.called(kind));
            for creature in kinds.chain((calling == Calling::Split).then(|| own.clone())) {
                let is_same = |it: &&mut Levy| {
                    (it.calling, it.caller.side, &it.creature.kind) == (calling, *side, &creature.kind)
                        && (calling != Calling::Split || it.creature == creature)
                };
                match levies.iter_mut().find(is_same) {
                    Some(levy) if calling == Calling::Summoned => levy.count += count,
                    None if i16::from(creature.size.side()) <= room => {
                        levies.push(Levy { calling, creature, caller, count })
                    }
                    _ => {}
                }
            }
        }
    }
    // Every kind gets some before any gets more.
    let total = |most: usize| levies.iter().map(|levy| levy.count.min(most)).sum::<usize>();
    let most = (1..=MOST_OF_A_KIND).rev().find(|&most| total(most) <= MOST_IN_RESERVE).unwrap_or(1);
    levies.iter_mut().for_each(|levy| levy.count = levy.count.min(most));
    levies
}

/// The forms that a creature's abilities give to itself, or else to others. `caller` knows the kinds.
fn given(creature: &Creature, caller: &Creature, to_itself: bool) -> Vec<(Arc<Creature>, bool)> {
    let form = |(_, spell, effect): (_, &Spell, &SpellEffect)| match &effect.kind {
        EffectKind::Form { kind, keeps_mind } if to_itself == (spell.shape == Shape::Caster || effect.on_self) => {
            Some((caller.called(kind)?, *keeps_mind))
        }
        _ => None,
    };
    effects(creature).filter_map(form).collect()
}

impl Cast {
    pub(super) fn of(encounter: &Encounter, rules: &dyn Ruleset) -> Cast {
        let levies = levies(encounter);
        let placed = encounter.creatures.iter().map(|it| (&it.creature, &it.creature));
        let everyone = placed.chain(levies.iter().map(|it| (&it.creature, &it.caller.creature)));
        let resizes = everyone.clone().any(|it| it.0.magic.changes_size());
        let for_all: Vec<_> = everyone.flat_map(|(creature, caller)| given(creature, caller, false)).collect();
        let teams = Team::of_sides(encounter);
        let compasses: Vec<_> = (0..teams.len() as u16).map(|it| bearings::compass(encounter, SideId(it))).collect();

        let role = |placement: Placement, caller: &Creature, calling| {
            let kinds = [given(&placement.creature, caller, true), for_all.clone()].concat();
            let forms = forms(&placement.creature, kinds, resizes, rules);
            let (side, own) = (usize::from(placement.side.0), &placement.creature);
            let creature = forms.as_ref().map_or(own, |forms| &forms[0].creature).clone();
            let bodies = forms.iter().flat_map(|forms| forms.iter()).map(|form| &*form.creature);
            Role {
                own: Repertoire::of(bodies.chain([&*creature]), false),
                id: CreatureId(0),
                entity: None,
                position: Position { gone: true, ..Position::at_start(&placement, &encounter.map) },
                life: Life::Active,
                talents: rules.talents(own),
                team: teams[side],
                compass: compasses[side],
                placement: Arc::new(placement),
                creature,
                forms,
                calling,
            }
        };
        let mut roles: Vec<_> = encounter.creatures.iter().map(|it| role(it.clone(), &it.creature, None)).collect();
        let mut taken =
            BTreeSet::from_iter(encounter.creatures.iter().filter(|_| !levies.is_empty()).map(|it| fold(&it.name)));
        for Levy { calling, creature, caller, count } in levies {
            let first = 1 + usize::from(taken.contains(&fold(&creature.name)));
            let names = (first..).map(|number| format!("{} {number}", creature.name));
            let names = names.filter(|name| taken.insert(fold(name))).take(count);
            let waiting = Placement::new(creature.clone(), caller.side, Square::new(0, 0));
            let model = role(waiting.clone(), &caller.creature, Some(calling));
            let named = |name| Role { placement: Arc::new(Placement { name, ..waiting.clone() }), ..model.clone() };
            roles.extend(names.map(named));
        }
        Cast((0..).zip(roles).map(|(id, role)| Role { id: CreatureId(id), ..role }).collect())
    }

    /// By [`CreatureId`].
    pub fn placements(&self) -> impl ExactSizeIterator<Item = &Placement> {
        self.0.iter().map(|role| &*role.placement)
    }

    pub fn placement(&self, who: CreatureId) -> &Placement {
        &self.0[who.index()].placement
    }

    /// In one of its forms, of which 0 is its own.
    pub fn creature(&self, who: CreatureId, form: u8) -> &Creature {
        let role = &self.0[who.index()];
        role.forms.as_ref().map_or(&role.creature, |forms| &forms[usize::from(form)].creature)
    }

    /// In every form.
    pub(super) fn creatures(&self) -> impl Iterator<Item = &Creature> {
        let different = self.0.chunk_by(|a, b| Arc::ptr_eq(&a.creature, &b.creature)).map(|same| &same[0]);
        let forms = |role: &'_ Role| role.forms.as_ref().map_or(1, |forms| forms.len() as u8);
        different.flat_map(move |role| (0..forms(role)).map(|form| self.creature(role.id, form)))
    }

    /// The bit of each status that an effect of anyone's can give.
    pub(super) fn statuses(&self) -> u64 {
        let bits = |effect: &EffectKind| match *effect {
            // The charmed can be given orders.
            EffectKind::Condition(Status::Charmed) => 1 << Status::Charmed as u8 | 1 << Status::Dominated as u8,
            EffectKind::Condition(status) => 1 << status as u8,
            EffectKind::Summon(..) => 1 << Status::Summoned as u8,
            EffectKind::Form { .. } => 1 << Status::Transformed as u8,
            EffectKind::Turn { rebukes, .. } => {
                1 << Status::Turned as u8 | u64::from(rebukes) << Status::Dominated as u8
            }
            _ => 0,
        };
        self.creatures()
            .filter(|it| it.rules() != Rules::Undnd)
            .flat_map(|it| it.magic.effects())
            .fold(0, |all, effect| all | bits(effect))
    }
}

/// `None` if nothing can change it.
fn forms(
    own: &Arc<Creature>,
    all: Vec<(Arc<Creature>, bool)>,
    resizes: bool,
    rules: &dyn Ruleset,
) -> Option<Arc<[Form]>> {
    let mut kinds: Vec<(Arc<Creature>, bool)> = Vec::new();
    for (kind, keeps_mind) in all {
        let is_new = kind.kind != own.kind && kinds.iter().all(|it| (&it.0.kind, it.1) != (&kind.kind, keeps_mind));
        kinds.extend((is_new && kinds.len() < MOST_FORMS).then_some((kind, keeps_mind)));
    }
    let shrinks = own.rules() == Rules::Fifth && own.magic.effects().any(|it| *it == EffectKind::Split);
    if kinds.is_empty() && !resizes && !shrinks {
        return None;
    }
    let bodies = (!kinds.is_empty()).then(|| own.in_forms(&kinds)).flatten();
    let bodies = bodies.map_or_else(|| vec![own.clone()], |bodies| bodies.into_iter().map(Arc::new).collect());
    let form = |(creature, keeps_mind): (Arc<Creature>, bool)| {
        let sized = |&size: &Size| match size.steps() - creature.size.steps() {
            -1 | 1 if resizes => Arc::new(creature.grown(size)),
            ..=-1 if shrinks => Arc::new(creature.resized(size)),
            _ => creature.clone(),
        };
        Form { sizes: Size::ALL.iter().map(sized).collect(), talents: rules.talents(&creature), keeps_mind, creature }
    };
    Some(bodies.into_iter().zip([true].into_iter().chain(kinds.iter().map(|it| it.1))).map(form).collect())
}

impl Battle {
    pub fn cast(&self) -> &Cast {
        &self.field().cast
    }

    /// By their ids, whether or not they are here.
    pub fn everyone(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        Fighter::all(self.field(), &self.world)
    }
}

impl<'w> Fighter<'w> {
    /// `None` for one of the encounter's own.
    pub fn calling(self) -> Option<Calling> {
        self.role.calling
    }

    pub fn is_summoned(self) -> bool {
        self.calling() == Some(Calling::Summoned)
    }

    /// Those that its side can call up in this way, whether or not they are here.
    pub fn reserve(self, calling: Calling) -> impl Iterator<Item = Fighter<'w>> + Clone {
        let all = Fighter::all(self.field, self.source).skip(self.encounter().creatures.len());
        all.filter(move |it| it.calling() == Some(calling) && it.placement().side == self.placement().side)
    }

    /// Its own first. Empty if it has no other.
    pub fn forms(self) -> &'w [Form] {
        self.role.forms.as_deref().unwrap_or_default()
    }

    /// That of the body that it has now, before any magic that makes it larger or smaller.
    pub fn own_size(self) -> Size {
        self.field.cast.creature(self.id, self.position().form).size
    }

    /// Whether anything in the fight can give this status. It costs next to nothing.
    pub fn may_be(self, status: Status) -> bool {
        self.field.statuses >> status as u8 & 1 == 1
    }

    pub fn cause_of(self, status: Status) -> Option<Cause> {
        (self.may_be(status) && self.is_here()).then(|| self.rules().cause(self, status))?
    }
}
