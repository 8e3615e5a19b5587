//! `fifth-conditions`: what lies on a creature for a while, and what that keeps it from.

use crate::content::fifth::condition_name;
use crate::content::{Bonds, Ending, Immunity, Quality, SpellEffect};
use crate::rules::common::effects::{self as lasting, Lasting};
use crate::rules::fifth::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Effect {
    #[serde(deserialize_with = "stored::word")]
    pub name: Word,
    pub source: CreatureId,
    pub change: Change,
    /// It ends in this round, as the turn of its timer starts.
    pub until: u32,
    pub needs_concentration: bool,
    /// The save, and its DC, that ends it at the end of the creature's turn.
    pub shaken_off_by: Option<(Ability, i32)>,
    /// If that is not its source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timer: Option<CreatureId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub power: Option<Laid>,
}

/// The effect of its source's ability that it came of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Laid {
    pub spell: SpellId,
    pub place: u8,
    /// The levels by which its slot was above the spell's own.
    pub higher: u8,
    /// Those passed and those failed, where it takes several.
    #[serde(default, skip_serializing_if = "actions::is_nil")]
    pub saves: [u8; 2],
}

impl Lasting for Effect {
    const RULE: RuleId = "fifth-conditions";

    fn name(&self) -> &'static str {
        self.name
    }

    fn change(&self) -> Change {
        self.change
    }

    fn word(status: Status) -> &'static str {
        condition_name(status)
    }
}

impl Effect {
    /// For the whole fight.
    pub fn new(name: &'static str, source: CreatureId, change: Change) -> Self {
        let (shaken_off_by, timer, power) = Default::default();
        Effect { name, source, change, until: u32::MAX, needs_concentration: false, shaken_off_by, timer, power }
    }

    fn of_source(self, anyone: Fighter<'_>, spell: SpellId) -> Option<&Power> {
        anyone.other(self.source).creature().magic.get(spell.0)
    }

    /// The ability that laid it.
    pub fn borne(self, anyone: Fighter) -> Option<Borne> {
        let spell = self.power?.spell;
        self.of_source(anyone, spell).map(|_| Borne { source: self.source, spell })
    }

    /// As that ability has it.
    pub fn written(self, anyone: Fighter<'_>) -> Option<&SpellEffect> {
        let Laid { spell, place, .. } = self.power?;
        self.of_source(anyone, spell)?.spell.effects.get(usize::from(place))
    }

    pub fn granted(self, anyone: Fighter) -> Option<Borne> {
        let Change::Granted(spell, _) = self.change else { return None };
        self.of_source(anyone, spell).map(|_| Borne { source: self.source, spell })
    }

    pub fn ends_with(self, anyone: Fighter, ending: Ending) -> bool {
        self.written(anyone).is_some_and(|it| it.until.contains(&ending))
    }

    /// It is a modifier that the next roll uses up.
    pub fn is_brief(self, anyone: Fighter) -> bool {
        self.written(anyone).is_some_and(|it| matches!(it.kind, EffectKind::Modifier { one_attack: true, .. }))
    }

    /// Whether both came of one ability, and so are shaken off together.
    pub fn goes_with(&self, other: &Effect) -> bool {
        (self.name, self.source) == (other.name, other.source)
    }
}

pub type Effects = lasting::Effects<Effect>;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bound(pub Bonds);

pub fn all(who: Fighter<'_>) -> &[Effect] {
    &who.get::<Effects>().0
}

pub fn has(who: Fighter, status: Status) -> bool {
    who.get::<Effects>().has(status)
}

pub fn has_any(who: Fighter, statuses: &[Status]) -> bool {
    all(who).iter().any(|it| matches!(it.change, Change::Status(status) if statuses.contains(&status)))
}

/// Those who have put it in one of these conditions.
pub fn sources<'w>(who: Fighter<'w>, statuses: &'static [Status]) -> impl Iterator<Item = Fighter<'w>> {
    let is_among = move |it: &&Effect| matches!(it.change, Change::Status(status) if statuses.contains(&status));
    all(who).iter().filter(is_among).map(move |it| who.other(it.source))
}

pub fn is_bound(who: Fighter) -> bool {
    who.get::<Bound>().0 != Bonds::Free
}

pub fn is_restrained(who: Fighter) -> bool {
    is_bound(who) || has(who, Status::Restrained) || who.berth() == Some(Berth::Swallowed)
}

pub const SENSELESS: [Status; 3] = [Status::Asleep, Status::Unconscious, Status::Petrified];

/// It fails Strength and Dexterity saves, and is attacked with advantage.
pub fn is_helpless(who: Fighter) -> bool {
    use Status::*;
    !who.is_active() || has_any(who, &[Paralyzed, Stunned, Asleep, Unconscious])
}

/// It is not incapacitated.
pub fn can_act(who: Fighter) -> bool {
    use Status::*;
    who.is_active() && !has_any(who, &[Paralyzed, Stunned, Asleep, Unconscious, Dazed])
}

/// It has an action or a bonus action, and not both.
pub fn is_sluggish(who: Fighter) -> bool {
    has_any(who, &[Status::Slowed, Status::Staggered])
}

/// Those whom it is frightened of.
pub fn dreaded(who: Fighter<'_>) -> impl Iterator<Item = Fighter<'_>> {
    sources(who, &[Status::Frightened, Status::Panicked]).filter(move |it| it.id != who.id && it.is_active())
}

/// It can see what it is frightened of. One that hides does not count, since finding it is a check that this would sway.
pub fn is_daunted(who: Fighter) -> bool {
    dreaded(who).any(|it| !it.hides_from(who) && who.sees(it))
}

/// The descriptor that a condition goes with, and the condition that a stat block lists for both.
fn kin(status: Status) -> Option<(Immunity, Status)> {
    use Status::*;
    Some(match status {
        Sickened => (Immunity::Poison, Sickened),
        Paralyzed => (Immunity::Paralysis, Paralyzed),
        Asleep => (Immunity::Sleep, Unconscious),
        Frightened | Panicked => (Immunity::Fear, Frightened),
        Charmed | Dominated | Lured => (Immunity::Charm, Charmed),
        Stunned => (Immunity::Stunning, Stunned),
        Petrified => (Immunity::Petrification, Petrified),
        _ => return None,
    })
}

pub fn descriptor(status: Status) -> Option<Immunity> {
    kin(status).map(|(descriptor, _)| descriptor)
}

/// `source` is whoever it would come from.
pub fn is_immune(who: Fighter, to: Immunity, source: Option<Fighter>) -> bool {
    let listed = &who.creature().fifth().condition_immunities;
    let covers = |&it: &Status| Status::ALL.into_iter().any(|status| kin(status) == Some((to, it)));
    listed.iter().any(covers) || who.is_made_immune(to, source.map(|it| who.other(it.id)))
}

pub fn shrugs_off(who: Fighter, status: Status, source: Option<Fighter>) -> bool {
    let hampers = matches!(status, Status::Paralyzed | Status::Restrained | Status::Slowed);
    who.creature().fifth().condition_immunities.contains(&status)
        || descriptor(status).is_some_and(|it| is_immune(who, it, source))
        || hampers && who.has_quality(Quality::FreedomOfMovement)
}

pub fn can_topple(who: Fighter) -> bool {
    who.posture() != Posture::Prone && !who.is_made_immune(Immunity::Tripping, None)
}

pub fn temporary(who: Fighter) -> i32 {
    all(who).iter().map(|it| if let Change::Temporary(points) = it.change { points } else { 0 }).sum()
}

/// The name of the spell that it is keeping up.
pub fn concentration(who: Fighter) -> Option<&'static str> {
    let mut everything = who.others().chain([who]).flat_map(all);
    everything
        .find(|effect| effect.needs_concentration && effect.source == who.id)
        .map(|effect| effect.name)
        .or_else(|| who.areas().iter().find(|it| it.is_kept_up && it.borne.source == who.id).map(|it| it.name(who)))
}
