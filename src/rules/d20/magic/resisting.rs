//! What stands between a spell and one creature: `touch-attacks`, `spell-resistance` and `spell-saves`.
//!
//! Each target has steps of its own, so that the odds can merge what is alike before going on to the next.

use super::succor;
use crate::rules::d20::prelude::*;

const IMMUNE: &str = "is immune";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Resists {
    reaches: Reaches,
    critical: bool,
}

/// Whatever magic makes a creature do as its turn begins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Compel(pub CreatureId);

pub fn plugin(rulebook: &mut Rulebook) {
    rulebook.on(reaches).on(resists).on(compel);
}

/// A friend accepts whatever does it no harm, with no roll of any kind.
pub fn is_unwilling(caster: Caster, other: Fighter) -> bool {
    harms(caster.spell, other)
        || caster.fighter.is_enemy(other) && !(caster.bearer.id == other.id && caster.spell.is_kindly())
}

fn harms(spell: &Spell, other: Fighter) -> bool {
    let is_a_boon = |it: &SpellEffect| !it.on_self && (it.kind.is_kindly() || matches!(it.kind, EffectKind::Grow(_)));
    spell.effects.iter().filter(|effect| !effect.on_self).any(|effect| match &effect.kind {
        kind if sequels::is_sequel(kind) => kind.inner().iter().any(|inner| harms(inner, other)),
        EffectKind::Attack(..) => true,
        // A penalty that comes with a boon is its price.
        EffectKind::Modifier { .. } if spell.effects.iter().any(is_a_boon) => false,
        kind => outcomes::harms(kind, other),
    })
}

/// Why the spell can do nothing to it, as a phrase that follows its name.
pub fn proof(caster: Caster, other: Fighter) -> Option<&'static str> {
    let spell = caster.spell;
    let is_absorbed =
        |it: &SpellEffect| matches!(it.kind, EffectKind::Damage(_, Some(kind)) if resistance::absorbs(other, kind));
    let is_proof = |to| other.is_made_immune(to, Some(other.other(caster.fighter.id)).filter(|it| it.is_here()));
    let immune =
        spell.descriptor.is_some_and(|descriptor| scores::is_immune(other, descriptor) || is_proof(descriptor))
            || spell.d20().spell_resistance
                && scores::is_immune(other, Immunity::Magic)
                && !spell.effects.iter().all(is_absorbed)
                && !against::has(other, caster, Quality::Open)
            || against::has(other, caster, Quality::Proof)
            || succor::is_immune(other, caster);
    let warded = |ward: &String| effects::all(other).iter().any(|effect| effect.name.eq_ignore_ascii_case(ward));
    let is_quenched = |effect: &SpellEffect| matches!(effect.kind, EffectKind::Damage(_, energy) if !spell.d20().scalds && underwater::quenches(energy, caster.bearer, other));
    let harms_the_warded = || wards::is_awed(caster.bearer, other) && harms(spell, other);
    [
        (other.has_deep_water() && spell.effects.iter().any(is_quenched), "is kept from the fire by the water"),
        (immune, IMMUNE),
        (places::is_kept_out(caster, other), "is in a globe that keeps out such a spell"),
        (bodies::is_too_many_for(caster, other), "is too many creatures for that"),
        (!aim::is_area(caster) && spell.when.is_chosen() && harms_the_warded(), "is safe in its sanctuary"),
        (spell.gaze && !picking::can_meet_eyes(other, caster.bearer), "is not open to its gaze"),
        (spell.stopped_by.as_ref().is_some_and(warded), "is shielded from it"),
        (growth::is_cramped(spell, other), "has no room to change size"),
    ]
    .into_iter()
    .find_map(|(holds, why)| holds.then_some(why))
}

/// Before anything about the target.
pub fn attack_bonus(caster: Caster) -> Terms {
    let me = caster.bearer;
    let nimble = caster.shape() == Shape::Ray || scores::score(me, Ability::Strength).is_none();
    let key = if nimble { Ability::Dexterity } else { Ability::Strength };
    let bonus = Terms::of("base attack", me.creature().d20().base_attack).and(key.name(), scores::modifier(me, key));
    scores::with_effects(me, bonus.and("size", me.size().modifier()), Affects::Attack)
}

pub fn takes_a_roll(caster: Caster, other: Fighter) -> bool {
    let (me, shape) = (caster.bearer, caster.shape());
    other.id != me.id && (shape == Shape::Ray || shape == Shape::Touch && me.is_enemy(other) && !is_helpless(other))
}

pub fn attack(caster: Caster, from: Footprint, target: Target) -> Option<AttackRoll> {
    let (me, other, ranged) = (caster.bearer, caster.fighter.other(target.who), caster.shape() == Shape::Ray);
    if !takes_a_roll(caster, other) {
        return None;
    }
    if ranged && crate::rules::common::places::things::strikes(me, caster.spell) {
        return Some(places::attack_of_a_thing(caster, other));
    }
    // A ray has no range increments, so its one increment is longer than its range.
    let increment = ranged.then(|| caster::range(caster).max(me.map().place(from).distance(other.place())) * 2);
    let angle = position::angle_for(me, from, increment, other, target.cover);
    let (mut bonus, sheet) = (attack_bonus(caster).with(&angle.bonus), caster.spell.d20());
    bonus.add_if(other.meets(&sheet.attack_bonus_if, Some(me)), caster.spell.name, sheet.attack_bonus);
    bonus.add_if(succor::hand(caster).is_some(), "spectral hand", succor::HAND_BONUS);
    let (cover, unseen) = (target.cover, senses::is_unseen(me, from, other, ranged));
    let touch = defense::defense(other, Threat { attacker: Some(me.id), ranged, cover, touch: true, unseen });
    let wounds = caster.spell.effects.iter().any(|effect| outcomes::hurts(&effect.kind, other));
    let (defense, touch, threat) = (angle.defense, Some(touch), wounds.then_some(20));
    Some(AttackRoll { who: me.id, target: other.id, weapon: None, ranged, bonus, defense, touch, threat })
}

/// The spell resistance that the caster has to beat.
pub fn resistance(caster: Caster, other: Fighter) -> Option<i32> {
    let resistance =
        resistance::spell_resistance(other, Some(caster.fighter).filter(|it| it.is_here()).map(|it| it.id));
    (resistance > 0 && caster.spell.d20().spell_resistance && is_unwilling(caster, other)).then_some(resistance)
}

pub fn save(caster: Caster, other: Fighter, cover: bool) -> Option<Test> {
    let save =
        caster.spell.d20().save.filter(|_| is_unwilling(caster, other) && !bonds::is_sustained_on(other, caster))?;
    let (mut dc, sheet) = (caster.dc().and("relative power", minds::sway(caster, other)), caster.spell.d20());
    dc.add_if(sheet.by_hit_dice, "caster level less Hit Dice", caster.level() - other.creature().hit_dice);
    let mut test = Test::save_against(other, save, dc, caster);
    let has_bonus = other.meets(&sheet.save_bonus_if, Some(caster.fighter).filter(|it| it.is_here()));
    test.bonus.add_if(has_bonus, caster.spell.name, caster.spell.save_bonus);
    against::add_to_save(&mut test.bonus, other, save, caster);
    match (save, underwater::is_sheltered(other, caster.bearer.id)) {
        (Save::Reflex, true) => test.bonus.add("water", underwater::IMPROVED_COVER / 2),
        _ => test.bonus.add_if(cover && save == Save::Reflex, "cover", 2),
    }
    Some(test)
}

/// Whether passing the save still leaves it half the damage.
pub fn takes_half(caster: Caster, other: Fighter) -> bool {
    let evades = caster.spell.d20().save == Some(Save::Reflex)
        && (resistance::evasion(other).0 || against::has(other, caster, Quality::Evasion));
    caster.spell.half && !evades
}

/// Whether it has too many Hit Dice for an effect, or the caster too few levels.
pub fn outranks(caster: Caster, effect: &SpellEffect, on: Fighter) -> bool {
    effect.hit_dice.is_some_and(|most| on.creature().hit_dice > caster.sized(most.at(caster.level())))
        || effect.from_level > 0 && caster.level() < effect.from_level
}

/// Whether an effect falls on a creature that has `missed` its save by so much, and if so whether at half strength.
pub fn share(caster: Caster, effect: &SpellEffect, on: Fighter, missed: Option<i32>, takes_half: bool) -> Option<bool> {
    (sequels::suits(effect, on, caster.bearer, missed) && !outranks(caster, effect, on)).then_some(())?;
    if effect.no_save {
        return Some(false);
    }
    let is_for_half =
        caster.spell.half && caster.spell.d20().save == Some(Save::Reflex) && outcomes::hurts(&effect.kind, on);
    outcomes::share(effect, on, missed.is_none(), takes_half)
        .map(|half| half || is_for_half && resistance::evasion(on).1)
}

fn reaches(In(reaches): In<Reaches>, mut fight: FightMut<(Clock, Hampered)>, mut flow: Flow) -> Asked {
    let (who, caster) = (reaches.casting.bearer, reaches.casting.read(&fight));
    let other = caster.fighter.other(reaches.target.who);
    if caster::is_beyond(caster, other) {
        return Ok(());
    }
    let (target, threatens) = (other.id, caster.spell.when.is_chosen() && harms(caster.spell, other));
    let is_touch = caster.shape() == Shape::Touch && target != who;
    let keeps = is_touch && caster.is_cast() && caster.spell.when.is_chosen();
    let is_in_person = is_touch && succor::hand(caster).is_none();
    let landing = match attack(caster, caster.bearer.footprint(), reaches.target) {
        Some(roll) if reflex_saves::before_blow(other, &mut flow, who, roll.ranged) => {
            flow.then(reaches);
            return Ok(());
        }
        Some(roll) => {
            let landing = roll.roll(fight.lens(), &mut flow)?;
            hampered::spend(fight.lens(), who, target);
            landing
        }
        None if threatens && !aim::is_area(caster) && !wards::dares(caster.bearer, other, &mut flow)? => None,
        None => Some(Landing::Ordinary),
    };
    if threatens {
        to_hit::note_hostility(fight.lens(), &mut flow, who, target);
    }
    if let Some(landing) = landing {
        flow.then(Resists { reaches, critical: landing != Landing::Ordinary });
        if is_in_person && fight.fighter(who).is_enemy(fight.fighter(target)) {
            occasions::arise(fight.fighter(target), &mut flow, Occasion::Struck, Some(who), None);
        }
    } else if keeps {
        flow.then(uses::Keeps(reaches.casting));
    }
    Ok(())
}

fn resists(In(Resists { reaches, critical }): In<Resists>, fight: Fight, mut flow: Flow) -> Asked {
    let Reaches { casting, target, .. } = reaches;
    let (caster, other) = (casting.read(&fight), fight.fighter(target.who));
    let critical = critical && !wards::is_fortified(other, &mut flow)?;
    against::set_off(other, &mut flow, caster);
    if let Some(text) = proof(caster, other) {
        flow.note("spells", target.who, text);
        if text == IMMUNE {
            note_damage(caster, &mut flow, other, caster.spell.effects.iter());
        }
        return Ok(());
    }
    if blinking::is_away(&mut flow, target.who, blinking::chance_against(caster, other))? {
        return Ok(());
    }
    let (resistance, save) = (resistance(caster, other), save(caster, other, target.cover));
    let (halved, spell) = (takes_half(caster, other), caster.spell);

    if let Some(resistance) = resistance {
        let (who, name, bonus) = (casting.who, "Caster level", caster.penetration());
        let (rolled, passed) = flow.roll(who, name, Dice::D20, |die| die + bonus.total() >= resistance)?;
        let dc = Terms::of("spell resistance", resistance);
        let outcome = if passed { "beats spell resistance" } else { "the spell is resisted" };
        let check = Check { who, name, die: rolled.total(), bonus, dc, passed, outcome };
        flow.record("spell-resistance", Happening::Checks(check));
        if !passed {
            return Ok(());
        }
    }
    let mut missed = Some(i32::MAX);
    if let Some(save) = save {
        let outcomes = match (halved, spell.half) {
            (true, _) => ["half damage", "full damage"],
            (false, true) => ["evades it all", "full damage"],
            (false, false) => ["resists", "succumbs"],
        };
        let band = sequels::band(spell).unwrap_or(i32::MAX);
        let save = save.roll_in_bands(&mut flow, "spell-saves", band, |it| outcomes[usize::from(it.is_some())])?;
        flow.because(save.event);
        let passed = save.passed || resistance::wills_it_away(other, &mut flow);
        missed = (!passed).then(|| save.bands * band);
        if passed {
            tally::note_saved(other, &mut flow, casting.borne());
        }
    }
    let share = |effect| share(caster, effect, other, missed, halved).filter(|_| !riders::joins(caster, effect));
    for (place, effect) in spell.effects.iter().enumerate() {
        if let Some(half) = share(effect) {
            let target = sequels::recipient(effect, casting.bearer, target);
            landing::queue(
                &mut flow,
                effect,
                TakesEffect { reaches: Reaches { target, ..reaches }, place, half, critical },
            );
        }
    }
    note_damage(caster, &mut flow, other, spell.effects.iter().filter(|effect| share(effect).is_some()));
    Ok(())
}

/// Queues what the victim has against these effects' types of damage, and says who is to answer for them.
fn note_damage<'a>(
    caster: Caster,
    flow: &mut Flow,
    victim: Fighter,
    effects: impl Iterator<Item = &'a SpellEffect> + Clone,
) {
    // A poison in its blood is its source's doing, and a fire shield its wearer's.
    let by = if caster.bearer.id == victim.id { caster.fighter } else { caster.bearer };
    let deals =
        |it: &SpellEffect, kind| !it.on_self && matches!(it.kind, EffectKind::Damage(_, its) if its == Some(kind));
    blame::hurt_by(victim, flow, by.id, |kind| effects.clone().any(|it| deals(it, kind)));
    blame::lay(by, flow, victim.id, None);
}

/// The caster of an effect that allows a new save each turn.
fn holder<'w>(who: Fighter<'w>, effect: &Effect) -> Option<Caster<'w>> {
    let source = who.other(effect.source);
    let mut powers = source.creature().magic.numbered();
    let (spell, _) = powers.find(|(_, power)| power.spell.save_each_turn && power.spell.name == effect.name)?;
    Some(Caster::new(source, SpellId(spell)))
}

fn compel(In(Compel(who)): In<Compel>, mut fight: FightMut<Transformation>, mut flow: Flow) -> Asked {
    let fighter = fight.fighter(who);
    let save = |effect: &Effect| Some((save(holder(fighter, effect)?, fighter, false)?, *effect));
    if let Some((save, held)) = effects::all(fighter).iter().find_map(save).filter(|_| fighter.is_active()) {
        let save = save.roll(&mut flow, "spell-saves", ["breaks free", "is still held"])?;
        if save.passed {
            flow.because(save.event);
            conditions::remove(fight.lens(), &mut flow, who, |it| (it.name, it.source) == (held.name, held.source));
            growth::fit_size(fight.lens(), &mut flow, who);
            flow.then(minds::Winded(who));
        }
    } else {
        minds::heed_fear(fighter, &mut flow);
    }
    Ok(())
}
