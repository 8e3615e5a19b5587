//! What may follow a hit: its abilities, `poison`, `rend` and `cleave`.

use crate::content::Riders;
use crate::rules::d20::prelude::*;

pub const CLEAVE: &OwnPrompt = &OwnPrompt {
    key: "cleave",
    title: "cleave into {target}?",
    stakes: "Dropping an enemy earns one more attack, for nothing.\nIf not this one, any other within reach is offered.",
    decided_by: &[Decider::DROPS, Decider::HITS],
    yes: "Cleave",
    no: "Not this one",
    assumed: ["does not cleave", "cleaves"],
    is_usual: true,
};

const CLEAVES: &Phrase = &Phrase { id: "cleave", shown: "Cleave", told: "cleaves" };

/// The blow, and any push and fall that it caused, are over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterHit {
    pub attack: Attack,
    /// The weapon got past the reduction, without which it carries nothing into the body. Energy does not count.
    pub pierces: bool,
    pub critical: bool,
    /// The target was still fighting before it.
    pub was_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Rend(Attack);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Cleave(Attack);

/// It has missed, with an ability declared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Wastes(CreatureId, Borne);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(after_hit).on(dose).on(rend).on(cleave).on(wastes);
}

impl AfterHit {
    /// Most hits have no sequel, and skipping the step keeps the odds tree small.
    pub fn matters(&self, who: Fighter) -> bool {
        let creature = who.creature();
        who.weapon(self.attack.swing.weapon).d20().riders != Riders::default()
            || creature.d20().specials.rend.is_some()
            || creature.has(&Feat::Cleave)
            || who.has_magic() && {
                let due = |when| occasions::due(who, when, Some(self.attack.swing.weapon)).next().is_some();
                [Occasion::Hits, Occasion::Criticals, Occasion::HitsTwice].into_iter().any(due)
                    || effects::all(who).iter().any(|it| bonds::is_freed_by_hitting(it, self.attack.target))
                    || !who.other(self.attack.target).bearing(Occasion::Struck).is_empty()
            }
    }
}

/// Whether an effect is plain extra damage, which is part of the blow that sets it off.
pub fn joins(caster: Caster, effect: &SpellEffect) -> bool {
    let (power, spell) = (caster.power, caster.spell);
    let SpellEffect { chance, on_self, nonlethal, feeds, withers, if_saved, fails_by, no_save, .. } = *effect;
    matches!(spell.when, Occasion::Hits | Occasion::Criticals)
        && matches!(effect.kind, EffectKind::Damage(..))
        && effect.leaves.is_none()
        && !(on_self || nonlethal || feeds || withers || if_saved || spell.gaze || spell.d20().spell_resistance)
        && (chance, fails_by, power.uses, power.recharge, spell.limit) == Default::default()
        && !sequels::is_judged_late(effect)
        && (no_save || spell.d20().save.is_none())
        && (spell.shape, spell.descriptor) == (Shape::Target, None)
        && occasions::is_borne(caster.fighter, caster.borne())
}

/// Its abilities that a hit sets off.
fn on_hit(who: Fighter<'_>, attack: Attack, critical: bool) -> impl Iterator<Item = occasions::Arises> {
    let whens = [Occasion::Hits].into_iter().chain(critical.then_some(Occasion::Criticals));
    let due = whens.flat_map(move |when| occasions::due(who, when, Some(attack.swing.weapon)));
    due.map(move |borne| occasions::Arises { bearer: who.id, borne, other: Some(attack.target) })
}

/// Call for an attack that misses.
pub fn note_miss(who: Fighter, flow: &mut Flow, attack: Attack) {
    if who.is_about(Occasion::Hits) {
        let declared = on_hit(who, attack, false).filter(|it| who.borne(it.borne).spell.d20().declared);
        declared.filter(|it| !it.targets(who).is_empty()).for_each(|it| flow.then(Wastes(who.id, it.borne)));
    }
}

fn wastes(In(Wastes(who, borne)): In<Wastes>, mut fight: FightMut<tally::Tally>, mut flow: Flow) {
    let text = crate::content::lasting(format!("wastes its {}", fight.fighter(who).borne(borne).spell.name));
    flow.note("limits", who, text);
    tally::spend(fight.lens(), who, borne, 0);
}

/// The dice that its abilities add to a blow.
pub fn extra_damage(who: Fighter, attack: Attack, critical: bool) -> Vec<(Dice, Option<DamageType>)> {
    let (victim, mut all) = (who.other(attack.target), Vec::new());
    for ability in on_hit(who, attack, critical).filter(|it| !it.targets(who).is_empty()) {
        let caster = Caster::borne_by(who, ability.borne);
        let joining =
            caster.spell.effects.iter().filter(|it| joins(caster, it) && sequels::suits(it, victim, who, None));
        all.extend(joining.filter_map(|effect| match outcomes::pool_change(&effect.kind, victim)? {
            outcomes::PoolChange::Hurts(amount, kind) => Some((amount.at(caster.level()), kind)),
            _ => None,
        }));
    }
    all
}

/// The types of energy that it adds to a plain blow.
pub fn energies(who: Fighter, weapon: WeaponId, target: Fighter) -> impl Iterator<Item = (Dice, DamageType)> {
    let attack = Attack { who: who.id, target: target.id, swing: Swing::single(who, weapon), manner: Manner::Plain };
    extra_damage(who, attack, false).into_iter().filter_map(|(dice, kind)| Some((dice, kind?)))
}

/// `armor-dr`: whether it has to be carried into the body by a wound.
pub fn needs_a_wound(spell: &Spell) -> bool {
    use Immunity::*;
    let numbs = |it: &SpellEffect| matches!(it.kind, EffectKind::Condition(Status::Paralyzed | Status::Stunned));
    matches!(spell.descriptor, Some(Poison | Disease | Paralysis | Stunning))
        || spell.descriptor.is_none() && spell.effects.iter().all(numbs)
}

/// Queues what a hit sets off in both parties.
fn set_off(who: Fighter, flow: &mut Flow, &AfterHit { attack, pierces, critical, .. }: &AfterHit) {
    let (target, weapon) = (attack.target, attack.swing.weapon);
    let gets_in = pierces || who.weapon(weapon).touch;
    for ability in on_hit(who, attack, critical) {
        let caster = Caster::borne_by(who, ability.borne);
        let is_left = caster.spell.effects.iter().any(|effect| !joins(caster, effect));
        if is_left && (gets_in || caster.shape() != Shape::Target || !needs_a_wound(caster.spell)) {
            flow.then(ability);
        }
    }
    occasions::arise(who, flow, Occasion::HitsTwice, Some(target), Some(weapon));
    if who.weapon(weapon).missile.is_none() {
        occasions::arise(who.other(target), flow, Occasion::Struck, Some(who.id), None);
    }
}

fn after_hit(In(hit): In<AfterHit>, mut fight: FightMut<(Affliction, Style)>, mut flow: Flow) {
    let AfterHit { attack: attack @ Attack { who, target, swing, .. }, pierces, was_up, .. } = hit;
    let (fighter, victim) = (fight.fighter(who), fight.fighter(target));
    let weapon = fighter.weapon(swing.weapon);
    let (riders, there) = (weapon.d20().riders, victim.life() != Life::Dead && !victim.is_gone());
    let poison = riders.poison.filter(|_| there && pierces && !scores::is_immune(victim, Immunity::Poison));
    let rends = fighter.creature().d20().specials.rend.is_some() && weapon.kind == "claw";
    let drops = was_up && !victim.is_active() && weapon.missile.is_none();

    if let Some(poison) = poison {
        let dose = Dose { who: target, source: who, dc: poison.dc, ability: poison.ability, damage: poison.damage };
        flow.then(dose);
        if let Some((ability, damage)) = poison.secondary {
            let (change, until) =
                (Change::Poisoned(Dose { ability, damage, ..dose }), Moment::after(fight.clock(), 10));
            let effect = Effect { until, ..Effect::lasting("poisoned", "poison", who, change) };
            conditions::add(fight.lens(), &mut flow, target, effect);
        }
    }
    conditions::remove(fight.lens(), &mut flow, who, |it| bonds::is_freed_by_hitting(it, target));
    set_off(fight.fighter(who), &mut flow, &hit);
    let is_second = (rends || riders.grabs_with_both) && there && fight.edit::<Style>(who).pairs_up(target);
    if rends && is_second {
        flow.then(Rend(attack));
    }
    // `improved-grab` and a wolf's `trip`, if the target is still within reach.
    let fighter = fight.fighter(who);
    if (riders.trips || riders.grabs)
        && can_act(fighter)
        && fighter.other(target).is_active()
        && targeting::can_attack(fighter, swing.weapon, target).is_ok()
    {
        let attempt = |maneuver| Attempt { who, target, maneuver, swing };
        if riders.trips {
            flow.then(trip::Topple(attempt(Maneuver::Trip), trip::Occasion::Hit));
        }
        if riders.grabs && (is_second || !riders.grabs_with_both) {
            flow.then(grapple::Grab(attempt(Maneuver::Grapple)));
        }
    }
    if drops {
        flow.then(Cleave(attack));
    }
}

fn dose(In(dose): In<Dose>, mut fight: FightMut<Affliction>, mut flow: Flow) -> Asked {
    let Dose { who, source, dc, ability, damage } = dose;
    let fighter = fight.fighter(who);
    if fighter.life() == Life::Dead || fighter.is_gone() {
        return Ok(());
    }
    let save = Test::save_from(fighter, Save::Fortitude, Terms::of("poison", dc), &[Immunity::Poison], Some(source));
    if save.fails(&mut flow, "poison", ["resists the poison", "is poisoned"])? {
        let (rolled, lost) = flow.roll(who, "Poison", damage, |total| total.max(0))?;
        flow.record("poison", Happening::Rolls { who, purpose: "Ability damage", rolled, outcome: ability.name() });
        let effect = Effect::lasting("ability damage", "poison", source, Change::AbilityDamage(ability, lost));
        conditions::add(fight.lens(), &mut flow, who, effect);
    }
    Ok(())
}

fn rend(In(Rend(Attack { who, target, swing, .. })): In<Rend>, fight: Fight, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    // The second claw may have knocked it out of reach.
    let holds = targeting::can_attack(fighter, swing.weapon, target).is_ok();
    let Some(dice) = fighter.creature().d20().specials.rend.filter(|_| holds) else { return Ok(()) };
    let (kinds, from) = (fighter.weapon(swing.weapon).kinds, Some(fighter.footprint().centre()));
    flow.open("rend", Happening::Note { who, text: "rends with both claws" });
    Mauling { who: fighter, target, dice, kinds, from }.roll(&mut flow, "rend", "Rend")
}

fn cleave(In(Cleave(attack)): In<Cleave>, mut fight: FightMut<Style>, mut flow: Flow) -> Asked {
    let (who, fighter) = (attack.who, fight.fighter(attack.who));
    let may = !fighter.get::<Style>().cleaved || scores::can_use(fighter, &Feat::GreatCleave);
    if !may || !scores::can_use(fighter, &Feat::Cleave) || !can_act(fighter) {
        return Ok(());
    }
    let within_reach = |enemy: &CreatureId| targeting::can_attack(fighter, attack.swing.weapon, *enemy).is_ok();
    for target in fighter
        .enemies()
        .filter(|&it| fighter.locates(it))
        .map(|enemy| enemy.id)
        .filter(within_reach)
        .collect::<Vec<_>>()
    {
        // A blow would break a charm that keeps the target out of the fight.
        if flow.prompt(who, CLEAVE.about(Some(target), &[], !fighter.other(target).spares(fighter)))? {
            fight.edit::<Style>(who).cleaved = true;
            flow.open("cleave", Happening::Reacts { who, target, reaction: Reaction::Own(CLEAVES) });
            let manner = if attack.manner == Manner::Charge { Manner::Charge } else { Manner::Plain };
            flow.then(Attack { target, manner, ..attack });
            break;
        }
    }
    Ok(())
}
