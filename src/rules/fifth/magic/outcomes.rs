//! `fifth-abilities`: what each of an ability's effects does to a creature that it has reached.

use super::caster::{Caster, Casting};
use super::wounding::Wounds;
use crate::content::fifth::Trait;
use crate::content::{Gear, Immunity, Occasion, SpellEffect};
use crate::grid::push_direction;
use crate::rules::fifth::creature::effects::Laid;
use crate::rules::fifth::prelude::*;

const RULE: RuleId = "fifth-abilities";
/// The names of what corrosion leaves.
pub const PITTED: [&str; 2] = ["Corroded armor", "Corroded weapon"];

/// An ability has got to a creature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reaches {
    pub casting: Casting,
    pub target: Target,
    /// What an area has rolled for all, by the place of the effect.
    pub rolled: Vec<(usize, Rolled)>,
    /// `Miss` if there was no attack roll.
    pub result: AttackResult,
}

/// The turn of one effect has come, by its place in the ability.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Leads(Reaches, usize, bool);

/// It happens, to `reaches.target`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakesEffect {
    pub reaches: Reaches,
    pub place: usize,
}

/// The magic that moves it is being dispelled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Falters(Casting, CreatureId);

/// It is left stable, if it is dying.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Steadies(CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(falters).on(steadies).on(leads).on(take_effect);
}

pub fn purpose(kind: &EffectKind) -> &'static str {
    if matches!(kind, EffectKind::Damage(..)) { "Damage" } else { "Healing" }
}

/// Queues these effects, each with whether it is halved. Plain damage of several types is one blow.
pub fn queue(caster: Caster, flow: &mut Flow, reaches: &Reaches, shares: impl Iterator<Item = (usize, bool)>) {
    let is_plain = |&(place, _): &(usize, bool)| {
        let effect = &caster.spell.effects[place];
        let is_sure = effect.chance.is_none()
            && effect.only.is_empty()
            && !effect.on_self
            && !wounding::takes_the_hit(caster, place);
        is_sure
            && matches!(effect.kind, EffectKind::Damage(..))
            && caster.who.other(reaches.target.who).size() <= effect.largest
    };
    let shares: SmallVec<[_; 4]> = shares.collect();
    let blow: SmallVec<_> = shares.iter().copied().filter(is_plain).collect();
    for &(place, half) in &shares {
        if blow.first() == Some(&(place, half)) {
            flow.then(Wounds(reaches.clone(), blow.clone()));
        } else if !blow.contains(&(place, half)) {
            flow.then(Leads(reaches.clone(), place, half));
        }
    }
    // One that deals damage steadies only those whom that fells.
    if caster.spell.fifth().stabilizes && caster.spell.damage().is_none() && !shares.is_empty() {
        flow.then(Steadies(reaches.target.who));
    }
}

fn steadies(In(Steadies(who)): In<Steadies>, mut fight: FightMut<Dying>, mut flow: Flow) {
    if dying::is_dying(fight.fighter(who)) {
        dying::stabilize(fight.lens(), &mut flow, who);
    }
}

fn falters(In(Falters(casting, who)): In<Falters>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    let save = Save::new(who, Some(casting.who), Ability::Constitution, casting.read(&fight).dc());
    if !save.roll(&fight, &mut flow, "fifth-traits", ["keeps its magic", "is knocked out"])? {
        let out = Effect::new("Antimagic", casting.who, Change::Status(Status::Unconscious));
        let until = fight.clock().round + 10;
        conditions::lay(fight.lens(), &mut flow, who, Effect { until, ..out });
    }
    Ok(())
}

/// Whether its provisos let it fall on a creature.
pub fn suits(caster: Caster, effect: &SpellEffect, on: Fighter) -> bool {
    on.size() <= effect.largest && on.meets(&effect.only, Some(caster.bearer).filter(|it| it.id != on.id))
}

fn leads(In(Leads(reaches, place, half)): In<Leads>, mut fight: FightMut<Tally>, mut flow: Flow) -> Asked {
    let (casting, caster, victim) = (reaches.casting, reaches.casting.read(&fight), fight.fighter(reaches.target.who));
    let effect = &caster.spell.effects[place];
    let target = sequels::recipient(effect, casting.bearer, reaches.target);
    if casting::is_beyond(caster, fight.fighter(target.who))
        || !suits(caster, effect, victim)
        || !sequels::happens(&mut flow, effect, victim, caster.bearer)?
    {
        return Ok(());
    }
    let reaches = Reaches { target, ..reaches };
    if matches!(effect.kind, EffectKind::Dispel(_)) && scores::has(victim, Trait::AntimagicSusceptibility) {
        flow.then(Falters(casting, victim.id));
    }
    match &effect.kind {
        EffectKind::Damage(..) => flow.then(Wounds(reaches, SmallVec::from_elem((place, half), 1))),
        kind if sequels::is_sequel(kind) => {
            sequels::follow(fight.lens(), &mut flow, (casting.bearer, casting.borne()), place, target)?
        }
        _ => flow.then(TakesEffect { reaches, place }),
    }
    Ok(())
}

impl TakesEffect {
    pub fn who(&self) -> CreatureId {
        self.reaches.target.who
    }

    pub fn read<'a>(&self, fight: &'a Fight) -> (Caster<'a>, &'a SpellEffect) {
        let caster = self.reaches.casting.read(fight);
        (caster, &caster.spell.effects[self.place])
    }

    /// Its dice, unless an area has rolled them.
    pub fn roll(&self, flow: &mut Flow, purpose: &'static str, dice: Dice) -> Asked<Rolled> {
        match self.reaches.rolled.iter().find(|(place, _)| *place == self.place) {
            Some((_, rolled)) => Ok(rolled.clone()),
            None => Ok(flow.roll(self.reaches.casting.bearer, purpose, dice, |total| total)?.0),
        }
    }

    /// What it leaves on the creature, with all that ends that. It rolls for how long, if that takes a roll.
    pub fn lasting(&self, fight: &Fight, flow: &mut Flow, change: Change) -> Asked<Effect> {
        let ((caster, written), clock) = (self.read(fight), fight.clock());
        let (spell, source) = (caster.spell, caster.who.id);
        let mut effect = Effect::new(spell.name, source, change);
        if let Some(rounds) = written.rounds.or(spell.rounds) {
            let (_, rounds) = flow.roll(source, "Rounds", rounds.at(caster.level()), |it| it.max(1) as u32)?;
            // A round runs from the turn in which it began, or for what is done between turns to its bearer's next.
            let is_between =
                spell.when == Occasion::LegendaryAction || spell.reaction && self.who() == caster.bearer.id;
            let timer = clock.current().filter(|_| !is_between).unwrap_or(caster.bearer.id);
            let is_to_come = clock.order.iter().skip(clock.turn + 1).any(|&it| it == timer);
            effect.until = clock.round + rounds - u32::from(is_to_come);
            effect.timer = Some(timer).filter(|&it| it != source);
        }
        effect.needs_concentration = caster.needs_concentration();
        effect.shaken_off_by = spell.fifth().save.filter(|_| spell.save_each_turn).map(|it| (it, caster.dc().total()));
        effect.power =
            Some(Laid { spell: caster.id, place: self.place as u8, higher: caster.higher as u8, saves: [0; 2] });
        Ok(effect)
    }

    fn lay(&self, mut fight: Lens<Affliction>, flow: &mut Flow, changes: impl IntoIterator<Item = Change>) -> Asked {
        let effect = self.lasting(&fight, flow, Change::Temporary(0))?;
        if !conditions::has_lapsed(fight.fighter(self.who()), &effect) {
            changes
                .into_iter()
                .for_each(|change| conditions::lay(fight.lens(), flow, self.who(), Effect { change, ..effect }));
        }
        Ok(())
    }
}

/// An effect that needs more than an [`Injury`] queues a step of its own.
fn take_effect(In(step): In<TakesEffect>, mut fight: FightMut<Injury>, mut flow: Flow) -> Asked {
    let (who, caster, flow) = (step.who(), step.reaches.casting.read(&fight), &mut flow);
    let (spell, level, bearer, other) = (caster.power.spell.clone(), caster.level(), caster.bearer, fight.fighter(who));
    match &spell.effects[step.place].kind {
        EffectKind::Heal(_) | EffectKind::Repair(_) => wounding::heal(fight.lens(), flow, &step)?,
        EffectKind::Temporary(_) => wounding::fortify(fight.lens(), flow, &step)?,
        &EffectKind::AbilityDamage { amount, ability, .. } => {
            sap(fight.lens(), flow, &step, amount.at(level), ability)?
        }
        EffectKind::Summon(..) | EffectKind::Spawn(_) | EffectKind::Split | EffectKind::Form { .. } => {
            super::callings::take_effect(&fight, flow, &step)?
        }
        EffectKind::Revive => healing::heal(fight.lens(), flow, who, 1, "fifth-interrupts"),
        EffectKind::Stabilize => flow.then(Steadies(who)),
        EffectKind::Slay if let Some(ward) = interrupts::death_ward(other) => interrupts::spend_ward(flow, who, ward),
        EffectKind::Slay if spell.fifth().only_fells => dying::fell(fight.lens(), flow, who),
        EffectKind::Slay => dying::slay(fight.lens(), flow, who),
        &EffectKind::Condition(status) => {
            let borne = caster.borne();
            let crowd = conditions::crowd(other, borne, step.place);
            step.lay(fight.lens(), flow, [Change::Status(status)])?;
            if let Some(&first) = crowd.first().filter(|_| effects::has(fight.fighter(who), status)) {
                conditions::lift(fight.lens(), flow, first, |one, it| it.borne(one) == Some(borne));
            }
            if matches!(status, Status::Asleep | Status::Unconscious) && effects::has(fight.fighter(who), status) {
                posture::set(fight.lens(), flow, who, Posture::Prone, "fifth-prone");
            }
        }
        EffectKind::Ends(_) | EffectKind::Cures(_) => cure(fight.lens(), flow, who, &spell.effects[step.place]),
        &EffectKind::Corrodes(gear, points) => corrode(fight.lens(), flow, &step, gear, points),
        // A parry has done its work by now.
        EffectKind::Modifier { one_attack: true, .. } if guards::bonus(&spell, level).is_some() => {}
        EffectKind::Modifier { affects, value, .. } => {
            let listed = if spell.effects[step.place].floor { other.creature().fifth().armor_class } else { 0 };
            let value = if listed > 0 { (value.at(level) - listed).max(0) } else { value.at(level) };
            step.lay(fight.lens(), flow, affects.iter().map(|&it| Change::Modifier(it, value)))?
        }
        EffectKind::Grant(inner, points) => {
            let number = SpellId(caster.who.creature().magic.number_within(caster.id.0, inner));
            let points = points.map(|it| step.roll(flow, "Points", it.at(level))).transpose()?;
            step.lay(fight.lens(), flow, [Change::Granted(number, points.map(|it| it.total()))])?
        }
        &EffectKind::Grow(steps) => step.lay(fight.lens(), flow, [Change::Modifier(Affects::Size, steps)])?,
        &EffectKind::Turn { whom, .. } if other.creature().creature_type == whom => {
            step.lay(fight.lens(), flow, [Change::Status(Status::Panicked)])?
        }
        EffectKind::Prone if effects::can_topple(other) => {
            _ = posture::set(fight.lens(), flow, who, Posture::Prone, "fifth-prone")
        }
        EffectKind::Push(feet) => shove(bearer, flow, &step, feet.at(level).max(0)),
        EffectKind::Pull(feet) => shove(bearer, flow, &step, -feet.at(level).max(0)),
        EffectKind::Hold(_) | EffectKind::Swallow { .. } => flow.then(bodies::Takes(riding::Boards {
            bearer: bearer.id,
            borne: caster.borne(),
            place: step.place,
            target: who,
        })),
        EffectKind::Attack(kind, count) => {
            if let Some((weapon, _)) = bearer.weapons().find(|(_, weapon)| weapon.kind == *kind) {
                (0..*count).for_each(|_| flow.then(Attack { who: bearer.id, target: who, weapon }));
            }
        }
        _ => crate::rules::common::places::falls_on(other, flow, super::places::working(caster, step.place)),
    }
    Ok(())
}

/// Away from where it comes from, or if `feet` is negative toward it, as far as the square beside its bearer.
fn shove(bearer: Fighter, flow: &mut Flow, step: &TakesEffect, feet: i32) {
    let Reaches { casting, target: Target { who, from, .. }, .. } = step.reaches;
    let (other, centre) = (bearer.other(who), bearer.other(who).footprint().centre());
    let gap = bearer.place().distance(other.place()) - Feet::SQUARE;
    let (direction, distance) = match feet {
        0.. => (push_direction(from, centre), Feet(feet)),
        _ => (push_direction(centre, from), gap.min(Feet(-feet))),
    };
    if let Some(direction) = direction.filter(|_| distance > Feet(0)) {
        flow.then(Push { who, direction, distance });
        if bearer.borne(casting.borne()).spell.effects[step.place].fifth.flung {
            crate::rules::fifth::harm::crashes::foresee(other, flow, casting, direction, distance);
        }
        flow.then(Loosen);
    }
}

/// Whether an `ends` or a `cures` would take this away.
pub fn is_cured(who: Fighter, effect: &Effect, by: &SpellEffect) -> bool {
    let descriptor = effect.borne(who).and_then(|it| who.borne(it).spell.descriptor);
    let own = match effect.change {
        Change::Status(status) => effects::descriptor(status),
        Change::Modifier(Affects::Ability(_), ..0) => Some(Immunity::AbilityDamage),
        _ => None,
    };
    match &by.kind {
        _ if !sequels::is_laid_by(by, who.other(effect.source)) => false,
        EffectKind::Ends(statuses) => statuses.iter().any(|&it| effect.change == Change::Status(it)),
        EffectKind::Cures(all) => [descriptor, own].iter().flatten().any(|it| all.contains(it)),
        _ => false,
    }
}

/// What came with a condition goes with it.
fn cure(mut fight: Lens<Injury>, flow: &mut Flow, who: CreatureId, by: &SpellEffect) {
    let gone = conditions::lift(fight.lens(), flow, who, |who, it| is_cured(who, it, by));
    conditions::lift(fight.lens(), flow, who, |_, it| it.power.is_some() && gone.iter().any(|gone| gone.goes_with(it)));
    let restores = matches!(&by.kind, EffectKind::Cures(all) if all.contains(&Immunity::EnergyDrain));
    if restores && std::mem::take(&mut fight.edit::<Health>(who).withered) > 0 {
        flow.note("fifth-temporary", who, "has its whole hit point maximum again");
    }
}

/// Adds to a loss that lasts for the whole fight.
fn worsen(mut fight: Lens<Effects>, flow: &mut Flow, who: CreatureId, name: &'static str, affects: Affects, by: i32) {
    let held = &mut fight.edit::<Effects>(who).0;
    match held.iter_mut().find(|it| it.name == name).map(|it| &mut it.change) {
        Some(Change::Modifier(_, value)) => *value -= by,
        _ => held.push(Effect::new(name, who, Change::Modifier(affects, -by))),
    }
    let to = if affects == Affects::Defense { "armor class" } else { affects.name() };
    flow.record(RULE, Happening::Gains { who, value: -by, to });
}

fn sap(mut fight: Lens<Injury>, flow: &mut Flow, step: &TakesEffect, dice: Dice, ability: Ability) -> Asked {
    let who = step.who();
    if effects::is_immune(fight.fighter(who), Immunity::AbilityDamage, None) {
        return Ok(());
    }
    let (name, by) =
        (crate::content::lasting(format!("Lost {}", ability.name())), step.roll(flow, "Ability damage", dice)?);
    worsen(fight.lens(), flow, who, name, Affects::Ability(ability), by.total().max(0));
    if modifiers::score(fight.fighter(who), ability) == 0 {
        dying::slay(fight.lens(), flow, who);
    }
    Ok(())
}

/// How much more of its worth a piece of gear can lose. Magic keeps a weapon whole.
pub fn soundness(who: Fighter, gear: Gear) -> i32 {
    let (creature, weapon) = (who.creature(), who.weapon(who.get::<Wielding>().0));
    let whole = match gear {
        Gear::Armor if circumstances::is_armored(creature) => {
            creature.fifth().armor_class - 10 - scores::modifier(creature, Ability::Dexterity)
        }
        Gear::Weapon if weapons::corrodes(weapon) => 5,
        _ => 0,
    };
    let lost = effects::all(who).iter().find(|it| it.name == PITTED[gear as usize]).map(|it| it.change);
    whole + if let Some(Change::Modifier(_, value)) = lost { value } else { 0 }
}

fn corrode(fight: Lens<Effects>, flow: &mut Flow, step: &TakesEffect, gear: Gear, points: Option<i32>) {
    let left = soundness(fight.fighter(step.who()), gear);
    if left > 0 {
        let affects = if gear == Gear::Armor { Affects::Defense } else { Affects::Damage };
        worsen(fight, flow, step.who(), PITTED[gear as usize], affects, points.unwrap_or(left).min(left));
    }
}
