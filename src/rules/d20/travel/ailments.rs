//! `ailments`: drain, negative levels, disease, stone and rust, which outlast a fight.

use crate::content::lasting;
use crate::rules::common::log::tells;
use crate::rules::d20::prelude::*;
use crate::rules::travel::{Deed, Party, Task, cures};

const RULE: RuleId = "ailments";
/// A grant that would work only after this many rounds is a disease.
const INCUBATION: u32 = 1000;

/// With the spell.
pub const REMEDY: &Task = &Task { group: "Heal", id: "remedy", rule: RULE, hours: 0 };

/// An effect as a member carries it, with nothing of the fight that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ailment {
    Drain(Ability, u8),
    NegativeLevels(u8, Option<u8>),
    Petrified,
    Corroded(Option<WeaponId>, u16),
    Disease {
        #[serde(deserialize_with = "stored::word")]
        name: Word,
        dc: u8,
        ability: Ability,
        damage: Dice,
        passed: Option<u8>,
    },
}

impl Ailment {
    pub fn of(effect: &Effect) -> Option<Self> {
        let small = |number: i32| number.clamp(0, u8::MAX.into()) as u8;
        Some(match effect.change {
            _ if effect.until != Moment::NEVER => return None,
            Change::AbilityDrain(ability, lost) => Ailment::Drain(ability, small(lost)),
            Change::NegativeLevels(levels, dc) => Ailment::NegativeLevels(small(levels), dc.map(small)),
            Change::Status(Status::Petrified) => Ailment::Petrified,
            Change::Corroded(what, points) => Ailment::Corroded(what, points.clamp(0, effects::RUINED) as u16),
            Change::Diseased { dc, ability, damage, passed } => {
                Ailment::Disease { name: effect.name, dc: small(dc), ability, damage, passed }
            }
            _ => return None,
        })
    }

    fn on(self, who: CreatureId) -> Effect {
        let (name, change) = match self {
            Ailment::Drain(ability, lost) => ("ability drain", Change::AbilityDrain(ability, lost.into())),
            Ailment::NegativeLevels(levels, dc) => {
                ("energy drain", Change::NegativeLevels(levels.into(), dc.map(i32::from)))
            }
            Ailment::Petrified => ("petrified", Change::Status(Status::Petrified)),
            Ailment::Corroded(what, points) => ("corrosion", Change::Corroded(what, points.into())),
            Ailment::Disease { name, dc, ability, damage, passed } => {
                (name, Change::Diseased { dc: dc.into(), ability, damage, passed })
            }
        };
        Effect::lasting(name, RULE, who, change)
    }
}

pub fn restore(mut fight: Lens<(Affliction, Wielding)>, flow: &mut Flow, who: CreatureId, ailments: &[Ailment]) {
    for &ailment in ailments {
        if !matches!(ailment, Ailment::Corroded(weapon, _) if !weapon.fits(fight.fighter(who))) {
            conditions::add(fight.lens(), flow, who, ailment.on(who));
        }
    }
    let fighter = fight.fighter(who);
    if fighter.get::<Wielding>().weapon.is_some_and(|weapon| effects::is_ruined(fighter, weapon)) {
        fight.edit::<Wielding>(who).weapon = None;
    }
}

/// A grant has been cut short by the end of the fight. What it was about to do it does now, and a disease takes hold.
pub fn settle(mut fight: Lens<Affliction>, flow: &mut Flow, who: CreatureId, effect: &Effect) {
    let fighter = fight.fighter(who);
    let Some(borne) = effect.granted().filter(|_| effect.until.left(fight.clock()) >= INCUBATION) else {
        return conditions::run_out(fighter, flow, effect);
    };
    let caster = Caster::borne_by(fighter, borne);
    let has_it = effects::all(fighter).iter().any(|it| it.name == effect.name);
    let strikes = caster.spell.effects.iter().filter(|_| caster.spell.when == Occasion::Ends && !has_it);
    let disease = |it: &SpellEffect| {
        let EffectKind::AbilityDamage { amount, ability, .. } = it.kind else { return None };
        Some(Change::Diseased { dc: caster.dc().total(), ability, damage: amount.at(caster.level()), passed: None })
    };
    for change in Vec::from_iter(strikes.filter_map(disease)) {
        conditions::add(fight.lens(), flow, who, Effect::lasting(effect.name, RULE, who, change));
    }
}

/// Whether the spell would rid it of anything.
fn relieves(power: &Power, patient: Fighter) -> bool {
    let ends = |effect: &Effect, kind: &EffectKind| match kind {
        EffectKind::Cures(descriptors) => afflictions::is_cured_by(patient, effect, descriptors),
        EffectKind::Ends(statuses) => {
            effect.change == Change::Status(Status::Petrified) && statuses.contains(&Status::Petrified)
        }
        _ => false,
    };
    // Rest gives back ability damage as more of it with the sign turned.
    let is_felt = |it: &&Effect| !matches!(it.change, Change::AbilityDamage(ability, _) if super::carry::drained(patient, ability) == 0);
    effects::all(patient)
        .iter()
        .filter(is_felt)
        .any(|effect| power.spell.effects.iter().any(|it| ends(effect, &it.kind)))
}

pub fn deeds(party: &Party) -> impl Iterator<Item = Deed> {
    let suits = |power: &Power| {
        power.spell.effects.iter().any(|it| matches!(it.kind, EffectKind::Cures(_) | EffectKind::Ends(_)))
    };
    cures::castings(party, REMEDY, suits)
        .filter(|&deed| relieves(cures::power(party, deed), party.fighter(deed.target)))
}

/// A statue that nobody knows how to bring back is lost to the party.
pub fn leave_statues(party: &mut Party) {
    for who in party.roll_call() {
        let statue = party.fighter(who);
        let could_help = |friend: Fighter| {
            let is_to_hand = |power: &Power| power.origin != Origin::Potion && relieves(power, statue);
            !effects::has(friend, Status::Petrified) && friend.powers().any(|(_, power)| is_to_hand(power))
        };
        if effects::has(statue, Status::Petrified) && !party.living().any(could_help) {
            party.apply(|mut fight: Lens<Injury>, flow| {
                flow.note(RULE, who, "is stone, and has to be left behind");
                injury::slay(fight.lens(), flow, who, RULE);
            });
        }
    }
}

pub fn morning(party: &mut Party, who: CreatureId) {
    let all = effects::all(party.fighter(who)).to_vec();
    for (place, effect) in all.iter().enumerate() {
        match effect.change {
            _ if party.fighter(who).life() == Life::Dead => return,
            Change::NegativeLevels(levels, Some(dc)) => shake_off(party, who, *effect, levels, dc),
            Change::Diseased { dc, passed, .. } if all[..place].iter().all(|it| it.name != effect.name) => {
                sicken(party, who, effect.name, dc, passed)
            }
            _ => {}
        }
    }
}

/// A save for each negative level. Those that it fails stay for good.
fn shake_off(party: &mut Party, who: CreatureId, effect: Effect, levels: i32, dc: i32) {
    party.play(|mut fight: Lens<Affliction>, flow| {
        let mut kept = 0;
        for _ in 0..levels {
            let save = Test::save_from(
                fight.fighter(who),
                Save::Fortitude,
                Terms::of("energy drain", dc),
                &[Immunity::EnergyDrain],
                None,
            );
            kept += i32::from(!save.roll(flow, RULE, ["shakes off a negative level", "has lost the level"])?.passed);
        }
        let (vigor, all) = (injury::Vigor::of(fight.fighter(who)), &mut fight.edit::<Effects>(who).0);
        all.iter_mut()
            .find(|it| **it == effect)
            .into_iter()
            .for_each(|it| it.change = Change::NegativeLevels(kept, None));
        all.retain(|it| it.change != Change::NegativeLevels(0, None));
        injury::follow_vigor(fight.lens(), flow, who, vigor, RULE);
        Ok(())
    });
}

/// It strikes on the first morning, and on each after that unless a save is passed. Two in a row are the end of it.
fn sicken(party: &mut Party, who: CreatureId, name: Word, dc: i32, passed: Option<u8>) {
    party.play(|mut fight: Lens<Affliction>, flow| {
        let fighter = fight.fighter(who);
        let save = Test::save_from(fighter, Save::Fortitude, Terms::of(name, dc), &[Immunity::Disease], None);
        let holds = passed.is_some() && save.roll(flow, RULE, ["fights off the sickness", "sickens"])?.passed;
        if !holds {
            flow.open(RULE, tells(who, lasting(format!("suffers from {}", name.to_lowercase())), 0));
        }
        let mut losses = Vec::new();
        for effect in effects::all(fighter).iter().filter(|it| it.name == name && !holds) {
            if let Change::Diseased { ability, damage, .. } = effect.change {
                let (rolled, lost) = flow.roll(who, "Ability damage", damage, |total| total.max(0))?;
                flow.record(RULE, Happening::Rolls { who, purpose: "Ability damage", rolled, outcome: ability.name() });
                losses.push((ability, lost));
            }
        }
        let in_a_row = if holds { passed.unwrap_or(0).saturating_add(1) } else { 0 };
        for effect in fight.edit::<Effects>(who).0.iter_mut().filter(|it| it.name == name) {
            if let Change::Diseased { passed, .. } = &mut effect.change {
                *passed = Some(in_a_row);
            }
        }
        for (ability, lost) in losses {
            super::carry::drain(fight.lens(), flow, who, ability, lost);
        }
        if in_a_row >= 2 {
            flow.record(RULE, tells(who, "is over its sickness", 0));
            conditions::remove(fight.lens(), flow, who, |it| it.name == name);
        }
        Ok(())
    });
}
