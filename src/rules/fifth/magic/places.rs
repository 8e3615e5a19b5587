//! `fifth-dispelling`, and what these rules add to `teleport` and `extra-moves`.

use super::caster::Caster;
use crate::content::{DamageKinds, DamageType, Immunity};
use crate::rules::common::places::breaking::{self, BURNING_WEB, Hacking, Hacks, Hews, Singed, Stroke};
use crate::rules::common::places::dispelling::{self, Dispelled};
use crate::rules::common::places::travel::Relocated;
use crate::rules::common::places::{self, Working};
use crate::rules::fifth::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[places::plugin]).on(dispelled).on(relocated);
    rulebook.on(hacks).on(breaking::hews::<Cost>).on(singed);
}

pub fn working(caster: Caster, effect: usize) -> Working {
    Working {
        bearer: caster.bearer.id,
        borne: caster.borne(),
        effect,
        level: caster.level(),
        higher: caster.higher as u8,
    }
}

/// The ability that has laid an effect, unless that is an affliction, which outlasts its magic.
fn spell_behind(who: Fighter, effect: &Effect) -> Option<Borne> {
    let borne = effect.borne(who)?;
    let clings = matches!(who.borne(borne).spell.descriptor, Some(Immunity::Poison | Immunity::Disease));
    (!clings).then(|| who.root_of(borne))
}

pub fn spells_on(who: Fighter) -> Vec<Borne> {
    dispelling::spells_among(who, effects::all(who).iter().filter_map(|it| spell_behind(who, it)))
}

pub fn dispel_check(who: Fighter, with: SpellId, bonus: i32, spell: &Power) -> Option<(Terms, Terms)> {
    let (creature, own, level) = (who.creature(), &who.power(with).spell, spell.spell.level);
    let bonus = scores::ability(creature, creature.magic.ability, false).and(own.name, bonus);
    (level > own.level).then(|| (bonus, Terms::of("base", 10).and("its level", level)))
}

fn dispelled(In(Dispelled(who, spell)): In<Dispelled>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::lift(fight.lens(), &mut flow, who, |who, it| spell_behind(who, it) == Some(spell));
}

fn relocated(In(Relocated(who)): In<Relocated>, mut fight: FightMut<Effects>, mut flow: Flow) {
    conditions::lift(fight.lens(), &mut flow, who, |who, it| {
        it.change == Change::Status(Status::Restrained) && it.written(who).is_some_and(|it| it.escape.is_some())
    });
    flow.then(Loosen);
    flow.then(conditions::Released);
}

impl Hacking for Cost {
    const HACK: Self = Cost::Swing;
    const BURN: Self = Cost::Action;

    fn can_swing(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
        who.available(Verb::Attack(weapon))
    }

    fn stroke(who: Fighter, id: WeaponId) -> Stroke {
        let weapon = who.weapon(id);
        let (bonus, plus) = (weapons::attack_bonus(who, weapon), weapons::damage_bonus(who, weapon, None));
        let is_awkward =
            effects::is_restrained(who) || who.posture() == Posture::Prone || effects::has(who, Status::Sickened);
        let kinds = match weapon.fifth().damage_type {
            DamageType::Bludgeoning => DamageKinds::BLUDGEONING,
            DamageType::Piercing => DamageKinds::PIERCING,
            _ => DamageKinds::SLASHING,
        };
        Stroke { bonus, is_awkward, dice: weapon.damage, plus, kinds }
    }
}

fn hacks(In(Does(_, who, action)): In<Does<Hacks>>, mut fight: FightMut<(Actions, Wielding)>, mut flow: Flow) {
    if let Some(weapon) = action.verb.weapon() {
        verbs::strikes::draw(fight.lens(), who, weapon);
        weapons::take_swing(fight.lens(), who, Some(weapon));
    }
    flow.then(Hews(who, action));
}

fn singed(In(Singed(by, who)): In<Singed>, fight: Fight, mut flow: Flow) -> Asked {
    let (victim, fire) = (fight.fighter(who), DamageType::Fire);
    if !targeting::is_out(victim) {
        let (rolled, total) = flow.roll(by, "Burning web", BURNING_WEB, |total| total)?;
        let terms = resistance::reduction(victim, fire, total, Means::default());
        let harm = Harm::plain(who, Some(by), total + terms.total(), fire);
        flow.open("fifth-damage", Happening::Damage { who, rolled, terms });
        flow.then(harm);
    }
    Ok(())
}

/// `globes`: a spell that is cast within one is not kept out.
pub fn is_kept_out(caster: Caster, who: Fighter) -> bool {
    let is_between = |it: &Borne| !caster.bearer.globes(caster.spell.level).contains(it);
    caster.is_spell() && who.globes(caster.spell.level).iter().any(is_between)
}
