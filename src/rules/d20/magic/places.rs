//! What `d20` adds to `dispelling`, `teleport` and `extra-moves`.

use crate::rules::common::places::Working;
use crate::rules::common::places::breaking::{self, Hacking, Hacks, Hews, Stroke};
use crate::rules::common::places::dispelling::{self, Dispelled};
use crate::rules::common::places::travel::Relocated;
use crate::rules::common::walk::Leaves;
use crate::rules::d20::prelude::*;

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.add_plugins(&[crate::rules::common::places::plugin]).on(dispelled).on(relocated).on(leaves);
    rulebook.on(hacks).on(breaking::hews::<Cost>);
}

pub fn working(caster: Caster, effect: usize) -> Working {
    Working { bearer: caster.bearer.id, borne: caster.borne(), effect, level: caster.level(), higher: 0 }
}

/// The ability that has laid an effect, unless that is an injury or an affliction, which outlast their magic.
fn spell_behind(who: Fighter, effect: &Effect) -> Option<Borne> {
    let borne = Borne { source: effect.source, spell: effect.power? };
    let clings =
        matches!(who.borne(borne).spell.descriptor, Some(Immunity::Poison | Immunity::Disease | Immunity::Curse));
    let lasts = match effect.change {
        Change::Status(status) => status != Status::Petrified,
        Change::Modifier { .. } | Change::Granted { .. } | Change::Temporary(_) => true,
        _ => false,
    };
    (lasts && !clings).then(|| who.root_of(borne))
}

pub fn spells_on(who: Fighter) -> Vec<Borne> {
    dispelling::spells_among(who, effects::all(who).iter().filter_map(|it| spell_behind(who, it)))
}

fn dispelled(In(Dispelled(who, spell)): In<Dispelled>, mut fight: FightMut<Affliction>, mut flow: Flow) {
    let fighter = fight.fighter(who);
    let laid =
        Vec::from_iter(effects::all(fighter).iter().copied().filter(|it| spell_behind(fighter, it) == Some(spell)));
    conditions::remove(fight.lens(), &mut flow, who, |effect| laid.contains(effect));
}

fn relocated(In(Relocated(who)): In<Relocated>, mut fight: FightMut<(Affliction, Clinch, Climbing)>, mut flow: Flow) {
    clinch::loosen(fight.lens(), &mut flow);
    *fight.edit(who) = Climbing::default();
    let is_a_snare = |it: &Effect| {
        it.escape.is_some() && matches!(it.change, Change::Status(Status::Entangled | Status::Restrained))
    };
    conditions::remove(fight.lens(), &mut flow, who, is_a_snare);
    conditions::check_sources(&fight, &mut flow);
    if doing::end_all(fight.lens(), who, Underway::is_movement) {
        flow.record("teleport", Happening::Interrupted { who, why: "It is no longer on its way." });
    }
}

fn leaves(In(Leaves { who, .. }): In<Leaves>, mut fight: FightMut<Doing>, mut flow: Flow) {
    let finish =
        doing::underway(fight.fighter(who)).is_none().then(|| concentration::begin(fight.lens(), who, Activity::Chore));
    cues::offer(fight.fighter(who), &mut flow, Deed::Leaves, Some(Provocation::Moving.into()));
    finish.into_iter().for_each(|it| flow.then(it));
}

impl Hacking for Cost {
    const HACK: Self = Cost::Standard;
    const BURN: Self = Cost::Standard;

    fn can_swing(who: Fighter, weapon: WeaponId) -> Result<(), Refusal> {
        targeting::can_swing(who, weapon)
    }

    fn stroke(who: Fighter, weapon: WeaponId) -> Stroke {
        let swing = Swing::single(who, weapon);
        let (bonus, plus) = (weapons::attack_bonus(who, swing), weapons::damage_bonus(who, swing));
        Stroke { bonus, is_awkward: false, dice: who.weapon(weapon).damage, plus, kinds: armor::kinds(who, weapon) }
    }
}

fn hacks(In(Does(_, who, action)): In<Does<Hacks>>, mut fight: FightMut<Doing>, mut flow: Flow) {
    concentration::undertake(fight.lens(), &mut flow, who, Activity::Other, Hews(who, action));
}

/// `things`: it strikes at the whole defense, wherever its maker is.
pub fn attack_of_a_thing(caster: Caster, other: Fighter) -> AttackRoll {
    let (me, key) = (caster.fighter, caster.fighter.creature().magic.ability);
    let own = me.zone_bearing(caster.spell).and_then(|(area, _)| area.written(me).to_hit);
    let makers = Terms::of("base attack", me.creature().d20().base_attack).and(key.name(), scores::modifier(me, key));
    let threat = Threat { attacker: Some(me.id), ranged: false, cover: false, touch: false, unseen: false };
    let (bonus, defense) = (own.map_or(makers, |it| Terms::of(caster.spell.name, it)), defense::defense(other, threat));
    AttackRoll {
        who: me.id,
        target: other.id,
        weapon: None,
        ranged: false,
        bonus,
        defense,
        touch: None,
        threat: Some(20),
    }
}

/// `globes`
pub fn is_kept_out(caster: Caster, other: Fighter) -> bool {
    other.is_heard_of(Topic::Immune)
        && outcomes::is_spell(caster.power)
        && caster.bearer.id != other.id
        && !other.globes(caster.spell.level).is_empty()
        && resisting::is_unwilling(caster, other)
}
